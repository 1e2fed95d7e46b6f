// Finds secrets within a text by the syntax around them.
import { SECRET_KINDS } from "../providers/index.ts";
import { findCredentials } from "./credential-forms.ts";
import type { Span } from "./mask.ts";
import { isSecretNumberName, isSecretUnder, judgeName, SECRET_HINT, Secrecy } from "./names.ts";

/** Up to the last `@` of the authority, since people leave one in a password unescaped. */
const URL_PASSWORD = /:\/\/[^\s/:"']*:([^\s/"]+)@/dg;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----([\s\S]+?)(?:-----END |$)/dg;
/** `NAME=` or `"NAME": ` anywhere, and `NAME: ` at the start of a line. */
const ASSIGNED_NAME = /(?<![\w.-])([\w.-]+)(?:["']?[ \t]*=(?![=>])|["'][ \t]*:)[ \t]*|^[ \t-]{0,80}([\w.-]+):[ \t]+/gm;
const QUOTED = /"((?:[^"\\\n]|\\.){1,65536})"|'([^'\n]+)'/dy;
/** Without quotes, a value runs to the end of its line in YAML, of its word in a shell, and else of its parameter. */
const LINE = /([^\s"'][^\r\n]*)/dy;
const WORD = /([^\s"']+)/dy;
const PARAMETER = /([^\s"'&;,]+)/dy;
/** A variable, a template or a nested structure. */
const NO_LITERAL = /^(?:\$[{(A-Z_]|[{[(|>])/;
const NAME_AND_VALUE = /\bname:[ \t]+["']?([\w.-]+)["']?[ \t]*\r?\n[ \t]+value:[ \t]+/g;
const KIND = /^[ \t-]{0,80}kind:[ \t]+["']?(\w+)/gm;
/** A key whose value is the indented lines below it. With `|` or `>`, those are one text. */
const BLOCK_START = /^([ \t-]{0,80})([\w.][\w.-]*):[ \t]*([|>][-+\d]*)?[ \t]*$/gm;

export function findUrlPasswords(text: string): Span[] {
  return text.includes("://") ? Array.from(text.matchAll(URL_PASSWORD), capturedSpan) : [];
}

/** Passwords in URLs, well-known credentials, private keys, and what a text assigns to a secret's name. */
export function findByPattern(text: string): Span[] {
  const spans = findUrlPasswords(text).concat(findCredentials(text));
  if (!SECRET_HINT.test(text)) return spans;
  const keys = text.includes("PRIVATE KEY") ? Array.from(text.matchAll(PRIVATE_KEY), capturedSpan) : [];
  return spans.concat(keys, findAssigned(text), text.includes("\n") ? findInYamlLines(text) : []);
}

function findAssigned(text: string): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const match of text.matchAll(ASSIGNED_NAME)) {
    const name = match[1] ?? match[2] ?? "";
    if (match.index < done || judgeName(name) === Secrecy.NONE) continue;
    const bare = match[2] ? LINE : name === name.toUpperCase() ? WORD : PARAMETER;
    const span = readValue(text, match.index + match[0].length, bare);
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
function findInYamlLines(text: string): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(NAME_AND_VALUE)) {
    const span = readValue(text, match.index + match[0].length, LINE);
    if (span && isAssignedSecret(match[1] ?? "", text.slice(span.start, span.end))) spans.push(span);
  }
  const kinds = new Set(Array.from(text.matchAll(KIND), ([, kind = ""]) => kind));
  const dataKeys = [...kinds].flatMap((kind) => SECRET_KINDS.get(kind) ?? []);
  let done = 0;
  for (const { 0: header, 1: indent = "", 2: name = "", 3: blockSign, index } of text.matchAll(BLOCK_START)) {
    if (index < done || !(blockSign ? judgeName(name) === Secrecy.CERTAIN : dataKeys.includes(name))) continue;
    const lines = new RegExp(`(?:\\r?\\n)+[ \\t]{${indent.length + 1},}(\\S[^\\r\\n]*)`, "dy");
    done = index + header.length;
    for (let line = matchAt(lines, text, done); line; line = matchAt(lines, text, done)) {
      const { start, end } = capturedSpan(line);
      const key = blockSign ? "" : (/^[\w.-]+:[ \t]+/.exec(line[1] ?? "")?.[0] ?? "");
      spans.push({ start: start + key.length, end });
      done = end;
    }
  }
  return spans;
}

function matchAt(sticky: RegExp, text: string, start: number): RegExpExecArray | null {
  sticky.lastIndex = start;
  return sticky.exec(text);
}

function capturedSpan(match: RegExpExecArray): Span {
  const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0];
  return { start, end };
}
