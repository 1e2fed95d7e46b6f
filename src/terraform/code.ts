import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { remember } from "../support/collections.ts";
import { joinInside } from "../support/paths.ts";
import { COMPUTED } from "./evaluator/partial-text.ts";
import { FileCache } from "./file-cache.ts";
import { configurationFiles } from "./file-names.ts";
import type { Block, HclFile } from "./hcl/syntax.ts";
import type { EngineName, Module } from "./module.ts";
import { assembleModule } from "./module.ts";
import { localSourceOf } from "./module-source.ts";

/** The configuration on one side of the comparison, parsed when it is first asked for. */
export class Code {
  readonly #modules = new Map<string, Module>();
  readonly #prefiltered = new Map<(text: string) => boolean, Code>();
  #files: FileCache;
  /** This code with all of its files. */
  whole: Code = this;
  #matters?: (text: string) => boolean;

  /** `other` is the other side. What is not `changed` is read and parsed once for both. */
  constructor(
    readonly snapshot: Snapshot,
    other?: { readonly code: Code; readonly changed: readonly string[] },
  ) {
    this.#files = new FileCache(snapshot, other && { shelf: other.code.#files, changed: other.changed });
  }

  /** Undefined where there is no file. One that cannot be read has a `fault`. */
  file(path: string): HclFile | undefined {
    return this.#files.file(path, this.#matters);
  }

  /**
   * The same code without the files whose text fails `matters`, which are never parsed. Parsing is what a search of
   * a large repository spends its time on.
   */
  prefilter(matters: (text: string) => boolean): Code {
    return remember(this.#prefiltered, matters, () => {
      const filtered = new Code(this.snapshot);
      filtered.#files = this.#files;
      filtered.#matters = matters;
      filtered.whole = this.whole;
      return filtered;
    });
  }

  get isPrefiltered(): boolean {
    return this.whole !== this;
  }

  /** The files directly in a folder, tracked or not, as they were when first asked for. */
  filesIn(dir: string): readonly string[] {
    return this.#files.filesIn(dir);
  }

  module(dir: string, dialect: EngineName): Module {
    return remember(this.#modules, `${dialect}:${dir}`, () => {
      const named = configurationFiles(this.filesIn(dir), dialect).flatMap((path) => {
        const file = this.file(path);
        return file ? [{ name: posix.basename(path), file }] : [];
      });
      return assembleModule(dir, dialect, named);
    });
  }

  /** The module that a call's `source` names, if it lies in this repository. */
  called(caller: Module, call: string | Block | undefined): Module | undefined {
    const source = typeof call === "object" ? localSourceOf(call, caller) : call;
    const isKnown = source !== undefined && isLocalSource(source) && !source.includes(COMPUTED);
    const dir = isKnown ? joinInside(caller.dir, source) : undefined;
    const real = dir === undefined ? undefined : this.snapshot.resolve(dir).path;
    return real === undefined ? undefined : this.module(real, caller.dialect);
  }

  tree(root: Module): Module[] {
    const modules = new Set([root]);
    for (const module of modules) {
      for (const call of module.calls.values()) modules.add(this.called(module, call) ?? root);
    }
    return [...modules];
  }
}

export function isLocalSource(source: string): boolean {
  return ["./", "../", ".\\", "..\\"].some((start) => source.startsWith(start));
}
