import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Files, scratchFolder, writeFiles } from "./files.ts";
import { type Env, output } from "./process.ts";
import { StateServer } from "./state-server.ts";
import { defaultEngine, type Engine, toolEnv } from "./toolchain.ts";

/** How to run the engine in one root. */
export interface Root {
  dir?: string;
  initArgs?: string[];
  /** For `plan` or `apply`, such as `-var-file=prod.tfvars`. */
  args?: string[];
  /** Created if it is missing. */
  workspace?: string;
  env?: Env;
}

/** Commit ids, and the ref under which GitHub offers the merge commit. */
export interface PullRequest {
  base: string;
  head: string;
  merge: string;
  ref: string;
}

/** A scratch git repository on branch `main`, with a state server and a real engine. It is its checkouts' origin. */
export class Repository {
  readonly dir = scratchFolder();

  private constructor(
    readonly engine: Engine,
    readonly env: Record<string, string>,
    readonly state: StateServer,
  ) {}

  /** `engine: "none"` is for tests of git alone. */
  static async create(options: { engine?: Engine | "none"; providers?: string[] } = {}): Promise<Repository> {
    const { engine = defaultEngine, providers } = options;
    const engines = engine === "none" ? [] : [engine];
    const env = await toolEnv({ engines, providers });
    const repository = new Repository(engines[0] ?? defaultEngine, env, await StateServer.start());
    await repository.git("init", "--initial-branch=main");
    // As on GitHub, a client may fetch any commit by its id.
    await repository.git("config", "uploadpack.allowAnySHA1InWant", "true");
    return repository;
  }

  async git(...args: string[]): Promise<string> {
    return (await output("git", args, { cwd: this.dir, env: this.env })).trim();
  }

  read(path: string): string {
    return readFileSync(join(this.dir, path), "utf8");
  }

  write(files: Files): void {
    writeFiles(this.dir, files);
  }

  /** Commits these files, and all else that changed, on the current branch. */
  async commit(files: Files = {}, message = "Change"): Promise<string> {
    this.write(files);
    await this.git("add", "--all");
    await this.git("commit", "--allow-empty", "--message", message);
    return this.git("rev-parse", "HEAD");
  }

  /** Initialises a root of the working tree, and returns what runs the engine there. Only a lock file is left. */
  async init({ dir = ".", initArgs = [], workspace, env }: Root = {}): Promise<(...args: string[]) => Promise<string>> {
    const options = { cwd: join(this.dir, dir), env: { ...this.env, TF_DATA_DIR: scratchFolder(), ...env } };
    const engine = (...args: string[]): Promise<string> => output(this.engine, args, options);
    await engine("init", "-input=false", "-no-color", ...initArgs);
    if (workspace) await engine("workspace", "select", "-or-create", workspace);
    return engine;
  }

  /** Applies a root of the working tree. Its writes are set-up, so the state server forgets them. */
  async apply(root: Root = {}): Promise<void> {
    const engine = await this.init(root);
    await engine("apply", "-auto-approve", "-input=false", "-no-color", ...(root.args ?? []));
    this.state.writes.length = 0;
  }

  /** Plans a root of the working tree: the saved plan's path, and its `show -json`. */
  async plan(root: Root = {}): Promise<{ file: string; json: string }> {
    const engine = await this.init(root);
    const file = join(scratchFolder(), "tfplan");
    await engine("plan", "-lock=false", "-input=false", "-no-color", `-out=${file}`, ...(root.args ?? []));
    return { file, json: await engine("show", "-json", file) };
  }

  /**
   * Opens pull request 1 from branch `feature`, or pushes to it, and merges it with `main` for testing as GitHub
   * does. Uncommitted work goes to `main` first. `edit` runs on the branch, before its commit.
   */
  async pullRequest(files: Files, edit?: () => Promise<unknown>): Promise<PullRequest> {
    if (await this.git("status", "--porcelain")) await this.commit();
    const base = await this.git("rev-parse", "main");
    if (!(await this.git("branch", "--list", "feature"))) await this.git("branch", "feature");
    await this.git("switch", "feature");
    this.write(files);
    await edit?.();
    const head = await this.commit();
    await this.git("switch", "--detach", base);
    await this.git("merge", "--no-ff", "--no-edit", head);
    const pull = { base, head, merge: await this.git("rev-parse", "HEAD"), ref: "refs/pull/1/merge" };
    await this.git("update-ref", "refs/pull/1/head", head);
    await this.git("update-ref", pull.ref, pull.merge);
    await this.git("switch", "main");
    return pull;
  }

  /** Lands the pull request on `main` as one new commit. */
  async squashMerge(): Promise<string> {
    await this.git("merge", "--squash", "feature");
    return this.commit({}, "Squashed");
  }

  /** A new folder with one detached commit and none of its history, as actions/checkout leaves it. */
  async checkout(commit: string): Promise<string> {
    const options = { cwd: scratchFolder(), env: this.env };
    await output("git", ["init"], options);
    await output("git", ["remote", "add", "origin", pathToFileURL(this.dir).href], options);
    await output("git", ["fetch", "--no-tags", "--depth=1", "origin", commit], options);
    await output("git", ["checkout", "--detach", "FETCH_HEAD"], options);
    return options.cwd;
  }
}
