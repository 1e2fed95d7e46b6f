import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  DownloadedModules,
  EngineFailure,
  Lock,
  ProviderStore,
  RUNNER_ONLY,
  RUNS_REMOTELY,
  Roots,
  TARGETING_WARNING,
  asPackage,
  collectDiagnostics,
  createScratchRoot,
  engineEnvironment,
  failure,
  findProviderNeeds,
  findTokenVariables,
  initialisesAlike,
  installStandalone,
  installsAlike,
  isRemoteBackend,
  isSavedPlan,
  listRemoteWorkspaces,
  moduleAccess,
  noteInstallation,
  parseTextError,
  planRemotely,
  programName,
  providerAddress,
  readConfiguration,
  readSavedPlan,
  recordedBackendType,
  refuseIfTooOld,
  refuseUnreadBackend,
  resolveVersionRequirement,
  showJson,
  showSaved,
  sortDiagnostics,
  withChecksumHint,
  withoutCredentials
} from "./chunk-YSV3MCIB.mjs";
import {
  announcesChange,
  countChanges,
  escapePath,
  findArchiveHashes,
  findDeletedOutside,
  globSync,
  parseMessages,
  readJsonFile,
  tryParseJson,
  writeAtomically
} from "./chunk-HYTG6TLD.mjs";
import {
  ACCEPT_LABEL,
  ALL_VALUES,
  CODER_TEMPLATE,
  COPIED_ATTRIBUTES,
  ChangedFiles,
  Configuration,
  DownloadedCode,
  EXCEPT_DENIED,
  EXCEPT_KEPT,
  FILE_READERS,
  FORMAT_VERSION,
  GITLINK_MODE,
  Git,
  RAW_DIFF,
  REPEATED_ARGUMENTS,
  RootGraph,
  SENSITIVE,
  Secrecy,
  TIMESTAMP,
  Tracer,
  UNIT_SOURCE,
  UNKNOWN_TEXT,
  VERSIONED_TYPES,
  Wording,
  allow,
  applyLevels,
  blankOut,
  blockAddress,
  blocks,
  canBeAccepted,
  capturedSpan,
  changedPairs,
  changedReads,
  collectTexts,
  compareAccess,
  compareProviders,
  compareSchemas,
  computeDigest,
  contains,
  covers,
  customPolicy,
  defaultTarget,
  describeChange,
  describeDrift,
  describeObject,
  describeOutput,
  diffLeaves,
  diffPlainLeaves,
  differences,
  discover,
  findCredentials,
  findDropped,
  findEdges,
  findEncodedSecrets,
  findManagedPolicy,
  findProviderLines,
  findRelocations,
  findSecrets,
  findSensitiveVariables,
  findSite,
  findStateReads,
  findUnaccountedTexts,
  findUnits,
  findVersionChanges,
  formatAddress,
  hasChildren,
  hasSpans,
  hidesAll,
  inLowerCase,
  inputsBehind,
  isManaged,
  isPlainWord,
  isReplacedByEntries,
  isStateRead,
  isVersionFileFor,
  isWordLike,
  judgeName,
  listGivenValues,
  listHiddenPathsV1,
  listModules,
  listProviders,
  listProvisioners,
  listTemplateVersions,
  looksGenerated,
  looksLikeName,
  markCopies,
  maskAt,
  maskChildren,
  maskSpans,
  maskUnder,
  matchIgnored,
  mergeMasks,
  parseAddress,
  parseHiddenPaths,
  parsePlan,
  parseRawDiff,
  quoteHcl,
  reportSchema,
  repositoryFindings,
  requestKey,
  runRules,
  scalarText,
  scan,
  showChange,
  showOutput,
  showValue,
  sortFindings,
  splitIntoGrants,
  splitPath,
  storedAction,
  unaffected,
  usesAny,
  withPlainPositions,
  writes
} from "./chunk-654KEUOA.mjs";
import {
  COMPUTED,
  SKIPS_RESOURCES,
  allows,
  assembleModule,
  compareVersions,
  diffLines,
  explain,
  findExactVersion,
  foldersAbove,
  formatVersion,
  inheritedFlags,
  isLocalSource,
  isWithin,
  joinInside,
  knownBeginning,
  mayBecome,
  parseArguments,
  parseConstraint,
  parseLockEntries,
  parseVersion,
  publicSource,
  require_dist,
  shortfalls
} from "./chunk-M2R5C2AG.mjs";
import {
  asTraversal,
  attributesWithin,
  findBlocks,
  isTrueAt,
  parseFile,
  stringAt,
  subexpressions,
  walk
} from "./chunk-US6DRXT2.mjs";
import {
  runProcess
} from "./chunk-N3MKWVL4.mjs";
import {
  beginChange,
  readPlainFile
} from "./chunk-6FEEGJOS.mjs";
import {
  PLAN_STARTS
} from "./chunk-JTX7V54K.mjs";
import {
  LOCK_FILE,
  configurationFiles
} from "./chunk-QDTVHOYB.mjs";
import {
  MOST_LAYERS,
  TOO_LARGE,
  TOP,
  childPath,
  embeddedJson,
  findEncodedRuns,
  formatPath,
  lookInside,
  lookInsideBoth,
  readMembers,
  readPlainText,
  startsWith,
  tryDecode,
  valueWithin
} from "./chunk-XSJJBTJX.mjs";
import {
  BigNumber,
  UNKNOWN,
  childAt,
  childEntries,
  code,
  counted,
  decodeText,
  fingerprint,
  formatCount,
  isEmpty,
  isList,
  isMap,
  isScalar,
  itemsAt,
  listed,
  naturally,
  sameValue,
  shellWord,
  textAt,
  valueAt
} from "./chunk-BAYUT3BL.mjs";
import {
  chunk,
  groupBy,
  remember,
  uniqueBy
} from "./chunk-PWUONXGM.mjs";
import {
  LIMITS,
  UserError,
  errorMessage,
  ignoreExpected,
  isExpected,
  refuseIfLarger,
  spareBug,
  unlessUserError
} from "./chunk-CFSN6UCB.mjs";
import {
  __toESM
} from "./chunk-SSILSYJ7.mjs";

// src/render/document/document.ts
var RANKS = [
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
  "bulk"
];
function heading(...line) {
  return { type: "heading", level: 4, line };
}
function paragraph(...line) {
  return { type: "paragraph", line };
}
function piece(part, ...body) {
  return { type: "piece", part, body };
}
function fold(summary, body) {
  return { type: "fold", summary, body };
}
function section(lead, body) {
  return { type: "section", lead, body };
}
function table(head, rows) {
  const used = head.map((_, column) => rows.some(({ cells }) => cells[column]?.length));
  const isUsed = (_, column) => used[column];
  const narrowed = used.every(Boolean) ? rows : rows.map((row) => ({ ...row, cells: row.cells.filter(isUsed) }));
  return { type: "table", head: head.filter(isUsed), rows: narrowed };
}

// src/render/document/spans.ts
var NAME_LENGTH = 300;
var MESSAGE_LENGTH = 3e3;
var MESSAGE_LINES = 40;
var URL_LENGTH = 2e3;
function name(text) {
  return { code: clip(text, NAME_LENGTH), name: true };
}
function joined(lines, separator) {
  return lines.flatMap((line, index) => index > 0 ? [separator, ...line] : line);
}
function series(items, most, show) {
  const lines = items.slice(0, items.length === most + 1 ? void 0 : most).map(show);
  const rest = items.length - lines.length;
  if (rest > 0) lines.push([counted(rest, "more", "more")]);
  const last = lines.pop() ?? [];
  return lines.length > 0 ? [...joined(lines, ", "), " and ", ...last] : [...last];
}
function names(texts, most) {
  return series(texts, most, (text) => [name(text)]);
}
function link(label, address) {
  const short = clip(label, NAME_LENGTH);
  if (!address || address.length > URL_LENGTH || !URL.canParse(address)) return short;
  const { protocol, username, password, href } = new URL(address);
  return /^https?:$/.test(protocol) && !username && !password ? { label: short, url: href } : short;
}
function messageLines(message) {
  const start = message.slice(0, MESSAGE_LENGTH + 1);
  const whole = start.split(/\r?\n/).map(visibleLine).join("\n");
  const cut = Math.max(message.length, whole.length) > MESSAGE_LENGTH;
  const text = cut ? `${sliceWhole(whole, 0, MESSAGE_LENGTH)}\u2026` : whole;
  const lines = [[]];
  for (const span of splitAtCode(text.trim())) {
    const [first = "", ...others] = typeof span === "string" ? span.split("\n") : [span];
    lines.at(-1)?.push(first);
    for (const other of others) lines.push([other]);
  }
  const shown = lines.map((line) => line.filter((span) => span !== ""));
  return shown.length > MESSAGE_LINES ? [...shown.slice(0, MESSAGE_LINES), ["\u2026"]] : shown;
}
function messageLine(message) {
  const lines = messageLines(message).filter((line) => line.length > 0);
  return joined(lines, " ");
}
function splitAtCode(text) {
  const spans = [];
  let done = 0;
  for (const { 0: whole, 2: inside = "", index } of text.matchAll(/(?<!`)(`+)(?!`)(.*?[^`\n])\1(?!`)/g)) {
    spans.push(text.slice(done, index), { code: /^ .* $/s.test(inside) ? inside.slice(1, -1) : inside });
    done = index + whole.length;
  }
  return [...spans, text.slice(done)];
}
function plain(line) {
  return line.map((span) => {
    if (typeof span === "string") return span;
    if ("code" in span) return span.code;
    if ("strong" in span) return span.strong;
    return "label" in span ? span.label : "";
  }).join("");
}
var EMOJI_STYLE = new RegExp("(?<=\\p{Extended_Pictographic})\\uFE0F", "u");
var INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
var HIDDEN = new RegExp(`(?!${EMOJI_STYLE.source})${INVISIBLE.source}`, "gu");
var SHORT_FORMS = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function visible(text) {
  return text.replace(HIDDEN, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return SHORT_FORMS[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
  });
}
function visibleLine(line) {
  return line.split("	").map(visible).join("	");
}
function sliceWhole(text, start, end) {
  return text.slice(start, end).replace(new RegExp("^\\p{Cs}|\\p{Cs}$", "gu"), "");
}
function clip(text, most) {
  if (text.length <= most) return text;
  const tail = Math.floor(most / 3);
  return `${sliceWhole(text, 0, most - tail - 1)}\u2026${sliceWhole(text, -tail)}`;
}

// src/render/document/fit.ts
var HEAD_START = 10;
var DANGERS = ["blocking", "destroy", "replace"];
var CLOSE_ENOUGH = 0.02;
var NAMED_RULES = 40;
function shortenToFit({ top, rest }, write3, maxBytes, summaryUrl) {
  const queue = byImportance(listParts([...top, ...rest]));
  const attempt = (count) => {
    const kept = new Set(queue.slice(0, count));
    const { note, unnamed } = describeLeftOut(queue.slice(count), summaryUrl);
    const text = `${write3([...prune(top, kept), ...note, ...prune(rest, kept)])}
`;
    return Buffer.byteLength(text) <= maxBytes ? { text, unnamed: new Set(unnamed) } : void 0;
  };
  if (maxBytes === Infinity) return attempt(queue.length);
  let best;
  let [fits, fails] = [-1, queue.length + 1];
  while (fits < queue.length) {
    const growing = fails > queue.length;
    if (!growing && fails - fits <= Math.max(1, fits * CLOSE_ENOUGH)) break;
    const count = growing ? Math.min(queue.length, Math.max(256, fits * 4)) : Math.floor((fits + fails) / 2);
    const fitted = attempt(count);
    if (fitted) [best, fits] = [fitted, count];
    else fails = count;
  }
  return best;
}
function byImportance(parts) {
  const inTurn = parts.toSorted((a, b) => a.turn - b.turn);
  const ranked = groupBy(inTurn, ({ rank }) => rank);
  const ahead = Array.from(
    { length: HEAD_START },
    (_, turn) => DANGERS.flatMap((rank) => ranked.get(rank)?.[turn] ?? [])
  );
  return [.../* @__PURE__ */ new Set([...ahead.flat(), ...RANKS.flatMap((rank) => ranked.get(rank) ?? [])])];
}
function listParts(blocks2) {
  return blocks2.flatMap((block) => {
    if (block.type === "piece") return [block.part];
    if (block.type === "table") return block.rows.flatMap(({ part }) => part ?? []);
    if (block.type === "listing") return block.chunks.flatMap(({ part }) => part ?? []);
    return "body" in block ? listParts(block.body) : [];
  });
}
function prune(blocks2, kept) {
  const stays = ({ part }) => !part || kept.has(part);
  return blocks2.flatMap((block) => {
    switch (block.type) {
      case "piece":
        return stays(block) ? [block] : [];
      case "table": {
        const rows = block.rows.filter(stays).map((row) => row.under && !kept.has(row.under) ? { ...row, under: void 0 } : row);
        const missing = block.rows.reduce((sum, row) => sum + (stays(row) ? 0 : row.part?.changes ?? 0), 0);
        const gap = missing > 0 ? [paragraph(`\u2026 and ${formatCount(missing)} more, left out.`)] : [];
        return rows.length > 0 ? [{ ...block, rows }, ...gap] : [];
      }
      case "listing": {
        const chunks = block.chunks.filter(stays);
        return chunks.length > 0 ? [{ ...block, chunks }] : [];
      }
      case "section":
      case "fold": {
        const body = prune(block.body, kept);
        return body.length > 0 ? [{ ...block, body }] : [];
      }
      default:
        return [block];
    }
  });
}
function describeLeftOut(parts, summaryUrl) {
  if (parts.length === 0) return { note: [], unnamed: [] };
  const changes = (...ranks) => parts.reduce((sum, part) => sum + (ranks.includes(part.rank) ? part.changes ?? 0 : 0), 0);
  const dangerous = changes("destroy", "replace");
  const harmless = changes("caveat", "version", "change");
  const targets = parts.reduce((sum, part) => sum + (part.targets ?? 0), 0);
  const findings = parts.flatMap((part) => part.findings ?? []);
  const rules = [...groupBy(findings, ({ rule }) => rule)];
  const byRule = series(rules, NAMED_RULES, ([rule, all]) => [
    `${formatCount(all.length)} of `,
    { code: clip(rule, 40) }
  ]);
  const missing = [
    findings.length > 0 && [{ strong: counted(findings.length, "finding") }, " (", ...byRule, ")"],
    dangerous > 0 && [{ strong: counted(dangerous, "destructive change"), tone: "danger" }],
    harmless > 0 && [counted(harmless, "non-destructive change")],
    targets > 0 && [`the rows of ${counted(targets, "target")}`],
    parts.some((part) => !part.changes && !part.targets && !part.findings) && ["details"]
  ].filter((line) => Array.isArray(line));
  const more = summaryUrl ? ["See the ", link("job summary", summaryUrl), " for more."] : ["The report file holds everything."];
  const list = series(missing, missing.length, (line) => line);
  return {
    note: [paragraph({ strong: "Shortened to fit." }, " Left out: ", ...list, ". The totals are complete. ", ...more)],
    unnamed: rules.slice(NAMED_RULES).flatMap(([, ofRule]) => ofRule.map(({ key }) => key))
  };
}

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code3 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code3;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code3 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code3 === 99) {
      before = ":";
      after = ":";
    } else if (code3 === 108) {
      before = ":";
    } else if (code3 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code3 = alignments[columnIndex];
        if (code3 === 114) {
          before = " ".repeat(size);
        } else if (code3 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code3 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code3 === 67 || code3 === 99 ? 99 : code3 === 76 || code3 === 108 ? 108 : code3 === 82 || code3 === 114 ? 114 : 0;
}

// src/render/document/gfm.ts
function toGfm(blocks2) {
  return blocks2.map(write).join("\n\n");
}
function write(block) {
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
      return `<details><summary>${inline(block.summary, "summary")}</summary>

${toGfm(block.body)}

</details>`;
  }
}
function writeTable({ head, rows, numeric }) {
  const writeCell = (lines) => lines.map((line) => inline(line, "cell")).join("<br>");
  const body = rows.map(
    ({ cells, under }) => cells.map((lines, column) => `${under && column === 1 ? "\u21B3&nbsp;" : ""}${writeCell(lines)}`)
  );
  const align = head.map((_, column) => numeric && column > 0 ? "r" : "l");
  return markdownTable([head, ...body], { align, alignDelimiters: false });
}
function writeListing({ language, chunks }) {
  const text = chunks.map(({ lines }) => lines.map(visibleLine).join("\n")).join("\n\n");
  if (/<!--|-->|```/.test(text)) return `<pre lang="${language}"><code>${text.replace(/[<>&]/g, entity)}</code></pre>`;
  return `\`\`\`${language}
${text}
\`\`\``;
}
var AUTOLINKED = /[@#$]|:[\w+-]+:|:\/\/|www\.|gh-\d|[\da-f]{7}/i;
var NAME_WIDTH = 34;
var LABEL_WIDTH = 24;
function inline(line, setting = "text") {
  let written = "";
  let afterBacktick = false;
  for (const span of line.flatMap(withAutolinksAsCode)) {
    const next = writeSpan(span, setting === "summary" || afterBacktick, setting === "cell");
    written += next;
    if (next) afterBacktick = next.endsWith("`");
  }
  return written.replace(/^[ +=-]|(?<=^\d+)[.)](?= |$)/, entity);
}
function withAutolinksAsCode(span) {
  if (typeof span !== "string") return [span];
  const text = visible(span);
  if (!AUTOLINKED.test(text)) return [text];
  return text.split(/( )/).flatMap((word) => {
    if (!AUTOLINKED.test(word)) return [word];
    const core = /[^(](?:.*[^.,;)])?/s.exec(word);
    const [start, end] = core ? [core.index, core.index + core[0].length] : [0, word.length];
    return [word.slice(0, start), { code: word.slice(start, end) }, word.slice(end)];
  });
}
function writeSpan(span, withTags, narrow) {
  if (typeof span === "string") return span.replace(/[\\`*[\]<>&|~]|!$|(?<![a-z\d])_|_(?![a-z\d])/gi, entity);
  if ("code" in span) {
    const pieces = narrow && span.name ? wrapped(span.code, NAME_WIDTH, /(?<=\.)(?<!\b(?:module|data)\.)/) : [span.code];
    return pieces.map((piece2) => code2(visible(piece2), withTags)).join("<br>");
  }
  if ("strong" in span) return `**${span.strong}**`;
  if ("icon" in span) return `${span.icon} `;
  const url = span.url.replace(/[()|\\`<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  const label = narrow ? wrapped(span.label, LABEL_WIDTH, /(?<=\/)/) : [span.label];
  return `[${label.map((piece2) => inline([piece2])).join("<br>")}](${url.replaceAll("&", "&amp;")})`;
}
function wrapped(text, width, boundary) {
  if (text.length <= width) return [text];
  const lines = [];
  for (const piece2 of text.split(boundary).reverse()) {
    if (lines[0] !== void 0 && piece2.length + lines[0].length <= width) lines[0] = piece2 + lines[0];
    else lines.unshift(piece2);
  }
  return lines;
}
function code2(text, withTags) {
  if (!withTags && !/[`|]|<!--|-->|^ | $|^$/.test(text)) return `\`${text}\``;
  return `<code>${text.replace(/[\\`*_[\]<>&|~:.$]/g, entity).replaceAll("@", "<span>@</span>")}</code>`;
}
function entity(character) {
  return `&#${character.charCodeAt(0)};`;
}

// src/render/document/terminal.ts
import { styleText } from "node:util";
var TONES = { danger: "red", caution: "yellow", good: "green" };
var noPaint = (_, text) => text;
function toTerminal(blocks2, colour) {
  const paint = colour ? (style, text) => styleText(style, text, { validateStream: false }) : noPaint;
  return writeAll(blocks2, paint).replace(/^([^\S\n]*):(?=:)/gm, "$1\\u003a").replaceAll("##[", "##\\u005b");
}
function writeAll(blocks2, paint) {
  return blocks2.map((block) => write2(block, paint)).join("\n\n");
}
function write2(block, paint) {
  switch (block.type) {
    case "heading":
      return paint(["bold", "underline"], inline2(block.line, noPaint));
    case "paragraph":
      return inline2(block.line, paint);
    case "quote":
      return block.lines.map((line) => `  | ${inline2(line, paint)}`.trimEnd()).join("\n");
    case "table":
      return block.numeric ? writeGrid(block, paint) : writeRecords(block, paint);
    case "listing":
      return writeListing2(block, paint);
    case "piece":
      return writeAll(block.body, paint);
    case "section":
      return writeAll([...block.lead, ...block.body], paint);
    case "fold":
      return `${paint("bold", `${inline2(block.summary, noPaint)}:`)}
${writeAll(block.body, paint)}`;
  }
}
function inline2(line, paint) {
  return line.map((span) => writeSpan2(span, paint)).join("");
}
function writeSpan2(span, paint) {
  if (typeof span === "string") return visible(span);
  if ("code" in span) return paint("cyan", visible(span.code));
  if ("strong" in span) return paint(span.tone ? ["bold", TONES[span.tone]] : "bold", span.strong);
  return "url" in span ? `${visible(span.label)} <${span.url}>` : "";
}
function writeGrid({ head, rows }, paint) {
  const grid = [head.map((title) => [title]), ...rows.map(({ cells }) => cells.map((cell) => cell.flat()))];
  const widths = head.map((_, column) => widest(grid.map((cells) => cells[column] ?? [])));
  const writeCell = (cell, column) => {
    const gap = " ".repeat((widths[column] ?? 0) - widest([cell]));
    return column === 0 ? inline2(cell, paint) + gap : gap + inline2(cell, paint);
  };
  return grid.map((cells) => `  ${cells.map(writeCell).join("  ")}`.trimEnd()).join("\n");
}
function writeRecords({ rows }, paint) {
  const width = widest(rows.map(({ cells }) => cells[0]?.flat() ?? []));
  return rows.map(({ cells: [labels = [], titles = [], ...others], under }) => {
    const label = inline2(labels.flat(), paint) + " ".repeat(width - widest([labels.flat()]));
    const indent = " ".repeat(width + (under ? 8 : 6));
    const details = others.flat().map((line) => `
${indent}${inline2(line, paint)}`);
    return `  ${label}  ${under ? "\u21B3 " : ""}${inline2(titles.flat(), paint)}${details.join("")}`;
  }).join("\n");
}
function widest(lines) {
  return lines.reduce((most, line) => Math.max(most, inline2(line, noPaint).length), 0);
}
function writeListing2({ language, chunks }, paint) {
  const writeLine = (line) => {
    const shown = `    ${visibleLine(line)}`.trimEnd();
    return language === "diff" && /^[-+]/.test(line) ? paint(line.startsWith("-") ? "red" : "green", shown) : shown;
  };
  return chunks.map(({ lines }) => lines.map(writeLine).join("\n")).join("\n\n");
}

// src/render/effects.ts
var VERBS = {
  unknown: "changes",
  delete: "destroys",
  replace: "replaces",
  forget: "forgets",
  create: "creates",
  update: "updates",
  invoke: "invokes",
  import: "imports",
  move: "moves",
  read: "reads",
  alter: "alters"
};
var ACTION_ORDER = Object.keys(VERBS);
function withDecidingLines(report) {
  const upgrade = (target) => {
    const isMarked = target.changes.some(({ causes }) => causes.some(({ decides, guess }) => decides || guess));
    if (target.digestVersion || isMarked) return target;
    const changes = target.changes.map((change) => {
      const guess = isDangerous(change.action) && change.causes.length > 1 || void 0;
      return { ...change, causes: change.causes.map((cause) => ({ ...cause, decides: true, guess })) };
    });
    return { ...target, changes };
  };
  return { ...report, targets: report.targets.map(upgrade) };
}
function sortCauses(causes) {
  const rank = ({ decides, guess }) => (decides ? 0 : 2) + (guess ? 1 : 0);
  return uniqueBy(
    causes.toSorted((a, b) => rank(a) - rank(b)),
    placeKey
  );
}
function renderCause(cause, renderPlace) {
  const { guess, inModule } = cause;
  const inside = inModule ? [" (", name(`${inModule.file}:${inModule.line}`), ` in the ${inModule.side === "base" ? "old " : ""}module)`] : [];
  return [...guess ? ["possibly "] : [], renderPlace(cause), ...inside];
}
function isDangerous(action) {
  return action === "unknown" || action === "delete" || action === "replace";
}
function findEffects(changeLists) {
  const effects = /* @__PURE__ */ new Map();
  for (const changes of changeLists) {
    const keysAt = new Map(changes.map(({ address, causes }) => [address, new Set(causes.map(placeKey))]));
    for (const change of changes) {
      for (const cause of change.causes) {
        const key = placeKey(cause);
        const effect = remember(effects, key, () => ({ cause, direct: [], followers: [] }));
        const follows = change.follows.some((address) => keysAt.get(address)?.has(key));
        const action = cause.decides || change.action === "update" || change.action === "read" ? change.action : "alter";
        (follows ? effect.followers : effect.direct).push({ change, action, isGuess: !!cause.guess });
      }
    }
  }
  return effects;
}
function describeEffect({ direct, followers }) {
  const isSure = followers.every(({ isGuess }) => !isGuess);
  if (direct.length === 0)
    return `this line ${isSure ? "leads" : "may lead"} to ${counted(followers.length, "change")}`;
  const sorted = direct.toSorted(
    (a, b) => +a.isGuess - +b.isGuess || ACTION_ORDER.indexOf(a.action) - ACTION_ORDER.indexOf(b.action)
  );
  const byVerb = groupBy(
    sorted,
    ({ action, isGuess }) => isGuess ? `may ${VERBS[action].slice(0, -1)}` : VERBS[action]
  );
  const phrases = Array.from(
    byVerb,
    ([verb, { length }], index) => `${verb} ${index === 0 ? counted(length, "resource") : formatCount(length)}`
  );
  const following = isSure ? counted(followers.length, "more follows", "more follow") : `${formatCount(followers.length)} more may follow`;
  return `this line ${listed(phrases, phrases.length)}${followers.length > 0 ? `, and ${following}` : ""}`;
}
function createPlaceRenderer(report, repository) {
  return ({ file, line, side }) => {
    const label = `${file}${line ? `:${line}` : ""}${side === "base" ? " (base)" : ""}`;
    const commit = side === "base" ? report.base : report.head;
    const segments = [commit, ...file.split("/")];
    const linkable = repository && segments.every((segment) => !new RegExp("^\\.{0,2}$|\\p{Cs}", "u").test(segment));
    if (!linkable || isInSubmodule(report, file)) return link(label, void 0);
    return link(label, `${repository}/blob/${segments.map(encodeURIComponent).join("/")}${line ? `#L${line}` : ""}`);
  };
}
function isInSubmodule({ submodules = [] }, file) {
  return submodules.some((folder) => file.startsWith(`${folder}/`));
}
function placeKey({ file, line, side }) {
  return `${side ?? "head"}:${line}:${file}`;
}

// src/render/counts.ts
function countChanges2(targets) {
  const counts = Object.fromEntries(Object.keys(PHRASES).map((key) => [key, 0]));
  for (const target of targets) {
    for (const change of target.changes) {
      counts[change.action]++;
      if (change.importing && change.action !== "import") counts.import++;
      if (change.previousAddress && change.action !== "move") counts.move++;
    }
    counts.versions += target.newVersions.length;
    counts.outputs += target.outputs.length;
    counts.deferred += target.deferred.length;
  }
  return counts;
}
function engineCounts(targets) {
  const changes = targets.flatMap((target) => target.changes).filter(({ action }) => action !== "unknown");
  const count = (matches) => formatCount(changes.filter(matches).length);
  const doing = (step) => count(({ engineActions }) => engineActions.includes(step));
  const [imported, forgotten] = [count(({ importing, action }) => importing || action === "import"), doing("forget")];
  return [
    ...imported === "0" ? [] : [`${imported} to import`],
    `${doing("create")} to add`,
    `${doing("update")} to change`,
    `${doing("delete")} to destroy`,
    ...forgotten === "0" ? [] : [`${forgotten} to forget`]
  ].join(", ");
}
var PHRASES = {
  unknown: ["unknown action", "unknown actions"],
  delete: ["to destroy"],
  replace: ["to replace"],
  forget: ["to forget"],
  versions: ["new version", "new versions"],
  create: ["to create"],
  update: ["to update"],
  invoke: ["to invoke"],
  import: ["to import"],
  move: ["to move"],
  read: ["to read"],
  deferred: ["deferred"],
  outputs: ["output change", "output changes"]
};
function countPhrases(counts) {
  return Object.entries(PHRASES).flatMap(([key, [one, many = one]]) => {
    const count = counts[key];
    return count ? counted(count, one, many) : [];
  });
}
function unknownTargets(report) {
  const partial = new Set(report.findings.filter(({ rule }) => rule === "plan-partial").map(({ target }) => target));
  const named = (matches) => report.targets.filter(matches).map(({ name: name2 }) => name2);
  return {
    failed: named(({ status }) => status === "failed"),
    notPlanned: named(({ name: name2, status }) => status === "not-planned" && !partial.has(name2)),
    partial: named(({ name: name2, status, deferred }) => status !== "failed" && (partial.has(name2) || deferred.length > 0))
  };
}

// src/render/sections/attribute-order.ts
var EMPTY = /* @__PURE__ */ new Set([void 0, "null", '""', "[]", "{}"]);
function sortAttributes({ attributes, forcedBy }) {
  const sorted = { forcing: /* @__PURE__ */ new Map(), known: [], unknown: [] };
  const forced = new Set(forcedBy);
  for (const attribute of attributes) {
    const path = forced.size > 0 ? pathsDownTo(attribute.path).find((above) => forced.has(above)) : void 0;
    if (path !== void 0) remember(sorted.forcing, path, () => []).push(attribute);
    else if (!attribute.copy) sorted[attribute.after === UNKNOWN_TEXT ? "unknown" : "known"].push(attribute);
  }
  return sorted;
}
function listUpdated(change) {
  const { known, unknown } = sortAttributes(change);
  const edits = known.filter((attribute) => !isUnsetOnBothSides(attribute));
  return [edits, unknown].find(({ length }) => length > 0) ?? known;
}
function isUnsetOnBothSides({ before, after, line }) {
  return line === void 0 && (before ?? after) !== void 0 && EMPTY.has(before) && EMPTY.has(after);
}
function findFlagged(change, findings) {
  if (findings.length === 0 || change.action !== "update" && change.action !== "replace") return [];
  const under = /* @__PURE__ */ new Map();
  for (const attribute of change.attributes) {
    if (attribute.copy || isUnsetOnBothSides(attribute)) continue;
    for (const path of pathsDownTo(attribute.path)) remember(under, path, () => []).push(attribute);
  }
  const findAt = (path) => under.get(path) ?? pathsDownTo(path).map((above) => under.get(above)?.filter((attribute) => attribute.path === above)).find((found) => found?.length);
  const paths = findings.flatMap(
    (finding) => finding.attributes ?? listCode(finding.message).filter((text) => under.has(text))
  );
  return [...new Set(paths)].map(findAt).filter((found) => found !== void 0);
}
function listCode(message) {
  return messageLine(message).flatMap((span) => typeof span === "object" && "code" in span ? span.code : []);
}
function pathsDownTo(shown) {
  const path = withPlainPositions(shown);
  return [...path.matchAll(/[.[]|$/g)].map(({ index }) => path.slice(0, index));
}

// src/render/sections/entries.ts
var COLLAPSE_FROM = 4;
var KEYS_PER_DANGEROUS_ROW = 20;
function splitDrift({
  changes,
  drift: drift2
}) {
  const changeAt = new Map(drift2.length > 0 ? changes.map((change) => [change.address, change]) : []);
  const [undone, leftAlone] = [[], []];
  for (const item of drift2) {
    const change = changeAt.get(item.address);
    if (!change || !item.attributes?.length) {
      (change ? undone : leftAlone).push(item);
      continue;
    }
    const written = change.attributes.filter(({ after }) => after !== UNKNOWN_TEXT && change.action !== "delete");
    const paths = new Set(written.map(({ path }) => withoutPositions(path)));
    const parts = groupBy(item.attributes, (path) => paths.has(withoutPositions(path)) ? undone : leftAlone);
    for (const [list, attributes] of parts) list.push({ ...item, attributes });
  }
  return { undone, leftAlone };
}
function withoutPositions(path) {
  return withPlainPositions(path).replace(/\[\d+\]/g, "");
}
function listEntries(target, findings) {
  const findingsAt = groupBy(findings, ({ address }) => address);
  const { changes, newVersions } = target;
  const versionsAt = groupBy(newVersions, ({ address }) => address);
  const driftAt = new Map(splitDrift(target).undone.map((item) => [item.address, item]));
  const entry = (alike) => {
    const change = alike[0];
    const versions = change.deposed ? [] : versionsAt.get(change.address) ?? [];
    return {
      change,
      changes: alike,
      versions,
      drift: driftAt.get(change.address),
      findings: findingsAt.get(change.address) ?? []
    };
  };
  const entries = [...groupBy(changes, (change) => similarityKey(entry([change]))).values()].flatMap((alike) => {
    if (alike.length < COLLAPSE_FROM) return alike.map((change) => entry([change]));
    if (!alike.some(({ action }) => isDangerous(action))) return [entry(alike)];
    const runs2 = findRuns(alike, ({ address }) => address);
    return chunk(runs2, KEYS_PER_DANGEROUS_ROW).map((row) => entry(row.flat()));
  });
  return [...groupBy(entries.sort(inOrder), (one) => mergeKey(one) ?? one).values()].flatMap((alike) => {
    const [first] = alike;
    if (!first || alike.length === 1) return alike;
    const all = alike.flatMap(({ changes: changes2 }) => changes2);
    return { ...first, changes: all, isMerged: groupByResource(all.map(({ address }) => address)).length > 1 };
  });
}
function mergeKey({ change, changes, versions, drift: drift2, findings }) {
  const { action, reason, why, origin, uncertain, sameValues, follows, previousAddress, importing } = change;
  if (action !== "update" && action !== "read" || versions.length > 0 || drift2) return void 0;
  if (previousAddress !== void 0 || importing) return void 0;
  const listSaid = (one) => action === "read" ? [] : listUpdated(one).map((leaf) => leaf.after === UNKNOWN_TEXT ? [leaf.path] : leaf);
  const said = listSaid(change);
  if (action === "update" && said.length === 0 && !sameValues) return void 0;
  const describe = (one) => {
    const certain = one.causes.filter(({ guess }) => !guess);
    return JSON.stringify([listSaid(one), (certain.length > 0 ? certain : one.causes).map(placeKey).sort()]);
  };
  const first = describe(change);
  if (changes.some((one) => describe(one) !== first)) return void 0;
  const flagged = [findings.length > 0, findFlagged(change, findings)];
  return JSON.stringify([action, reason, why, origin, uncertain, sameValues, follows.length > 0, flagged, first]);
}
function groupByResource(addresses) {
  return [...groupBy(addresses, withoutKeys).values()];
}
function similarityKey({ change, versions, drift: drift2, findings }) {
  const { address, previousAddress, follows, engineActions, action, attributes } = change;
  const { importing, deposed, reason, why, origin, forcedBy } = change;
  return JSON.stringify([
    [address, previousAddress ?? "", ...new Set(follows.map(withoutKeys))].map(withoutKeys),
    [action, engineActions, importing, deposed, reason, why, origin, forcedBy],
    action === "update" && attributes.map(({ path, copy }) => [path, copy]),
    versions.map(({ name: name2, reason: reason2, variables }) => [name2, reason2, variables]),
    [drift2?.action, drift2?.attributes, change.uncertain, change.sameValues],
    [findings.length > 0, findFlagged(change, findings).map((leaves) => leaves.map(({ path }) => path))]
  ]);
}
function groupByRoot(entries) {
  const entryAt = new Map(entries.flatMap((entry) => entry.changes.map(({ address }) => [address, entry])));
  const findLeader = (entry) => entry.change.follows.map((address) => entryAt.get(address)).find((leader) => leader && leader !== entry);
  const roots = /* @__PURE__ */ new Map();
  return groupBy(entries, (entry) => {
    const visited = /* @__PURE__ */ new Set([entry]);
    let top = entry;
    for (let next = findLeader(top); next && !roots.has(top) && !visited.has(next); next = findLeader(top)) {
      visited.add(next);
      top = next;
    }
    const root = roots.get(top) ?? top;
    for (const passed of visited) roots.set(passed, root);
    return root;
  });
}
function publishesVersion({ versions }) {
  return versions.some(({ reason }) => reason !== "new");
}
function inOrder(a, b) {
  const [x, y] = [a.change, b.change];
  const unflagged = ({ findings }) => Number(findings.length === 0);
  return sortRank(a) - sortRank(b) || unflagged(a) - unflagged(b) || naturally(x.module ?? "", y.module ?? "") || naturally(x.address, y.address);
}
function sortRank(entry) {
  const own = ACTION_ORDER.indexOf(entry.change.action);
  return publishesVersion(entry) ? Math.min(own, ACTION_ORDER.indexOf("create") - 0.5) : own;
}
var INSTANCE_KEY = /\[(?:\d+|"[^"\\]*(?:\\.[^"\\]*)*")\]/g;
function withoutKeys(address) {
  return address.replace(INSTANCE_KEY, "[*]");
}
function nameInstances(addresses, most) {
  const [first = ""] = addresses;
  if (addresses.length === 1) return [name(first)];
  const keys = addresses.map((address) => address.match(INSTANCE_KEY) ?? []);
  const varies = (keys[0] ?? []).map((key, position2) => keys.some((others) => others[position2] !== key));
  const varyingKeys = keys.map((own) => own.filter((_, position2) => varies[position2]).join(""));
  const runs2 = findRuns(varyingKeys, (key) => key);
  const total = ` (${formatCount(addresses.length)}\xA0instances)`;
  const list = runs2.length > most + 1 ? [...runs2.slice(0, most).flatMap((run) => [...nameRun(run), ", "]), "\u2026"] : series(runs2, most, nameRun);
  if (varies.indexOf(true) === varies.length - 1 && first.endsWith("]")) return [name(first), ...list.slice(1), total];
  let position = 0;
  const pattern = first.replace(INSTANCE_KEY, (key) => varies[position++] ? "[*]" : key);
  return [name(pattern), " for ", ...list, total];
}
function findRuns(items, getKey) {
  const runs2 = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && isNext(getKey(items[index - 1]), getKey(item))) runs2.at(-1)?.push(item);
    else runs2.push([item]);
  }
  return runs2;
}
function isNext(previous, next) {
  const raised = previous.replace(/\[(\d+)\](?=[^[\]"]*$)/, (_, index) => `[${Number(index) + 1}]`);
  return raised !== previous && raised === next;
}
function nameRun([first = "", ...rest]) {
  return rest.length === 0 ? [name(first)] : [name(first), " to ", name(rest.at(-1) ?? "")];
}

// src/render/sections/attributes.ts
var PATH_LENGTH = 200;
var VALUE_LENGTH = 300;
var VALUE_LENGTH_IN_ROW = 40;
var ATTRIBUTES = 100;
var TITLES = 50;
var TEXT_LINES = 40;
var LAYOUT_ONLY = "only comments or layout change";
function attributeFold(entries) {
  const chunks = entries.flatMap(renderDiffs).map((lines, turn) => ({ lines, part: { rank: "detail", turn } }));
  return fold(["Attribute changes"], [{ type: "listing", language: "diff", chunks }]);
}
function renderDiffs({ change: { action }, changes, versions, isMerged }) {
  const variables = versions.flatMap(renderVariables);
  const diffs = changes.map((change) => ({ address: change.address, lines: [...renderDiff(change), ...variables] }));
  return [...groupBy(diffs, ({ lines }) => lines.join("\n")).values()].flatMap((alike) => {
    const lines = alike[0]?.lines ?? [];
    const addresses = alike.map(({ address }) => address);
    const titles = groupByResource(addresses).map(
      (instances) => `# ${action === "delete" ? "destroy" : action} ${plain(nameInstances(instances, 5))}`
    );
    return lines.length > 0 || isMerged ? chunk(titles, TITLES).map((some) => [...some, ...lines]) : [];
  });
}
function renderDiff(change) {
  const { forcing, known: others, unknown } = sortAttributes(change);
  const forces = new Set([...forcing.values()].flat());
  const known = [...forces, ...others];
  const unknownPaths = unknown.map(({ path }) => clip(path, PATH_LENGTH));
  const shown = known.slice(0, ATTRIBUTES);
  return [
    ...shown.flatMap((leaf) => renderAttribute(leaf, forces.has(leaf) ? "  # forces replacement" : "")),
    ...known.length > ATTRIBUTES ? [`  \u2026 and ${counted(known.length - ATTRIBUTES, "more attribute")}`] : [],
    ...unknown.length > 0 ? [`  known after apply: ${listed(unknownPaths, 4)}`] : []
  ];
}
function renderVariables({ variables }) {
  const lines = variables.slice(0, ATTRIBUTES).flatMap(({ name: name2, ...sides }) => renderAttribute({ path: name2, ...sides }, ""));
  return lines.length > 0 ? ["  variables behind the new version:", ...lines] : [];
}
function renderAttribute(attribute, remark) {
  const path = clip(attribute.path, PATH_LENGTH);
  if (attribute.layoutOnly) return [`! ${path}: ${LAYOUT_ONLY}${remark}`];
  if (attribute.line !== void 0)
    return [`  ${path}, from line ${attribute.line}:${remark}`, ...renderTextDiff(attribute)];
  const { before, after } = shorten(attribute, VALUE_LENGTH);
  const lines = [
    ...before === void 0 ? [] : [`- ${path} = ${before}`],
    ...after === void 0 ? [] : [`+ ${path} = ${after}`]
  ];
  const last = lines.pop() ?? `! ${path}`;
  return [...lines, last + remark];
}
function renderTextDiff({ before, after }) {
  const [old = [], fresh = []] = [before, after].map((text) => text?.split("\n"));
  const pairs = Array.from(
    { length: Math.min(TEXT_LINES, Math.max(old.length, fresh.length)) },
    (_, index) => shorten({ before: old[index], after: fresh[index] }, VALUE_LENGTH)
  );
  const side = (sign, key, total) => [
    ...pairs.flatMap((pair) => pair[key] === void 0 ? [] : [`${sign}   ${pair[key]}`]),
    ...total > TEXT_LINES ? [`${sign}   \u2026 and ${counted(total - TEXT_LINES, "more line")}`] : []
  ];
  return [...side("-", "before", old.length), ...side("+", "after", fresh.length)];
}
function shorten({ before, after }, most) {
  let same = 0;
  if (before !== void 0 && after !== void 0 && before !== after && Math.max(before.length, after.length) > most) {
    while (before[same] === after[same]) same++;
  }
  const start = same > most * 2 / 3 ? same - Math.floor(most / 3) : 0;
  const cut = (text) => {
    if (text === void 0 || start === 0 && text.length <= most) return text;
    return `${start > 0 ? "\u2026" : ""}${sliceWhole(text, start, start + most)}${text.length > start + most ? "\u2026" : ""}`;
  };
  return { before: cut(before), after: cut(after) };
}
function transition(sides, most = VALUE_LENGTH_IN_ROW) {
  if (sides.layoutOnly) return [LAYOUT_ONLY];
  const { before, after } = shorten(sides, most);
  if (before === void 0 && after === void 0) return [];
  const show = (value) => value === void 0 ? "unset" : { code: value };
  return [show(before), " \u2192 ", show(after)];
}
function namedTransition(label, sides) {
  const values = transition(sides);
  return values.length > 0 ? [name(label), ": ", ...values] : [name(label)];
}

// src/render/sections/changes.ts
var HEAD = ["", "Resource", "Why", "Caused by"];
var OPEN_ROWS = 25;
var KEYS_PER_ROW = 5;
var RESOURCES_PER_ROW = 3;
var CAUSES = 3;
var LISTED = 3;
var ACTION_LABELS = {
  unknown: [{ icon: "\u2753" }, { strong: "Unknown", tone: "danger" }],
  delete: [{ icon: "\u{1F534}" }, { strong: "Destroy", tone: "danger" }],
  replace: [{ icon: "\u{1F7E0}" }, { strong: "Replace", tone: "danger" }],
  forget: [{ strong: "Forget", tone: "caution" }],
  create: ["Create"],
  update: ["Update"],
  invoke: [{ strong: "Invoke", tone: "caution" }],
  import: ["Import"],
  move: ["Move"],
  read: ["Read"]
};
function changeTables(entries, context) {
  const open = [];
  const folded = [];
  const toRow = (entry, leader) => ({
    cells: renderCells(entry, context),
    part: { rank: rankEntry(entry), turn: open.length + folded.length, changes: entry.changes.length * context.copies },
    under: leader?.part
  });
  for (const [root, members] of groupByRoot(entries)) {
    const followers = members.filter((member) => member !== root);
    const urgent = [root, ...followers].some(isUrgent);
    const rootRows = urgent || open.length < OPEN_ROWS ? open : folded;
    const leader = toRow(root);
    rootRows.push(leader);
    for (const follower of followers) {
      const rows = rootRows === open && (isUrgent(follower) || open.length < OPEN_ROWS) ? open : folded;
      rows.push(toRow(follower, rows === rootRows ? leader : void 0));
    }
  }
  const hidden = folded.reduce((sum, { part }) => sum + (part?.changes ?? 0), 0) / context.copies;
  return [table(HEAD, open), fold([`${counted(hidden, "more change")}, none destructive`], [table(HEAD, folded)])];
}
function isUrgent({ change, findings }) {
  return isDangerous(change.action) || findings.length > 0;
}
function rankEntry(entry) {
  const { action } = entry.change;
  if (isDangerous(action)) return action === "replace" ? "replace" : "destroy";
  if (action === "forget" || action === "invoke") return "caveat";
  return publishesVersion(entry) ? "version" : "change";
}
function renderCells(entry, context) {
  const why = renderWhy(commonChange(entry), entry);
  if (entry.isMerged) {
    const count = `on ${counted(entry.changes.length, "resource")}`;
    why.push(why.length === 1 ? [...why.pop() ?? [], ` ${count}`] : [count]);
  }
  return [[renderLabel(entry)], renderResources(entry), why, renderCauses(entry, context)];
}
function renderResources({ change, changes }) {
  const resources = groupByResource(changes.map(({ address }) => address));
  const named = resources.length > RESOURCES_PER_ROW ? resources.slice(0, RESOURCES_PER_ROW - 1) : resources;
  const rest = changes.length - named.flat().length;
  const keys = isDangerous(change.action) ? KEYS_PER_DANGEROUS_ROW : KEYS_PER_ROW;
  const lines = named.map((instances) => nameInstances(instances, keys));
  return rest > 0 ? [...lines, [`and ${counted(rest, "more", "more")}`]] : lines;
}
function renderLabel(entry) {
  const { action, routine, uncertain } = entry.change;
  const may = `May\xA0${action}`;
  if (uncertain) return action === "replace" && !routine ? [{ icon: "\u{1F7E0}" }, { strong: may, tone: "danger" }] : [may];
  if (routine) return ["Replace"];
  return publishesVersion(entry) && action === "update" ? ["New\xA0version"] : ACTION_LABELS[action];
}
function commonChange({ change, changes }) {
  if (changes.length === 1) return change;
  const sameInAll = (of) => {
    const first = JSON.stringify(of(change));
    return changes.every((other) => JSON.stringify(of(other)) === first);
  };
  const follows = sameInAll(({ follows: follows2 }) => follows2) ? change.follows : [...new Set(changes.flatMap(({ follows: follows2 }) => follows2.map(withoutKeys)))];
  const shared2 = {
    importId: void 0,
    previousAddress: change.previousAddress && withoutKeys(change.previousAddress)
  };
  if (change.action === "update" && sameInAll(listUpdated)) return { ...change, ...shared2, follows };
  const valueless = new Set(sortAttributes(change).unknown);
  return {
    ...change,
    ...shared2,
    follows,
    attributes: change.attributes.map(
      (leaf, index) => valueless.has(leaf) || sameInAll(({ attributes }) => attributes[index]) ? leaf : { path: leaf.path, copy: leaf.copy }
    )
  };
}
function renderCauses({ change, changes, findings }, { renderPlace, unshownEffects, traced }) {
  const causes = sortCauses(changes.flatMap((member) => member.causes));
  if (causes.length === 0) {
    if (change.origin === "pr") return [["this pull request"]];
    return change.origin === "unknown" && traced ? [["origin unknown"]] : [];
  }
  const flagged = new Set(findings.map(({ file = "", line, side }) => placeKey({ file, line, side })));
  const shown = causes.filter((cause, index) => index < CAUSES || flagged.has(placeKey(cause)));
  const lines = shown.flatMap((cause) => {
    const effect = change.follows.length === 0 ? unshownEffects.get(placeKey(cause)) : void 0;
    const remark = isDangerous(change.action) && causes[0]?.decides && !cause.decides ? [" (values only)"] : [];
    const place = [...renderCause(cause, renderPlace), ...remark];
    if (!effect) return [place];
    unshownEffects.delete(placeKey(cause));
    return [place, [describeEffect(effect)]];
  });
  return causes.length > shown.length ? [...lines, [`and ${counted(causes.length - shown.length, "more line")}`]] : lines;
}
var REASONS = /* @__PURE__ */ new Map([
  ["replace_because_cannot_update", ""],
  ["replace_because_tainted", "it is tainted"],
  ["replace_by_request", "requested with `-replace`"],
  ["replace_by_triggers", "triggered by `replace_triggered_by`"],
  ["delete_because_no_resource_config", "no longer in the configuration"],
  ["delete_because_no_module", "its module is gone"],
  ["delete_because_wrong_repetition", "`count` or `for_each` was added or removed"],
  ["delete_because_count_index", "its index is beyond `count`"],
  ["delete_because_each_key", "its key is no longer in `for_each`"],
  ["delete_because_no_move_target", "moved to an address that is not in the configuration"],
  ["delete_because_enabled_false", "`enabled` is false"],
  ["read_because_config_unknown", "read during apply, when its arguments are known"],
  ["read_because_dependency_pending", "read during apply, after what it depends on"],
  ["read_because_check_nested", "read again during apply, for a `check` block"]
]);
function renderWhy(change, { versions, drift: drift2, findings }) {
  const flagged = new Set(findFlagged(change, findings).flatMap((leaves) => leaves.slice(0, LISTED)));
  const forcing = new Set([...sortAttributes(change).forcing.values()].flat());
  const leading = [...flagged].filter((leaf) => !forcing.has(leaf));
  const drifted = drift2?.attributes?.length ? [...names(drift2.attributes, LISTED), " "] : [];
  return [
    ...leading.map(describeAttribute),
    ...drift2 ? [[...drifted, describeDrift2(drift2)]] : [],
    ...change.follows.length > 0 ? [[change.action === "invoke" ? "triggered by " : "follows ", ...names(change.follows, 2)]] : [],
    ...describeForcing(change, flagged),
    ...describeReason(change),
    ...versions.slice(0, LISTED).flatMap((version) => describeVersion(version, change)),
    ...change.action === "update" && !versions.some(({ variables }) => variables.length > 0) ? describeUpdates(change, flagged) : [],
    ...describeSameValues(change),
    ...listRemarks(change)
  ];
}
function describeDrift2({ action }) {
  return action === "delete" ? "deleted outside Terraform" : "changed outside Terraform";
}
function replacementOrder({ engineActions: [first, second] }) {
  if (first === "forget" || second === "forget") return "the old object is kept, but no longer managed";
  return `(destroyed ${first === "create" ? "after" : "before"} the new one exists)`;
}
function describeForcing(change, flagged) {
  const { forcing: byPath } = sortAttributes(change);
  const first = change.forcedBy.filter((forced) => byPath.get(forced)?.some((leaf) => flagged.has(leaf)));
  const paths = [.../* @__PURE__ */ new Set([...first, ...change.forcedBy])];
  const most = Math.max(LISTED, first.length);
  const lines = paths.slice(0, most).map((forced) => {
    const all = byPath.get(forced) ?? [];
    const leaves = all.length > 1 ? all.filter((leaf2) => !isUnsetOnBothSides(leaf2)) : all;
    const [leaf] = leaves;
    const single = leaf && leaves.length === 1 && leaf.line === void 0;
    const values = single && !(leaf.after === UNKNOWN_TEXT && change.follows.length > 0) ? transition(leaf) : [];
    const label = name(single ? leaf.path : forced);
    return [label, " cannot change in place", ...values.length > 0 ? [": ", ...values] : []];
  });
  const rest = paths.slice(most);
  return rest.length > 0 ? [...lines, ["nor can ", ...names(rest, LISTED)]] : lines;
}
function describeReason({ why, reason, follows }) {
  if (why) return [messageLine(why)];
  if (!reason || follows.length > 0) return [];
  const known = REASONS.get(reason);
  if (known === void 0) return [[name(reason)]];
  return known ? [messageLine(known)] : [];
}
function describeVersion({ name: version, reason, variables }, { action }) {
  const cause = { new: "", content: " from changed content", tfvars: " from changed variables" }[reason];
  const opening = [reason === "new" ? "first version" : "new version", ...version ? [" ", name(version)] : [], cause];
  const shown = reason === "new" ? [] : variables;
  const isSaidByLabel = action === "update" && reason === "tfvars" && !version && shown.length > 0;
  return [
    ...isSaidByLabel ? [] : [opening],
    ...shown.slice(0, LISTED).map((variable) => namedTransition(variable.name, variable)),
    ...shown.length > LISTED ? [[`and ${counted(shown.length - LISTED, "more variable")}`]] : []
  ];
}
function describeUpdates(change, said) {
  const rest = listUpdated(change).filter((leaf) => !said.has(leaf));
  if (rest[0]?.after === UNKNOWN_TEXT) {
    return [
      [
        ...names(
          rest.map(({ path }) => path),
          LISTED
        ),
        " known after apply"
      ]
    ];
  }
  const lines = rest.slice(0, Math.max(0, LISTED - said.size)).map(describeAttribute);
  return rest.length > lines.length ? [...lines, [`and ${counted(rest.length - lines.length, "more", "more")}`]] : lines;
}
function describeAttribute(leaf) {
  return leaf.line === void 0 ? namedTransition(leaf.path, leaf) : [name(leaf.path), `, line ${leaf.line}`];
}
function describeSameValues({ sameValues, importing }) {
  if (!sameValues) return [];
  const { marked, unmarked } = sameValues;
  const lines = [
    ...marked.length > 0 ? [["marks ", ...names(marked, LISTED), " as sensitive"]] : [],
    ...unmarked.length > 0 ? [["no longer marks ", ...names(unmarked, LISTED), " as sensitive"]] : []
  ];
  if (lines.length > 0 || importing) return [...lines, ["no value changes"]];
  return [["no value in the plan differs, but the provider asks for an update"]];
}
function listRemarks(change) {
  const { action, engineActions, previousAddress, importing, importId, deposed, provisioners = [] } = change;
  return [
    action === "replace" && [replacementOrder(change)],
    action === "forget" && ["the object is kept, but no longer managed"],
    action === "unknown" && ["the engine plans ", ...names(engineActions, 5), ", which plansight does not know"],
    previousAddress !== void 0 && ["moved from ", name(previousAddress)],
    importing && action !== "import" && ["imported first"],
    importId !== void 0 && ["with the id ", name(importId)],
    ...Array.from(
      groupBy(provisioners, ({ when }) => when),
      ([when, alike]) => [
        when ? "runs " : "may run ",
        ...names([...new Set(alike.map(({ type }) => type))], LISTED),
        when ? ` on ${when}` : ""
      ]
    ),
    deposed !== void 0 && ["the deposed object ", name(deposed), ", left by an earlier replacement"]
  ].filter((line) => Array.isArray(line));
}

// src/render/sections/other-roots.ts
function listDependents({ targets }) {
  const all = targets.flatMap(({ dependents = [] }) => dependents);
  return uniqueBy(all, (dependent) => JSON.stringify(dependent));
}
function otherRoots(report, renderPlace) {
  const dependents = listDependents(report);
  const unchanged = dependents.filter(({ status, note }) => status === "no-changes" && !note).map((one) => one.name);
  const missing = dependents.filter(({ status }) => status === "failed" || status === "not-planned");
  const caveats = [
    ...describeOrder(report),
    ...findMoves(report.targets).map(describeMove),
    ...Array.from(
      groupBy(missing, ({ note = "" }) => note),
      ([note, alike]) => [
        { strong: "Not previewed", tone: "caution" },
        ": ",
        ...names([...new Set(alike.map((one) => one.name))], 20),
        ", whose next plan may change too. ",
        ...messageLine(note)
      ]
    )
  ];
  return section(
    [heading("In other roots")],
    [
      ...caveats.map((line, turn) => piece({ rank: "caveat", turn }, paragraph(...line))),
      ...dependents.filter(({ status, note }) => status === "changes" || status === "no-changes" && note).flatMap((dependent) => renderPreview(dependent, renderPlace, report.findings)),
      ...unchanged.length > 0 ? [
        piece(
          { rank: "change", turn: 0 },
          paragraph("The new outputs change nothing in ", ...names(unchanged, 20), ".")
        )
      ] : []
    ]
  );
}
function describeOrder({ order = [], targets }) {
  const waiting = targets.filter(({ waitsFor = [] }) => waitsFor.length > 0);
  const isRead2 = targets.some(({ readBy }) => targets.some(({ dir }) => readBy.includes(dir)));
  if (order.length < 2 || waiting.length === 0 && !isRead2) return [];
  const stages = order.map((stage) => names(stage, 10));
  const assumptions = Array.from(
    groupBy(waiting, ({ waitsFor }) => JSON.stringify(waitsFor)).values(),
    (alike) => [
      ...names(
        alike.map((target) => target.name),
        10
      ),
      alike.length === 1 ? " is" : " are",
      " planned with the new outputs of ",
      ...names(alike[0]?.waitsFor ?? [], 10),
      "."
    ]
  );
  return [joined([[{ strong: "Apply in this order" }, ": ", ...joined(stages, ", then "), "."], ...assumptions], " ")];
}
function renderPreview({ name: root, changes, outputs = [], note }, renderPlace, findings) {
  const own = findings.filter(({ target }) => target === root);
  const entries = listEntries({ changes, newVersions: [], drift: [] }, own);
  const context = { renderPlace, copies: 1, unshownEffects: /* @__PURE__ */ new Map(), traced: true };
  const passed = outputs.length > 0 ? [outputs.length === 1 ? "its output " : "its outputs ", ...names(outputs, 5)] : [];
  const remark = note ? [" ", ...messageLine(note)] : [];
  const opening = ["Once this is applied, the next plan of ", name(root), " changes "];
  if (changes.length === 0) {
    const what = passed.length > 0 ? ["only ", ...passed] : ["nothing"];
    return [piece({ rank: "change", turn: 0 }, paragraph(...opening, ...what, ".", ...remark))];
  }
  const lead = paragraph(...opening, ...passed.length > 0 ? [...passed, ", and "] : [], "these:", ...remark);
  return [section([lead], [...changeTables(entries, context), attributeFold(entries)])];
}
function findMoves(targets) {
  const ends = targets.flatMap(
    ({ name: target, changes }) => changes.flatMap((change) => change.object ? { target, change } : [])
  );
  return [...groupBy(ends, ({ change }) => change.object?.key).values()].flatMap((same) => {
    const from = same.find(({ change }) => change.action === "forget");
    const to = same.find(({ change, target }) => change.importing && target !== from?.target);
    return from && to && same.length === 2 ? { from, to } : [];
  });
}
function describeMove({ from, to }) {
  const renamed = to.change.address === from.change.address ? [] : [", as ", name(to.change.address)];
  const places = [" moves from ", name(from.target), " to ", name(to.target), ...renamed];
  return [{ strong: "Move" }, ": ", name(from.change.address), ...places, ". The object itself stays."];
}
function createRowFilter(targets) {
  const moved = new Set(findMoves(targets).map(({ from }) => from.change.object?.key));
  return ({ action, object }) => !(moved.has(object?.key) && (action === "forget" || action === "import"));
}

// src/render/headline.ts
var STATUS_LENGTH = 140;
function headline(report, failOn) {
  const counts = countChanges2(report.targets);
  const routine = report.targets.flatMap(({ changes }) => changes.filter((change) => change.routine)).length;
  const dangers = [
    ...describeUnknownTargets(report),
    ...countPhrases({ unknown: counts.unknown, delete: counts.delete, replace: counts.replace - routine }),
    ...describeOtherRoots(report)
  ];
  const open = report.findings.some(({ level, accepted }) => level !== "notice" && !accepted);
  const icon = report.conclusion === "fail" ? "\u26D4" : open || dangers.length > 0 ? "\u26A0\uFE0F" : "\u2705";
  const calm = [
    ...routine > 0 ? [counted(routine, "routine replacement")] : [],
    ...countPhrases({ invoke: counts.invoke })
  ];
  const facts = [...dangers.length + routine > 0 ? dangers : describeHarmless(report), ...calm];
  return { icon, text: [verdict(report, failOn), ...facts].join(" \xB7 ") };
}
function statusDescription(report, failOn) {
  const counts = [
    ...describeUnknownTargets(report),
    ...describeOtherRoots(report),
    ...countPhrases(countChanges2(report.targets))
  ];
  const facts = counts.length > 0 ? counts : describeHarmless(report);
  const opening = verdict(report, failOn).replace(/^./, (first) => first.toUpperCase());
  for (let count = facts.length; count > 0; count--) {
    const text = `${opening}: ${facts.slice(0, count).join(", ")}${count < facts.length ? ", \u2026" : ""}`;
    if (text.length <= STATUS_LENGTH) return text;
  }
  return opening;
}
function verdict({ conclusion, findings }, failOn) {
  if (conclusion === "fail") {
    const blocking = findings.filter((finding) => blocks(finding, failOn)).length;
    return blocking > 0 ? `blocked by ${counted(blocking, "finding")}` : "blocked";
  }
  const byState = groupBy(findings, ({ level, accepted }) => accepted ? "accepted finding" : level);
  const remarks = ["error", "warning", "accepted finding"].flatMap((noun) => {
    const { length } = byState.get(noun) ?? [];
    return length > 0 ? counted(length, noun) : [];
  });
  return remarks.length > 0 ? `passed with ${remarks.join(", ")}` : "passed";
}
function describeUnknownTargets(report) {
  const { failed: failed2, notPlanned, partial } = unknownTargets(report);
  return [
    ...failed2.length > 0 ? [`${counted(failed2.length, "plan")} failed`] : [],
    ...notPlanned.length > 0 ? [`${counted(notPlanned.length, "target")} not planned`] : [],
    ...partial.length > 0 ? [`${counted(partial.length, "plan")} incomplete`] : []
  ];
}
function describeOtherRoots(report) {
  const dependents = listDependents(report);
  const changes = uniqueBy(
    dependents.flatMap(({ name: name2, changes: changes2 }) => changes2.map((change) => ({ name: name2, ...change }))),
    ({ name: name2, address, action }) => `${name2} ${action} ${address}`
  );
  const count = (wanted) => changes.filter(({ action, routine }) => action === wanted && !routine).length;
  const losses = countPhrases({ delete: count("delete"), replace: count("replace") });
  const unseen = dependents.filter(({ status }) => status === "failed" || status === "not-planned");
  const { size } = new Set(unseen.map(({ name: name2 }) => name2));
  return [
    ...losses.length > 0 ? [`${losses.join(" and ")} in other roots`] : [],
    ...size > 0 ? [`${counted(size, "dependent root")} not previewed`] : []
  ];
}
function describeHarmless({ targets, findings, conclusion }) {
  if (conclusion === "fail") return [];
  if (targets.length === 0) return findings.length === 0 ? ["no target is affected"] : [];
  return [targets.every(({ status }) => status === "no-changes") ? "no changes" : "nothing is destroyed"];
}

// src/render/sections/access.ts
var HEAD2 = ["", "Who", "What", "On", "Caused by", "Targets"];
var OPEN_ROWS2 = 12;
var ROWS_PER_POLICY = 2;
var [ACTIONS, LISTED2] = [6, 3];
function accessSection({ targets, findings }, renderPlace) {
  const flagged = new Set(
    findings.filter(({ rule }) => rule.startsWith("access-")).map(({ target, address }) => `${target} ${address}`)
  );
  const items = targets.flatMap(({ name: target, access, changes }) => {
    const changeAt = new Map(access.length > 0 ? changes.map((change) => [change.address, change]) : []);
    return joinPolicies(access).map((row) => {
      return { row, target, change: changeAt.get(row.address), hasFinding: flagged.has(`${target} ${row.address}`) };
    });
  });
  const sameRow = ({ row }) => JSON.stringify({ ...row, address: withoutKeys(row.address), causes: void 0 });
  const rows = [
    ...groupBy(
      items.toSorted((a, b) => +b.hasFinding - +a.hasFinding),
      sameRow
    ).values()
  ].map(
    (alike, turn) => ({
      cells: renderCells2(alike, renderPlace, targets.length > 1),
      part: { rank: turn < OPEN_ROWS2 ? "change" : "bulk", turn }
    })
  );
  const [open, folded] = [rows.slice(0, OPEN_ROWS2), rows.slice(OPEN_ROWS2)];
  const more = fold([`${counted(folded.length, "more row")} of access`], [table(HEAD2, folded)]);
  return section([heading("Access")], [table(HEAD2, open), more]);
}
function joinPolicies(rows) {
  const policies = groupBy(rows, (row) => row.via ? [row.address, row.change, row.who, row.via].join("\n") : row);
  return [...policies.values()].flatMap((all) => {
    const [first] = all;
    if (!first || all.length <= ROWS_PER_POLICY) return all;
    const [what = [], on = []] = ["what", "on"].map((part) => [...new Set(all.flatMap((row) => row[part]))]);
    const isLimited = on.length > 1 || all.some(({ conditions }) => conditions.length > 0);
    const widest2 = what.toSorted((a, b) => +b.endsWith(":*") - +a.endsWith(":*"));
    return { ...first, what: widest2, on, conditions: isLimited ? [LIMITED] : [] };
  });
}
var LIMITED = "not every action on every resource";
function renderCells2(alike, renderPlace, namesTargets) {
  const { row, change } = alike[0];
  const causes = sortCauses(alike.flatMap((item) => item.row.causes ?? item.change?.causes ?? []));
  const addresses = [...new Set(alike.map((item) => item.row.address))];
  const conditions = row.conditions.slice(0, LISTED2).map(renderCondition);
  const further = row.conditions.length - conditions.length;
  return [
    [
      renderDirection(
        row,
        alike.some(({ hasFinding }) => hasFinding)
      )
    ],
    [row.who === "*" ? ["anyone (", name("*"), ")"] : renderValue(row.who)],
    [series(row.what, ACTIONS, renderValue), ...row.via ? [["through ", name(row.via)]] : []],
    [
      ...row.on.length > 0 ? [series(row.on, LISTED2, renderValue)] : [],
      ...conditions,
      ...further > 0 ? [[`and ${counted(further, "more condition")}`]] : []
    ],
    [
      ...causes.length > 0 ? [series(causes, LISTED2, (cause) => renderCause({ ...cause, inModule: void 0 }, renderPlace))] : [],
      ...change?.origin === "not-pr" ? [["not this pull request"]] : [],
      nameInstances(addresses, LISTED2)
    ],
    namesTargets ? [names([...new Set(alike.map(({ target }) => target))], LISTED2)] : []
  ];
}
function renderDirection({ change, deny }, hasFinding) {
  if (change === "lost") return [deny ? "Denied" : "Loses"];
  const label = deny ? "No longer denied" : "Gains";
  return [hasFinding ? { strong: label, tone: "caution" } : label];
}
function renderValue(text) {
  return [text === SENSITIVE || text === UNKNOWN_TEXT ? text : name(text)];
}
function renderCondition(text) {
  if ([LIMITED, EXCEPT_KEPT, EXCEPT_DENIED].includes(text)) return [text];
  return text.startsWith("except ") ? ["except ", name(text.slice("except ".length))] : ["if ", ...renderValue(text)];
}

// src/render/sections/findings.ts
var OPEN_PER_RULE = 5;
var OPEN_FIX_LINES = 10;
var BULKY_FIX = 4e3;
var LEVEL_ORDER = ["error", "warning", "notice"];
var LABELS = {
  error: [{ icon: "\u26D4" }, { strong: "Error", tone: "danger" }],
  warning: [{ icon: "\u26A0\uFE0F" }, { strong: "Warning", tone: "caution" }],
  notice: [{ icon: "\u2139\uFE0F" }, { strong: "Notice" }]
};
function findingBlocks(findings, context) {
  const sorted = findings.toSorted((a, b) => sortRank2(a) - sortRank2(b));
  const merged = [...groupBy(sorted, findingIdentity).values()];
  const byRule = groupBy(merged, ([finding]) => `${sortRank2(finding)} ${finding.rule}`);
  return [...byRule.values()].flatMap((ofRule) => {
    const written = ofRule.map((alike, turn) => renderFinding(alike, turn, context));
    const rest = ofRule.slice(OPEN_PER_RULE).flat();
    const summary = [`${counted(rest.length, "more finding")} of `, name(rest[0]?.rule ?? "")];
    return [...written.slice(0, OPEN_PER_RULE).flat(), fold(summary, written.slice(OPEN_PER_RULE).flat())];
  });
}
function howToAccept(blocking, acceptBy) {
  const groups = [
    ...groupBy(blocking.filter(canBeAccepted), (one) => JSON.stringify(one.acceptBy ?? acceptBy)).values()
  ];
  if (groups.length === 0) return [];
  const opening = [{ strong: "To go ahead" }, `, fix ${blocking.length === 1 ? "this" : "these"}`];
  const caveat = blocking.every(canBeAccepted) ? "" : " A failed plan cannot be accepted.";
  const findPeople = (findings = []) => findings[0]?.acceptBy ?? acceptBy;
  if (groups.length === 1) {
    const people = findPeople(groups[0]);
    if (people.length === 0) return [paragraph(...opening, ": ", { code: "accept-by" }, " lets nobody accept.")];
    const action = people === "anyone" ? ["add"] : ["have ", ...nameAcceptors(people), " add"];
    return [paragraph(...opening, " or ", ...action, " the label ", { code: ACCEPT_LABEL }, `.${caveat}`)];
  }
  const rows = groups.map((findings, turn) => {
    const subjects = [...new Set(findings.map(({ policy, rule }) => policy ?? rule))];
    return { cells: [[nameAcceptors(findPeople(findings))], [names(subjects, 5)]], part: { rank: "blocking", turn } };
  });
  const turns = ` in turn. plansight takes it off after each and keeps their part; removing it by hand withdraws all.${caveat}`;
  return [
    paragraph(...opening, " or have these people add the label ", { code: ACCEPT_LABEL }, turns),
    table(["Who", "Accepts the findings of"], rows)
  ];
}
function nameAcceptors(people) {
  if (people === "anyone") return ["anyone"];
  if (people === "others") return ["someone other than the author"];
  if (people.length === 0) return ["nobody"];
  return [...people.length > 1 ? ["one of "] : [], ...names(people, 5)];
}
function sortRank2({ rule, level, accepted }) {
  if (accepted) return LEVEL_ORDER.length;
  return rule === "plan-failed" ? -1 : LEVEL_ORDER.indexOf(level);
}
function findingIdentity({ rule, level, address, message, fix, link: link2, accepted }) {
  return JSON.stringify([rule, level, address, message, fix, link2, accepted]);
}
function renderFinding(alike, turn, context) {
  const [finding] = alike;
  const [first = [], ...others] = messageLines(finding.message);
  const label = finding.accepted ? [{ icon: "\u2705" }, { strong: "Accepted", tone: "good" }, " by ", name(finding.accepted.by)] : LABELS[finding.level];
  const rank = blocks(finding, context.failOn) ? "blocking" : "finding";
  const targets = context.alone ? [] : [...new Set(alike.flatMap(({ target }) => target ?? []))];
  const where = targets.length > 0 ? [" in ", ...names(targets, 3)] : [];
  const sources = renderSources(alike, context.renderPlace);
  const opening = paragraph(...label, ...where, ": ", ...first, " (", ...sources, ")");
  return [
    piece({ rank, turn, findings: alike }, opening, ...quoted(others)),
    ...finding.fix && !finding.accepted ? [renderFix(finding.fix, turn)] : []
  ];
}
function quoted(lines) {
  const start = lines.findIndex((line) => line.length > 0);
  if (start < 0) return [];
  const shaped = lines.slice(start).map((line) => /^\s+\S/.test(plain(line)) ? [{ code: plain(line) }] : line);
  return [{ type: "quote", lines: shaped }];
}
function renderSources(alike, renderPlace) {
  const [{ rule, address, message, link: reading }] = alike;
  const places = uniqueBy(
    alike.flatMap(({ file, line, side }) => file === void 0 ? [] : [{ file, line, side }]),
    placeKey
  );
  const parts = [
    address === void 0 || message.includes(address) ? [] : [name(address)],
    series(places, 2, (place) => [renderPlace(place)]),
    reading ? [link(reading.title, reading.url)] : [],
    [name(rule)]
  ];
  const given = parts.filter((part) => part.length > 0);
  return joined(given, " \xB7 ");
}
function renderFix(fix, turn) {
  const lines = fix.trimEnd().split(/\r?\n/);
  const part = { rank: fix.length > BULKY_FIX ? "bulk" : "fix", turn };
  const listing = { type: "listing", language: "hcl", chunks: [{ lines, part }] };
  return lines.length > OPEN_FIX_LINES ? fold([`The fix, ${counted(lines.length, "line")} to paste`], [listing]) : listing;
}

// src/render/sections/appendix.ts
var OPEN_ITEMS = 5;
function appendix({ targets }, renderPlace) {
  return [providers(targets), modules(targets), ...runs(targets), drift(targets), warnings(targets, renderPlace)];
}
function shared(targets, select) {
  const owned = targets.flatMap((target) => select(target).map((item) => ({ item, owner: target.name })));
  return [...groupBy(owned, ({ item }) => JSON.stringify(item)).values()].map((alike) => ({
    item: alike[0]?.item,
    where: targets.length > 1 ? names([...new Set(alike.map(({ owner }) => owner))], 3) : []
  }));
}
function inBrackets(line) {
  return line.length > 0 ? [" (", ...line, ")"] : [];
}
function foldedIfMany(summary, blocks2) {
  return blocks2.length > OPEN_ITEMS ? [fold([summary], blocks2)] : blocks2;
}
function providers(targets) {
  const rows = shared(targets, (target) => target.providers).map(({ item, where }, turn) => ({
    cells: [[[name(item.source)]], [renderVersions(item)], where.length > 0 ? [where] : []],
    part: { rank: "version", turn }
  }));
  const moves2 = table(["Provider", "Version", "Targets"], rows);
  return rows.length > OPEN_ITEMS * 2 ? fold([counted(rows.length, "provider change")], [moves2]) : section([heading("Providers")], [moves2]);
}
function modules(targets) {
  const version = (text) => text ? name(text) : "no set version";
  const rows = shared(targets, (target) => target.modules).map(
    ({ item: { address, source, from, to }, where }, turn) => ({
      cells: [
        [[name(address)], [name(source)]],
        [[version(from), " \u2192 ", version(to)]],
        where.length > 0 ? [where] : []
      ],
      part: { rank: "version", turn }
    })
  );
  const moves2 = table(["Module", "Version", "Targets"], rows);
  return rows.length > OPEN_ITEMS * 2 ? fold([counted(rows.length, "module change")], [moves2]) : section([heading("Modules")], [moves2]);
}
function renderVersions({ from, to, bump, url }) {
  const version = (text) => text ? name(text) : "any version";
  const span = bump === "added" ? [version(to)] : bump === "removed" ? [version(from)] : [version(from), " \u2192 ", version(to)];
  const kind = bump === "major" || bump === "downgrade" ? { strong: bump, tone: "caution" } : bump;
  const reading = link("release notes", url);
  return [...span, ...inBrackets([kind, ...typeof reading === "string" ? [] : [", ", reading]])];
}
function notes({ targets }) {
  const blocks2 = shared(targets, (target) => target.notes ?? []).map(
    ({ item, where }, turn) => piece({ rank: "caveat", turn }, paragraph({ strong: "Note" }, ": ", ...messageLine(item), ...inBrackets(where)))
  );
  return foldedIfMany(`${counted(blocks2.length, "note")} on what this review could not see`, blocks2);
}
function runs(targets) {
  const blocks2 = shared(targets, ({ runUrl }) => runUrl ? [runUrl] : []).flatMap(({ item, where }, turn) => {
    const run = link("Open the speculative run", item);
    return typeof run === "string" ? [] : [piece({ rank: "change", turn }, paragraph(run, ...inBrackets(where)))];
  });
  return foldedIfMany(counted(blocks2.length, "remote run"), blocks2);
}
function drift(targets) {
  const rows = shared(targets, (target) => splitDrift(target).leftAlone).map(({ item, where }, turn) => ({
    cells: [
      [[name(item.address)]],
      [[describeDrift2(item), ...item.attributes?.length ? [": ", ...names(item.attributes, 5)] : []]],
      where.length > 0 ? [where] : []
    ],
    part: { rank: "detail", turn }
  }));
  const summary = `Drift in ${counted(rows.length, "resource")} that the plan leaves alone`;
  return fold([summary], [table(["Resource", "Drift", "Targets"], rows)]);
}
function warnings(targets, renderPlace) {
  const blocks2 = shared(targets, (target) => target.warnings).map(({ item: { message, file, line }, where }, turn) => {
    const [first = [], ...others] = messageLines(message);
    const place = file === void 0 ? [] : [renderPlace({ file, line })];
    const opening = paragraph(...first, ...inBrackets(place), ...inBrackets(where));
    return piece({ rank: "change", turn }, opening, ...quoted(others));
  });
  return fold([`${counted(blocks2.length, "warning")} from the engine`], blocks2);
}

// src/render/sections/overview.ts
var OPEN_ROWS3 = 10;
var PRIORITY_ROWS = 300;
var COLUMNS = [
  { key: "create", title: "Create", always: true },
  { key: "update", title: "Update", always: true },
  { key: "replace", title: "Replace", always: true, isDanger: true },
  { key: "delete", title: "Destroy", always: true, isDanger: true },
  { key: "unknown", title: "Unknown", isDanger: true },
  { key: "versions", title: "New versions" },
  { key: "forget", title: "Forget" },
  { key: "invoke", title: "Invoke" },
  { key: "import", title: "Import" },
  { key: "move", title: "Move" },
  { key: "read", title: "Read" },
  { key: "deferred", title: "Deferred" },
  { key: "outputs", title: "Outputs" }
];
function overview(report, groups) {
  const { failed: failed2, notPlanned, partial } = unknownTargets(report);
  const unknown = /* @__PURE__ */ new Set([...failed2, ...notPlanned, ...partial]);
  const isStopped = report.targets.some(({ status, changes }) => status === "failed" && changes.length > 0);
  const unchanged = report.targets.filter(({ name: name2, status }) => status === "no-changes" && !unknown.has(name2)).map(({ name: name2 }) => name2);
  return [
    ...groups.length > 0 ? [...countTables(groups), ...planLine(report)] : [],
    ...targetLine(
      [
        { strong: "Plan failed", tone: "danger" },
        `, so ${isStopped ? "more may change than is shown" : "the changes are unknown"}: `
      ],
      failed2
    ),
    ...targetLine([{ strong: "Not planned", tone: "caution" }, ", so the changes are unknown: "], notPlanned),
    ...targetLine([{ strong: "Plan incomplete", tone: "caution" }, ", so more may change than is shown: "], partial),
    // Beside a target that we know nothing of, the words "no changes" could be taken for the whole verdict.
    ...targetLine([unknown.size > 0 ? "Unchanged: " : "No changes: "], unchanged)
  ];
}
function planLine({ targets: all }) {
  const targets = all.filter(({ status }) => status !== "failed");
  if (targets.every(({ changes }) => changes.length === 0)) return [];
  const planned = targets.filter(({ status }) => status === "changes" || status === "no-changes").length;
  const scope = planned < all.length ? ` in the ${counted(planned, "planned target")}` : "";
  const remark = countChanges2(targets).replace > 0 ? " (a replacement both adds and destroys)" : "";
  return [paragraph(`Plan: ${engineCounts(targets)}${scope}${remark}.`)];
}
function targetLine(opening, targets) {
  if (targets.length === 0) return [];
  const named = targets.join() === "." ? ["the top folder"] : names(targets, 12);
  return [piece({ rank: "counts", turn: 0, targets: targets.length }, paragraph(...opening, ...named))];
}
function countTables(groups) {
  const all = groups.flatMap(({ members }) => members);
  const totals = countChanges2(all);
  const columns = COLUMNS.filter(({ key, always }) => always || totals[key] > 0);
  const toCells = (label2, counts) => [
    [label2],
    ...columns.map(({ key, isDanger }) => {
      if (counts[key] === 0) return [];
      return [[isDanger ? { strong: formatCount(counts[key]), tone: "danger" } : formatCount(counts[key])]];
    })
  ];
  const head = ["Target", ...columns.map(({ title }) => title)];
  const toTable = (rows2) => ({ type: "table", head, rows: rows2, numeric: true });
  const rows = groups.map((group, turn) => {
    const label2 = [...names(group.names, 2), ...group.members.length > 1 ? [", each"] : []];
    const rank = turn < PRIORITY_ROWS ? "counts" : "change";
    return { cells: toCells(label2, group.counts), part: { rank, turn, targets: group.members.length } };
  });
  if (all.length === 1) return [toTable(rows.map(({ cells }) => ({ cells })))];
  const total = { cells: toCells([{ strong: `Total of ${counted(all.length, "target")}` }], totals) };
  if (rows.length <= OPEN_ROWS3) return [toTable([...rows, total])];
  const open = OPEN_ROWS3 / 2;
  const others = groups.slice(open).flatMap(({ members }) => members);
  const label = counted(others.length, "other target");
  return [
    toTable([...rows.slice(0, open), { cells: toCells([label], countChanges2(others)) }, total]),
    fold([`Counts of the ${label}`], [toTable(rows.slice(open))])
  ];
}

// src/render/sections/since.ts
var NAMED = 3;
function sinceLine(since, { targets }) {
  const { head, added, altered, gone, uncompared, earlierCount } = since;
  const dangerous = new Set(
    targets.flatMap(
      ({ name: target, changes }) => changes.filter(({ action }) => isDangerous(action)).map(({ address }) => `${target} ${address}`)
    )
  );
  const involved = [...targets.map((target) => target.name), ...gone.map(({ target }) => target)];
  const namesTargets = new Set(involved).size > 1;
  const list = (label, items) => {
    const rank = ({ target, address }) => +!dangerous.has(`${target} ${address}`);
    const sorted = items.toSorted((a, b) => rank(a) - rank(b));
    const named = series([...groupBy(sorted, ({ address }) => address)], NAMED, ([address, alike]) => {
      const where = alike.map(({ target }) => target);
      return [name(address), ...namesTargets ? [" (", ...names(where, 2), ")"] : []];
    });
    return items.length > 0 ? [[`${label}: `, ...named]] : [];
  };
  const unknown = namesTargets ? ["not compared in full: ", ...names(uncompared, NAMED)] : ["not compared in full"];
  const parts = [
    ...list("new", added),
    ...list("altered", altered),
    ...gone.length > 0 && gone.length === earlierCount ? [["gone: all that it listed"]] : list("gone", gone),
    ...uncompared.length > 0 ? [unknown] : []
  ];
  const facts = parts.length > 0 ? joined(parts, " \xB7 ") : ["the changes look the same"];
  const opening = [{ strong: "Since the review of" }, " ", { code: head.slice(0, 7) }, " \xB7 "];
  return piece({ rank: "caveat", turn: 0 }, paragraph(...opening, ...facts));
}

// src/render/sections/targets.ts
import { createHash } from "node:crypto";
var OPEN_TARGETS = 5;
var NAMES_IN_HEADING = 3;
var NAMES_PER_LINE = 50;
var OPEN_OUTPUTS = 10;
var OUTPUT_LENGTH = 120;
var OUTPUT_LABELS = new Map(
  Object.entries({ create: "New output", update: "Changed output", delete: "Removed output" })
);
function targetSections(groups, renderPlace, alone, needsRow, findings) {
  const findingsIn = groupBy(findings, ({ target }) => target);
  const findOwn = ({ names: names2 }) => names2.flatMap((target) => findingsIn.get(target) ?? []);
  const write3 = (group) => section(
    alone ? [heading("Changes")] : renderHeading(group),
    renderBody(group, renderPlace, needsRow, findOwn(group))
  );
  if (groups.length <= OPEN_TARGETS) return groups.map(write3);
  const harmless = groups.filter(isHarmless);
  const count = harmless.reduce((sum, { members }) => sum + members.length, 0);
  const summary = `Changes in ${counted(count, "target")} that ${count === 1 ? "destroys" : "destroy"} nothing`;
  return [...groups.filter((group) => !isHarmless(group)).map(write3), fold([summary], harmless.map(write3))];
}
function renderHeading({ names: all, counts }) {
  const title = heading(...names(all, NAMES_IN_HEADING));
  const same = `The same in each of these ${counted(all.length, "target")}: ${countPhrases(counts).join(", ")}.`;
  return all.length === 1 ? [title] : [title, paragraph(same)];
}
function renderBody({ target, members, names: all }, renderPlace, needsRow, findings) {
  const entries = listEntries({ ...target, changes: target.changes.filter(needsRow) }, findings);
  const ours = entries.filter(({ change }) => change.origin !== "not-pr");
  const theirs = entries.filter(({ change }) => change.origin === "not-pr");
  const effects = findEffects(members.map(({ changes }) => changes));
  const unshownEffects = new Map([...effects].filter(([, { followers }]) => followers.length > 0));
  const traced = target.changes.some(({ origin }) => origin !== "unknown");
  const context = { renderPlace, copies: members.length, unshownEffects, traced };
  const untraced = paragraph("Origin unknown: this pull request may or may not be the cause of these changes.");
  const notOurs = paragraph({ strong: "Not from this pull request" }, " (the next apply does it anyway):");
  const memberNames = members.length > NAMES_IN_HEADING + 1 ? all : [];
  return [
    section(context.traced ? [] : [untraced], changeTables(ours, context)),
    ...nameLines([{ strong: "Deferred", tone: "caution" }, " to a later plan: "], target.deferred, "caveat"),
    ...renderOutputs(target),
    section([notOurs], changeTables(theirs, context)),
    attributeFold([...ours, ...theirs]),
    fold([`All ${counted(members.length, "target")}`], nameLines([], memberNames, "version"))
  ];
}
function nameLines(opening, all, rank) {
  return chunk(all, NAMES_PER_LINE).map(
    (some, turn) => piece({ rank: turn === 0 ? rank : "change", turn }, paragraph(...opening, ...names(some, NAMES_PER_LINE)))
  );
}
function renderOutputs({ outputs, readBy: all, dependents }) {
  const readBy = dependents ? [] : all;
  const toCells = (output) => {
    const values2 = transition(output, OUTPUT_LENGTH).slice(output.action === "create" ? -1 : 0);
    const label2 = OUTPUT_LABELS.get(output.action);
    return [[[label2 ?? name(output.action)]], [[name(output.name)]], values2.length > 0 ? [values2] : []];
  };
  const rows = outputs.map((output, turn) => ({ cells: toCells(output), part: { rank: "change", turn } }));
  const values = table(["", "Name", "Value"], rows);
  const reads = readBy.length === 1 ? " reads a changed output, and its" : " read a changed output, and their";
  const label = { strong: "Read by other roots", tone: "caution" };
  const readers = paragraph(label, ": ", ...names(readBy, 20), reads, " next plan may change too.");
  return [
    outputs.length > OPEN_OUTPUTS ? fold([counted(outputs.length, "output change")], [values]) : values,
    ...readBy.length > 0 ? [piece({ rank: "caveat", turn: 0 }, readers)] : []
  ];
}
function groupTargets(targets) {
  const changing = targets.filter(({ status, changes, outputs, deferred }) => status === "changes" || changes[0] || outputs[0] || deferred[0]).sort((a, b) => naturally(a.name, b.name));
  return [...groupBy(changing, (target) => changing.length > 1 && signature(target)).values()].map(mergeTargets).sort(({ counts: a }, { counts: b }) => b.unknown - a.unknown || b.delete - a.delete || b.replace - a.replace);
}
function isHarmless({ counts }) {
  return counts.unknown + counts.delete + counts.replace === 0;
}
function signature({ changes, outputs, newVersions, deferred, readBy, drift: drift2 }) {
  const hash = createHash("sha256").update(JSON.stringify([outputs, newVersions, deferred, readBy, drift2]));
  for (const change of changes) hash.update(JSON.stringify({ ...change, causes: void 0, digest: void 0 }));
  return hash.digest("base64");
}
function mergeTargets(members) {
  const first = members[0];
  const changes = first.changes.map((change, index) => ({
    ...change,
    causes: members.flatMap((member) => member.changes[index]?.causes ?? [])
  }));
  const names2 = members.map(({ name: name2 }) => name2);
  return { members, names: names2, target: { ...first, changes }, counts: countChanges2([first]) };
}

// src/render/review.ts
function renderComment(report, options) {
  const { maxBytes, failOn, links, acceptable, acceptBy = "anyone", advice, since } = options;
  const document = compose(report, failOn, links, acceptable ? acceptBy : void 0, advice, since);
  const fitted = shortenToFit(document, toGfm, maxBytes, links?.summary);
  if (!fitted) {
    const verdict2 = `plansight: ${statusDescription(report, failOn)}`;
    return { markdown: Buffer.byteLength(verdict2) <= maxBytes ? verdict2 : "", shown: /* @__PURE__ */ new Set() };
  }
  const shown = report.findings.map(({ key }) => key).filter((key) => !fitted.unnamed.has(key));
  return { markdown: fitted.text, shown: new Set(shown) };
}
function renderMarkdown(report, options) {
  return renderComment(report, options).markdown;
}
function renderFailure(message, links) {
  const log = links?.summary ? [" See the ", link("job's log", links.summary), "."] : [];
  return `${toGfm([
    { type: "heading", level: 3, line: [{ icon: "\u26D4" }, "plansight: could not review this commit"] },
    ...quoted(messageLines(message)),
    paragraph("What it would change is unknown.", ...log)
  ])}
`;
}
function renderText(report, options) {
  const write3 = (blocks2) => toTerminal(blocks2, options.colour);
  return shortenToFit(compose(report, options.failOn), write3, options.maxBytes ?? Infinity)?.text ?? "";
}
function compose(report, failOn, links, acceptBy, advice, since) {
  const { icon, text } = headline(report, failOn);
  const groups = groupTargets(withDecidingLines(report).targets);
  const renderPlace = createPlaceRenderer(report, links?.repository);
  const alone = report.targets.length === 1;
  const named = report.findings.every(({ target }) => target === void 0 || target === report.targets[0]?.name);
  const context = { failOn, renderPlace, alone: alone && named };
  const blocking = report.findings.filter((finding) => blocks(finding, failOn));
  const others = report.findings.filter((finding) => !blocks(finding, failOn));
  return {
    top: [
      { type: "heading", level: 3, line: [{ icon }, `plansight: ${text}`] },
      ...overview(report, groups),
      ...since ? [sinceLine(since, report)] : [],
      ...findingBlocks(blocking, context),
      ...acceptBy ? howToAccept(blocking, acceptBy) : [],
      ...advice ? [paragraph(...messageLine(advice))] : [],
      ...findingBlocks(others, context),
      ...notes(report)
    ],
    rest: [
      ...targetSections(groups, renderPlace, alone, createRowFilter(report.targets), report.findings),
      otherRoots(report, renderPlace),
      accessSection(report, renderPlace),
      ...appendix(report, renderPlace)
    ]
  };
}

// src/review/review.ts
import { resolve as resolve6 } from "node:path";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve7, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve7(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve7, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve7, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve7, reject) => {
    enqueue(function_, resolve7, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/engine/planner.ts
import { availableParallelism, totalmem } from "node:os";
var BYTES_PER_TARGET = 1.5 * 1024 ** 3;
function defaultParallelism() {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(2 * availableParallelism(), Math.floor(memory / BYTES_PER_TARGET)));
}

// src/redaction/matcher.ts
var SHORTEST = 6;
var START_LENGTHS = [SHORTEST, 14, 40];
var MOST_LENGTHS = 4;
var FILTER_MASK = 2 ** 20 - 1;
var HASH_MASK = 2 ** 30 - 1;
var singleLengths = /* @__PURE__ */ new Map();
var Matcher = class {
  texts = /* @__PURE__ */ new Set();
  #lengthsByStart = /* @__PURE__ */ new Map();
  /** By the rolling hash, one bit for each of `START_LENGTHS` under which a text is indexed. Most positions have none. */
  #filter = new Uint8Array(FILTER_MASK + 1);
  add(text) {
    if (text.length < SHORTEST) return;
    this.texts.add(text);
    let tier = 0;
    let key = hashStart(text, 0, tier);
    while (text.length >= (START_LENGTHS[tier + 1] ?? Infinity) && this.#isCrowded(key, text.length))
      key = hashStart(text, 0, ++tier);
    const lengths = this.#lengthsByStart.get(key);
    if (!lengths)
      this.#lengthsByStart.set(
        key,
        remember(singleLengths, text.length, () => [text.length])
      );
    else if (!lengths.includes(text.length)) this.#lengthsByStart.set(key, lengths.concat(text.length));
    let hash = 0;
    for (let at = 0; at < SHORTEST; at++) hash = roll(hash, text.charCodeAt(at));
    this.#filter[filterSlot(hash)] = (this.#filter[filterSlot(hash)] ?? 0) | 1 << tier;
  }
  /** Every occurrence, overlapping ones included, in the order of their starts. */
  find(text) {
    const spans = [];
    if (this.texts.size === 0) return spans;
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      const start = at + 1 - SHORTEST;
      const tiers = start < 0 ? 0 : this.#filter[filterSlot(hash)] ?? 0;
      for (let tier = 0; tiers >> tier !== 0; tier++) {
        if ((tiers & 1 << tier) === 0 || start + (START_LENGTHS[tier] ?? 0) > text.length) continue;
        for (const length of this.#lengthsByStart.get(hashStart(text, start, tier)) ?? []) {
          const end = start + length;
          if (end <= text.length && this.texts.has(text.slice(start, end))) spans.push({ start, end });
        }
      }
    }
    return spans;
  }
  #isCrowded(key, length) {
    const lengths = this.#lengthsByStart.get(key) ?? [];
    return lengths.length >= MOST_LENGTHS && !lengths.includes(length);
  }
};
function roll(hash, character) {
  return (hash << 5 ^ character) & HASH_MASK;
}
function filterSlot(hash) {
  return (hash ^ hash >>> 10) & FILTER_MASK;
}
function hashStart(text, start, tier) {
  let hash = 2166136261;
  for (let at = start; at < start + (START_LENGTHS[tier] ?? 0); at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return hash & HASH_MASK;
}

// src/redaction/diagnostics.ts
var QUOTED = /"((?:[^"\\\n]|\\.)+)"|(?<!\w)'([^'\n]+)'(?!\w)|`([^`\n]+)`/dg;
var WORD = /[^\s"'`([{<](?:\S*[^\s"'`.,:;?)\]}>])?/g;
var BEFORE_NAME = /(?:argument|attribute|block|named|provider|type|workspace|you mean) $/i;
var REASON = "The reason";
var REASON_CHARACTERS = 400;
function formatReason(text, { file, line }, side = "") {
  const words = text.replace("\n", ": ").replace(/\s+/g, " ");
  const place = file ? ` in ${code([file, line ?? []].flat().join(":"))}${side}` : "";
  return `${REASON}${place}: ${code(words.length > REASON_CHARACTERS ? `${words.slice(0, REASON_CHARACTERS)}\u2026` : words)}`;
}
function replaceReason(note, replacement) {
  const start = note.search(new RegExp(`${REASON}(?::| in) \``));
  return start < 0 ? note : note.slice(0, start) + replacement;
}
function findQuotedValues(text, secrets, showsValues) {
  const { collector, variables, inputs } = secrets;
  const given = inputs.flatMap(([name2, input]) => {
    const isSecret = variables.has(name2) || judgeName(name2) === Secrecy.CERTAIN;
    const needsQuotes = showsValues && (input.length < SHORTEST || !looksGenerated(input));
    return !showsValues || isSecret ? findOccurrences(text, input, needsQuotes) : [];
  });
  const short = [...collector.short].flatMap(
    (secret) => secret.length > 2 ? findOccurrences(text, secret, true) : []
  );
  return given.concat(short, findUncommitted(text, secrets));
}
function cutBeforeValues(summary) {
  return summary.split(/["'`(:=]|\bgot\b/)[0]?.trim() ?? "";
}
function findUncommitted(text, { committed, collector, isStateUnseen }) {
  const quoted2 = Array.from(text.matchAll(QUOTED)).flatMap((match) => {
    const [{ index }, { start, end }] = [match, capturedSpan(match)];
    const isName = BEFORE_NAME.test(text.slice(Math.max(index - 12, 0), index)) && /^[a-z][\w./-]*$/.test(text.slice(start, end));
    return isName && !looksGenerated(text.slice(start, end)) ? [] : [{ start, end }];
  });
  const words = Array.from(text.matchAll(WORD)).flatMap(
    ({ 0: word, index }) => word.length >= SHORTEST && looksGenerated(word.replace(/["'[\]()]/g, "-")) ? [{ start: index, end: index + word.length }] : []
  );
  const spans = [...quoted2, ...words].filter(
    ({ start, end }) => isStateUnseen || collector.isPartOfSecret(text.slice(start, end))
  );
  const hidden = committed.filterPrivate(spans.map(({ start, end }) => text.slice(start, end)));
  return spans.filter(({ start, end }) => hidden.has(text.slice(start, end)));
}
function findOccurrences(text, value, needsQuotes) {
  const spans = [];
  for (let start = text.indexOf(value); value !== "" && start >= 0; start = text.indexOf(value, start + 1)) {
    const end = start + value.length;
    const around = text.charAt(start - 1) + text.charAt(end);
    if (needsQuotes ? around === '""' : !/\w/.test(around)) spans.push({ start, end });
  }
  return spans;
}

// src/redaction/without-values.ts
var QUOTING_RULES = /* @__PURE__ */ new Set(["backend-changed", "state-shared"]);
var CHANGE_FIELDS = [
  ...["address", "previousAddress", "deposed", "module", "action", "engineActions", "importing", "reason"],
  ...[
    "forcedBy",
    "routine",
    "provisioners",
    "origin",
    "causes",
    "follows",
    "why",
    "sameValues",
    "uncertain"
  ]
];
var LEFT_OUT = "The details may hold values, and are left out. To see them without, give the plan jobs `values: false` too.";
function leaveOutValues(part, ignore) {
  if (part.values === false) return part;
  const targets = part.targets.map((target) => stripTarget(target, ignore));
  return { ...part, targets, findings: part.findings.map(stripFinding) };
}
function stripTarget(target, ignore) {
  const {
    name: name2,
    dir,
    status,
    affectedBy,
    changes,
    outputs,
    drift: drift2,
    deferred,
    readBy,
    providers: providers2,
    modules: modules2,
    notes: notes2,
    baseTip,
    runUrl,
    valuesMissing
  } = target;
  const rows = [...changes.flatMap(({ attributes }) => attributes), ...outputs];
  const isKept = !target.digestVersion && rows.every(({ before, after }) => (before ?? after) === void 0);
  return {
    ...{ name: name2, dir, status, affectedBy, drift: drift2, deferred, readBy, providers: providers2, baseTip, runUrl, valuesMissing },
    notes: notes2?.map((note) => replaceReason(note, LEFT_OUT)),
    changes: isKept ? changes : changes.map((change) => stripChange(change, ignore)),
    outputs: isKept ? outputs : outputs.map((output) => stripOutput(output, ignore)),
    digestVersion: isKept ? void 0 : 2,
    access: [],
    modules: modules2,
    waitsFor: target.waitsFor,
    dependents: target.dependents?.map(({ name: name3, status: status2, outputs: outputs2, changes: changes2, note }) => ({
      ...{ name: name3, status: status2, outputs: outputs2 },
      note: note && replaceReason(note, LEFT_OUT),
      changes: changes2.map((change) => stripChange(change, ignore))
    })),
    warnings: target.warnings.map(({ message, file, line }) => ({ message: cutDiagnostic(message), file, line })),
    newVersions: target.newVersions.map(({ address, reason, variables }) => ({
      address,
      reason,
      variables: variables.map(({ name: name3 }) => ({ name: name3 }))
    }))
  };
}
function stripChange(change, ignore) {
  const attributes = markCopies([...new Set(change.attributes.map(({ path }) => path))].map((path) => ({ path })));
  const shown = { ...pick(change, CHANGE_FIELDS), attributes };
  const object = change.object && { key: change.object.key };
  return { ...shown, object, digest: computeDigest(shown, [], ignore), hidden: hideAll(change.hidden) };
}
function stripOutput({ name: name2, action, uncertain, hidden }, ignore) {
  const digest = computeDigest({ address: `output.${name2}`, action, attributes: [] }, [], ignore);
  return { name: name2, action, uncertain, digest, hidden: hideAll(hidden) };
}
function hideAll(hidden = []) {
  return [ALL_VALUES, ...hidden.filter((entry) => !/ around [\d,]+$/.test(entry))];
}
function stripFinding(finding) {
  const { rule, address, message, fix: _, ...rest } = finding;
  if (rule === "plan-failed") return { ...rest, rule, address, message: `${cutDiagnostic(message)}
${LEFT_OUT}` };
  if (address === void 0 && !QUOTING_RULES.has(rule)) return finding;
  return { ...rest, rule, address, message: `${code(address ?? finding.target ?? rule)}: ${LEFT_OUT}` };
}
function cutDiagnostic(message) {
  return cutBeforeValues(message.split("\n", 1).join());
}
function pick(whole, fields) {
  return Object.fromEntries(fields.map((field) => [field, whole[field]]));
}

// src/targets/order.ts
function orderTargets(targets) {
  const all = targets.flatMap(
    ({ head: upstream, base }) => targets.flatMap(({ head: reader }) => findEdges(reader, upstream)).filter(({ uses, through }) => uses.length > 0 || through.kind === "dependency").map((edge) => {
      const isAdded = (name2) => upstream.root.outputs.has(name2) && !base?.root.outputs.has(name2);
      return { edge, needsNewOutput: edge.uses.some(({ name: name2 }) => isAdded(name2)) };
    })
  );
  const edges = /* @__PURE__ */ new Map();
  const listUpstreams = (name2) => (edges.get(name2) ?? []).map(({ upstream }) => upstream.target.name);
  const dropped = [];
  for (const { edge } of all.sort((a, b) => Number(b.needsNewOutput) - Number(a.needsNewOutput))) {
    const [reader, upstream] = [edge.reader.target.name, edge.upstream.target.name];
    if (listReachable([upstream], listUpstreams).has(reader)) dropped.push(edge);
    else remember(edges, reader, () => []).push(edge);
  }
  const stages = [];
  const waiting = new Set(targets.map(({ head }) => head.target.name).sort(naturally));
  while (waiting.size > 0) {
    const stage = [...waiting].filter((name2) => !listUpstreams(name2).some((upstream) => waiting.has(upstream)));
    for (const name2 of stage) waiting.delete(name2);
    stages.push(stage);
  }
  return { stages, edges, dropped };
}
function listReachable(starts, listNext) {
  const reached = new Set(starts);
  for (const item of reached) for (const next of listNext(item)) reached.add(next);
  return reached;
}

// src/review/obtain.ts
import { readFile, stat } from "node:fs/promises";
import { posix } from "node:path";

// src/plan/output-types.ts
function readOutputTypes(json) {
  const planned = readMembers("The plan", json).members.get("planned_values")?.();
  const outputs = childEntries(valueAt(planned, ["outputs"]));
  return new Map(outputs.map(([name2, output]) => [String(name2), valueAt(output, ["type"])]));
}

// src/review/dependents/outputs.ts
function isRead({ graph }, { subject }, { outputs }) {
  const names2 = outputs.map(({ name: name2 }) => name2);
  return !!subject && names2.length > 0 && graph.findReaders(subject.head).some((edge) => usesAny(edge, names2));
}
function describeHandout({ outcome, plan, redactor }, tracer) {
  const types = outcome.kind === "planned" ? readOutputTypes(outcome.json) : void 0;
  const outputs = plan.outputs.map((output) => {
    const { name: name2, before } = output;
    const after = plan.valuesMissing && output.action !== "delete" ? UNKNOWN : output.after;
    const { causes = [], isGuess = false } = tracer?.traceOutput(name2) ?? {};
    const masks = redactor.findMasks(output);
    const isSensitive = Boolean(masks.before || masks.after) || mayComeFrom(causes, listHidden(plan.upstreams));
    return { name: name2, before, after, type: types?.get(name2), isSensitive, causes, isGuess };
  });
  const hasOldOutputs = plan.valuesMissing || plan.unreported.length > 0 || plan.outputs.some(({ action }) => action !== "create");
  const hasResources = plan.prior.some(({ address }) => !address.resource.startsWith("data."));
  return { outputs, isNew: !hasOldOutputs && !hasResources };
}
function findUpstream(edge, handout) {
  const isUsed = handout?.outputs.some(({ name: name2 }) => usesAny(edge, [name2]));
  return handout && isUsed ? [{ ...handout, edge }] : [];
}
function listHidden(upstreams = []) {
  return listUsed(upstreams).filter(({ isSensitive }) => isSensitive);
}
function listUnknown(upstreams = []) {
  return listUsed(upstreams).filter(({ after }) => holdsUnknown(after));
}
function mayComeFrom(causes, outputs) {
  const isAmong = (line) => causes.some((cause) => cause.file === line.file && cause.line === line.line && cause.side === line.side);
  return outputs.some((output) => causes.length === 0 || output.causes.length === 0 || output.causes.some(isAmong));
}
function isUncertain(change, causes, unknown) {
  const { action, leaves, reason } = change;
  if (!mayComeFrom(causes, unknown) || reason === "replace_because_tainted" || reason === "replace_by_request")
    return false;
  if (action === "read") return true;
  const deciding = leaves.filter(({ forces }) => forces || action === "update");
  return (action === "update" || action === "replace") && deciding.every(({ after }) => holdsUnknown(after));
}
function qualifyFindings(findings, changes) {
  const uncertain = new Set(changes.flatMap(({ address, uncertain: uncertain2 }) => uncertain2 ? address : []));
  const caveat = "It may not come to that: this rests on a value that is known only once another root is applied.";
  return findings.map(
    (one) => uncertain.has(one.address ?? "") ? { ...one, message: `${one.message} ${caveat}` } : one
  );
}
function holdsUnknown(value) {
  return value === UNKNOWN || childEntries(value).some(([, child]) => holdsUnknown(child));
}
function listUsed(upstreams) {
  return upstreams.flatMap(({ edge, outputs }) => outputs.filter(({ name: name2 }) => usesAny(edge, [name2])));
}

// src/review/dependents/secrets.ts
function markHiddenOutputs(plan, subject) {
  const hidden = listHidden(plan.upstreams);
  if (!subject || hidden.length === 0) return plan;
  const tracer = new Tracer(subject, plan);
  const isUntraceable = hidden.some(({ causes }) => causes.length === 0);
  const isHidden = (lines) => isUntraceable || lines.length > 0 && mayComeFrom(lines, hidden);
  const linesInArgument = ({ address }, [name2]) => tracer.inspect((view, root) => {
    const { resource, unreadCall } = findSite(view, root, address);
    return (unreadCall?.edits() ?? explain({ head: resource?.argument(String(name2)).head })).lines;
  }) ?? [];
  const changes = plan.changes.map((change) => {
    let { beforeSensitive, afterSensitive } = change;
    for (const { path, beforePath = path } of change.leaves) {
      const lines = change.action === "create" ? linesInArgument(change, path) : [];
      if (!isHidden([...lines, ...tracer.linesBehind(change, [path])])) continue;
      beforeSensitive = addMark(beforeSensitive, change.before, beforePath);
      afterSensitive = addMark(afterSensitive, change.after, path);
    }
    return { ...change, beforeSensitive, afterSensitive };
  });
  const outputs = plan.outputs.map(
    (output) => isHidden(tracer.traceOutput(output.name).causes) ? { ...output, beforeSensitive: true, afterSensitive: true } : output
  );
  return { ...plan, changes, outputs };
}
function addMark(marks, value, [step, ...rest]) {
  if (value === void 0 || value === null || marks === true) return marks;
  if (step === void 0 || !(isList(value) || isMap(value))) return true;
  const inner = addMark(childAt(marks, step) ?? false, childAt(value, step), rest);
  if (isList(value)) return value.map((_, index) => index === step ? inner : childAt(marks, index) ?? false);
  return Object.fromEntries([...childEntries(marks), [step, inner]]);
}

// src/review/obtain.ts
var NO_RUN = { diagnostics: [], installed: /* @__PURE__ */ new Map(), partial: [], notes: [], steps: [] };
function failed(diagnostics) {
  return { ...NO_RUN, kind: "failed", diagnostics };
}
function failedWith(summary) {
  return failed([{ severity: "error", summary, detail: "" }]);
}
function explainError({ options }, doing, error) {
  return isExpected(error) || options.planner.signal.aborted ? errorMessage(error) : spareBug(doing, error);
}
async function obtainPlan(run, work, onPreview) {
  const { options, planner } = run;
  const plans = options.plan === "always" && options.planFiles.length === 0;
  const missing = work.subject && findMissingFiles(run, work.subject, plans);
  if (missing) return failedWith(missing);
  const fail = (error) => failedWith(explainError(run, "reading the plan file", error));
  if (work.planFile) return readPlanFile(run, work, work.planFile).catch(fail);
  if (!work.subject) return void 0;
  const side = work.subject.head;
  const diagnostics = side.diagnostics.filter(({ refused }) => refused || !plans);
  const errors = diagnostics.map(({ file, line, message }) => {
    return { severity: "error", summary: `This file cannot be read: ${message}.`, detail: "", file, line };
  });
  if (errors.length > 0) return failed(errors);
  return plans ? planner.plan({ side, checkout: options.checkout, onPreview, upstreams: work.upstreams }) : void 0;
}
async function readPlanFile(run, { name: name2, subject }, file) {
  refuseIfLarger(file.name, (await stat(file.absolutePath)).size, LIMITS.planBytes);
  const bytes = await readFile(file.absolutePath);
  if (!isSavedPlan(bytes)) return { ...NO_RUN, kind: "planned", json: bytes };
  const engine = run.options.engine === "auto" ? void 0 : run.options.engine;
  const side = subject?.head ?? run.head.side({ ...defaultTarget(posix.dirname(file.name)), name: name2, engine });
  return run.planner.show({ side, checkout: run.options.checkout }, file.absolutePath);
}
function readOutcome(run, work, obtained) {
  const { outcome, plan } = parseOutcome(obtained, work);
  const { head, base } = work.subject ?? {};
  const side = head?.unit && outcome.inputs ? head.withPassedInputs(outcome.inputs) : head;
  const json = outcome.kind === "failed" ? outcome.json : void 0;
  const partial = json && unlessUserError(() => parsePlan("The engine's plan", json, true));
  const erroredPlan = partial && markHiddenOutputs({ ...partial, upstreams: work.upstreams }, work.subject);
  const known = plan ?? erroredPlan;
  const isStateUnseen = mayQuoteUnseenValues(outcome, known, work);
  const redactor = run.secretStore.redactor({ side, base, plan: known, tokens: outcome.secrets, isStateUnseen });
  const isStopped = outcome.diagnostics.some(({ summary }) => /instance cannot be destroyed/i.test(summary));
  const stoppedPlan = isStopped && erroredPlan ? { ...erroredPlan, outputs: [] } : void 0;
  return { outcome, plan, stoppedPlan, redactor };
}
function mayQuoteUnseenValues(outcome, plan, work) {
  const { runUrl, steps, openedEphemeral = false } = outcome;
  if (runUrl === void 0 && !steps.some(({ command }) => command === "plan" || command === "run")) return false;
  return !plan || plan.valuesMissing || listHidden(work.upstreams).length > 0 || openedEphemeral;
}
function parseOutcome(outcome, { planFile, subject, upstreams }) {
  if (outcome.kind !== "planned") return { outcome };
  try {
    const plan = parsePlan(planFile?.name ?? "The engine's plan", outcome.json);
    const { announced = 0 } = outcome;
    if (plan.changes.length < announced) {
      const planned = counted(announced, "change");
      throw new UserError(`The engine planned ${planned}, and its JSON holds ${plan.changes.length}.`);
    }
    return { outcome, plan: markHiddenOutputs({ ...plan, valuesMissing: outcome.valuesMissing, upstreams }, subject) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const diagnostics = [...failedWith(error.message).diagnostics, ...outcome.diagnostics];
    return { outcome: { ...outcome, kind: "failed", diagnostics } };
  }
}
function findMissingFiles({ listing: { uncompared, leftOut, submodules } }, { head, base }, runsEngine2) {
  const [moved] = [head, base].flatMap((side) => filterRead([...uncompared.keys()], side));
  if (moved !== void 0) return uncompared.get(moved);
  if (!runsEngine2) return void 0;
  const [submodule] = filterRead([...submodules.notCheckedOut], head);
  if (submodule !== void 0) {
    return `The submodule ${submodule} is not checked out. Set \`submodules: recursive\` on actions/checkout.`;
  }
  const files = filterRead([...leftOut.keys()], head);
  if (files.length === 0) return void 0;
  const places = new Set(files.map((file) => file.includes("/") ? posix.dirname(file) : file));
  const outermost = [...places].filter((place) => !foldersAbove(place).some((folder) => places.has(folder)));
  return `The sparse checkout leaves out files that this target reads. Check out ${listed(outermost.sort(), 10)} too.`;
}
function filterRead(paths, side) {
  if (!side || paths.length === 0) return [];
  return [...new ChangedFiles(paths).touchedBy(side.reads, side.code.snapshot).keys()];
}

// src/review/work.ts
import { statSync } from "node:fs";
import { posix as posix2, relative, resolve, sep } from "node:path";
function toReview(subject) {
  return { name: subject.head.target.name, dir: subject.head.target.dir, subject };
}
function subjectNamed(survey, name2) {
  const find = (wanted) => {
    const target = survey.head.named(wanted);
    const affected = survey.affected.find(({ head }) => head.target.name === wanted);
    return affected ?? (target && unaffected(survey.head, survey.base, target));
  };
  const cut = name2.lastIndexOf(":") + 1;
  const exact = find(name2);
  const all = exact || cut === 0 ? void 0 : find(`${name2.slice(0, cut)}*`);
  return exact ?? (all && inWorkspace(all, name2.slice(cut)));
}
function inWorkspace(all, workspace) {
  const name2 = `${all.head.target.name.slice(0, -"*".length)}${workspace}`;
  const narrowed = (side) => side.with({ name: name2, workspace, everyWorkspace: void 0 });
  return { ...all, head: narrowed(all.head), base: all.base && narrowed(all.base) };
}
function standsFor({ head: { target } }, name2) {
  return name2 === target.name || target.everyWorkspace === true && name2.startsWith(target.name.slice(0, -"*".length));
}
function workFromPlanFiles(discovery, options, asked) {
  const all = options.planFiles.flatMap((entry) => findFiles(entry, options));
  const found = uniqueBy(all, ({ target, absolutePath }) => `${target}=${absolutePath}`);
  if (found.length > LIMITS.targets) {
    throw new UserError(`plan-file matches ${found.length} files, and the limit is ${LIMITS.targets}.`);
  }
  const targetsByDir = groupBy(discovery.head.list.targets, ({ dir }) => dir);
  const filesByDir = groupBy(found, findFolder);
  const sole = found.length === 1 && asked.length === 1 ? asked[0] : void 0;
  const work = found.map((file) => {
    const dir = findFolder(file);
    const isAlone = filesByDir.get(dir)?.length === 1;
    const name2 = file.target ?? sole ?? findOwner(file, targetsByDir.get(dir) ?? []) ?? (isAlone ? dir : file.name);
    const subject = subjectNamed(discovery, name2);
    return { name: name2, dir: subject?.head.target.dir ?? dir, subject, planFile: file };
  });
  for (const [name2, sharing] of groupBy(work, (piece2) => piece2.name)) {
    const files = sharing.map(({ planFile }) => planFile?.name ?? "");
    if (sharing.length > 1) throw new UserError(`plan-file gives the target ${name2} several plans: ${listed(files)}.`);
  }
  return work;
}
function findFiles(entry, { checkout, planFilesFrom: cwd = checkout }) {
  const isFile = (path) => statSync(resolve(cwd, path), { throwIfNoEntry: false })?.isFile() === true;
  const cut = isFile(entry) ? -1 : entry.indexOf("=");
  const [target, pattern] = [cut < 0 ? void 0 : entry.slice(0, cut).trim(), entry.slice(cut + 1).trim()];
  const search = { cwd, dot: true, expandDirectories: false, followSymbolicLinks: false, ignore: ["**/.git"] };
  const paths = isFile(pattern) ? [pattern] : globSync(pattern.replaceAll(sep, "/"), search);
  if (paths.length === 0) throw new UserError(`The plan-file entry ${entry} matches no file.`);
  return paths.sort(naturally).map((path) => {
    const absolutePath = resolve(cwd, path);
    return { target, absolutePath, name: relative(checkout, absolutePath).replaceAll(sep, "/") };
  });
}
function findFolder({ name: name2 }) {
  const [unit = ""] = `/${posix2.dirname(name2)}`.split("/.terragrunt-cache/");
  return unit.slice(1) || ".";
}
function findOwner({ name: path }, targets) {
  const [only] = targets;
  if (!only || targets.length === 1 && !only.everyWorkspace) return only?.name;
  const [stem] = posix2.basename(path).split(".");
  const owner = targets.find(({ name: name2 }) => name2.split(":").at(-1) === stem);
  if (owner) return owner.name;
  const names2 = listed(targets.map(({ name: name2 }) => name2));
  throw new UserError(`The plan file ${path} lies in the folder of ${names2}. Say whose it is, as NAME=${path}.`);
}

// src/review/dependents/waiting.ts
var NO_ERROR = { severity: "error", summary: "", detail: "" };
async function planAfterUpstreams(run, work, upstreams) {
  if (upstreams.length === 0 || !runsEngine(run)) return { work };
  const assuming = { ...work, upstreams };
  const first = await obtainPlan(run, assuming);
  if (first?.kind !== "failed") return { work: assuming, known: first };
  const plain2 = await obtainPlan(run, work);
  if (!plain2 || plain2.kind === "failed" && !runsRemotely(first)) return { work: assuming, known: first };
  const note = `It could not be planned with the new outputs of ${listed(nameUpstreams(upstreams).map(code))}. ${explainFailure(run, assuming, first)}`;
  return { work, known: { ...plain2, notes: [...plain2.notes, note] } };
}
function runsEngine({ options }) {
  return options.plan === "always" && options.planFiles.length === 0;
}
function runsRemotely({ diagnostics }) {
  return diagnostics.some(({ summary }) => summary === RUNS_REMOTELY);
}
function nameUpstreams(upstreams = []) {
  return [...new Set(upstreams.map(({ edge }) => edge.upstream.target.name))].sort(naturally);
}
function explainFailure(run, work, outcome) {
  if (runsRemotely(outcome)) return `${RUNS_REMOTELY}.`;
  const error = outcome.diagnostics.find(({ severity }) => severity === "error") ?? NO_ERROR;
  const shown = { ...error, detail: listHidden(work.upstreams).length > 0 ? "" : error.detail };
  return formatReason(readOutcome(run, work, outcome).redactor.diagnostic(shown), shown);
}
function borrowUpstreams(run, own) {
  if (!runsEngine(run)) return [];
  const others = run.affected.filter((subject) => !own.some(({ name: name2 }) => standsFor(subject, name2)));
  const usable = others.filter(({ head }) => sharesEnvironment(own, head.target.environment));
  const { edges } = orderTargets([...own.flatMap(({ subject }) => subject ?? []), ...usable]);
  const needed = listReachable(
    own.map(({ name: name2 }) => name2),
    (name2) => (edges.get(name2) ?? []).map(({ upstream }) => upstream.target.name)
  );
  return usable.filter(({ head }) => needed.has(head.target.name)).slice(0, run.config.dependents).map(toReview);
}
function sharesEnvironment(own, environment) {
  return own.some(({ subject }) => subject?.head.target.environment === environment);
}
function addOrder(run, report) {
  const byName = new Map(report.targets.map((target) => [target.name, target]));
  const { stages, edges, dropped } = orderTargets(report.targets.flatMap(({ name: name2 }) => subjectNamed(run, name2) ?? []));
  const ordered = new Set(stages.flat());
  const [first = [], ...later] = stages;
  const opening = [...first, ...[...byName.keys()].filter((name2) => !ordered.has(name2))].sort(naturally);
  const addNotes = (target) => {
    const nameUnseen = (all) => {
      const unseen = all.filter((edge) => {
        const upstream = byName.get(edge.upstream.target.name);
        const outputs = upstream?.outputs.map(({ name: name2 }) => name2) ?? [];
        const isAssumed = target.status !== "failed" && target.waitsFor?.includes(upstream?.name ?? "");
        return edge.reader.target.name === target.name && !isAssumed && usesAny(edge, outputs);
      });
      return listed([...new Set(unseen.map(({ upstream }) => code(upstream.target.name)))]);
    };
    const [earlier, cyclic] = [nameUnseen(edges.get(target.name) ?? []), nameUnseen(dropped)];
    const notes2 = [
      earlier && `${code(target.name)} reads outputs of ${earlier} that this pull request changes, and no plan shows it with them. Apply ${earlier} first.`,
      cyclic && `${code(target.name)} and ${cyclic} are in a cycle of roots that read each other, so it is planned with today's outputs, and may need a second apply.`
    ].filter(Boolean);
    return notes2.length > 0 ? { ...target, notes: [...target.notes ?? [], ...notes2] } : target;
  };
  return { ...report, targets: report.targets.map(addNotes), order: opening.length > 0 ? [opening, ...later] : [] };
}

// src/review/target.ts
var import_yaml = __toESM(require_dist(), 1);

// src/review/downloads.ts
async function readDownloads({ options, planner, downloadedCode }, subject, planning) {
  const { head, base } = subject;
  const [onHead, onBase] = [listRequests(head), listRequests(base)];
  if (options.plan !== "always" || onHead.size + onBase.size === 0) return { subject, notes: [] };
  const fetched = /* @__PURE__ */ new Map();
  const fetch = (calls) => Promise.all(
    calls.map(async ([key, { request }]) => {
      const module = request && await planner.module({ side: head, checkout: options.checkout }, request);
      if (module) fetched.set(key, module);
    })
  );
  const dropped = [...onBase].filter(([key]) => !onHead.has(key));
  const ofUnit = [...onHead].filter(([, { address }]) => address === UNIT_SOURCE);
  const [outcome] = await Promise.all([planning, fetch([...dropped, ...ofUnit])]);
  for (const [key, { address }] of onHead) {
    const module = address === UNIT_SOURCE ? void 0 : outcome?.modules?.get(toManifestKey(address));
    if (module) fetched.set(key, module);
  }
  const providerMoves = !outcome?.modules && findVersionChanges(compareProviders(subject, /* @__PURE__ */ new Map())).length > 0;
  const isNeeded = (key) => providerMoves || dropped.length > 0 && !onBase.has(key);
  const needed = [...onHead].filter(([key]) => isNeeded(key));
  if (!outcome?.modules) await fetch(needed);
  const downloads = /* @__PURE__ */ new Map();
  for (const [key, one] of fetched) {
    const module = downloadedCode.module(one, outcome?.engine?.name ?? head.engine);
    if (module) downloads.set(key, module);
  }
  const note = (calls, version) => {
    const names2 = listed(
      calls.flatMap(([key, { address }]) => downloads.has(key) ? [] : code(address)),
      3
    );
    return names2 ? [`${version} of ${names2} could not be fetched or read, so ${UNCHECKED}.`] : [];
  };
  return {
    subject: { ...subject, head: head.withDownloads(downloads), base: base?.withDownloads(downloads) },
    notes: [...note(dropped, "The base branch's version"), ...note(needed, "This pull request's version")]
  };
}
var UNCHECKED = "causes there are guesses, and its inputs, outputs and providers were not compared";
function listRequests(side) {
  const calls = /* @__PURE__ */ new Map();
  for (const call of side?.tree.outsideCalls ?? [])
    if (call.request) remember(calls, requestKey(call.request), () => call);
  return calls;
}
function toManifestKey(address) {
  return address.split(".").filter((_, index) => index % 2 === 1).join(".");
}

// src/rules/access/table.ts
var MOST_EXPANDED = 5e4;
var MOST_EXCEPTIONS = 5;
function listAccessChanges(context) {
  const expander = new Expander(context);
  return compareAccess(context).flatMap(({ change, comparisons }) => {
    const causes = (comparison) => findOwnCauses(context, change, comparison);
    const rows = comparisons.flatMap((comparison) => {
      const { before, after, wording } = comparison;
      const list = (direction, found, deny) => found.map((row) => ({
        address: change.address.text,
        change: direction,
        ...row,
        ...deny && { deny },
        ...causes(comparison)
      }));
      const describe = (grants, words, remains) => after.form === "attachment" ? expander.expand(grants, words) : toRows(grants, words, remains);
      const narrowed = before.statements.length > 0 && comparison.lost.length > 0 ? findRemains(comparison) : void 0;
      return [
        ...list("gained", describe(comparison.gained, wording.after)),
        ...list("gained", toRows(comparison.undenied, wording.before), true),
        ...list("lost", describe(comparison.lost, wording.before, narrowed)),
        ...list("lost", toRows(comparison.denied, wording.after), true)
      ];
    });
    return uniqueBy(rows, (row) => JSON.stringify(row));
  });
}
function findOwnCauses({ tracer, traces }, change, { after }) {
  const all = traces.get(change)?.causes ?? [];
  const own = all.length > 1 && change.action === "update" ? tracer?.linesBehind(change, [after.path]) ?? [] : [];
  return own.length > 0 && own.length < all.length ? { causes: own.map((cause) => ({ ...cause })) } : {};
}
function findRemains({ after, wording }) {
  const kept = after.statements.filter(({ allows: allows2 }) => allows2).flatMap(splitIntoGrants);
  const byAction = groupBy(kept, ({ action }) => action);
  const within = /* @__PURE__ */ new Map();
  const findWithin = (wide) => [...byAction].flatMap(([action, grants]) => contains(inLowerCase(wide), inLowerCase(action)) ? grants : []);
  return ({ principal, action, resource, conditions }) => {
    const whole = allow([principal], [action], [resource], conditions);
    const parts = remember(within, action, () => findWithin(action)).filter((grant) => covers(whole, grant)).map((grant) => {
      const differing = (word, old, now) => old.pattern === now.pattern && !now.except ? [] : [`${word}${wording.after.scope(now)}`];
      const before = conditions.map((condition) => wording.before.condition(condition));
      const added = grant.conditions.map((one) => wording.after.condition(one)).filter((text) => !before.includes(text));
      return [
        ...differing("", action, grant.action),
        ...differing("for ", principal, grant.principal),
        ...differing("on ", resource, grant.resource),
        ...added.map((text) => `if ${text}`)
      ].join(" ");
    });
    const texts = [...new Set(parts)].filter(Boolean);
    if (texts.length === 0) return [];
    return [texts.length > MOST_EXCEPTIONS ? EXCEPT_KEPT : `except ${texts.join(", ")}`];
  };
}
function toRows(grants, words, remains) {
  const conditionTexts = /* @__PURE__ */ new Map();
  const cells = grants.map((grant) => {
    const { principal, action, resource, conditions } = grant;
    const own = remember(conditionTexts, conditions, () => conditions.map((one) => words.condition(one)));
    const texts = [.../* @__PURE__ */ new Set([...own, ...remains?.(grant) ?? []])];
    return { who: words.scope(principal), what: words.scope(action), on: words.scope(resource), conditions: texts };
  });
  return [...groupBy(cells, ({ who, conditions }) => JSON.stringify([who, conditions])).values()].flatMap((alike) => {
    const byResource = Array.from(
      groupBy(alike, ({ on }) => on),
      ([on, all]) => {
        return { on, what: [...new Set(all.map(({ what }) => what))].sort(widestFirst) };
      }
    );
    const { who = "", conditions = [] } = alike[0] ?? {};
    return Array.from(groupBy(byResource, ({ what }) => what.join("\n")).values(), (same) => {
      return { who, what: same[0]?.what ?? [], on: same.map(({ on }) => on), conditions };
    });
  });
}
function widestFirst(a, b) {
  const rank = (action) => /(^|:)(get|list|describe|batchget|view|read|watch)/i.test(action) ? 3 : /^\*|:\*$/.test(action) ? 0 : action.includes("*") ? 1 : 2;
  return rank(a) - rank(b);
}
var AS_WRITTEN = {
  scope: ({ pattern, except }) => except ? `* except ${except.join(", ")}` : String(pattern),
  condition: ({ written = [], values }) => `${written.join(" ")}: ${values.map(String).join(", ")}`
};
var Expander = class {
  constructor(context) {
    this.context = context;
  }
  context;
  #rows = /* @__PURE__ */ new Map();
  #room = MOST_EXPANDED;
  expand(grants, words) {
    return grants.flatMap(({ principal, action }) => {
      const [who, arn] = [words.scope(principal), words.scope(action)];
      const policy = arn === SENSITIVE || this.#room <= 0 ? void 0 : findManagedPolicy(this.context, action);
      const rows = policy ? remember(this.#rows, policy, () => this.#describe(policy)) : [];
      if (!policy || rows.length === 0) return { who, what: [arn], on: [], conditions: [] };
      for (const { what } of rows) this.#room -= what.length;
      return rows.map((row) => ({ ...structuredClone(row), who, via: policy.name }));
    });
  }
  #describe({ statements, source }) {
    const words = source ? new Wording(this.context.redactor, source, "after", { path: ["policy"] }, "") : AS_WRITTEN;
    const denies = statements.some(({ allows: allows2 }) => !allows2) ? [EXCEPT_DENIED] : [];
    return toRows(statements.filter(({ allows: allows2 }) => allows2).flatMap(splitIntoGrants), words, () => denies);
  }
};

// src/rules/new-versions/published.ts
var LABELS2 = /* @__PURE__ */ new Set(["tags", "tags_all"]);
function listNewVersions(context) {
  return [...listTemplateVersions(context), ...listPublished(context)].sort((a, b) => naturally(a.address, b.address));
}
function listPublished(context) {
  const configured = groupBy(context.config.versioned, ({ type }) => type);
  return context.plan.changes.flatMap((change) => {
    const builtIn = VERSIONED_TYPES.get(change.type);
    const entries = configured.get(change.type) ?? [];
    const publishes = builtIn && shows(change, builtIn) || entries.some(({ attribute }) => moves(change, attribute));
    if (!publishes || change.type === CODER_TEMPLATE || !writes(change)) return [];
    const address = change.address.text;
    if (change.action === "create") return [{ address, reason: "new", variables: inputsBehind(context, change) }];
    const paths = change.leaves.map(({ path }) => path).filter(([name2]) => !LABELS2.has(name2));
    const variables = inputsBehind(context, change, paths);
    return [{ address, reason: variables.length > 0 ? "tfvars" : "content", variables }];
  });
}
function shows(change, { signs, onlyWith, withTags }) {
  if (onlyWith && childAt(change.after, onlyWith) !== true) return false;
  if (change.action !== "update" || signs.length === 0) return true;
  const names2 = change.leaves.map(({ path }) => String(path[0]));
  const others = names2.filter((name2) => !LABELS2.has(name2));
  const onlyTags = others.length < names2.length && others.every((name2) => withTags?.includes(name2));
  return !onlyTags && signs.some((sign) => moves(change, sign));
}
function moves(change, attribute) {
  const path = splitPath(attribute);
  const after = valueAt(change.after, path);
  if (after === UNKNOWN) return true;
  if (sameValue(valueAt(change.before, path) ?? null, after ?? null)) return false;
  const overlaps = (other) => startsWith(other, path) || startsWith(path, other);
  return change.action === "create" || change.leaves.some((leaf) => overlaps(leaf.path));
}

// src/review/dependents/unknown-values.ts
var PREFIX = "unknown:";
function describeUnknown(item, causes, { plan, redactor }, ignore) {
  const unknown = listUnknown(plan.upstreams);
  if (unknown.length === 0) return {};
  if ("name" in item) {
    const fields2 = leaveOutUnknown(item, redactor, (one) => describeOutput(one, redactor, { ignore }), true);
    return { ...fields2, ...item.action === "update" && holdsUnknown(item.after) && { uncertain: true } };
  }
  const mayReorder = item.action === "create" || mayComeFrom(causes, unknown);
  const fields = leaveOutUnknown(item, redactor, (one) => describeChange(one, redactor, { ignore }), mayReorder);
  return { ...fields, ...isUncertain(item, causes, unknown) && { uncertain: true } };
}
function leaveOutUnknown(item, redactor, describe, mayReorder) {
  const list = (value, path) => {
    if (!holdsUnknown(value)) return [];
    const isHidden = (path.length > 0 || "name" in item) && maskAt(redactor.findMasks(item).after, path);
    if (value === UNKNOWN || isHidden || mayReorder && isList(value) && value.length > 1) return [path];
    return childEntries(value).flatMap(([step, child]) => list(child, [...path, step]));
  };
  const entries = list(item.after, []).map((path) => PREFIX + formatPath(path));
  if (entries.length === 0) return {};
  const { digest, hidden = [] } = describe(asReviewed(item, entries));
  return { digest, hidden: [...hidden, ...entries] };
}
function asReviewed(item, hidden = []) {
  const paths = new Set(hidden.flatMap((entry) => entry.startsWith(PREFIX) ? entry.slice(PREFIX.length) : []));
  if (paths.size === 0) return item;
  const blank = (value, path) => {
    if (paths.has(formatPath(path))) return UNKNOWN;
    if (isList(value)) return value.map((child, index) => blank(child, [...path, index]));
    if (!isMap(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, blank(child, [...path, key])]));
  };
  const after = item.after === null && "address" in item ? null : blank(item.after, []);
  if (!("address" in item)) return { ...item, after };
  const cut = (path) => path.map((_, index) => path.slice(0, index)).find((start) => paths.has(formatPath(start))) ?? path;
  const replacePaths = uniqueBy(item.replacePaths.map(cut), formatPath);
  return { ...item, after, replacePaths, leaves: diffLeaves(item.before, after, replacePaths) };
}

// src/review/base-plan.ts
var MOST_TARGET_CHARACTERS = 16e3;
async function planBase(run, request) {
  const job = { side: request.base, checkout: await run.baseCheckout.for(request.base) };
  const head = { side: request.head, checkout: run.options.checkout };
  const targets = chooseTargets(request);
  let settled;
  let hasState;
  const needsValues = (preview) => {
    hasState = preview.saved?.hasState;
    settled = settleWithoutValues(request, preview);
    return !settled;
  };
  const outcome = await run.planner.planBase(job, { head, targets, needsValues });
  if (outcome.kind === "failed" || outcome.partial.length > 0) return describeFailure(outcome);
  if (outcome.kind === "skipped") return { failure: { summary: `It was left out: ${outcome.reason}.`, detail: "" } };
  if (settled) return settled;
  if (outcome.kind === "unchanged") return { identical: /* @__PURE__ */ new Set(), changes: /* @__PURE__ */ new Map(), hasState };
  const plan = parsePlan("The plan of the base", outcome.json);
  const [omission] = targets && plan.deferred.length === 0 ? [] : plan.partial;
  if (omission) return { failure: { summary: omission, detail: "" } };
  if (outcome.valuesMissing) return { failure: { summary: "The token may not read its values.", detail: "" } };
  return { identical: /* @__PURE__ */ new Set(), changes: byAddress(plan.changes), hasState: plan.prior.some(isManaged) };
}
function describeFailure({ diagnostics, partial }) {
  const error = diagnostics.find(({ severity }) => severity === "error");
  return { failure: error ?? { summary: partial.join(" "), detail: "" } };
}
function byAddress(changes) {
  return groupBy(changes, ({ address }) => address.text);
}
function chooseTargets({ base, changes, preview }) {
  const needsAll = ({ address, action }) => address.resource.startsWith("action.") || action === "replace" && mayCreateBeforeDestroy(base);
  if (!preview || changes.some(needsAll)) return void 0;
  const addresses = changes.map(({ address }) => address);
  const blocks2 = new Set(addresses.map(formatBlock));
  const exact = blocks2.size === 1 ? [addresses.map(({ text }) => text)] : [];
  return [...exact, addresses.map(cutAtFirstKey)].map((targets) => [...new Set(targets)]).find((targets) => targets.join(" -target=").length <= MOST_TARGET_CHARACTERS);
}
function mayCreateBeforeDestroy({ tree }) {
  const files = tree.modules.flatMap((module) => module.files);
  return tree.outsideCalls.length > 0 || files.some(({ text }) => text.includes("create_before_destroy"));
}
function formatBlock({ modules: modules2, resource }) {
  return formatAddress({ modules: modules2.map(({ name: name2 }) => ({ name: name2 })), resource });
}
function cutAtFirstKey({ text }) {
  return text.split("[", 1).join();
}
function settleWithoutValues({ changes, preview: head }, base) {
  if (!head?.saved || !base.saved) return void 0;
  const listChanges = ({ outline }) => byAddress(parsePlan("The log of the plan", outline).changes);
  const [onHead, onBase] = [listChanges(head), listChanges(base)];
  const identical = /* @__PURE__ */ new Set();
  for (const address of byAddress(changes).keys()) {
    const fingerprint2 = head.saved.fingerprints.get(address);
    const actions = onHead.get(address)?.map(({ action }) => action);
    if (fingerprint2 === void 0 || !actions) return void 0;
    if (fingerprint2 === base.saved.fingerprints.get(address)) identical.add(address);
    else if (onBase.get(address)?.some(({ action }) => actions.includes(action))) return void 0;
  }
  return { identical, changes: /* @__PURE__ */ new Map(), hasState: base.saved.hasState };
}

// src/review/origins.ts
var BASE_FAILED = "The base branch could not be planned, so it is unknown whether it would make the untraced changes too.";
var NO_STATE = { failure: { summary: "It finds no state where the head finds one.", detail: "" } };
var OriginFinder = class {
  constructor(run) {
    this.run = run;
  }
  run;
  /** By address. */
  #answers = /* @__PURE__ */ new Map();
  #running = [];
  #notes = [];
  #preview;
  /** While the engine still shows the head's plan, starts on the changes that no edit comes near. */
  startEarly(subject, preview) {
    this.#preview = preview;
    const { head, base, isNew } = subject;
    if (!base || isNew || !this.run.base || this.run.outdatedBase || !installsAlike(head, base)) return;
    try {
      const changes = findUnreached(subject, preview);
      const request = { head, base, changes, preview };
      if (changes.length > 0 && chooseTargets(request)) this.#ask(request);
    } catch (error) {
      if (!isExpected(error)) this.#notes.push(spareBug("starting on the base", error));
    }
  }
  /** `subject` is absent where the base cannot be planned. `untraced` is then the origin of what is not traced. */
  async find(subject, { outcome, plan, redactor }, traces, untraced) {
    const hasCause = (change) => (traces.get(change)?.causes.length ?? 0) > 0;
    const isTraced = (change) => hasCause(change) && !traces.get(change)?.isGuess;
    const unexplained = plan.changes.filter((change) => !isTraced(change));
    if (!subject?.base || unexplained.length === 0) {
      return { of: (change) => isTraced(change) ? "pr" : untraced, notes: [] };
    }
    const started = performance.now();
    if (outcome.partial.length > 0) this.#answers.clear();
    const preview = outcome.partial.length > 0 ? void 0 : this.#preview;
    const changes = unexplained.filter(({ address }) => !this.#answers.has(address.text));
    if (changes.length > 0) this.#ask({ head: subject.head, base: subject.base, changes, preview });
    const hasState = plan.prior.some(isManaged);
    const origins = /* @__PURE__ */ new Map();
    const failures = /* @__PURE__ */ new Set();
    for (const change of unexplained) {
      const answer = await this.#answers.get(change.address.text) ?? NO_STATE;
      if ("failure" in answer) failures.add(answer);
      else if (hasState && answer.hasState === false) failures.add(NO_STATE);
      else origins.set(change, compare(change, answer, hasCause(change)));
    }
    return {
      of: (change) => isTraced(change) ? "pr" : origins.get(change) ?? "unknown",
      seconds: (performance.now() - started) / 1e3,
      notes: [.../* @__PURE__ */ new Set([...this.#notes, ...Array.from(failures, (failure2) => describeFailure2(failure2, redactor))])]
    };
  }
  /** Waits for a plan of the base that was started early and then not needed. */
  async close() {
    await Promise.all(this.#running);
  }
  /** Nothing that goes wrong with the base may fail the review of the head. */
  #ask(request) {
    const answer = planBase(this.run, request).catch((error) => {
      const isBug = !isExpected(error) && !this.run.options.planner.signal.aborted;
      if (isBug) this.#notes.push(spareBug("planning the base", error));
      return { failure: { summary: isBug ? "" : errorMessage(error), detail: "" } };
    });
    this.#running.push(answer);
    for (const { address } of request.changes) this.#answers.set(address.text, answer);
  }
};
function findUnreached(subject, preview) {
  const outline = parsePlan("The log of the plan", preview.outline);
  const changes = outline.changes.map((change) => {
    const goes = change.action === "delete" || change.action === "forget";
    return { ...change, before: change.action === "create" ? null : {}, after: goes ? null : UNKNOWN };
  });
  const traces = new Tracer(subject, { ...outline, changes }).traceAll(/* @__PURE__ */ new Map());
  return changes.filter((change) => traces.get(change)?.causes.length === 0);
}
function compare(change, { identical, changes }, hasCause) {
  if (identical.has(change.address.text)) return "not-pr";
  const same = changes.get(change.address.text)?.find(({ deposed }) => deposed === change.deposed);
  if (!same || same.engineActions.join() !== change.engineActions.join()) return "pr";
  if (sameValue(same.after, change.after) && same.previousAddress === change.previousAddress) return "not-pr";
  return hasCause ? "pr" : "unknown";
}
function describeFailure2({ failure: failure2 }, redactor) {
  const text = redactor.diagnostic(failure2, true);
  return text === "" ? BASE_FAILED : `${BASE_FAILED} ${formatReason(text, failure2, " on the base")}`;
}

// src/review/provisioners.ts
function createProvisionerFinder(plan, tracer) {
  const configuration = new Configuration(plan);
  const byBlock = /* @__PURE__ */ new Map();
  function listDeclared({ address }) {
    const block = tracer?.inspect((view, root) => {
      const { resource, module, unreadCall } = findSite(view, root, address);
      const isRemoval = ({ type, attributes }) => {
        const from = attributes.get("from")?.value;
        return type === "removed" && !!from && asTraversal(from)?.join(".") === address.resource;
      };
      return unreadCall ? void 0 : resource?.pair.written.head ?? module.code.modules.head?.others.find(isRemoval);
    });
    if (block) {
      return ["destroy", "create"].flatMap(
        (when) => listProvisioners(block, when).map(({ labels: [type = ""] }) => ({ type, when }))
      );
    }
    return itemsAt(configuration.entryOf(address), "provisioners").map((one) => ({ type: textAt(one, "type") ?? "" }));
  }
  return (change) => {
    const { engineActions, deposed, reason } = change;
    const creates = engineActions.includes("create");
    const destroys = engineActions.includes("delete") && !deposed && reason !== "replace_because_tainted";
    if (!creates && !destroys) return void 0;
    const declared = remember(byBlock, blockAddress(change.address), () => listDeclared(change));
    const running = declared.filter(({ when }) => when === void 0 || (when === "create" ? creates : destroys));
    return running.length > 0 ? running : void 0;
  };
}

// src/review/explain.ts
async function explain2(run, work, result, providerLines, isBaseOutdated, originFinder = new OriginFinder(run)) {
  const { plan, redactor } = result;
  const subject = comparedAs(work, plan);
  const tracer = subject && run.base && new Tracer(subject, plan);
  const traced = tracer?.traceAll(providerLines) ?? /* @__PURE__ */ new Map();
  const isBrandNew = tracer && !subject.base;
  const isFailed = result.outcome.kind === "failed";
  const plannable = work.planFile || plan.valuesMissing || isBaseOutdated || isFailed ? void 0 : subject;
  const origins = await originFinder.find(plannable, result, traced, isBrandNew ? "pr" : "unknown");
  const traces = /* @__PURE__ */ new Map();
  for (const change of plan.changes) {
    const trace = traced.get(change) ?? { causes: [], follows: [], isGuess: false };
    traces.set(change, origins.of(change) === "not-pr" ? { ...trace, causes: [], why: void 0 } : trace);
  }
  const ignore = run.config["verify-ignore"];
  const findProvisioners = createProvisionerFinder(plan, tracer);
  const changes = Array.from(traces, ([change, { causes, follows, standsAlone, why }]) => {
    const trace = { origin: origins.of(change), causes: [...causes], follows: standsAlone ? [] : [...follows], why };
    return {
      ...describeChange(change, redactor, { ignore }),
      ...trace,
      ...describeUnknown(change, causes, result, ignore),
      provisioners: findProvisioners(change),
      object: describeObject(change, redactor)
    };
  });
  const notes2 = [];
  const forPolicies = { dir: work.dir, policies: run.policies, findOrigin: origins.of };
  const context = {
    ...forPolicies,
    name: work.name,
    subject,
    plan,
    redactor,
    tracer,
    traces,
    config: run.config,
    notes: notes2
  };
  const newVersions = listNewVersions(context);
  const findings = qualifyFindings(runRules("plan", context), changes);
  const relocated = new Set(findRelocations(context).map(({ change }) => change.address.text));
  const drift2 = plan.drift.filter(({ address, action }) => action !== "delete" || !relocated.has(address.text));
  const outputNames = plan.outputs.map(({ name: name2 }) => name2);
  return {
    parts: {
      changes,
      outputs: plan.outputs.map(
        (output) => Object.assign(describeOutput(output, redactor, { ignore }), describeUnknown(output, [], result, ignore))
      ),
      drift: drift2.map((change) => describeDrift(change, redactor)),
      deferred: [...plan.deferred],
      readBy: subject ? run.graph.listReadingFolders(subject.head, outputNames) : [],
      newVersions,
      access: listAccessChanges(context),
      digestVersion: 2
    },
    findings,
    notes: [...notes2, ...tracer?.notes ?? [], ...origins.notes],
    tracer,
    traces,
    baseSeconds: origins.seconds
  };
}
function comparedAs({ subject }, plan) {
  return subject?.isNew && !plan.prior.some(isManaged) ? { ...subject, base: void 0 } : subject;
}

// src/git/base-tip.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";
var IDENTITY = ["-c", "user.name=plansight", "-c", "user.email=plansight@localhost"];
async function findBaseTip(git, revisions, branch) {
  const { base, head, planned } = revisions;
  if (!base || planned === head) return void 0;
  const ref = `refs/heads/${branch}`;
  const lines = (await git.run(["ls-remote", "--heads", "--", "origin", ref])).split("\n");
  const commit = lines.map((line) => line.split("	")).find(([, name2]) => name2 === ref)?.[0];
  if (!commit || commit === base) return void 0;
  await git.fetchCommits([commit]);
  const missing = new Set((await diff(git, planned, commit)).map(({ path }) => path));
  return { commit, changed: (await diff(git, base, commit)).flatMap(({ path }) => missing.has(path) ? path : []) };
}
async function mergeBaseTip(git, { base = "", planned }, tip) {
  const [ours, theirs] = [await commitTree(git, planned, base), await commitTree(git, tip, base)];
  const tree = await git.ask(["merge-tree", "--write-tree", ours, theirs]);
  if (!tree) throw new UserError("the two conflict, or git is older than 2.38");
  const commit = await commitTree(git, tree, tip);
  if ((await diff(git, tip, commit)).length === 0) throw new UserError("it holds this pull request's edits already");
  const edits = await diff(git, planned, commit);
  const filters = await git.findFilters(edits.map(({ path }) => path));
  const edited = new Set(await git.entries(["ls-files", "-z", "--modified"]));
  for (const { path, mode, newMode } of edits) {
    if ([mode, newMode].includes(GITLINK_MODE)) throw new UserError(`it moves the submodule ${path}`);
    if (filters.has(path)) throw new UserError(`${path} is stored through a git filter`);
    const isInTheWay = mode === "000000" && lstatSync(join(git.checkout, path), { throwIfNoEntry: false });
    if (isInTheWay || edited.has(path)) throw new UserError(`an earlier step of the job wrote ${path}`);
  }
  try {
    git.runSync(["update-index", "-q", "--refresh"]);
    git.runSync(["read-tree", "-m", "-u", "--no-recurse-submodules", planned, commit]);
  } catch (error) {
    throw new UserError(errorMessage(error).replace(/\.$/, ""));
  }
  return {
    commit,
    undo: () => void git.runSync(["read-tree", "--reset", "-u", "--no-recurse-submodules", commit, planned])
  };
}
async function diff(git, from, to) {
  return parseRawDiff(await git.run([...RAW_DIFF, from, to, "--"]));
}
async function commitTree(git, source, parent) {
  const args = ["commit-tree", "--no-gpg-sign", "-m", "Merge for a review", "-p", parent, `${source}^{tree}`];
  return (await git.run([...IDENTITY, ...args])).trim();
}

// src/review/outdated-base.ts
async function discoverWithBaseTip(options) {
  const found = await discover(options);
  const { revisions: request, plan, planFiles, progress } = options;
  const hasPlans = found.affected.length > 0 && (plan === "always" || planFiles.length > 0);
  if (request.kind !== "pull-request" || !hasPlans) return found;
  const tip = await findBaseTip(found.git, found.revisions, request.baseRef).catch((error) => {
    if (!(error instanceof UserError) || options.planner.signal.aborted) throw error;
    progress.line(`Whether the base branch has moved is unknown: ${error.message}`);
  });
  const matters = tip && found.affected.some((subject) => listMovedFiles(found.head, subject, tip).length > 0);
  return matters ? { ...found, baseTip: tip } : found;
}
async function discoverAgainstTip(found, options) {
  return found.baseTip ? discover(options, { ...found.revisions, base: found.baseTip.commit }) : found;
}
async function withBaseTip(found, options, names2, review2) {
  const { baseTip: tip, revisions } = found;
  if (!tip) return review2(found);
  const asItIs = async (obstacle) => {
    const againstTip = await discoverAgainstTip(found, options);
    const { policies, baseConfig } = againstTip;
    return review2({ ...found, policies, baseConfig, outdatedBase: { tip, obstacle, againstTip } });
  };
  if (options.planFiles.length > 0) return asItIs("the plan was made by an earlier step");
  let merge;
  try {
    merge = await mergeBaseTip(found.git, revisions, tip.commit);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return asItIs(errorMessage(error));
  }
  try {
    const fresh = await discover(options, { base: tip.commit, head: revisions.head, planned: merge.commit });
    if (names2.every((name2) => subjectNamed(fresh, name2))) {
      options.progress.line(`The base branch has moved, so its tip (${tip.commit.slice(0, 7)}) is merged in.`);
      return await review2({ ...fresh, checkedOut: revisions });
    }
  } finally {
    merge.undo();
  }
  return asItIs("it lacks a target of this job");
}
function dropOutdatedChanges({ head, outdatedBase }, { name: name2, subject }, result, providerLines) {
  const files = outdatedBase && subject ? listMovedFiles(head, subject, outdatedBase.tip) : [];
  if (!outdatedBase || files.length === 0) return { result };
  const { tip, obstacle, againstTip } = outdatedBase;
  const outdated = { tip: tip.commit, obstacle, files, dropped: [] };
  const { plan } = result;
  const onTip = subjectNamed(againstTip, name2);
  if (!plan || !subject?.base || !onTip?.base) return { result, outdated };
  const [fromBase, fromTip] = [new Tracer(subject, plan), new Tracer({ ...onTip, head: subject.head }, plan)];
  const [sinceBase, sinceTip] = [fromBase.traceAll(providerLines), fromTip.traceAll(/* @__PURE__ */ new Map())];
  const dropped = new Set(
    plan.changes.filter(
      (change) => isOnlyNewer(sinceBase.get(change), sinceTip.get(change)) && change.reason !== "replace_because_tainted"
    )
  );
  const changes = plan.changes.filter((change) => !dropped.has(change));
  const [inCheckout, onBase, onNewBase] = [subject.head, subject.base, onTip.base].map(({ root }) => root.outputs);
  const outputs = plan.outputs.filter(
    ({ name: name3 }) => inCheckout?.has(name3) !== onBase?.has(name3) || onBase?.has(name3) === onNewBase?.has(name3) && !isOnlyNewer(fromBase.traceOutput(name3), fromTip.traceOutput(name3))
  );
  return {
    result: { ...result, plan: { ...plan, changes, outputs } },
    outdated: { ...outdated, dropped: [...dropped] }
  };
}
function isOnlyNewer(sinceBase, sinceTip) {
  return sinceBase?.causes.length === 0 && sinceTip !== void 0 && sinceTip.causes.length > 0 && !sinceTip.isGuess;
}
function listMovedFiles(layout, { head: { target } }, { changed }) {
  const settings = changed.filter((path) => path === layout.configFile.path || isVersionFileFor(target.dir, path));
  return [.../* @__PURE__ */ new Set([...changedReads(layout, target, new ChangedFiles(changed)).keys(), ...settings])].sort();
}

// src/review/target.ts
function emptyTarget({ name: name2, dir, subject }, status) {
  const lists = { changes: [], outputs: [], drift: [], deferred: [], warnings: [], readBy: [], newVersions: [] };
  return {
    name: name2,
    dir,
    status,
    affectedBy: [...subject?.affectedBy ?? []],
    ...lists,
    providers: [],
    access: [],
    modules: [],
    waitsFor: [],
    dependents: []
  };
}
async function reviewTarget(run, work, known) {
  const origins = new OriginFinder(run);
  return planAndExplain(run, work, origins, known).finally(() => origins.close());
}
async function planAndExplain(run, given, origins, known) {
  const { name: name2 } = given;
  const onPreview = (preview) => given.subject && origins.startEarly(given.subject, preview);
  const planning = Promise.resolve(known ?? obtainPlan(run, given, onPreview));
  const downloading = given.subject && readDownloads(run, given.subject, planning);
  const [obtained, downloaded, ownSchemas] = await Promise.all([planning, downloading, checkSchemas(run, given)]);
  const work = { ...given, subject: downloaded?.subject };
  const schemas = work.subject === given.subject ? ownSchemas : await checkSchemas(run, work);
  const engine = obtained?.engine;
  const subject = engine && work.subject && engine.name !== work.subject.head.engine ? { ...work.subject, head: work.subject.head.with({ engine: engine.name }) } : work.subject;
  const doubts = [...subject?.head.unit?.evaluateAll().doubts ?? []];
  const notes2 = [...downloaded?.notes ?? [], ...doubts.map((doubt) => `This unit was not read in full: ${doubt}.`)];
  const installed = obtained?.installed ?? /* @__PURE__ */ new Map();
  const ran = { installed, engineVersion: engine?.version, isPlanned: obtained && obtained.kind !== "failed" };
  const inCode = subject && { name: name2, subject, ...ran, schemas, showsValues: run.options.values, notes: notes2 };
  const findings = inCode ? runRules("code", inCode) : [];
  const providers2 = inCode ? listProviders(inCode) : [];
  const modules2 = inCode ? listModules(inCode) : [];
  if (!obtained) {
    const target2 = { ...emptyTarget(work, "not-planned"), providers: providers2, modules: modules2, notes: notes2 };
    return { target: target2, findings: [...checkOutcome(run, { name: name2, notes: notes2 }), ...findings], steps: [] };
  }
  const providerLines = inCode ? findProviderLines(inCode) : /* @__PURE__ */ new Map();
  const { result, outdated } = dropOutdatedChanges(run, work, readOutcome(run, work, obtained), providerLines);
  const { outcome, plan, redactor } = result;
  const shown = plan ?? result.stoppedPlan;
  const explained = shown && await explain2(run, work, { outcome, plan: shown, redactor }, providerLines, !!outdated, origins);
  notes2.push(...outcome.notes, ...plan?.notes ?? [], ...explained?.notes ?? []);
  const otherWorkspaces = subject && engine && !work.planFile && !subject.head.unit ? await findOtherWorkspaces(run, subject.head) : void 0;
  const { tracer, traces } = explained ?? {};
  const ofOutcome = checkOutcome(run, { name: name2, subject, result, tracer, traces, outdated, otherWorkspaces, notes: notes2 });
  const target = {
    ...emptyTarget(work, targetStatus(outcome, plan)),
    drift: outcome.kind === "unchanged" ? [...outcome.drift] : [],
    ...explained?.parts,
    warnings: collectWarnings(outcome, plan, redactor),
    providers: providers2,
    modules: modules2,
    notes: notes2,
    waitsFor: nameUpstreams(work.upstreams),
    baseTip: run.checkedOut && run.revisions.base,
    runUrl: outcome.runUrl,
    valuesMissing: plan?.valuesMissing
  };
  const seconds = explained?.baseSeconds;
  const steps = seconds === void 0 ? outcome.steps : [...outcome.steps, { command: "plan of the base", seconds }];
  const handout = plan && isRead(run, given, plan) ? describeHandout({ outcome, plan, redactor }, explained?.tracer) : void 0;
  return {
    target,
    findings: [...ofOutcome, ...findings, ...explained?.findings ?? []],
    engine,
    steps,
    work: given,
    handout
  };
}
function checkOutcome(run, context) {
  return runRules("outcome", { ...context, planning: run.options.plan, headCommit: run.revisions.head });
}
async function findOtherWorkspaces(run, side) {
  const { dir, workspace } = side.target;
  if (isRemoteBackend(side.backend.type)) return void 0;
  if (workspace || side.env.TF_WORKSPACE || !side.usesWorkspace) return void 0;
  const answer = await run.planner.workspaces({ side, checkout: run.options.checkout });
  const names2 = "names" in answer ? answer.names.filter((name2) => name2 !== "default") : [];
  if (names2.length === 0) return void 0;
  const message = `This root uses \`terraform.workspace\`, and only the default workspace was planned. It also has ${listed(names2.map(code), 20)}.`;
  return { message, fix: `# In ${run.head.configFile.path}:
${(0, import_yaml.stringify)({ targets: [{ dir, workspaces: names2 }] })}` };
}
function collectWarnings(outcome, plan, redactor) {
  const own = outcome.diagnostics.filter(({ severity }) => severity === "warning");
  const checks = own.some(({ summary }) => summary.startsWith("Check block")) ? [] : plan?.failedChecks ?? [];
  const failed2 = checks.map((detail) => ({ severity: "warning", summary: "Check failed", detail }));
  const shown = [...own, ...failed2].map((one) => ({
    message: redactor.diagnostic(one),
    file: one.file,
    line: one.line
  }));
  return uniqueBy(shown, (warning) => JSON.stringify(warning));
}
async function checkSchemas({ options, planner }, { subject }) {
  if (!subject || options.plan !== "always") return [];
  const job = { side: subject.head, checkout: options.checkout };
  return compareSchemas(subject, (request) => planner.schema(job, request));
}
function targetStatus(outcome, plan) {
  if (outcome.kind === "failed") return "failed";
  if (outcome.kind === "skipped") return "not-planned";
  if (plan && plan.changes.length + plan.outputs.length + plan.deferred.length > 0) return "changes";
  return outcome.partial.length + (plan?.partial.length ?? 0) > 0 ? "not-planned" : "no-changes";
}

// src/review/targets.ts
async function reviewTargets(run, all) {
  const { progress, parallel = defaultParallelism(), planner } = run.options;
  const limit = pLimit(parallel);
  for (const { subject } of all) void [subject?.head.lockFile, subject?.base?.lockFile];
  const due = (await limit.map(all, (work) => perWorkspace(run, work))).flat();
  progress.line(due.length === 0 ? "No target is affected." : `Reviewing ${counted(due.length, "target")}.`);
  let done = 0;
  const review2 = async ({ work, known }, upstreams) => {
    planner.signal.throwIfAborted();
    const started = performance.now();
    const reviewed = await planAfterUpstreams(run, work, known ? [] : upstreams).then((planned) => reviewTarget(run, planned.work, known ?? planned.known)).catch((error) => failTarget(run, work, error));
    planner.signal.throwIfAborted();
    const title = `${++done} of ${due.length}: ${work.name}, ${describeResult(reviewed)} (${timed((performance.now() - started) / 1e3)})`;
    const lines = listLogLines(reviewed).map((line) => run.secretStore.scrub(line));
    progress.group(run.secretStore.scrub(title), lines);
    return reviewed;
  };
  const { edges } = orderTargets(runsEngine(run) ? due.flatMap(({ work }) => work.subject ?? []) : []);
  const byName = new Map(due.map((one) => [one.work.name, one]));
  const reviews = /* @__PURE__ */ new Map();
  const schedule = (one) => remember(reviews, one, async () => {
    const upstreams = (edges.get(one.work.name) ?? []).map(
      async (edge) => findUpstream(edge, (await schedule(byName.get(edge.upstream.target.name))).handout)
    );
    return limit(review2, one, (await Promise.all(upstreams)).flat());
  });
  return Promise.all(due.map(schedule));
}
async function perWorkspace(run, work) {
  const { options, planner } = run;
  const { subject } = work;
  if (!subject?.head.target.everyWorkspace || options.plan !== "always" || options.planFiles.length > 0)
    return [{ work }];
  if (findMissingFiles(run, subject, true)) return [{ work }];
  const answer = await planner.workspaces({ side: subject.head, checkout: options.checkout });
  if (!("names" in answer)) return [{ work, known: answer }];
  const names2 = answer.names.filter((name2) => name2 !== "default");
  if (names2.length > 0) return names2.map((name2) => ({ work: toReview(inWorkspace(subject, name2)) }));
  const problem = 'The config asks for `workspaces: "*"`, but this root has only the default workspace.';
  return [{ work, known: failedWith(problem) }];
}
function failTarget(run, work, error) {
  const outcome = failedWith(`This target could not be reviewed: ${explainError(run, "reviewing a target", error)}`);
  const result = { outcome, redactor: run.secretStore.redactor({}) };
  const findings = checkOutcome(run, { name: work.name, result, notes: [] });
  return { target: emptyTarget(work, "failed"), findings, steps: [] };
}
function describeResult({ target }) {
  const count = target.changes.length + target.outputs.length;
  return target.status === "changes" ? counted(count, "change") : target.status.replace("-", " ");
}
function listLogLines({ target, engine, steps }) {
  return [
    ...target.affectedBy.slice(0, 20).map((file) => `affected by ${file}`),
    ...engine ? [`${engine.name} ${engine.version} in ${target.dir}`] : [],
    ...steps.map(({ command, seconds }) => `${command}: ${timed(seconds)}`)
  ];
}
function timed(seconds) {
  return `${seconds.toFixed(1)} s`;
}

// src/review/dependents/preview.ts
function notPreviewed(name2, note, status = "not-planned") {
  return { dependent: { name: name2, status, changes: [], note }, findings: [] };
}
async function previewRoot(run, side, upstreams, reviewed) {
  const { name: name2 } = side.target;
  const subject = { head: side, base: side, affectedBy: [], isNew: false };
  const untraced = reviewed.map((one) => ({
    ...one,
    outputs: one.outputs.map((output) => ({ ...output, causes: [] }))
  }));
  const work = { ...toReview(subject), upstreams: [...untraced, ...upstreams] };
  const obtained = await obtainPlan(run, work);
  if (!obtained) return notPreviewed(name2, "This job plans nothing.");
  const { outcome, plan: whole, redactor } = readOutcome(run, work, obtained);
  if (outcome.kind === "failed")
    return notPreviewed(name2, explainFailure(run, work, outcome), runsRemotely(outcome) ? "not-planned" : "failed");
  const omissions = [...outcome.partial, ...whole?.partial ?? []];
  const note = omissions.join(" ") || void 0;
  if (!whole) return { dependent: { name: name2, status: targetStatus(outcome, whole), changes: [], note }, findings: [] };
  const { subject: downloaded } = await readDownloads(run, subject, Promise.resolve(outcome));
  const tracer = new Tracer(downloaded, whole);
  const traces = tracer.traceAll(/* @__PURE__ */ new Map());
  const traced = (isEnough) => ({
    changes: [...traces].flatMap(([change, trace]) => isEnough(trace) ? change : []),
    outputs: whole.outputs.filter((output) => isEnough(tracer.traceOutput(output.name)))
  });
  const certain = traced(({ causes, isGuess }) => causes.length > 0 && !isGuess);
  const isExplained = certain.changes.length + certain.outputs.length === whole.changes.length + whole.outputs.length;
  const unchanged = upstreams.map((upstream) => ({ ...upstream, outputs: [] }));
  const today = isExplained ? void 0 : await planToday(run, { ...work, upstreams: [...untraced, ...unchanged] });
  const effects = isExplained ? certain : today ? subtract(whole, today) : traced(({ causes }) => causes.length > 0);
  const plan = { ...whole, ...effects, deferred: [] };
  const result = { outcome, plan, redactor };
  const base = downloaded.base?.with({ levels: run.base?.covering(name2)?.levels });
  const explained = await explain2(run, { ...work, subject: { ...downloaded, base } }, result, /* @__PURE__ */ new Map(), false, {
    find: async () => ({ of: () => "pr", notes: [] })
  });
  const destroyedAnyway = new Set(
    today?.changes.filter(({ engineActions }) => engineActions.includes("delete")).map(({ address }) => address.text)
  );
  const hidden = listHidden(upstreams);
  const changes = explained.parts.changes.map(
    (change) => (
      // No plan is verified against a preview, and a digest would let anyone test a guess at a hidden value.
      { ...mayComeFrom(change.causes, hidden) ? hideValues(change) : change, digest: "", hidden: void 0 }
    )
  );
  const doubt = isExplained || today ? note : "Without the new outputs it cannot be planned, so this list may be incomplete.";
  const outputs = plan.outputs.map((output) => output.name);
  return {
    dependent: { name: name2, status: targetStatus(outcome, plan), changes, outputs, note: doubt },
    findings: explained.findings.filter(({ address = "" }) => !destroyedAnyway.has(address)),
    handout: describeHandout(result, tracer)
  };
}
async function planToday(run, work) {
  const obtained = await obtainPlan(run, work);
  const { outcome, plan } = obtained ? readOutcome(run, work, obtained) : {};
  return outcome?.kind === "unchanged" ? { changes: [], outputs: [] } : plan;
}
function subtract(all, today) {
  const identify = (item) => "address" in item ? `${item.address.text} ${item.deposed} ${item.engineActions}` : `${item.name} ${item.action}`;
  const anyway = new Map(
    [...today.changes, ...today.outputs].map((item) => [identify(item), item.after])
  );
  const isNew = (item) => !sameValue(anyway.get(identify(item)), item.after);
  return { changes: all.changes.filter(isNew), outputs: all.outputs.filter(isNew) };
}
function hideValues(change) {
  const hide = (shown) => shown && shown !== UNKNOWN_TEXT ? SENSITIVE : shown;
  const cut = (path) => path.split(/[.[]/, 1).join();
  const rows = change.attributes.map(({ path, before, after }) => ({
    path: cut(path),
    before: hide(before),
    after: hide(after)
  }));
  return {
    ...change,
    forcedBy: [...new Set(change.forcedBy.map(cut))],
    attributes: uniqueBy(rows, ({ path }) => path)
  };
}

// src/review/dependents/downstream.ts
async function reviewWithDependents(run, work, isPart) {
  const borrowed = isPart ? borrowUpstreams(run, work) : [];
  const all = await reviewTargets(run, [...work, ...borrowed]);
  const own = all.filter(({ target }) => !borrowed.some(({ subject }) => subject && standsFor(subject, target.name)));
  const walk2 = new Downstream(run, all, isPart ? work : void 0);
  await walk2.follow(own);
  return own.map((reviewed) => {
    const { name: name2 } = reviewed.target;
    const previews = walk2.previews.filter(({ origins }) => origins.includes(name2));
    const dependents = previews.map(({ dependent }) => dependent);
    const notes2 = [...reviewed.target.notes ?? [], ...walk2.notes.get(name2) ?? []];
    return {
      ...reviewed,
      // Each target gets a copy, since the report is later changed in place.
      target: { ...reviewed.target, dependents: structuredClone(dependents), notes: notes2 },
      findings: [...reviewed.findings, ...previews.flatMap(({ findings }) => findings)]
    };
  });
}
var Downstream = class {
  /** `part` is the work of this job, if it is one of a matrix. */
  constructor(run, reviewed, part) {
    this.run = run;
    this.reviewed = reviewed;
    this.part = part;
  }
  run;
  reviewed;
  part;
  previews = [];
  /** By the name of a reviewed target. */
  notes = /* @__PURE__ */ new Map();
  #workspaces = /* @__PURE__ */ new Map();
  #planned = 0;
  async follow(targets) {
    const limit = pLimit(this.run.options.parallel ?? defaultParallelism());
    const sources = targets.flatMap(
      ({ target: { name: name2 }, work, handout }) => work?.subject && handout ? [{ side: work.subject.head, handout, origins: [name2], passed: [name2] }] : []
    );
    let arrivals = (await this.#findArrivals(sources)).filter(
      (arrival) => !targets.some(({ target }) => target.name === nameReader(arrival)) && !this.run.affected.some((subject) => standsFor(subject, nameReader(arrival)))
    );
    while (arrivals.length > 0) {
      const byReader = [...groupBy(arrivals, nameReader)].sort(([a], [b]) => naturally(a, b));
      const ready = this.#selectReady(byReader.map(([, group]) => group));
      const next = (await limit.map(ready, (group) => this.#preview(group))).flatMap(({ preview, source }) => {
        this.previews.push(preview);
        return source ?? [];
      });
      const done = new Set(this.previews.map(({ dependent }) => dependent.name));
      const fresh = await this.#findArrivals(next);
      const isCycle = (arrival) => done.has(nameReader(arrival)) || arrival.source.passed.includes(nameReader(arrival));
      for (const arrival of fresh.filter(isCycle)) this.#noteCycle(arrival);
      arrivals = [...arrivals.filter((one) => !done.has(nameReader(one))), ...fresh.filter((one) => !isCycle(one))];
    }
  }
  async #findArrivals(sources) {
    const arrivals = [];
    for (const source of sources) {
      const edges = this.run.graph.findReaders(source.side).filter((edge) => findUpstream(edge, source.handout)[0]);
      for (const { reader } of uniqueBy(edges, ({ reader: reader2 }) => reader2)) {
        const upstreams = (await this.#listWorkspaces(reader)).flatMap((side) => findEdges(side, source.side)).flatMap((edge) => findUpstream(edge, source.handout));
        arrivals.push(...upstreams.map((upstream) => ({ source, upstream })));
      }
    }
    return arrivals;
  }
  /** Only the engine knows which workspaces `workspaces: "*"` stands for. Where it cannot tell, the target stays one. */
  #listWorkspaces(side) {
    return remember(this.#workspaces, side, async () => {
      if (!side.target.everyWorkspace || this.#findObstacle(side)) return [side];
      const answer = await this.run.planner.workspaces({ side, checkout: this.run.options.checkout });
      if (!("names" in answer)) return [side];
      const subject = { head: side, affectedBy: [], isNew: false };
      return answer.names.filter((name2) => name2 !== "default").map((name2) => inWorkspace(subject, name2).head);
    });
  }
  /** A reader waits while another may yet pass a change on to it. In a cycle, none waits. */
  #selectReady(groups) {
    const listReaders = (side) => this.run.graph.findReaders(side).map(({ reader }) => reader);
    const below = new Map(
      groups.map((group) => {
        const reached = listReachable(listReaders(findReader(group)), listReaders);
        return [group, new Set(Array.from(reached, ({ target }) => target.name))];
      })
    );
    const leadsTo = (from, to) => {
      const { name: name2 } = findReader(to).target;
      return [name2, this.run.head.covering(name2)?.name ?? name2].some((one) => below.get(from)?.has(one));
    };
    const ready = groups.filter((group) => !groups.some((other) => leadsTo(other, group) && !leadsTo(group, other)));
    return ready.length > 0 ? ready : groups;
  }
  async #preview(group) {
    const { run } = this;
    const side = findReader(group);
    const { name: name2 } = side.target;
    const obstacle = side.target.everyWorkspace ? this.#findObstacle(side) ?? "Its workspaces could not be listed." : this.#findObstacle(side);
    const upstreams = group.map(({ upstream }) => upstream);
    const assumed = this.reviewed.find(({ target }) => target.name === name2)?.work?.upstreams ?? [];
    if (!obstacle) this.#planned++;
    const previewed = obstacle ? notPreviewed(name2, obstacle) : await previewRoot(run, side, upstreams, assumed).catch(
      (error) => notPreviewed(name2, explainError(run, "previewing a root", error), "failed")
    );
    run.options.planner.signal.throwIfAborted();
    run.options.progress.line(`Preview of ${name2}: ${previewed.dependent.status.replace("-", " ")}`);
    const gather = (field) => [
      ...new Set(group.flatMap(({ source: source2 }) => source2[field]))
    ];
    const { handout } = previewed;
    const source = handout && { side, handout, origins: gather("origins"), passed: [...gather("passed"), name2] };
    return { preview: { ...previewed, origins: gather("origins") }, source };
  }
  #findObstacle({ target: { environment } }) {
    const { run, part } = this;
    if (!runsEngine(run)) return "With `plan-file`, plansight plans nothing itself.";
    if (part && !sharesEnvironment(part, environment))
      return `It has ${environment ? `the environment ${code(environment)}` : "no environment"}, so this job lacks its credentials.`;
    const most = run.config.dependents;
    return this.#planned >= most ? `It lies past the limit: ${code(`dependents: ${most}`)}.` : void 0;
  }
  #noteCycle(arrival) {
    const { origins, side } = arrival.source;
    const names2 = listed([nameReader(arrival), side.target.name].map(code));
    const note = `${names2} are in a cycle of roots that read each other. What ${code(side.target.name)} passes back is not previewed.`;
    for (const origin of origins) this.notes.set(origin, [.../* @__PURE__ */ new Set([...this.notes.get(origin) ?? [], note])]);
  }
};
function nameReader({ upstream }) {
  return upstream.edge.reader.target.name;
}
function findReader(group) {
  return group[0].upstream.edge.reader;
}

// src/git/head-lines.ts
function mapToHead(git, { head, planned }, files) {
  const wanted = new Set(files);
  const diff2 = head === planned || files.length === 0 ? "" : git.runSync([...RAW_DIFF, planned, head, "--"]).toString();
  const edits = parseRawDiff(diff2).filter(
    ({ path, mode, newMode }) => wanted.has(path) && mode.startsWith("100") && newMode.startsWith("100")
  );
  const blobs = git.readBlobs(edits.flatMap(({ id, newId }) => [id, newId]));
  const maps = new Map(edits.map(({ path, id, newId }) => [path, mapLines(`${blobs.get(id)}`, `${blobs.get(newId)}`)]));
  return (file, line) => maps.get(file)?.[line - 1] ?? line;
}
function mapLines(from, to) {
  const map = [];
  const parts = diffLines(from, to, { stripTrailingCr: true });
  let passed = 0;
  for (const [index, { added, removed, count }] of parts.entries()) {
    const next = parts[index + 1];
    const counterparts = removed ? next?.added ? next.count : 0 : count;
    if (!added) for (let line = 1; line <= count; line++) map.push(Math.max(1, passed + Math.min(line, counterparts)));
    if (!removed) passed += count;
  }
  return map;
}

// src/review/finish.ts
function finishReport(run, targets, found) {
  const { base = "", head, planned } = run.checkedOut ?? run.revisions;
  const submodules = [.../* @__PURE__ */ new Set([...run.listing.submodules.head, ...run.listing.submodules.base])].sort();
  const commits = { base, head, planned, submodules: submodules.length > 0 ? submodules : void 0 };
  const findings = applyLevels(found, run.head, run.base);
  const report = { formatVersion: FORMAT_VERSION, conclusion: "fail", ...commits, targets, findings };
  moveLinesToHead(run, report);
  return inOrder2(run.secretStore.scrubReport(report));
}
function moveLinesToHead({ git, revisions, checkedOut }, { targets, findings }) {
  if (revisions.head === revisions.planned) return;
  const changes = targets.flatMap((target) => [target, ...target.dependents ?? []]).flatMap((root) => root.changes);
  for (const change of changes) change.causes = change.causes.map((cause) => ({ ...cause }));
  const places = [
    ...findings,
    ...targets.flatMap(({ warnings: warnings2 }) => warnings2),
    ...changes.flatMap(({ causes }) => causes),
    ...targets.flatMap(({ access }) => access.flatMap(({ causes = [] }) => causes))
  ];
  const move = (isOnBase, from, to) => {
    const own = places.filter(({ line, side }) => line !== void 0 && side === "base" === isOnBase);
    const mapLine = mapToHead(git, { planned: from, head: to }, [...new Set(own.flatMap(({ file }) => file ?? []))]);
    for (const place of own) if (place.file && place.line) place.line = mapLine(place.file, place.line);
  };
  move(false, revisions.planned, revisions.head);
  if (checkedOut?.base && revisions.base) move(true, revisions.base, checkedOut.base);
}
function checkAllPlans(run, report, partProblems) {
  const { targets, findings, head: headCommit } = report;
  const found = runRules("allPlans", { targets, findings, partProblems, planning: run.options.plan, headCommit });
  return inOrder2({ ...addOrder(run, report), findings: [...findings, ...applyLevels(found, run.head, run.base)] });
}
function inOrder2(report) {
  const findings = uniqueBy(report.findings, ({ key, file, line, message }) => `${key} ${file}:${line} ${message}`);
  const targets = report.targets.toSorted((a, b) => naturally(a.name, b.name));
  return { ...report, targets, findings: sortFindings(findings) };
}

// src/review/parts.ts
import { readFileSync, statSync as statSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { isDeepStrictEqual } from "node:util";
function listParts2(folder) {
  return globSync("**/*.json", { cwd: folder, dot: true }).sort(naturally);
}
function mergeParts(folder, revisions, due, prepare) {
  const targets = /* @__PURE__ */ new Map();
  const covered = /* @__PURE__ */ new Set();
  const findings = [];
  const problems = [];
  for (const file of listParts2(folder)) {
    const stored = readPart(join2(folder, file));
    const part = stored && prepare(stored);
    if (!part) {
      problems.push({ kind: "damaged", file });
    } else if (part.planned !== revisions.planned || part.base !== (revisions.base ?? "")) {
      problems.push({ kind: "outdated", file, planned: part.planned });
    } else {
      for (const target of part.targets) {
        const earlier = targets.get(target.name);
        if (earlier && !isDeepStrictEqual(earlier, target)) problems.push({ kind: "conflicting", target: target.name });
        targets.set(target.name, target);
      }
      for (const name2 of part.covers ?? []) covered.add(name2);
      findings.push(part.findings);
    }
  }
  for (const subject of due) {
    const work = toReview(subject);
    const isReported = targets.has(work.name) || [...targets.keys()].some((name2) => standsFor(subject, name2));
    if (covered.has(work.name) && isReported) continue;
    targets.set(work.name, emptyTarget(work, "failed"));
    problems.push({ kind: "missing", target: work.name });
  }
  return { targets: [...targets.values()], findings: findings.flat(), problems };
}
function readPart(path) {
  try {
    refuseIfLarger(path, statSync2(path).size, LIMITS.planBytes);
    const part = reportSchema.safeParse(JSON.parse(decodeText(path, readFileSync(path)))).data;
    return part?.covers && part;
  } catch (error) {
    if (error instanceof SyntaxError || isExpected(error)) return void 0;
    throw error;
  }
}

// src/review/run.ts
import { mkdir as mkdir3, mkdtemp as mkdtemp2, rm as rm6 } from "node:fs/promises";
import { join as join15 } from "node:path";

// src/engine/create-planner.ts
import { setMaxListeners } from "node:events";
import { existsSync as existsSync5, mkdirSync } from "node:fs";
import { resolve as resolve4 } from "node:path";

// src/engine/checkout/leftovers.ts
import { createHash as createHash2 } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, readdir, rm, rmdir } from "node:fs/promises";
import { join as join3, posix as posix3, relative as relative2 } from "node:path";
var Leftovers = class {
  constructor(checkout, options) {
    this.checkout = checkout;
    this.options = options;
    this.#git = new Git(checkout, options.env);
    this.noted = this.#listChangedFiles();
  }
  checkout;
  options;
  /** The SHA-1 of each archive that a plan has said it wrote. */
  archives = /* @__PURE__ */ new Set();
  /** Two plans of a module with an `archive_file` would write the same file while the other is hashing it. */
  archiveFolders = new Lock((a, b) => a === b);
  /** The folders that an engine has worked in. */
  roots = /* @__PURE__ */ new Set();
  /** Resolves once the checkout's state is noted. No engine may write to it before. */
  noted;
  #git;
  #start = Date.now();
  /** `spared` are folders on disk that may lie in the checkout and are meant to fill, such as caches. */
  async remove(spared) {
    const [before, now] = await Promise.all([this.noted, this.#listChangedFiles()]);
    if (!before || !now) return;
    const kept = spared.map((folder) => relative2(this.checkout, folder).replaceAll("\\", "/"));
    const altered = [];
    for (const [path, isTracked] of now) {
      if (before.has(path) || kept.some((folder) => isWithin(folder, path))) continue;
      if (this.options.sharedCheckout && !await this.#wasWrittenByEngine(path)) continue;
      if (isTracked) altered.push(path);
      else await this.#delete(path);
    }
    if (altered.length > 0) await this.#git.restore(altered);
  }
  /** The files that are not as git has them, ignored ones included, and whether each is tracked. */
  async #listChangedFiles() {
    const entries = await this.#git.entries(["ls-files", "-z", "-t", "--others", "--modified"]).catch(ignoreExpected);
    return entries && new Map(entries.map((entry) => [entry.slice(2), !entry.startsWith("?")]));
  }
  /** A developer may save files during a run, so only a file that provably comes from the engine is removed. */
  async #wasWrittenByEngine(path) {
    if (posix3.basename(path) === "crash.log") return this.roots.has(posix3.dirname(path));
    const file = join3(this.checkout, path);
    if (this.archives.size === 0 || !(await lstat(file).catch(ignoreExpected))?.isFile()) return false;
    const hash = createHash2("sha1");
    for await (const chunk2 of createReadStream(file)) hash.update(chunk2);
    return this.archives.has(hash.digest("hex"));
  }
  async #delete(path) {
    await rm(join3(this.checkout, path), { recursive: true, force: true });
    for (const folder of foldersAbove(posix3.join(path, ".")).map((above) => join3(this.checkout, above))) {
      const isNew = (await lstat(folder)).birthtimeMs >= this.#start - 10;
      if (!isNew || (await readdir(folder)).length > 0) return;
      await rmdir(folder);
    }
  }
};

// src/engine/modules.ts
import { createHash as createHash3 } from "node:crypto";
import { readFile as readFile2, rm as rm2, writeFile } from "node:fs/promises";
import { join as join4 } from "node:path";
var CALL = "fetched";
var MOST_AT_ONCE = 4;
var MOST_DEPTH = 10;
var UNREAD = { isFixed: false };
var Modules = class {
  #fetched = /* @__PURE__ */ new Map();
  #limit = pLimit(MOST_AT_ONCE);
  /** Undefined if it cannot be had. The engine's reason is dropped, since it quotes the source with its credentials. */
  async get(request, start) {
    try {
      const session = await start();
      const key = JSON.stringify([session.engine.name, session.side.target.env, requestKey(request)]);
      return (await remember(this.#fetched, key, () => this.#limit(fetchPackage, session, request, 0))).module;
    } catch (error) {
      return error instanceof EngineFailure ? void 0 : ignoreExpected(error);
    }
  }
};
async function fetchPackage(session, request, depth) {
  const exact = findExactVersion(request);
  const name2 = createHash3("sha256").update(JSON.stringify([session.engine.name, publicSource(request.source), exact]));
  const file = join4(session.options.cache, "modules", `${name2.digest("hex")}.json`);
  const cached = exact ? tryParseJson(await readFile2(file).catch(ignoreExpected) ?? "") : void 0;
  if (cached?.packageId) return { module: cached, isFixed: true };
  const cwd = createScratchRoot(session, "module-");
  try {
    const { folder, version } = await runGet(session, request, cwd);
    const top = join4(cwd, ".terraform", "modules", CALL);
    const read = folder === void 0 ? UNREAD : await readFolder(session, top, folder, depth);
    if (!read.module) return UNREAD;
    const module = asPackage(request.source, { ...read.module, version });
    const findBranch = ["--git-dir=.git", "for-each-ref", `refs/remotes/origin/${exact}`];
    const isFixed = read.isFixed && exact !== void 0 && !await new Git(top, session.env).ask(findBranch);
    if (isFixed) await writeAtomically(file, JSON.stringify(module), 384).catch(ignoreExpected);
    return { module, isFixed };
  } finally {
    await rm2(cwd, { recursive: true, force: true });
  }
}
async function runGet(session, request, cwd) {
  await writeFile(join4(cwd, "main.tf.json"), JSON.stringify({ module: { [CALL]: request } }));
  const env = { ...session.env, ...moduleAccess(session.env, session.options.moduleToken) };
  const { stdout } = await session.run({ name: "get", args: ["-no-color"], cwd, dataDir: ".terraform", env });
  const printed = stdout.toString().replaceAll("\\", "/");
  const folder = /^- fetched in \.terraform\/modules\/fetched\/?(.*)$/m.exec(printed)?.[1];
  return {
    folder: folder === "" ? "." : folder,
    version: /^Downloading \S+ (\S+) for fetched\.\.\.$/m.exec(printed)?.[1]
  };
}
async function readFolder(session, top, folder, depth) {
  const files = depth < MOST_DEPTH ? readConfiguration(join4(top, folder)) : void 0;
  if (!files) return UNREAD;
  const { name: dialect } = session.engine;
  const calling = configurationFiles(Object.keys(files), dialect).filter((name2) => files[name2]?.includes("source"));
  const named = calling.map((name2) => ({ name: name2, file: parseFile(name2, files[name2] ?? "") }));
  const calls = {};
  let isFixed = true;
  for (const [name2, call] of assembleModule(folder, dialect, named).calls) {
    const [source, version] = [stringAt(call, "source"), stringAt(call, "version")];
    const inner = source && isLocalSource(source) ? joinInside(folder, source) : void 0;
    const isKnown = source && !isLocalSource(source) && call.attributes.has("version") === (version !== void 0);
    let called = UNREAD;
    if (inner !== void 0 && inner !== folder) called = await readFolder(session, top, inner, depth + 1);
    else if (isKnown) called = await fetchPackage(session, { source, version }, depth + 1);
    if (called.module) calls[name2] = called.module;
    isFixed &&= called.isFixed;
  }
  return { module: { folder, files, calls }, isFixed };
}

// src/engine/plan.ts
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile as readFile3, rm as rm3 } from "node:fs/promises";
import { join as join5 } from "node:path";
var NOT_INITIALISED = [
  "Failed to load plugin schemas",
  "Inconsistent dependency lock file",
  "unavailable provider",
  "Missing required provider",
  "Module source has changed",
  "Module version requirements have changed",
  "Module not installed",
  "Backend initialization required"
];
async function planTarget(session, root, leftovers) {
  session.partial.push(...shortfalls(session.side.flags("plan")));
  if (isRemoteBackend(session.side.backend.type)) {
    const env = { ...session.env, TF_FORCE_LOCAL_BACKEND: "1" };
    return planRemotely(
      session,
      root,
      async (workspace2) => planLocally({ session, root, leftovers, workspace: workspace2, env }, await root.initialise(session, { workspace: workspace2 }))
    );
  }
  refuseUnreadBackend(session.side.root);
  const workspace = session.workspace;
  const shared2 = await root.initialise(session);
  const type = recordedBackendType(shared2.dataDir);
  if (isRemoteBackend(type)) {
    throw failure(`The ${type} backend of this root could not be read`, "A plan saved there could be applied.");
  }
  const existing = workspace ? await root.listWorkspaces(session, shared2) : [];
  if (workspace && !existing.includes(workspace)) {
    const detail = `This backend has ${listed(existing, 20) || "no workspaces"}. plansight never creates one.`;
    throw failure(`The workspace "${workspace}" does not exist`, detail);
  }
  return planLocally({ session, root, leftovers, workspace, env: session.env }, shared2);
}
async function planLocally(local, shared2) {
  const { session, root, workspace } = local;
  try {
    return await root.within(session, shared2, () => runPlan(local, shared2));
  } catch (error) {
    const mayDiffer = shared2.isCopy || workspace || session.side.target.varFiles.length > 0;
    if (!(mayDiffer && error instanceof EngineFailure && error.mentions(...NOT_INITIALISED))) throw error;
    const own = await root.initialise(session, { workspace, alone: true });
    return root.within(session, own, () => runPlan(local, own));
  }
}
async function runPlan(local, initialised) {
  const { session, leftovers, workspace } = local;
  const { dataDir, modules: modules2 } = initialised;
  noteInstallation(session, initialised);
  if (!modules2.useDefaultPath()) {
    session.notes.push(
      "The root's .terraform folder holds other modules than the code asks for, so values that contain path.module of a downloaded module show a temporary folder. Run init, or remove .terraform/modules."
    );
  }
  const planFile = join5(session.options.scratch, `${randomUUID()}.tfplan`);
  const env = { ...local.env, ...workspace && { TF_WORKSPACE: workspace } };
  try {
    const reply = await leftovers.archiveFolders.hold(
      findArchiveFolders(session),
      () => planTargetsOrAll(session, ["-detailed-exitcode", `-out=${planFile}`], { dataDir, env })
    );
    for (const archive of findArchiveHashes(reply.messages)) leftovers.archives.add(archive);
    return await finishPlan(session, reply, planFile, { dataDir, env });
  } finally {
    await rm3(planFile, { force: true });
  }
}
async function planTargetsOrAll(session, args, where) {
  const targets = session.shortcuts?.targets?.map((address) => `-target=${address}`);
  if (!targets) return session.plan(args, where);
  const reply = await session.plan([...args, ...targets], where);
  if (reply.code === 1) return session.plan(args, where);
  return { ...reply, diagnostics: reply.diagnostics.filter(({ summary }) => summary !== TARGETING_WARNING) };
}
async function finishPlan(session, reply, planFile, where) {
  const { code: code3, messages, diagnostics } = reply;
  const isComplete = messages.some(({ type }) => type === "change_summary") && existsSync(planFile);
  if (code3 !== 0 && code3 !== 2 || !isComplete || diagnostics.some(({ severity }) => severity === "error")) {
    const failed2 = withChecksumHint(session, session.toFailure("plan", reply, diagnostics));
    if (existsSync(planFile)) failed2.json = await showJson(session, planFile, where).catch(ignoreFailure);
    throw failed2;
  }
  for (const warning of diagnostics) session.diagnostics.push(warning);
  const { Preview } = await import("./preview-PU7BOY3X.mjs");
  const preview = new Preview(messages, await readFile3(planFile));
  const needsValues = session.shortcuts?.needsValues(preview) ?? true;
  if (code3 === 0 && !announcesChange(messages)) return { kind: "unchanged", drift: findDeletedOutside(messages) };
  if (!needsValues) return { kind: "planned", json: preview.outline, valuesMissing: true };
  const [json] = await Promise.all([
    showJson(session, planFile, where),
    Promise.resolve(preview).then(session.onPreview)
  ]);
  return { kind: "planned", json, announced: countChanges(messages) };
}
function findArchiveFolders({ side, checkout, installed, folder }) {
  if (!installed.has("hashicorp/archive")) return [];
  const modules2 = side.tree.modules.filter(
    ({ resources }) => [...resources.keys()].some((name2) => name2.startsWith("data.archive_file."))
  );
  return [folder, ...modules2.map(({ dir }) => join5(checkout, dir))];
}
function ignoreFailure(error) {
  return error instanceof EngineFailure ? void 0 : ignoreExpected(error);
}

// src/engine/program/engines.ts
import { accessSync, constants, statSync as statSync3 } from "node:fs";
import { delimiter, dirname, isAbsolute, join as join6 } from "node:path";
var VERSION_MS = 18e4;
var GO_NAMES = { win32: "windows", sunos: "solaris", x64: "amd64", ia32: "386" };
var PLATFORM = [process.platform, process.arch].map((name2) => GO_NAMES[name2] ?? name2).join("_");
var Engines = class {
  constructor(options) {
    this.options = options;
    this.#env = engineEnvironment(options);
  }
  options;
  #env;
  #onPath = /* @__PURE__ */ new Map();
  #identified = /* @__PURE__ */ new Map();
  #releases = /* @__PURE__ */ new Map();
  #downloads = /* @__PURE__ */ new Map();
  /** @throws UserError if there is none. A `note` tells why the engine does not fit after all. */
  async choose({ side, checkout }) {
    const name2 = side.engines.find((candidate) => this.#programs(candidate).length > 0) ?? side.engine;
    const requirement = resolveVersionRequirement(side, name2, this.options.engineVersion);
    let unsuitable;
    for (const program of this.#programs(name2)) {
      const engine = await this.#identify(name2, program, join6(checkout, requirement.folder));
      if (engine && findNewestAllowed([engine.version], requirement)) return { engine };
      unsuitable ??= engine;
    }
    try {
      return { engine: await this.#findOrDownload(requirement) };
    } catch (error) {
      ignoreExpected(error);
      const wanted = `${name2} ${requirement.described}`.trim();
      const [program] = this.#programs(name2);
      const found = program ? ` (${program} ${unsuitable ? `is ${unsuitable.version}` : "does not tell its version"})` : "";
      const note = `No ${wanted} is on PATH${found}, and none could be downloaded: ${errorMessage(error)}`;
      if (unsuitable && requirement.checkedByEngine) return { engine: unsuitable, note };
      throw new UserError(note);
    }
  }
  /** The engine that made a saved plan, unless the user has named a version. */
  async chooseMaker(job, { maker }) {
    const { side, checkout } = job;
    if (!maker || this.options.engineVersion) return this.choose(job);
    for (const name3 of side.target.engine ? [side.target.engine] : ["terraform", "tofu"]) {
      const { folder } = resolveVersionRequirement(side, name3, maker.version);
      for (const program of this.#programs(name3)) {
        const engine = await this.#identify(name3, program, join6(checkout, folder));
        if (engine?.version === maker.version) return { engine };
      }
    }
    const name2 = side.target.engine ?? maker.name;
    if (!name2) return this.choose(job);
    const requirement = resolveVersionRequirement(side, name2, maker.version);
    return this.#findOrDownload(requirement).then(
      (engine) => ({ engine }),
      (error) => ignoreExpected(error) ?? this.choose({ checkout, side: side.with({ engine: name2 }) })
    );
  }
  #programs(name2) {
    return remember(this.#onPath, name2, () => findPrograms(name2, this.#env));
  }
  #identify(name2, path, cwd) {
    return remember(this.#identified, `${path}\0${cwd}`, async () => {
      const options = { cwd, env: this.#env, signal: this.options.signal, milliseconds: VERSION_MS };
      const { stdout } = await runProcess(path, ["version", "-json"], options);
      const printed = tryParseJson(stdout);
      const version = printed?.terraform_version ?? /^Terraform v(0\.\d+\.\d+)/.exec(stdout.toString())?.[1];
      return version ? { name: name2, path, version, platform: printed?.platform ?? PLATFORM } : void 0;
    });
  }
  async #findOrDownload(requirement) {
    const { name: name2 } = requirement;
    const { cache, signal } = this.options;
    if (signal.aborted) throw new UserError("the job was cancelled.");
    const folder = join6(cache, "engines", name2, PLATFORM);
    const engineAt = (version2) => {
      return { name: name2, version: version2, platform: PLATFORM, path: join6(folder, version2, programName(name2)) };
    };
    const downloaded = globSync(`*/${programName(name2)}`, { cwd: folder }).map(dirname);
    const kept = findNewestAllowed(downloaded, requirement);
    if (kept) return engineAt(kept);
    const { download, listReleases } = await import("./download-32KDEI2T.mjs");
    const source = { ...this.options, name: name2 };
    const exact = requirement.constraint.terms.flatMap((t) => t.operator === "=" ? formatVersion(t.version) : []);
    const offered = exact.length > 0 ? exact : await remember(this.#releases, name2, () => listReleases(source));
    const version = findNewestAllowed(offered, requirement);
    if (!version) throw new UserError("no release fits.");
    const engine = engineAt(version);
    return remember(this.#downloads, engine.path, () => download(source, engine).then(() => engine));
  }
};
function findNewestAllowed(versions, { constraint }) {
  const fitting = versions.flatMap((text) => {
    const version = parseVersion(text);
    return version && !text.includes("+") && allows(constraint, version) ? [{ text, version }] : [];
  });
  const releases = fitting.filter(({ version }) => version.prerelease === "");
  return (releases.length > 0 ? releases : fitting).sort((a, b) => compareVersions(a.version, b.version)).at(-1)?.text;
}
function findPrograms(name2, env) {
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const setupFolder = env[`${name2.toUpperCase()}_CLI_PATH`];
  const programs = [...folders, ...setupFolder ? [setupFolder] : []].flatMap(
    (folder) => [`${name2}-bin`, name2].map((file) => join6(folder, programName(file))).find(isProgram) ?? []
  );
  return [...new Set(programs)];
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync3(path).isFile();
  } catch (error) {
    return ignoreExpected(error) ?? false;
  }
}

// src/engine/schemas.ts
import { readFile as readFile4, writeFile as writeFile2 } from "node:fs/promises";
import { join as join7 } from "node:path";
var Schemas = class {
  constructor(cache, store) {
    this.cache = cache;
    this.store = store;
  }
  cache;
  store;
  #byRequest = /* @__PURE__ */ new Map();
  #byVersion = /* @__PURE__ */ new Map();
  /** `start` is called only if an engine is needed. */
  get(request, start) {
    return remember(this.#byRequest, `${request.source} ${request.constraint}`, () => this.#fetch(request, start));
  }
  async #fetch({ source, constraint }, start) {
    await this.store.open();
    const exact = parseConstraint(constraint, "provider")?.terms.find(({ operator }) => operator === "=");
    const known = exact && formatVersion(exact.version);
    const install = async () => {
      const session = await start();
      const address = providerAddress(source, session.engine);
      const { cwd, dataDir, lock } = await installStandalone(session, this.store, [
        { address, constraint, version: known }
      ]);
      const version2 = parseLockEntries(lock)[0]?.version;
      if (!version2) throw failure(`${session.engine.name} installed no release of ${source}`);
      return { session, address, version: version2, cwd, dataDir };
    };
    const installed = known ? void 0 : await install();
    const version = installed?.version ?? known ?? "";
    const file = join7(this.cache, "schemas", `${encodeURIComponent(`${source}_${version}`)}.json`);
    const schema = await remember(this.#byVersion, file, async () => {
      const cached = tryParseJson(await readFile4(file).catch(ignoreExpected) ?? "");
      if (cached) return cached;
      const fresh = await readSchema(source, installed ?? await install());
      await writeAtomically(file, JSON.stringify(fresh)).catch(ignoreExpected);
      return fresh;
    });
    return { version, schema };
  }
};
async function readSchema(source, { session, address, version, cwd, dataDir }) {
  await writeFile2(join7(cwd, LOCK_FILE), `provider "${address}" {
  version = "${version}"
}
`);
  const env = withoutCredentials(session.env);
  const printed = await session.output({ name: "providers schema", args: ["-json", "-no-color"], cwd, dataDir, env });
  const [schema] = Object.values(tryParseJson(printed)?.provider_schemas ?? {});
  if (!schema) throw failure(`${session.engine.name} printed no schema for ${source} ${version}`);
  dropDescriptions(schema);
  return schema;
}
function dropDescriptions(node) {
  const fields = node;
  if (typeof fields.description_kind === "string") fields.description_kind = void 0;
  if (typeof fields.description === "string" && fields.deprecated !== true) fields.description = void 0;
  for (const value of Object.values(fields)) if (typeof value === "object" && value) dropDescriptions(value);
}

// src/engine/session.ts
import { existsSync as existsSync2 } from "node:fs";
import { isAbsolute as isAbsolute2, join as join8, relative as relative3, resolve as resolve2 } from "node:path";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var Session = class {
  constructor({ side, checkout, onPreview, upstreams }, engine, options) {
    this.engine = engine;
    this.options = options;
    this.withheld = findTokenVariables(options, side.env);
    this.side = side.withoutVariables(this.withheld);
    this.checkout = checkout;
    this.onPreview = onPreview;
    this.upstreams = upstreams;
    this.folder = join8(checkout, side.target.dir);
    this.workspace = this.side.workspace === "default" ? void 0 : this.side.workspace;
    this.env = engineEnvironment(options, side.env);
  }
  engine;
  options;
  /** Resolved without the variables that hold our tokens, so that no flag or backend setting carries one either. */
  side;
  /** The names of those variables. */
  withheld;
  checkout;
  folder;
  /** The workspace to plan in, unless that is the default one. */
  workspace;
  env;
  diagnostics = [];
  notes = [];
  partial = [];
  steps = [];
  secrets = [];
  onPreview;
  upstreams;
  /** Set only for a plan of the base. */
  shortcuts;
  inputs;
  mockedUnits = [];
  openedEphemeral = false;
  runUrl;
  modules;
  installed = /* @__PURE__ */ new Map();
  /** Runs a command that prints one document, and returns that. */
  async output(command) {
    const reply = await this.run(command);
    if (reply.code !== 0) throw this.toFailure(command.name, reply, []);
    return reply.stdout;
  }
  /** Runs a command that prints JSON lines. Judging its exit code is left to the caller. */
  async stream(command) {
    const reply = await this.run(command);
    const messages = parseMessages(reply.stdout);
    this.openedEphemeral ||= messages.some(({ type }) => type?.startsWith("ephemeral_"));
    return { ...reply, messages, diagnostics: collectDiagnostics(messages, (filename) => this.locate(filename)) };
  }
  plan(args, command) {
    const all = ["-input=false", "-lock=false", "-no-color", "-json", ...args, ...this.varFileArguments()];
    return this.stream({ ...command, name: "plan", args: all, flags: this.side.flags("plan") });
  }
  /** @throws EngineFailure unless the command ends by itself. */
  async run({
    program,
    name: name2,
    args,
    dataDir,
    cwd = this.folder,
    env = this.env,
    flags = [],
    watch
  }) {
    const cliArgs = flags.length > 0 && { TF_CLI_ARGS: flags.map(({ written }) => written).join(" ") };
    const start = performance.now();
    const exit = await runProcess(program ?? this.engine.path, [...name2.split(" "), ...args], {
      cwd,
      env: { ...env, ...cliArgs, ...dataDir && { TF_DATA_DIR: dataDir } },
      signal: this.options.signal,
      milliseconds: this.#millisecondsLeft(),
      journal: this.options.journal,
      watch
    });
    this.steps.push({ command: name2, seconds: (performance.now() - start) / 1e3 });
    if (exit.code !== void 0) return { ...exit, code: exit.code };
    throw failure(
      `${program ? "terragrunt" : this.engine.name} ${name2} ${exit.interruption}`,
      exit.timedOut ? this.#limit() : ""
    );
  }
  /** Runs work of our own under the target's timeout. All work of one `name` counts as one step. */
  async timed(name2, work) {
    const deadline = AbortSignal.timeout(this.#millisecondsLeft());
    const start = performance.now();
    try {
      return await work(AbortSignal.any([this.options.signal, deadline]));
    } catch (error) {
      if (this.options.signal.aborted) throw failure(`The job was cancelled during ${name2}`);
      throw deadline.aborted ? failure(`Time ran out during ${name2}`, this.#limit()) : error;
    } finally {
      const earlier = this.steps.findIndex(({ command }) => command === name2);
      const seconds = (this.steps[earlier]?.seconds ?? 0) + (performance.now() - start) / 1e3;
      this.steps[earlier < 0 ? this.steps.length : earlier] = { command: name2, seconds };
    }
  }
  /** Time spent waiting for other targets does not count. */
  #millisecondsLeft() {
    const spent = this.steps.reduce((sum, { seconds }) => sum + seconds, 0);
    return Math.min(Math.max(Math.ceil((this.options.timeoutMinutes * 60 - spent) * 1e3), 0), LONGEST_TIMER_MS);
  }
  #limit() {
    return `The timeout is ${counted(this.options.timeoutMinutes, "minute")} for each target.`;
  }
  /** The errors that a failed command `reported` in JSON, or else those that it printed as text. */
  toFailure(name2, { code: code3, stderr }, reported) {
    if (reported.some(({ severity }) => severity === "error")) return new EngineFailure(reported);
    const silent = failure(`${this.engine.name} ${name2} exited with code ${code3}`).diagnostics;
    const printed = parseTextError(stderr);
    return new EngineFailure([...printed.length > 0 ? printed : silent, ...reported]);
  }
  /** The `-var-file` arguments of the target. */
  varFileArguments() {
    return this.side.target.varFiles.map((file) => `-var-file=${this.fromRoot(file)}`);
  }
  /** A repository path as the engine reaches it from the root. */
  fromRoot(path) {
    return relative3(this.folder, join8(this.checkout, path));
  }
  /** The repository path of a file as the engine names it, if it is one of the repository's. */
  locate(filename) {
    const { checkout, side } = this;
    const folders = side.unit ? [side.unit.folder, side.root.dir] : [side.target.dir];
    const onDisk = folders.map((folder) => resolve2(checkout, folder, filename)).find((path2) => existsSync2(path2));
    const isDownloaded = filename.replaceAll("\\", "/").startsWith(".terraform/");
    if (filename === "" || isDownloaded || !onDisk) return void 0;
    const inCheckout = relative3(checkout, onDisk);
    const path = isAbsolute2(inCheckout) ? void 0 : joinInside(".", inCheckout);
    return path && side.code.snapshot.resolve(path).path;
  }
};

// src/engine/terragrunt/plan.ts
import { execFile } from "node:child_process";
import { existsSync as existsSync3, mkdtempSync, realpathSync, writeFileSync as writeFileSync2 } from "node:fs";
import { rm as rm4 } from "node:fs/promises";
import { join as join10, posix as posix5, relative as relative4, resolve as resolve3 } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

// src/engine/terragrunt/upstreams.ts
import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join as join9 } from "node:path";

// src/engine/upstreams/rewrite.ts
import { posix as posix4 } from "node:path";
var UNKNOWN_VALUE = "jsondecode(uuid())";
function rewriteReads(upstreams, emptyState) {
  const files = /* @__PURE__ */ new Map();
  const append = (path, text) => files.set(path, (files.get(path) ?? "") + text);
  const renames = /* @__PURE__ */ new Map();
  for (const [block, group] of groupBy(upstreams.filter(isStateRead), ({ edge }) => edge.through.block)) {
    const [first] = group;
    const { module, kind } = first.edge.through;
    if (!module.files.some((file) => file.blocks.some((top) => top.file === block.file && top.start === block.start)))
      continue;
    const reference = ["data", ...block.labels].join(".");
    for (const file of module.files) {
      for (const at of findReferences(file, reference)) remember(renames, file, () => /* @__PURE__ */ new Map()).set(at, reference);
    }
    const reads = findStateReads(first.edge.reader).filter((read) => read.block === block);
    const hasOneUpstream = group.length === reads.length && group.every(({ edge }) => edge.isCertain && edge.upstream === first.edge.upstream);
    const value = hasOneUpstream ? formatInstance(first) : formatChoice(group);
    append(
      posix4.join(module.dir, "plansight-upstreams.tf"),
      `locals {
  ${nameLocal(reference)} = ${formatInstances(block, reference, value)}
}
`
    );
    if (hasOneUpstream && first.isNew && kind === "terraform_remote_state") {
      const settings = `  backend = "local"
  workspace = null
  config = { path = ${quoteHcl(emptyState)} }
`;
      append(
        posix4.join(module.dir, "plansight_override.tf"),
        `data ${block.labels.map(quoteHcl).join(" ")} {
${settings}}
`
      );
    }
  }
  for (const [{ path, text }, places] of renames) files.set(path, renameReferences(text, places));
  return files;
}
function renameReferences(text, places) {
  const rename = (rest, [at, reference]) => `${rest.slice(0, at)}local.${nameLocal(reference)}${rest.slice(at + reference.length)}`;
  return [...places].sort(([a], [b]) => b - a).reduce(rename, text);
}
function nameLocal(reference) {
  return `plansight_${reference.replaceAll(".", "_")}`;
}
function findReferences(file, reference) {
  const found = [];
  for (const { value } of attributesWithin(file).filter(({ name: name2 }) => name2 !== "depends_on")) {
    walk(value, (node) => {
      if (asTraversal(node)?.join(".") !== reference) return;
      const { text } = file;
      for (let at = text.indexOf(reference, node.start); at >= 0 && at < node.end; at = text.indexOf(reference, at + 1))
        if (!/[\p{L}\p{N}_-]/u.test(text.charAt(at + reference.length))) found.push(at);
    });
  }
  return found;
}
function formatInstances({ attributes }, reference, value) {
  if (attributes.has("for_each")) return `{ for key, read in ${reference} : key => ${value} }`;
  if (attributes.has("count")) return `[for read in ${reference} : ${value}]`;
  return `[for read in [${reference}] : read == null ? null : ${value}][0]`;
}
function formatChoice(group) {
  const tests = group.map(({ edge }) => formatTest(edge));
  return `[${group.map(formatInstance).join(", ")}, read][index([${tests.join(", ")}, true], true)]`;
}
function formatTest({ through, upstream }) {
  const given = /* @__PURE__ */ new Map([["workspace", "default"]]);
  for (const [name2, { text }] of through.arguments) given.set(name2, text);
  const tests = [...given].flatMap(([name2, text]) => {
    const setting = name2.startsWith("config.") ? name2.slice("config.".length) : name2;
    const isLocal = through.state.get("backend")?.text === "local";
    const named = name2 === "workspace" && through.kind === "tfe_outputs" ? "workspaces.name" : setting;
    const wanted = text.includes(COMPUTED) && !(isLocal && setting === "path") ? upstream.state.get(named)?.text : text;
    if (!through.state.has(setting) || name2 === "backend" || !wanted || wanted.includes(COMPUTED)) return [];
    const actual = name2 === "workspace" ? 'coalesce(read.workspace, "default")' : `read.${name2}`;
    return `try(tostring(${actual}), null) == ${quoteHcl(wanted)}`;
  });
  return [...tests, "true"].join(" && ");
}
function formatInstance({ edge, outputs }) {
  const attributes = {
    terraform_remote_state: () => [`outputs = merge(read.defaults, ${formatOutputs("outputs", outputs)})`],
    tfe_outputs: () => [
      `values = sensitive(${formatOutputs("values", outputs)})`,
      `nonsensitive_values = ${formatOutputs("nonsensitive_values", outputs)}`
    ]
  };
  return outputs.length === 0 ? "read" : `merge(read, { ${attributes[edge.through.kind]().join(", ")} })`;
}
function formatOutputs(attribute, outputs) {
  const names2 = outputs.map(({ name: name2 }) => quoteHcl(name2));
  const kept = `{ for name, value in merge(read.${attribute}) : name => value if !contains([${names2.join(", ")}], name) }`;
  const added = outputs.filter(({ after }) => after !== null).map(({ name: name2, after, type }) => `${quoteHcl(name2)} = ${formatValue(after, type)}`);
  return `merge(${kept}, { ${added.join(", ")} })`;
}
function formatValue(value, type) {
  if (value === UNKNOWN) return UNKNOWN_VALUE;
  if (value instanceof BigNumber) return value.digits;
  if (typeof value === "string") return quoteHcl(value);
  if (!isList(value) && !isMap(value)) return JSON.stringify(value);
  const [kind, inner] = isList(type) ? type : [];
  const isUniform = isList(value) ? kind === "list" || kind === "set" : kind === "map";
  const format = (child, step) => formatValue(child, isUniform ? inner : childAt(inner, step));
  const text = isList(value) ? `[${value.map(format).join(", ")}]` : `{ ${Object.entries(value).map(([key, child]) => `${quoteHcl(key)} = ${format(child, key)}`).join(", ")} }`;
  return isUniform && !text.includes(UNKNOWN_VALUE) ? `to${String(kind)}(${text})` : text;
}

// src/engine/terragrunt/upstreams.ts
var NewOutputs = class {
  /** For the shim: by state, the outputs that change. Null stands for one that leaves. */
  byState = {};
  #prefix = `plansight${randomBytes(6).toString("hex")}x`;
  /** By placeholder, the value that it has today. */
  #today = /* @__PURE__ */ new Map();
  /** `states` has the state of each unit that was planned, by its target's name. */
  constructor(upstreams, states) {
    for (const { edge, outputs } of upstreams.filter(({ outputs: outputs2 }) => outputs2.length > 0)) {
      const { name: name2 } = edge.upstream.target;
      const state = states.get(name2);
      if (edge.through.kind !== "dependency") throw failure("A unit gets new outputs only through a dependency block");
      if (state === void 0) throw failure(`The state of ${name2} is not known`);
      const entries = outputs.map(({ name: name3, before, after, isSensitive }) => {
        const value = this.#withPlaceholders(after, before ?? void 0);
        return [name3, after === null ? null : { sensitive: isSensitive, type: inferType(value), value }];
      });
      this.byState[state] = { ...this.byState[state], ...Object.fromEntries(entries) };
    }
  }
  get hasUnknown() {
    return this.#today.size > 0;
  }
  /**
   * Points the module in Terragrunt's working folder at local values in place of the variables that hold a placeholder.
   * Returns those variables with today's values, which pass the module's type constraints and validations.
   */
  makeUnknown({ cwd, env }, engine) {
    const texts = readConfiguration(cwd) ?? {};
    if (Object.values(texts).some((text) => this.#holds(text)))
      throw failure("A generated file holds an output that is known only after the apply");
    const named = configurationFiles(Object.keys(texts), engine).map((name2) => ({
      name: name2,
      file: parseFile(name2, texts[name2] ?? "")
    }));
    const module = assembleModule(".", engine, named);
    if (module.diagnostics.length > 0) throw failure("Its module could not be read");
    const inputs = {};
    const locals = /* @__PURE__ */ new Map();
    for (const [name2, { attributes }] of module.variables) {
      const text = env[`TF_VAR_${name2}`];
      if (!text || !this.#holds(text)) continue;
      const type = attributes.get("type")?.value;
      const isCollection = type?.kind === "call" || type?.kind === "name" && type.name === "any";
      const value = (isCollection ? tryParseJson(text) : void 0) ?? text;
      inputs[`TF_VAR_${name2}`] = this.#formatToday(value, isCollection);
      locals.set(`var.${name2}`, type && hasSet(type) ? UNKNOWN_VALUE : this.#format(value, `var.${name2}`));
    }
    for (const { file } of named) {
      const outside = { ...file, blocks: file.blocks.filter(({ type }) => type !== "variable") };
      const places = [...locals.keys()].flatMap(
        (reference) => findReferences(outside, reference).map((at) => [at, reference])
      );
      if (places.length === 0) continue;
      rmSync(join9(cwd, file.path));
      writeFileSync(join9(cwd, file.path), renameReferences(file.text, new Map(places)));
    }
    const lines = [...locals].map(([reference, value]) => `  ${nameLocal(reference)} = ${value}
`);
    writeFileSync(join9(cwd, "plansight-upstreams.tf"), `locals {
${lines.join("")}}
`);
    return inputs;
  }
  /** What is unknown as a whole keeps the form that it has today, since the unit may take it apart. */
  #withPlaceholders(value, today) {
    if (value instanceof BigNumber) return value.digits;
    const form = value === UNKNOWN && childEntries(today).length > 0 ? today : value;
    if (isList(form) || isMap(form))
      return mapChildren(
        form,
        (child, step) => this.#withPlaceholders(value === UNKNOWN ? UNKNOWN : child, childAt(today, step))
      );
    if (value !== UNKNOWN) return value;
    const placeholder = `${this.#prefix}${this.#today.size}x`;
    this.#today.set(placeholder, today);
    return placeholder;
  }
  /** A collection that does not exist yet is null, since no placeholder would fit its type. */
  #formatToday(value, isCollection) {
    const today = this.#restore(value);
    if (typeof today !== "string") return JSON.stringify(today);
    return isCollection ? JSON.stringify(this.#holds(today) ? null : today) : today;
  }
  #restore(value) {
    if (typeof value !== "string") return mapChildren(value, (child) => this.#restore(child));
    const replace = (text, [placeholder, today]) => text.replaceAll(placeholder, () => String(today ?? placeholder));
    return this.#today.get(value) ?? [...this.#today].reduce(replace, value);
  }
  /** An expression for the value at `reference`, which is unknown wherever `value` holds a placeholder. */
  #format(value, reference) {
    if (!this.#holds(JSON.stringify(value))) return reference;
    if (typeof value === "string") return UNKNOWN_VALUE;
    if (isList(value))
      return `[${value.map((child, index) => this.#format(child, `${reference}[${index}]`)).join(", ")}]`;
    const held = childEntries(value).filter(([, child]) => this.#holds(JSON.stringify(child)));
    const entries = held.map(
      ([key, child]) => `${quoteHcl(String(key))} = ${this.#format(child, `${reference}[${quoteHcl(String(key))}]`)}`
    );
    return `merge(${reference}, { ${entries.join(", ")} })`;
  }
  #holds(text) {
    return text.toLowerCase().includes(this.#prefix);
  }
};
function mapChildren(value, change) {
  if (isList(value)) return value.map(change);
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child, key)])) : value;
}
function inferType(value) {
  if (isList(value) || isMap(value)) return [isList(value) ? "tuple" : "object", mapChildren(value, inferType)];
  return typeof value === "boolean" ? "bool" : typeof value === "number" ? "number" : "string";
}
function hasSet(type) {
  return type.kind === "call" && type.name === "set" || subexpressions(type).some(hasSet);
}

// src/engine/terragrunt/plan.ts
var OVERRIDDEN = /^(?:TG|TERRAGRUNT)_(?:BACKEND_|ALL$|GRAPH|FILTER|INPUTS_DEBUG|DEBUG$|LOG_|(?:JSON_)?OUT_DIR|REPORT_|WORKING_DIR|NO_AUTO_INIT|PROVIDER_CACHE|(?:DEPENDENCY_)?FETCH_)/;
var FLAGS = [
  ...["--non-interactive", "--no-color", "--log-format=json", "--tf-forward-stdout", "--no-auto-retry"],
  ...["--backend-bootstrap=false", "--backend-require-bootstrap", "--disable-bucket-update"]
];
var EXCLUDED = `Terragrunt leaves it out, as an ${code("exclude")} block asks`;
async function planUnit(session, { store, stacks, states }) {
  const { side, engine, options, checkout } = session;
  const skip = (reason) => ({ kind: "skipped", reason });
  const [program] = process.platform === "win32" ? [] : findPrograms("terragrunt", session.env);
  if (!program) return skip(`it is a Terragrunt unit, and no ${code("terragrunt")} for Linux or macOS is on PATH`);
  if (side.unit?.isExcluded) return skip(EXCLUDED);
  if (side.unit?.side.stacks?.at(-1)?.type === "stack")
    return skip("it is a stack whose units cannot be read from the repository");
  if (isRemoteBackend(side.backend.type))
    return skip(
      `it is a Terragrunt unit with a ${side.backend.type} backend, where ${code("init")} would create a missing workspace`
    );
  if (!existsSync3(join10(checkout, ".git")))
    await promisify(execFile)("git", ["init", "--quiet", checkout], { env: session.env });
  const outputs = new NewOutputs(session.upstreams ?? [], states);
  const folder = mkdtempSync(join10(options.scratch, "unit-"));
  const env = Object.fromEntries(Object.entries(session.env).filter(([name2]) => !OVERRIDDEN.test(name2)));
  const terragrunt = {
    program,
    env: {
      ...env,
      ...moduleAccess(env, options.moduleToken),
      TG_TF_PATH: writeShim(folder, {
        engine: engine.path,
        outputs: outputs.byState,
        awaitsInputs: outputs.hasUnknown
      })
    }
  };
  try {
    await stacks.generate(session, terragrunt);
    const { running } = await startPlan(session, store, folder, terragrunt);
    const call = readJsonFile(join10(folder, "plan.json"));
    if (call) remember(states, side.target.name, () => call.state);
    const read = readDependencies(folder);
    if (call) session.inputs = { texts: listInputs(call.env), outputs: read.outputs };
    await release(folder, running, () => {
      if (call && !Object.keys(outputs.byState).every((state) => read.states.has(state)))
        throw failure("Terragrunt did not read its dependency from the state that was planned");
      return call && outputs.hasUnknown ? outputs.makeUnknown(call, engine.name) : {};
    });
    return await readResult(session, folder, call, await running);
  } finally {
    await rm4(folder, { recursive: true, force: true });
  }
}
async function release(folder, running, prepare) {
  const send = (inputs) => writeAtomically(join10(folder, "inputs.json"), JSON.stringify(inputs), 384);
  try {
    await send(prepare());
  } catch (error) {
    await Promise.allSettled([send(null), running]);
    throw error;
  }
}
function listInputs(env) {
  const given = Object.entries(env).filter(([key]) => key.startsWith("TF_VAR_"));
  return new Map(given.map(([key, text = ""]) => [key.slice("TF_VAR_".length), text]));
}
function readDependencies(folder) {
  const lines = readPlainFile(join10(folder, "outputs.jsonl"))?.split("\n") ?? [];
  const calls = lines.flatMap((line) => tryParseJson(line) ?? []);
  const outputs = calls.flatMap(({ outputs: outputs2 }) => outputs2).sort(([, a], [, b]) => Number(a) - Number(b));
  return { states: new Set(calls.map(({ state }) => state)), outputs: new Map(outputs) };
}
function writeShim(folder, settings) {
  const words = [process.execPath, fileURLToPath(new URL("terragrunt-shim.mjs", import.meta.url)), folder];
  const shim = join10(folder, "engine");
  writeFileSync2(join10(folder, "settings.json"), JSON.stringify(settings), { mode: 384 });
  writeFileSync2(shim, `#!/bin/sh
exec ${words.map(shellWord).join(" ")} "$@"
`, { mode: 448 });
  return shim;
}
async function startPlan(session, store, folder, terragrunt) {
  const { side, engine, workspace } = session;
  const flags = (command) => side.flags(command).map(({ written }) => written).join(" ");
  const backendConfig = side.target.backendConfig.map(
    (one) => shellWord(`-backend-config=${"file" in one ? join10(session.checkout, one.file) : `${one.key}=${one.value}`}`)
  );
  const env = {
    ...terragrunt.env,
    TG_NO_AUTO_PROVIDER_CACHE_DIR: "true",
    TF_CLI_ARGS_init: [flags("init"), ...backendConfig].join(" "),
    TF_CLI_ARGS_plan: flags("plan"),
    ...workspace && (side.target.workspace || side.env.TF_WORKSPACE) && { TF_WORKSPACE: workspace }
  };
  const plan = ["plan", "-input=false", "-lock=false", "-json", "-detailed-exitcode", `-out=${join10(folder, "tfplan")}`];
  const varFiles = side.target.varFiles.map((file) => `-var-file=${join10(session.checkout, file)}`);
  const args = [...FLAGS, `--download-dir=${join10(folder, "download")}`, "--", ...plan, ...varFiles];
  const lock = side.lockFile.file?.text;
  const request = { engine, lock, needs: findProviderNeeds(side, engine, side.lockFile.entries) };
  return store.install(request, async (cache) => {
    let announce = () => {
    };
    const planStarts = new Promise((resolve7) => {
      announce = resolve7;
    });
    const watch = (chunk2) => void (chunk2.includes(PLAN_STARTS) && announce());
    const running = session.stream({
      program: terragrunt.program,
      name: "run",
      args,
      env: { ...env, ...cache },
      watch
    });
    await Promise.race([planStarts, running]);
    const call = readJsonFile(join10(folder, "plan.json"));
    const installed = call && readPlainFile(join10(call.cwd, LOCK_FILE));
    const modules2 = call && new DownloadedModules(call.cwd, findDataDir(call));
    if (modules2) noteInstallation(session, { lock: installed, modules: modules2, warnings: [] });
    return { running, lock: installed };
  });
}
async function readResult(session, folder, call, reply) {
  const log = reply.stderr.split("\n").flatMap((line) => line.startsWith("{") ? tryParseJson(line) ?? [] : []);
  const refusal = readPlainFile(join10(folder, "refusal"));
  if (refusal) throw failure(refusal, "plansight never creates a workspace, and saves no plan that could be applied.");
  if (!call && reply.code === 0) return { kind: "skipped", reason: EXCLUDED };
  if (!call) {
    const printed = parseTextError(reply.stderr.replace(/^\{.*\n/gm, ""));
    const logged = log.filter(({ level }) => level === "error").map(({ msg = "" }) => msg.trim().replaceAll(`${session.checkout}/`, ""));
    throw printed.length > 0 && logged.some((text) => text.includes("invocation failed")) ? new EngineFailure(printed) : failure("Terragrunt failed", [...new Set(logged)].join("\n\n") || reply.stderr);
  }
  session.partial.push(
    ...shortfalls(parseArguments("extra_arguments", call.args)),
    ...shortfalls(inheritedFlags(call.env, "plan"))
  );
  const mocked = log.flatMap(
    ({ msg = "" }) => /^Config (.+) is a dependency of .+ mock outputs provided/s.exec(msg)?.[1] ?? []
  );
  session.mockedUnits.push(...mocked.map((config) => posix5.dirname(relative4(realpathSync(session.checkout), config))));
  const env = Object.fromEntries(Object.entries(call.env).filter(([name2]) => !name2.startsWith("TF_CLI_ARGS")));
  return finishPlan(session, reply, join10(folder, "tfplan"), { cwd: call.cwd, dataDir: findDataDir(call), env });
}
function findDataDir({ cwd, env }) {
  return resolve3(cwd, env.TF_DATA_DIR || ".terraform");
}

// src/engine/terragrunt/stacks.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join11 } from "node:path";
var StackGenerator = class {
  #generated = /* @__PURE__ */ new Map();
  #undo = [];
  /** Generates the stack of the unit and those of its dependencies, each once. */
  async generate(session, { program, env }) {
    const { side, checkout, options } = session;
    const units = findUnits(side.code, side.checkout);
    const needed = /* @__PURE__ */ new Set([side.target.dir]);
    for (const dir of needed)
      for (const dependency of units.get(dir)?.dependencies ?? []) needed.add(dependency.dir ?? dir);
    for (const top of new Set([...needed].flatMap((dir) => units.get(dir)?.side.stacks?.[0]?.dir ?? []))) {
      await remember(this.#generated, join11(checkout, top), () => {
        const members = units.dirs.filter((dir) => units.get(dir)?.side.stacks?.[0]?.dir === top);
        const isMissing = (dir) => !existsSync4(join11(checkout, dir));
        for (const dir of new Set(members.flatMap((dir2) => [dir2, ...foldersAbove(dir2)].findLast(isMissing) ?? []))) {
          this.#undo.push(beginChange(options.journal, { kind: "folder", path: join11(checkout, dir) }));
        }
        return session.output({
          program,
          name: "stack generate",
          args: ["--non-interactive", "--no-color"],
          cwd: join11(checkout, top),
          env
        });
      });
    }
  }
  remove() {
    for (const undo of this.#undo.splice(0)) undo();
  }
};

// src/engine/upstreams/copies.ts
import { constants as constants2 } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir as readdir2, readlink, rm as rm5, symlink, writeFile as writeFile3 } from "node:fs/promises";
import { join as join12, posix as posix6 } from "node:path";
var NOT_COPIED = [LOCK_FILE, ".terraform", ".git"];
var EMPTY_STATE = { version: 4, terraform_version: "1.0.0", serial: 0, lineage: "", outputs: {}, resources: [] };
var ScratchCopies = class {
  constructor(scratch) {
    this.scratch = scratch;
  }
  scratch;
  /** By target, so that its plans share one `init`, and one folder for `abspath()`. They must not overlap in time. */
  #copies = /* @__PURE__ */ new Map();
  /** For each copy, the files that its last plan was given, with the text that they had before. */
  #originals = /* @__PURE__ */ new Map();
  /** The job in its copy, with the files that give it its upstreams' outputs. */
  async prepare(job) {
    const { side, upstreams = [] } = job;
    const folder = await remember(this.#copies, side.target.name, () => this.#create(job));
    const checkout = join12(folder, "repository");
    const files = rewriteReads(upstreams, join12(folder, "empty.tfstate"));
    for (const [path, text] of new Map([...this.#originals.get(folder) ?? [], ...files])) {
      await rm5(join12(checkout, path), { force: true });
      if (text !== void 0) await writeFile3(join12(checkout, path), text);
    }
    this.#originals.set(folder, new Map(Array.from(files.keys(), (path) => [path, side.code.file(path)?.text])));
    return { ...job, checkout };
  }
  /** Copies the modules and the committed files that the target reads. All else is linked, which costs nothing. */
  async #create({ side, checkout }) {
    const { snapshot } = side.code;
    const { modules: modules2 } = side.tree;
    const read = new ChangedFiles(snapshot.paths).touchedBy(side.reads, snapshot).keys();
    const files = /* @__PURE__ */ new Set([...read, ...modules2.flatMap(({ dir }) => side.code.filesIn(dir))]);
    const paths = [...files, ...modules2.flatMap((module) => module.files.map(({ path }) => path))];
    const folders = new Set(paths.flatMap(foldersAbove));
    await mkdir(this.scratch, { recursive: true });
    const copy = await mkdtemp(join12(this.scratch, "copy-"));
    await writeFile3(join12(copy, "empty.tfstate"), JSON.stringify(EMPTY_STATE));
    const fill = async (folder) => {
      await mkdir(join12(copy, "repository", folder));
      for (const entry of await readdir2(join12(checkout, folder), { withFileTypes: true })) {
        const path = posix6.join(folder, entry.name);
        const [from, to] = [join12(checkout, path), join12(copy, "repository", path)];
        if (NOT_COPIED.includes(entry.name)) continue;
        if (entry.isSymbolicLink()) await symlink(await readlink(from), to);
        else if (entry.isDirectory()) await (folders.has(path) ? fill(path) : symlink(from, to, "junction"));
        else await (files.has(path) ? copyFile(from, to, constants2.COPYFILE_FICLONE) : symlink(from, to));
      }
    };
    await fill(".");
    return copy;
  }
};

// src/engine/create-planner.ts
function createPlanner(options) {
  setMaxListeners(0, options.signal);
  const engines = new Engines(options);
  const store = new ProviderStore(options);
  const roots = new Roots(store);
  const schemas = new Schemas(options.cache, store);
  const modules2 = new Modules();
  const units = { store, stacks: new StackGenerator(), states: /* @__PURE__ */ new Map() };
  const copies = new ScratchCopies(options.scratch);
  const checkouts = /* @__PURE__ */ new Map();
  const running = /* @__PURE__ */ new Set();
  function track(work) {
    running.add(work);
    return work.finally(() => running.delete(work));
  }
  async function start(job, saved) {
    const { engine, note } = await (saved ? engines.chooseMaker(job, await saved) : engines.choose(job));
    mkdirSync(options.scratch, { recursive: true });
    const session = new Session(job, engine, options);
    if (note) session.notes.push(note);
    return session;
  }
  async function attempt(job, work, saved) {
    const leftovers = remember(checkouts, job.checkout, () => new Leftovers(job.checkout, options));
    leftovers.roots.add(job.side.target.dir);
    let session;
    try {
      const starting = job.upstreams && !job.side.unit ? copies.prepare(job).then(start) : start(job, saved);
      const [started] = await Promise.all([starting, leftovers.noted]);
      session = started;
      if (!saved) refuseIfTooOld(started.engine);
      return { ...await roots.use(started.folder, (root) => work(started, root, leftovers)), ...summarize(started) };
    } catch (error) {
      const { diagnostics, json } = error instanceof EngineFailure ? error : ignoreExpected(error) ?? failure(errorMessage(error));
      return { kind: "failed", ...json && { json }, ...summarize(session, diagnostics) };
    }
  }
  const unit = (session) => planUnit(session, units);
  const planBase2 = (shortcuts) => async (session, root, leftovers) => {
    session.shortcuts = shortcuts;
    const head = await start(shortcuts.head);
    if (initialisesAlike(head, session)) await roots.use(head.folder, (other) => root.copyInit(session, other, head));
    return planTarget(session, root, leftovers);
  };
  const workspaces = async (session, root) => ({
    names: session.side.unit ? [] : isRemoteBackend(session.side.backend.type) ? await listRemoteWorkspaces(session) : await root.listWorkspaces(session, await root.initialise(session))
  });
  const listState = async (session, root) => {
    const initialised = await root.initialise(session);
    const command = { name: "state list", args: ["-no-color"], dataDir: initialised.dataDir };
    const { code: code3, stdout, stderr } = await root.within(session, initialised, () => session.run(command));
    return (code3 === 0 ? stdout.length === 0 : stderr.includes("No state file was found")) ? { isEmpty: true } : {};
  };
  return {
    plan: (job) => track(attempt(job, job.side.unit ? unit : planTarget)),
    planBase: (job, shortcuts) => track(attempt(job, job.side.unit ? unit : planBase2(shortcuts))),
    workspaces: (job) => track(attempt(job, workspaces)),
    isStateEmpty: async (job) => !job.side.unit && !isRemoteBackend(job.side.backend.type) && "isEmpty" in await track(attempt(job, listState)),
    show(job, path) {
      const saved = readSavedPlan(resolve4(job.checkout, path));
      const show = async (session, root) => ({
        kind: "planned",
        json: await showSaved(session, root, store, await saved)
      });
      return track(attempt(job, show, saved));
    },
    schema: (job, request) => track(schemas.get(request, () => start(job))),
    module: (job, request) => track(modules2.get(request, () => start(job))),
    async close() {
      while (running.size > 0) await Promise.allSettled(running);
      units.stacks.remove();
      const spared = [options.scratch, options.cache, ...await store.close()];
      for (const [checkout, leftovers] of checkouts) if (existsSync5(checkout)) await leftovers.remove(spared);
    }
  };
}
function summarize(session, errors = []) {
  return {
    engine: session && { name: session.engine.name, version: session.engine.version },
    diagnostics: sortDiagnostics([...errors, ...session?.diagnostics ?? []]),
    installed: session?.installed ?? /* @__PURE__ */ new Map(),
    modules: session?.modules,
    partial: session ? listOmissions(session) : [],
    notes: session ? [...new Set(session.notes), ...withheldNote(session, errors.length > 0)] : [],
    runUrl: session?.runUrl,
    inputs: session?.inputs,
    mockedUnits: session?.mockedUnits,
    openedEphemeral: session?.openedEphemeral,
    secrets: session?.secrets,
    steps: session?.steps ?? []
  };
}
function listOmissions({ partial, diagnostics }) {
  const isTargeted = diagnostics.some(({ summary }) => summary === TARGETING_WARNING);
  const isExplained = partial.some((message) => message.includes(SKIPS_RESOURCES));
  return isTargeted && !isExplained ? [...partial, `The engine was given -target or -exclude, ${SKIPS_RESOURCES}.`] : partial;
}
function withheldNote({ withheld }, hasFailed) {
  const names2 = withheld.filter((name2) => !RUNNER_ONLY.test(name2) && (hasFailed || name2.startsWith("TF_")));
  if (names2.length === 0) return [];
  const tokens = `${code("github-token")} or ${code("module-token")}`;
  return [`The engine did not get ${listed(names2.map(code))}. No variable that holds ${tokens} reaches it.`];
}

// src/redaction/secret-texts.ts
import { isUtf8 } from "node:buffer";
import { createHash as createHash4 } from "node:crypto";
var BASE64 = /[\w+/=-]/;
var MOST_COPIED = 5e4;
var SecretTexts = class {
  /** Texts without their other spellings, of which a large text has too many. Encoded copies are found once decoded. */
  verbatim = new Matcher();
  #written = new Matcher();
  #encoded = new Matcher();
  #others = [];
  add(secret) {
    for (const text of /* @__PURE__ */ new Set([secret, secret.trim(), ...decodedForms(secret)])) {
      if (text.trim().length < SHORTEST) continue;
      if (!looksLikeName(text)) for (const cased of [text.toLowerCase(), text.toUpperCase()]) this.#written.add(cased);
      this.#encoded.add(Buffer.from(text).toString("hex"));
      for (const form of new Set(writtenForms(text))) {
        this.#written.add(form);
        for (const encoded of base64Forms(form)) this.#encoded.add(encoded);
      }
    }
  }
  /** Whether a text is a secret as it stands. This is much faster than `find` on a large one. */
  has(text) {
    if (text.length < SHORTEST) return false;
    return this.#written.texts.has(text) || this.verbatim.texts.has(text) || this.#others.some((other) => other.has(text));
  }
  addChecksums(secret) {
    for (const sum of checksumStarts(secret)) this.#encoded.add(sum);
  }
  addAll(other) {
    if (other.verbatim.texts.size > 0 || other.#encoded.texts.size > MOST_COPIED) {
      this.#others.push(other);
      return;
    }
    for (const text of other.#written.texts) this.#written.add(text);
    for (const text of other.#encoded.texts) this.#encoded.add(text);
  }
  find(text) {
    if (text.length < SHORTEST) return [];
    const spans = this.#written.find(text);
    let reached = 0;
    for (let { start, end } of this.#encoded.find(text)) {
      if (end <= reached) continue;
      while (start > reached && BASE64.test(text.charAt(start - 1))) start--;
      while (BASE64.test(text.charAt(end))) end++;
      spans.push({ start, end });
      reached = end;
    }
    if (this.#others.length === 0 && this.verbatim.texts.size === 0) return spans;
    return spans.concat(this.verbatim.find(text), ...this.#others.map((other) => other.find(text)));
  }
};
function writtenForms(text) {
  if (/^[\w.-]*$/.test(text)) return [text];
  const json = escapeJson(text);
  const goJson = json.replace(/[<>&\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const query = escapeUrl(text, /[^\w.~-]+/g);
  const urls = [query, query.replaceAll("%20", "+"), escapeUrl(text, /[^\w.~!*'()-]+/g)];
  const xml = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const quoted2 = [quoteHcl(text).slice(1, -1), xml, text.replaceAll("'", "''"), text.replaceAll("'", "'\\''")];
  return [text, json, goJson, escapeJson(json), escapeJson(goJson), ...quoted2, ...urls];
}
function base64Forms(text) {
  const bytes = Buffer.from(text);
  return [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const own = encoded.slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3));
    return [own, own.replaceAll("+", "-").replaceAll("/", "_")];
  });
}
function checksumStarts(text) {
  return ["md5", "sha1", "sha256", "sha512"].flatMap((algorithm) => {
    const sum = createHash4(algorithm).update(text).digest().subarray(0, 9);
    return [sum.toString("hex"), sum.toString("base64")];
  });
}
function decodedForms(text) {
  const unescaped = text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  return [textInBase64(text) ?? unescaped];
}
function textInBase64(encoded) {
  if (encoded.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(encoded)) return void 0;
  const bytes = Buffer.from(encoded, "base64");
  return isUtf8(bytes) ? bytes.toString() : void 0;
}
function escapeJson(text) {
  return JSON.stringify(text).slice(1, -1);
}
function escapeUrl(text, unsafe) {
  return text.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}

// src/redaction/collector.ts
var SHORTEST_MATCHED = 3;
var MOST_SPELLED = 256 * 1024;
var SHORTEST_SECRET_KEY = 20;
var ASSIGNED_VALUE = /^(?:export )?[\w.-]+ ?[=:] ?["']?(.+?)["']?$/;
var INNER_VALUE = /(?:[\w"'] ?=|[\w"']: |>) ?["']?([^\s"'<>;,&{}]{6}[^\s"'<>;,&{}]*)/g;
var Collector = class {
  constructor(committed) {
    this.committed = committed;
  }
  committed;
  texts = new SecretTexts();
  /** Secrets that are too short to search for. A diagnostic that quotes one still hides it. */
  short = /* @__PURE__ */ new Set();
  /** Those of them that have no sensitive mark to show their own place. A value that equals one is hidden. */
  #unmarked = /* @__PURE__ */ new Set();
  /** The short or plain scalars of a secret text, with their keys. They are hidden under the same key. */
  #keysByScalar = /* @__PURE__ */ new Map();
  #seen = /* @__PURE__ */ new Set();
  /** What `settle` has yet to judge. */
  #pending = [];
  #pendingScalars = /* @__PURE__ */ new Map();
  /** Large texts are searched last, and only if they have not turned out to be secret as a whole. */
  #postponed = /* @__PURE__ */ new Set();
  #finder = {
    isSecret: (text) => text.length > MOST_SPELLED && Boolean(this.#postponed.add(text)),
    find: () => [],
    found: (...found) => this.add(...found)
  };
  #joined;
  #layers = 0;
  isSecret(text, key) {
    return this.texts.has(text) || this.#unmarked.has(text) || this.#keysByScalar.get(text)?.has(key) === true;
  }
  find(text) {
    return this.#unmarked.has(text) ? [{ start: 0, end: text.length }] : this.texts.find(text);
  }
  /** Whether a text is a piece of a secret, as `substr` or `split` would give. */
  isPartOfSecret(text) {
    this.#joined ??= [...this.#seen].join("\0");
    return text.length >= SHORTEST && this.#joined.includes(text);
  }
  /** Adds what is marked, named or written like a secret within a value. */
  search(value, marks, name2) {
    scan(this.#finder, value, marks, name2);
  }
  /**
   * A value is `incidental` when only the object around it is secret, like the region beside a password. Such a value
   * stays visible elsewhere if it is a plain word.
   */
  add(value, incidental = false) {
    const text = scalarText(value);
    if (text !== void 0) {
      if (!(incidental && isOrdinary(text))) this.#addText(text);
    } else if (!isScalar(value)) {
      this.#addParts(value, "");
      this.search(value);
    }
  }
  /** Adds a secret that reaches the plan without a mark. */
  addUnmarked(text) {
    if (text.length >= SHORTEST_MATCHED && text.length < SHORTEST) this.#unmarked.add(text);
    this.#addText(text);
  }
  /** Makes all that was added searchable, apart from what stands in a commit: that is hidden at its own place only. */
  settle() {
    const eager = { ...this.#finder, isSecret: (text) => this.#seen.has(text) };
    for (const text of this.#postponed) scan(eager, text, void 0, "");
    this.#postponed.clear();
    const searchable = this.#pending.filter(({ length }) => length >= SHORTEST);
    const mayBeFar = (line) => line.length < 100 && !looksGenerated(line);
    const hidden = this.committed.filterPrivate([...searchable, ...this.#pendingScalars.keys()], mayBeFar);
    for (const text of this.#pending.splice(0)) {
      if (text.length < SHORTEST) this.short.add(text);
      else if (!hidden.has(text)) continue;
      this.texts.add(text);
      this.texts.addChecksums(text);
    }
    for (const text of this.committed.findNear(this.texts.verbatim)) this.texts.verbatim.texts.delete(text);
    for (const [text, keys] of this.#pendingScalars) {
      if (hidden.has(text)) this.#keysByScalar.set(text, /* @__PURE__ */ new Set([...keys, ...this.#keysByScalar.get(text) ?? []]));
    }
    this.#pendingScalars.clear();
  }
  #addParts(value, key) {
    for (const [step, child] of childEntries(value)) {
      if (typeof step === "string" && !looksLikeName(step)) this.add(step, true);
      const name2 = typeof step === "string" ? step : key;
      const text = scalarText(child);
      if (text === void 0) this.#addParts(child, name2);
      else if (text.length >= SHORTEST && !isOrdinary(text)) this.#addText(text);
      else if (text.length >= SHORTEST_MATCHED && this.#layers > 0) this.#addScalar(text, name2);
    }
  }
  #addScalar(text, key) {
    this.#pendingScalars.set(text, (this.#pendingScalars.get(text) ?? /* @__PURE__ */ new Set()).add(key));
  }
  #addText(text) {
    if (text === "" || this.#seen.has(text) || this.#layers > MOST_LAYERS) return;
    this.#seen.add(text);
    this.#joined = void 0;
    this.#layers++;
    if (text.length > MOST_SPELLED) {
      this.texts.addChecksums(text);
      this.#addLarge(text, this.#layers);
    } else {
      this.#pending.push(text);
      this.#addContents(text);
    }
    this.#layers--;
  }
  /** Does as little as it can for each part, since there may be a million. */
  #addLarge(value, layers) {
    if (isList(value)) for (const item of value) this.#addLarge(item, layers);
    for (const key of isMap(value) ? Object.keys(value) : []) {
      if (key.length >= SHORTEST_SECRET_KEY && !looksLikeName(key)) this.texts.verbatim.add(key);
      this.#addLarge(childAt(value, key) ?? null, layers);
    }
    const text = scalarText(value);
    if (text === void 0 || text.length < SHORTEST || isOrdinary(text) || layers > MOST_LAYERS) return;
    this.texts.verbatim.add(text);
    const embedded = tryDecode(text);
    if (embedded) this.#addLarge(embedded.encodings.length > 0 ? embedded.text : embedded.content, layers + 1);
    else if (text.includes("\n")) {
      for (const line of splitLines(text)) {
        const assigned = ASSIGNED_VALUE.exec(line)?.[1] ?? "";
        const part = assigned.length >= SHORTEST && !isOrdinary(assigned) ? assigned : line;
        if (!isOrdinary(part)) this.texts.verbatim.add(part);
      }
    }
  }
  /** Each scalar and line within a secret text is a secret by itself. */
  #addContents(text) {
    const embedded = tryDecode(text);
    if (embedded) {
      this.add(embedded.encodings.length > 0 ? embedded.text : embedded.content);
      return;
    }
    this.search(text);
    const lines = splitLines(text);
    for (const line of lines) {
      if (lines.length > 1 && !isOrdinary(line)) this.#addText(line);
      else if (!line.includes("://") || /^[\w.-]+(?:=|: )/.test(line))
        this.add(ASSIGNED_VALUE.exec(line)?.[1] ?? "", true);
      for (const [, value = ""] of line.matchAll(INNER_VALUE)) if (looksGenerated(value)) this.#addText(value);
    }
    for (const run of findEncodedRuns(text)) if (run.text !== TOO_LARGE) this.add(run.text, true);
  }
};
function isOrdinary(text) {
  return (isPlainWord(text) || text.startsWith("#!/") || !/[\p{L}\p{N}]/u.test(text)) && !text.includes("\n");
}
function splitLines(text) {
  return text.split(/[\r\n]/).map((line) => line.trim()).filter(Boolean);
}

// src/redaction/job-files.ts
import { isUtf8 as isUtf82 } from "node:buffer";
import { readFileSync as readFileSync2, statSync as statSync4 } from "node:fs";
import { isAbsolute as isAbsolute3, join as join13, relative as relative5, resolve as resolve5 } from "node:path";

// src/redaction/public-text.ts
import { posix as posix7 } from "node:path";
var MOST_FILES = 4e3;
var MOST_BYTES = 16 * 1024 * 1024;
var SETTINGS = /\.(?:tf|tofu|tfvars|hcl|ya?ml|json|toml|env|sh)$/;
var ALPHANUMERIC = /[A-Za-z\d]/;
var PublicText = class {
  /** `snapshot` is the head side. */
  constructor(snapshot) {
    this.snapshot = snapshot;
  }
  snapshot;
  #repository;
  /** `sides` are the head and the base of one target, as far as it has them. */
  forTarget(sides) {
    let corpus;
    const near = () => {
      corpus ??= new Corpus(this.#readNear(sides));
      return corpus;
    };
    return {
      findNear: (matcher) => matcher.texts.size > 0 ? near().find(matcher) : [],
      filterPrivate: (texts, mayBeFar = () => true) => {
        const lines = [...new Set(texts.flatMap(splitLines))];
        const hidden = new Set(lines.length > 0 ? near().filterAbsent(lines) : []);
        const far = [...hidden].filter(mayBeFar);
        if (far.length > 0) {
          this.#repository ??= new Corpus(readFiles(this.snapshot, this.snapshot.paths));
          for (const line of far) hidden.delete(line);
          for (const line of this.#repository.filterAbsent(far)) hidden.add(line);
        }
        return new Set(texts.filter((text) => hidden.has(text) || splitLines(text).some((line) => hidden.has(line))));
      }
    };
  }
  /** The code of both sides with the files that it quotes, and the head's files in and above the root's folder. */
  #readNear(sides) {
    const dir = sides[0]?.target.dir ?? ".";
    const above = [dir, ...foldersAbove(dir)].flatMap((folder) => this.snapshot.filesIn(folder));
    const own = sides.flatMap(({ code: { snapshot }, tree, varFiles, reads }) => {
      const parsed = [...tree.modules.flatMap(({ files }) => files), ...varFiles];
      const quoted2 = reads.flatMap(({ path, isQuoted }) => isQuoted && snapshot.has(path) ? path : []);
      return [
        ...parsed.flatMap(({ path, text }) => isPublic(snapshot, path) ? text : []),
        ...readFiles(snapshot, [...new Set(quoted2)])
      ];
    });
    return [...own, ...readFiles(this.snapshot, above)];
  }
};
function isPublic(snapshot, path) {
  const real = posix7.isAbsolute(path) ? void 0 : snapshot.resolve(path).path;
  return real !== void 0 && snapshot.isPublic(real);
}
function readPublicFile(snapshot, path) {
  return isPublic(snapshot, path) ? unlessUserError(() => snapshot.bytes(path)) : void 0;
}
function isPlanOrState(text) {
  return /^\s*\{[^{]{0,100}"(?:format|terraform)_version"/.test(text);
}
function readFiles(snapshot, paths) {
  const rank = (path) => path.startsWith(".github/") ? 0 : SETTINGS.test(path) ? 1 : 2;
  const ranked = [0, 1, 2].flatMap((wanted) => paths.filter((path) => rank(path) === wanted));
  const texts = [];
  let room = MOST_BYTES;
  for (const path of ranked.slice(0, MOST_FILES)) {
    const text = readPublicFile(snapshot, path)?.toString() ?? "";
    if (!isPlanOrState(text)) texts.push(text);
    room -= text.length;
    if (room < 0) break;
  }
  return texts;
}
var Corpus = class {
  #text;
  #shortWords;
  constructor(texts) {
    this.#text = texts.join("\n");
  }
  filterAbsent(lines) {
    const matcher = new Matcher();
    for (const line of lines) if (line.length <= this.#text.length) matcher.add(line);
    const found = this.find(matcher);
    return lines.filter((line) => !(line.length < SHORTEST ? this.#hasShort(line) : found.has(line)));
  }
  find(matcher) {
    const isApart = (at) => !(ALPHANUMERIC.test(this.#text.charAt(at - 1)) && ALPHANUMERIC.test(this.#text.charAt(at)));
    const followsEscape = (at) => this.#text.charAt(at - 2) === "\\";
    const spans = matcher.find(this.#text).filter(({ start, end }) => (isApart(start) || followsEscape(start)) && isApart(end));
    return new Set(spans.map(({ start, end }) => this.#text.slice(start, end)));
  }
  #hasShort(line) {
    this.#shortWords ??= new Set(this.#text.match(/(?<![A-Za-z\d])[A-Za-z\d]{1,5}(?![A-Za-z\d])/g));
    const words = line.match(/[A-Za-z\d]+/g) ?? [];
    return words.every((word) => this.#shortWords?.has(word)) && (words[0] === line || this.#text.includes(line));
  }
};

// src/redaction/job-files.ts
var MOST_GUESSED_FILES = 200;
var MOST_GUESSED_BYTES = 64 * 1024;
var SKIPPED_FOLDERS = ["**/.git", "**/.terraform", "**/.terragrunt-cache", "**/node_modules"];
function readJobFiles(side, base, plan, hasRun) {
  const ofDataSources = (plan?.prior ?? []).flatMap(({ address, type, values }) => {
    const attribute = address.resource.startsWith("data.") && FILE_READERS.get(type);
    return attribute && textAt(values, attribute) || [];
  });
  const inCode = [side, base].flatMap((one) => [...one?.namedPaths.quotedPaths ?? []]);
  const paths = [.../* @__PURE__ */ new Set([...inCode, ...ofDataSources])].map(
    (path) => path.startsWith("~/") && side.env.HOME ? join13(side.env.HOME, path.slice(2)) : path
  );
  const named = paths.filter((path) => !path.includes(COMPUTED)).map((path) => readPrivateFile(side, path, hasRun));
  const matches = new Set(
    paths.filter((path) => hasRun && path.includes(COMPUTED)).flatMap((path) => findMatches(side, path))
  );
  const guessed = [...matches].filter((path) => !isCommitted(side, path)).slice(0, MOST_GUESSED_FILES).map((path) => readPrivateFile(side, path, hasRun)).filter((bytes) => bytes && bytes.length <= MOST_GUESSED_BYTES && !isPlanOrState(bytes.toString()));
  return [...named, ...guessed].flatMap((bytes) => bytes?.toString(isUtf82(bytes) ? "utf8" : "base64") ?? []);
}
function findMatches({ checkout, target }, path) {
  if (!checkout) return [];
  const known = knownBeginning(path);
  const cut = known.lastIndexOf("/") + 1;
  const cwd = resolve5(checkout, target.dir, known.slice(0, cut));
  const deep = relative5(checkout, cwd).startsWith("..") ? 0 : 5;
  const start = escapePath(known.slice(cut));
  const files = globSync([`${start}*`, `${start}*/**`], { cwd, deep, dot: true, ignore: SKIPPED_FOLDERS });
  const fits = (file) => [file, `./${file}`].some((one) => mayBecome(path.slice(cut), one));
  return files.filter(fits).sort().map((file) => join13(cwd, file));
}
function locate({ checkout, target }, path) {
  if (!isAbsolute3(path)) return joinInside(target.dir, path);
  return checkout && joinInside(".", relative5(checkout, path));
}
function isCommitted(side, path) {
  const inside = locate(side, path);
  return inside !== void 0 && isPublic(side.code.snapshot, inside);
}
function readPrivateFile(side, path, mayLeave) {
  if (isCommitted(side, path)) return void 0;
  const inside = locate(side, path);
  const bytes = inside === void 0 ? void 0 : unlessUserError(() => side.code.snapshot.bytes(inside));
  if (bytes || !mayLeave || !side.checkout) return bytes;
  try {
    const file = resolve5(side.checkout, side.target.dir, path);
    const stats = statSync4(file);
    return stats.isFile() && stats.size <= LIMITS.fileBytes ? readFileSync2(file) : void 0;
  } catch (error) {
    return ignoreExpected(error);
  }
}

// src/redaction/old-values.ts
function maskOldValue(scanner, before, after, mask) {
  if (!mask || before === void 0 || isEmpty(before)) return void 0;
  if (hasChildren(mask)) {
    const { old, fresh, wrapped: wrapped2 } = lookInsideBoth(before, after);
    if (isMap(old) && isMap(fresh)) return maskChildren(oldEntries(scanner, old, fresh, mask));
    if (isList(old) && isList(fresh)) {
      const elements = maskChildren(
        oldElements(scanner, old, fresh, wrapped2 === "after" ? /* @__PURE__ */ new Map([[0, mask]]) : mask)
      );
      return wrapped2 === "before" ? maskUnder(elements, 0) : elements;
    }
  } else if (hasSpans(mask)) {
    const [old, fresh] = [readPlainText(before), readPlainText(after)];
    if (old !== void 0 && fresh !== void 0) return maskOldText(scanner, old, fresh, mask);
  }
  const kept = new Set(isScalar(before) ? [] : collectTexts(after ?? null));
  if (isScalar(before)) scanner.found?.(before, false);
  else for (const text of collectTexts(before)) if (!kept.has(text)) scanner.found?.(text, true);
  return "whole";
}
function oldInstanceKeys(scanner, changes) {
  const keyed = changes.filter(
    ({ address }) => [address, ...address.modules].some(({ key }) => typeof key === "string")
  );
  const resourceName = ({ address }) => [...address.modules.map(({ name: name2 }) => name2), address.resource].join(".");
  return [...groupBy(keyed, resourceName).values()].flatMap((instances) => {
    const listKeys = (wanted) => instances.filter(({ action }) => action === wanted).flatMap(({ address }) => [...[...address.modules, address].entries()]).flatMap(([depth, { key }]) => typeof key === "string" ? [[depth, key]] : []);
    const depths = new Set(listKeys("create").flatMap(([depth, key]) => scanner.find(key).length > 0 ? depth : []));
    return listKeys("delete").flatMap(([depth, key]) => depths.has(depth) ? key : []);
  });
}
function oldEntries(scanner, old, fresh, mask) {
  const hasNewSecretKey = [...mask].some(([key, inner]) => inner === "key" && childAt(old, key) === void 0);
  return Object.entries(old).map(([key, value]) => {
    if (!hasNewSecretKey || Object.hasOwn(fresh, key)) {
      return [key, maskOldValue(scanner, value, childAt(fresh, key), mask.get(key))];
    }
    scanner.found?.(key, true);
    return [key, "key"];
  });
}
function oldElements(scanner, old, fresh, mask) {
  const pairs = changedPairs(old, fresh, true);
  const successors = new Map(pairs.map(({ before, after }) => [before, after]));
  const positions = new Map(fresh.map((element, at) => [fingerprint(element), at]));
  const hidden = pairs.filter(({ after }) => after !== void 0 && maskUnder(mask, after));
  const stray = hidden.find(({ before, after }) => before === void 0 || !isMap(fresh[after]))?.after;
  return old.map((element, at) => {
    const own = successors.has(at) ? successors.get(at) : positions.get(fingerprint(element));
    const isAccountedFor = own !== void 0 && (isMap(element) || maskUnder(mask, own) || !successors.has(at));
    const next = isAccountedFor ? own : stray;
    return [at, next === void 0 ? void 0 : maskOldValue(scanner, element, fresh[next], maskUnder(mask, next))];
  });
}
function maskOldText(scanner, before, after, spans) {
  const oldSpans = findSecrets(scanner, before);
  const oldSecrets = new Set(oldSpans.map(({ start, end }) => before.slice(start, end)));
  const oldLines = new Set(splitLines(blankOut(before, oldSpans, () => "\0")));
  const marked = blankOut(after, spans, (secret) => oldSecrets.has(secret) ? "\0" : "\0\0");
  const isExplained = (line) => !line.includes("\0\0") || oldLines.has(line.replace(/\0+/g, "\0"));
  if (splitLines(marked).every(isExplained)) return void 0;
  const [prefix, suffix] = [after.slice(0, spans[0]?.start), after.slice(spans.at(-1)?.end)];
  const kept = new Set(splitLines(after));
  const replaced = before.startsWith(prefix) && before.endsWith(suffix) && before.slice(prefix.length, before.length - suffix.length);
  for (const text of [...splitLines(before), ...splitLines(replaced || "")])
    if (!kept.has(text)) scanner.found?.(text, kept.size > 1);
  const gone = [...before.matchAll(/[^\r\n]+/g)].filter(([line]) => line.trim() !== "" && !kept.has(line.trim()));
  return maskSpans(
    before,
    gone.map(({ 0: line, index }) => ({ start: index, end: index + line.length }))
  );
}

// src/redaction/gather.ts
function gatherSecrets({ side, base, plan, tokens = [], isStateUnseen = false }, run) {
  const sides = [side, base].flatMap((found) => found ?? []);
  const committed = run.publicText.forTarget(sides);
  const collector = new Collector(committed);
  for (const token of [...run.tokens, ...tokens]) collector.texts.add(token);
  for (const [name2, value] of collectSettings(side, run.env)) collector.search(value, false, name2);
  const sensitive = findSensitiveVariables(sides, plan);
  const given = sides.flatMap(listGivenValues);
  const values = [...given.map(({ name: name2, value }) => [name2, value]), ...plan?.variables ?? []];
  for (const [name2, value] of values) collector.search(value, sensitive.has(name2), name2);
  const earlier = base && plan && takesFilteredValues(base) ? collectOldTexts(plan) : [];
  const passed = committed.filterPrivate([...findUnaccountedTexts(given, plan), ...earlier]);
  for (const text of passed) collector.addUnmarked(text);
  const files = side ? readJobFiles(side, base, plan, plan !== void 0 || isStateUnseen) : [];
  const inFiles = files.flatMap((text) => [text, text.trim(), ...collectTexts(lookInside(text))]);
  for (const text of committed.filterPrivate(inFiles)) collector.addUnmarked(text);
  const remote = (plan ? collectRemoteOutputs(plan) : []).filter(
    ([name2]) => [void 0, base?.code].some((code3) => run.sensitiveOutputs(code3).has(name2))
  );
  const assumed = (plan?.upstreams ?? []).flatMap(({ outputs }) => outputs.filter(({ isSensitive }) => isSensitive));
  const handedOn = assumed.flatMap(({ before, after }) => [before, after]);
  for (const value of [...remote.map(([, value2]) => value2), ...handedOn]) {
    collector.add(value);
    for (const text of collectTexts(value)) if (text.length < SHORTEST) collector.addUnmarked(text);
  }
  if (plan) addFromPlan(collector, plan);
  collector.settle();
  const inputs = values.flatMap(([name2, value]) => collectTexts(value).map((text) => [name2, text]));
  const variables = /* @__PURE__ */ new Set([...sensitive, ...inputs.filter(([, text]) => passed.has(text)).map(([name2]) => name2)]);
  return { collector, variables, inputs, isStateUnseen, committed };
}
function outputName(transition2) {
  return "name" in transition2 ? String(transition2.name) : void 0;
}
function addFromPlan(collector, plan) {
  const reported = [...plan.changes, ...plan.outputs];
  for (const transition2 of [...reported, ...plan.drift, ...plan.unreported]) {
    collector.search(transition2.before, transition2.beforeSensitive, outputName(transition2));
    collector.search(transition2.after, transition2.afterSensitive, outputName(transition2));
  }
  for (const { values, sensitive } of plan.prior) collector.search(values, sensitive);
  collector.settle();
  for (const key of oldInstanceKeys(collector, plan.changes)) collector.add(key, true);
  const noting = {
    isSecret: (text, key) => collector.isSecret(text, key),
    find: (text) => collector.find(text),
    found: (value, incidental) => collector.add(value, incidental)
  };
  for (const transition2 of reported) {
    const { before, after, afterSensitive } = transition2;
    if (before === null) continue;
    maskOldValue(noting, before, after, scan(collector, after, afterSensitive, outputName(transition2)));
  }
}
function takesFilteredValues(base) {
  const { snapshot } = base.code;
  if (snapshot.filtered.length === 0) return false;
  const touched = new ChangedFiles(snapshot.filtered).touchedBy(base.reads, snapshot);
  return [...touched.keys()].some((path) => !/\.(?:zip|jar|whl|tar|t?gz|png|jpe?g)$/i.test(path));
}
function collectOldTexts({ changes, outputs }) {
  const keys = changes.filter(({ action }) => action === "delete").flatMap(({ address }) => [address, ...address.modules].flatMap(({ key }) => typeof key === "string" ? key : []));
  const values = [...changes, ...outputs].flatMap(({ before, after }) => {
    const kept = new Set(collectTexts(after));
    return collectTexts(before).filter((text) => !kept.has(text));
  });
  return [...keys, ...values];
}
function collectRemoteOutputs({ prior, changes }) {
  const isRemoteState = ({ type }) => type === "terraform_remote_state";
  return [
    ...prior.filter(isRemoteState).map(({ values }) => values),
    ...changes.filter(isRemoteState).flatMap(({ before, after }) => [before, after])
  ].flatMap((values) => childEntries(childAt(values, "outputs")));
}
function findSensitiveOutputs(code3) {
  const outputs = code3.snapshot.paths.filter(
    (path) => /\.(?:tf|tofu)(?:\.json)?$/.test(path) && unlessUserError(() => code3.snapshot.bytes(path))?.includes("sensitive")
  ).flatMap((path) => code3.file(path) ?? []).flatMap((file) => findBlocks(file, "output"));
  return new Set(outputs.flatMap((block) => isTrueAt(block, "sensitive") ? block.labels : []));
}
function collectSettings(side, env) {
  const environment = Object.entries(side?.env ?? env).filter(([name2]) => !(side && /^TF_(?:VAR_|CLI_ARGS)/.test(name2))).map(([name2, text]) => [/^TF_(?:TOKEN|VAR)_/.test(name2) ? "token" : name2, text ?? null]);
  const backend = (side?.backend.given ?? []).map(([name2, { value }]) => [name2, value ?? null]);
  return [...environment, ...backend];
}

// src/redaction/copies.ts
function maskCopies(type, resource, mask) {
  if (!hasChildren(mask)) return mask;
  const copyMask = (argument, copy) => fitMask(mask.get(argument), childAt(resource, argument), copy);
  const common = Array.from(
    COPIED_ATTRIBUTES,
    ([name2, { argument }]) => [name2, copyMask(argument, childAt(resource, name2))]
  );
  const own = (REPEATED_ARGUMENTS.get(type) ?? []).flatMap(
    ({ path, from, hasSameShape }) => from.map(
      (argument) => maskPath(
        resource,
        path,
        (copy) => hasSameShape ? copyMask(argument, copy) : mask.has(argument) ? "whole" : void 0
      )
    )
  );
  return [maskChildren(common), ...own].reduce(mergeMasks, mask);
}
function fitMask(mask, argument, copy) {
  if (!mask || copy === void 0 || copy === null || copy === UNKNOWN) return void 0;
  if (hidesAll(mask) || copy === argument) return mask;
  const source = lookInside(argument);
  const content = lookInside(copy);
  if (hasSpans(mask) || !(isMap(content) || isList(content))) return "whole";
  return maskChildren(
    Array.from(mask, ([step, inner]) => [step, fitMask(inner, childAt(source, step), childAt(content, step))])
  );
}
function maskPath(value, path, make) {
  const [name2, ...rest] = path;
  if (value === void 0 || value === null || value === UNKNOWN || value === "") return void 0;
  if (name2 === void 0) return make(value);
  const children = isList(value) ? value.map((block, at) => [at, maskPath(block, path, make)]) : [[name2, maskPath(childAt(value, name2), rest, make)]];
  return maskChildren(children);
}

// src/redaction/redactor.ts
var NOTHING_HIDDEN = { before: void 0, after: void 0 };
var DETAIL_LEFT_OUT = "The engine's details may hold values, and are left out because `values` is false.";
var Redactor = class _Redactor {
  constructor(secrets, showsValues, store, scanner = secrets.collector) {
    this.secrets = secrets;
    this.showsValues = showsValues;
    this.store = store;
    this.scanner = scanner;
  }
  secrets;
  showsValues;
  store;
  scanner;
  #masks = /* @__PURE__ */ new WeakMap();
  /** What is secret in a change, whether or not values are shown. */
  findMasks(transition2) {
    return remember(this.#masks, transition2, () => this.#buildMasks(transition2));
  }
  /** Whether the value at `path`, or anything within it, must not be shown. */
  hides(transition2, side, path) {
    return !this.showsValues || maskAt(this.findMasks(transition2)[side], path) !== void 0;
  }
  show(transition2, side, path) {
    return this.#show(valueWithin(transition2[side], path) ?? null, maskAt(this.findMasks(transition2)[side], path));
  }
  showVariable(name2, value) {
    return this.#show(value, scan(this.scanner, value, this.secrets.variables.has(name2), name2));
  }
  /** A text with the secrets within it taken out. */
  showText(text) {
    return blankOut(text, findSecrets(this.scanner, text));
  }
  /** The summary, and the detail on the lines after it. One `ofOtherPlan` may quote values that ours never read. */
  diagnostic({ summary, detail }, ofOtherPlan = false) {
    const secrets = ofOtherPlan ? { ...this.secrets, isStateUnseen: true } : this.secrets;
    const text = this.showsValues ? [summary, detail].filter(Boolean).join("\n") : cutBeforeValues(summary);
    const safe = this.store.scrubDiagnostic(text, findQuotedValues(text, secrets, this.showsValues));
    return this.showsValues || text === summary && !detail ? safe : `${safe}
${DETAIL_LEFT_OUT}`;
  }
  /** Runs `describe` now, and again if its result turns out to show a secret of another target. */
  describe(describe) {
    const described = describe(this);
    const { secrets, showsValues, store, scanner: own } = this;
    store.keepForLater(described, (all) => {
      const scanner = {
        isSecret: (text, key) => own.isSecret(text, key) || all.isSecret(text, key),
        find: (text) => own.find(text).concat(all.find(text))
      };
      return describe(new _Redactor(secrets, showsValues, store, scanner));
    });
    return described;
  }
  #show(value, mask) {
    return this.showsValues || value === UNKNOWN ? showValue(value, mask) : SENSITIVE;
  }
  #buildMasks(transition2) {
    const name2 = outputName(transition2);
    const type = "type" in transition2 ? String(transition2.type) : "";
    const own = (side, marks) => scan(this.scanner, transition2[side], marks, name2);
    const after = maskCopies(type, transition2.after, own("after", transition2.afterSensitive));
    const old = maskOldValue(this.scanner, transition2.before, transition2.after, after);
    const before = maskCopies(type, transition2.before, mergeMasks(own("before", transition2.beforeSensitive), old));
    return before || after ? { before, after } : NOTHING_HIDDEN;
  }
};

// src/redaction/scrub-report.ts
var UNSCRUBBED_FIELDS = new Set(
  `action affectedBy base binding bump causes change conclusion covers deposed digest dir engineActions file head key level origin
  planned readBy reason rule runUrl side source status target url waitsFor`.split(/\s+/)
);
var ADDRESSES = /* @__PURE__ */ new Set(["address", "previousAddress", "follows", "deferred"]);
var PATHS = /* @__PURE__ */ new Set(["path", "forcedBy", "hidden", "attributes"]);
function scrubReport(report, scrub) {
  const addressScrubs = /* @__PURE__ */ new Map();
  const scrubFields = (record, target) => {
    const scrubAddress = remember(addressScrubs, target, () => numberDuplicates(scrub));
    const visit = (value, field) => {
      if (typeof value === "string") {
        if (ADDRESSES.has(field)) return scrubAddress(value);
        if (PATHS.has(field)) return scrubPath(value, scrub);
        return value === SENSITIVE || value === UNKNOWN_TEXT ? value : scrub(value);
      }
      if (typeof value !== "object" || value === null) return value;
      const fields = value;
      for (const key of Object.keys(fields)) {
        const isDeclared = key === "name" && (value === record || field === "outputs" || field === "dependents");
        if (!UNSCRUBBED_FIELDS.has(key) && !isDeclared)
          fields[key] = visit(fields[key], Array.isArray(value) ? field : key);
      }
      return value;
    };
    visit(record, "");
  };
  for (const target of report.targets) scrubFields(target, target.name);
  for (const finding of report.findings) scrubFields(finding, finding.target);
}
function numberDuplicates(scrub) {
  const given = /* @__PURE__ */ new Map();
  const uses = /* @__PURE__ */ new Map();
  return (address) => {
    const safe = scrub(address);
    if (safe === address) return safe;
    return remember(given, address, () => {
      const use = (uses.get(safe) ?? 0) + 1;
      uses.set(safe, use);
      return use === 1 ? safe : safe.replace(SENSITIVE, `${SENSITIVE} ${use}`);
    });
  };
}
function scrubPath(path, scrub) {
  const rest = path.search(/[.[]/);
  const safe = rest < 0 ? "" : scrub(path.slice(rest));
  return rest < 0 || safe === path.slice(rest) ? path : path.slice(0, rest) + safe;
}

// src/redaction/secret-store.ts
var NAME_CHARACTER = /[\p{L}\p{N}_-]/u;
var QUOTED2 = /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"(: )?/g;
var QUOTED_KEY = /\["([^"\\\n]*(?:\\.[^"\\\n]*)*)"\]/g;
var DESCRIBED_FIELDS = /* @__PURE__ */ new Set(["attributes", "forcedBy", "before", "after", "digest", "hidden"]);
var SecretStore = class {
  constructor(options) {
    this.options = options;
    const { code: head, env, tokens } = options;
    const outputs = /* @__PURE__ */ new Map();
    const sensitiveOutputs = (code3 = head) => remember(outputs, code3, () => findSensitiveOutputs(code3));
    this.#context = { env, tokens, publicText: new PublicText(head.snapshot), sensitiveOutputs };
    for (const token of tokens) this.#texts.add(token);
  }
  options;
  #texts = new SecretTexts();
  #scanner = { isSecret: (text) => this.#texts.has(text), find: (text) => this.#texts.find(text) };
  /** `TYPE.NAME` and `module.NAME`. They stand in the code, so blanking one would reveal the secret that it equals. */
  #declared = /* @__PURE__ */ new Set();
  /** By a change's list of attributes, which its copies share, or by the output. */
  #describers = /* @__PURE__ */ new Map();
  #context;
  #redactors = 0;
  /** A redactor knows the secrets of its own target alone, so that it does not matter which others were planned first. */
  redactor(sources) {
    const secrets = gatherSecrets(sources, this.#context);
    this.#texts.addAll(secrets.collector.texts);
    this.#redactors++;
    for (const { address } of [...sources.plan?.changes ?? [], ...sources.plan?.drift ?? []]) {
      this.#declared.add(address.resource.split(".").slice(-2).join("."));
      for (const { name: name2 } of address.modules) this.#declared.add(`module.${name2}`);
    }
    return new Redactor(secrets, this.options.values, this);
  }
  /**
   * One of our own messages, an address, a path or a shown value, without any secret that is known so far. A secret
   * that is an ordinary word is hidden only within quotes: in a sentence or a name, the gap would give it away.
   */
  scrub(text) {
    let quoted2;
    const known = this.#texts.find(text).filter((span) => {
      if (!isWordLike(text.slice(span.start, span.end))) return !this.#isDeclaredName(text, span);
      quoted2 ??= findQuotedValues2(text);
      const isQuoted = quoted2.some(({ start, end }) => start <= span.start && span.end <= end);
      return isQuoted && text.slice(span.start - 1, span.end + 1) !== SENSITIVE;
    });
    const inKeys = Array.from(
      text.includes('["') ? text.matchAll(QUOTED_KEY) : [],
      ({ 1: key = "", index }) => findEncodedSecrets(this.#scanner, key).map(({ start, end }) => ({
        start: index + 2 + start,
        end: index + 2 + end
      }))
    );
    return blankOut(text, known.concat(findCredentials(text), ...inKeys));
  }
  /** Scrubs the addresses of one target's changes as the report does, if it is given them in the same order. */
  createAddressScrubber() {
    return numberDuplicates((address) => this.scrub(address));
  }
  scrubDiagnostic(text, more) {
    return blankOut(
      text,
      findSecrets(this.#scanner, text).filter((span) => !this.#isDeclaredName(text, span)).concat(more)
    );
  }
  keepForLater(described, describe) {
    this.#describers.set("attributes" in described ? described.attributes : described, describe);
  }
  /** Changes the report in place, once every target has had its redactor. */
  scrubReport(report) {
    if (this.#redactors > 1) this.#describeAgain(report);
    this.#describers.clear();
    scrubReport(report, (text) => this.scrub(text));
    return report;
  }
  /** Blanking another target's secret would not do: the digest of the change would still let anyone test a guess. */
  #describeAgain({ targets }) {
    const holdsSecret = (text = "") => this.scrub(text) !== text;
    for (const item of targets.flatMap(({ changes, outputs }) => [...changes, ...outputs])) {
      const rows = "attributes" in item ? item.attributes : [item];
      if (!rows.some(({ path, before, after }) => [path, before, after].some(holdsSecret))) continue;
      const again = this.#describers.get("attributes" in item ? item.attributes : item)?.(this.#scanner) ?? {};
      for (const [field, value] of Object.entries(again))
        if (DESCRIBED_FIELDS.has(field)) Object.assign(item, { [field]: value });
    }
  }
  #isDeclaredName(text, { start, end }) {
    const reach = (from, direction) => {
      let at = from;
      while (Math.abs(at - from) < 200 && NAME_CHARACTER.test(text.charAt(direction > 0 ? at : at - 1)))
        at += direction;
      return at;
    };
    const [first, last] = [reach(start, -1), reach(end, 1)];
    const pairs = [text.slice(Math.max(reach(first - 1, -1), 0), last), text.slice(first, reach(last + 1, 1))];
    return pairs.some((pair) => this.#declared.has(pair));
  }
};
function findQuotedValues2(text) {
  return Array.from(text.matchAll(QUOTED2)).flatMap(
    ({ 1: inner = "", 2: colon, index }) => colon && /^[a-z\d_]+$/.test(inner) ? [] : { start: index + 1, end: index + 1 + inner.length }
  );
}

// src/review/base-checkout.ts
import { existsSync as existsSync6 } from "node:fs";
import { cp, mkdir as mkdir2 } from "node:fs/promises";
import { join as join14, posix as posix8 } from "node:path";
var BaseCheckout = class {
  constructor(discovery, scratch) {
    this.discovery = discovery;
    this.#folder = join14(scratch, "base");
  }
  discovery;
  #folder;
  #written = /* @__PURE__ */ new Map();
  #onDemand;
  /** The folder, with all that this target reads. */
  async for(side) {
    const { git, listing } = this.discovery;
    const { snapshot } = side.code;
    const [filtered] = new ChangedFiles(snapshot.filtered).touchedBy(side.reads, snapshot).keys();
    if (filtered) throw new UserError(`${filtered} is stored through a git filter, so its earlier content is unknown.`);
    this.#onDemand ??= this.#checkOut();
    const needed = [...(await this.#onDemand).touchedBy(side.reads, snapshot).keys()];
    const leftOut = needed.filter((path) => listing.leftOut.has(path) && !this.#written.has(path));
    const writing = this.#write(leftOut);
    for (const path of leftOut) this.#written.set(path, writing);
    await writing;
    for (const path of needed) {
      const [from, to] = [join14(git.checkout, path), join14(this.#folder, path)];
      const copy = () => cp(from, to, { recursive: true }).catch((error) => {
        if (existsSync6(from)) throw error;
      });
      await remember(this.#written, path, copy);
    }
    return this.#folder;
  }
  /** Resolves to the files that are added only when a target reads them: the job's own, and those left out. */
  async #checkOut() {
    const { listing, changed, base } = this.discovery;
    const { leftOut } = listing;
    const paths = (base?.code.snapshot.paths ?? []).filter((path) => !leftOut.has(path));
    await mkdir2(this.#folder);
    await this.#write(paths);
    const untracked = await listing.listUntracked();
    const filters = await listing.findFilters(paths);
    const edited = paths.filter((path) => listing.edited.has(path) || filters.has(path));
    const fromJob = [...untracked, ...edited].filter(
      (path) => !changed.has(path) && posix8.basename(path) !== LOCK_FILE
    );
    return new ChangedFiles([...fromJob, ...leftOut.keys()]);
  }
  async #write(paths) {
    for (const [git, files] of this.discovery.listing.findOnBase(paths)) await git.writeBlobs(files, this.#folder);
  }
};

// src/review/run.ts
async function withRun(discovery, options, use) {
  await mkdir3(options.temp, { recursive: true });
  const scratch = await mkdtemp2(join15(options.temp, "plansight-"));
  const sharedCheckout = options.revisions.kind === "working-tree";
  const planner = createPlanner({ ...options.planner, scratch: join15(scratch, "engine"), sharedCheckout });
  const { env, tokens } = options.planner;
  try {
    const secretStore = new SecretStore({ code: discovery.head.code, env, tokens, values: options.values });
    const [graph, baseCheckout] = [new RootGraph(discovery.head), new BaseCheckout(discovery, scratch)];
    return await use({
      ...discovery,
      options,
      planner,
      secretStore,
      graph,
      baseCheckout,
      downloadedCode: new DownloadedCode()
    });
  } finally {
    await planner.close().finally(() => rm6(scratch, { recursive: true, force: true, maxRetries: 3 }));
  }
}

// src/redaction/changes/digest-v1.ts
import { createHash as createHash5 } from "node:crypto";
function computeDigestV1(change, { hidden, ignore }) {
  const address = "address" in change ? change.address.text : `output.${change.name}`;
  const isIgnored = matchIgnored(address, ignore);
  const comparable = (side) => {
    const paths = new Set(hidden.map((path) => path.startsWith(`${side}:`) ? path.slice(side.length + 1) : path));
    const isLeftOut = (path) => paths.has(formatPath(path)) || isIgnored(formatPath(path));
    return without(change[side], TOP, paths.size + ignore.length > 0 ? isLeftOut : void 0) ?? null;
  };
  const before = comparable("before");
  const lines = change.action === "forget" ? [] : diffPlainLeaves(before, comparable("after")).map(formatLeaf).sort();
  if (change.action === "forget" || "importing" in change && change.importing)
    lines.push(fingerprint(childAt(before, "id") ?? null));
  return createHash5("sha256").update(JSON.stringify(identifyAction(change))).update(lines.join("\n")).digest("hex").slice(0, 32);
}
function identifyAction(change) {
  if (!("address" in change)) return [change.action];
  const from = change.previousAddress === void 0 ? void 0 : parseAddress(change.previousAddress);
  return [
    storedAction(change.action),
    change.engineActions,
    change.importing,
    from?.modules.map(({ name: name2 }) => name2),
    from?.resource
  ];
}
function without(value, path, isLeftOut) {
  if (isLeftOut?.(path)) return void 0;
  const within = (child, step, test = isLeftOut) => without(child, childPath(path, step), test);
  const whole = embeddedJson(value) ?? value;
  if (isMap(whole)) {
    const entries = Object.entries(whole).map(([key, child]) => [key, within(child, key)]);
    return Object.fromEntries(entries.filter(([, child]) => child !== void 0));
  }
  if (!isList(whole)) return whole;
  let lacksParts = false;
  const noting = isLeftOut && ((inner) => {
    const isOut = isLeftOut(inner);
    lacksParts ||= isOut;
    return isOut;
  });
  const items = whole.map((item, at) => within(item, at, noting) ?? null);
  return lacksParts && whole === value && items.every(isMap) ? sortedByValue(items) : items;
}
function sortedByValue(items) {
  const printed = items.map((item) => [fingerprint(item), item]);
  return printed.sort(([a], [b]) => a < b ? -1 : Number(a > b)).map(([, item]) => item);
}
function formatLeaf({ path, before, after }) {
  const isClock = (after === void 0 || after === UNKNOWN) && typeof before === "string" && TIMESTAMP.test(before);
  const print = (value) => value === void 0 ? "" : fingerprint(value);
  return `${formatPath(path)}	${print(isClock ? UNKNOWN : before)}	${print(after)}`;
}

// src/redaction/changes/compare.ts
function describeForVerify(item, show, redactor, { digestVersion, hidden }, ignore) {
  const own = redactor.findMasks(item);
  const showedValues = !hidden?.includes(ALL_VALUES);
  const earlier = parseHiddenPaths(item, hidden ?? [], own, "show");
  const masks = { before: mergeMasks(own.before, earlier.before), after: mergeMasks(own.after, earlier.after) };
  const described = show(item, { masks, showsValues: showedValues && redactor.showsValues }, ignore);
  if (digestVersion === 1) {
    const digest = computeDigestV1(item, { hidden: [...listHiddenPathsV1(item, own), ...hidden ?? []], ignore });
    return {
      described: { ...described, digest },
      comparable: hidden ? computeDigestV1(item, { hidden, ignore }) : digest
    };
  }
  const asReviewed2 = hidden ? show(item, { masks: parseHiddenPaths(item, hidden, own, "compare"), showsValues: showedValues }, ignore) : described;
  return { described, comparable: asReviewed2.digest ?? "" };
}

// src/review/verify.ts
async function readToVerify(run, work, findRecorded) {
  const comparable = /* @__PURE__ */ new Map();
  const obtained = await obtainPlan(run, work);
  if (!obtained) return { target: emptyTarget(work, "not-planned"), findings: [], comparable };
  const result = readOutcome(run, work, obtained);
  const { outcome, plan, redactor } = result;
  const ignore = run.config["verify-ignore"];
  const scrubAddress = run.secretStore.createAddressScrubber();
  const keep = (compared) => {
    comparable.set(compared.described, compared.comparable);
    return compared.described;
  };
  const changes = (plan?.changes ?? []).map((change) => {
    const recorded = findRecorded(work.name, scrubAddress(change.address.text), change.deposed);
    return keep(describeForVerify(asReviewed(change, recorded.hidden), showChange, redactor, recorded, ignore));
  });
  const outputs = (plan?.outputs ?? []).map((output) => {
    const recorded = findRecorded(work.name, `output.${output.name}`);
    return keep(describeForVerify(asReviewed(output, recorded.hidden), showOutput, redactor, recorded, ignore));
  });
  const { name: name2, dir, subject } = work;
  const context = plan && { name: name2, dir, subject, plan, redactor, traces: /* @__PURE__ */ new Map(), config: run.config, notes: [] };
  const findings = [
    ...checkOutcome(run, { name: name2, result, notes: [] }),
    ...context ? runRules("plan", { ...context, policies: run.policies }, [customPolicy]) : []
  ];
  const deferred = [...plan?.deferred ?? []];
  const target = { ...emptyTarget(work, targetStatus(outcome, plan)), changes, outputs, deferred };
  return { target, findings, comparable };
}

// src/review/review.ts
async function review(options, only, known) {
  const found = known ?? await discoverWithBaseTip(options);
  return withBaseTip(found, options, only ?? [], (current) => reviewDiscovered(current, options, only));
}
async function reviewDiscovered(found, options, only) {
  const work = chooseWork(found, options, only);
  return withRun(found, options, async (run) => {
    const reviewed = await reviewWithDependents(run, work, only !== void 0);
    const general = only ? [] : repositoryFindings(found, options, await findEmptyStates(run));
    const targets = reviewed.map(({ target }) => target);
    const report = finishReport(run, targets, [...reviewed.flatMap(({ findings }) => findings), ...general]);
    const finished = only ? { ...report, covers: [...only], ...!options.values && { values: false } } : checkAllPlans(run, report);
    return { report: finished, acceptBy: found.baseConfig["accept-by"] };
  });
}
async function findEmptyStates({ head, base, affected, options, planner }) {
  const plans = base && options.plan === "always" && options.planFiles.length === 0;
  const empty = /* @__PURE__ */ new Set();
  for (const old of plans ? findDropped(head, base, affected) : []) {
    const side = head.side(old);
    if (!base || !isReplacedByEntries(old, head) || differences(base.state(old), side.state).length > 0) continue;
    if (await planner.isStateEmpty({ side, checkout: options.checkout })) empty.add(old.name);
  }
  return empty;
}
function chooseWork(found, options, only) {
  const given = workFromPlanFiles(found, options, only ?? []);
  const subjects = only?.flatMap((name2) => {
    const subject = subjectNamed(found, name2);
    if (subject || given.some((work) => work.name === name2)) return subject ?? [];
    throw new UserError(`The input target names ${name2}, which is no target. \`plansight targets\` lists them.`);
  });
  const due = subjects ?? found.affected;
  const isAsked = ({ name: name2 }) => !only || only.includes(name2) || due.some((one) => standsFor(one, name2));
  const rest = due.filter((subject) => !given.some(({ name: name2 }) => standsFor(subject, name2)));
  return [...given.filter(isAsked), ...rest.map(toReview)];
}
function listAffected({ affected }) {
  return affected.map(({ head: { target } }) => ({ name: target.name, environment: target.environment }));
}
function listStages({ affected }) {
  return orderTargets(affected).stages;
}
async function assemble(options, folder, found) {
  const prepare = (part) => options.values ? part : leaveOutValues(part, found.config["verify-ignore"]);
  const parts = mergeParts(resolve6(options.checkout, folder), found.revisions, found.affected, prepare);
  const { baseConfig } = await discoverAgainstTip(found, options);
  return withRun(found, options, async (run) => {
    const general = finishReport(run, [], repositoryFindings(found, options));
    const joined2 = { ...general, targets: parts.targets, findings: [...parts.findings, ...general.findings] };
    return { report: checkAllPlans(run, joined2, parts.problems), acceptBy: baseConfig["accept-by"] };
  });
}
async function readForVerify(options, names2, findRecorded) {
  const found = await discover(options);
  const given = workFromPlanFiles(found, options, names2);
  const work = given.filter(({ name: name2 }) => names2.length === 0 || names2.includes(name2));
  return withRun(found, options, async (run) => {
    const limit = pLimit(options.parallel ?? defaultParallelism());
    const read = await limit.map(work, (piece2) => readToVerify(run, piece2, findRecorded));
    const targets = read.map(({ target }) => target);
    const findings = read.flatMap((one) => one.findings);
    const report = finishReport(run, targets, findings);
    const comparable = new Map(read.map(({ target, comparable: comparable2 }) => [target.name, comparable2]));
    return { report, acceptBy: found.baseConfig["accept-by"], comparable };
  });
}

export {
  messageLines,
  plain,
  visible,
  visibleLine,
  clip,
  ACTION_ORDER,
  withDecidingLines,
  isDangerous,
  findEffects,
  describeEffect,
  isInSubmodule,
  statusDescription,
  renderComment,
  renderMarkdown,
  renderFailure,
  renderText,
  discoverWithBaseTip,
  listParts2 as listParts,
  review,
  listAffected,
  listStages,
  assemble,
  readForVerify
};
