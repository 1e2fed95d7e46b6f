import { expect, test } from "vitest";
import { account } from "../support/github-server.ts";
import { connected } from "./connect.ts";

const BODY = "<!-- plansight -->\nreview";

test("our comment is found among thousands, behind copies by others", async () => {
  const { server, read } = await connected();
  for (let index = 0; index < 2500; index++) server.addComment(index % 2 ? BODY : "Looks good.", `person${index}`);
  server.addComment(`Another workflow's output:\n${BODY}`, server.self.login);
  const { id } = server.addComment(BODY, server.self.login);
  expect((await read()).comment.id).toBe(id);
});

test.each([
  ["an app", { login: "acme[bot]" }, "acme[bot]"],
  ["an app without its suffix", { login: "acme", databaseId: account("acme[bot]").id }, "acme[bot]"],
  ["a person", { login: "acme", databaseId: account("acme").id }, "acme"],
])("the token of %s tells its own comment from a namesake's", async (_name, viewer, login) => {
  const { server, read } = await connected();
  server.viewer = viewer;
  const comments = ["acme-two[bot]", "acme", "acme[bot]"].map((author) => server.addComment(BODY, author));
  const { id } = comments.find(({ user }) => user.login === login);
  expect((await read()).comment).toMatchObject({ id, duplicates: [] });
});

test("a second comment that two runs at once have left is deleted, so that it cannot go stale", async () => {
  const { server, read } = await connected();
  const [{ id }] = [1, 2].map(() => server.addComment(BODY, server.self.login));
  await (await read()).writeComment(`${BODY} anew`);
  expect(server.ours).toMatchObject([{ id, body: `${BODY} anew` }]);
});

test("a comment that is deleted during the run is posted again", async () => {
  const { server, read } = await connected();
  server.addComment(BODY, server.self.login);
  const pull = await read();
  server.pull.comments.length = 0;
  await pull.writeComment(`${BODY} anew`);
  expect(server.ours).toHaveLength(1);
});

test("the label's history is read over all pages, in any letter case, with our own removals told apart", async () => {
  const { server, read } = await connected();
  server.addComment(BODY, server.self.login);
  for (let index = 0; index < 120; index++) server.addLabel(`topic${index}`, "ada");
  for (const remover of ["bob", server.self.login]) {
    server.addLabel("Plansight:Accept", "ada");
    server.removeLabel("Plansight:Accept", remover);
  }
  server.addLabel("Plansight:Accept", "gone");
  server.pull.events.at(-1).actor = null;
  const pull = await read();
  expect(pull.labeled).toBe(true);
  expect((await pull.listLabelEvents()).map(({ kind, person }) => [kind, person])).toEqual([
    ["labeled", true],
    ["unlabeled", true],
    ["labeled", true],
    ["reset", false],
    ["labeled", false],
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
  expect(await github.listMergeQueue(branch("pr-9-cc"))).toEqual([9, 3, 7]);
});

test("a commit belongs to a pull request only once that was merged as it", async () => {
  const { server, github } = await connected();
  Object.assign(server.pull, { head: { sha: "aa" }, merge_commit_sha: "bb" });
  expect(await github.findPullRequests("aa")).toEqual({ proposed: true });
  expect(await github.findPullRequests("bb")).toEqual({ proposed: false });
  server.merge("cc");
  expect(await github.findPullRequests("cc")).toEqual({ mergedAs: 1, proposed: false });
});

test("any message fits a status", async () => {
  const { server, github } = await connected({ commentId: "prod" });
  await github.setStatus("aa", "error", `🎉 one\ntwo ${"x".repeat(200)}`);
  expect(server.statuses).toMatchObject([{ context: "plansight/prod", description: `? one two ${"x".repeat(129)}…` }]);
});
