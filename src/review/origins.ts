// Whether the pull request is to blame for a change, or the base branch would make it anyway.
import type { Traces } from "../causes/tracer.ts";

import { parsePlan } from "../plan/parse.ts";
import type { Plan, PlannedChange } from "../plan/plan.ts";
import type { Change } from "../report/report.ts";
import { isManaged } from "../rules/shared/changes.ts";
import { isExpected, spareBug } from "../support/errors.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import { sameValue } from "../terraform/value.ts";
import type { Run } from "./run.ts";

type Origin = Change["origin"];

export interface Origins {
  of(change: PlannedChange): Origin;
  /** How long the plan of the base took, if one was needed. */
  readonly seconds?: number;
  readonly notes: readonly string[];
}

/** The base is planned only for changes that no changed line explains for certain. `untraced` is their origin without it. */
export async function findOrigins(
  run: Run,
  plan: Plan,
  traces: Traces,
  base: ResolvedTarget | undefined,
  untraced: Origin,
): Promise<Origins> {
  const hasCause = (change: PlannedChange): boolean => (traces.get(change)?.causes.length ?? 0) > 0;
  const isTraced = (change: PlannedChange): boolean => hasCause(change) && !traces.get(change)?.isGuess;
  if (!base || plan.changes.every(isTraced)) {
    return { of: (change) => (isTraced(change) ? "pr" : untraced), notes: [] };
  }

  const started = performance.now();
  const notes: string[] = [];
  // Nothing that goes wrong with the base may fail the review of the head.
  const onBase = await changesOnBase(run, base, plan).catch((error: unknown) => {
    if (!isExpected(error) && !run.options.planner.signal.aborted) notes.push(spareBug("planning the base", error));
  });
  if (!onBase) {
    notes.push(
      "The base branch could not be planned, so it is unknown whether it would make the untraced changes too.",
    );
  }
  const of = (change: PlannedChange): Origin => {
    if (isTraced(change)) return "pr";
    if (!onBase) return "unknown";
    const twin = onBase.get(identity(change));
    if (!twin || twin.engineActions.join() !== change.engineActions.join()) return "pr";
    if (sameValue(twin.after, change.after) && twin.previousAddress === change.previousAddress) return "not-pr";
    // Values can differ between any two plans, or only because the base lies in another folder.
    return hasCause(change) ? "pr" : "unknown";
  };
  return { of, seconds: (performance.now() - started) / 1000, notes };
}

function identity({ address, deposed }: PlannedChange): string {
  return `${address.text} ${deposed}`;
}

/** Undefined unless the base was planned in full, against the same state. */
async function changesOnBase(
  run: Run,
  side: ResolvedTarget,
  head: Plan,
): Promise<Map<string, PlannedChange> | undefined> {
  const outcome = await run.planner.plan({ side, checkout: await run.baseCheckout.for(side) });
  if (outcome.kind === "failed" || outcome.partial.length > 0) return undefined;
  if (outcome.kind === "unchanged") return new Map();
  const plan = parsePlan("The plan of the base", outcome.json);
  const hasState = ({ prior }: Plan): boolean => prior.some(isManaged);
  if (plan.partial.length > 0 || (hasState(head) && !hasState(plan))) return undefined;
  return new Map(plan.changes.map((change) => [identity(change), change]));
}
