// A comment as GitHub's own Markdown parser reads it.
import { execFileSync } from "node:child_process";
import { tool } from "../support/toolchain.ts";

const cmarkGfm = await tool("cmark-gfm");
const EXTENSIONS = ["table", "autolink", "strikethrough", "tasklist", "footnotes"].flatMap((name) => ["-e", name]);
const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&", nbsp: " " };

/** Raw HTML is let through, so that nothing here counts on GitHub's sanitiser. */
export function htmlOf(markdown: string): string {
  return execFileSync(cmarkGfm, ["--unsafe", ...EXTENSIONS], { input: markdown, encoding: "utf8", maxBuffer: 1e8 });
}

/** A name that is wrapped in its cell reads as one. */
export function textOfHtml(html: string): string {
  return html
    .replace(/(?<=\.)<\/code><br><code>/g, "")
    .replaceAll("<br>", "\n")
    .replace(/<[^>]*>/g, "")
    .replace(/&(?:#(\d+)|(\w+));/g, (whole, code, name) =>
      code ? String.fromCodePoint(code) : (ENTITIES[name] ?? whole),
    );
}

/** What a reader sees with every fold open. */
export function textOf(markdown: string): string {
  return textOfHtml(htmlOf(markdown));
}

/** What a reader sees before opening any fold. */
export function unfoldedTextOf(markdown: string): string {
  let depth = 0;
  const open = htmlOf(markdown)
    .split(/(<\/summary>|<\/details>)/)
    .filter((piece) => {
      depth += Number(piece === "</summary>") - Number(piece === "</details>");
      return depth === 0;
    });
  return textOfHtml(open.join(""));
}

/** The cells of the tables that have this column, their heads first. */
export function rowsOf(markdown: string, column: string = "Resource"): string[][] {
  const tables = (htmlOf(markdown).match(/<table>.*?<\/table>/gs) ?? []).filter((html) =>
    html.includes(`>${column}</th>`),
  );
  const rows = tables.flatMap((html) => html.match(/<tr>.*?<\/tr>/gs) ?? []);
  return rows.map((row) =>
    (row.match(/<t[dh][ >].*?<\/t[dh]>/gs) ?? []).map((cell) =>
      textOfHtml(cell)
        .replace(/\p{Extended_Pictographic}\uFE0F?\s/gu, "")
        .replaceAll("\u00a0", " "),
    ),
  );
}

export function linksOf(markdown: string): string[] {
  return [...htmlOf(markdown).matchAll(/href="([^"]*)"/g)].map(([, url]) => textOfHtml(url));
}
