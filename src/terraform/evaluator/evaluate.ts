// Evaluates a merged expression on both sides at once, as far as that can be done without the engine.

import { remember } from "../../support/collections.ts";
import { BigNumber } from "../value.ts";
import { apply } from "./functions/apply.ts";
import type { Files } from "./functions/files.ts";
import { isFileFunction, read } from "./functions/reading.ts";
import { iterate } from "./iterate.ts";
import { asGuess, type Both, type Either, onBoth } from "./provenance.ts";
import { isEdit, type Merged, type Shared } from "./syntax/merged.ts";
import { elementAt, listItems } from "./values/elements.ts";
import { explain, settle } from "./values/explain.ts";
import {
  asBool,
  asScalar,
  asString,
  ERROR,
  holdsUnknown,
  isUncomputed,
  list,
  map,
  opaque,
  ownProvenance,
  reached,
  scalar,
  type Traced,
} from "./values/traced.ts";

/** What the names of one module instance stand for. */
export interface Scope {
  readonly files: Files;
  /** The results that are the same for every instance and every turn of a loop. */
  readonly invariants: Map<Merged, Both<Traced>>;
  lookUp(name: string): Both<Traced>;
  /** Tells of a call that reads files. A result stands in for the function's own. */
  onFileCall(name: string, args: readonly Either<Traced>[]): Traced | undefined;
}

export interface Frame {
  readonly scope: Scope;
  /** `each`, `count`, and the variables of loops and templates. */
  readonly bound: ReadonlyMap<string, Both<Traced>>;
}

/** A side on which the expression does not exist is absent from the result. */
export function evaluate(node: Merged, frame: Frame): Either<Traced> {
  if (!isEdit(node)) return evaluateShared(node, frame);
  const { head, base } = onBoth((side) => {
    const value = node[side] && evaluate(node[side], frame)[side];
    return value && reached(value, node.reasons);
  });
  if (!head || !base) return { head, base };
  // Another way to write a value that we cannot work out may well give the same.
  const isDoubtful = (isUncomputed(head) || isUncomputed(base)) && !holdsUnknown(head);
  return settle({ head: isDoubtful ? reached(head, asGuess(node.reasons)) : head, base });
}

/** Puts `otherwise` on a side that lacks the value. */
export function completed(values: Either<Traced>, otherwise: Traced = ERROR): Both<Traced> {
  return settle({ head: values.head ?? otherwise, base: values.base ?? otherwise });
}

export function alike(value: Traced): Both<Traced> {
  return { head: value, base: value };
}

function evaluateShared(node: Shared, frame: Frame): Both<Traced> {
  const { kind } = node.expression;
  const isCostly = kind === "call" || kind === "for" || kind === "splat" || kind === "object" || kind === "tuple";
  if (!isCostly || [...node.names].some((name) => frame.bound.has(name))) return settle(compute(node, frame));
  return remember(frame.scope.invariants, node, () => settle(compute(node, frame)));
}

function compute(node: Shared, frame: Frame): Both<Traced> {
  const { expression, children } = node;
  const operands = (): Either<Traced>[] => children.map((child) => evaluate(child, frame));
  switch (expression.kind) {
    case "literal":
      return alike(scalar(expression.value));
    case "number": {
      const value = Number(expression.digits);
      return alike(scalar(Number.isSafeInteger(Math.trunc(value)) ? value : new BigNumber(expression.digits)));
    }
    case "name":
      return frame.bound.get(expression.name) ?? frame.scope.lookUp(expression.name);
    case "template":
      return apply("template", operands());
    case "tuple":
      return apply("tuple", operands(), list);
    case "object":
      return apply("object", operands(), objectOf);
    case "get":
      return apply("get", operands(), ([from, key]) => from && key && elementAt(from, key));
    case "splat":
      return apply("splat", operands(), splat);
    case "operation":
      return apply(expression.operator, operands());
    case "call":
      return call(expression.name, expression.expands ? expanded(operands()) : operands(), frame);
    case "conditional":
      return choose(children, frame);
    case "for":
      return iterate(expression, children, frame, evaluate);
    case "unreadable":
      return apply("unreadable", [alike(opaque(expression.source)), frame.scope.lookUp("var")]);
  }
}

function objectOf(keysAndValues: readonly Traced[]): Traced | undefined {
  const entries = new Map<string, Traced>();
  for (let index = 0; index < keysAndValues.length; index += 2) {
    const [key = ERROR, value = ERROR] = keysAndValues.slice(index, index + 2);
    const name = asString(key);
    if (name === undefined) return undefined;
    entries.set(name, reached(value, ownProvenance(key)));
  }
  return map(entries);
}

function splat([from = ERROR, ...keys]: readonly Traced[]): Traced | undefined {
  const take = (item: Traced): Traced | undefined =>
    keys.reduce<Traced | undefined>((found, key) => found && elementAt(found, key), item);
  if (from.shape.kind === "opaque") return take(elementAt(from, scalar("*")) ?? from);
  const items = (listItems(from) ?? (asScalar(from) === null ? [] : [from])).map(take);
  return items.every((item) => item !== undefined) ? list(items) : undefined;
}

/** The arguments of `f(a, b...)`. A last one that is no known list stays as it is, and makes the result opaque. */
function expanded(args: readonly Either<Traced>[]): Either<Traced>[] {
  const last = args.at(-1) ?? {};
  const { head, base } = onBoth((side) => listItems(last[side]) ?? (last[side] ? [last[side]] : []));
  const length = Math.max(head.length, base.length);
  return [...args.slice(0, -1), ...Array.from({ length }, (_, index) => ({ head: head[index], base: base[index] }))];
}

function call(fullName: string, args: readonly Either<Traced>[], { scope }: Frame): Both<Traced> {
  const name = fullName.replace(/^core::/, "");
  const standIn = isFileFunction(name) && scope.onFileCall(name, args);
  if (standIn) return alike(standIn);
  return read(name, args, scope.files, (node, bound) => evaluate(node, { scope, bound })) ?? apply(name, args);
}

/** Only a branch that is taken is looked at. */
function choose([condition, ...branches]: readonly Merged[], frame: Frame): Both<Traced> {
  const tested = condition ? evaluate(condition, frame) : {};
  const results = new Map<Merged | undefined, Either<Traced>>();
  const resultOf = (branch: Merged | undefined): Either<Traced> =>
    remember(results, branch, () => (branch ? evaluate(branch, frame) : {}));
  return onBoth((side) => {
    const truth = asBool(tested[side]);
    if (truth === undefined) return apply("conditional", [tested, ...branches.map(resultOf)])[side];
    const value = resultOf(branches[truth ? 0 : 1])[side] ?? ERROR;
    return reached(value, explain(tested));
  });
}
