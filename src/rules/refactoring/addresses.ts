import { type Address, formatKey, type InstanceKey } from "../../terraform/address.ts";

/** An address up to one of its names or keys. `module.a[0].b.c` has `module.a`, `module.a[0]` and itself. */
export interface Prefix {
  readonly text: string;
  /** Its last name or key, as written. */
  readonly step: string;
  readonly key?: InstanceKey;
  readonly isModule: boolean;
}

export function listPrefixes({ modules, resource, key }: Address): Prefix[] {
  const prefixes: Prefix[] = [];
  let text = "";
  const add = (name: string, key: InstanceKey | undefined, isModule: boolean): void => {
    text += text === "" ? name : `.${name}`;
    prefixes.push({ text, step: name, isModule });
    if (key === undefined) return;
    text += formatKey(key);
    prefixes.push({ text, step: formatKey(key), key, isModule });
  };
  for (const module of modules) add(`module.${module.name}`, module.key, true);
  add(resource, key, false);
  return prefixes;
}

/** The address without any key, which all instances of one block share. */
export function blockAddress({ modules, resource }: Address): string {
  return [...modules.map(({ name }) => `module.${name}`), resource].filter((part) => part !== "").join(".");
}

/** Whether one block went from no repetition, `count` or `for_each` to another of the three. */
export function changesRepetition(from: Address, to: Address): boolean {
  const kinds = ({ modules, key }: Address): string => [...modules, { key }].map(({ key }) => typeof key).join();
  return blockAddress(from) === blockAddress(to) && kinds(from) !== kinds(to);
}

export function movedBlock(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}
