import { expect, test } from "vitest";
import { leaveOutValues } from "../../src/redaction/without-values.ts";
import { entry, planOf } from "../plan/plans.ts";
import { buildFinding, buildReport, described, verified } from "./changes/described.ts";

const plan = (value) =>
  planOf(
    [
      entry(
        "acme_thing.a",
        { id: "a", yaml: "tag: old\n", script: "a\nb" },
        { id: "a", yaml: `tag: ${value}\n`, script: `token=Zq81xKpw\n${value}` },
      ),
    ],
    {
      output_changes: { o: { actions: ["create"], after: value } },
    },
  );

test("a part that was made with values becomes the one that `values: false` gives, and verifies like it", () => {
  const findings = [
    buildFinding("access-widened", { address: "acme_thing.a", message: "It opens to `walnut`.", fix: "# walnut" }),
    buildFinding("plan-failed", { message: 'Bad name "walnut"\nwalnut is taken' }),
    buildFinding("provider-unpinned", { message: "`acme/acme` has no upper bound." }),
  ];
  const part = leaveOutValues(buildReport([described(plan("walnut"))], findings), []);
  expect(JSON.stringify(part)).not.toContain("walnut");
  expect(part.findings.map(({ key }) => key)).toEqual(findings.map(({ key }) => key));
  expect(part.findings[2]).toEqual(findings[2]);
  expect(part.targets).toEqual([described(plan("almond"), { values: false })]);
  expect(verified(part.targets[0], plan("almond")).passes).toBe(true);
});
