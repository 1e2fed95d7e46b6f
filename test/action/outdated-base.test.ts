import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Workflow } from "../support/action.ts";
import { output } from "../support/process.ts";
import { Repository } from "../support/repository.ts";
import { LABEL } from "./scenario.ts";

const data = (name: string, generation = 1, input = "old") =>
  `resource "terraform_data" "${name}" {\n  triggers_replace = ${generation}\n\n\n\n  input = "${input}"\n}\n`;
const actions = ({ report }) => report.targets[0].changes.map((one) => `${one.action} ${one.address} ${one.origin}`);
const rules = ({ report }) => report.findings.map(({ rule, address, accepted }) => [rule, address, accepted?.by]);

/** The pull request replaces `ledger`, which Ada accepts, and updates `shared`. Then `main` gets `later`, and applies it. */
async function outdated(later: Record<string, string>, earlier = {}) {
  const repository = await Repository.create({ providers: [] });
  await repository.commit({
    ".github/plansight.yml": "stateful: [terraform_data]\n",
    "app/backend.tf": repository.state.backend(),
    "app/ledger.tf": data("ledger"),
    "app/shared.tf": data("shared"),
    "notes.txt": "",
    ...earlier,
  });
  await repository.apply({ dir: "app" });
  const workflow = await Workflow.open(repository, {
    "app/ledger.tf": data("ledger", 2),
    "app/shared.tf": data("shared", 1, "new"),
  });
  const first = await workflow.run();
  workflow.github.addLabel(LABEL, "ada");
  await repository.commit(later);
  await repository.apply({ dir: "app" });
  const git = (cwd: string, ...args: string[]) => output("git", args, { cwd, env: repository.env });
  return { repository, workflow, first, git };
}

test("an old merge commit is reviewed as a fresh one would be, and the checkout stays as it was", async () => {
  const later = { "app/archive/main.tf": data("a"), "app/archive.tf": 'module "archive" { source = "./archive" }\n' };
  const { repository, workflow, first, git } = await outdated({
    ...later,
    "app/shared.tf": `# Newer.\n${data("shared", 2)}`,
  });
  const files = { "notes.txt": "edited by the job", "app/made.txt": "made by the job" };
  const run = await workflow.run({ "fail-on": "warning" }, { files });
  expect([run.code, rules(run)]).toEqual([0, [["stateful-destroy", "terraform_data.ledger", "ada"]]]);
  const baseTip = await repository.git("rev-parse", "main");
  expect(run.report).toMatchObject({ base: first.report.base, planned: first.report.planned, targets: [{ baseTip }] });
  expect(actions(run)).toEqual(["replace terraform_data.ledger pr", "update terraform_data.shared pr"]);
  expect(run.report.targets[0].changes[1].causes).toEqual([
    { file: "app/shared.tf", line: 6, side: "head", decides: true },
  ]);
  expect(await git(run.checkout, "status", "--porcelain", "--ignored")).toBe(" M notes.txt\n?? app/made.txt\n");
  expect(readFileSync(join(run.checkout, "notes.txt"), "utf8")).toBe(files["notes.txt"]);

  const part = await workflow.run({ mode: "plan", target: "app" });
  const joined = await workflow.run(
    { mode: "report", reports: "parts" },
    { files: { "parts/a.json": JSON.stringify(part.report) } },
  );
  expect(joined.report).toEqual(run.report);

  // A re-run after the merge must still review the pull request's changes, which the tip now holds.
  const trigger = workflow.trigger;
  await workflow.merge();
  const merged = await workflow.run({}, { trigger });
  expect(actions(merged)).toContain("replace terraform_data.ledger pr");
});

test("where the tip cannot be merged in, what it alone explains is left out, and the label stays", async () => {
  const { repository, workflow, git } = await outdated({
    "app/archive.tf": `${data("archive")}output "archive" { value = 1 }\n`,
    "notes.txt": "newer",
  });
  const expected = [
    ["stateful-destroy", "terraform_data.ledger", "ada"],
    ["base-outdated", undefined, undefined],
  ];
  const edited = await workflow.run({}, { files: { "notes.txt": "edited by the job" } });
  expect([edited.code, rules(edited)]).toEqual([0, expected]);
  expect(actions(edited)).toEqual(["replace terraform_data.ledger pr", "update terraform_data.shared pr"]);
  expect(edited.report.targets[0].notes).toEqual([expect.stringContaining("delete `terraform_data.archive`")]);
  expect(edited.report.targets[0].outputs).toEqual([]);
  expect(edited.comment).not.toContain("anyway");
  expect(await git(edited.checkout, "status", "--porcelain")).toBe(" M notes.txt\n");

  await repository.git("switch", "--detach", workflow.trigger.sha);
  const { json } = await repository.plan({ dir: "app" });
  await repository.git("switch", "main");
  const given = await workflow.run(
    { "plan-file": "app/plan.json", "fail-on": "warning" },
    { files: { "app/plan.json": json } },
  );
  expect([given.code, rules(given), workflow.github.pull.labels]).toEqual([1, expected, [{ name: LABEL }]]);

  await repository.commit({ "app/shared.tf": data("shared", 1, "conflicting") });
  const conflicting = await workflow.run();
  expect([conflicting.code, rules(conflicting)]).toEqual([0, expected]);
  expect(conflicting.report.findings[1].message).toContain("conflict");
});

test("without a merge, the tip's people and policies hold, and its newer outputs are not taken back", async () => {
  const zone = (name: string) => ({ "app/zone.tf": `output "zone" { value = "${name}" }\n` });
  const config = "stateful: [terraform_data]\naccept-by: [grace]\npolicies: [{ name: newer, actions: [update] }]\n";
  const { workflow } = await outdated(
    { ...zone("south"), ".github/plansight.yml": config, "notes.txt": "newer" },
    zone("north"),
  );
  const expected = [
    ["stateful-destroy", "terraform_data.ledger", undefined],
    ["custom-policy", "terraform_data.shared", undefined],
  ];
  const part = await workflow.run({ mode: "plan", target: "app" }, { files: { "notes.txt": "edited by the job" } });
  const files = { "parts/a.json": JSON.stringify(part.report) };
  const joined = await workflow.run({ mode: "report", reports: "parts" }, { files });
  expect(rules(joined)).toEqual([...expected, ["base-outdated", undefined, undefined]]);
  expect(joined.report.targets[0].outputs).toEqual([]);
});
