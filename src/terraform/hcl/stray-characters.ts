const STRAYS: readonly (readonly [RegExp, string])[] = [
  [/\r(?!$)/, "has a carriage return without a line feed"],
  [/[\u00a0\u202f]/, "holds a no-break space"],
  [/[\u200b-\u200d\u2060\ufeff]/, "holds an invisible character"],
  [/[‘’“”]/, "holds curly quotes"],
];

/** To be appended to a complaint about a line: what editors and web pages put there, and nobody sees. */
export function describeStrayCharacter(text: string, line: number): string {
  const written = text.split("\n", line)[line - 1] ?? "";
  const found = STRAYS.find(([sign]) => sign.test(written));
  return found ? ` (the line ${found[1]})` : "";
}
