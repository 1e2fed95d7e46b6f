import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../support/files.ts";
import { output, run } from "../support/process.ts";
import { Repository } from "../support/repository.ts";

// Offline and with an empty cache, so that an install which needs any other package fails.
const npm = (cwd: string, ...args: string[]) =>
  output("npm", [...args, "--offline", "--no-audit", "--cache", scratchFolder()], { cwd });

async function tarball(): Promise<string> {
  const folder = scratchFolder();
  return join(folder, (await npm(".", "pack", "--silent", "--pack-destination", folder)).trim());
}

/** A repository of what this checkout would commit, with the dist/ that was just built. */
async function gitUrl(): Promise<string> {
  const copy = await Repository.create({ engine: "none" });
  const files = await output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(copy.dir, file));
  await copy.commit();
  return `git+${pathToFileURL(copy.dir)}`;
}

describe("the installed CLI reviews a repository", () => {
  let repository: Repository;

  beforeAll(async () => {
    repository = await Repository.create();
    await repository.commit({ "backend.tf": repository.state.backend() });
    repository.write({ "main.tf": 'resource "terraform_data" "first" {}\n' });
  });

  test.each([
    ["from npm pack", tarball, "--save-dev", "node_modules/.bin", "node_modules"],
    ["from a git URL", gitUrl, "--save-dev", "node_modules/.bin", "node_modules"],
    // This one breaks as soon as package.json has a build or prepare script.
    ["from a git URL, globally", gitUrl, "--global", "bin", "lib/node_modules"],
  ])("%s", async (_name, source, flag, bin, modules) => {
    const prefix = scratchFolder({ "package.json": "{}" });
    await npm(prefix, "install", flag, "--prefix", prefix, await source());

    const { dir: cwd, env } = repository;
    const report = await output(join(prefix, bin, "plansight"), ["--base", "main", "--format", "json"], { cwd, env });
    expect(JSON.parse(report).targets[0].changes).toMatchObject([
      { address: "terraform_data.first", action: "create", causes: [{ file: "main.tf", line: 1 }] },
    ]);
    const shipped = ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt", "schema/plansight.schema.json"];
    expect(shipped.filter((file) => !existsSync(join(prefix, modules, "plansight", file)))).toEqual([]);
  });
});

test("the notices name every package in the bundles", () => {
  const bundles = readdirSync("dist")
    .map((name) => readFileSync(join("dist", name), "utf8"))
    .join("\n");
  // esbuild heads each bundled file with a comment that holds its path.
  const bundled = new Set(bundles.match(/(?<=^\/\/ (?:\S+\/)?node_modules\/)(?:@[^/]+\/)?[^/]+(?!\S*node_modules)/gm));
  const notices = readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8");
  expect(bundled).toContain("web-tree-sitter");
  expect([...bundled].filter((name) => !notices.includes(`\n${name} `))).toEqual([]);
  expect(notices).toContain(readFileSync("node_modules/zod/LICENSE", "utf8").trim());
});

test("the build gives the same bytes in another folder", async () => {
  const cwd = scratchFolder();
  for (const path of ["src", "scripts", "package.json", "tsconfig.json", "node_modules"])
    cpSync(path, join(cwd, path), { recursive: true });
  await output(process.execPath, ["scripts/build.mjs"], { cwd });
  expect(await run("diff", ["-rq", "dist", join(cwd, "dist")])).toMatchObject({ code: 0, stdout: "" });
});
