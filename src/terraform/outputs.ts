// What a root's outputs become once its plan is applied. The values hold secrets in clear text.
import type { Cause } from "../report/report.ts";
import type { Value } from "./value.ts";

/** An output that a plan changes. */
export interface NewOutput {
  readonly name: string;
  /** Null for a new output. */
  readonly before: Value;
  /** With UNKNOWN wherever only the apply can tell. Null for one that leaves the state. */
  readonly after: Value;
  /** In the engine's JSON form, such as `["set", "string"]`. Absent where the plan does not say. */
  readonly type?: Value;
  /** Whether any of it is hidden upstream. A reader gets the value without its mark. */
  readonly isSensitive: boolean;
  /** The changed lines behind it. */
  readonly causes: readonly Cause[];
  readonly isGuess: boolean;
}
