// From one target's plan to its part of the report: the changes, their causes, and what they put at risk.
import { type Trace, Tracer, type Traces } from "../causes/tracer.ts";
import { parsePlan } from "../plan/parse.ts";
import type { Plan, PlannedChange } from "../plan/plan.ts";
import { describeChange, describeDrift, describeOutput } from "../redaction/changes/describe.ts";
import type { Cause, Change, Finding, TargetReport } from "../report/report.ts";
import { runRules } from "../rules/index.ts";
import { listNewVersions } from "../rules/new-versions/published.ts";
import type { PlanResult } from "../rules/rule.ts";
import { isManaged } from "../rules/shared/changes.ts";
import { isExpected, spareBug } from "../support/errors.ts";
import type { AffectedTarget, ResolvedTarget } from "../targets/resolved.ts";
import { sameValue } from "../terraform/value.ts";
import type { Run } from "./run.ts";
import type { TargetToReview } from "./work.ts";

export interface Explained {
  readonly parts: Pick<TargetReport, "changes" | "outputs" | "drift" | "deferred" | "readBy" | "newVersions">;
  readonly findings: readonly Finding[];
  readonly notes: readonly string[];
  readonly traces: Traces;
  /** How long the plan of the base took, if one was needed. */
  readonly baseSeconds?: number;
}

export async function explain(
  run: Run,
  work: TargetToReview,
  { outcome, plan, redactor }: Required<PlanResult>,
  providerLines: ReadonlyMap<string, readonly Cause[]>,
  isBaseOutdated: boolean,
): Promise<Explained> {
  const modules = outcome.kind === "planned" ? outcome.modules : undefined;
  const subject = comparedAs(work, plan);
  const tracer = subject && run.base && new Tracer(subject, plan, modules);
  const traced = tracer?.traceAll(providerLines) ?? new Map();
  const isBrandNew = tracer && !subject.base;
  // The plan of an outdated base does not say what the next apply does.
  const base = work.planFile || plan.valuesMissing || isBaseOutdated ? undefined : subject?.base;
  const origins = await findOrigins(run, plan, traced, base, isBrandNew ? "pr" : "unknown");
  const traces = new Map<PlannedChange, Trace>();
  for (const change of plan.changes) {
    const trace = traced.get(change) ?? { causes: [], follows: [], isGuess: false };
    traces.set(change, origins.of(change) === "not-pr" ? { ...trace, causes: [], why: undefined } : trace);
  }

  const ignore = run.config["verify-ignore"];
  const changes = Array.from(traces, ([change, { causes, follows, why }]): Change => {
    const trace = { origin: origins.of(change), causes: [...causes], follows: [...follows], why };
    return { ...describeChange(change, redactor, { ignore }), ...trace };
  });
  const notes: string[] = [];
  const forPolicies = { dir: work.dir, policies: run.policies, findOrigin: origins.of };
  const context = {
    ...forPolicies,
    name: work.name,
    subject,
    plan,
    redactor,
    tracer,
    traces,
    config: run.config,
    notes,
  };
  const newVersions = listNewVersions(context);
  const findings = runRules("plan", context);
  const outputNames = plan.outputs.map(({ name }) => name);
  return {
    parts: {
      changes,
      outputs: plan.outputs.map((output) => describeOutput(output, redactor, { ignore })),
      drift: plan.drift.map((change) => describeDrift(change, redactor)),
      deferred: [...plan.deferred],
      readBy: subject ? run.readers.of(subject.head, outputNames) : [],
      newVersions,
    },
    findings,
    notes: [...notes, ...(tracer?.notes ?? []), ...origins.notes],
    traces,
    baseSeconds: origins.seconds,
  };
}

/** One more environment of an existing root starts from nothing, so all that it creates is this pull request's. */
function comparedAs({ subject }: TargetToReview, plan: Plan): AffectedTarget | undefined {
  return subject?.isNew && !plan.prior.some(isManaged) ? { ...subject, base: undefined } : subject;
}

/** Whether the pull request is to blame for a change, or the base branch would make it anyway. */
type Origin = Change["origin"];
type ChangesByIdentity = Map<string, PlannedChange>;

const BASE_FAILED =
  "The base branch could not be planned, so it is unknown whether it would make the untraced changes too.";

interface Origins {
  of(change: PlannedChange): Origin;
  /** How long the plan of the base took, if one was needed. */
  readonly seconds?: number;
  readonly notes: readonly string[];
}

/** The base is planned only for changes that no changed line explains for certain. `untraced` is their origin without it. */
async function findOrigins(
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
  if (!onBase) notes.push(BASE_FAILED);
  const of = (change: PlannedChange): Origin => {
    if (isTraced(change)) return "pr";
    if (!onBase) return "unknown";
    const same = onBase.get(identity(change));
    if (!same || same.engineActions.join() !== change.engineActions.join()) return "pr";
    if (sameValue(same.after, change.after) && same.previousAddress === change.previousAddress) return "not-pr";
    // Values can differ between any two plans, or only because the base lies in another folder.
    return hasCause(change) ? "pr" : "unknown";
  };
  return { of, seconds: (performance.now() - started) / 1000, notes };
}

function identity({ address, deposed }: PlannedChange): string {
  return `${address.text} ${deposed}`;
}

/** Undefined unless the base was planned in full, against the same state. */
async function changesOnBase(run: Run, side: ResolvedTarget, head: Plan): Promise<ChangesByIdentity | undefined> {
  const outcome = await run.planner.plan({ side, checkout: await run.baseCheckout.for(side) });
  if (outcome.kind === "failed" || outcome.partial.length > 0) return undefined;
  if (outcome.kind === "unchanged") return new Map();
  const plan = parsePlan("The plan of the base", outcome.json);
  const hasState = ({ prior }: Plan): boolean => prior.some(isManaged);
  if (plan.partial.length > 0 || (hasState(head) && !hasState(plan))) return undefined;
  return new Map(plan.changes.map((change) => [identity(change), change]));
}
