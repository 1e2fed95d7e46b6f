import { expect, test } from "vitest";
import { findComment, writeComment } from "../../src/github/comment.ts";
import { pullsInQueue, pullsOfCommit } from "../../src/github/pulls.ts";
import { writeStatus } from "../../src/github/status.ts";
import { readThread } from "../../src/github/thread.ts";
import { account } from "../support/github-server.ts";
import { connected } from "./connect.ts";

const place = { number: 1, commentId: "" };
const BODY = "<!-- plansight -->\nreview";

test("our comment is found among thousands, behind copies by others", async () => {
  const { server, github } = await connected();
  for (let index = 0; index < 2500; index++) server.addComment(index % 2 ? BODY : "Looks good.", `person${index}`);
  server.addComment(`Another workflow's output:\n${BODY}`, server.self.login);
  const { id } = server.addComment(BODY, server.self.login);
  expect((await findComment(github, place)).id).toBe(id);
});

test.each([
  ["an app", { login: "acme[bot]" }, "acme[bot]"],
  ["an app without its suffix", { login: "acme", databaseId: account("acme[bot]").id }, "acme[bot]"],
  ["a person", { login: "acme", databaseId: account("acme").id }, "acme"],
])("the token of %s tells its own comment from a namesake's", async (_name, viewer, login) => {
  const { server, github } = await connected();
  server.viewer = viewer;
  const comments = ["acme-two[bot]", "acme", "acme[bot]"].map((author) => server.addComment(BODY, author));
  const { id } = comments.find(({ user }) => user.login === login);
  expect(await findComment(github, place)).toMatchObject({ id, duplicates: [] });
});

test("a second comment that two runs at once have left is deleted, so that it cannot go stale", async () => {
  const { server, github } = await connected();
  const [{ id }] = [1, 2].map(() => server.addComment(BODY, server.self.login));
  await writeComment(github, place, await findComment(github, place), `${BODY} anew`);
  expect(server.ours).toMatchObject([{ id, body: `${BODY} anew` }]);
});

test("a comment that is deleted during the run is posted again", async () => {
  const { server, github } = await connected();
  server.addComment(BODY, server.self.login);
  const comment = await findComment(github, place);
  server.pull.comments.length = 0;
  await writeComment(github, place, comment, `${BODY} anew`);
  expect(server.ours).toHaveLength(1);
});

test("the label's history is read over all pages, in any letter case, with our own removals told apart", async () => {
  const { server, github } = await connected();
  server.addComment(BODY, server.self.login);
  for (let index = 0; index < 120; index++) server.addLabel(`topic${index}`, "ada");
  for (const remover of ["bob", server.self.login]) {
    server.addLabel("Plansight:Accept", "ada");
    server.removeLabel("Plansight:Accept", remover);
  }
  server.addLabel("Plansight:Accept", "gone");
  server.pull.events.at(-1).actor = null;
  const { label } = await readThread(github, place);
  expect(label.on).toBe(true);
  expect(label.events.map(({ kind, person }) => [kind, person])).toEqual([
    ["put", true],
    ["removed", true],
    ["put", true],
    ["reset", false],
    ["put", false],
  ]);
});

test("a merge group holds its own pull request and those ahead, not those behind", async () => {
  const { server, github } = await connected();
  const branch = (name) => `refs/heads/gh-readonly-queue/release/1.x/${name}`;
  server.branches
    .set(branch("pr-7-aa"), "bb")
    .set(branch("pr-3-bb"), "cc")
    .set(branch("pr-9-cc"), "dd")
    .set(branch("pr-4-dd"), "ee");
  expect(await pullsInQueue(github, branch("pr-9-cc"))).toEqual([9, 3, 7]);
});

test("a commit belongs to a pull request only once that was merged as it", async () => {
  const { server, github } = await connected();
  Object.assign(server.pull, { head: { sha: "aa" }, merge_commit_sha: "bb" });
  expect(await pullsOfCommit(github, "aa")).toEqual({ proposed: true });
  expect(await pullsOfCommit(github, "bb")).toEqual({ proposed: false });
  server.merge("cc");
  expect(await pullsOfCommit(github, "cc")).toEqual({ mergedAs: 1, proposed: false });
});

test("any message fits a status", async () => {
  const { server, github } = await connected();
  const description = `🎉 one\ntwo ${"x".repeat(200)}`;
  await writeStatus(github, {
    commit: "aa",
    commentId: "prod",
    state: "error",
    description,
    url: "https://github.test",
  });
  expect(server.statuses).toMatchObject([{ context: "plansight/prod", description: `? one two ${"x".repeat(129)}…` }]);
});
