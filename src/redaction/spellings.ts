// The forms in which one text turns up elsewhere in a plan or a diagnostic.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { quoteHcl } from "../terraform/address.ts";

/** As it is, quoted for JSON or HCL, and encoded for a URL. */
export function writtenForms(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [text];
  const json = escapeJson(text);
  // Go, and so `jsonencode`, also escapes what HTML would read.
  const goJson = json.replace(/[<>&\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const query = escapeUrl(text, /[^\w.~-]+/g);
  const urls = [query, query.replaceAll("%20", "+"), escapeUrl(text, /[^\w.~!*'()-]+/g)];
  return [text, json, goJson, escapeJson(json), escapeJson(goJson), quoteHcl(text).slice(1, -1), ...urls];
}

/** What the text alone decides of a longer base64 text, for each of the three offsets at which it may start. */
export function base64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  return [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const own = encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    return [own, own.replaceAll("+", "-").replaceAll("/", "_")];
  });
}

/** Providers keep checksums beside a secret, unmarked, and one lets anyone test a guess. Nine bytes tell each apart. */
export function checksumStarts(text: string): string[] {
  return ["md5", "sha1", "sha256", "sha512"].flatMap((algorithm) => {
    const sum = createHash(algorithm).update(text).digest().subarray(0, 9);
    return [sum.toString("hex"), sum.toString("base64")];
  });
}

/** The text behind a secret that is itself encoded, as in `content_base64` or the password of a URL. */
export function decodedForms(text: string): string[] {
  const unescaped = text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  return [textInBase64(text) ?? unescaped];
}

/** Undefined unless the whole of `encoded` is base64, and of text. */
export function textInBase64(encoded: string): string | undefined {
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
