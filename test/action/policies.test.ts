// Who accepts what, and what an acceptance is bound to.
import { expect, test } from "vitest";
import { change, plan } from "../released/support.ts";
import { LABEL, messages, withEngine, withPlanFiles } from "./scenario.ts";

const acceptors = ({ report }) => report.findings.map(({ accepted }) => accepted?.by);
const ORDERS = { app: { orders: [1, null] } };
const TWO_PEOPLE = `accept-by: [ada]
policies:
  - name: keep-prod
    actions: [delete]
    message: "Ask @data-team <img src=x> [here](x)\\n::error::now"
    accept-by: [grace]
`;

test("two people accept in turn, and verify needs both", async () => {
  const { workflow, github, run } = await withPlanFiles(TWO_PEOPLE);
  const first = await run(ORDERS);
  expect(first.comment).toMatch(/`ada` \| `stateful-destroy` \|\n\| `grace` \| `keep-prod`/);
  expect(first.comment).not.toMatch(/<img|[^`]\[here\]\(x|Ask @data/);
  expect(messages(first, "error")).not.toContain("now");

  github.addLabel(LABEL, "grace");
  const second = await run(ORDERS);
  expect([second.code, github.pull.labels, messages(second, "warning")]).toEqual([1, [], []]);
  github.addLabel(LABEL, "author");
  expect(acceptors(await run(ORDERS))).toEqual([undefined, "grace"]);
  github.addLabel(LABEL, "ada");
  const last = await run(ORDERS);
  expect([last.code, acceptors(last)]).toEqual([0, ["ada", "grace"]]);

  workflow.enqueue();
  expect((await run(ORDERS)).code).toBe(0);
  await workflow.merge();
  expect((await run(ORDERS, { mode: "verify" })).code).toBe(0);
  github.removeLabel(LABEL, "ada");
  github.addLabel(LABEL, "ada");
  expect((await run(ORDERS, { mode: "verify" })).log).toContain("no longer accepts");
});

test("a change that first appears at the apply needs its policy's people too", async () => {
  const { workflow, github, run } = await withPlanFiles(
    "policies: [{ name: p, addresses: ['*.db*'], accept-by: [grace] }]",
  );
  await run({ app: { db1: [1, 2] } });
  github.addLabel(LABEL, "grace");
  await run({ app: { db1: [1, 2] } });
  await workflow.merge();
  const apply = () => run({ app: { db1: [1, 2], db2: [1, null] } }, { mode: "verify" });
  expect((await apply()).report.findings).toMatchObject([{ rule: "plan-differs" }, { address: "terraform_data.db2" }]);
  github.addLabel(LABEL, "ada");
  expect(acceptors(await apply())).toEqual(["ada", undefined]);
  github.addLabel(LABEL, "grace");
  const last = await apply();
  expect([last.code, acceptors(last)]).toEqual([0, ["ada", "grace"]]);
});

test("an accepted incomplete plan without changes passes verify", async () => {
  const { workflow, github, run } = await withPlanFiles();
  const files = { "app/plan.json": plan([], { complete: false }) };
  await run({}, {}, { files });
  github.addLabel(LABEL, "ada");
  await run({}, {}, { files });
  await workflow.merge();
  expect((await run({}, { mode: "verify" }, { files })).code).toBe(0);
});

test("an acceptance is for one base branch, also in the merge queue", async () => {
  const { workflow, github, run } = await withPlanFiles();
  github.pull.base.ref = "staging";
  workflow.touch();
  await run(ORDERS);
  github.addLabel(LABEL, "ada");
  expect((await run(ORDERS)).code).toBe(0);

  github.pull.base.ref = "main";
  workflow.enqueue();
  const queued = await run(ORDERS);
  expect([queued.code, queued.summary]).toEqual([1, expect.stringContaining("queue it again")]);
  workflow.touch();
  expect((await run(ORDERS)).code).toBe(1);
});

test("a fork's finding that first appears in the queue says what to do", async () => {
  const { workflow, github, run } = await withPlanFiles();
  github.pull.head.repo = { full_name: "someone/fork" };
  workflow.enqueue();
  const { code, summary, log } = await run(ORDERS);
  expect(code).toBe(1);
  for (const text of [summary, log]) expect(text).toContain("push its commits to a branch of this repository");
});

const resized = (size: number, complete = false) => ({
  files: { "app/plan.json": plan([change("acme_disk.a", { size: 1 }, { size })], { complete }) },
});

test("an accepted incomplete plan passes the queue and verify while it is the same, and no later push", async () => {
  const { workflow, github, run } = await withPlanFiles();
  const exit = async (size: number, inputs = {}) => (await run({}, inputs, resized(size))).code;
  await exit(2);
  github.addLabel(LABEL, "ada");
  await workflow.push({ "units.hcl": "size = 2\n" });
  expect(await exit(2)).toBe(1);
  github.addLabel(LABEL, "ada");
  expect(await exit(2)).toBe(0);

  workflow.enqueue();
  expect([await exit(2), await exit(3)]).toEqual([0, 1]);
  await workflow.merge();
  expect([await exit(2, { mode: "verify" }), await exit(3, { mode: "verify" })]).toEqual([0, 1]);
});

test("a plan that is incomplete only at the apply is shown, and can be accepted", async () => {
  const { workflow, github, run } = await withPlanFiles();
  await run({}, {}, resized(2, true));
  await workflow.merge();
  const stopped = await run({}, { mode: "verify" }, resized(2));
  expect([stopped.code, stopped.comment]).toEqual([1, expect.stringContaining("plan-partial")]);
  github.addLabel(LABEL, "ada");
  expect((await run({}, { mode: "verify" }, resized(2))).code).toBe(0);
});

test("an accepted Stack, which nobody can plan here, passes the queue", async () => {
  const { workflow, github } = await withPlanFiles();
  await workflow.push({ "stack/a.tfcomponent.hcl": "", "stack/a.tfdeploy.hcl": "" });
  expect((await workflow.run()).report.findings).toMatchObject([{ rule: "not-planned" }]);
  github.addLabel(LABEL, "ada");
  workflow.enqueue();
  expect((await workflow.run()).code).toBe(0);
});

test("a policy's finding stands at the line that caused the change, at its target's level", async () => {
  const { workflow } = await withEngine();
  const config = `targets: [{ dir: app, rules: { custom-policy: warning } }]
policies: [{ name: grow, when: "origin == 'pr' && after.input > before.input" }]`;
  await workflow.push({ ".github/plansight.yml": config });
  expect((await workflow.run()).report.findings).toMatchObject([
    { rule: "policy-changed" },
    {
      policy: "grow",
      level: "warning",
      file: "app/terraform.tfvars",
      line: 1,
      message: expect.stringMatching(/falls under the policy `grow`\.$/),
    },
  ]);
});
