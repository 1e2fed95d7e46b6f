// From one target's plan to its part of the report: the changes, their causes, and what they put at risk.
import type { Trace, Traces } from "../causes/tracer.ts";

import { Tracer } from "../causes/tracer.ts";
import type { Plan } from "../plan/plan.ts";
import { describeChange, describeDrift, describeOutput } from "../redaction/changes/describe.ts";
import type { Redactor } from "../redaction/redactor.ts";
import type { Cause, Change, Finding, TargetReport } from "../report/report.ts";
import { runRules } from "../rules/index.ts";
import { listNewVersions } from "../rules/new-versions/published.ts";
import { isManaged } from "../rules/shared/changes.ts";
import type { AffectedTarget } from "../targets/target.ts";
import type { ModuleTexts } from "../terraform/downloaded.ts";
import { findOrigins } from "./origins.ts";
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
  plan: Plan,
  redactor: Redactor,
  providerLines: ReadonlyMap<string, readonly Cause[]>,
  modules?: ModuleTexts,
): Promise<Explained> {
  const subject = comparedAs(work, plan);
  const tracer = subject && run.base && new Tracer(subject, plan, modules);
  const traced = tracer?.traceAll(providerLines) ?? new Map();
  const isBrandNew = tracer && !subject.base;
  const origins = await findOrigins(
    run,
    plan,
    traced,
    work.planFile || plan.valuesMissing ? undefined : subject?.base,
    isBrandNew ? "pr" : "unknown",
  );
  const traces = new Map(
    plan.changes.map((change): [typeof change, Trace] => {
      const trace = traced.get(change) ?? { causes: [], follows: [], isGuess: false };
      return [change, origins.of(change) === "not-pr" ? { ...trace, causes: [], why: undefined } : trace];
    }),
  );

  const ignore = run.config["verify-ignore"];
  const changes = Array.from(
    traces,
    ([change, { causes, follows, why }]): Change => ({
      ...describeChange(change, redactor, { ignore }),
      origin: origins.of(change),
      causes: [...causes],
      follows: [...follows],
      why,
    }),
  );
  const notes: string[] = [];
  const context = { name: work.name, subject, plan, redactor, tracer, traces, config: run.config, notes };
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
    notes: [...notes, ...origins.notes],
    traces,
    baseSeconds: origins.seconds,
  };
}

/** One more environment of an existing root starts from nothing, so all that it creates is this pull request's. */
function comparedAs({ subject }: TargetToReview, plan: Plan): AffectedTarget | undefined {
  return subject?.isNew && !plan.prior.some(isManaged) ? { ...subject, base: undefined } : subject;
}
