// Finds secrets within a text by the syntax around them.
import type { Span } from "./matcher.ts";
import { isSecretName, isSecretNumberName, isSwitchOrReference, SECRET_HINT } from "./names.ts";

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

export function findUrlPasswords(text: string): Span[] {
  return text.includes("://") ? Array.from(text.matchAll(URL_PASSWORD), capturedSpan) : [];
}

/** Passwords in URLs, private keys, and what a script or a connection string assigns to a secret's name. */
export function findByPattern(text: string): Span[] {
  const spans = findUrlPasswords(text);
  if (!SECRET_HINT.test(text)) return spans;
  for (const match of text.matchAll(PRIVATE_KEY)) spans.push(capturedSpan(match));
  let done = 0;
  for (const match of text.matchAll(ASSIGNED_NAME)) {
    const name = match[1] ?? match[2] ?? "";
    if (match.index < done || !isSecretName(name)) continue;
    const start = match.index + match[0].length;
    const bare = match[2] ? LINE : name === name.toUpperCase() ? WORD : PARAMETER;
    const assigned = matchAt(QUOTED, text, start) ?? matchAt(bare, text, start);
    if (!assigned) continue;
    const span = capturedSpan(assigned);
    const value = text.slice(span.start, span.end);
    const isSetting = isSwitchOrReference(value) || (/^\d+$/.test(value) && !isSecretNumberName(name));
    if (NO_LITERAL.test(value)) continue;
    if (!isSetting) spans.push(span);
    done = span.end;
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
