import { expect, test } from "vitest";
import {
  bindIntervals,
  bindTo,
  findAcceptances,
  selectKeysToRecord,
  updateIntervals,
} from "../../src/gate/acceptances.ts";
import { needsAcceptance } from "../../src/gate/verdict.ts";
import { findingOf } from "./builders.ts";

const byKey = ({ key }) => key;
const BY_ADA = { labeled: true, labelEvents: [{ kind: "labeled", by: "ada", person: true, at: 2 }] };

/**
 * Plays a pull request's history, one step a second, and returns who has accepted which of the findings a, b and c.
 * "show a b": the comment is written. "+ada", "-ada": the label goes on or off. "reset": we take it off.
 * A step that starts with "=" happens in the same second as the one before.
 */
function acceptedAfter(history: string, acceptBy = "anyone", ofB = undefined) {
  const label = { labeled: false, labelEvents: [], author: "author", mergedAt: undefined, inParts: !!ofB };
  let intervals = [];
  let at = 0;
  for (const text of history.split(", ")) {
    if (!text.startsWith("=")) at++;
    const [step, ...keys] = text.replace("=", "").split(" ");
    if (step === "merge") label.mergedAt = at;
    else if (step === "show")
      intervals = updateIntervals(intervals, keys, label).map((one) => ({ ...one, from: one.from ?? at }));
    else {
      const kind = { "+": "labeled", "-": "unlabeled" }[step[0]] ?? "reset";
      label.labelEvents.push({ kind, by: step.slice(1), person: !step.endsWith("[bot]"), at });
      label.labeled = kind === "labeled";
    }
  }
  const findings = ["a", "b", "c"].map((key) => findingOf(key, { acceptBy: key === "b" ? ofB : undefined }));
  return [...findAcceptances(findings, intervals, label, acceptBy, byKey)]
    .map(([key, { by }]) => `${key}:${by}`)
    .join(" ");
}

test.each([
  ["what was shown before the label", "show a b, +ada", "a:ada b:ada"],
  ["nothing shown after it, however often", "+ada, show a, show a", ""],
  ["nothing shown in the same second", "show a, =+ada", ""],
  ["what stays over later pushes, and nothing new", "show a, +ada, show a, show a b", "a:ada"],
  ["what a slow run showed again after the label", "show a, +ada, =show a", "a:ada"],
  ["what vanishes and returns after the label", "show a, +ada, show, show, show a", "a:ada"],
  ["nothing that had vanished when the label came", "show a b, show b, +ada, show a b", "b:ada"],
  ["nothing once it is removed", "show a, +ada, -ada", ""],
  ["in the new name, when removed and put back", "show a, +ada, show a b, -bob, +bob", "a:bob b:bob"],
  ["nothing withdrawn that was not shown again", "show a, +ada, show b, -ada, +ada, show a b", "b:ada"],
  ["nothing while we have taken it off", "show a, +ada, show a b, reset", ""],
  ["each in its own name after that", "show a, +ada, show a b, reset, +bob", "a:ada b:bob"],
  ["nothing from a bot", "show a, +labeler[bot]", ""],
  ["nothing when a bot puts it back", "show a, +ada, show a b, reset, +labeler[bot]", ""],
  ["what was merged, though verify takes it off", "show a, +ada, merge, show a b, =reset", "a:ada"],
  ["nothing that was merged without the label", "show a, +ada, show a b, reset, merge", ""],
  ["nothing that a person withdraws after the merge", "show a, +ada, merge, -ada", ""],
])("the label accepts %s", (_name, history, accepted) => {
  expect(acceptedAfter(history)).toBe(accepted);
});

test.each([
  ["anyone", "author", true],
  ["others", "Author", false],
  ["others", "ada", true],
  [["ADA"], "ada", true],
  [["ada"], "bob", false],
  [["ada[bot]"], "ada[bot]", false],
])("accept-by %j and a label from %s: %s", (acceptBy, login, accepted) => {
  expect(acceptedAfter(`show a, +${login}`, acceptBy)).toBe(accepted ? `a:${login}` : "");
});

test.each([
  ["show a b, +ada", "a:ada"],
  ["show a b, +ada, reset", "a:ada"],
  ["show a b, +grace, reset, +ada", "a:ada b:grace"],
  ["show a b, +ada, reset, +author", "a:ada"],
  ["show a b, +ada, -grace, +grace", "b:grace"],
  ["show a, +grace, reset, show a b, +ada", "a:ada"],
])("where ada may accept a, and grace b: %s", (history, accepted) => {
  expect(acceptedAfter(history, ["ada"], ["grace"])).toBe(accepted);
});

test("an acceptance from before bindings holds, and is then bound to the object that it found", () => {
  const bind = bindTo({ baseRef: "main", head: "h" });
  const [first, other] = ["db-1", "db-2"].map((binding) => [findingOf("a", { binding })]);
  const stored = [{ keys: ["a"], from: 1 }];
  const bound = bindIntervals(stored, first, bind);
  const count = (findings, intervals) => findAcceptances(findings, intervals, BY_ADA, "anyone", bind).size;
  expect([count(first, stored), count(first, bound), count(other, bound)]).toEqual([1, 1, 0]);
});

test("only findings that block need, and get, an acceptance", () => {
  const findings = [
    findingOf("a", { accepted: { by: "ada" } }),
    findingOf("b", { level: "warning" }),
    findingOf("c", { rule: "plan-failed" }),
  ];
  expect(findings.filter((finding) => needsAcceptance(finding, "error")).map(({ key }) => key)).toEqual(["a"]);
});

test("a finding that the text had no room for is not remembered", () => {
  expect(selectKeysToRecord([findingOf("a"), findingOf("b")], new Set(["b"]), byKey)).toEqual(["b"]);
});

test("thousands of findings of one rule take one key, which accepts exactly that set", () => {
  const findings = Array.from({ length: 3000 }, (_, index) => findingOf(`key${index}`));
  const keys = selectKeysToRecord(findings, new Set(findings.map(({ key }) => key)), byKey);
  const accepted = (now) => findAcceptances(now, [{ keys, from: 1 }], BY_ADA, "anyone", byKey).size;
  expect(keys).toHaveLength(1);
  expect(accepted(findings.toReversed())).toBe(3000);
  expect(accepted(findings.with(7, findingOf("another")))).toBe(0);
});
