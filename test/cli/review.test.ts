import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { HELP } from "../../src/cli/arguments.ts";
import { plansight, reportOf } from "../support/cli.ts";
import { scratchFolder } from "../support/files.ts";
import { Repository } from "../support/repository.ts";

describe("an uncommitted edit that replaces a database", () => {
  let repository: Repository;
  beforeAll(async () => {
    repository = await Repository.create({ providers: [] });
    await repository.commit({
      ".github/plansight.yml": "stateful: [terraform_data]\n",
      "app/backend.tf": repository.state.backend(),
      "app/main.tf": 'variable "engine" {}\n\nresource "terraform_data" "db" {\n  triggers_replace = var.engine\n}\n',
      "app/terraform.tfvars": 'engine = "mysql"\n',
    });
    await repository.apply({ dir: "app" });
    repository.write({ "app/terraform.tfvars": 'engine = "postgres"\n' });
  });

  test("blocks with exit code 1, from any folder, and leaves nothing behind", async () => {
    const TMPDIR = scratchFolder();
    const { code, stdout, stderr } = await plansight(repository, [], { cwd: "app", env: { TMPDIR } });
    expect(code).toBe(1);
    expect(stdout).toMatch(/blocked by 1 finding.*terraform_data\.db.*"mysql" → "postgres"/s);
    expect(stdout).not.toContain("\u001b");
    expect(stderr).toContain("1 of 1: app, 1 change");
    expect(await repository.git("status", "--porcelain", "--ignored")).toBe("M app/terraform.tfvars");
    expect([readdirSync(TMPDIR), repository.state.writes]).toEqual([[], []]);
  });

  test("passes with --fail-on never, and shows no value with --no-values", async () => {
    const { code, stdout } = await plansight(repository, ["--fail-on=never", "--no-values", "--format=markdown"]);
    expect(code).toBe(0);
    expect(stdout).toContain("`triggers_replace`");
    expect(stdout).not.toMatch(/mysql|postgres/);
  });

  test("is not called unchanged with --no-plan", async () => {
    const report = await reportOf(repository, ["--no-plan"]);
    expect(report).toMatchObject({ conclusion: "pass", targets: [{ name: "app", status: "not-planned" }] });
    expect((await plansight(repository, ["--no-plan"])).stdout).not.toMatch(/no changes/i);
  });
});

describe("without an engine", () => {
  let repository: Repository;
  beforeAll(async () => {
    repository = await Repository.create({ engine: "none" });
    await repository.commit({ "README.md": "" });
  });

  test.each([
    [["--format=xml"], "--format must be one of text, markdown, json."],
    [["--parallel=0"], "--parallel must be above 0."],
    [["--bsae=main"], "Unknown option '--bsae'. See plansight --help."],
    [["apply"], "There is no command apply. See plansight --help."],
    [["--base=nowhere"], "The base nowhere is no branch or commit that shares history with HEAD."],
    [["--plan-file=*.json"], "The plan-file entry *.json matches no file."],
  ])("%j could not run, and says why in one line", async (args, message) => {
    expect(await plansight(repository, args)).toEqual({ code: 2, stdout: "", stderr: `plansight: ${message}\n` });
  });

  test("a folder outside any repository could not run", async () => {
    const { code, stderr } = await plansight({ dir: scratchFolder(), env: repository.env }, []);
    expect([code, stderr]).toEqual([2, expect.stringContaining("Run this inside a git repository.")]);
  });

  test("a clean working tree passes", async () => {
    expect(await reportOf(repository)).toMatchObject({ conclusion: "pass", targets: [], findings: [] });
  });

  test("--help is what the manual shows", async () => {
    expect(await plansight(repository, ["--help"])).toEqual({ code: 0, stdout: HELP, stderr: "" });
    expect(readFileSync("docs/cli.md", "utf8")).toContain(HELP);
  });
});
