import { cp, mkdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { remember } from "../support/collections.ts";
import { ChangedFiles } from "../targets/read.ts";
import { findReads } from "../targets/reads.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import { LOCK_FILE } from "../terraform/file-names.ts";
import type { Discovery } from "./discovery.ts";

/** The base commit in a folder of its own, made on first use. `git worktree` would write into the repository. */
export class BaseCheckout {
  readonly #folder: string;
  readonly #copies = new Map<string, Promise<void>>();
  #notInGit?: Promise<ChangedFiles>;

  constructor(
    private readonly survey: Discovery,
    private readonly scratch: string,
  ) {
    this.#folder = join(scratch, "base");
  }

  /** The folder, with what this target reads of the files that earlier steps of the job wrote. */
  async for(side: ResolvedTarget): Promise<string> {
    this.#notInGit ??= this.#checkOut();
    const needed = (await this.#notInGit).touchedBy(findReads(side), side.code.snapshot);
    for (const path of needed.keys()) {
      const [from, to] = [join(this.survey.git.checkout, path), join(this.#folder, path)];
      await remember(this.#copies, path, () => cp(from, to, { recursive: true }));
    }
    return this.#folder;
  }

  async #checkOut(): Promise<ChangedFiles> {
    const { git, revisions, changed, head } = this.survey;
    const ownIndex = { GIT_INDEX_FILE: join(this.scratch, "base-index") };
    await mkdir(this.#folder);
    await git.run(["-c", "core.sparseCheckout=false", "read-tree", revisions.base ?? ""], ownIndex);
    await git.run(["checkout-index", "--all", `--prefix=${this.#folder}/`], ownIndex);

    const untracked = await git.entries(["ls-files", "-z", "--others", "--exclude=.terraform"]);
    const { snapshot } = head.code;
    const edited = snapshot.paths.filter((path) => !snapshot.isPublic(path));
    // A lock file that is there now may be the work of our own `init`.
    return new ChangedFiles(
      [...untracked, ...edited].filter((path) => !changed.has(path) && posix.basename(path) !== LOCK_FILE),
    );
  }
}
