import { execFile, spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { join, resolve as resolvePath } from "node:path";
import { errorMessage, UserError } from "../support/errors.ts";

export interface GitToken {
  readonly token: string;
  readonly serverUrl: string;
}

/** A file of a commit, and the repository that holds its content. */
export interface Blob {
  readonly git: Git;
  readonly mode: string;
  readonly id: string;
}

type Env = NodeJS.ProcessEnv;

const MOST_OUTPUT = 1024 ** 3;
const QUIET_ENV = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--refmap="];

/** Every call of git goes through here. None prompts, refreshes the index or moves a ref. */
export class Git {
  #settings?: ReadonlyMap<string, string>;

  /** `prefix` is a submodule's path from the top, with a final slash. */
  constructor(
    readonly checkout: string,
    private readonly env: Env,
    private readonly signal?: AbortSignal,
    private readonly token?: GitToken,
    readonly prefix = "",
  ) {}

  submodule(path: string): Git {
    return new Git(join(this.checkout, path), this.env, this.signal, this.token, `${this.prefix}${path}/`);
  }

  /** @throws UserError with git's own words. */
  async run(args: readonly string[], env: Env = {}, input = ""): Promise<string> {
    const attempt = (config: Env = {}): Promise<string> =>
      new Promise((resolve, reject) => {
        const options = { ...this.#options({ ...config, ...env }), signal: this.signal };
        const child = execFile("git", this.#trusting(args), options, (error, stdout, stderr) =>
          error ? reject(refusal(args, stderr, error)) : resolve(stdout),
        );
        child.stdin?.on("error", () => {}).end(input);
      });
    return attempt().catch((error: unknown) =>
      this.token && this.#mayFetch(args) ? attempt(tokenConfig(this.token)) : Promise.reject(error),
    );
  }

  runSync(args: readonly string[], input = ""): Buffer {
    const attempt = (config: Env = {}) => spawnSync("git", this.#trusting(args), { ...this.#options(config), input });
    let result = attempt();
    if (result.status !== 0 && this.token && this.#mayFetch(args)) result = attempt(tokenConfig(this.token));
    if (result.status !== 0) throw refusal(args, result.stderr?.toString() ?? "", result.error);
    return result.stdout;
  }

  /** Like `run`, but undefined where git fails. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    return (await this.run(args).catch(() => undefined))?.trim();
  }

  /** The entries of a command that was given `-z`. */
  async entries(args: readonly string[], env?: Env, input?: string): Promise<string[]> {
    return (await this.run(args, env, input)).split("\0").slice(0, -1);
  }

  get settings(): ReadonlyMap<string, string> {
    this.#settings ??= parseSettings(spawnSync("git", this.#trusting(LIST_SETTINGS), this.#options()).stdout);
    return this.#settings;
  }

  /** Fetches those of the commits that are missing. */
  async fetchCommits(ids: readonly string[], remote?: string): Promise<void> {
    // Unlike `cat-file`, this does not make a partial clone fetch the commit with its whole history.
    const look = ["rev-list", "--missing=allow-any", "--no-walk", "--end-of-options"];
    const found = await Promise.all(ids.map((id) => this.ask([...look, id, "--"])));
    const missing = ids.filter((_, index) => !found[index]);
    if (missing.length > 0) await this.fetch(missing, 1, remote);
  }

  /** `depth` applies only to a clone that is shallow already. */
  async fetch(wanted: readonly string[], depth: number, remote = "origin"): Promise<void> {
    const isShallow = (await this.ask(["rev-parse", "--is-shallow-repository"])) === "true";
    await this.run([...FETCH, ...(isShallow ? [`--depth=${depth}`] : []), "--", remote, ...wanted]).catch((error) => {
      const what = `Could not fetch ${wanted.join(" and ")}, to see what changed.`;
      throw new UserError(`${what} The job needs \`contents: read\`. ${errorMessage(error)}`);
    });
  }

  /** The content of each blob, by its id. */
  readBlobs(ids: readonly string[]): Map<string, Buffer> {
    const contents = new Map<string, Buffer>();
    if (ids.length === 0) return contents;
    this.#fetchBlobs(ids);
    const output = this.runSync(["cat-file", "--batch=%(objectsize)"], `${ids.join("\n")}\n`);
    let at = 0;
    for (const id of ids) {
      const start = output.indexOf("\n", at) + 1;
      at = start + Number(output.toString("utf8", at, start - 1)) + 1;
      if (Number.isNaN(at)) throw new UserError(`The repository at ${this.checkout} lacks the object ${id}.`);
      contents.set(id, output.subarray(start, at - 1));
    }
    return contents;
  }

  /** Writes files, given by their paths from the top, into `folder`. The index that this takes goes beside it. */
  async writeBlobs(files: readonly (readonly [string, Blob])[], folder: string): Promise<void> {
    this.#fetchBlobs(files.map(([, { id }]) => id));
    const scratch = await mkdtemp(`${folder}-index-`);
    const ownIndex = { GIT_INDEX_FILE: join(scratch, "index") };
    const list = files.map(([path, { mode, id }]) => `${mode} ${id}\t${path.slice(this.prefix.length)}\0`);
    await this.run(["update-index", "--no-split-index", "-z", "--index-info"], ownIndex, list.join(""));
    await this.run(["checkout-index", "--all", `--prefix=${folder}/${this.prefix}`], ownIndex);
    await rm(scratch, { recursive: true });
  }

  /** Left to itself, a partial clone fetches each missing blob with a request of its own. */
  #fetchBlobs(ids: readonly string[]): void {
    const remote = this.#promisor();
    if (remote === undefined) return;
    const args = [...FETCH, "--no-write-fetch-head", "--filter=blob:none", "--stdin", "--", remote];
    this.runSync(["-c", "fetch.negotiationAlgorithm=noop", ...args], `${[...new Set(ids)].join("\n")}\n`);
  }

  /** The remote that has the objects which a partial clone lacks. */
  #promisor(): string | undefined {
    const key = [...this.settings].find(([name, value]) => name.endsWith(".promisor") && value === "true")?.[0];
    return key?.slice("remote.".length, -".promisor".length);
  }

  /** Such a command is tried again with our token, as `persist-credentials: false` leaves the checkout none. */
  #mayFetch(args: readonly string[]): boolean {
    return args[0] === "fetch" || this.#promisor() !== undefined;
  }

  #options(env: Env = {}): { cwd: string; env: Env; maxBuffer: number } {
    return { cwd: this.checkout, env: { ...this.env, ...QUIET_ENV, ...env }, maxBuffer: MOST_OUTPUT };
  }

  /** In a container job the checkout belongs to another user, which git otherwise refuses. */
  #trusting(args: readonly string[]): string[] {
    return ["-c", `safe.directory=${this.checkout}`, ...args];
  }
}

const LIST_SETTINGS = ["config", "-z", "--list"];

/** Parses the output of `git config -z --list`. */
export function parseSettings(output: Buffer | string | null): Map<string, string> {
  const entries = (output?.toString() ?? "").split("\0").map((entry) => entry.split("\n"));
  return new Map(entries.map(([name = "", value = "true"]) => [name, value]));
}

function refusal(args: readonly string[], stderr: string, error: unknown): UserError {
  return new UserError(`git ${args[args[0] === "-c" ? 2 : 0]} failed: ${stderr.trim() || errorMessage(error)}`);
}

/** In the environment, the token reaches neither a file nor the list of processes. It goes to our server alone. */
function tokenConfig({ token, serverUrl }: GitToken): Env {
  const { origin, hostname } = new URL(serverUrl);
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  const settings = [
    // An empty value drops the headers that are set already.
    [`http.${origin}/.extraheader`, ""],
    [`http.${origin}/.extraheader`, header],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
  ];
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: `${settings.length}` };
}

/** The top of the repository that holds `folder`. */
export async function findCheckout(folder: string, env: Env): Promise<string> {
  const top = await new Git(folder, env).run(["rev-parse", "--show-toplevel"]).catch((error: unknown) => {
    throw new UserError(`Run this inside a git repository. ${errorMessage(error)}`);
  });
  return resolvePath(top.slice(0, -"\n".length));
}
