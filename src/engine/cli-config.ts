// The engines' CLI configuration files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ignoreExpected } from "../support/errors.ts";
import { parseFile } from "../terraform/hcl/parse.ts";
import type { HclFile } from "../terraform/hcl/syntax.ts";
import type { EngineName } from "../terraform/module.ts";
import type { Environment } from "./environment.ts";

/** In the order in which the engine reads them. */
export function readCliConfig(env: Environment, engine: EngineName): HclFile[] {
  const chosen = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  return (chosen ? [chosen] : listDefaultPaths(env, engine)).flatMap((path) => {
    try {
      const text = readFileSync(path, "utf8").replace(/^\uFEFF/, "");
      // The content decides the syntax here, and not the name.
      return parseFile(path, text, text.trimStart().startsWith("{") ? "cli.json" : "cli.hcl");
    } catch (error) {
      // The engine warns of a file that it cannot read, and goes on.
      return ignoreExpected(error) ?? [];
    }
  });
}

function listDefaultPaths(env: Environment, engine: EngineName): string[] {
  const isWindows = process.platform === "win32";
  const under = (folder: string | undefined, ...names: string[]): string[] => (folder ? [join(folder, ...names)] : []);
  const inHome = (unix: string, windows: string): string[] =>
    isWindows ? under(env.APPDATA, windows) : under(env.HOME, unix);
  const xdg = engine === "tofu" && !isWindows ? env.XDG_CONFIG_HOME : undefined;
  const own = engine === "tofu" ? inHome(".tofurc", "tofu.rc") : [];
  const files = [...own, ...inHome(".terraformrc", "terraform.rc"), ...under(xdg, "opentofu", "tofurc")];
  const folder = [...inHome(".terraform.d", "terraform.d"), ...under(xdg, "opentofu")].find((path) => existsSync(path));
  const names = folder ? readdirSync(folder).filter((name) => /\.tfrc(?:\.json)?$/.test(name)) : [];
  return [files.find((path) => existsSync(path)) ?? [], ...names.sort().map((name) => under(folder, name))].flat();
}
