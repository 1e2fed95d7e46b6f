import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { plansight } from "../support/cli.ts";
import type { Files } from "../support/files.ts";
import { run } from "../support/process.ts";
import { tool } from "../support/toolchain.ts";
import { backend, CONFIG, committed, resource, root, s3 } from "../targets/repo.ts";

const WORKFLOW = ".github/workflows/plansight.yml";

async function init(files: Files, ...args: string[]) {
  const repository = await committed(files);
  const options = { cwd: repository.dir, env: repository.env };
  const { code, stdout: said, stderr } = await plansight(repository, ["init", ...args]);
  expect([code, stderr]).toEqual([0, ""]);
  const config = existsSync(join(repository.dir, CONFIG)) ? repository.read(CONFIG) : undefined;
  return { repository, options, said, config };
}

const empty = (...paths: string[]): Files => Object.fromEntries(paths.map((path) => [path, ""]));
const keyed = (...paths: string[]): Files => Object.fromEntries(paths.map((path) => [path, `key = "${path}"\n`]));
const partial = (files: Files) => root("app", { "backend.tf": backend("s3"), ...files });
const onWorkspaces = { "main.tf": resource("terraform.workspace") };

test("a plain repository gets a workflow and the strict preset", async () => {
  const { repository, config } = await init(root("app", empty("terraform.tfvars", "example.tfvars.example")));
  expect(parse(config)).toEqual({ preset: "strict" });
  expect(await repository.git("status", "--porcelain", "--untracked-files=all")).toBe(`?? ${CONFIG}\n?? ${WORKFLOW}`);
  expect(repository.read(WORKFLOW)).toContain("aws-actions/configure-aws-credentials");
});

test("the workflow is the README's, with this repository's default branch", async () => {
  const repository = await committed(root("app"));
  await repository.git("update-ref", "refs/remotes/origin/1.0", "HEAD");
  await repository.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/1.0");
  await plansight(repository, ["init"]);
  const readme = parse(/^```yaml\n(.*?)^```/ms.exec(readFileSync("README.md", "utf8"))[1]);
  const on = { ...readme.on, push: { branches: ["1.0"] } };
  expect(parse(repository.read(WORKFLOW))).toEqual({ name: "plansight", ...readme, on });
});

test("the workflow carries the options and a token for each host, and actionlint accepts it", async () => {
  const cloud = backend("cloud", 'hostname = "tfe.my-corp.example"', 'workspaces { name = "app" }');
  const args = [
    "--working-directory=in fra",
    "--engine=tofu",
    "--var-file=a",
    "--var-file=b",
    "--backend-config=token=hunter22",
  ];
  const { repository, options } = await init({ "in fra/main.tf": cloud }, ...args);
  expect(parse(repository.read(WORKFLOW)).jobs.review.steps.at(-1)).toEqual({
    uses: "OWNER/plansight@v1",
    with: { "working-directory": "in fra", engine: "tofu", "var-file": "a\nb" },
    env: { TF_TOKEN_tfe_my__corp_example: "${{ secrets.TF_API_TOKEN }}" },
  });
  expect(await run(await tool("actionlint"), ["-no-color", WORKFLOW], options)).toMatchObject({ code: 0, stdout: "" });
});

test.each([
  [
    "var files with backend files",
    partial({
      ...empty("env/common.tfvars", "env/dev.tfvars", "env/prod.tfvars"),
      ...keyed("env/dev.backend.hcl", "env/prod.backend.hcl"),
    }),
    ["dev", "prod"].map((name) => ({
      dir: "app",
      name: `app:${name}`,
      "var-files": ["env/common.tfvars", `env/${name}.tfvars`],
      "backend-config": [`env/${name}.backend.hcl`],
    })),
    false,
  ],
  [
    "a folder of each",
    partial({
      ...empty("vars/dev.tfvars", "vars/prod.tfvars"),
      ...keyed("backends/dev.tfbackend", "backends/prod.tfbackend"),
    }),
    [{ dir: "app", each: "vars/*.tfvars", "backend-config": ["backends/{stem}.tfbackend"] }],
    false,
  ],
  [
    "a folder for each environment",
    partial({
      ...empty("dev/common.tfvars", "dev/app.tfvars", "prod/common.tfvars", "prod/app.tfvars"),
      ...keyed("dev/backend.hcl", "prod/backend.hcl"),
    }),
    [
      {
        dir: "app",
        each: "*/app.tfvars",
        "var-files": ["{stem}/common.tfvars"],
        "backend-config": ["{stem}/backend.hcl"],
      },
    ],
    false,
  ],
  [
    "var files with one backend",
    root("app", empty("env/dev.tfvars", "env/prod.tfvars")),
    [{ dir: "app", each: "env/*.tfvars", workspace: "{stem}" }],
    true,
  ],
  [
    "var files of one name in several folders",
    root("app", empty("dev/eu.tfvars", "prod/eu.tfvars", "prod/us.tfvars")),
    ["dev-eu", "prod-eu", "prod-us"].map((name) => ({
      dir: "app",
      name: `app:${name}`,
      "var-files": [`${name.replace("-", "/")}.tfvars`],
      workspace: name,
    })),
    true,
  ],
  [
    "one var file beside the only root",
    { ...root("app"), ...empty("prod.tfvars") },
    [{ dir: "app", "var-files": ["../prod.tfvars"] }],
    true,
  ],
  [
    "backend files alone",
    partial(keyed("backend-dev.hcl", "backend-prod.hcl")),
    ["dev", "prod"].map((name) => ({ dir: "app", name: `app:${name}`, "backend-config": [`backend-${name}.hcl`] })),
    true,
  ],
  [
    "roots on workspaces",
    { ...root("accounts/a", onWorkspaces), ...root("accounts/b", onWorkspaces), ...root("accounts/shared") },
    [{ dir: "accounts/!(shared)", workspaces: "*" }],
    true,
  ],
  [
    "cloud workspaces chosen by tags",
    { "main.tf": backend("cloud", 'workspaces { tags = ["app"] }') },
    [{ dir: ".", workspaces: "*" }],
    true,
  ],
])("the config for %s", async (_name, files, targets, isGuess) => {
  const { config, said } = await init(files);
  expect(parse(config)).toEqual({ preset: "strict", targets });
  expect([config.includes("# GUESS: "), said.includes("marked GUESS"), said.includes("No target loads")]).toEqual([
    isGuess,
    isGuess,
    false,
  ]);
});

test("roots that are templates to copy are left out, as a guess", async () => {
  const { config } = await init({
    ...root("app"),
    "templates/a/main.tf": s3("$application_name"),
    "templates/b/main.tf": s3("{{ name }}"),
  });
  expect([parse(config), config.includes("\n# GUESS: ")]).toEqual([{ preset: "strict", exclude: ["templates"] }, true]);
});

test("says what no target covers", async () => {
  const { said } = await init({ ...root("a"), ...root("b"), ...empty("values/prod.tfvars", "live/x/terragrunt.hcl") });
  expect(said).toContain("No target loads values/prod.tfvars.");
  expect(said).toContain("Found 3 root modules.");
});

test("never overwrites, and knows its workflow under another name", async () => {
  const own = { [CONFIG]: "# Ours\n", ".github/workflows/review.yml": "- uses: acme/plansight@v1\n" };
  const { repository, said } = await init({ ...own, ...root("app", onWorkspaces) });
  expect(said).toContain("Left .github/workflows/review.yml as it is.");
  expect(await repository.git("status", "--porcelain")).toBe("");
});
