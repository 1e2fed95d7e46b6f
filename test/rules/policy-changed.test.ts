import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/read.ts";
import { applyLevels, RULES } from "../../src/rules/index.ts";
import { findWeakenings } from "../../src/rules/policy-changed.ts";
import { CONFIG, change, root } from "../targets/repo.ts";

const config = (text: string) => parseConfig(CONFIG, text, RULES).config;
const weakenings = (base: string, head: string) =>
  findWeakenings(config(base), parseConfig(CONFIG, head, RULES), RULES).map(({ message }) => message);

test.each([
  ["", "rules: { stateful-destroy: warning }", "`stateful-destroy` goes from error to warning"],
  ["rules: { index-shift: error }", "", "`index-shift` goes from error to its default"],
  ["rules: { provider-unpinned: error }", "", "`provider-unpinned` goes from error to its default"],
  ["rules: { schema-removed: error }", "", "`schema-removed` goes from error to its default"],
  ["exclude: [a]", "exclude: [a, b]", "`exclude` now leaves out `b`"],
  ["stateful: [acme_ledger]", "", "`stateful` no longer protects `acme_ledger`"],
  ["accept-by: others", "", "lets anyone accept"],
  ["accept-by: [lead]", "accept-by: others", "lets anyone but the author accept"],
  ["accept-by: [lead]", "accept-by: [lead, author]", "lets `author` accept"],
  ["accept-by: others", "accept-by: [author]", "lets `author` accept"],
  ["", "verify-ignore: ['*']", "`verify-ignore` now passes over `*`"],
])("from %j to %j weakens the review", (base, head, what) => {
  expect(weakenings(base, head)).toEqual([expect.stringContaining(what)]);
});

test.each([
  ["", "rules: { index-shift: error }"],
  ["rules: { stateful-destroy: error }", ""],
  ["exclude: [a, b]", "exclude: [b]"],
  ["", "stateful: [acme_ledger]"],
  ["", "accept-by: others"],
  ["accept-by: [Lead, author]", "accept-by: [lead]"],
])("from %j to %j does not", (base, head) => {
  expect(weakenings(base, head)).toEqual([]);
});

test("a pull request that excludes the root it edits is stopped at that line", async () => {
  const { affected, findings } = await change(root("app"), {
    "app/main.tf": "",
    [CONFIG]: "# Ours\nexclude:\n  - app\n",
  });
  expect([affected, findings]).toMatchObject([[], [{ rule: "policy-changed", level: "error", file: CONFIG, line: 3 }]]);
});

test("deleting the file is seen too", async () => {
  const { findings } = await change({ [CONFIG]: "accept-by: others" }, { [CONFIG]: null });
  expect(findings).toMatchObject([{ rule: "policy-changed", file: CONFIG, side: "base" }]);
});

test("levels come from the head, but that of policy-changed from the base", () => {
  const found = (["policy-changed", "index-shift", "access-widened"] as const).map((rule) => ({
    rule,
    level: "notice",
  }));
  const head = config("rules: { policy-changed: off, index-shift: error, access-widened: off }");
  expect(applyLevels(found, head, config("rules: { policy-changed: warning }"))).toMatchObject([
    { rule: "policy-changed", level: "warning" },
    { rule: "index-shift", level: "error" },
  ]);
});
