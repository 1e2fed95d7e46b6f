/** In the highest version that a constraint allows, a number with no upper bound is `Infinity`. */
export interface Version {
  readonly major: number;
  readonly minor: number;
  readonly patch: number;
  /** Empty for a release. */
  readonly prerelease: string;
}

const VERSION = /^v?(\d{1,15})(?:\.(\d{1,15}))?(?:\.(\d{1,15}))?(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;

/** Reads `1.2.3`, `v1.2` or `1.2.3-rc.1+build`. Numbers that are left out are zero. */
export function parseVersion(text: string): Version | undefined {
  const [, major, minor = "0", patch = "0", prerelease = ""] = VERSION.exec(text) ?? [];
  if (major === undefined) return undefined;
  return { major: Number(major), minor: Number(minor), patch: Number(patch), prerelease };
}

/** "1.2.3", or "1.x" for the newest of a series. */
export function formatVersion({ major, minor, patch, prerelease }: Version): string {
  const numbers = [major, minor, patch];
  const open = numbers.indexOf(Infinity);
  if (open >= 0) return [...numbers.slice(0, open), "x"].join(".");
  return prerelease ? `${numbers.join(".")}-${prerelease}` : numbers.join(".");
}

/** Negative when `a` is the older one. */
export function compareVersions(a: Version, b: Version): number {
  return compareNumbers(a, b) || comparePrereleases(a.prerelease, b.prerelease);
}

/** Like `compareVersions`, where a prerelease equals its release. */
export function compareNumbers(a: Version, b: Version): number {
  return order(a.major, b.major) || order(a.minor, b.minor) || order(a.patch, b.patch);
}

/** The versions that promise to be compatible with this one: "5", or "0.9" below 1.0. */
export function releaseSeries({ major, minor }: Version): string {
  return (major === 0 ? `0.${minor}` : `${major}`).replace("Infinity", "x");
}

function comparePrereleases(a: string, b: string): number {
  if (a === "" || b === "") return Number(a === "") - Number(b === "");
  const [left, right] = [a.split("."), b.split(".")];
  for (const [index, part] of left.entries()) {
    const difference = compareParts(part, right[index] ?? part);
    if (difference !== 0) return difference;
  }
  return order(left.length, right.length);
}

function compareParts(a: string, b: string): number {
  const [aIsNumber, bIsNumber] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (aIsNumber && bIsNumber) return order(Number(a), Number(b));
  return Number(bIsNumber) - Number(aIsNumber) || order(a, b);
}

function order<T extends number | string>(a: T, b: T): number {
  return a < b ? -1 : Number(a > b);
}
