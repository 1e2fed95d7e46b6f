import { expect, test } from "vitest";
import { globMatcher } from "../../src/terraform/glob.ts";
import { scratchFolder } from "../support/files.ts";
import { output } from "../support/process.ts";
import { toolEnv } from "../support/toolchain.ts";

const FILES = ["a.t", "b.t", "!.t", "1.t", "{a}.t", ".h.t", "a,b.t", "(a).t", "d/a.t", "d/e/a.t", "é.t"];
const GLOBS = [
  "[!a].t",
  "[^a].t",
  "[a-b].t",
  "?.t",
  "{a}.t",
  "{1..2}.t",
  "{,a}.t",
  "\\{a\\}.t",
  "(a).t",
  "a,b.t",
].concat(["*.t", "**.t", "d/**", "d**/a.t", "**/a.t", "d/**/*.t", "**/e/**"]);

test.each(["terraform", "tofu"])("a pattern matches what fileset does on %s", async (engine) => {
  const cwd = scratchFolder({
    ...Object.fromEntries(FILES.map((path) => [`files/${path}`, ""])),
    "main.tf.json": JSON.stringify({ locals: { globs: GLOBS } }),
  });
  const input = 'jsonencode([for glob in local.globs : fileset("files", glob)])';
  const printed = await output(engine, ["console"], {
    cwd,
    input,
    env: await toolEnv({ engines: [engine], providers: [] }),
  });
  const ours = GLOBS.map((glob) => FILES.filter(globMatcher(glob, engine)).sort());
  expect(ours).toEqual(JSON.parse(JSON.parse(printed)));
});
