// Where the plan becomes the report.
import { formatModule } from "../plan/address.ts";
import { formatPath } from "../plan/path.ts";
import type { PlannedChange, PlannedOutput, Transition } from "../plan/plan.ts";
import type { Change, OutputChange, TargetReport } from "../report/report.ts";
import { bothCovers, type Covers } from "../secrets/cover.ts";
import type { Veil } from "../secrets/veil.ts";
import { attributesOf, visiblePath } from "./attributes.ts";
import { digestOf } from "./digest.ts";
import { coversOfPaths, hiddenPaths } from "./hidden-paths.ts";

export interface DescribeOptions {
  /** `verify-ignore`. */
  readonly ignore: readonly string[];
  /** When verifying: the review's `hidden` of this change, which stays hidden however the secret arrives now. */
  readonly hiddenInReview?: readonly string[];
}

/** Without an origin or causes, which the review fills in. */
export function describeChange(change: PlannedChange, veil: Veil, options: DescribeOptions): Change {
  const { address, previousAddress, deposed, reason } = change;
  const covers = coversOf(change, veil, options);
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
    attributes: attributesOf(change, covers, veil),
    origin: "unknown",
    causes: [],
    follows: [],
    ...sealOf(change, covers, options),
  };
}

export function describeOutput(output: PlannedOutput, veil: Veil, options: DescribeOptions): OutputChange {
  const { name, action, before, after } = output;
  const covers = coversOf(output, veil, options);
  return {
    name,
    action,
    ...(veil.showsValues && action !== "create" && { before: veil.showCovered(before, covers.before) }),
    ...(veil.showsValues && action !== "delete" && { after: veil.showCovered(after, covers.after) }),
    ...sealOf(output, covers, options),
  };
}

/** Names what changed and shows no value, since nobody has marked what was typed into a console. */
export function describeDrift(drift: PlannedChange, veil: Veil): TargetReport["drift"][number] {
  const covers = veil.coversOf(drift);
  const paths = drift.leaves.map(({ path, beforePath }) => formatPath(visiblePath(covers, path, beforePath)));
  return {
    address: drift.address.text,
    action: drift.action,
    ...(drift.action === "update" && { attributes: [...new Set(paths)] }),
  };
}

function coversOf(transition: Transition, veil: Veil, { hiddenInReview = [] }: DescribeOptions): Covers {
  const own = veil.coversOf(transition);
  if (hiddenInReview.length === 0) return own;
  const earlier = coversOfPaths(transition, hiddenInReview);
  return { before: bothCovers(own.before, earlier.before), after: bothCovers(own.after, earlier.after) };
}

function sealOf(
  change: PlannedChange | PlannedOutput,
  covers: Covers,
  { ignore }: DescribeOptions,
): Pick<Change, "digest" | "hidden"> {
  const hidden = hiddenPaths(change, covers);
  return { digest: digestOf(change, { hidden, ignore }), ...(hidden.length > 0 && { hidden }) };
}
