// Turns the changes, outputs and drift of a plan into their entries in the report.
import { gapsBetween } from "../../plan/align.ts";
import { embeddedJson } from "../../plan/json.ts";
import { childPath, formatPath, TOP } from "../../plan/path.ts";
import type { Leaf, PlannedChange, PlannedOutput, Transition } from "../../plan/plan.ts";
import {
  type AttributeChange,
  type Change,
  type OutputChange,
  SENSITIVE,
  type TargetReport,
} from "../../report/report.ts";
import { uniqueBy } from "../../support/collections.ts";
import { formatModule } from "../../terraform/address.ts";
import { isEmpty, type Path, UNKNOWN, type Value } from "../../terraform/value.ts";
import { hidesAll, maskAt, maskUnder, mergeMasks, type SensitiveMasks } from "../mask.ts";
import { type Redactor, valueWithin } from "../redactor.ts";
import { changeDigest } from "./digest.ts";
import { listHiddenPaths, parseHiddenPaths } from "./hidden-paths.ts";

export interface DescribeOptions {
  /** `verify-ignore`. */
  readonly ignore: readonly string[];
  /** When verifying: the review's `hidden` of this change, which stays hidden however the secret arrives now. */
  readonly hiddenInReview?: readonly string[];
}

/** Without an origin or causes, which the review fills in. */
export function describeChange(change: PlannedChange, redactor: Redactor, options: DescribeOptions): Change {
  const { address, previousAddress, deposed, reason } = change;
  const masks = findMasks(change, redactor, options);
  return {
    address: address.text,
    ...(previousAddress && { previousAddress }),
    ...(deposed && { deposed }),
    ...(address.modules.length > 0 && { module: formatModule(address.modules) }),
    action: change.action,
    engineActions: [...change.engineActions],
    ...(change.importing && { importing: true }),
    ...(reason && { reason }),
    forcedBy: [...new Set(change.replacePaths.map((path) => formatPath(visiblePath(masks, path))))],
    attributes: describeAttributes(change, masks, redactor),
    origin: "unknown",
    causes: [],
    follows: [],
    ...digestFields(change, masks, options),
  };
}

export function describeOutput(output: PlannedOutput, redactor: Redactor, options: DescribeOptions): OutputChange {
  const { name, action, before, after } = output;
  const masks = findMasks(output, redactor, options);
  return {
    name,
    action,
    ...(redactor.showsValues && action !== "create" && { before: redactor.showMasked(before, masks.before) }),
    ...(redactor.showsValues && action !== "delete" && { after: redactor.showMasked(after, masks.after) }),
    ...digestFields(output, masks, options),
  };
}

/** Shows no value, since a secret that was set outside Terraform has no sensitive mark. */
export function describeDrift(drift: PlannedChange, redactor: Redactor): TargetReport["drift"][number] {
  const masks = redactor.findMasks(drift);
  const paths = drift.leaves.map(({ path, beforePath }) => formatPath(visiblePath(masks, path, beforePath)));
  return {
    address: drift.address.text,
    action: drift.action,
    ...(drift.action === "update" && { attributes: [...new Set(paths)] }),
  };
}

function findMasks(
  transition: Transition,
  redactor: Redactor,
  { hiddenInReview = [] }: DescribeOptions,
): SensitiveMasks {
  const own = redactor.findMasks(transition);
  if (hiddenInReview.length === 0) return own;
  const earlier = parseHiddenPaths(transition, hiddenInReview);
  return { before: mergeMasks(own.before, earlier.before), after: mergeMasks(own.after, earlier.after) };
}

function digestFields(
  change: PlannedChange | PlannedOutput,
  masks: SensitiveMasks,
  { ignore }: DescribeOptions,
): Pick<Change, "digest" | "hidden"> {
  const hidden = listHiddenPaths(change, masks);
  return { digest: changeDigest(change, { hidden, ignore }), ...(hidden.length > 0 && { hidden }) };
}

function describeAttributes(change: PlannedChange, masks: SensitiveMasks, redactor: Redactor): AttributeChange[] {
  const leaves = change.leaves.map((leaf) => visibleLeaf(change, leaf, masks)).sort((a, b) => rank(a) - rank(b));
  // All the leaves under one hidden value have become the same one.
  const distinct = uniqueBy(leaves, (leaf) => (leaf.isCut ? leaf.label : leaf));
  if (!redactor.showsValues) return uniqueBy(distinct, ({ label }) => label).map(({ label }) => ({ path: label }));
  return distinct.flatMap(({ label, path, beforePath = path, before, after }) => {
    const [old, fresh] = [maskAt(masks.before, beforePath), maskAt(masks.after, path)];
    if (isPlainText(before) && isPlainText(after) && !hidesAll(old) && !hidesAll(fresh)) {
      const hunks = changedLines(old ? redactor.showText(before) : before, fresh ? redactor.showText(after) : after);
      if (hunks.length > 0) return hunks.map((hunk) => ({ path: label, ...hunk }));
    }
    const attribute: AttributeChange = { path: label };
    if (before !== undefined) attribute.before = redactor.showMasked(before, old);
    if (after !== undefined) attribute.after = redactor.showMasked(after, fresh);
    return attribute;
  });
}

/** A path up to the first hidden value on it, whose keys are as secret as the rest of it. */
function visiblePath(masks: SensitiveMasks, path: Path, beforePath: Path = path): Path {
  let steps = TOP;
  let { before, after } = masks;
  for (const [depth, step] of path.entries()) {
    if (depth > 0 && (hidesAll(before) || hidesAll(after))) break;
    [before, after] = [maskUnder(before, beforePath[depth] ?? step), maskUnder(after, step)];
    steps = childPath(steps, before === "key" || after === "key" ? SENSITIVE : step);
  }
  return steps;
}

function visibleLeaf(change: PlannedChange, leaf: Leaf, masks: SensitiveMasks): Leaf & { label: string; isCut?: true } {
  const steps = visiblePath(masks, leaf.path, leaf.beforePath);
  const label = formatPath(steps);
  if (steps.length === leaf.path.length) return { label, ...leaf };
  const path = leaf.path.slice(0, steps.length);
  const beforePath = leaf.beforePath?.slice(0, steps.length) ?? path;
  const isAdded =
    leaf.before === undefined && typeof path.at(-1) === "number" && !hidesAll(maskAt(masks.before, beforePath));
  const isRemoved = leaf.after === undefined && typeof path.at(-1) === "number" && !hidesAll(maskAt(masks.after, path));
  const before = isAdded ? undefined : valueWithin(change.before, beforePath);
  const after = isRemoved ? undefined : valueWithin(change.after, path);
  return { path, beforePath, before, after, forces: leaf.forces, label, isCut: true };
}

/** What forces a replacement goes first. Then come edits, changes between null and empty, and unknown values. */
function rank({ forces, before, after }: Leaf): number {
  const weight = after === UNKNOWN ? 2 : Number(isEmpty(before) && isEmpty(after));
  return forces ? weight : 3 + weight;
}

function isPlainText(value: Value | undefined): value is string {
  return typeof value === "string" && embeddedJson(value) === undefined;
}

/** Each run of changed lines. There are none for single-line texts, or where only line ends differ. */
function changedLines(before: string, after: string): Omit<AttributeChange, "path">[] {
  const [old, fresh] = [before, after].map((text) => text.replace(/\r?\n$/, "").split(/\r?\n/)) as [string[], string[]];
  if (old.length < 2 && fresh.length < 2) return [];
  let shift = 0;
  return gapsBetween(old, fresh).map((gap) => {
    const line = (gap.after[0] ?? (gap.before[0] as number) + shift) + 1;
    shift += gap.after.length - gap.before.length;
    return {
      ...(gap.before.length > 0 && { before: gap.before.map((at) => old[at]).join("\n") }),
      ...(gap.after.length > 0 && { after: gap.after.map((at) => fresh[at]).join("\n") }),
      line,
    };
  });
}
