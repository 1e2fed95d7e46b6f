import { expect, test } from "vitest";
import { decide } from "../../src/gate/verdict.ts";
import { findingOf, reportOf, targetOf } from "./builders.ts";

const nobody = new Map();

test.each([
  ["error", "error", "fail"],
  ["warning", "error", "pass"],
  ["error", "warning", "fail"],
  ["warning", "warning", "fail"],
  ["notice", "warning", "pass"],
  ["error", "never", "pass"],
])("a finding of level %s with fail-on %s: %s", (level, failOn, conclusion) => {
  expect(decide(reportOf({ findings: [findingOf("a", { level })] }), nobody, failOn).conclusion).toBe(conclusion);
});

test("an acceptance lifts its own finding and no other", () => {
  const acceptances = new Map([["a", { by: "ada" }]]);
  const one = decide(reportOf({ findings: [findingOf("a")] }), acceptances, "error");
  expect(one).toMatchObject({ conclusion: "pass", findings: [{ accepted: { by: "ada" } }] });
  const two = decide(reportOf({ findings: [findingOf("a"), findingOf("b")] }), acceptances, "error");
  expect(two.conclusion).toBe("fail");
});

test("a failed plan fails whatever fail-on and the label say", () => {
  const report = reportOf({ findings: [findingOf("a", { rule: "plan-failed" })] });
  const decided = decide(report, new Map([["a", { by: "ada" }]]), "never");
  expect([decided.conclusion, decided.findings[0].accepted]).toEqual(["fail", undefined]);
});

test("a failed target fails without a finding too", () => {
  expect(decide(reportOf({ targets: [targetOf([], { status: "failed" })] }), nobody, "never").conclusion).toBe("fail");
});

test("what a report says of itself counts for nothing, and the report is left as it was", () => {
  const report = reportOf({ conclusion: "pass", findings: [findingOf("a", { accepted: { by: "forger" } })] });
  const before = structuredClone(report);
  expect(decide(report, nobody, "error")).toEqual(reportOf({ conclusion: "fail", findings: [findingOf("a")] }));
  expect(report).toEqual(before);
});
