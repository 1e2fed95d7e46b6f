// The folded diff under a target.
import type { AttributeChange, Change, NewVersion } from "../../report/report.ts";
import { groupBy } from "../../support/collections.ts";
import { counted, listed } from "../../support/text.ts";
import { type Block, fold, type Listing } from "../document/document.ts";
import { plain } from "../document/spans.ts";
import { clipped } from "../document/visible.ts";
import type { Entry } from "./entries.ts";
import { nameInstances } from "./instances.ts";
import { shortened, sortAttributes } from "./values.ts";

const PATH_LENGTH = 200;
const VALUE_LENGTH = 300;
const ATTRIBUTES = 100;
const TEXT_LINES = 40;

export function attributeFold(entries: readonly Entry[]): Block {
  const chunks: Listing["chunks"] = entries
    .flatMap(diffsOf)
    .map((lines, turn) => ({ lines, part: { rank: "detail", turn } }));
  return fold(["Attribute changes"], [{ type: "listing", language: "diff", chunks }]);
}

/** One diff for the instances that have the same values. */
function diffsOf({ change: { action }, changes, versions }: Entry): string[][] {
  const variables = versions.flatMap(variablesOf);
  const diffs = changes.map((change) => ({ address: change.address, lines: [...diffOf(change), ...variables] }));
  return [...groupBy(diffs, ({ lines }) => lines.join("\n")).values()].flatMap((alike) => {
    const lines = alike[0]?.lines ?? [];
    const addresses = alike.map(({ address }) => address);
    const title = `# ${action === "delete" ? "destroy" : action} ${plain(nameInstances(addresses, 5))}`;
    return lines.length > 0 ? [[title, ...lines]] : [];
  });
}

function diffOf(change: Change): string[] {
  const { forcing, known: others, unknown } = sortAttributes(change);
  const forces = new Set([...forcing.values()].flat());
  const known = [...forces, ...others];
  const unknownPaths = unknown.map(({ path }) => clipped(path, PATH_LENGTH));
  return [
    ...known.slice(0, ATTRIBUTES).flatMap((leaf) => linesOf(leaf, forces.has(leaf) ? "  # forces replacement" : "")),
    ...(known.length > ATTRIBUTES ? [`  … and ${counted(known.length - ATTRIBUTES, "more attribute")}`] : []),
    ...(unknown.length > 0 ? [`  known after apply: ${listed(unknownPaths, 4)}`] : []),
  ];
}

function variablesOf({ variables }: NewVersion): string[] {
  const lines = variables.slice(0, ATTRIBUTES).flatMap(({ name, ...sides }) => linesOf({ path: name, ...sides }, ""));
  return lines.length > 0 ? ["  variables behind the new version:", ...lines] : [];
}

function linesOf(attribute: AttributeChange, remark: string): string[] {
  const path = clipped(attribute.path, PATH_LENGTH);
  if (attribute.line !== undefined) return [`  ${path}, from line ${attribute.line}:${remark}`, ...stretch(attribute)];
  const { before, after } = shortened(attribute, VALUE_LENGTH);
  const lines = [
    ...(before === undefined ? [] : [`- ${path} = ${before}`]),
    ...(after === undefined ? [] : [`+ ${path} = ${after}`]),
  ];
  const last = lines.pop() ?? `! ${path}`;
  return [...lines, last + remark];
}

function stretch({ before, after }: AttributeChange): string[] {
  const [old = [], fresh = []] = [before, after].map((text) => text?.split("\n"));
  const pairs = Array.from({ length: Math.min(TEXT_LINES, Math.max(old.length, fresh.length)) }, (_, index) =>
    shortened({ before: old[index], after: fresh[index] }, VALUE_LENGTH),
  );
  const side = (sign: string, key: "before" | "after", total: number): string[] => [
    ...pairs.flatMap((pair) => (pair[key] === undefined ? [] : [`${sign}   ${pair[key]}`])),
    ...(total > TEXT_LINES ? [`${sign}   … and ${counted(total - TEXT_LINES, "more line")}`] : []),
  ];
  return [...side("-", "before", old.length), ...side("+", "after", fresh.length)];
}
