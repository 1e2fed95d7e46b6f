// One tree for both sides of an expression. Comments, white space and line numbers play no part in it.
import { remember } from "../../../support/collections.ts";
import type { Entry, Expression } from "../../hcl/syntax.ts";
import { subexpressions } from "../../hcl/walk.ts";
import { NONE, type Provenance } from "../provenance.ts";
import { type Both, type Either, onBoth, type Side } from "../sides.ts";
import { align, pairByKey } from "../values/compare.ts";
import { abridge } from "../values/traced.ts";

export type Merged = Shared | Edit;

/** Both sides have this node. Its children stand in the order of `childrenOf`. */
export interface Shared {
  readonly expression: Expression;
  readonly children: readonly Merged[];
  /** Every name that is used in it. */
  readonly names: ReadonlySet<string>;
}

/** The sides differ here. A side that has nothing at this place is absent. */
export interface Edit extends Either<Merged> {
  readonly provenance: Provenance;
  readonly names: ReadonlySet<string>;
}

/** Gives the provenance of a changed line of the expression. */
export type Blame = (side: Side, line: number) => Provenance;

export function isEdit(node: Merged): node is Edit {
  return "provenance" in node;
}

export function unchanged(expression: Expression): Merged {
  return shared(expression, subexpressions(expression).map(unchanged));
}

export function edited(sides: Either<Expression>, provenance: Provenance): Edit {
  const { head, base } = onBoth((side) => sides[side] && unchanged(sides[side]));
  return { head, base, provenance, names: collectNames([head, base]) };
}

export function merge(pair: Both<Expression>, blame: Blame): Merged {
  const { head, base } = pair;
  if (isSame(head, base)) return unchanged(head);
  if (nodeHeader(head) !== nodeHeader(base)) return replaced(pair, blame);
  const child = (row: Either<Expression>): Merged =>
    row.head && row.base
      ? merge({ head: row.head, base: row.base }, blame)
      : edited(row, comesOrGoes(row, pair, blame));
  if (head.kind === "object" && base.kind === "object") {
    const entries = pairByKey({ head: keyed(head.entries), base: keyed(base.entries) });
    const merged = [...entries.values()].flatMap((row) => mergeEntry(row, child));
    return shared(head, merged);
  }
  const children = onBoth((side) => subexpressions(pair[side]));
  if (head.kind === "template") return shared(head, foldStretches(align(children, expressionFingerprint).map(child)));
  const isVariadic = head.kind === "tuple" || head.kind === "call" || head.kind === "splat";
  if (isVariadic && (head.kind === "tuple" || children.head.length !== children.base.length)) {
    return shared(head, align(children, expressionFingerprint).map(child));
  }
  // Only the filter of a `for` can be missing on one side, and it comes last.
  const length = Math.max(children.head.length, children.base.length);
  const rows = Array.from({ length }, (_, index) => ({ head: children.head[index], base: children.base[index] }));
  return shared(head, rows.map(child));
}

/** A node whose operator or function changed. Its operands are still merged, since they may have edits of their own. */
function replaced(pair: Both<Expression>, blame: Blame): Edit {
  const { head, base } = pair;
  const operands = onBoth((side) => subexpressions(pair[side]));
  const isSwap = head.kind === base.kind && operands.head.length === operands.base.length && operands.head.length > 0;
  if (!isSwap || head.kind === "for") return edited(pair, blame("head", head.line));
  const children = operands.head.map((one, at) => merge({ head: one, base: operands.base[at] as Expression }, blame));
  const line = head.kind === "operation" && children.length > 1 ? operands.head[0]?.endLine : undefined;
  const sides = onBoth((side) => shared(pair[side], children));
  return { ...sides, provenance: blame("head", line ?? head.line), names: sides.head.names };
}

function shared(expression: Expression, children: readonly Merged[]): Shared {
  if (expression.kind === "name") return { expression, children, names: new Set([expression.name]) };
  return { expression, children, names: collectNames(children) };
}

const NO_NAMES: ReadonlySet<string> = new Set();

function collectNames(nodes: readonly (Merged | undefined)[]): ReadonlySet<string> {
  const sets = nodes.flatMap((node) => (node?.names.size ? [node.names] : []));
  return sets.length > 1 ? new Set(sets.flatMap((names) => [...names])) : (sets[0] ?? NO_NAMES);
}

/** The edit that adds or removes a child. A removal from a one-line expression is shown at the head's changed line. */
function comesOrGoes({ head, base }: Either<Expression>, parent: Both<Expression>, blame: Blame): Provenance {
  if (head || !base) return head ? blame("head", head.line) : NONE;
  return parent.base.line === parent.base.endLine ? blame("head", parent.head.line) : blame("base", base.line);
}

function keyed(entries: readonly Entry[]): [string, Entry][] {
  return entries.map((entry) => [expressionFingerprint(entry.key), entry]);
}

/** A key and a value. An entry that comes or goes counts once, at its key. */
function mergeEntry({ head, base }: Either<Entry>, child: (row: Either<Expression>) => Merged): Merged[] {
  const key = child({ head: head?.key, base: base?.key });
  const values = { head: head?.value, base: base?.value };
  return [key, isEdit(key) ? edited(values, NONE) : child(values)];
}

/** A stretch of text that is added or removed counts once, at its first line. */
function foldStretches(parts: readonly Merged[]): Merged[] {
  let stretch: Provenance | undefined;
  return parts.map((part) => {
    if (!isEdit(part)) stretch = undefined;
    else if (part.head && part.base) stretch = part.provenance;
    else {
      stretch ??= part.provenance;
      return { ...part, provenance: stretch };
    }
    return part;
  });
}

/** A node without its children. */
function nodeHeader(node: Expression): string {
  switch (node.kind) {
    case "literal":
      return JSON.stringify(node.value);
    case "number":
      return node.digits;
    case "name":
      return `$${node.name}`;
    case "call":
      return `${node.name}${node.expands ? "..." : "."}`;
    case "operation":
      return `${node.operator}${node.operands.length}`;
    case "for":
      return `for ${node.keyName} ${node.valueName} ${node.key !== undefined} ${node.grouped}`;
    case "unreadable":
      return `?${JSON.stringify(node.source)}`;
    default:
      return `#${node.kind}`;
  }
}

const fingerprints = new WeakMap<Expression, string>();

export function isSame(a: Expression, b: Expression): boolean {
  return a === b || expressionFingerprint(a) === expressionFingerprint(b);
}

export function expressionFingerprint(expression: Expression): string {
  const children = subexpressions(expression);
  if (children.length === 0) return nodeHeader(expression);
  const make = (): string => abridge(`${nodeHeader(expression)}(${children.map(expressionFingerprint).join()})`);
  return remember(fingerprints, expression, make);
}
