// Finding pull requests for events whose payload names none.
import { type GitHub, unlessGone } from "./client.ts";

export interface PullsOfCommit {
  /** The pull request that was merged as this commit, by a merge, a squash or a rebase. */
  readonly mergedAs?: number;
  /** Whether it is the head of an open pull request. */
  readonly proposed: boolean;
}

const QUEUE_BRANCH = /\/pr-(\d+)-([0-9a-f]+)$/;

export async function pullsOfCommit({ api, repo }: GitHub, commit: string): Promise<PullsOfCommit> {
  const pulls = await api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
    ...repo,
    commit_sha: commit,
    per_page: 100,
  });
  return {
    mergedAs: pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === commit)?.number,
    proposed: pulls.some((pull) => pull.state === "open" && pull.head.sha === commit),
  };
}

/**
 * The pull request of a merge queue's branch, then those ahead of it, whose changes its plan holds too.
 * Each has a branch named `pr-NUMBER-PARENT`, where PARENT is the commit of the one before it.
 */
export async function pullsInQueue({ api, repo }: GitHub, headRef: string): Promise<number[]> {
  const ref = headRef.replace(/^refs\//, "").replace(QUEUE_BRANCH, "/pr-");
  const branches = await api.git.listMatchingRefs({ ...repo, ref }).catch(unlessGone);
  const branchAt = new Map(branches?.data.map((branch) => [branch.object.sha, branch.ref]));
  const numbers: number[] = [];
  for (let entry = QUEUE_BRANCH.exec(headRef); entry && !numbers.includes(Number(entry[1])); ) {
    numbers.push(Number(entry[1]));
    entry = QUEUE_BRANCH.exec(branchAt.get(entry[2] ?? "") ?? "");
  }
  return numbers;
}
