// What a review says, before it is written as Markdown or for a terminal. All text here is raw: the writers escape it.
import type { Finding } from "../../report/report.ts";

type Tone = "danger" | "caution" | "good";

export type Span =
  | string
  /** A `name` may be broken over lines, where a value may not. */
  | { code: string; name?: true }
  /** The writers do not escape it, so it never holds the user's text. */
  | { strong: string; tone?: Tone }
  | { icon: string }
  | { label: string; url: string };

export type Line = readonly Span[];

/** What is kept when room is short, most important first. */
export const RANKS = [
  "counts",
  "blocking",
  "destroy",
  "replace",
  "finding",
  "caveat",
  "fix",
  "version",
  "change",
  "detail",
  "bulk",
] as const;

export type Rank = (typeof RANKS)[number];

/** Marks something that may be left out, and counts what the reader would then miss. */
export interface Part {
  rank: Rank;
  /** Its place in its own list. Lists of one rank take turns, so that no target or rule uses up the room. */
  turn: number;
  changes?: number;
  targets?: number;
  findings?: readonly Finding[];
}

export interface Row {
  cells: readonly (readonly Line[])[];
  part?: Part;
  /** The row that this one is indented under. */
  under?: Part;
}

export interface Table {
  type: "table";
  head: readonly string[];
  rows: readonly Row[];
  /** All columns but the first hold numbers. */
  numeric?: boolean;
}

export interface Listing {
  type: "listing";
  language: "diff" | "hcl";
  chunks: readonly { lines: readonly string[]; part?: Part }[];
}

export type Block =
  | { type: "heading"; level: 3 | 4; line: Line }
  | { type: "paragraph"; line: Line }
  | { type: "quote"; lines: readonly Line[] }
  | Table
  | Listing
  /** Kept or left out as a whole. */
  | { type: "piece"; part: Part; body: readonly Block[] }
  /** A section and a fold vanish when nothing of their body is left. */
  | { type: "section"; lead: readonly Block[]; body: readonly Block[] }
  | { type: "fold"; summary: Line; body: readonly Block[] };

export function heading(...line: Span[]): Block {
  return { type: "heading", level: 4, line };
}

export function paragraph(...line: Span[]): Block {
  return { type: "paragraph", line };
}

export function piece(part: Part, ...body: Block[]): Block {
  return { type: "piece", part, body };
}

export function fold(summary: Line, body: readonly Block[]): Block {
  return { type: "fold", summary, body };
}

export function section(lead: readonly Block[], body: readonly Block[]): Block {
  return { type: "section", lead, body };
}

/** A table without the columns that no row fills. */
export function table(head: readonly string[], rows: readonly Row[]): Table {
  const used = head.map((_, column) => rows.some(({ cells }) => cells[column]?.length));
  const isUsed = (_: unknown, column: number): unknown => used[column];
  const narrowed = used.every(Boolean) ? rows : rows.map((row) => ({ ...row, cells: row.cells.filter(isUsed) }));
  return { type: "table", head: head.filter(isUsed), rows: narrowed };
}
