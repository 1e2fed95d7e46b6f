import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { quoteHcl } from "../terraform/address.ts";
import type { Span } from "./mask.ts";
import { Matcher, SHORTEST } from "./matcher.ts";
import { looksLikeName } from "./names.ts";

const BASE64 = /[\w+/=-]/;
/** `addAll` copies a set up to this size, so that one search does for both. A larger one is searched separately. */
const MOST_COPIED = 50_000;

/** The texts that are hidden wherever they turn up, in every spelling. */
export class SecretTexts {
  /** Texts without their other spellings, of which a large text has too many. Encoded copies are found once decoded. */
  readonly verbatim = new Matcher();
  readonly #written = new Matcher();
  readonly #encoded = new Matcher();
  readonly #others: SecretTexts[] = [];

  add(secret: string): void {
    for (const text of new Set([secret, secret.trim(), ...decodedForms(secret)])) {
      if (text.trim().length < SHORTEST) continue;
      // In another case, a secret that looks like a name would be an ordinary word.
      if (!looksLikeName(text)) for (const cased of [text.toLowerCase(), text.toUpperCase()]) this.#written.add(cased);
      this.#encoded.add(Buffer.from(text).toString("hex"));
      for (const form of new Set(writtenForms(text))) {
        this.#written.add(form);
        for (const encoded of base64Forms(form)) this.#encoded.add(encoded);
      }
    }
  }

  /** Whether a text is a secret as it stands. This is much faster than `find` on a large one. */
  has(text: string): boolean {
    if (text.length < SHORTEST) return false;
    return (
      this.#written.texts.has(text) || this.verbatim.texts.has(text) || this.#others.some((other) => other.has(text))
    );
  }

  addChecksums(secret: string): void {
    for (const sum of checksumStarts(secret)) this.#encoded.add(sum);
  }

  addAll(other: SecretTexts): void {
    if (other.verbatim.texts.size > 0 || other.#encoded.texts.size > MOST_COPIED) {
      this.#others.push(other);
      return;
    }
    for (const text of other.#written.texts) this.#written.add(text);
    for (const text of other.#encoded.texts) this.#encoded.add(text);
  }

  find(text: string): Span[] {
    if (text.length < SHORTEST) return [];
    const spans = this.#written.find(text);
    // The characters next to a base64 match hold bits of the secret too, so the whole run of base64 is hidden.
    let reached = 0;
    for (let { start, end } of this.#encoded.find(text)) {
      if (end <= reached) continue;
      while (start > reached && BASE64.test(text.charAt(start - 1))) start--;
      while (BASE64.test(text.charAt(end))) end++;
      spans.push({ start, end });
      reached = end;
    }
    if (this.#others.length === 0 && this.verbatim.texts.size === 0) return spans;
    return spans.concat(this.verbatim.find(text), ...this.#others.map((other) => other.find(text)));
  }
}

/** As it is, quoted for JSON, HCL, XML, YAML or a shell, and encoded for a URL. */
function writtenForms(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [text];
  const json = escapeJson(text);
  // Go, and so `jsonencode`, also escapes what HTML would read.
  const goJson = json.replace(/[<>&\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const query = escapeUrl(text, /[^\w.~-]+/g);
  const urls = [query, query.replaceAll("%20", "+"), escapeUrl(text, /[^\w.~!*'()-]+/g)];
  const xml = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const quoted = [quoteHcl(text).slice(1, -1), xml, text.replaceAll("'", "''"), text.replaceAll("'", "'\\''")];
  return [text, json, goJson, escapeJson(json), escapeJson(goJson), ...quoted, ...urls];
}

/** The characters that a text becomes within longer base64, for each of the three byte offsets it may start at. */
function base64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  return [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const own = encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    return [own, own.replaceAll("+", "-").replaceAll("/", "_")];
  });
}

/** The first nine bytes of each checksum. Providers store checksums unmarked, and one lets anyone test a guess. */
function checksumStarts(text: string): string[] {
  return ["md5", "sha1", "sha256", "sha512"].flatMap((algorithm) => {
    const sum = createHash(algorithm).update(text).digest().subarray(0, 9);
    return [sum.toString("hex"), sum.toString("base64")];
  });
}

/** The text behind a secret that is itself encoded, as in `content_base64` or the password of a URL. */
function decodedForms(text: string): string[] {
  const unescaped = text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  return [textInBase64(text) ?? unescaped];
}

/** Undefined unless the whole of `encoded` is base64, and of text. */
function textInBase64(encoded: string): string | undefined {
  if (encoded.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(encoded)) return undefined;
  const bytes = Buffer.from(encoded, "base64");
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

function escapeUrl(text: string, unsafe: RegExp): string {
  return text.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
