import type { Expression } from "../hcl/syntax.ts";
import type { Address, Plan, PlannedChange } from "../plan/plan.ts";
import type { Path, Value } from "../plan/value.ts";
import type { Cause } from "../report/report.ts";
import type { Subject } from "../targets/target.ts";
import type { Traces } from "./trace.ts";

/** Finds the changed lines behind the changes of one plan. So far it knows only those of a provider upgrade. */
export class Tracer {
  constructor(
    readonly subject: Subject,
    private readonly plan: Plan,
  ) {}

  traceAll(providerLines: ReadonlyMap<string, readonly Cause[]>): Traces {
    return new Map(
      this.plan.changes.map((change) => [
        change,
        { causes: providerLines.get(change.provider) ?? [], follows: [], widened: true },
      ]),
    );
  }

  variablesBehind(_change: PlannedChange, _paths?: readonly Path[]): { name: string; before?: Value; after?: Value }[] {
    return [];
  }

  evaluate(_side: "head" | "base", _address: Address, _expression: Expression): Value | undefined {
    return undefined;
  }
}
