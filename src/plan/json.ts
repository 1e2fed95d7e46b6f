// JSON.parse, plus what a plan needs of it: exact numbers, a limit on nesting, and members that are never parsed.
import { randomUUID } from "node:crypto";
import { remember } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { LIMITS } from "../support/limits.ts";
import { decodeText } from "../support/text.ts";
import { BigNumber, childEntries, type Step, type Value } from "../terraform/value.ts";

/** The top-level members of a JSON object, each parsed when it is asked for. */
export type Members = ReadonlyMap<string, () => Value>;

type Range = readonly [start: number, end: number];

interface Outline {
  /** Where the outermost bracket closes. Absent if it never does. */
  readonly end?: number;
  readonly tooDeep: boolean;
  /** The positions of the colons and commas directly inside the outermost bracket. */
  readonly separators: readonly number[];
  readonly longNumbers: readonly Range[];
}

const [QUOTE, BACKSLASH, COLON, COMMA, OPEN_MAP, CLOSE_MAP, OPEN_LIST, CLOSE_LIST] = Buffer.from('"\\:,{}[]');
const NUMBER_BYTES = new Set(Buffer.from("-+.eE0123456789"));
const EXACT_DIGITS = 15;
/** Prefixes the digits of a long number, which pass JSON.parse as a string. It is random, so no input holds it. */
const NUMBER_TAG = randomUUID();
/** A policy is parsed again for each of its leaves, so the latest texts are cached. */
const recentTexts = new Map<string, Value | undefined>();
const MOST_RECENT_TEXTS = 256;

/**
 * The members of the JSON object that `bytes` begin with, and whether anything follows it.
 * @throws UserError, here or from a member. It never quotes the text, as the messages of JSON.parse would.
 */
export function readMembers(name: string, bytes: Uint8Array): { members: Members; more: boolean } {
  const text = (start: number, end?: number): string => decodeText(name, bytes.subarray(start, end)).trim();
  const open = bytes.indexOf(OPEN_MAP as number);
  if (text(0, open < 0 ? undefined : open) !== "" || open < 0) {
    throw new UserError(
      `${name} is not a plan in JSON: it ${text(0) === "" ? "is empty" : 'does not begin with "{"'}. It must hold ` +
        "the output of `show -json` alone, to which the wrappers of setup-terraform and setup-opentofu add lines.",
    );
  }
  const { end, tooDeep, separators, longNumbers } = outline(bytes, open);
  if (tooDeep) throw new UserError(`${name} nests values deeper than the limit of ${LIMITS.nesting} levels.`);
  if (end === undefined) throw new UserError(`${name} is cut off: its JSON ends early, after ${bytes.length} bytes.`);

  const invalid = (at: number): UserError => new UserError(`${name} is not valid JSON, somewhere after byte ${at}.`);
  const read = (range: Range): Value => {
    try {
      return parseRange(name, bytes, range, longNumbers);
    } catch (error) {
      throw error instanceof SyntaxError ? invalid(range[0]) : error;
    }
  };
  const members = new Map<string, () => Value>();
  for (let index = 0; index < separators.length; index += 2) {
    const [start = open, colon = end, stop = end] = [-1, 0, 1].map((offset) => separators[index + offset]);
    if (bytes[colon] !== COLON || bytes[stop] === COLON) throw invalid(start);
    members.set(String(read([start + 1, colon])), () => read([colon + 1, stop]));
  }
  return { members, more: text(end + 1) !== "" };
}

/** The object or list that a text spells in JSON, such as a policy. Undefined for every other value. */
export function embeddedJson(value: Value | undefined): Value | undefined {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return undefined;
  if (recentTexts.size > MOST_RECENT_TEXTS) recentTexts.clear();
  return remember(recentTexts, value, () => parseText(value));
}

function parseText(text: string): Value | undefined {
  const bytes = Buffer.from(text);
  const { end, longNumbers } = outline(bytes, 0);
  try {
    return end === undefined ? undefined : parseRange("A value", bytes, [0, bytes.length], longNumbers);
  } catch {
    return undefined;
  }
}

function outline(bytes: Uint8Array, start: number): Outline {
  const separators: number[] = [];
  const longNumbers: Range[] = [];
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COLON || byte === COMMA) {
      if (depth === 1) separators.push(at);
    } else if (byte === OPEN_MAP || byte === OPEN_LIST) {
      if (++depth > LIMITS.nesting) break;
    } else if (byte === CLOSE_MAP || byte === CLOSE_LIST) {
      if (--depth === 0) return { end: at, tooDeep: false, separators, longNumbers };
    } else if (NUMBER_BYTES.has(byte)) {
      const first = at;
      while (NUMBER_BYTES.has(bytes[at + 1] as number)) at++;
      if (at - first >= EXACT_DIGITS) longNumbers.push([first, at + 1]);
    }
  }
  return { tooDeep: depth > LIMITS.nesting, separators, longNumbers };
}

function parseRange(name: string, bytes: Uint8Array, [start, end]: Range, longNumbers: readonly Range[]): Value {
  let text = "";
  let copied = start;
  for (const [from, to] of longNumbers) {
    if (from < start || to > end) continue;
    const digits = decodeText(name, bytes.subarray(from, to));
    if (String(JSON.parse(digits)) === digits) continue;
    text += `${decodeText(name, bytes.subarray(copied, from))}"${NUMBER_TAG}${digits}"`;
    copied = to;
  }
  const value: Value = JSON.parse(text + decodeText(name, bytes.subarray(copied, end)));
  return copied === start ? value : restoreNumbers(value);
}

function restoreNumbers(value: Value): Value {
  if (typeof value === "string" && value.startsWith(NUMBER_TAG)) return new BigNumber(value.slice(NUMBER_TAG.length));
  for (const [step, child] of childEntries(value)) (value as Record<Step, Value>)[step] = restoreNumbers(child);
  return value;
}
