import { styleText } from "node:util";
import type { Block, Line, Listing, Span, Table } from "./document.ts";
import { visible, visibleLine } from "./spans.ts";

type Paint = (style: Parameters<typeof styleText>[0], text: string) => string;

const TONES = { danger: "red", caution: "yellow", good: "green" } as const;
const noPaint: Paint = (_, text) => text;

export function toTerminal(blocks: readonly Block[], colour: boolean): string {
  const paint: Paint = colour ? (style, text) => styleText(style, text, { validateStream: false }) : noPaint;
  // The CLI also runs in workflows, whose runner obeys these wherever they are printed.
  return writeAll(blocks, paint)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1\\u003a")
    .replaceAll("##[", "##\\u005b");
}

function writeAll(blocks: readonly Block[], paint: Paint): string {
  return blocks.map((block) => write(block, paint)).join("\n\n");
}

function write(block: Block, paint: Paint): string {
  switch (block.type) {
    case "heading":
      return paint(["bold", "underline"], inline(block.line, noPaint));
    case "paragraph":
      return inline(block.line, paint);
    case "quote":
      return block.lines.map((line) => `  | ${inline(line, paint)}`.trimEnd()).join("\n");
    case "table":
      return block.numeric ? writeGrid(block, paint) : writeRecords(block, paint);
    case "listing":
      return writeListing(block, paint);
    case "piece":
      return writeAll(block.body, paint);
    case "section":
      return writeAll([...block.lead, ...block.body], paint);
    case "fold":
      return `${paint("bold", `${inline(block.summary, noPaint)}:`)}\n${writeAll(block.body, paint)}`;
  }
}

function inline(line: Line, paint: Paint): string {
  return line.map((span) => writeSpan(span, paint)).join("");
}

function writeSpan(span: Span, paint: Paint): string {
  if (typeof span === "string") return visible(span);
  if ("code" in span) return paint("cyan", visible(span.code));
  if ("strong" in span) return paint(span.tone ? ["bold", TONES[span.tone]] : "bold", span.strong);
  return "url" in span ? `${visible(span.label)} <${span.url}>` : "";
}

function writeGrid({ head, rows }: Table, paint: Paint): string {
  const grid: Line[][] = [head.map((title) => [title]), ...rows.map(({ cells }) => cells.map((cell) => cell.flat()))];
  const widths = head.map((_, column) => widest(grid.map((cells) => cells[column] ?? [])));
  const writeCell = (cell: Line, column: number): string => {
    const gap = " ".repeat((widths[column] ?? 0) - widest([cell]));
    return column === 0 ? inline(cell, paint) + gap : gap + inline(cell, paint);
  };
  return grid.map((cells) => `  ${cells.map(writeCell).join("  ")}`.trimEnd()).join("\n");
}

/** Too wide for a grid: the first two cells share a line, and the others go under them. */
function writeRecords({ rows }: Table, paint: Paint): string {
  const width = widest(rows.map(({ cells }) => cells[0]?.flat() ?? []));
  return rows
    .map(({ cells: [labels = [], titles = [], ...others], under }) => {
      const label = inline(labels.flat(), paint) + " ".repeat(width - widest([labels.flat()]));
      const indent = " ".repeat(width + (under ? 8 : 6));
      const details = others.flat().map((line) => `\n${indent}${inline(line, paint)}`);
      return `  ${label}  ${under ? "↳ " : ""}${inline(titles.flat(), paint)}${details.join("")}`;
    })
    .join("\n");
}

function widest(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, inline(line, noPaint).length), 0);
}

function writeListing({ language, chunks }: Listing, paint: Paint): string {
  const writeLine = (line: string): string => {
    const shown = `    ${visibleLine(line)}`.trimEnd();
    return language === "diff" && /^[-+]/.test(line) ? paint(line.startsWith("-") ? "red" : "green", shown) : shown;
  };
  return chunks.map(({ lines }) => lines.map(writeLine).join("\n")).join("\n\n");
}
