import { expect, test } from "vitest";
import { Git } from "../../src/git/git.ts";
import { mapToHead } from "../../src/git/head-lines.ts";
import { findRevisions } from "../../src/git/revisions.ts";
import { scratchFolder } from "../support/files.ts";
import { Repository } from "../support/repository.ts";

async function started(files = { "a.tf": "" }) {
  const repository = await Repository.create({ engine: "none" });
  const first = await repository.commit(files);
  const checkout = async (commit: string) => new Git(await repository.checkout(commit), repository.env);
  return { repository, first, checkout, local: new Git(repository.dir, repository.env) };
}

const pullRequest = (head: string) => ({ kind: "pull-request", head, baseRef: "main" }) as const;

test("the base of a merge commit is its first parent, fetched into a depth-1 checkout without moving a ref", async () => {
  const { repository, checkout } = await started();
  await repository.pullRequest({ "b.tf": "" });
  const later = await repository.commit({ "theirs.tf": "" });
  const { head, merge } = await repository.pullRequest({});
  const git = await checkout(merge);

  expect(await findRevisions(git, pullRequest(head))).toEqual({ base: later, head, planned: merge });
  expect(await git.ask(["cat-file", "-t", later])).toBe("commit");
  expect(await git.ask(["for-each-ref"])).toBe("");
});

test("a checkout of the head itself is compared with the merge base", async () => {
  const { repository, first, checkout } = await started();
  await repository.pullRequest({ "b.tf": "" });
  await repository.commit({ "theirs.tf": "" });
  const { head } = await repository.pullRequest({ "c.tf": "" });
  expect(await findRevisions(await checkout(head), pullRequest(head))).toEqual({ base: first, head, planned: head });
});

test("a commit that an earlier step put on top does not hide the pull request", async () => {
  const { repository, first, checkout } = await started();
  const { head, merge } = await repository.pullRequest({ "b.tf": "" });
  const git = await checkout(merge);
  await git.run(["commit", "--allow-empty", "--message=Format"]);
  expect(await findRevisions(git, pullRequest(head))).toMatchObject({ base: first, head });
});

test("a checkout of the base, or of an earlier push, is refused", async () => {
  const { repository, first, checkout } = await started();
  const earlier = await repository.pullRequest({ "b.tf": "" });
  const { head } = await repository.pullRequest({ "c.tf": "" });
  for (const commit of [first, earlier.merge]) {
    await expect(findRevisions(await checkout(commit), pullRequest(head))).rejects.toThrow("does not contain");
  }
});

test("a folder without a checkout names the missing step", async () => {
  const git = new Git(scratchFolder(), process.env);
  await expect(findRevisions(git, { kind: "commits" })).rejects.toThrow(/actions\/checkout.*not a git repository/);
});

test("a base that cannot be fetched is an error, and never an empty diff", async () => {
  const { first, checkout } = await started();
  const request = { kind: "commits", base: "1".repeat(40) } as const;
  await expect(findRevisions(await checkout(first), request)).rejects.toThrow("Could not fetch");
});

test("a name that looks like an option is only a name", async () => {
  const { local, first, checkout } = await started();
  await expect(findRevisions(local, { kind: "working-tree", baseRef: "--all" })).rejects.toThrow("--all is no branch");
  const request = { kind: "commits", base: "--all" } as const;
  await expect(findRevisions(await checkout(first), request)).rejects.toThrow("Could not fetch");
});

test("the working tree is compared with where it left the default branch", async () => {
  const { repository, first, local } = await started();
  const { head } = await repository.pullRequest({ "b.tf": "" });
  await repository.commit({ "theirs.tf": "" });
  await repository.git("switch", "feature");
  expect(await findRevisions(local, { kind: "working-tree" })).toEqual({ base: first, head, planned: head });
});

test("lines of the merge commit become those of the head", async () => {
  const file = (top: string, size: number) => `${top}a = 1\nb = 2\nc = 3\nd = 4\nsize = ${size}\n`;
  const { repository, local } = await started({ "a.tf": file("", 1) });
  await repository.pullRequest({ "a.tf": file("", 2) });
  await repository.commit({ "a.tf": file("# one\n# two\n", 1), "theirs.tf": "x = 1\ny = 2\n" });
  const { head, merge } = await repository.pullRequest({});

  const toHead = mapToHead(local, { head, planned: merge }, ["a.tf", "theirs.tf"]);
  expect([1, 3, 7].map((line) => toHead("a.tf", line))).toEqual([1, 1, 5]);
  expect(toHead("theirs.tf", 2)).toBe(2);
});
