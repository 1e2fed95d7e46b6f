// The Terragrunt recipe, with the real program and the steps that the docs give.
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Workflow } from "../support/action.ts";
import { reportOf } from "../support/cli.ts";
import { output } from "../support/process.ts";
import { Repository } from "../support/repository.ts";
import { engines, tool, toolEnv } from "../support/toolchain.ts";

const recipe = readFileSync("docs/terragrunt.md", "utf8").split("## Plans that you make yourself")[1];
const [planning, reviewing] = parse(recipe.split(/```(?:yaml)?/)[1]);
const SECRET = "only-in-the-environment";

const unit = (engine: string, inputs: string) => `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}
terraform {\n  source = "../../../modules//service"\n}\ninputs = {\n  engine = "${engine}"\n  ${inputs}\n}\n`;

const MODULE = `terraform {\n  backend "http" {}\n}\nvariable "engine" {}\nvariable "word" {\n  default = ""\n}
resource "terraform_data" "db" {\n  triggers_replace = var.engine\n  input = var.word\n}\n`;

describe.each(engines)("%s", (engine) => {
  async function applied() {
    const repository = await Repository.create({ engine, providers: [] });
    const PATH = [dirname(await tool("terragrunt")), repository.env.PATH].join(delimiter);
    const env = { ...repository.env, PATH, TG_TF_PATH: await tool(engine), WORD: SECRET };
    const shell = (command: string, checkout = repository.dir) =>
      output("bash", ["-ec", command], { cwd: join(checkout, planning["working-directory"]), env });
    await repository.commit({
      ".gitignore": ".terragrunt-cache\n",
      ".github/plansight.yml": "exclude: [modules/**]\nstateful: [terraform_data]\n",
      "modules/service/main.tf": MODULE,
      "live/root.hcl": `remote_state {\n  backend = "http"\n  config = {\n    address = "${repository.state.url}/\${path_relative_to_include()}"\n  }\n}\n`,
      "live/prod/db/terragrunt.hcl": unit("mysql", ""),
      "live/test/db/terragrunt.hcl": unit("mysql", ""),
    });
    await shell("terragrunt run --all --non-interactive -- apply");
    repository.state.writes.length = 0;
    return { repository, shell };
  }
  const edit = { "live/prod/db/terragrunt.hcl": unit("postgres", 'word = get_env("WORD")') };
  const statuses = ({ targets }) => targets.map(({ name, status }) => [name, status]);
  const EXPECTED = [
    ["live/prod/db", "changes"],
    ["live/test/db", "no-changes"],
  ];

  test("the recipe gives a target for each unit, blocks lost data and hides a secret", async () => {
    const { repository, shell } = await applied();
    const workflow = await Workflow.open(repository, edit);
    const checkout = await repository.checkout(workflow.trigger.sha);
    await shell(planning.run, checkout);
    const git = await output("git", ["ls-files", "--others", "*.json"], { cwd: checkout, env: repository.env });
    const files = Object.fromEntries(
      git
        .trim()
        .split("\n")
        .map((path) => [path, readFileSync(join(checkout, path))]),
    );
    expect(files["live/prod/db/tfplan.json"].toString()).toContain(SECRET);

    const job = await workflow.run(reviewing.with, { files });
    expect([job.code, statuses(job.report), repository.state.writes]).toEqual([1, EXPECTED, []]);
    expect(job.report.findings).toMatchObject([{ rule: "stateful-destroy", target: "live/prod/db" }]);
    expect(job.comment).toContain("postgres");
    expect(JSON.stringify(job)).not.toContain(SECRET);
  });

  test("plans saved in Terragrunt's cache belong to their units, and are read by the engine that made them", async () => {
    const { repository, shell } = await applied();
    repository.write(edit);
    await shell("terragrunt run --all --non-interactive -- plan -lock=false -out=tfplan");
    const env = { PATH: (await toolEnv({ engines, providers: [] })).PATH };
    const report = await reportOf(repository, ["--plan-file=live/**/tfplan"], { env });
    expect(statuses(report)).toEqual(EXPECTED);
  });
});
