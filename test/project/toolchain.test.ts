import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { install, platform } from "../../scripts/toolchain/sources.mjs";
import { scratchFolder } from "../support/files.ts";
import { serve } from "../support/loopback.ts";
import { output, run } from "../support/process.ts";
import { Repository } from "../support/repository.ts";

const PROGRAM = "#!/bin/sh\necho widget works\n";
const sha256 = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");

afterEach(() => vi.unstubAllEnvs());

describe("an official release", () => {
  async function installFrom(file: string, published: Record<string, string | Buffer>): Promise<string> {
    vi.stubEnv("PLANSIGHT_NO_CONDA", "1");
    const url = await serve((request, response) => {
      const content = published[request.url.slice(1)];
      response.writeHead(content ? 200 : 404).end(content);
    });
    const folder = join(scratchFolder(), "widget");
    await install({ name: "widget", release: { folder: url, file: () => file, checksums: "SUMS" } }, folder);
    return join(folder, "bin", "widget");
  }

  async function archive(file: string): Promise<Buffer> {
    const repository = await Repository.create({ engine: "none" });
    await repository.commit({ widget: PROGRAM, "LICENSE.txt": "terms" });
    await repository.git("archive", `--output=${file}`, "HEAD");
    return readFileSync(join(repository.dir, file));
  }

  test.each(["widget.zip", "widget.tar.gz", `widget_${platform}`])("%s becomes a program that runs", async (file) => {
    const content = file.includes(".") ? await archive(file) : PROGRAM;
    const SUMS = `${sha256("other")}  ${file}.sig\n${sha256(content)}  ${file}\n`;
    expect(await output(await installFrom(file, { SUMS, [file]: content }), [])).toBe("widget works\n");
  });

  test.each([
    ["differs from its checksum", { SUMS: `${sha256("other")}  w\n`, w: PROGRAM }, "does not match its checksum"],
    ["has no checksum", { SUMS: `${sha256(PROGRAM)}  other\n`, w: PROGRAM }, "does not list w"],
    ["is missing", { SUMS: `${sha256(PROGRAM)}  w\n` }, "answered 404"],
  ])("is refused when it %s", async (_name, published, message) => {
    await expect(installFrom("w", published)).rejects.toThrow(message);
  });
});

test("conda is asked for conda-forge alone, whatever its own settings say", async () => {
  const bin = scratchFolder({ conda: '#!/bin/sh\necho "$@" >"$0.args"\n' });
  chmodSync(join(bin, "conda"), 0o755);
  vi.stubEnv("PATH", bin).stubEnv("PLANSIGHT_NO_CONDA", "");
  await install({ name: "widget", conda: ["widget=1.0"] }, join(bin, "prefix"));
  expect(readFileSync(join(bin, "conda.args"), "utf8")).toMatch(
    / --override-channels --channel conda-forge widget=1.0/,
  );
});

test("a program with no release says how to get it", async () => {
  vi.stubEnv("PATH", scratchFolder());
  await expect(install({ name: "widget" }, scratchFolder())).rejects.toThrow('Run "apt install widget"');
});

describe("installing once", () => {
  /** A process that fills `cwd/package`, notes that it did, and runs `midway` before its file is whole. */
  function installer(cwd: string, midway: string) {
    const script = `
      import fs from "node:fs";
      import { once } from ${JSON.stringify(resolve("scripts/toolchain/once.mjs"))};
      await once("package", async () => {
        fs.appendFileSync("fills", "x");
        fs.mkdirSync("package");
        ${midway};
        fs.writeFileSync("package/program", "whole");
      });
      console.log(fs.readFileSync("package/program", "utf8"));`;
    return run(process.execPath, ["--input-type=module", "--eval", script], { cwd });
  }
  const slowly = "await new Promise((resolve) => setTimeout(resolve, 300))";

  test.each([
    ["into an empty cache", undefined, "x"],
    ["after an installer failed", "throw new Error()", "xx"],
    ["after an installer was killed", 'process.kill(process.pid, "SIGKILL")', "xx"],
  ])("of four processes, one installs %s and all get the whole", async (_name, accident, fills) => {
    const cwd = scratchFolder();
    if (accident) await installer(cwd, accident);
    expect(existsSync(join(cwd, "package/program"))).toBe(false);
    const outcomes = await Promise.all([1, 2, 3, 4].map(() => installer(cwd, slowly)));
    expect(outcomes.map(({ stdout }) => stdout)).toEqual(Array(4).fill("whole\n"));
    expect(readFileSync(join(cwd, "fills"), "utf8")).toBe(fills);
  });
});
