// Where the plan becomes the report.

import { formatPath } from "../../plan/path.ts";
import type { PlannedChange, PlannedOutput, Transition } from "../../plan/plan.ts";
import type { Change, OutputChange, TargetReport } from "../../report/report.ts";
import { formatModule } from "../../terraform/address.ts";
import { bothCovers, type SensitiveMasks } from "../mask.ts";
import type { Redactor } from "../redactor.ts";
import { describeAttributes, visiblePath } from "./attributes.ts";
import { changeDigest } from "./digest.ts";
import { coversOfPaths, hiddenPaths } from "./hidden-paths.ts";

export interface DescribeOptions {
  /** `verify-ignore`. */
  readonly ignore: readonly string[];
  /** When verifying: the review's `hidden` of this change, which stays hidden however the secret arrives now. */
  readonly hiddenInReview?: readonly string[];
}

/** Without an origin or causes, which the review fills in. */
export function describeChange(change: PlannedChange, redactor: Redactor, options: DescribeOptions): Change {
  const { address, previousAddress, deposed, reason } = change;
  const covers = findMasks(change, redactor, options);
  return {
    address: address.text,
    ...(previousAddress && { previousAddress }),
    ...(deposed && { deposed }),
    ...(address.modules.length > 0 && { module: formatModule(address.modules) }),
    action: change.action,
    engineActions: [...change.engineActions],
    ...(change.importing && { importing: true }),
    ...(reason && { reason }),
    forcedBy: [...new Set(change.replacePaths.map((path) => formatPath(visiblePath(covers, path))))],
    attributes: describeAttributes(change, covers, redactor),
    origin: "unknown",
    causes: [],
    follows: [],
    ...sealOf(change, covers, options),
  };
}

export function describeOutput(output: PlannedOutput, redactor: Redactor, options: DescribeOptions): OutputChange {
  const { name, action, before, after } = output;
  const covers = findMasks(output, redactor, options);
  return {
    name,
    action,
    ...(redactor.showsValues && action !== "create" && { before: redactor.showCovered(before, covers.before) }),
    ...(redactor.showsValues && action !== "delete" && { after: redactor.showCovered(after, covers.after) }),
    ...sealOf(output, covers, options),
  };
}

/** Names what changed and shows no value, since nobody has marked what was typed into a console. */
export function describeDrift(drift: PlannedChange, redactor: Redactor): TargetReport["drift"][number] {
  const covers = redactor.findMasks(drift);
  const paths = drift.leaves.map(({ path, beforePath }) => formatPath(visiblePath(covers, path, beforePath)));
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
  const earlier = coversOfPaths(transition, hiddenInReview);
  return { before: bothCovers(own.before, earlier.before), after: bothCovers(own.after, earlier.after) };
}

function sealOf(
  change: PlannedChange | PlannedOutput,
  covers: SensitiveMasks,
  { ignore }: DescribeOptions,
): Pick<Change, "digest" | "hidden"> {
  const hidden = hiddenPaths(change, covers);
  return { digest: changeDigest(change, { hidden, ignore }), ...(hidden.length > 0 && { hidden }) };
}
