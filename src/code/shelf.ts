import type { Snapshot } from "../git/snapshot.ts";
import { parseFile, unreadableFile } from "../hcl/parse.ts";
import type { Fault, HclFile } from "../hcl/syntax.ts";
import { remember } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { decodeText } from "../support/text.ts";

/** Reads each file of a snapshot once, and parses it once. */
export class Shelf {
  readonly #texts = new Map<string, string | Fault | undefined>();
  /** By path and text, so that both sides can share them. */
  readonly #parsed: Map<string, Map<string, HclFile>>;

  constructor(
    private readonly snapshot: Snapshot,
    other?: Shelf,
  ) {
    this.#parsed = other ? other.#parsed : new Map();
  }

  file(path: string, matters?: (text: string) => boolean): HclFile | undefined {
    const real = this.snapshot.resolve(path).path ?? path;
    const text = remember(this.#texts, real, () => this.#read(real));
    if (typeof text !== "string") return text && unreadableFile(text);
    if (matters && !matters(text)) return undefined;
    // Behind a symlink, the name under which a file is reached decides its syntax.
    const versions = remember(this.#parsed, `${path.endsWith(".json")}:${real}`, () => new Map<string, HclFile>());
    return remember(versions, text, () => parseFile(real, text, path));
  }

  #read(file: string): string | Fault | undefined {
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
