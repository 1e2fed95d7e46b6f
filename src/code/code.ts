import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { parseFile, unreadableFile } from "../hcl/parse.ts";
import type { Block, HclFile } from "../hcl/syntax.ts";
import { remember } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { joinInside } from "../support/paths.ts";
import { decodeText } from "../support/text.ts";
import { assembleModule } from "./assemble.ts";
import { configurationFiles } from "./file-names.ts";
import type { EngineName, Module } from "./module.ts";
import { localSourceOf } from "./module-source.ts";

/** The configuration on one side of the comparison, parsed when it is first asked for. */
export class Code {
  readonly #files = new Map<string, HclFile | undefined>();
  readonly #modules = new Map<string, Module>();

  /** `other` is the other side: a file with the same text on both is parsed once. */
  constructor(
    readonly snapshot: Snapshot,
    private readonly other?: Code,
  ) {}

  /** Undefined where there is no file. One that cannot be read has a `fault`. */
  file(path: string): HclFile | undefined {
    const real = this.snapshot.resolve(path).path ?? path;
    // The name under which a file is reached decides its syntax.
    const isJson = path.endsWith(".json");
    return remember(this.#files, `${isJson}:${real}`, () => {
      let bytes: Buffer | undefined;
      try {
        bytes = this.snapshot.bytes(real);
        if (!bytes) return undefined;
        const text = decodeText(real, bytes);
        const twin = this.other ? this.other.#files.get(`${isJson}:${real}`) : undefined;
        return twin?.text === text && !twin.fault ? twin : parseFile(real, text, path);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return unreadableFile({ file: real, message: error.message.slice(0, -1), refused: bytes ? undefined : true });
      }
    });
  }

  module(dir: string, dialect: EngineName): Module {
    return remember(this.#modules, `${dialect}:${dir}`, () => {
      const named = configurationFiles(this.snapshot.filesOnDisk(dir), dialect).flatMap((path) => {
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
