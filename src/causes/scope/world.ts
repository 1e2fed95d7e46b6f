import type { Configuration } from "../../plan/configuration.ts";
import type { PlannedChange } from "../../plan/plan.ts";
import type { Path } from "../../plan/value.ts";
import type { TargetSide } from "../../targets/target.ts";
import type { Files } from "../functions/files.ts";
import type { Both, Reasons } from "../values/reasons.ts";
import type { Cells } from "./cells.ts";
import type { State } from "./state.ts";
import type { Variables } from "./variables.ts";

/** What all module instances of a target share. */
export interface World {
  readonly sides: Both<TargetSide>;
  readonly files: Files;
  readonly state: State;
  readonly configuration: Configuration;
  readonly cells: Cells;
  readonly variables: Variables;
  /** The target's entry in the config file, if that changed. */
  readonly configured: Reasons;
  /** Stands for reading a change's value at `path`, or for the change as a whole. */
  follow(change: PlannedChange, path?: Path): Reasons;
}
