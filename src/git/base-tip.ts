// The tip of the base branch. GitHub renews a pull request's merge commit only now and then, so it can be behind.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { errorMessage, UserError } from "../support/errors.ts";
import type { Git } from "./git.ts";
import { GITLINK_MODE, parseRawDiff, RAW_DIFF } from "./listing.ts";
import type { Revisions } from "./revisions.ts";

export interface BaseTip {
  readonly commit: string;
  /** The files that the base branch has changed since, and that the checkout does not have in that form. */
  readonly changed: readonly string[];
}

export interface TipMerge {
  /** The tip, with the checkout's changes on top. No ref points at it. */
  readonly commit: string;
  /** Puts the files and the index back. It works after a cancel too. */
  undo(): void;
}

const IDENTITY = ["-c", "user.name=plansight", "-c", "user.email=plansight@localhost"];

/** Undefined if the base is the tip, or if the workflow has checked out the head and no merge commit. */
export async function findBaseTip(git: Git, revisions: Revisions, branch: string): Promise<BaseTip | undefined> {
  const { base, head, planned } = revisions;
  if (!base || planned === head) return undefined;
  const ref = `refs/heads/${branch}`;
  const lines = (await git.run(["ls-remote", "--heads", "--", "origin", ref])).split("\n");
  const commit = lines.map((line) => line.split("\t")).find(([, name]) => name === ref)?.[0];
  if (!commit || commit === base) return undefined;
  await git.fetchCommits([commit]);
  const missing = new Set((await diff(git, planned, commit)).map(({ path }) => path));
  return { commit, changed: (await diff(git, base, commit)).flatMap(({ path }) => (missing.has(path) ? path : [])) };
}

/**
 * Brings the checkout's files and index to what a fresh merge commit would hold. HEAD stays where it is, and so do
 * the files that earlier steps of the job wrote.
 * @throws UserError with the reason as a clause, if it cannot. Nothing is changed then.
 */
export async function mergeBaseTip(git: Git, { base = "", planned }: Revisions, tip: string): Promise<TipMerge> {
  // A shallow clone has no history between these commits, so each side becomes a child of the base.
  const [ours, theirs] = [await commitTree(git, planned, base), await commitTree(git, tip, base)];
  const tree = await git.ask(["merge-tree", "--write-tree", ours, theirs]);
  if (!tree) throw new UserError("the two conflict, or git is older than 2.38");
  const commit = await commitTree(git, tree, tip);
  if ((await diff(git, tip, commit)).length === 0) throw new UserError("it holds this pull request's edits already");

  const edits = await diff(git, planned, commit);
  const filters = await git.findFilters(edits.map(({ path }) => path));
  const edited = new Set(await git.entries(["ls-files", "-z", "--modified"]));
  for (const { path, mode, newMode } of edits) {
    if ([mode, newMode].includes(GITLINK_MODE)) throw new UserError(`it moves the submodule ${path}`);
    if (filters.has(path)) throw new UserError(`${path} is stored through a git filter`);
    // Git itself would overwrite a file that it ignores.
    const isInTheWay = mode === "000000" && lstatSync(join(git.checkout, path), { throwIfNoEntry: false });
    if (isInTheWay || edited.has(path)) throw new UserError(`an earlier step of the job wrote ${path}`);
  }
  try {
    // These do not stop for a cancel, which would leave the checkout half changed.
    git.runSync(["update-index", "-q", "--refresh"]);
    git.runSync(["read-tree", "-m", "-u", "--no-recurse-submodules", planned, commit]);
  } catch (error) {
    throw new UserError(errorMessage(error).replace(/\.$/, ""));
  }
  return {
    commit,
    undo: () => void git.runSync(["read-tree", "--reset", "-u", "--no-recurse-submodules", commit, planned]),
  };
}

async function diff(git: Git, from: string, to: string): Promise<ReturnType<typeof parseRawDiff>> {
  return parseRawDiff(await git.run([...RAW_DIFF, from, to, "--"]));
}

/** A new commit with the files of `source`, which is a commit or a tree. */
async function commitTree(git: Git, source: string, parent: string): Promise<string> {
  const args = ["commit-tree", "--no-gpg-sign", "-m", "Merge for a review", "-p", parent, `${source}^{tree}`];
  return (await git.run([...IDENTITY, ...args])).trim();
}
