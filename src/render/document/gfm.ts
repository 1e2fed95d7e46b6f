import { markdownTable } from "markdown-table";
import type { Block, Line, Listing, Table } from "./document.ts";
import { entity, inline } from "./gfm-inline.ts";
import { visibleLine } from "./visible.ts";

export function toGfm(blocks: readonly Block[]): string {
  return blocks.map(write).join("\n\n");
}

function write(block: Block): string {
  switch (block.type) {
    case "heading":
      return `${"#".repeat(block.level)} ${inline(block.line)}`;
    case "paragraph":
      return inline(block.line);
    case "quote":
      return `> ${block.lines.map((line) => inline(line)).join("<br>")}`;
    case "table":
      return writeTable(block);
    case "listing":
      return writeListing(block);
    case "piece":
      return toGfm(block.body);
    case "section":
      return toGfm([...block.lead, ...block.body]);
    case "fold":
      return `<details><summary>${inline(block.summary, "summary")}</summary>\n\n${toGfm(block.body)}\n\n</details>`;
  }
}

function writeTable({ head, rows, numeric }: Table): string {
  const writeCell = (lines: readonly Line[]): string => lines.map((line) => inline(line, "cell")).join("<br>");
  const body = rows.map(({ cells, under }) =>
    cells.map((lines, column) => `${under && column === 1 ? "↳&nbsp;" : ""}${writeCell(lines)}`),
  );
  const align = head.map((_, column) => (numeric && column > 0 ? "r" : "l"));
  return markdownTable([head, ...body], { align, alignDelimiters: false });
}

function writeListing({ language, chunks }: Listing): string {
  const text = chunks.map(({ lines }) => lines.map(visibleLine).join("\n")).join("\n\n");
  if (/<!--|-->|```/.test(text)) return `<pre lang="${language}"><code>${text.replace(/[<>&]/g, entity)}</code></pre>`;
  return `\`\`\`${language}\n${text}\n\`\`\``;
}
