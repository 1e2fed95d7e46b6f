// `for` expressions.

import { remember } from "../../support/collections.ts";
import type { Expression } from "../hcl/syntax.ts";
import type { Frame } from "./evaluate.ts";
import { apply } from "./functions/apply.ts";
import {
  type Both,
  type Either,
  fillMissingSide,
  NONE,
  onBoth,
  otherThan,
  type Side,
  union,
  unionAll,
} from "./provenance.ts";
import type { Merged } from "./syntax/merged.ts";
import { align, pairByKey } from "./values/align.ts";
import { type Element, elementAt, iterationElements, placeholder } from "./values/elements.ts";
import { explain } from "./values/explain.ts";
import { asBool, asString, inOrder, list, map, reached, scalar, type Traced, valueKey } from "./values/traced.ts";

type Loop = Extract<Expression, { kind: "for" }>;

/** One turn of the loop, for an element that one side has or both have. */
interface Turn {
  readonly element: Either<Element>;
  readonly condition: Either<Traced>;
  readonly key: Either<Traced>;
  readonly value: Either<Traced>;
}

export function iterate(
  loop: Loop,
  [source, ...body]: readonly Merged[],
  frame: Frame,
  evaluate: (node: Merged, frame: Frame) => Either<Traced>,
): Both<Traced> {
  const [keyNode, valueNode, conditionNode] = loop.key ? body : [undefined, ...body];
  const collection = source ? evaluate(source, frame) : {};
  const turns = pairElements(collection).map((element): Turn => {
    // An element that one side lacks is lent to it, so that the edits in the loop's body still show.
    const on = (side: Side): Element => {
      const { key, value } = fillMissingSide(element)[side];
      return { key, value: element[side] ? value : placeholder(value) };
    };
    const bound = new Map(frame.bound).set(loop.valueName, { head: on("head").value, base: on("base").value });
    if (loop.keyName) bound.set(loop.keyName, { head: on("head").key, base: on("base").key });
    const run = (node: Merged | undefined): Either<Traced> => (node ? evaluate(node, { ...frame, bound }) : {});
    const condition = run(conditionNode);
    const isSkipped = asBool(condition.head) === false && asBool(condition.base) === false;
    return { element, condition, key: isSkipped ? {} : run(keyNode), value: isSkipped ? {} : run(valueNode) };
  });
  return onBoth((side) => {
    const kept = turns.filter(({ element, condition }) => element[side] && asBool(condition[side]) !== false);
    const isKnown = ({ condition, key }: Turn): boolean =>
      (!condition[side] || asBool(condition[side]) === true) && (!loop.key || asString(key[side]) !== undefined);
    const from = collection[side];
    if (from && isIterable(from) && kept.every(isKnown)) return reached(collect(loop, kept, side), from.via);
    return apply("for", [collection, ...kept.flatMap(({ condition, key, value }) => [condition, key, value])])[side];
  });
}

function isIterable({ shape }: Traced): boolean {
  return shape.kind === "list" || shape.kind === "map";
}

function pairElements(collection: Either<Traced>): Either<Element>[] {
  const elements = onBoth((side): Element[] => {
    const from = collection[side];
    if (from?.shape.kind !== "opaque") return (from && iterationElements(from)) ?? [];
    // One stand-in for all the elements of a collection that we do not know.
    const part = (name: string): Traced => elementAt(from, scalar(name)) ?? from;
    return [{ key: part("*key"), value: part("*") }];
  });
  const isKeyed = (from: Traced | undefined): boolean =>
    from?.shape.kind === "map" || (from?.shape.kind === "list" && from.shape.isSet === true);
  if (!isKeyed(collection.head) || !isKeyed(collection.base)) return align(elements, ({ value }) => valueKey(value));
  const rows = pairByKey(onBoth((side) => elements[side].map((element) => [valueKey(element.key), element] as const)));
  const keyOf = ({ head, base }: Either<Element>): Traced => ((head ?? base) as Element).key;
  return [...rows.values()].sort((a, b) => inOrder(keyOf(a), keyOf(b)));
}

function collect(loop: Loop, turns: readonly Turn[], side: Side): Traced {
  const results = turns.map(({ element, condition, key, value }) => {
    const comes = element[otherThan(side)] ? NONE : (element[side]?.value.via ?? NONE);
    const result = reached(value[side] as Traced, union(comes, explain(condition), explain(key)));
    return [asString(key[side]) ?? "", result] as const;
  });
  const failed = results.find(([, { shape }]) => shape.kind === "error");
  if (failed) return failed[1];
  if (!loop.key) return list(results.map(([, result]) => result));
  if (!loop.grouped) return map(new Map(results));
  const groups = new Map<string, Traced[]>();
  for (const [key, result] of results) remember(groups, key, () => []).push(result);
  const grouped = (items: Traced[]): Traced => reached(list(items), unionAll(items.map(({ via }) => via)));
  return map(new Map([...groups].map(([key, items]) => [key, grouped(items)])));
}
