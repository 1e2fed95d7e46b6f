// One line as GitHub Flavored Markdown. Every text of a review passes through here, or through a listing.
import type { Line, Span } from "./document.ts";
import { visible } from "./visible.ts";

/**
 * What GitHub acts on after it has parsed Markdown, so that no escape stops it: mentions, e-mail addresses, issue and
 * commit references, URLs, emoji and math. It leaves code alone, so a word that holds one is set as code.
 */
const LIVE_WORD = /[@#$]|:[\w+\-/]|www\.|gh-\d|[\da-f]{7}/i;

/** `inHtml` is for a place where Markdown is not parsed, such as a fold's summary. */
export function inline(line: Line, inHtml: boolean = false): string {
  let written = "";
  let afterBacktick = false;
  for (const span of line.flatMap(withLiveWordsAsCode)) {
    const next = write(span, inHtml || afterBacktick);
    written += next;
    if (next) afterBacktick = next.endsWith("`");
  }
  // At the start of a line these would open a list, a rule or an indented block, or underline a heading.
  return written.replace(/^[ +=-]|(?<=^\d+)[.)](?= |$)/, entity);
}

function withLiveWordsAsCode(span: Span): Span[] {
  if (typeof span !== "string" || !LIVE_WORD.test(span)) return [span];
  return span.split(/( )/).flatMap((word): Span[] => {
    if (!LIVE_WORD.test(word)) return [word];
    const core = /[^(](?:.*[^.,;)])?/s.exec(word);
    const [start, end] = core ? [core.index, core.index + core[0].length] : [0, word.length];
    return [word.slice(0, start), { code: word.slice(start, end) }, word.slice(end)];
  });
}

function write(span: Span, withTags: boolean): string {
  if (typeof span === "string") return visible(span).replace(/[\\`*[\]<>&|~]|!$|(?<![a-z\d])_|_(?![a-z\d])/gi, entity);
  if ("code" in span) return code(visible(span.code), withTags);
  if ("strong" in span) return `**${span.strong}**`;
  if ("icon" in span) return `${span.icon} `;
  const url = span.url.replace(/[()|\\`<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `[${inline([span.label])}](${url.replaceAll("&", "&amp;")})`;
}

/** Between backticks nothing can be escaped, so text that could end a cell or look like our marker gets a tag. */
function code(text: string, withTags: boolean): string {
  if (!withTags && !/[`|]|<!--|-->|^ | $|^$/.test(text)) return `\`${text}\``;
  // cmark-gfm links an e-mail address even when it is made of entities, but not across a tag.
  return `<code>${text.replace(/[\\`*_[\]<>&|~:.$]/g, entity).replaceAll("@", "<span>@</span>")}</code>`;
}

export function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
