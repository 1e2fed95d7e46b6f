import { expect, test } from "vitest";
import { LIMITS } from "../../src/support/limits.ts";
import { CONFIG, layoutOf, resource, root, targetNames } from "./repo.ts";

const files = {
  ...root("accounts/a"),
  ...root("accounts/b"),
  "accounts/modules/main.tf": resource(),
  ...root("api", { "env/dev.tfvars": "", "env/prod.tfvars.json": "{}", outside: { symlink: "../.." } }),
  "values/eu/api.tfvars": "",
  "values/us/api.tfvars": "",
};
const withEntries = (...entries: string[]) => ({
  ...files,
  [CONFIG]: `targets:\n${entries.map((entry) => `  - { ${entry} }\n`).join("")}`,
});
const configured = async (...entries: string[]) =>
  (await layoutOf(withEntries(...entries))).list.targets.filter(({ declaredAt }) => declaredAt);

test("a root that the config names has no default target, and the inputs are for the others alone", async () => {
  const inputs = { varFiles: ["ci.tfvars"], backendConfig: ["b.hcl", "key=a=b"], workspace: "ci", engine: "tofu" };
  const { list } = await layoutOf(withEntries("dir: api, name: live, var-files: [env/dev.tfvars]"), inputs);
  expect(list.targets).toMatchObject([
    {
      name: "accounts/a",
      varFiles: ["accounts/a/ci.tfvars"],
      backendConfig: [{ file: "accounts/a/b.hcl" }, { key: "key", value: "a=b" }],
      workspace: "ci",
    },
    { name: "accounts/b" },
    {
      name: "live",
      dir: "api",
      varFiles: ["api/env/dev.tfvars"],
      backendConfig: [],
      workspace: undefined,
      engine: "tofu",
    },
  ]);
});

test.each([
  ["dir: accounts/*", ["accounts/a", "accounts/b"]],
  ["dir: accounts/modules", ["accounts/modules"]],
  ["dir: ./api/", ["api"]],
  ["dir: 'accounts\\a'", ["accounts/a"]],
  ["dir: 'accounts/!(a)'", ["accounts/b"]],
  [
    "dir: accounts/*, workspaces: [test, 1.10]",
    ["accounts/a:1.10", "accounts/a:test", "accounts/b:1.10", "accounts/b:test"],
  ],
  ["dir: api, workspaces: '*'", ["api:*"]],
  ["dir: api, each: env/*", ["api:dev", "api:prod"]],
  ["dir: api, each: ../values/*/api.tfvars", ["api:eu", "api:us"]],
  ["dir: api, each: env/*, name: web", ["web:dev", "web:prod"]],
  ["dir: api, each: env/*, name: 'web-{stem}'", ["web-dev", "web-prod"]],
  ["dir: api, each: env/*, name: 'web-{stem}', workspaces: '*'", ["web-dev:*", "web-prod:*"]],
])("%s gives %j", async (entry, names) => {
  expect((await configured(entry)).map(({ name }) => name)).toEqual(names);
});

test("{stem} is filled in everywhere, and the file of `each` comes last", async () => {
  const settings = "var-files: ['{stem}/common.tfvars'], backend-config: ['key={stem}'], workspace: 'w-{stem}'";
  expect(
    await configured(`dir: api, each: env/*.tfvars, ${settings}, environment: '{stem}', env: { A: '{stem}' }`),
  ).toMatchObject([
    {
      varFiles: ["api/dev/common.tfvars", "api/env/dev.tfvars"],
      backendConfig: [{ key: "key", value: "dev" }],
      workspace: "w-dev",
      environment: "dev",
      env: { A: "dev" },
    },
  ]);
});

test("in a list of workspaces, {stem} is the workspace", async () => {
  expect(await configured("dir: api, workspaces: [dev], var-files: ['env/{stem}.tfvars']")).toMatchObject([
    { name: "api:dev", workspace: "dev", varFiles: ["api/env/dev.tfvars"] },
  ]);
});

test.each(["accounts", "accounts/", "./accounts", "/accounts", "accounts/*", "accounts/**", "'**/{a,b}'"])(
  "exclude: %s",
  async (pattern) => {
    expect(await targetNames({ ...files, [CONFIG]: `exclude:\n  - ${pattern}\n` })).toEqual(["api"]);
  },
);

test.each([
  ["dir: nowhere/*", "`dir` matches no folder"],
  ["dir: API", "The nearest is api."],
  ["dir: ../api", "`dir` matches no folder"],
  ["dir: api, each: vars/*.tfvars", "`each` (vars/*.tfvars) matches no file in api"],
  ["dir: api, each: ../../*.tfvars", "matches no file"],
  ["dir: api, workspace: a, workspaces: [b]", "not both"],
  ["dir: api, workspaces: '*', var-files: ['{stem}.tfvars']", "{stem} needs `each` or a list of `workspaces`"],
  ["dir: api, var-files: [../../x.tfvars]", "stay inside the checkout"],
  ["dir: api, var-files: [/x.tfvars]", "stay inside the checkout"],
  ["dir: api, var-files: ['C:\\x.tfvars']", "stay inside the checkout"],
  ["dir: api, backend-config: [outside/x.hcl]", "stay inside the checkout"],
])("%s is an error that names the entry", async (entry, problem) => {
  const error = await layoutOf(withEntries(entry)).catch((thrown) => thrown);
  expect(error.message).toContain(`${CONFIG}:2: targets[0]`);
  expect(error.message).toContain(problem);
});

test("two targets cannot share a name", async () => {
  await expect(layoutOf(withEntries("dir: accounts/a, name: api"))).rejects.toThrow(
    `Two targets are named api: accounts/a at ${CONFIG}:2 and the root api.`,
  );
});

test("there is a limit to the number of targets", async () => {
  const workspaces = Array.from({ length: LIMITS.targets }, (_, index) => `w${index}`);
  await expect(layoutOf(withEntries(`dir: api, workspaces: [${workspaces}]`))).rejects.toThrow("the limit is 10000");
});
