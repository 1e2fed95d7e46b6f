import { errorMessage, UserError } from "../support/errors.ts";
import type { Git } from "./git.ts";

export interface GitToken {
  readonly token: string;
  readonly serverUrl: string;
}

const QUIETLY = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--refmap="];
const WHOLE_HISTORY = 2 ** 31 - 1;

/** Brings commits from `origin` without moving a ref, and without making a full clone shallow. */
export class Fetcher {
  constructor(
    private readonly git: Git,
    private readonly token?: GitToken,
  ) {}

  async commits(ids: readonly string[]): Promise<void> {
    const found = await Promise.all(ids.map((id) => this.git.ask(["cat-file", "-t", "--end-of-options", id])));
    const missing = ids.filter((_, index) => found[index] !== "commit");
    if (missing.length > 0) await this.#fetch(missing, 1);
  }

  /** Where `commit` left `branch`. Undefined if they share no history. */
  async mergeBase(commit: string, branch: string): Promise<string | undefined> {
    for (const depth of [50, 1000, WHOLE_HISTORY]) {
      await this.#fetch([`refs/heads/${branch}`, commit], depth);
      const base = await this.git.ask(["merge-base", "FETCH_HEAD", commit]);
      if (base) return base;
    }
    return undefined;
  }

  async #fetch(wanted: readonly string[], depth: number): Promise<void> {
    const isShallow = (await this.git.ask(["rev-parse", "--is-shallow-repository"])) === "true";
    const args = ["fetch", ...QUIETLY, ...(isShallow ? [`--depth=${depth}`] : []), "--", "origin", ...wanted];
    try {
      // The checkout's own credentials come first. It has none after `persist-credentials: false`.
      await this.git.run(args).catch((error: unknown) => {
        if (!this.token) throw error;
        return this.git.run(args, authorised(this.token));
      });
    } catch (error) {
      throw new UserError(
        `Could not fetch ${wanted.join(" and ")}, to see what changed. The job needs \`contents: read\`. ${errorMessage(error)}`,
      );
    }
  }
}

/** In the environment, the token reaches neither a file nor the list of processes. */
function authorised({ token, serverUrl }: GitToken): NodeJS.ProcessEnv {
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  return {
    GIT_CONFIG_COUNT: "2",
    // An empty value drops the headers that are set already.
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: "",
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
  };
}
