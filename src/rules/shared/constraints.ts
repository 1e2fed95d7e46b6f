// A version constraint where it stands in the code.
import {
  type Constraint,
  compareVersions,
  type Dialect,
  formatVersion,
  highestAllowed,
  lowerBound,
  parseConstraint,
  releaseSeries,
  type Version,
} from "../../terraform/constraint.ts";
import type { Expression } from "../../terraform/hcl/syntax.ts";
import { literalString } from "../../terraform/hcl/walk.ts";

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Bound extends Place {
  /** Absent where the value is computed. */
  readonly text?: string;
  /** Absent where the text is no constraint. */
  readonly constraint?: Constraint;
}

export function boundAt(file: string, value: Expression, dialect: Dialect): Bound {
  // The engines take `version = 3` as "3".
  const text = (value.kind === "number" ? value.digits : literalString(value))?.trim();
  return { file, line: value.line, text, constraint: text === undefined ? undefined : parseConstraint(text, dialect) };
}

/** What the valid ones ask for, taken together. */
export function combined(bounds: readonly Bound[], dialect: Dialect): Constraint {
  return { dialect, terms: bounds.flatMap(({ constraint }) => constraint?.terms ?? []) };
}

/** The valid ones as one constraint. Empty if there is none. */
export function combinedText(bounds: readonly Bound[]): string {
  return [...new Set(bounds.flatMap(({ constraint, text }) => (constraint ? [text] : [])))].join(", ");
}

/** Those of `bounds` that ask for something that none of `others` does. Spacing and position do not count. */
export function subtractBounds<Some extends Bound>(bounds: readonly Some[], others: readonly Bound[]): Some[] {
  const normalize = ({ constraint, text }: Bound): string => JSON.stringify(constraint?.terms ?? text ?? null);
  const known = new Set(others.map(normalize));
  return bounds.filter((bound) => !known.has(normalize(bound)));
}

export function toPlace({ file, line }: Place): Place {
  return { file, line };
}

// How far a provider or a module moves, when each side is an exact version or only a range.

export interface Step {
  readonly from: Version;
  readonly to: Version;
  readonly bump: "major" | "minor" | "patch" | "downgrade";
  /** Whether it leaves its series, in either direction. */
  readonly breaking: boolean;
}

export function stepBetween(from: Version, to: Version): Step | undefined {
  const order = compareVersions(to, from);
  if (order === 0) return undefined;
  const breaking = releaseSeries(from) !== releaseSeries(to);
  const rise = breaking ? "major" : from.minor === to.minor ? "patch" : "minor";
  return { from, to, bump: order < 0 ? "downgrade" : rise, breaking };
}

/** The version that a constraint leads to: its newest, or what it starts at when it contradicts itself. */
export function targetVersion(constraint: Constraint): Version | undefined {
  return highestAllowed(constraint) ?? lowerBound(constraint);
}

/**
 * The step from whatever `constraint` installed to `to`. One with no upper bound installed a version that we do not
 * know, so a pin is no step unless it lies below all that was allowed.
 */
export function stepFromRange(constraint: Constraint, to: Version): Step | undefined {
  const from = targetVersion(constraint);
  if (from && !isOpen(from)) return stepBetween(from, to);
  if (from?.major === 0 && to.major > 0) return stepBetween(from, to);
  const start = lowerBound(constraint);
  return start && compareVersions(to, start) < 0 ? stepBetween(start, to) : undefined;
}

/** Whether a ceiling spans several series: `>= 3.0` does, and so does `< 1.0`. */
export function isOpen({ major, minor }: Version): boolean {
  return major === Infinity || (major === 0 && minor === Infinity);
}

/** "6.1.0", "6.x", or words for no bound at all. */
export function describeVersion(version: Version): string {
  return version.major === Infinity ? "any later major version" : formatVersion(version);
}
