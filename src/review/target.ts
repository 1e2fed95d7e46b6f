// The review of one target.

import type { Outcome } from "../engine/planner.ts";
import { parsePlan } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";
import type { Finding, TargetReport } from "../report/report.ts";
import { checkUpgrades } from "../rules/code/schema/check.ts";
import { checkStatically } from "../rules/code/static.ts";
import { backendChanged } from "../rules/targets/backend-changed.ts";
import { UserError } from "../support/errors.ts";
import { counted } from "../support/text.ts";
import type { AffectedTarget } from "../targets/target.ts";
import type { EngineName } from "../terraform/module.ts";
import { explain } from "./explain.ts";
import { failedWith, obtainPlan } from "./obtain.ts";
import { collectWarnings, notPlanned, planFailed, planPartial } from "./outcome-findings.ts";
import { mayBeEmpty, noPriorState, otherWorkspaces } from "./prior-state.ts";
import type { Run } from "./run.ts";
import type { TargetToReview } from "./work.ts";

export interface ReviewedTarget {
  readonly target: TargetReport;
  readonly findings: readonly Finding[];
  readonly engine?: Outcome["engine"];
  readonly steps: Outcome["steps"];
}

export function emptyTarget({ name, dir, subject }: TargetToReview, status: TargetReport["status"]): TargetReport {
  const lists = {
    changes: [],
    outputs: [],
    drift: [],
    deferred: [],
    warnings: [],
    readBy: [],
    newVersions: [],
    providers: [],
  };
  return { name, dir, status, affectedBy: [...(subject?.affectedBy ?? [])], ...lists };
}

/** `known` is the outcome of a target that failed before it could be planned. */
export async function reviewTarget(run: Run, work: TargetToReview, known?: Outcome): Promise<ReviewedTarget> {
  const { name } = work;
  const { options, revisions } = run;
  const [obtained, upgrades] = await Promise.all([known ?? obtainPlan(run, work), upgradeFindings(run, work)]);
  const subject = work.subject && onEngine(work.subject, obtained?.engine?.name);
  const checks = subject && checkStatically(subject, obtained?.installed ?? new Map());
  const standing = [
    ...(subject ? backendChanged(subject, options.values) : []),
    ...(checks?.findings ?? []),
    ...upgrades,
  ];
  const checked = { providers: checks?.providers ?? [], notes: checks?.notes };
  if (!obtained) {
    const findings = [...notPlanned(name, options, revisions.head, "file"), ...standing];
    return { target: { ...emptyTarget(work, "not-planned"), ...checked }, findings, steps: [] };
  }

  const { outcome, plan } = readOutcome(obtained, work);
  const redactor = run.secretStore.redactor({
    side: subject?.head,
    base: subject?.base,
    plan,
    tokens: outcome.secrets,
  });
  const modules = outcome.kind === "planned" ? outcome.modules : undefined;
  const explained = plan && (await explain(run, work, plan, redactor, checks?.providerLines ?? new Map(), modules));
  const others = subject && !work.planFile && outcome.engine ? await otherWorkspaces(run, subject.head) : undefined;
  const isEmpty = subject && outcome.kind !== "failed" && mayBeEmpty(subject.head, plan);
  const partial = planPartial(name, outcome, plan, revisions.head);
  const target: TargetReport = {
    ...emptyTarget(work, targetStatus(outcome, plan)),
    drift: outcome.kind === "unchanged" ? [...outcome.drift] : [],
    ...explained?.parts,
    warnings: collectWarnings(outcome, plan, redactor),
    providers: checked.providers,
    notes: [
      checked.notes ?? [],
      outcome.notes,
      explained?.notes ?? [],
      others && !isEmpty ? others.message : [],
    ].flat(),
    runUrl: outcome.runUrl,
    valuesMissing: plan?.valuesMissing,
  };
  const findings = [
    ...(outcome.kind === "failed" ? planFailed(name, outcome, redactor, others?.fix) : []),
    ...partial,
    ...(isEmpty ? noPriorState(subject, plan, explained?.traces ?? new Map(), others) : []),
    ...standing,
    ...(explained?.findings ?? []),
  ];
  const baseStep =
    explained?.baseSeconds === undefined ? [] : { command: "plan of the base", seconds: explained.baseSeconds };
  return { target, findings, engine: outcome.engine, steps: [outcome.steps, baseStep].flat() };
}

/** So that a fix names the engine that really ran. */
function onEngine(subject: AffectedTarget, engine: EngineName | undefined): AffectedTarget {
  const { head } = subject;
  return engine ? { ...subject, head: { ...head, target: { ...head.target, engine } } } : subject;
}

function upgradeFindings({ options, planner }: Run, { subject }: TargetToReview): Promise<Finding[]> | Finding[] {
  if (!subject || options.plan !== "always") return [];
  return checkUpgrades(subject, (request) =>
    planner.schema({ side: subject.head, checkout: options.checkout }, request),
  );
}

/** JSON that is no usable plan turns the outcome into a failure. */
export function readOutcome(outcome: Outcome, { planFile }: TargetToReview): { outcome: Outcome; plan?: Plan } {
  if (outcome.kind !== "planned") return { outcome };
  try {
    const plan = parsePlan(planFile?.name ?? "The engine's plan", outcome.json);
    const { announced = 0 } = outcome;
    if (plan.changes.length < announced) {
      throw new UserError(
        `The engine planned ${counted(announced, "change")}, and its JSON holds ${plan.changes.length}.`,
      );
    }
    return { outcome, plan: { ...plan, valuesMissing: outcome.valuesMissing } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      outcome: { ...outcome, kind: "failed", diagnostics: [...failedWith(error).diagnostics, ...outcome.diagnostics] },
    };
  }
}

/** A plan that leaves something out is never "no changes". */
export function targetStatus(outcome: Outcome, plan: Plan | undefined): TargetReport["status"] {
  if (outcome.kind === "failed") return "failed";
  if (plan && plan.changes.length + plan.outputs.length + plan.deferred.length > 0) return "changes";
  return outcome.partial.length + (plan?.partial.length ?? 0) > 0 ? "not-planned" : "no-changes";
}
