import { expect, test } from "vitest";
import { entry, planText } from "../plan/plans.ts";
import { plansight, reportOf } from "../support/cli.ts";
import { Repository } from "../support/repository.ts";

const creates = (name: string) => planText([entry(`acme_thing.${name}`, null, { size: 1 })]);
const addresses = ({ targets }) =>
  Object.fromEntries(targets.map(({ name, status, changes }) => [name, changes[0]?.address ?? status]));

/** Plans are ignored files, as in a job that has just made them. */
async function withPlans(plans, edits = {}, base = {}): Promise<Repository> {
  const repository = await Repository.create({ engine: "none" });
  await repository.commit({ ".gitignore": "*.json\n", ...base });
  repository.write({ ...plans, ...edits });
  return repository;
}

const ROOTS = { "one/main.tf": "", "two/main.tf": "" };
const ENVIRONMENTS = {
  ".github/plansight.yml": "targets:\n  - { dir: api, workspaces: [test, prod] }\n",
  "api/main.tf": "",
};

test("a plan belongs to the root that it lies in, or is a target of its own, and a root without one blocks", async () => {
  const repository = await withPlans({ "one/plan.json": creates("a"), "live/db/plan.json": creates("b") }, ROOTS);
  const report = await reportOf(repository, ["--plan-file=**/plan.json"]);
  expect(addresses(report)).toEqual({ "live/db": "acme_thing.b", one: "acme_thing.a", two: "not-planned" });
  expect(report).toMatchObject({ conclusion: "fail", findings: [{ rule: "not-planned", target: "two" }] });
});

test("NAME=PATH names the target", async () => {
  const repository = await withPlans({ "out/1.json": creates("a"), "out/2.json": creates("b") }, ROOTS);
  const report = await reportOf(repository, ["--plan-file=two=out/1.json", "--plan-file=one=out/2.json"]);
  expect(addresses(report)).toEqual({ one: "acme_thing.b", two: "acme_thing.a" });
});

test("in a root with several targets, a file's name tells whose it is", async () => {
  const repository = await withPlans(
    { "api/prod.json": creates("a"), "api/test.json": creates("b") },
    {},
    ENVIRONMENTS,
  );
  const report = await reportOf(repository, ["--plan-file=api/*.json"]);
  expect(addresses(report)).toEqual({ "api:prod": "acme_thing.a", "api:test": "acme_thing.b" });
});

test.each([
  ["api/plan.json", "Say whose it is, as NAME=api/plan.json."],
  ["one=**/plan.json", "plan-file gives the target one several plans"],
])("%s is not guessed at", async (pattern, message) => {
  const repository = await withPlans({ "api/plan.json": creates("a"), "x/plan.json": creates("b") }, {}, ENVIRONMENTS);
  const { code, stderr } = await plansight(repository, [`--plan-file=${pattern}`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("one unreadable plan fails its target, and does not hide the others", async () => {
  const repository = await withPlans({ "a/plan.json": creates("a").slice(0, 200), "b/plan.json": creates("b") });
  const report = await reportOf(repository, ["--plan-file=*/plan.json", "--fail-on=never"]);
  expect([report.conclusion, addresses(report)]).toEqual(["fail", { a: "failed", b: "acme_thing.b" }]);
  expect(report.findings[0].message).toContain("a/plan.json is cut off");
});

test("an incomplete plan without changes is not called unchanged", async () => {
  const repository = await withPlans({ "a/plan.json": planText([], { complete: false }) });
  const report = await reportOf(repository, ["--plan-file=a/plan.json"]);
  expect(report).toMatchObject({ targets: [{ status: "not-planned" }], findings: [{ rule: "plan-partial" }] });
});
