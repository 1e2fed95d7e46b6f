import { expect, test } from "vitest";
import { CONFIG, change, root } from "../targets/repo.ts";

const ROOTS = { ...root("envs/dev"), ...root("envs/prod") };
const config = (...patterns: string[]) => ({
  [CONFIG]: `policies:\n  - name: keep\n    targets:\n${patterns.map((pattern) => `      - ${pattern}\n`).join("")}`,
});
const unused = async (base, head) =>
  (await change({ ...ROOTS, ...base }, head)).findings.filter(({ rule }) => rule === "policy-unused");

test("a pattern that matches no target is named at its line", async () => {
  expect(await unused({}, config("envs/d*", "prod"))).toMatchObject([
    { level: "warning", file: CONFIG, line: 5, message: expect.stringContaining("`keep` has `prod` among") },
  ]);
});

test("so is one whose last target goes, but not in later pull requests", async () => {
  const removed = Object.fromEntries(Object.keys(root("envs/prod")).map((path) => [path, null]));
  expect(await unused(config("envs/prod"), removed)).toHaveLength(1);
  expect(await unused(config("prod"), root("envs/test"))).toEqual([]);
});
