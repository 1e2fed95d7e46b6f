import { resolve } from "node:path";
import { expect, test } from "vitest";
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
