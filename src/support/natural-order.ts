const collator = new Intl.Collator("en", { numeric: true });

/** Orders `web[2]` before `web[10]`, and never calls two different texts equal. */
export function naturally(a: string, b: string): number {
  return collator.compare(a, b) || (a < b ? -1 : Number(a > b));
}
