// What one plan hands on to the roots that read it, and what their plans then cannot know for certain.

import type { Tracer } from "../../causes/tracer.ts";
import { readOutputTypes } from "../../plan/output-types.ts";
import type { Plan, PlannedChange } from "../../plan/plan.ts";
import type { Cause, Change, Finding } from "../../report/report.ts";
import type { PlanResult } from "../../rules/rule.ts";
import { type Edge, type Upstream, usesAny } from "../../targets/graph.ts";
import type { NewOutput } from "../../terraform/outputs.ts";
import { childEntries, UNKNOWN, type Value } from "../../terraform/value.ts";
import type { Run } from "../run.ts";
import type { TargetToReview } from "../work.ts";

/** What applying a root does to its outputs. */
export type Handout = Omit<Upstream, "edge">;

export function isRead({ graph }: Run, { subject }: TargetToReview, { outputs }: Plan): boolean {
  const names = outputs.map(({ name }) => name);
  return !!subject && names.length > 0 && graph.findReaders(subject.head).some((edge) => usesAny(edge, names));
}

export function describeHandout(
  { outcome, plan, redactor }: PlanResult & { readonly plan: Plan },
  tracer: Tracer | undefined,
): Handout {
  const types = outcome.kind === "planned" ? readOutputTypes(outcome.json) : undefined;
  const outputs = plan.outputs.map((output): NewOutput => {
    const { name, before } = output;
    // Of a remote run whose values could not be read, we know only that the output changes.
    const after = plan.valuesMissing && output.action !== "delete" ? UNKNOWN : output.after;
    const { causes = [], isGuess = false } = tracer?.traceOutput(name) ?? {};
    const masks = redactor.findMasks(output);
    const isSensitive = Boolean(masks.before || masks.after) || mayComeFrom(causes, listHidden(plan.upstreams));
    return { name, before, after, type: types?.get(name), isSensitive, causes, isGuess };
  });
  const hasOldOutputs =
    plan.valuesMissing || plan.unreported.length > 0 || plan.outputs.some(({ action }) => action !== "create");
  const hasResources = plan.prior.some(({ address }) => !address.resource.startsWith("data."));
  return { outputs, isNew: !hasOldOutputs && !hasResources };
}

/** The upstream behind an edge, unless the reader uses none of the outputs that change. */
export function findUpstream(edge: Edge, handout: Handout | undefined): Upstream[] {
  const isUsed = handout?.outputs.some(({ name }) => usesAny(edge, [name]));
  return handout && isUsed ? [{ ...handout, edge }] : [];
}

export function listHidden(upstreams: readonly Upstream[] = []): NewOutput[] {
  return listUsed(upstreams).filter(({ isSensitive }) => isSensitive);
}

export function listUnknown(upstreams: readonly Upstream[] = []): NewOutput[] {
  return listUsed(upstreams).filter(({ after }) => holdsUnknown(after));
}

/** Whether something with these causes may take a value from one of the outputs. Without causes, it may. */
export function mayComeFrom(causes: readonly Cause[], outputs: readonly NewOutput[]): boolean {
  const isAmong = (line: Cause): boolean =>
    causes.some((cause) => cause.file === line.file && cause.line === line.line && cause.side === line.side);
  return outputs.some((output) => causes.length === 0 || output.causes.length === 0 || output.causes.some(isAmong));
}

/** Whether a change would not happen if the unknown outputs turned out as they are today. */
export function isUncertain(change: PlannedChange, causes: readonly Cause[], unknown: readonly NewOutput[]): boolean {
  const { action, leaves, reason } = change;
  if (!mayComeFrom(causes, unknown) || reason === "replace_because_tainted" || reason === "replace_by_request")
    return false;
  if (action === "read") return true;
  const deciding = leaves.filter(({ forces }) => forces || action === "update");
  return (action === "update" || action === "replace") && deciding.every(({ after }) => holdsUnknown(after));
}

/** Says so where a finding is about a change that may not happen. Its level and its key stay. */
export function qualifyFindings(findings: readonly Finding[], changes: readonly Change[]): Finding[] {
  const uncertain = new Set(changes.flatMap(({ address, uncertain }) => (uncertain ? address : [])));
  const caveat = "It may not come to that: this rests on a value that is known only once another root is applied.";
  return findings.map((one) =>
    uncertain.has(one.address ?? "") ? { ...one, message: `${one.message} ${caveat}` } : one,
  );
}

export function holdsUnknown(value: Value | undefined): boolean {
  return value === UNKNOWN || childEntries(value).some(([, child]) => holdsUnknown(child));
}

function listUsed(upstreams: readonly Upstream[]): NewOutput[] {
  return upstreams.flatMap(({ edge, outputs }) => outputs.filter(({ name }) => usesAny(edge, [name])));
}
