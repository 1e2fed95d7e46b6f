// Submodules, and sparse and partial clones, through discovery and the base's checkout.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { BaseCheckout } from "../../src/review/base-checkout.ts";
import { discover } from "../../src/review/discovery.ts";
import { findMissingFiles } from "../../src/review/obtain.ts";
import { scratchFolder } from "../support/files.ts";
import { output } from "../support/process.ts";
import { Repository } from "../support/repository.ts";

const LOCAL = ["-c", "protocol.file.allow=always"];
const root = (body: string) => `terraform {\n  backend "http" {}\n}\n${body}\n`;
const call = (source: string) => root(`module "m" {\n  source = "${source}"\n}`);
const url = (repository: Repository) => pathToFileURL(repository.dir).href;
const text = (layout, path: string) => layout.code.snapshot.bytes(path)?.toString();
const names = ({ affected }) => affected.map(({ head }) => head.target.name);
const missing = (found, runsEngine = true) => findMissingFiles(found, found.affected[0], runsEngine);

async function create(files) {
  const repository = await Repository.create({ engine: "none" });
  return Object.assign(repository, { first: await repository.commit(files) });
}

/** Points a submodule at a commit, or removes it, without cloning it. */
async function link(parent: Repository, path: string, from: string, commit?: string) {
  parent.write({ ".gitmodules": commit ? `[submodule "lib"]\n  path = ${path}\n  url = ${from}\n` : null });
  if (!commit) return rmSync(join(parent.dir, path), { recursive: true });
  await output("mkdir", ["-p", path], { cwd: parent.dir, env: parent.env });
  await parent.git("update-index", "--add", "--cacheinfo", `160000,${commit},${path}`);
}

function discoverIn(checkout: string, env, revisions, more = {}) {
  const inputs = { workingDirectory: ".", engine: "auto", varFiles: [], backendConfig: [] };
  return discover({ ...inputs, checkout, revisions, planner: { env, signal: new AbortController().signal }, ...more });
}

/** Discovery in a job's checkout, after these git commands. */
async function inJob(repository: Repository, pull, ...commands: string[][]) {
  const cwd = await repository.checkout(pull.merge);
  for (const args of commands) await output("git", [...LOCAL, ...args], { cwd, env: repository.env });
  return discoverIn(cwd, repository.env, { kind: "pull-request", head: pull.head, baseRef: "main" });
}

async function readOnBase(found, path: string) {
  const file = join(await new BaseCheckout(found, scratchFolder()).for(found.affected[0].base), path);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

const UPDATE = ["submodule", "update", "--init", "--recursive", "--depth=1"];

/** `app` calls a module in the submodule `vendor`, which the pull request moves. */
async function bump(before?: string) {
  const library = await create({ "web/main.tf": "# one\n", "db/main.tf": "# same\n" });
  const second = await library.commit({ "web/main.tf": "# two\n" });
  const repository = await create({ "app/main.tf": call("../vendor/web"), "data/main.tf": call("../vendor/db") });
  await link(repository, "vendor", url(library), before ?? library.first);
  const pull = await repository.pullRequest({}, () => link(repository, "vendor", url(library), second));
  return { library, repository, pull, second };
}

test("a shallow submodule is read at each side's commit, and affects only the callers of what changed", async () => {
  const { repository, pull } = await bump();
  const found = await inJob(repository, pull, UPDATE);
  expect(found.changed.paths).toEqual(["vendor/web/main.tf"]);
  expect(names(found).filter((name) => !name.startsWith("vendor"))).toEqual(["app"]);
  expect([found.base, found.head].map((side) => text(side, "vendor/web/main.tf"))).toEqual(["# one\n", "# two\n"]);
  for (const { snapshot } of [found.base.code, found.head.code]) {
    expect(snapshot.submodules).toEqual(["vendor"]);
    expect(snapshot.filesUnder("vendor").filter((path) => snapshot.isPublic(path))).toHaveLength(2);
  }
  expect(missing(found)).toBeUndefined();
  expect(await readOnBase(found, "vendor/web/main.tf")).toBe("# one\n");
});

test("a nested submodule is compared too", async () => {
  const { repository: middle, pull: inner } = await bump();
  const repository = await create({ "app/main.tf": call("../lib/vendor/web") });
  await link(repository, "lib", url(middle), inner.base);
  const pull = await repository.pullRequest({}, () => link(repository, "lib", url(middle), inner.merge));
  const found = await inJob(repository, pull, UPDATE);
  expect(found.changed.paths).toEqual(["lib/vendor/web/main.tf"]);
  expect(found.head.code.snapshot.submodules).toEqual(["lib", "lib/vendor"]);
  expect(await readOnBase(found, "lib/vendor/web/main.tf")).toBe("# one\n");
});

test("an added submodule is on the head alone, and a removed one is fetched from its relative URL", async () => {
  const library = await create({ "web/main.tf": "# one\n" });
  const repository = await create({ "app/main.tf": call("../vendor/web") });
  const from = `../${library.dir.split("/").at(-1)}`;
  const adding = await repository.pullRequest({}, () => link(repository, "vendor", from, library.first));
  const added = await inJob(repository, adding, UPDATE);
  expect(added.changed.paths).toEqual([".gitmodules", "vendor/web/main.tf"]);
  expect([added.base, added.head].map((side) => text(side, "vendor/web/main.tf"))).toEqual([undefined, "# one\n"]);

  await repository.git("merge", "feature");
  const removing = await repository.pullRequest({}, async () => {
    await link(repository, "vendor", from);
    await repository.git("rm", "--cached", "--force", "--ignore-unmatch", "vendor").catch(() => {});
    repository.write({ "vendor/web/main.tf": "# copied\n" });
  });
  const removed = await inJob(repository, removing);
  expect([removed.base, removed.head].map((side) => side.code.snapshot.submodules)).toEqual([["vendor"], []]);
  expect([removed.base, removed.head].map((side) => text(side, "vendor/web/main.tf"))).toEqual([
    "# one\n",
    "# copied\n",
  ]);
  expect(await readOnBase(removed, "vendor/web/main.tf")).toBe("# one\n");
});

test("a moved submodule that cannot be compared fails its callers, also where nothing is planned", async () => {
  const { repository, pull, library } = await bump();
  const absent = await inJob(repository, pull);
  expect(names(absent)).toEqual(["app", "data"]);
  expect(missing(absent, false)).toContain("vendor changed, but is not checked out");

  const back = [
    ["-C", "vendor", "fetch", "origin", library.first],
    ["-C", "vendor", "checkout", library.first],
  ];
  expect(missing(await inJob(repository, pull, UPDATE, ...back), false)).toContain(`has it at ${library.first}`);

  const lost = await bump("1".repeat(40));
  expect(missing(await inJob(lost.repository, lost.pull, UPDATE), false)).toMatch(/base cannot be read.*not our ref/s);
});

test("the working tree counts edits inside a submodule", async () => {
  const { repository, pull } = await bump();
  await repository.git(...LOCAL, ...UPDATE);
  repository.write({ "vendor/db/main.tf": "# edited\n" });
  const found = await discoverIn(repository.dir, repository.env, { kind: "working-tree", baseRef: pull.base });
  expect(found.changed.paths).toEqual(["vendor/db/main.tf"]);
  expect(text(found.base, "vendor/db/main.tf")).toBe("# same\n");
});

const ESTATE = {
  ".github/plansight.yml": "targets:\n  - dir: envs/prod\n    name: live\n    var-files: [../../vars/prod.tfvars]\n",
  "envs/prod/main.tf": `${call("../../modules/m")}locals {\n  rules = file("../../data/rules.txt")\n}\n`,
  "modules/m/main.tf": "# one\n",
  "vars/prod.tfvars": "",
  "data/rules.txt": "all",
  "site/page.txt": "page",
};

test("a sparse checkout hides no caller and no config, and the target names what to check out", async () => {
  const repository = await create(ESTATE);
  const pull = await repository.pullRequest({ "modules/m/main.tf": "# two\n" });
  const narrow = await inJob(repository, pull, ["sparse-checkout", "set", "modules"]);
  expect(names(narrow)).toEqual(["live"]);
  expect(missing(narrow)).toContain("Check out data, envs/prod and vars too.");
  expect(missing(narrow, false)).toBeUndefined();

  const enough = await inJob(repository, pull, ["sparse-checkout", "set", "modules", "envs", "vars", "data"]);
  expect(missing(enough)).toBeUndefined();
  expect(await readOnBase(enough, "site/page.txt")).toBeUndefined();
});

test("the base's checkout has a module that only the base calls, although it is left out", async () => {
  const repository = await create({ "app/main.tf": call("../modules/old"), "modules/old/main.tf": "# old\n" });
  const pull = await repository.pullRequest({ "app/main.tf": root("") });
  const found = await inJob(repository, pull, ["sparse-checkout", "set", "app"]);
  expect(missing(found)).toBeUndefined();
  expect(await readOnBase(found, "modules/old/main.tf")).toBe("# old\n");
});
