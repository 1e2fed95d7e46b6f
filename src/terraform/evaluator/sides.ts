// Something as the head and the base each have it.
import type { Cause } from "../../report/report.ts";

export type Side = Cause["side"];
export const SIDES: readonly Side[] = ["head", "base"];

export type Both<Item> = Readonly<Record<Side, Item>>;
export type Either<Item> = Partial<Both<Item>>;

export function onBoth<Item>(make: (side: Side) => Item): Both<Item> {
  return { head: make("head"), base: make("base") };
}

/** Gives a side that has nothing the other's. One of them must have something. */
export function fillMissingSide<Item>({ head, base }: Either<Item>): Both<Item> {
  return { head: (head ?? base) as Item, base: (base ?? head) as Item };
}

export function otherThan(side: Side): Side {
  return side === "head" ? "base" : "head";
}
