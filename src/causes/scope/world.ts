import type { Configuration } from "../../plan/configuration.ts";
import type { PlannedChange } from "../../plan/plan.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import type { Path } from "../../terraform/value.ts";
import type { Files } from "../functions/files.ts";
import type { Both, Provenance } from "../values/reasons.ts";
import type { LazyValues } from "./cells.ts";
import type { State } from "./state.ts";
import type { Variables } from "./variables.ts";

/** What all module instances of a target share. */
export interface EvalContext {
  readonly sides: Both<ResolvedTarget>;
  readonly files: Files;
  readonly state: State;
  readonly configuration: Configuration;
  readonly lazyValues: LazyValues;
  readonly variables: Variables;
  /** The target's entry in the config file, if that changed. */
  readonly configured: Provenance;
  /** Stands for reading a change's value at `path`, or for the change as a whole. */
  follow(change: PlannedChange, path?: Path): Provenance;
}
