// The engines read constraints with two libraries: go-versions for providers, and go-version for modules and for
// the engine itself. They differ in `~>` and in what they refuse.
import { compareNumbers, compareVersions, parseVersion, type Version } from "./version.ts";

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
  const limits = terms.map((term) => pessimisticLimit(term, dialect));
  const candidates = terms.flatMap(({ version }, index) => [limits[index], version, releaseBefore(version)]);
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
