import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { remember } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { decodeText } from "../support/text.ts";
import { parseFile, unreadableFile } from "./hcl/parse.ts";
import type { Diagnostic, HclFile } from "./hcl/syntax.ts";

/** The other side of the comparison, and the files in which it differs. */
export interface OtherSide {
  readonly shelf: FileCache;
  readonly changed: readonly string[];
}

/** Lists each folder of a snapshot once, reads each file once, and parses it once. Both sides share what is the same. */
export class FileCache {
  readonly #folders = new Map<string, readonly string[]>();
  readonly #realPaths = new Map<string, string>();
  readonly #texts = new Map<string, string | Diagnostic | undefined>();
  /** By path and text. */
  readonly #parsed: Map<string, Map<string, HclFile>>;
  readonly #other?: FileCache;
  readonly #changedFolders: ReadonlySet<string>;

  constructor(
    private readonly snapshot: Snapshot,
    other?: OtherSide,
  ) {
    this.#other = other?.shelf;
    this.#parsed = other ? other.shelf.#parsed : new Map();
    this.#changedFolders = new Set(other?.changed.map(posix.dirname));
  }

  filesIn(dir: string): readonly string[] {
    const twin = this.#twinFor(dir);
    if (twin) return twin.filesIn(dir);
    return remember(this.#folders, dir, () => this.snapshot.filesOnDisk(dir));
  }

  file(path: string, matters?: (text: string) => boolean): HclFile | undefined {
    const real = remember(this.#realPaths, path, () => this.snapshot.resolve(path).path ?? path);
    const text = this.#text(real);
    if (typeof text !== "string") return text && unreadableFile(text);
    if (matters && !matters(text)) return undefined;
    // Behind a symlink, the name under which a file is reached decides its syntax.
    const versions = remember(this.#parsed, `${path.endsWith(".json")}:${real}`, () => new Map<string, HclFile>());
    return remember(versions, text, () => parseFile(real, text, path));
  }

  #twinFor(dir: string): FileCache | undefined {
    return this.#other?.snapshot.isFolder(dir) && !this.#changedFolders.has(dir) ? this.#other : undefined;
  }

  #text(real: string): string | Diagnostic | undefined {
    const twin = this.#twinFor(posix.dirname(real));
    const shared = twin ? twin.#texts.get(real) : undefined;
    return typeof shared === "string" ? shared : remember(this.#texts, real, () => this.#read(real));
  }

  #read(file: string): string | Diagnostic | undefined {
    let bytes: Buffer | undefined;
    try {
      bytes = this.snapshot.bytes(file);
      return bytes && decodeText(file, bytes);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { file, message: error.message.slice(0, -1), refused: bytes ? undefined : true };
    }
  }
}
