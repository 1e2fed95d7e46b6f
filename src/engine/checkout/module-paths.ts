// `path.module` of a downloaded module is wherever the engine put it, and resources store it: the file name of a
// Lambda function, say. To plan what the apply will do, the modules must be found in .terraform/modules.

import { existsSync, lstatSync, mkdirSync, renameSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import type { FetchedModule } from "../../terraform/downloaded.ts";
import { readJsonFile } from "../messages.ts";
import { beginChange } from "./journal.ts";
import type { ModuleRecord } from "./module-code.ts";
import { readFetchedModules } from "./module-code.ts";

const DEFAULT_PATH = ".terraform/modules";

/** The modules that an `init` downloaded into its data folder. */
export class DownloadedModules {
  /** Equal for two sets of the same modules. Empty if there is none. */
  readonly identity: string;
  readonly #downloaded: readonly ModuleRecord[];
  #code?: ReadonlyMap<string, FetchedModule>;
  readonly #folder: string;
  readonly #defaultPath: string;
  readonly #records: readonly ModuleRecord[];
  readonly #relocated: readonly ModuleRecord[];

  constructor(root: string, dataDir: string) {
    this.#folder = join(dataDir, "modules");
    this.#defaultPath = join(root, DEFAULT_PATH);
    this.#records = readManifest(this.#folder);
    this.#relocated = this.#records.map((record) => {
      const within = relative(this.#folder, resolve(root, record.Dir)).replaceAll("\\", "/");
      return within.startsWith("..") || isAbsolute(within)
        ? record
        : { ...record, Dir: posix.join(DEFAULT_PATH, within) };
    });
    const downloaded = this.#relocated.filter((record, index) => record !== this.#records[index]);
    this.#downloaded = downloaded.map((record) => ({ ...record, Dir: posix.relative(DEFAULT_PATH, record.Dir) }));
    this.identity = downloaded.length > 0 ? serializeRecords(this.#relocated) : "";
  }

  /** The same modules in a copy of their data folder, for a root in another checkout. */
  copiedTo(root: string, dataDir: string): DownloadedModules {
    const folder = join(dataDir, "modules");
    const records = this.#relocated.map((record, index) =>
      record === this.#records[index]
        ? record
        : { ...record, Dir: join(folder, posix.relative(DEFAULT_PATH, record.Dir)) },
    );
    if (records.length > 0) writeFileSync(join(folder, "modules.json"), JSON.stringify({ Modules: records }));
    return new DownloadedModules(root, dataDir);
  }

  /** Their code, by the names of the repository's calls. It is read at once, since the folder does not outlive the plan. */
  read(): ReadonlyMap<string, FetchedModule> {
    this.#code ??= readFetchedModules(this.#folder, this.#downloaded);
    return this.#code;
  }

  /** Links them into the root, unless that has modules of its own. Returns what undoes it. */
  link(journal: string | undefined): () => void {
    if (this.identity === "" || existsSync(this.#defaultPath)) return () => {};
    const madeFolder = !existsSync(dirname(this.#defaultPath));
    const undo = beginChange(journal, { kind: "link", path: this.#defaultPath, madeFolder });
    mkdirSync(dirname(this.#defaultPath), { recursive: true });
    // A run that was killed can leave a link to a folder that is gone.
    if (lstatSync(this.#defaultPath, { throwIfNoEntry: false })) unlinkSync(this.#defaultPath);
    symlinkSync(this.#folder, this.#defaultPath, "junction");
    this.#writeManifest(this.#relocated);
    return undo;
  }

  /** Points the engine at .terraform/modules if the same modules are there, and returns whether they are. */
  useDefaultPath(): boolean {
    if (this.identity === "") return true;
    const areThere = serializeRecords(readManifest(this.#defaultPath)) === this.identity;
    this.#writeManifest(areThere ? this.#relocated : this.#records);
    return areThere;
  }

  #writeManifest(records: readonly ModuleRecord[]): void {
    // Another workspace's plan may be reading the file.
    if (serializeRecords(readManifest(this.#folder)) === serializeRecords(records)) return;
    const manifest = join(this.#folder, "modules.json");
    writeFileSync(`${manifest}.new`, JSON.stringify({ Modules: records }));
    renameSync(`${manifest}.new`, manifest);
  }
}

function readManifest(folder: string): ModuleRecord[] {
  return readJsonFile<{ Modules?: ModuleRecord[] }>(join(folder, "modules.json"))?.Modules ?? [];
}

function serializeRecords(records: readonly ModuleRecord[]): string {
  return records
    .map(({ Key, Source, Version, Dir }) => JSON.stringify([Key, Source, Version, Dir]))
    .sort()
    .join();
}
