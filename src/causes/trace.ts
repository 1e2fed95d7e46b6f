import type { PlannedChange } from "../plan/plan.ts";
import type { Cause } from "../report/report.ts";

/** Why one change happens. */
export interface Trace {
  /** Changed lines, inherited ones included. Head lines are those of the checkout. Empty if none was found. */
  readonly causes: readonly Cause[];
  /** The addresses of the changed resources whose change leads here. */
  readonly follows: readonly string[];
  /** Whether the way back crossed something that we could not follow, so that the causes are a guess on the wide side. */
  readonly isGuess: boolean;
  /** Why an instance comes or goes, as a message without any value but a count. */
  readonly why?: string;
}

export type Traces = ReadonlyMap<PlannedChange, Trace>;
