// Writes blocks as GitHub Flavored Markdown. All escaping happens in `inline` and `writeListing`.
import { markdownTable } from "markdown-table";
import type { Block, Line, Listing, Span, Table } from "./document.ts";
import { visible, visibleLine } from "./spans.ts";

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

/**
 * What GitHub acts on after it has parsed Markdown, so that no escape stops it: mentions, e-mail addresses, issue and
 * commit references, URLs, emoji and math. It leaves code alone, so a word that holds one is set as code.
 */
const AUTOLINKED = /[@#$]|:[\w+-]+:|:\/\/|www\.|gh-\d|[\da-f]{7}/i;

/** Characters to a line of a cell, for names and for places. */
const NAME_WIDTH = 34;
const LABEL_WIDTH = 24;

/** In a fold's summary Markdown is not parsed. In a cell, a long name would push the last column out of view. */
type Setting = "text" | "summary" | "cell";

function inline(line: Line, setting: Setting = "text"): string {
  let written = "";
  let afterBacktick = false;
  for (const span of line.flatMap(withAutolinksAsCode)) {
    const next = writeSpan(span, setting === "summary" || afterBacktick, setting === "cell");
    written += next;
    if (next) afterBacktick = next.endsWith("`");
  }
  // At the start of a line these would open a list, a rule or an indented block, or underline a heading.
  return written.replace(/^[ +=-]|(?<=^\d+)[.)](?= |$)/, entity);
}

function withAutolinksAsCode(span: Span): Span[] {
  if (typeof span !== "string") return [span];
  const text = visible(span);
  if (!AUTOLINKED.test(text)) return [text];
  return text.split(/( )/).flatMap((word): Span[] => {
    if (!AUTOLINKED.test(word)) return [word];
    const core = /[^(](?:.*[^.,;)])?/s.exec(word);
    const [start, end] = core ? [core.index, core.index + core[0].length] : [0, word.length];
    return [word.slice(0, start), { code: word.slice(start, end) }, word.slice(end)];
  });
}

function writeSpan(span: Span, withTags: boolean, narrow: boolean): string {
  if (typeof span === "string") return span.replace(/[\\`*[\]<>&|~]|!$|(?<![a-z\d])_|_(?![a-z\d])/gi, entity);
  if ("code" in span) {
    const pieces =
      narrow && span.name ? wrapped(span.code, NAME_WIDTH, /(?<=\.)(?<!\b(?:module|data)\.)/) : [span.code];
    return pieces.map((piece) => code(visible(piece), withTags)).join("<br>");
  }
  if ("strong" in span) return `**${span.strong}**`;
  if ("icon" in span) return `${span.icon} `;
  const url = span.url.replace(/[()|\\`<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  const label = narrow ? wrapped(span.label, LABEL_WIDTH, /(?<=\/)/) : [span.label];
  return `[${label.map((piece) => inline([piece])).join("<br>")}](${url.replaceAll("&", "&amp;")})`;
}

/** Fills lines from the end, so that a resource or a file stays whole and its module or folder goes above it. */
function wrapped(text: string, width: number, boundary: RegExp): string[] {
  if (text.length <= width) return [text];
  const lines: string[] = [];
  for (const piece of text.split(boundary).reverse()) {
    if (lines[0] !== undefined && piece.length + lines[0].length <= width) lines[0] = piece + lines[0];
    else lines.unshift(piece);
  }
  return lines;
}

/** Between backticks nothing can be escaped, so text that could end a cell or look like our marker gets a tag. */
function code(text: string, withTags: boolean): string {
  if (!withTags && !/[`|]|<!--|-->|^ | $|^$/.test(text)) return `\`${text}\``;
  // cmark-gfm links an e-mail address even when it is made of entities, but not across a tag.
  return `<code>${text.replace(/[\\`*_[\]<>&|~:.$]/g, entity).replaceAll("@", "<span>@</span>")}</code>`;
}

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
