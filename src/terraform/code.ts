import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { remember } from "../support/collections.ts";
import { joinInside } from "../support/paths.ts";
import { FileCache } from "./file-cache.ts";
import { configurationFiles } from "./file-names.ts";
import type { Block, HclFile } from "./hcl/syntax.ts";
import type { EngineName, Module } from "./module.ts";
import { assembleModule } from "./module.ts";
import { localSourceOf } from "./module-source.ts";

/** The configuration on one side of the comparison, parsed when it is first asked for. */
export class Code {
  readonly #modules = new Map<string, Module>();
  readonly #skims = new Map<(text: string) => boolean, Code>();
  #shelf: FileCache;
  #matters?: (text: string) => boolean;

  /** `other` is the other side. What is not `changed` is read and parsed once for both. */
  constructor(
    readonly snapshot: Snapshot,
    other?: { readonly code: Code; readonly changed: readonly string[] },
  ) {
    this.#shelf = new FileCache(snapshot, other && { shelf: other.code.#shelf, changed: other.changed });
  }

  /** Undefined where there is no file. One that cannot be read has a `fault`. */
  file(path: string): HclFile | undefined {
    return this.#shelf.file(path, this.#matters);
  }

  /**
   * The same code without the files whose text fails `matters`, which are never parsed. Parsing is what a search of
   * a large repository spends its time on.
   */
  prefilter(matters: (text: string) => boolean): Code {
    return remember(this.#skims, matters, () => {
      const skimmed = new Code(this.snapshot);
      skimmed.#shelf = this.#shelf;
      skimmed.#matters = matters;
      return skimmed;
    });
  }

  /** The files directly in a folder, tracked or not, as they were when first asked for. */
  filesIn(dir: string): readonly string[] {
    return this.#shelf.filesIn(dir);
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

  /** The module behind a call, if it lies in this repository. */
  called(caller: Module, call: Block): Module | undefined {
    const source = localSourceOf(call, caller);
    const dir = source === undefined ? undefined : joinInside(caller.dir, source);
    const real = dir === undefined ? undefined : this.snapshot.resolve(dir).path;
    return real === undefined ? undefined : this.module(real, caller.dialect);
  }

  /** A root and each module of this repository under it, once. */
  tree(root: Module): Module[] {
    const modules = new Set([root]);
    for (const module of modules) {
      for (const call of module.calls.values()) modules.add(this.called(module, call) ?? root);
    }
    return [...modules];
  }
}
