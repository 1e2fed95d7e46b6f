import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  UserError
} from "./chunk-CFSN6UCB.mjs";

// src/report/message.ts
function code(text) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest > 0 || text === "" ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

// src/support/text.ts
var utf8 = new TextDecoder("utf-8", { fatal: true });
function decodeText(name, bytes) {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new UserError(`${name} is not UTF-8 text. Save it as UTF-8 (Windows PowerShell writes UTF-16 by default).`);
  }
}
function formatCount(count) {
  return count < 1e3 ? String(count) : count.toLocaleString("en-US");
}
function counted(count, one, many = `${one}s`) {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
function listed(items, most = 5) {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function matchesParts(parts, text) {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  if (parts.length === 1) return text === first;
  if (!text.endsWith(last) || !text.startsWith(first)) return false;
  let at = first.length;
  for (const part of parts.slice(1, -1)) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return at <= text.length - last.length;
}
var collator = new Intl.Collator("en", { numeric: true });
function naturally(a, b) {
  return collator.compare(a, b) || (a < b ? -1 : Number(a > b));
}
function shellWord(text) {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/terraform/value.ts
var UNKNOWN = /* @__PURE__ */ Symbol("unknown");
var BigNumber = class {
  constructor(digits) {
    this.digits = digits;
  }
  digits;
};
function isList(value) {
  return Array.isArray(value);
}
function isMap(value) {
  return typeof value === "object" && value !== null && !isList(value) && !(value instanceof BigNumber);
}
function valueAt(value, path) {
  let found = value;
  for (const step of path) {
    if (found === UNKNOWN) break;
    found = childAt(found, step);
  }
  return found;
}
function isScalar(value) {
  return !isList(value) && !isMap(value);
}
function isEmpty(value) {
  if (isList(value)) return value.length === 0;
  return isMap(value) ? Object.keys(value).length === 0 : value === void 0 || value === null || value === "";
}
function childAt(value, step) {
  if (isList(value)) return typeof step === "number" ? value[step] : void 0;
  return isMap(value) && Object.hasOwn(value, step) ? value[step] : void 0;
}
function childEntries(value) {
  if (isList(value)) return [...value.entries()];
  return isMap(value) ? Object.entries(value) : [];
}
function sameValue(a, b) {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  if (a instanceof BigNumber) return b instanceof BigNumber && a.digits === b.digits;
  if (!isMap(a) || !isMap(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameValue(a[key], childAt(b, key)));
}
function fingerprint(value) {
  if (value === UNKNOWN) return "?";
  if (value instanceof BigNumber) return value.digits;
  if (isList(value)) return `[${value.map(fingerprint).join(",")}]`;
  if (!isMap(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)}`);
  return `{${entries.sort().join(",")}}`;
}
function textAt(value, ...path) {
  const found = valueAt(value, path);
  return typeof found === "string" ? found : void 0;
}
function itemsAt(value, ...path) {
  const found = valueAt(value, path);
  if (isList(found)) return found;
  return found === void 0 || found === null ? [] : [found];
}
function textsAt(value, ...path) {
  return itemsAt(value, ...path).filter((item) => typeof item === "string");
}

export {
  code,
  decodeText,
  formatCount,
  counted,
  listed,
  matchesParts,
  naturally,
  shellWord,
  UNKNOWN,
  BigNumber,
  isList,
  isMap,
  valueAt,
  isScalar,
  isEmpty,
  childAt,
  childEntries,
  sameValue,
  fingerprint,
  textAt,
  itemsAt,
  textsAt
};
