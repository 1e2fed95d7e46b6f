// Turns the changes, outputs and drift of a plan into their entries in the report.

import { formatPath } from "../../plan/path.ts";
import type { PlannedChange, PlannedOutput, Transition } from "../../plan/plan.ts";
import type { Change, OutputChange, TargetReport } from "../../report/report.ts";
import { formatModule } from "../../terraform/address.ts";
import { mergeMasks, type SensitiveMasks } from "../mask.ts";
import type { Redactor } from "../redactor.ts";
import { describeAttributes, visiblePath } from "./attributes.ts";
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
