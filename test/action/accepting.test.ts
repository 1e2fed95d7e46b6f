import { expect, test } from "vitest";
import { LABEL, messages, withPlanFiles } from "./scenario.ts";

const losing = (...names: string[]) => ({ app: Object.fromEntries(names.map((name) => [name, [1, null]])) });
const acceptors = ({ report }) => report.findings.map(({ accepted }) => accepted?.by);

/** A pull request that deletes `orders`, which ada has accepted. */
async function accepted() {
  const scenario = await withPlanFiles();
  expect((await scenario.run(losing("orders"))).code).toBe(1);
  scenario.github.addLabel(LABEL, "ada");
  return scenario;
}

test("a new finding takes the label off, and one click accepts anew", async () => {
  const { github, run } = await accepted();
  const first = await run(losing("orders"));
  expect([first.code, first.status.state]).toEqual([0, "success"]);
  expect(first.comment).toContain("ada");

  expect([(await run(losing("orders", "users"))).code, github.pull.labels]).toEqual([1, []]);
  github.addLabel(LABEL, "grace");
  const second = await run(losing("orders", "users"));
  expect([second.code, acceptors(second)]).toEqual([0, ["ada", "grace"]]);
});

test("a label that came too early accepts nothing on a re-run, though it could not be taken off", async () => {
  const { github, run } = await withPlanFiles();
  github.addLabel(LABEL, "ada");
  github.intercept = ({ method }, answer) => (method === "DELETE" ? { status: 403, body: {} } : answer());
  expect(messages(await run(losing("orders")), "warning").join()).toContain("by hand");
  expect((await run(losing("orders"))).code).toBe(1);
});

test("acceptances outlive a run that could not review", async () => {
  const { run } = await accepted();
  expect((await run(losing("orders"), { "config-file": "absent.yml" })).comment).toContain("could not review");
  expect((await run(losing("orders"))).code).toBe(0);
});

test("a job with nothing to accept leaves the shared label to the others", async () => {
  const { run } = await accepted();
  expect((await run({ app: { web: [1, 2] } }, { "comment-id": "web" })).code).toBe(0);
  expect((await run(losing("orders"))).code).toBe(0);
  expect((await run(losing("orders"), { "comment-id": "late" })).code).toBe(1);
});

test("a run for an older commit leaves the label on", async () => {
  const { workflow, github, run } = await accepted();
  const trigger = workflow.trigger;
  await workflow.push({ "units.hcl": "size = 2\n" });
  expect((await run(losing("users"), {}, { trigger })).code).toBe(1);
  expect(github.pull.labels).toHaveLength(1);
});

test("accept-by refuses the author, and says so", async () => {
  const { github, run } = await withPlanFiles("accept-by: others\n");
  await run(losing("orders"));
  github.addLabel(LABEL, "author");
  const job = await run(losing("orders"));
  expect([job.code, github.pull.labels]).toEqual([1, []]);
  expect(messages(job, "warning").join()).toContain("accept-by does not allow");
});

test("a damaged record accepts nothing, and the run writes a fresh one", async () => {
  const { github, run } = await accepted();
  github.ours[0].body = github.ours[0].body.slice(0, -20);
  const job = await run(losing("orders"));
  expect([job.code, messages(job, "warning")[0]]).toEqual([1, expect.stringContaining("fresh review")]);
  github.addLabel(LABEL, "ada");
  expect((await run(losing("orders"))).code).toBe(0);
});

test("the push that merges honours what was accepted, and no more", async () => {
  const { workflow, run } = await accepted();
  await workflow.merge();
  expect(acceptors(await run(losing("orders", "users")))).toEqual(["ada", undefined]);
});

test("a merge group honours what was accepted on the pull request ahead of it", async () => {
  const { workflow, github, run } = await accepted();
  const { sha, payload } = workflow.enqueue();
  github.openPull(2);
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-2-${sha}`;
  workflow.on("merge_group", head_ref, sha, { merge_group: { ...payload.merge_group, head_ref } });
  const job = await run(losing("orders"));
  expect([job.code, job.status.sha]).toEqual([0, sha]);
});

test("thousands of findings in 200 targets fit the comment, and one label accepts them", async () => {
  const { github, run } = await withPlanFiles();
  const { app } = losing(...Array.from({ length: 10 }, (_, index) => `db${index}`));
  const plans = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`unit${index}`, app]));
  const blocked = await run(plans);
  expect([blocked.code, blocked.report.findings.length]).toEqual([1, 2000]);
  github.addLabel(LABEL, "ada");
  expect((await run(plans)).code).toBe(0);
});
