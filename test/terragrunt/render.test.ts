// What we read of a unit is what `terragrunt render --json` prints, on generated layouts.
import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findUnits } from "../../src/targets/units.ts";
import { Code } from "../../src/terraform/code.ts";
import { toValue } from "../../src/terraform/evaluator/values/inspect.ts";
import { output } from "../support/process.ts";
import { Repository } from "../support/repository.ts";
import { snapshotOf } from "../support/subject.ts";
import { tool } from "../support/toolchain.ts";

const PATHS = ["path_relative_to_include", "path_relative_from_include", "get_parent_terragrunt_dir"];
const FOLDERS = ["get_terragrunt_dir()", "get_original_terragrunt_dir()", "get_repo_root()"].concat([
  "get_path_from_repo_root()",
  "get_path_to_repo_root()",
]);
const ANYWHERE = [
  ...FOLDERS,
  ...[
    '"text"',
    "7",
    "true",
    "[1, 2]",
    '["a"]',
    "{ a = 1, l = [1] }",
    "{ a = 2, b = { c = 1 }, l = [2] }",
    "{ b = { d = 2 } }",
  ],
  ...['find_in_parent_folders("env.hcl")', 'find_in_parent_folders("none.hcl", "fallback")', 'file("name.txt")'],
  ...["local.own", "local.env.locals.stage", "local.env.locals.here", "local.env.locals.name", "local.env.inputs.size"],
  'yamldecode(file(find_in_parent_folders("values.yaml"))).owner',
  'read_terragrunt_config("missing.hcl", { locals = { x = 1 } }).locals.x',
  'jsondecode(read_tfvars_file(find_in_parent_folders("shared.tfvars"))).count',
];

// A deep merge refuses to join a map with a list, so each key keeps to one kind of value.
const kind = (expression: string) => (expression.startsWith("{") ? "map" : expression.startsWith("[") ? "list" : "one");
const inputs = (choices: string[]) =>
  fc
    .uniqueArray(fc.tuple(fc.nat(2), fc.constantFrom(...choices)), {
      selector: ([n, e]) => kind(e) + n,
      minLength: 4,
      maxLength: 9,
    })
    .map((rows) => `inputs = {\n${rows.map(([n, e]) => `  ${kind(e)}${n} = ${e}\n`).join("")}}\n`);

const inIncluded = [...ANYWHERE, ...PATHS.map((name) => `${name}()`)];
const inUnit = [
  ...ANYWHERE,
  ...PATHS.map((name) => `${name}("root")`),
  "include.root.locals.own",
  "include.common.inputs",
];
const strategy = fc.constantFrom("shallow", "deep", "deep", "no_merge");
const layouts = fc.record({
  dir: fc.constantFrom("live/prod/app", "live/prod/eu/db"),
  strategies: fc.tuple(strategy, strategy),
  inputs: fc.tuple(inputs(inIncluded), inputs(inIncluded), inputs(inUnit.slice(0, -1))),
  ownSource: fc.boolean(),
  ownState: fc.boolean(),
  lineEnd: fc.constantFrom("\n", "\r\n"),
});

const locals = (own: string) =>
  `locals {\n  own = "${own}"\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\n`;
const state = (key: string) => `remote_state {\n  backend = "http"\n  config = { address = "${key}" }\n}\n`;
const generate = (label: string, text: string) =>
  `generate "${label}" {\n  path = "${label}.tf"\n  if_exists = "overwrite"\n  contents = "# ${text}"\n}\n`;
const include = (name: string, path: string, how: string) =>
  `include "${name}" {\n  path = ${path}\n  expose = true\n  merge_strategy = "${how}"\n}\n`;

function write({ dir, strategies, inputs, ownSource, ownState, lineEnd }, top: string) {
  const unit =
    include("root", 'find_in_parent_folders("root.hcl")', strategies[0]) +
    include("common", '"${dirname(find_in_parent_folders("root.hcl"))}/common/app.hcl"', strategies[1]) +
    locals("unit") +
    (ownSource ? 'terraform {\n  source = "${get_path_to_repo_root()}//modules/own"\n}\n' : "") +
    (ownState ? state("own") : "") +
    generate(strategies[0] === "deep" ? "b" : "c", "unit") +
    inputs[2];
  const files = {
    "live/root.hcl":
      locals("root") +
      state("root/${path_relative_to_include()}") +
      generate("a", "root") +
      generate("b", "root") +
      inputs[0],
    "live/common/app.hcl": `${locals("common")}terraform {\n  source = "\${get_repo_root()}/modules//common"\n}\n${generate(strategies[0] === "deep" ? "a" : "d", "common")}${inputs[1]}`,
    "live/prod/env.hcl":
      'locals {\n  stage = "prod"\n  here = get_terragrunt_dir()\n  name = file("name.txt")\n}\ninputs = { size = 3 }\n',
    "live/values.yaml": "owner: ops\n",
    "live/shared.tfvars": "count = 4\n",
    [`${dir}/terragrunt.hcl`]: unit.replaceAll("\n", lineEnd),
    ...Object.fromEntries(["live", "live/common", "live/prod", dir].map((folder) => [`${folder}/name.txt`, folder])),
  };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [posix.join(top, path), text]));
}

test("inputs, source, state and generated files are Terragrunt's own", async () => {
  const samples = fc.sample(layouts, { seed: 17, numRuns: Number(process.env.LAYOUTS ?? 16) });
  const files = Object.assign({}, ...samples.map((layout, n) => write(layout, `n${n}`)));
  const repository = await Repository.create({ engine: "tofu", providers: [] });
  await repository.commit(files);
  const checkout = realpathSync(repository.dir);
  const units = findUnits(new Code(snapshotOf(files)), checkout);
  expect(units.dirs.sort()).toEqual(samples.map(({ dir }, n) => `n${n}/${dir}`).sort());

  const terragrunt = await tool("terragrunt");
  for (const dir of units.dirs) {
    const theirs = JSON.parse(
      await output(terragrunt, ["render", "--json"], { cwd: join(checkout, dir), env: repository.env }),
    );
    const ours = (...path: string[]) => units.get(dir).at(...path) && toValue(units.get(dir).at(...path));
    expect
      .soft(
        {
          inputs: ours("inputs"),
          source: ours("terraform", "source"),
          state: ours("remote_state", "config"),
          generated: ["a", "b", "c", "d"].map((label) => ours("generate", label, "contents")),
        },
        files[`${dir}/terragrunt.hcl`],
      )
      .toEqual({
        inputs: theirs.inputs,
        source: theirs.terraform?.source,
        state: theirs.remote_state?.config,
        generated: ["a", "b", "c", "d"].map((label) => theirs.generate[label]?.contents),
      });
  }
});
