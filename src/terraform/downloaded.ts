// The code of the registry and git modules that `init` has fetched.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { remember } from "../support/collections.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import { decodeText } from "../support/text.ts";
import { configurationFiles, isConfiguration } from "./file-names.ts";
import { parseFile } from "./hcl/parse.ts";
import type { HclFile } from "./hcl/syntax.ts";
import { assembleModule, type EngineName, type Module } from "./module.ts";

/** The texts of each module's configuration files by name, under the names of its calls: `network.subnets`. */
export type ModuleTexts = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** Reads the folders at once, since they do not outlive the plan. One that cannot be read in full is left out. */
export function readModules(folders: Iterable<readonly [key: string, folder: string]>): ModuleTexts {
  const modules = new Map<string, ReadonlyMap<string, string>>();
  for (const [key, folder] of folders) {
    const textOf = (name: string): string => {
      refuseIfLarger(name, statSync(join(folder, name)).size, LIMITS.fileBytes);
      return decodeText(name, readFileSync(join(folder, name)));
    };
    try {
      const names = readdirSync(folder).filter(isConfiguration).sort();
      modules.set(key, new Map(names.map((name) => [name, textOf(name)])));
    } catch {
      // Its changes are traced from the outside.
    }
  }
  return modules;
}

/** Parses a module when it is first asked for, and each text once. */
export class DownloadedCode {
  readonly #parsed = new Map<string, HclFile>();

  constructor(private readonly texts: ModuleTexts) {}

  /** Its folder and files have absolute paths, so that none is taken for one of the repository. */
  module(key: string, dialect: EngineName): Module | undefined {
    const texts = this.texts.get(key);
    if (!texts) return undefined;
    const named = configurationFiles([...texts.keys()], dialect).map((name) => {
      const text = texts.get(name) ?? "";
      return { name, file: remember(this.#parsed, `${name}/${text}`, () => parseFile(`/<module>/${name}`, text)) };
    });
    const module = assembleModule(`/<module>/${key}`, dialect, named);
    return module.diagnostics.length === 0 ? module : undefined;
  }
}
