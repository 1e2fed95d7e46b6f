import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allows, highestAllowed, parseConstraint } from "../../../src/terraform/constraint.ts";
import { compareVersions, formatVersion, parseVersion, releaseSeries } from "../../../src/terraform/version.ts";
import { constraintTexts } from "./arbitraries.ts";

describe("versions", () => {
  test("sort as semantic versions do", () => {
    const sorted = ["0.9.1", "0.10.0", "1.0.0-2", "1.0.0-rc", "1.0.0-rc.2", "1.0.0-rc.10", "1.0.0", "1.0.1", "10.0.0"];
    const versions = [...sorted].reverse().map(parseVersion);
    expect(versions.sort(compareVersions).map(formatVersion)).toEqual(sorted);
  });

  test.each([
    ["v5.2", "5.2.0", "5"],
    ["0.9.1+build.7", "0.9.1", "0.9"],
    ["1.6.0-alpha20230719", "1.6.0-alpha20230719", "1"],
  ])("%s is %s, of the series %s", (text, formatted, series) => {
    expect([formatVersion(parseVersion(text)), releaseSeries(parseVersion(text))]).toEqual([formatted, series]);
  });

  test.each(["", "latest", "1.x", "1.2.x", "1..2", " 1.2.3", "9".repeat(400)])("%j is no version", (text) => {
    expect(parseVersion(text)).toBeUndefined();
  });
});

describe("the highest allowed version", () => {
  test.each([
    ["~> 2", "2.x", "x"],
    ["~> 2.3", "2.x", "2.x"],
    ["~> 3.4.0", "3.4.x", "3.4.x"],
    ["~> 0.14", "0.x", "0.x"],
    ["<= 3", "3.0.0", "3.0.0"],
    ["< 3", "2.x", "2.x"],
    ["< 3.1", "3.0.x", "3.0.x"],
    ["> 3, != 3.2.0", "x", "x"],
    ["<= 3.4.3, != 3.4.3, != 3.4.2", "3.4.1", "3.4.1"],
    ["4.0.0-beta1", "4.0.0-beta1", "4.0.0-beta1"],
    ["~> 2.0, >= 3.0", undefined, undefined],
    ["> 3.0.0, < 3.0.1", undefined, undefined],
  ])("of %s is %s for a provider and %s for a module", (text, ...expected) => {
    const highest = ["provider", "module"].map((dialect) => highestAllowed(parseConstraint(text, dialect)));
    expect(highest.map((version) => version && formatVersion(version))).toEqual(expected);
  });

  test("is never below a release that is allowed", () => {
    const releases = fc.tuple(fc.nat(4), fc.nat(4), fc.nat(4)).map((numbers) => parseVersion(numbers.join(".")));
    const dialects = fc.constantFrom("provider", "module");
    const property = fc.property(constraintTexts, dialects, releases, (text, dialect, release) => {
      const constraint = parseConstraint(text, dialect);
      return !allows(constraint, release) || compareVersions(release, highestAllowed(constraint)) <= 0;
    });
    fc.assert(property, { seed: 5, numRuns: 3000 });
  });
});
