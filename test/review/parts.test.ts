import { beforeAll, expect, test } from "vitest";
import { Workflow } from "../support/action.ts";
import { Repository } from "../support/repository.ts";

let workflow: Workflow;
const parts = {};

beforeAll(async () => {
  const repository = await Repository.create({ providers: [] });
  await repository.commit({
    "one/backend.tf": repository.state.backend("one"),
    "two/backend.tf": repository.state.backend("two"),
  });
  const resource = 'resource "terraform_data" "a" {}\n';
  workflow = await Workflow.open(repository, { "one/main.tf": resource, "two/main.tf": resource });
  for (const target of ["one", "two"]) parts[target] = (await workflow.run({ mode: "plan", target })).report;
});

function reportOn(given: unknown[]) {
  const text = (part) => (typeof part === "string" ? part : JSON.stringify(part));
  const files = Object.fromEntries(given.map((part, index) => [`parts/${index}/report.json`, text(part)]));
  return workflow.run({ mode: "report", reports: "parts", "fail-on": "never" }, { files });
}

test("the parts give the report of one job, in whatever order and however often they come", async () => {
  const joined = await reportOn([parts.two, parts.one, parts.two]);
  expect(joined.code).toBe(0);
  expect(joined.report).toEqual((await workflow.run()).report);
});

test.each([
  ["missing", () => [], "No part reports on this target"],
  ["cut off", () => [JSON.stringify(parts.two).slice(0, 90)], "is damaged"],
  ["of a newer format", () => [{ ...parts.two, formatVersion: 2 }], "is damaged"],
  ["a whole review", () => [{ ...parts.two, covers: undefined }], "is no report of a `mode: plan` job"],
  ["of another commit", () => [{ ...parts.two, planned: "0".repeat(40) }], "is outdated"],
  ["of another base", () => [{ ...parts.two, base: "0".repeat(40) }], "is outdated"],
  ["emptied", () => [{ ...parts.two, targets: [] }], "No part reports on this target"],
  [
    "at odds with its twin",
    () => [parts.two, { ...parts.two, targets: [{ ...parts.two.targets[0], changes: [] }] }],
    "Two parts differ",
  ],
])("a part that is %s fails the check, whatever fail-on says", async (_, second, message) => {
  const { code, report, status } = await reportOn([parts.one, ...second()]);
  expect([code, status.state, report.targets[0].status]).toEqual([1, "failure", "changes"]);
  expect(report.findings.map((finding) => finding.message).join("\n")).toContain(message);
});

test("a part from a job that plans nothing blocks a report that expects plans", async () => {
  const { report: two } = await workflow.run({ mode: "plan", target: "two", plan: "never" });
  expect((await reportOn([parts.one, two])).report.findings).toMatchObject([
    { rule: "not-planned", level: "error", target: "two" },
  ]);
});
