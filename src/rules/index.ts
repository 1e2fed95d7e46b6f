// The list of rules, and all that follows from it.
import { findLevel } from "../config/levels.ts";
import { PLAN_DIFFERS } from "../report/finding.ts";
import type { Finding } from "../report/report.ts";
import { naturally } from "../support/text.ts";
import type { Layout } from "../targets/layout.ts";
import { accessOverwritten } from "./access/access-overwritten.ts";
import { accessWidened } from "./access/access-widened.ts";
import { backendChanged } from "./backend-changed.ts";
import { baseOutdated } from "./base-outdated.ts";
import { bindFinding } from "./binding.ts";
import { disruptiveChange } from "./disruptive-change.ts";
import { driftReverted } from "./drift-reverted.ts";
import { editIneffective } from "./edit-ineffective/edit-ineffective.ts";
import { engineVersionChange } from "./engine-version-change.ts";
import { handoverMissing, handoverUnsafe } from "./handover/rules.ts";
import { mockOutputs } from "./mock-outputs.ts";
import { moduleMajorBump, moduleUnpinned } from "./module-versions/rules.ts";
import { moduleBreaking, moduleDefaultChanged } from "./module-versions/upgrade.ts";
import { versionNameReused, versionNotCreated } from "./new-versions/coderd.ts";
import { noPriorState } from "./no-prior-state.ts";
import { outputRemoved } from "./output-removed.ts";
import { notPlanned, planFailed, planPartial } from "./planning.ts";
import { customPolicy } from "./policies/custom-policy.ts";
import { policyUnused } from "./policies/policy-unused.ts";
import { policyChanged } from "./policy-changed.ts";
import { protectionWeakened } from "./protection/protection-weakened.ts";
import { providerRetargeted } from "./provider-retargeted.ts";
import { providerDowngrade, providerMajorBump } from "./provider-versions/bumps.ts";
import { lockFileMissing, lockFileStale } from "./provider-versions/lock-file.ts";
import { providerUnpinned } from "./provider-versions/unpinned.ts";
import { indexShift } from "./refactoring/index-shift.ts";
import { renameWithoutMoved } from "./refactoring/rename-without-moved.ts";
import { rootRemoved } from "./root-removed.ts";
import type { Contexts, Rule } from "./rule.ts";
import { schemaDeprecated, schemaMigration, schemaRemoved, schemaUnavailable } from "./schema/rules.ts";
import { stateShared } from "./state-shared.ts";
import { statefulDestroy } from "./stateful-destroy.ts";
import { tfvarsUnused } from "./tfvars-unused.ts";

/** Findings of one level are shown in this order. docs/rules.md explains each rule. */
export const RULES: readonly Rule[] = [
  planFailed,
  notPlanned,
  planPartial,
  baseOutdated,
  mockOutputs,
  backendChanged,
  noPriorState,
  tfvarsUnused,
  rootRemoved,
  stateShared,
  outputRemoved,
  handoverUnsafe,
  handoverMissing,
  providerUnpinned,
  providerMajorBump,
  providerDowngrade,
  lockFileMissing,
  lockFileStale,
  moduleUnpinned,
  moduleMajorBump,
  moduleBreaking,
  moduleDefaultChanged,
  engineVersionChange,
  schemaRemoved,
  schemaDeprecated,
  schemaMigration,
  schemaUnavailable,
  statefulDestroy,
  protectionWeakened,
  disruptiveChange,
  providerRetargeted,
  driftReverted,
  editIneffective,
  indexShift,
  renameWithoutMoved,
  versionNameReused,
  versionNotCreated,
  accessWidened,
  accessOverwritten,
  customPolicy,
  policyUnused,
  policyChanged,
  { ...PLAN_DIFFERS, check: {} },
];

/** The findings of every rule that looks at this kind of context, at the rules' own levels. */
export function runRules<Scope extends keyof Contexts>(
  scope: Scope,
  context: Contexts[Scope],
  rules: readonly Rule[] = RULES,
): Finding[] {
  const given: Contexts[keyof Contexts] = context;
  const target = "name" in given ? given.name : undefined;
  return rules.flatMap(
    (rule) => rule.check[scope]?.(context).map((found) => bindFinding(rule, { target, ...found }, given)) ?? [],
  );
}

/** Gives each finding the level that the config sets for its rule and target, and drops those that it turns off. */
export function applyLevels(findings: readonly Finding[], head: Layout, base: Layout = head): Finding[] {
  const rules = new Map(RULES.map((rule) => [rule.name, rule]));
  return findings.flatMap((found) => {
    const rule = rules.get(found.rule);
    if (!rule || rule.setsOwnLevel) return found;
    const layout = rule.isSetByBase ? base : head;
    const own = found.target === undefined ? undefined : layout.covering(found.target)?.levels;
    const level = findLevel(rule, layout.configFile.config, own, found.level);
    return level === "off" ? [] : { ...found, level };
  });
}

/** By level, rule and target, so that the order does not depend on how the work was split over jobs. */
export function sortFindings(findings: readonly Finding[]): Finding[] {
  const [levels, rules] = [["error", "warning", "notice"], RULES.map(({ name }) => name)];
  return findings.toSorted(
    (a, b) =>
      levels.indexOf(a.level) - levels.indexOf(b.level) ||
      rules.indexOf(a.rule) - rules.indexOf(b.rule) ||
      naturally(a.target ?? "", b.target ?? ""),
  );
}
