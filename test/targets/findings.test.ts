import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { backend, CONFIG, call, change, resource, root, s3 } from "./repo.ts";

const entries = (...list: string[]) => ({
  [CONFIG]: `targets:\n${list.map((entry) => `  - { ${entry} }\n`).join("")}`,
});
const tagged = (...tags: string[]) =>
  backend("cloud", 'organization = "acme"', `workspaces { tags = ${JSON.stringify(tags)} }`);

describe("root-removed", () => {
  test("points at the backend of a deleted root", async () => {
    expect((await change(root("old"), { old: null })).findings).toMatchObject([
      { rule: "root-removed", level: "error", file: "old/backend.tf", line: 2, side: "base" },
    ]);
  });

  const partial = { "backend.tf": backend("s3") };
  const envs = root("app", { "env/a.tfvars": "", "env/b.tfvars": "" });

  test.each([
    ["a root moves to another state", root("old"), { old: null, ...root("new") }],
    [
      "another root with a partial backend comes",
      root("old", partial),
      { old: null, ...root("new", { ...partial, "main.tf": resource("1", "b") }) },
    ],
    [
      "a workspace leaves the list",
      { ...envs, ...entries("dir: app, workspaces: [a, b]") },
      entries("dir: app, workspaces: [a]"),
    ],
    [
      "a var file of `each` goes",
      { ...envs, ...entries("dir: app, each: env/*, workspace: '{stem}'") },
      { "app/env/b.tfvars": null },
    ],
    [
      "a root with a state becomes a module",
      { ...root("app"), ...root("lib") },
      { "lib/backend.tf": null, "app/main.tf": call("../lib") },
    ],
  ])("is raised when %s", async (_name, base, head) => {
    expect((await change(base, head)).rules).toEqual(["root-removed"]);
  });

  test.each([
    [
      "a root moves with its backend",
      root("old"),
      { old: null, ...root("new", { "backend.tf": s3("old"), "main.tf": "" }) },
    ],
    ["a root moves with its partial backend", root("old", partial), { old: null, ...root("new", partial) }],
    ["a root without a backend moves", { "old/main.tf": resource() }, { old: null, "new/main.tf": resource() }],
    ["a target is renamed", { ...envs, ...entries("dir: app, name: a") }, entries("dir: app, name: b")],
    ["the config splits a root", envs, entries("dir: app, workspaces: [a, b]")],
    [
      "a list of workspaces becomes all",
      { ...envs, ...entries("dir: app, workspaces: [a]") },
      entries("dir: app, workspaces: '*'"),
    ],
    [
      "a list of cloud workspaces becomes all",
      { "app/main.tf": tagged("app"), ...entries("dir: app, workspaces: [a]") },
      entries("dir: app, workspaces: '*'"),
    ],
    ["a module is deleted", { ...envs, "modules/m/main.tf": resource() }, { modules: null }],
    ["an excluded root is deleted", { ...root("old"), [CONFIG]: "exclude: [old]" }, { old: null }],
  ])("is not raised when %s", async (_name, base, head) => {
    expect((await change(base, head)).rules).toEqual([]);
  });
});

describe("backend-changed", () => {
  test("says what moves, at its line", async () => {
    const [found] = (await change(root("app"), { "app/backend.tf": s3("other") })).findings;
    expect(found).toMatchObject({ rule: "backend-changed", target: "app", file: "app/backend.tf", line: 4 });
    expect(found.message).toContain("`key` goes from `app` to `other`");
  });

  test("never repeats an address, which may hold a password", async () => {
    const http = (path: string) => ({
      "app/main.tf": backend("http", `address = "https://me:hunter22@example.com/${path}"`),
    });
    const { findings } = await change(http("a"), http("b"));
    expect(findings).toMatchObject([{ message: expect.stringContaining("`address` changes") }]);
    expect(JSON.stringify(findings)).not.toContain("hunter22");
  });

  const fromFile = {
    ...root("app", { "backend.tf": backend("s3"), "a.hcl": 'key = "a"' }),
    ...entries("dir: app, backend-config: [a.hcl]"),
  };
  const fromVariable = root("app", {
    "backend.tf": s3("${var.name}"),
    "v.tf": 'variable "name" {}',
    "terraform.tfvars": 'name = "a"',
  });

  test.each([
    ["its type", root("app"), { "app/backend.tf": backend("gcs", 'bucket = "states"') }],
    ["its removal", root("app"), { "app/backend.tf": null }],
    ["an override file", root("app"), { "app/x_override.tf": s3("other") }],
    ["a backend file", fromFile, { "app/a.hcl": 'key = "b"' }],
    ["a setting in the config", fromFile, entries("dir: app, backend-config: [a.hcl, key=b]")],
    ["the workspace", root("app"), entries("dir: app, workspace: prod")],
    ["a variable", fromVariable, { "app/terraform.tfvars": 'name = "b"' }],
  ])("is raised by %s", async (_name, base, head) => {
    expect((await change(base, head)).rules).toEqual(["backend-changed"]);
  });

  const named = ['organization = "acme"', 'workspaces { name = "app" }'];

  test.each([
    [
      "locking and credentials",
      root("app"),
      { "app/backend.tf": backend("s3", 'key = "app"', 'bucket = "states"', "use_lockfile = true", 'profile = "ci"') },
    ],
    ["a setting that moves into the code", fromFile, { "app/a.hcl": "", "app/backend.tf": backend("s3", 'key = "a"') }],
    [
      "a move from `remote` to `cloud`",
      { "a/m.tf": backend("remote", 'hostname = "app.terraform.io"', ...named) },
      { "a/m.tf": backend("cloud", ...named) },
    ],
    [
      "one more tag on a chosen workspace",
      { "a/m.tf": tagged("x"), ...entries("dir: a, workspace: prod") },
      { "a/m.tf": tagged("x", "y") },
    ],
    [
      "a new environment",
      { ...root("app"), ...entries("dir: app, workspaces: [a]") },
      entries("dir: app, workspaces: [a, b]"),
    ],
  ])("is not raised by %s", async (_name, base, head) => {
    const { affected, rules } = await change(base, head);
    expect([affected.length, rules]).toEqual([1, []]);
  });
});

describe("tfvars-unused", () => {
  const base = {
    ...root("infra/api", { "v.tf": 'variable "replicas" {}' }),
    ...root("infra/db", { "v.tf": 'variable "disk" {}' }),
  };

  test.each([
    ["infra/db/env/prod.tfvars", "", "infra/db:prod"],
    ["infra/values/prod/db.tfvars", "", "infra/db:prod"],
    ["values/db/prod.tfvars.json", "{}", "infra/db:prod"],
    ["values/prod.tfvars", "disk = 1", "infra/db:prod"],
    ["infra/db/Prod.AUTO.tfvars", "", "infra/db:Prod.AUTO"],
  ])("the fix for %s makes a target that loads it", async (path, text, name) => {
    const { findings } = await change(base, { [path]: text });
    expect(findings).toMatchObject([{ rule: "tfvars-unused", level: "warning", file: path }]);
    expect(parse(findings[0].fix).targets).toMatchObject([{ name }]);
    expect(await change({ ...base, [CONFIG]: findings[0].fix }, { [path]: text })).toMatchObject({
      affected: [name],
      rules: [],
    });
  });

  test("is raised although the root may read any of its files", async () => {
    const reading = root("app", { "main.tf": resource("file(var.path)") });
    expect((await change(reading, { "app/prod.tfvars": "" })).rules).toEqual(["tfvars-unused"]);
  });

  test("is raised beside the variables that roots link to", async () => {
    const linked = { ...root("app", { "v.tf": { symlink: "../values/v.tf" } }), "values/v.tf": 'variable "a" {}' };
    expect((await change(linked, { "values/prod.tfvars": "" })).rules).toEqual(["tfvars-unused"]);
  });

  test.each([
    ["an automatic one", root("app"), { "app/a.auto.tfvars": "" }],
    ["one behind a symlink", root("app", { "a.auto.tfvars": { symlink: "../a.tfvars" } }), { "a.tfvars": "" }],
    ["one that the code reads", root("app", { "main.tf": resource('file("a.tfvars")') }), { "app/a.tfvars": "" }],
    ["a deleted one", root("app", { "a.tfvars": "" }), { "app/a.tfvars": null }],
    ["a module's example", { ...root("app"), "modules/m/main.tf": "" }, { "modules/m/a.tfvars": "" }],
    ["an excluded one", { ...root("app"), [CONFIG]: "exclude: [sandbox]" }, { "sandbox/a.tfvars": "" }],
  ])("is not raised for %s", async (_name, before, head) => {
    expect((await change(before, head)).rules).toEqual([]);
  });
});
