const CONTROLS = new Map([
  ["n", "\n"],
  ["r", "\r"],
  ["t", "\t"],
]);
const HEX_DIGITS = new Map([
  ["u", 4],
  ["U", 8],
]);

/** The escapes that every template has. */
export function unescapeTemplate(raw: string): string {
  return raw.replaceAll("$${", () => "${").replaceAll("%%{", "%{");
}

/** Those, and the backslashes of a quoted string. */
export function unescapeQuoted(source: string): string {
  const raw = unescapeTemplate(source);
  let text = "";
  let at = 0;
  for (let slash = raw.indexOf("\\"); slash >= 0; slash = raw.indexOf("\\", at)) {
    const letter = raw.charAt(slash + 1);
    const end = slash + 2 + (HEX_DIGITS.get(letter) ?? 0);
    const point = Number.parseInt(raw.slice(slash + 2, end), 16);
    text += raw.slice(at, slash) + (point <= 0x10ffff ? String.fromCodePoint(point) : (CONTROLS.get(letter) ?? letter));
    at = end;
  }
  return text + raw.slice(at);
}
