import { childEntries, type Value, valueAt } from "../terraform/value.ts";
import { readMembers } from "./json.ts";

/** The type of each output whose new value is wholly known. Few reviews need them, so a Plan does not hold them. */
export function readOutputTypes(json: Uint8Array): Map<string, Value | undefined> {
  const planned = readMembers("The plan", json).members.get("planned_values")?.();
  const outputs = childEntries(valueAt(planned, ["outputs"]));
  return new Map(outputs.map(([name, output]) => [String(name), valueAt(output, ["type"])]));
}
