// The values of a plan. They hold secrets in clear text.

/** Stands where a value is known only after the apply. */
export const UNKNOWN: unique symbol = Symbol("unknown");

/** A number that a double cannot hold exactly. */
export class BigNumber {
  constructor(readonly digits: string) {}
}

export type Value = null | boolean | number | string | BigNumber | typeof UNKNOWN | readonly Value[] | ValueMap;

export interface ValueMap {
  readonly [key: string]: Value;
}

export type Path = readonly (string | number)[];

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export function isMap(value: Value | undefined): value is ValueMap {
  return typeof value === "object" && value !== null && !isList(value) && !(value instanceof BigNumber);
}

/** What stands at `path`: undefined where nothing does, and UNKNOWN anywhere under an unknown value. */
export function valueAt(value: Value | undefined, path: Path): Value | undefined {
  let found = value;
  for (const step of path) {
    if (found === UNKNOWN) break;
    if (isList(found)) found = typeof step === "number" ? found[step] : undefined;
    else found = isMap(found) && Object.hasOwn(found, step) ? found[step] : undefined;
  }
  return found;
}
