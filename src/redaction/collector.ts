import { embeddedJson } from "../plan/json.ts";
import { childEntries, isScalar, type Value } from "../terraform/value.ts";
import { isPlainWord, looksLikeName } from "./names.ts";
import { type Scanner, scalarText, scan } from "./scan.ts";
import { SecretTexts } from "./secret-texts.ts";

/** Gathers the secrets of one target, and decides which parts of each are hidden everywhere else too. */
export class Collector {
  readonly texts = new SecretTexts();
  readonly #seen = new Set<string>();
  readonly #scanner: Scanner = { find: () => [], found: (value, incidental) => this.add(value, incidental) };

  /** `isInCode` tells whether the target's own configuration spells a text out. */
  constructor(private readonly isInCode: (text: string) => boolean) {}

  /** Adds what is marked, named or written like a secret within a value. */
  search(value: Value, marks?: Value, name?: string): void {
    scan(this.#scanner, value, marks, name);
  }

  /**
   * A value is `incidental` when only the object around it is marked, like the region beside a password. Such a
   * value stays visible elsewhere if it is a plain word, or a name that the code spells out.
   */
  add(value: Value, incidental: boolean = false): void {
    const text = scalarText(value);
    if (text !== undefined) {
      if (!(incidental && this.#isOrdinary(text))) this.#addText(text);
    } else if (!isScalar(value)) {
      this.#addParts(value);
      this.search(value);
    }
  }

  #addParts(value: Value): void {
    for (const [key, child] of childEntries(value)) {
      if (typeof key === "string" && !looksLikeName(key)) this.add(key, true);
      if (isScalar(child)) this.add(child, true);
      else this.#addParts(child);
    }
  }

  #addText(text: string): void {
    if (text === "" || this.#seen.has(text)) return;
    this.#seen.add(text);
    this.texts.add(text);
    this.texts.addChecksums(text);
    const json = embeddedJson(text);
    if (json !== undefined) {
      this.add(json);
      return;
    }
    this.search(text);
    const lines = splitLines(text);
    if (lines.length > 1) for (const line of lines) if (!this.#isOrdinary(line)) this.texts.add(line);
  }

  #isOrdinary(text: string): boolean {
    if (isPlainWord(text) || text.startsWith("#!/") || !/[\p{L}\p{N}]/u.test(text)) return !text.includes("\n");
    return (looksLikeName(text) || /^\d+$/.test(text)) && this.isInCode(text);
  }
}

/** Without indentation and line ends, and without the empty ones. */
export function splitLines(text: string): string[] {
  return text.split(/[\r\n]/).flatMap((line) => line.trim() || []);
}
