import { isLocalSource } from "./code.ts";
import { COMPUTED, knownText, namesOf } from "./constants.ts";
import type { Block } from "./hcl/syntax.ts";
import type { Module } from "./module.ts";
/** The path in a call's `source`, if it is a local one. OpenTofu lets it use locals and variables. */
export function localSourceOf(call: Block, caller: Module): string | undefined {
  const expression = call.attributes.get("source")?.value;
  const source = expression && knownText(expression, namesOf(caller));
  return source && isLocalSource(source) && !source.includes(COMPUTED) ? source : undefined;
}
