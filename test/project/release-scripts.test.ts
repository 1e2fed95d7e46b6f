import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratchFolder } from "../support/files.ts";
import { output, run } from "../support/process.ts";
import { Repository } from "../support/repository.ts";

test.each([
  ["the same as committed", {}, 0],
  ["edited", { "dist/action.mjs": "new" }, 1],
  ["short of a file", { "dist/action.mjs": null }, 1],
  ["holding an untracked file", { "dist/chunk.mjs": "" }, 1],
  ["holding an ignored file", { "dist/grammar.wasm": "" }, 1],
])("checking a dist/ that is %s", async (_name, files, expected) => {
  const repository = await Repository.create({ engine: "none" });
  await repository.commit({ "dist/action.mjs": "old", ".gitignore": "*.wasm\n" });
  repository.write({ ...files, "src/uncommitted.ts": "" });
  const { code } = await run("bash", [resolve("scripts/check-dist.sh")], { cwd: repository.dir, env: repository.env });
  expect(code).toBe(expected);
});

test.each([
  ["the first release", ["v1.0.0"], "v1.0.0"],
  ["a new minor, counted as a number", ["v1.9.0", "v1.10.0"], "v1.10.0"],
  ["a fix to an older minor", ["v1.1.0", "v1.0.1"], "v1.1.0"],
  ["a fix beside later majors", ["v2.0.0", "v10.0.0", "v1.0.1"], "v1.0.1"],
])("after %s, v1 is the highest 1.x release", async (_name, releases, expected) => {
  const origin = await Repository.create({ engine: "none" });
  await origin.commit();
  await origin.git("tag", "v1.99.0-rc.1");
  for (const tag of releases) {
    const cwd = await origin.checkout(await origin.commit({}, tag));
    await origin.git("tag", "--message", tag, tag);
    await output("bash", [resolve("scripts/move-major-tag.sh"), tag], { cwd, env: origin.env });
  }
  expect(await origin.git("rev-parse", "v1")).toBe(await origin.git("rev-parse", `${expected}^{commit}`));
});

test("the documented steps, and the workflow that they start, give a fork its v1.0.0 and v1", async () => {
  const read = (path: string) => readFileSync(path, "utf8");
  const source = await Repository.create({ engine: "none" });
  await source.commit({
    "package.json": JSON.stringify({
      ...JSON.parse(read("package.json")),
      version: "1.0.0",
      scripts: { "check-dist": "" },
    }),
    "scripts/move-major-tag.sh": read("scripts/move-major-tag.sh"),
  });
  const [fork, clone, job, bin] = Array.from({ length: 4 }, () => scratchFolder());
  // It stands in for GitHub, which has no release yet.
  writeFileSync(join(bin, "gh"), `#!/bin/sh\n[ "$2" = create ] && echo "$@" >'${bin}/created'\n`, { mode: 0o755 });
  const PATH = [bin, process.env.PATH].join(delimiter);
  const env = { ...source.env, PATH, GITHUB_REF_NAME: "v1.0.0", npm_config_offline: "true" };
  const shell = (script: string, cwd: string) => output("bash", ["-e", "-c", script], { cwd, env });
  await source.git("clone", "--bare", ".", fork);
  await source.git("clone", fork, clone);

  await shell(/^## Releasing.*?^```sh\n(.*?)^```/ms.exec(read("CONTRIBUTING.md"))[1], clone);
  await source.git("clone", "--branch=v1.0.0", fork, job);
  const { steps } = parse(read(".github/workflows/release.yml")).jobs.release;
  for (const step of steps.filter(({ run }) => run)) await shell(step.run, job);

  const [main, ...tags] = (await shell("git rev-parse main v1 'v1.0.0^{commit}'", fork)).trim().split("\n");
  expect(tags).toEqual([main, main]);
  expect(read(join(bin, "created"))).toMatch(/^release create v1.0.0 .* plansight-1.0.0.tgz$/m);
});
