// What plansight and its shim tell each other, through files in a folder of their own.

/** `settings.json`, for the shim. */
export interface ShimSettings {
  readonly engine: string;
}

/** `plan.json`, from the shim: how Terragrunt started the plan. Its variables hold the unit's inputs. */
export interface PlanCall {
  readonly cwd: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** The shim prints this line when `init` is over. */
export const PLAN_STARTS = "plansight: the plan starts";
