import type { PlannedChange } from "../../../plan/plan.ts";
import { factsOf, type Portrait } from "./portrait.ts";

/** A deletion with its prior values, or a creation with its planned ones. */
export interface Candidate {
  readonly change: PlannedChange;
  readonly portrait: Portrait;
}

/** A deletion and a creation that seem to be one object. */
export interface Pair {
  readonly from: Candidate;
  readonly to: Candidate;
  /** Whether all known values agree. */
  readonly exact: boolean;
}

export function hasValues({ portrait }: Candidate): boolean {
  return factsOf(portrait, portrait.unknown).length > 0;
}
