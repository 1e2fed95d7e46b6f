// The engines read constraints with two libraries: go-versions for providers, and go-version for modules and for
// the engine itself. They differ in `~>` and in what they refuse.

/** `required_version` is in the dialect of modules. */
export type Dialect = "provider" | "module";

type Operator = "=" | "!=" | ">" | ">=" | "<" | "<=" | "~>";

interface Term {
  readonly operator: Operator;
  readonly version: Version;
  /** How many numbers were written, which decides how far `~>` reaches. */
  readonly precision: number;
}

/** Every term must hold. With no term, any release will do. */
export interface Constraint {
  readonly dialect: Dialect;
  readonly terms: readonly Term[];
}

const OPERATOR = /^(?:~>|!=|[<>]=?|=)?/;
const PROVIDER_VERSION = /^ ?\d+(?:\.\d+)*(?:-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;
const NEWEST: Version = { major: Infinity, minor: Infinity, patch: Infinity, prerelease: "" };

/** Undefined for a text that the engines refuse. */
export function parseConstraint(text: string, dialect: Dialect): Constraint | undefined {
  const terms = text.split(",").map((part) => parseTerm(part.trim(), dialect));
  return terms.every((term) => term !== undefined) ? { dialect, terms } : undefined;
}

function parseTerm(text: string, dialect: Dialect): Term | undefined {
  const operator = OPERATOR.exec(text)?.[0] ?? "";
  const rest = text.slice(operator.length);
  const version = parseVersion(rest.trimStart());
  if (!version || (dialect === "provider" && !PROVIDER_VERSION.test(rest))) return undefined;
  const precision = /[\d.]+/.exec(rest)?.[0].split(".").length ?? 0;
  return { operator: (operator || "=") as Operator, version, precision };
}

/** A prerelease is allowed only where it is named exactly. */
export function allows({ dialect, terms }: Constraint, version: Version): boolean {
  if (!terms.every((term) => holds(term, version, dialect))) return false;
  return version.prerelease === "" || terms.some(({ operator }) => operator === "=");
}

/** The newest version that could ever fit, with `Infinity` where nothing bounds a number. Undefined if none fits. */
export function highestAllowed(constraint: Constraint): Version | undefined {
  const { dialect, terms } = constraint;
  const candidates = terms.flatMap((term) => [
    pessimisticLimit(term, dialect),
    term.version,
    releaseBefore(term.version),
  ]);
  return [NEWEST, ...candidates]
    .filter((version): version is Version => version !== undefined && allows(constraint, version))
    .sort(compareVersions)
    .at(-1);
}

/** The oldest version that the constraint names as a start, if it names one. */
export function lowerBound({ terms }: Constraint): Version | undefined {
  const starts = terms.filter(({ operator }) => operator !== "!=" && !operator.startsWith("<"));
  return starts
    .map(({ version }) => version)
    .sort(compareVersions)
    .at(-1);
}

function holds(term: Term, version: Version, dialect: Dialect): boolean {
  if (dialect === "module" && clashesOnPrerelease(term, version)) return false;
  const order = compareVersions(version, term.version);
  if (term.operator === "~>")
    return order >= 0 && compareNumbers(version, pessimisticLimit(term, dialect) ?? NEWEST) <= 0;
  if (term.operator === "!=") return order !== 0;
  // Each of the other operators spells the orders that it allows.
  return term.operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}

/** In go-version, a range of releases takes no prerelease, and a `~>` on a prerelease takes no release. */
function clashesOnPrerelease({ operator, version: named }: Term, { prerelease }: Version): boolean {
  if (prerelease === "") return operator === "~>" && named.prerelease !== "";
  return operator !== "=" && operator !== "!=" && named.prerelease === "";
}

/** How far a `~>` reaches. */
function pessimisticLimit({ operator, version, precision }: Term, dialect: Dialect): Version | undefined {
  if (operator !== "~>" || (precision === 1 && dialect === "module")) return undefined;
  return { ...NEWEST, major: version.major, minor: precision === 3 ? version.minor : Infinity };
}

function releaseBefore({ major, minor, patch }: Version): Version | undefined {
  if (patch > 0) return { ...NEWEST, major, minor, patch: patch - 1 };
  if (minor > 0) return { ...NEWEST, major, minor: minor - 1 };
  return major > 0 ? { ...NEWEST, major: major - 1 } : undefined;
}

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
