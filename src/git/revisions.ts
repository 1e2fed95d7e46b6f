// Which commits a review compares.
import { UserError } from "../support/errors.ts";
import { Fetcher, type GitToken } from "./fetch.ts";
import type { Git } from "./git.ts";

export type RevisionRequest =
  | { readonly kind: "pull-request"; readonly head: string; readonly baseRef: string }
  /** A push or a merge group, which names its base. */
  | { readonly kind: "commits"; readonly base?: string }
  /** Any other event: the base is where the checkout left a branch. */
  | { readonly kind: "branch"; readonly baseRef?: string }
  /** The CLI, which counts uncommitted edits and never fetches. */
  | { readonly kind: "working-tree"; readonly baseRef?: string };

export interface Revisions {
  readonly base?: string;
  /** The commit that line numbers refer to. */
  readonly head: string;
  /** The checkout's commit. Empty in a repository that has none yet. */
  readonly planned: string;
}

export async function findRevisions(git: Git, request: RevisionRequest, token?: GitToken): Promise<Revisions> {
  const planned = (await git.ask(["rev-parse", "--verify", "HEAD"])) ?? "";
  if (request.kind === "working-tree") return { base: await localBase(git, request.baseRef), head: planned, planned };
  if (!planned) throw new UserError(`${git.checkout} holds no git checkout. Run actions/checkout before this step.`);

  const fetcher = new Fetcher(git, token);
  switch (request.kind) {
    case "pull-request":
      return { base: await pullRequestBase(git, fetcher, planned, request), head: request.head, planned };
    case "commits":
      if (request.base) await fetcher.commits([request.base]);
      return { base: request.base, head: planned, planned };
    case "branch":
      return { base: request.baseRef && (await fetcher.mergeBase(planned, request.baseRef)), head: planned, planned };
  }
}

/** Earlier steps of a job may commit on top of what was checked out. */
const MOST_COMMITS_ON_TOP = 20;

async function pullRequestBase(
  git: Git,
  fetcher: Fetcher,
  planned: string,
  { head, baseRef }: { head: string; baseRef: string },
): Promise<string | undefined> {
  let commit: string | undefined = planned;
  for (let steps = 0; commit && steps <= MOST_COMMITS_ON_TOP; steps++) {
    if (commit === head) return fetcher.mergeBase(head, baseRef);
    const [first, second]: (string | undefined)[] = await parentsOf(git, commit);
    if (first && second === head) {
      await fetcher.commits([first, head]);
      return first;
    }
    commit = first;
  }
  throw new UserError(
    `The checkout (${planned.slice(0, 7)}) does not contain the pull request's head (${head.slice(0, 7)}), so there is ` +
      "nothing to review. Use the pull_request event with the default ref of actions/checkout.",
  );
}

/** Read from the commit itself, since a shallow clone hides the parents from every other command. */
async function parentsOf(git: Git, commit: string): Promise<string[]> {
  const [header = ""] = (await git.ask(["cat-file", "commit", commit]))?.split("\n\n", 1) ?? [];
  return header.split("\n").flatMap((line) => (line.startsWith("parent ") ? line.slice("parent ".length) : []));
}

const USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];

async function localBase(git: Git, ref: string | undefined): Promise<string | undefined> {
  for (const candidate of ref === undefined ? USUAL_BASES : [ref, `origin/${ref}`]) {
    const base = await git.ask(["merge-base", "--end-of-options", candidate, "HEAD"]);
    if (base) return base;
  }
  if (ref === undefined) return undefined;
  throw new UserError(`The base ${ref} is no branch or commit that shares history with HEAD.`);
}
