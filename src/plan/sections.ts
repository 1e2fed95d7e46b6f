// Tells a usable plan from the things that get passed in its place.
import * as z from "zod";
import { UserError } from "../support/errors.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import { SECTIONS, type Sections } from "./format.ts";
import { type Members, readMembers } from "./json.ts";

const HOW = "Save a plan with `plan -out=FILE`, and pass that file or the output of `show -json FILE`.";

export function readSections(name: string, json: Uint8Array): Sections {
  refuseIfLarger(name, json.length, LIMITS.planBytes);
  const { members, more } = readMembers(name, json);
  const fault = faultOf(members, more);
  if (fault) throw new UserError(`${name} ${fault}`);
  const sections = Object.entries<z.ZodType>(SECTIONS).map(([key, schema]) => {
    const { data, error } = schema.safeParse(members.get(key)?.());
    const [issue] = error?.issues ?? [];
    if (!issue) return [key, data];
    throw new UserError(`${name} is not a valid plan, at ${z.core.toDotPath([key, ...issue.path])}: ${issue.message}.`);
  });
  return Object.fromEntries(sections);
}

function faultOf(members: Members, more: boolean): string | undefined {
  if (members.has("@level")) return `is the log that \`plan -json\` prints, not a plan. ${HOW}`;
  if (more) return "holds more text after its JSON. It must hold one plan and nothing else.";
  const version = members.get("format_version")?.();
  const major = typeof version === "string" ? Number.parseInt(version, 10) : Number.NaN;
  if (major > 1) return `has plan format ${major}.x, and this version of plansight reads 1.x. Upgrade plansight.`;
  if (!["planned_values", "resource_changes", "output_changes"].some((key) => members.has(key))) {
    return `is ${members.has("values") || members.has("lineage") ? "a state, not" : "not"} a plan. ${HOW}`;
  }
  if (Number.isNaN(major)) return `has no valid format_version, so it is not a plan. ${HOW}`;
  if (members.get("errored")?.() === true) return "is from a plan that failed, so its changes are incomplete.";
  return undefined;
}
