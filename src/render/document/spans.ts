// Turns the user's text into spans, cut to length and with invisible characters spelled out.
import { counted } from "../../support/text.ts";
import type { Line, Span } from "./document.ts";

const NAME_LENGTH = 300;
const MESSAGE_LENGTH = 3000;
const MESSAGE_LINES = 40;
const URL_LENGTH = 2000;

/** An address, a path or another name of the user's. */
export function name(text: string): Span {
  return { code: clip(text, NAME_LENGTH), name: true };
}

export function joined(lines: readonly Line[], separator: string): Span[] {
  return lines.flatMap((line, index) => (index > 0 ? [separator, ...line] : line));
}

/** "a", "a and b", "a, b and 3 more". */
export function series<Item>(items: readonly Item[], most: number, show: (item: Item) => Line): Span[] {
  const lines = items.slice(0, items.length === most + 1 ? undefined : most).map(show);
  const rest = items.length - lines.length;
  if (rest > 0) lines.push([counted(rest, "more", "more")]);
  const last = lines.pop() ?? [];
  return lines.length > 0 ? [...joined(lines, ", "), " and ", ...last] : [...last];
}

export function names(texts: readonly string[], most: number): Span[] {
  return series(texts, most, (text) => [name(text)]);
}

/** A link if `address` is a web address that hides no other host behind a user name, and else the bare label. */
export function link(label: string, address: string | undefined): Span {
  const short = clip(label, NAME_LENGTH);
  if (!address || address.length > URL_LENGTH || !URL.canParse(address)) return short;
  const { protocol, username, password, href } = new URL(address);
  return /^https?:$/.test(protocol) && !username && !password ? { label: short, url: href } : short;
}

/** The lines of a message from the report, in which backticks mark code. */
export function messageLines(message: string): Line[] {
  const start = message.slice(0, MESSAGE_LENGTH + 1);
  const whole = start.split(/\r?\n/).map(visibleLine).join("\n");
  const cut = Math.max(message.length, whole.length) > MESSAGE_LENGTH;
  const text = cut ? `${sliceWhole(whole, 0, MESSAGE_LENGTH)}…` : whole;
  const lines: Span[][] = [[]];
  for (const span of splitAtCode(text.trim())) {
    const [first = "", ...others] = typeof span === "string" ? span.split("\n") : [span];
    lines.at(-1)?.push(first);
    for (const other of others) lines.push([other]);
  }
  const shown = lines.map((line) => line.filter((span) => span !== ""));
  return shown.length > MESSAGE_LINES ? [...shown.slice(0, MESSAGE_LINES), ["…"]] : shown;
}

export function messageLine(message: string): Span[] {
  const lines = messageLines(message).filter((line) => line.length > 0);
  return joined(lines, " ");
}

function splitAtCode(text: string): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: whole, 2: inside = "", index } of text.matchAll(/(?<!`)(`+)(?!`)(.*?[^`\n])\1(?!`)/g)) {
    spans.push(text.slice(done, index), { code: /^ .* $/s.test(inside) ? inside.slice(1, -1) : inside });
    done = index + whole.length;
  }
  return [...spans, text.slice(done)];
}

/** A line without its styles and links. */
export function plain(line: Line): string {
  return line
    .map((span) => {
      if (typeof span === "string") return span;
      if ("code" in span) return span.code;
      if ("strong" in span) return span.strong;
      return "label" in span ? span.label : "";
    })
    .join("");
}

const EMOJI_STYLE = /(?<=\p{Extended_Pictographic})\uFE0F/u;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const HIDDEN = new RegExp(`(?!${EMOJI_STYLE.source})${INVISIBLE.source}`, "gu");
const SHORT_FORMS: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Spells out, as HCL would, each character that breaks a line, steers a terminal, reorders text or has no shape. */
export function visible(text: string): string {
  return text.replace(HIDDEN, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return SHORT_FORMS[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
  });
}

/** The same for a line of a listing, where tabs are layout. */
export function visibleLine(line: string): string {
  return line.split("\t").map(visible).join("\t");
}

/** A slice that does not keep half of a surrogate pair. */
export function sliceWhole(text: string, start: number, end?: number): string {
  return text.slice(start, end).replace(/^\p{Cs}|\p{Cs}$/gu, "");
}

/** At most `most` characters, from both ends: names and values tend to differ at their end. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const tail = Math.floor(most / 3);
  return `${sliceWhole(text, 0, most - tail - 1)}…${sliceWhole(text, -tail)}`;
}
