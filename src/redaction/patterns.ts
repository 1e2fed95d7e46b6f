// Finds secrets within a text by the syntax around them.
import { SECRET_KINDS } from "../providers/index.ts";
import { findCredentials } from "./credential-forms.ts";
import { capturedSpan, type Span } from "./mask.ts";
import { isSecretNumberName, isSecretUnder, judgeName, SECRET_HINT, Secrecy } from "./names.ts";

const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----([\s\S]+?)(?:-----END |$)/dg;
const QUOTED = /"((?:[^"\\\n]|\\.){1,65536})"|'([^'\n]+)'|\\"([^"\n]+?)\\"/dy;
/** Without quotes, a value runs to the end of its line in YAML, of its word in a shell, and else of its parameter. */
const LINE = /([^\s"'][^\r\n]*)/dy;
const WORD = /([^\s"']+)/dy;
const PARAMETER = /([^\s"'&;,]+)/dy;
const FLOW_VALUE = /([^\s"',}][^\r\n"',}]*)/dy;
const ELEMENT_TEXT = /([^\s<][^<]{0,8192})<\//dy;
/** The ways to give a name a value: all that leads up to the value, and how far that runs without quotes. */
const ASSIGNMENTS: readonly (readonly [lead: RegExp, bare: RegExp])[] = [
  // NAME=value
  [/(?<![\w.-])([A-Z\d_.-]+)["']?[ \t]*=(?![=>])[ \t]*/g, WORD],
  // name=value and "name": "value"
  [/(?<![\w.-])([\w.-]+)(?:["']?[ \t]*=(?![=>])|\\?["'][ \t]*:)[ \t]*/g, PARAMETER],
  // name: value, at the start of a line
  [/^[ \t-]{0,80}([\w.-]+):[ \t]+/gm, LINE],
  // {name: value} and -H "Name: value"
  [/(?:\{ ?|, (?=[^\n{}]{0,200}\})|(?:-H|--header) ["'])([\w.-]+): /g, FLOW_VALUE],
  // --name value
  [/(?<!\S)--(?!no-|ask-)([\w-]+) +(?![-\\<|&;])/g, WORD],
  // <name>value</name>
  [/<([\w.-]+)>(?=[^<]{1,8192}<\/)/g, ELEMENT_TEXT],
  // A pair of `name` and `value`, in YAML or JSON
  [/\bname["']?:[ \t]*["']?([\w.-]+)["']?(?:[ \t]*\r?\n|,)\s*["']?value["']?:[ \t]*/g, LINE],
];
/** A variable, a command, a template or a nested structure. */
const NO_LITERAL = /^(?:\$[{(A-Z_]|[{[(|>`])/;
const KIND = /\bkind["']?:[ \t]*["']?(\w+)/g;
/** A key whose value is a map in braces, and one value within that. */
const FLOW_MAP = /\b(\w+)["']?:[ \t]*\{((?:[^{}"]|"(?:[^"\\]|\\.){0,65536}"){1,65536})\}/dg;
const FLOW_ENTRY = /:\s*(?:"((?:[^"\\]|\\.){1,65536})"|([^\s,][^,\n]*))/dg;
/** A key whose value is the indented lines below it. With `|` or `>`, those are one text. */
const BLOCK_START = /^([ \t-]{0,80})"?([\w.][\w.-]*)"?:[ \t]*([|>][-+\d]*)?[ \t]*$/gm;

/** Passwords in URLs, well-known credentials, private keys, and what a text assigns to a secret's name. */
export function findByPattern(text: string): Span[] {
  const spans = findCredentials(text);
  if (!SECRET_HINT.test(text)) return spans;
  const keys = text.includes("PRIVATE KEY") ? Array.from(text.matchAll(PRIVATE_KEY), capturedSpan) : [];
  const assigned = ASSIGNMENTS.flatMap(([lead, bare]) => findAssigned(text, lead, bare));
  const kinds = new Set(Array.from(text.matchAll(KIND), ([, kind = ""]) => kind));
  const dataKeys = [...kinds].flatMap((kind) => SECRET_KINDS.get(kind) ?? []);
  return spans.concat(keys, assigned, findInBlocks(text, dataKeys), findInBraces(text, dataKeys));
}

function findAssigned(text: string, lead: RegExp, bare: RegExp): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: written, 1: name = "", index } of text.matchAll(lead)) {
    if (index < done || judgeName(name) === Secrecy.NONE) continue;
    const span = readValue(text, index + written.length, bare);
    if (!span) continue;
    if (isAssignedSecret(name, text.slice(span.start, span.end))) spans.push(span);
    done = span.end;
  }
  return spans;
}

function readValue(text: string, start: number, bare: RegExp): Span | undefined {
  const match = matchAt(QUOTED, text, start) ?? matchAt(bare, text, start);
  const span = match ? capturedSpan(match) : undefined;
  return span && NO_LITERAL.test(text.slice(span.start, span.end)) ? undefined : span;
}

function isAssignedSecret(name: string, value: string): boolean {
  return /^\d+$/.test(value) ? isSecretNumberName(name) : isSecretUnder(judgeName(name), value);
}

/** YAML that does not parse, such as a template or a heredoc in a script, still has secrets that span lines. */
function findInBlocks(text: string, dataKeys: readonly string[]): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: header, 1: indent = "", 2: name = "", 3: blockSign, index } of text.matchAll(BLOCK_START)) {
    if (index < done || !(blockSign ? judgeName(name) === Secrecy.CERTAIN : dataKeys.includes(name))) continue;
    const lines = new RegExp(`(?:\\r?\\n)+[ \\t]{${indent.length + 1},}(\\S[^\\r\\n]*)`, "dy");
    done = index + header.length;
    for (let line = matchAt(lines, text, done); line; line = matchAt(lines, text, done)) {
      const { start, end } = capturedSpan(line);
      const key = blockSign ? "" : (/^"?[\w.-]+"?:[ \t]+/.exec(line[1] ?? "")?.[0] ?? "");
      spans.push({ start: start + key.length, end });
      done = end;
    }
  }
  return spans;
}

/** The data of a Secret that a script writes as JSON. */
function findInBraces(text: string, dataKeys: readonly string[]): Span[] {
  const maps = dataKeys.length > 0 ? Array.from(text.matchAll(FLOW_MAP)) : [];
  return maps.flatMap((map) => {
    const offset = capturedSpan(map).start;
    const values = dataKeys.includes(map[1] ?? "") ? Array.from(map[2]?.matchAll(FLOW_ENTRY) ?? [], capturedSpan) : [];
    return values.map(({ start, end }) => ({ start: offset + start, end: offset + end }));
  });
}

function matchAt(sticky: RegExp, text: string, start: number): RegExpExecArray | null {
  sticky.lastIndex = start;
  return sticky.exec(text);
}
