// Reads the modules that an engine has downloaded, as its manifest lists them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../support/collections.ts";
import { ignoreExpected } from "../../support/errors.ts";
import { LIMITS, refuseIfLarger } from "../../support/limits.ts";
import { decodeText } from "../../support/text.ts";
import { isLocalSource } from "../../terraform/code.ts";
import type { FetchedModule } from "../../terraform/downloaded.ts";
import { isConfiguration } from "../../terraform/file-names.ts";
import { parseSource } from "../../terraform/module-source.ts";

/** An entry of `modules.json`. */
export interface ModuleRecord {
  /** The names of the calls that lead to it, with dots between them. */
  readonly Key: string;
  readonly Source: string;
  readonly Version?: string;
  readonly Dir: string;
}

/** Each `Dir` is relative to `top`, and starts with the folder of its package. What cannot be read in full is left out. */
export function readFetchedModules(top: string, records: readonly ModuleRecord[]): Map<string, FetchedModule> {
  const callerKey = ({ Key }: ModuleRecord): string => Key.slice(0, Math.max(Key.lastIndexOf("."), 0));
  const byCaller = groupBy(records, callerKey);
  const readAll = (some: readonly ModuleRecord[], prefix: string): [string, FetchedModule][] =>
    some.flatMap(({ Key, Source, Version: version, Dir }): [string, FetchedModule][] => {
      const files = readConfiguration(join(top, Dir));
      if (!files) return [];
      const calls = Object.fromEntries(readAll(byCaller.get(Key) ?? [], `${Key}.`));
      const module = { version, folder: Dir.split("/").slice(1).join("/") || ".", files, calls };
      return [[Key.slice(prefix.length), isLocalSource(Source) ? module : asPackage(Source, module)]];
    });
  const keys = new Set(records.map(({ Key }) => Key));
  const outermost = records.filter((record) => !keys.has(callerKey(record)));
  return new Map(readAll(outermost, ""));
}

/** Gives a package its id. The source counts too, since two versions with the same configuration may differ in a template. */
export function asPackage(source: string, module: FetchedModule): FetchedModule {
  const listCode = ({ packageId, folder, files, calls }: FetchedModule): unknown =>
    packageId ?? [
      folder,
      files,
      Object.keys(calls)
        .sort()
        .map((name) => [name, listCode(calls[name] as FetchedModule)]),
    ];
  const identity = JSON.stringify([parseSource(source), module.version, listCode(module)]);
  return { ...module, packageId: createHash("sha256").update(identity).digest("hex").slice(0, 20) };
}

export function readConfiguration(folder: string): Record<string, string> | undefined {
  const read = (name: string): string => {
    refuseIfLarger(name, statSync(join(folder, name)).size, LIMITS.fileBytes);
    return decodeText(name, readFileSync(join(folder, name)));
  };
  try {
    return Object.fromEntries(
      readdirSync(folder)
        .filter(isConfiguration)
        .sort()
        .map((name) => [name, read(name)]),
    );
  } catch (error) {
    return ignoreExpected(error);
  }
}
