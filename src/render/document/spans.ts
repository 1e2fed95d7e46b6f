import { counted } from "../../support/text.ts";
import type { Line, Span } from "./document.ts";
import { clipped, sliceWhole, visibleLine } from "./visible.ts";

const NAME_LENGTH = 300;
const MESSAGE_LENGTH = 3000;
const MESSAGE_LINES = 40;
const URL_LENGTH = 2000;

/** An address, a path or another name of the user's. */
export function name(text: string): Span {
  return { code: clipped(text, NAME_LENGTH), name: true };
}

function joined(lines: readonly Line[], separator: string): Span[] {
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
  const short = clipped(label, NAME_LENGTH);
  if (!address || address.length > URL_LENGTH || !URL.canParse(address)) return short;
  const { protocol, username, password, href } = new URL(address);
  return /^https?:$/.test(protocol) && !username && !password ? { label: short, url: href } : short;
}

/** The lines of a message from the report, in which backticks mark code. */
export function messageLines(message: string): Line[] {
  const whole = message
    .slice(0, MESSAGE_LENGTH + 1)
    .split(/\r?\n/)
    .map(visibleLine)
    .join("\n");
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
  return joined(
    messageLines(message).filter((line) => line.length > 0),
    " ",
  );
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
