import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LABEL, messages, withEngine, withPlanFiles } from "./scenario.ts";

const VERIFY = { mode: "verify" };
const sized = (app: number, net = 2) => ({ app: { web: [1, app] }, net: { vpc: [1, net] } });

async function merged() {
  const scenario = await withPlanFiles();
  const { comment } = await scenario.run(sized(2));
  const opened = scenario.workflow.trigger;
  await scenario.workflow.merge();
  return { ...scenario, comment, opened };
}

test("a saved plan passes after a squash merge, and one with another value does not", async () => {
  const { repository, workflow, github } = await withEngine();
  await workflow.run();
  await workflow.merge();
  const verify = async (...args: string[]) => {
    const files = { "app/apply.tfplan": readFileSync((await repository.plan({ dir: "app", args })).file) };
    return workflow.run({ ...VERIFY, target: "app", "plan-file": "app/apply.tfplan" }, { files });
  };
  expect((await verify()).code).toBe(0);
  const job = await verify("-var=size=3");
  expect([job.code, github.statuses.length]).toEqual([1, 2]);
  expect(job.log).toContain("Planned differently: terraform_data.web");
});

test("a difference goes above the review, blocks whatever fail-on says, and can be accepted", async () => {
  const { github, run, comment } = await merged();
  const review = comment.split("\n").slice(1, -1).join("\n");
  const job = await run(sized(3), { ...VERIFY, "fail-on": "never" });
  expect(job.code).toBe(1);
  expect(job.comment.split(review)).toEqual([expect.stringContaining("plan-differs"), expect.any(String)]);

  github.addLabel(LABEL, "ada");
  expect((await run(sized(3), VERIFY)).code).toBe(0);
  expect([(await run(sized(4), VERIFY)).code, github.pull.labels]).toEqual([1, []]);

  const again = await run(sized(2), VERIFY);
  expect([again.code, again.comment.split("\n").slice(1, -1).join("\n")]).toEqual([0, review]);
});

test("jobs for different targets keep each other's differences", async () => {
  const { github, run } = await merged();
  const verify = async (target: string) => (await run({ [target]: sized(3, 3)[target] }, { ...VERIFY, target })).code;
  expect([await verify("app"), await verify("net")]).toEqual([1, 1]);
  github.addLabel(LABEL, "ada");
  expect([await verify("app"), await verify("net")]).toEqual([0, 0]);
});

test("a reviewed target needs a plan file, and a target that was not reviewed must have no changes", async () => {
  const { run } = await merged();
  expect(messages(await run({ app: sized(2).app }, VERIFY), "error")).toEqual([
    expect.stringContaining("no plan for net"),
  ]);
  expect((await run({ ...sized(2), dns: {} }, VERIFY)).code).toBe(0);
  expect((await run({ ...sized(2), dns: { zone: [null, 1] } }, VERIFY)).code).toBe(1);
});

test("runs after the merge leave a passing review as it was", async () => {
  const { workflow, run, comment, opened } = await merged();
  expect((await run(sized(3), {}, { trigger: opened })).comment).toBe(comment);
  const labelled = await run(sized(3), {}, { trigger: workflow.touch() });
  expect([labelled.code, labelled.report, labelled.comment]).toEqual([0, undefined, comment]);
});

test("a damaged record verifies nothing, until the review is run again", async () => {
  const { github, run, opened } = await merged();
  github.ours[0].body = github.ours[0].body.replace("record 2", "record 9");
  expect(messages(await run(sized(2), VERIFY), "error")).toEqual([expect.stringMatching(/damaged.*fresh review/)]);
  await run(sized(2), {}, { trigger: opened });
  expect((await run(sized(2), VERIFY)).code).toBe(0);
});

test.each([
  ["is of commit", ({ workflow }) => workflow.push({ "units.hcl": "size = 2\n" })],
  ["did not finish", ({ run }) => run(sized(2), { timeout: "soon" })],
  ["blocked", ({ run }) => run({ ...sized(2), db: { orders: [1, null] } })],
  ["written no plansight comment", ({ github }) => github.pull.comments.pop()],
])("no passing review: %s", async (why, spoil) => {
  const scenario = await withPlanFiles();
  await scenario.run(sized(2));
  await spoil(scenario);
  await scenario.workflow.merge();
  const job = await scenario.run(sized(2), VERIFY);
  expect([job.code, messages(job, "error")]).toEqual([1, [expect.stringContaining(why)]]);
});

test("a review that passed by the label survives our taking it off, and not a person's", async () => {
  const { workflow, github, run } = await withPlanFiles();
  const plans = (size: number) => ({ app: { orders: [1, null], web: [1, size] } });
  await run(plans(2));
  github.addLabel(LABEL, "ada");
  await run(plans(2));
  await workflow.merge();
  expect([(await run(plans(3), VERIFY)).code, github.pull.labels]).toEqual([1, []]);
  expect((await run(plans(2), VERIFY)).code).toBe(0);

  github.addLabel(LABEL, "ada");
  github.removeLabel(LABEL, "grace");
  expect(messages(await run(plans(2), VERIFY), "error")).toEqual([expect.stringContaining("no longer accepts")]);
});

test("5,000 changes verify, and the last one's value counts", async () => {
  const { workflow, run } = await withPlanFiles();
  const changes = Array.from({ length: 5000 }, (_, index) => [
    `n${index}`,
    [null, { index, password: `Pw-${index}-kept` }],
  ]);
  const plans = (last) => ({ app: { ...Object.fromEntries(changes), z: [null, last] } });
  expect((await run(plans({ size: 1, password: "first-secret" }))).code).toBe(0);
  await workflow.merge();
  expect((await run(plans({ size: 1, password: "other-secret" }), VERIFY)).code).toBe(0);
  const job = await run(plans({ size: 2, password: "first-secret" }), VERIFY);
  expect([job.code, job.comment]).toEqual([1, expect.stringContaining("plan-differs")]);
});
