import { SENSITIVE } from "../report/report.ts";
import { Matcher, SHORTEST, type Span } from "./matcher.ts";
import { looksLikeName } from "./names.ts";
import { base64Forms, checksumStarts, decodedForms, writtenForms } from "./spellings.ts";

const BASE64 = /[\w+/=-]/;
/** A copy makes for one search in place of two, which is not worth the memory past this. */
const MOST_COPIED = 50_000;

/** The texts that are hidden wherever they turn up, in every spelling. */
export class SecretTexts {
  readonly #written = new Matcher();
  readonly #encoded = new Matcher();
  readonly #others: SecretTexts[] = [];

  add(secret: string): void {
    for (const text of new Set([secret, secret.trim(), ...decodedForms(secret)])) {
      if (text.trim().length < SHORTEST) continue;
      // In another case, a secret that looks like a name would be an ordinary word.
      if (!looksLikeName(text)) for (const cased of [text.toLowerCase(), text.toUpperCase()]) this.#written.add(cased);
      for (const form of new Set(writtenForms(text))) {
        this.#written.add(form);
        for (const encoded of base64Forms(form)) this.#encoded.add(encoded);
      }
    }
  }

  addChecksums(secret: string): void {
    for (const sum of checksumStarts(secret)) this.#encoded.add(sum);
  }

  addAll(other: SecretTexts): void {
    if (other.#encoded.texts.size > MOST_COPIED) {
      this.#others.push(other);
      return;
    }
    for (const text of other.#written.texts) this.#written.add(text);
    for (const text of other.#encoded.texts) this.#encoded.add(text);
  }

  find(text: string): Span[] {
    const spans = this.#written.find(text);
    // The characters beside an encoded secret, or the start of its checksum, hold some of its bits, so the whole run goes.
    let reached = 0;
    for (let { start, end } of this.#encoded.find(text)) {
      if (end <= reached) continue;
      while (start > reached && BASE64.test(text.charAt(start - 1))) start--;
      while (BASE64.test(text.charAt(end))) end++;
      spans.push({ start, end });
      reached = end;
    }
    return spans.concat(...this.#others.map((other) => other.find(text)));
  }
}

/** In order, with those that touch or overlap made one. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

export function blankOut(text: string, spans: readonly Span[]): string {
  if (spans.length === 0) return text;
  let safe = "";
  let copied = 0;
  for (const { start, end } of joinSpans(spans)) {
    safe += text.slice(copied, start) + SENSITIVE;
    copied = end;
  }
  return safe + text.slice(copied);
}
