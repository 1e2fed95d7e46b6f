import { expect, test } from "vitest";
import { plansight } from "../support/cli.ts";
import { CONFIG, call, committed, resource, root } from "../targets/repo.ts";

const files = {
  [CONFIG]:
    "targets:\n  - { dir: app, each: env/*.tfvars, backend-config: [token=hunter22] }\n  - { dir: net, workspaces: '*' }\n",
  ...root("app", { "main.tf": call("../modules/web"), "env/prod.tfvars": "", "env/test.tfvars": "", "README.md": "" }),
  ...root("net", { "main.tf": resource('file("../données/cidrs.json")') }),
  "modules/web/main.tf": resource(),
  "données/cidrs.json": "[]",
};

const targets = async (args: string[], cwd = ".") => plansight(await committed(files), ["targets", ...args], { cwd });

test("lists each target, without the values of its backend settings", async () => {
  expect(await targets([])).toMatchObject({
    code: 0,
    stdout: `app:prod  var-files: app/env/prod.tfvars  backend-config: token=…
app:test  var-files: app/env/test.tfvars  backend-config: token=…
net:*     workspace: *
`,
  });
});

test("says which targets each file affects, and why", async () => {
  const asked = [
    "env/prod.tfvars",
    "../modules/web/main.tf",
    "../données/cidrs.json",
    "README.md",
    "typo.txt",
    `../${CONFIG}`,
  ];
  expect((await targets(asked, "app")).stdout).toBe(`app/env/prod.tfvars affects:
  app:prod: it is one of its var files
modules/web/main.tf affects:
  app:prod: it calls the module \`modules/web\`
  app:test: it calls the module \`modules/web\`
données/cidrs.json affects:
  net:*: \`net/main.tf:2\` names it
app/README.md affects no target.
app/typo.txt, which git does not know, affects no target.
.github/plansight.yml affects:
  app:prod: if its entry, at line 2, changes
  app:test: if its entry, at line 2, changes
  net:*: if its entry, at line 3, changes
`);
});

test("answers in JSON", async () => {
  expect(JSON.parse((await targets(["--format=json"])).stdout)[0]).toMatchObject({
    name: "app:prod",
    dir: "app",
    varFiles: ["app/env/prod.tfvars"],
  });
  expect(JSON.parse((await targets(["--format=json", "net/main.tf"])).stdout)).toEqual([
    { file: "net/main.tf", targets: [{ name: "net:*", why: "it is its configuration" }] },
  ]);
});

test("refuses a file outside the repository", async () => {
  expect(await targets(["../x.tf"])).toMatchObject({
    code: 2,
    stderr: "plansight: ../x.tf lies outside the repository.\n",
  });
});
