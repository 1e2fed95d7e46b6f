import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { ignoreExpected } from "../../support/errors.ts";
import type { EngineName } from "../../terraform/module.ts";
import type { Environment } from "../environment.ts";
import { programName } from "./engine.ts";

/**
 * The programs of this name on PATH, in its order. setup-terraform and setup-opentofu put a wrapper there, which hides
 * exit codes and copies plans into the step's outputs, and keep the real program beside it as NAME-bin.
 */
export function programsOnPath(name: EngineName, env: Environment): string[] {
  // A relative entry would find a program that the pull request brings along.
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const setupFolder = env[`${name.toUpperCase()}_CLI_PATH`];
  const programs = [...folders, ...(setupFolder ? [setupFolder] : [])].flatMap(
    (folder) => [`${name}-bin`, name].map((file) => join(folder, programName(file))).find(isProgram) ?? [],
  );
  return [...new Set(programs)];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch (error) {
    return ignoreExpected(error) ?? false;
  }
}
