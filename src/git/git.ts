import { execFile, execFileSync } from "node:child_process";
import { resolve as resolvePath } from "node:path";
import { errorMessage, UserError } from "../support/errors.ts";

const MOST_OUTPUT = 1024 ** 3;

/** Every call of git goes through here. None prompts, and none refreshes the index. */
export class Git {
  readonly #env: NodeJS.ProcessEnv;

  constructor(
    readonly checkout: string,
    env: NodeJS.ProcessEnv,
    private readonly signal?: AbortSignal,
  ) {
    this.#env = { ...env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
  }

  /** @throws UserError with git's own words. */
  run(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
    const options = { cwd: this.checkout, env: { ...this.#env, ...env }, maxBuffer: MOST_OUTPUT, signal: this.signal };
    return new Promise((resolve, reject) => {
      execFile("git", this.#trusting(args), options, (error, stdout, stderr) => {
        if (error) reject(new UserError(`git ${args[0]} failed: ${stderr.trim() || errorMessage(error)}`));
        else resolve(stdout);
      });
    });
  }

  /** The answer to a question that git may have none for. */
  ask(args: readonly string[]): Promise<string | undefined> {
    return this.run(args).then(
      (answer) => answer.trim(),
      () => undefined,
    );
  }

  /** The entries of a command that was given `-z`. */
  async entries(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).split("\0").slice(0, -1);
  }

  /** The content of each object, named by its id or as `COMMIT:PATH`. Undefined for one that is no file. */
  blobs(names: readonly string[]): (Buffer | undefined)[] {
    if (names.length === 0) return [];
    const input = names.map((name) => `${name.replaceAll("\n", " ")}\n`).join("");
    const options = { cwd: this.checkout, env: this.#env, maxBuffer: MOST_OUTPUT, input };
    const output = execFileSync("git", this.#trusting(["cat-file", "--batch=%(objecttype) %(objectsize)"]), options);
    let at = 0;
    return names.map(() => {
      const start = output.indexOf("\n", at) + 1;
      const header = output.toString("utf8", at, start - 1);
      const isMissing = header.endsWith(" missing");
      const [type, size] = header.split(" ");
      at = isMissing ? start : start + Number(size) + 1;
      return type === "blob" && !isMissing ? output.subarray(start, at - 1) : undefined;
    });
  }

  /** In a container job the checkout belongs to another user, which git otherwise refuses. */
  #trusting(args: readonly string[]): string[] {
    return ["-c", `safe.directory=${this.checkout}`, ...args];
  }
}

/** The top of the repository that holds `folder`. */
export async function findCheckout(folder: string, env: NodeJS.ProcessEnv): Promise<string> {
  const top = await new Git(folder, env).run(["rev-parse", "--show-toplevel"]).catch((error: unknown) => {
    throw new UserError(`Run this inside a git repository. ${errorMessage(error)}`);
  });
  return resolvePath(top.slice(0, -"\n".length));
}
