// The code of the modules that an engine has fetched from a registry, a repository or an archive.
import { posix } from "node:path";
import { remember } from "../support/collections.ts";
import { configurationFiles } from "./file-names.ts";
import { parseFile } from "./hcl/parse.ts";
import { assembleModule, type EngineName, type Module } from "./module.ts";

/** What a call asks for. The source may hold credentials. */
export interface ModuleRequest {
  readonly source: string;
  readonly version?: string;
}

/** A module as it was fetched, with the modules that it calls. It is plain JSON, so that it can be cached. */
export interface FetchedModule {
  /** Equal for the same code from the same source. Absent where the module lies in its caller's package. */
  readonly packageId?: string;
  /** The release that a registry chose. */
  readonly version?: string;
  /** Within the package. */
  readonly folder: string;
  /** The texts of its configuration files, by name. */
  readonly files: Readonly<Record<string, string>>;
  readonly calls: Readonly<Record<string, FetchedModule>>;
}

/** The downloaded modules of a target, by `requestKey`. Both sides share them. */
export type Downloads = ReadonlyMap<string, Module>;

export function requestKey({ source, version }: ModuleRequest): string {
  return JSON.stringify([source, version]);
}

/** Downloaded files have absolute paths under this folder, so that none is taken for a file of the repository. */
const PACKAGES = "/<module>/";

export function isDownloadedPath(path: string): boolean {
  return path.startsWith(PACKAGES);
}

/** A downloaded file's path as the module's own repository has it. */
export function pathInPackage(path: string): string {
  return path.slice(path.indexOf("/", PACKAGES.length) + 1);
}

/** Parses each module once, however many calls and targets use it. */
export class DownloadedCode {
  readonly #modules = new Map<string, Module | undefined>();

  /** Undefined for a module that we cannot read in full. */
  module(fetched: FetchedModule, dialect: EngineName, callerPackage = ""): Module | undefined {
    const { packageId = callerPackage, version, folder, files, calls } = fetched;
    const dir = posix.join(PACKAGES, packageId, folder);
    return remember(this.#modules, `${dialect}:${dir}`, () => {
      const names = configurationFiles(Object.keys(files), dialect);
      const named = names.map((name) => ({ name, file: parseFile(`${dir}/${name}`, files[name] ?? "") }));
      const module = assembleModule(dir, dialect, named);
      if (module.diagnostics.length > 0) return undefined;
      const called = Object.entries(calls).map(([name, one]) => [name, this.module(one, dialect, packageId)] as const);
      return { ...module, download: { version, called: new Map(called) } };
    });
  }
}
