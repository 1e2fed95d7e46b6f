const EMOJI_STYLE = /(?<=\p{Extended_Pictographic})\uFE0F/u;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const HIDDEN = new RegExp(`(?!${EMOJI_STYLE.source})${INVISIBLE.source}`, "gu");
const SHORT_FORMS = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

/** Spells out, as HCL would, each character that breaks a line, steers a terminal, reorders text or has no shape. */
export function visible(text: string): string {
  return text.replace(HIDDEN, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return SHORT_FORMS.get(character) ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
  });
}

/** The same for a line of a listing, where tabs are layout. */
export function visibleLine(line: string): string {
  return line.split("\t").map(visible).join("\t");
}

/** A slice that does not keep half of a surrogate pair. */
export function sliceWhole(text: string, start: number, end?: number): string {
  return text.slice(start, end).replace(/^\p{Cs}|\p{Cs}$/gu, "");
}

/** At most `most` characters, from both ends: names and values tend to differ at their end. */
export function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  const tail = Math.floor(most / 3);
  return `${sliceWhole(text, 0, most - tail - 1)}…${sliceWhole(text, -tail)}`;
}
