// Draws a comment as GitHub would: its Markdown parser and its style sheet, in Chromium.
//   node scripts/screenshot.mjs                        the demo's comment, to docs/comment.png
//   node scripts/screenshot.mjs IN.md OUT.png [--open]  any Markdown, with --open unfolded
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { bundleScript } from "./bundle.mjs";
import { useTempFolder } from "./temp-folder.mjs";
import { program } from "./toolchain/toolchain.mjs";

/** The width of a comment in a pull request's conversation. */
const WIDTH = 860;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { open: { type: "boolean" } } });
const [input, output = "docs/comment.png"] = positionals;

/** The demo's report as the action would post it. The CLI's own Markdown has no links, and no label to offer. */
async function demoComment() {
  const args = ["run", "--silent", "demo", "--", "--format", "json"];
  const report = JSON.parse(execFileSync("npm", args, { stdio: ["ignore", "pipe", "inherit"] }));
  const renderer = await bundleScript('export { renderMarkdown } from "./src/render/review.ts";');
  const { renderMarkdown } = await import(pathToFileURL(renderer).href);
  const links = { repository: "https://github.com/OWNER/plansight" };
  return renderMarkdown(report, { maxBytes: 65_536, failOn: "error", links, acceptable: true });
}

function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

useTempFolder();
const executablePath = findBrowser();
const extensions = ["table", "autolink", "strikethrough", "tagfilter"].flatMap((name) => ["--extension", name]);
const html = execFileSync(await program("cmark-gfm"), ["--unsafe", "--hardbreaks", ...extensions], {
  input: input ? readFileSync(input) : await demoComment(),
  encoding: "utf8",
  maxBuffer: Number.POSITIVE_INFINITY,
});
const css = readFileSync(createRequire(import.meta.url).resolve("github-markdown-css/github-markdown-light.css"));

const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({
    viewport: { width: WIDTH, height: 200 },
    deviceScaleFactor: input ? 1 : 2,
    javaScriptEnabled: false,
    offline: true,
  });
  await page.setContent(`<!doctype html><meta charset="utf-8">
    <style>${css} .markdown-body { font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px }</style>
    <div class="markdown-body">${values.open ? html.replaceAll("<details>", "<details open>") : html}</div>`);
  await page.screenshot({ path: output, fullPage: true });
} finally {
  await browser.close();
}
