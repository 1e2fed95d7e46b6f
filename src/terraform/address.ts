export type InstanceKey = string | number;

export interface Address {
  /** As the engine wrote it. */
  readonly text: string;
  readonly modules: readonly { readonly name: string; readonly key?: InstanceKey }[];
  /** The resource within its module, without the key: `TYPE.NAME` or `data.TYPE.NAME`. */
  readonly resource: string;
  readonly key?: InstanceKey;
}

interface Part {
  name: string;
  key?: InstanceKey;
}

const ESCAPES = new Map(Object.entries({ "\n": "n", "\r": "r", "\t": "t", '"': '"', "\\": "\\" }));
const UNESCAPES = new Map([...ESCAPES].map(([character, letter]) => [letter, character]));

/** Reads the address of a resource instance, or of a module instance, whose `resource` is then empty. */
export function parseAddress(text: string): Address {
  const parts = splitAddress(text);
  const modules: Part[] = [];
  while (parts[0]?.name === "module" && parts[1]) modules.push(parts.splice(0, 2)[1] as Part);
  const key = parts.at(-1)?.key;
  return { text, modules, resource: parts.map(({ name }) => name).join("."), ...(key !== undefined && { key }) };
}

export function formatAddress({ modules, resource, key }: Omit<Address, "text">): string {
  return [formatModule(modules), resource + formatKey(key)].filter((part) => part !== "").join(".");
}

/** `module.a["x"].module.b`. Empty for the root module. */
export function formatModule(modules: Address["modules"]): string {
  return modules.map(({ name, key }) => `module.${name}${formatKey(key)}`).join(".");
}

/** `[0]` or `["a"]`, and nothing without a key. */
export function formatKey(key: InstanceKey | undefined): string {
  return key === undefined ? "" : `[${typeof key === "number" ? key : quoteHcl(key)}]`;
}

/** A string literal as the engine writes one, so that it can be pasted into a configuration. */
export function quoteHcl(text: string): string {
  const escaped = text.replace(/["\\]|(?! )[\p{C}\p{Z}]|[$%](?=\{)/gu, (character) => {
    if (character === "$" || character === "%") return character + character;
    const hex = (character.codePointAt(0) as number).toString(16);
    return `\\${ESCAPES.get(character) ?? (hex.length > 4 ? `U${hex.padStart(8, "0")}` : `u${hex.padStart(4, "0")}`)}`;
  });
  return `"${escaped}"`;
}

function splitAddress(text: string): Part[] {
  const parts: Part[] = [];
  for (let at = 0; at < text.length; at++) {
    const start = at;
    while (at < text.length && text[at] !== "." && text[at] !== "[") at++;
    const part: Part = { name: text.slice(start, at) };
    if (text[at] === "[") [part.key, at] = text[at + 1] === '"' ? textKey(text, at + 2) : bareKey(text, at + 1);
    parts.push(part);
  }
  return parts;
}

/** An index, or the `*` of a deferred expansion, and the position after its bracket. */
function bareKey(text: string, start: number): [InstanceKey, number] {
  const close = text.indexOf("]", start);
  const end = close < 0 ? text.length : close;
  const key = text.slice(start, end);
  return [Number.isInteger(Number(key)) ? Number(key) : key, end + 1];
}

/** The key that starts behind an opening quote, and the position after its bracket. */
function textKey(text: string, start: number): [string, number] {
  let key = "";
  let at = start;
  for (; at < text.length && text[at] !== '"'; at++) {
    if (text[at] === "\\") {
      const letter = text.charAt(++at);
      const digits = letter === "u" ? 4 : letter === "U" ? 8 : 0;
      const point = Number.parseInt(text.slice(at + 1, at + 1 + digits), 16);
      key += point >= 0 && point <= 0x10ffff ? String.fromCodePoint(point) : (UNESCAPES.get(letter) ?? letter);
      at += digits;
    } else if (!text.startsWith("$${", at) && !text.startsWith("%%{", at)) {
      key += text[at];
    }
  }
  return [key, at + 2];
}
