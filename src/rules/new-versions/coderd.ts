// New versions of a coderd_template, and the rules version-name-reused and version-not-created.

import type { PlannedChange } from "../../plan/plan.ts";
import { CODER_TEMPLATE } from "../../providers/others.ts";
import { code } from "../../report/message.ts";
import { type NewVersion, SENSITIVE } from "../../report/report.ts";
import { counted, listed } from "../../support/text.ts";
import { childAt, type Path, UNKNOWN } from "../../terraform/value.ts";
import { type Concern, type PlanContext, type Rule, shared } from "../rule.ts";
import { findingOn, isMarked, unveiled, writes } from "../shared/changes.ts";
import { changedVariables, predecessors, type TemplateVersion, versionsIn } from "./template-versions.ts";
import { editsInFolder, inputsBehind, type Variable } from "./variables.ts";

/** One planned version of a template. */
interface Step {
  readonly change: PlannedChange;
  readonly version: TemplateVersion;
  readonly earlier?: TemplateVersion;
}

export const versionNameReused: Rule = {
  name: "version-name-reused",
  levels: { default: "error" },
  check: {
    plan: (context) =>
      findTemplates(context).flatMap(({ change, steps }) =>
        steps.flatMap((step) => {
          const holder = step.version.id === UNKNOWN && change.action === "update" && holderOfName(step, steps);
          return holder ? nameReused(context, step, holder) : [];
        }),
      ),
  },
};

export const versionNotCreated: Rule = {
  name: "version-not-created",
  levels: { default: "warning" },
  check: {
    plan: (context) =>
      findTemplates(context).flatMap(({ steps }) => steps.flatMap((step) => notCreated(context, step))),
  },
};

const findTemplates = shared(({ plan }: PlanContext) =>
  plan.changes
    .filter((change) => change.type === CODER_TEMPLATE && writes(change))
    .map((change) => {
      const versions = versionsIn(change.after);
      const earlier = predecessors(change.action === "update" ? versionsIn(change.before) : [], versions);
      return { change, steps: versions.map((version): Step => ({ change, version, earlier: earlier.get(version) })) };
    }),
);

export function listTemplateVersions(context: PlanContext): NewVersion[] {
  return findTemplates(context).flatMap(({ change, steps }) => {
    const address = code(change.address.text);
    if (childAt(change.after, "versions") === UNKNOWN) {
      context.notes.push(`The versions of ${address} are known only after the apply, so there may be a new one.`);
    }
    return steps.flatMap((step) => {
      if (step.version.id !== UNKNOWN) return [];
      const version = newVersion(context, step);
      if (version.reason === "content" && step.earlier?.hash === step.version.hash) {
        context.notes.push(
          `${address} gets a new version with no visible change. The provider does that once for state from before it recorded variables.`,
        );
      }
      return version;
    });
  });
}

function newVersion(context: PlanContext, step: Step): NewVersion {
  const { change, version, earlier } = step;
  const name = nameOf(context, step);
  const identity = { address: change.address.text, ...(name !== undefined && { name }) };
  const variables = variablesOf(context, step);
  if (!earlier) return { ...identity, reason: "new", variables };
  if (earlier.hash === version.hash) {
    return { ...identity, reason: variables.length > 0 || !version.variables ? "tfvars" : "content", variables };
  }
  const inFolder =
    version.directory === earlier.directory && version.directory && editsInFolder(context, change, version.directory);
  if (!inFolder || inFolder.variables.length === 0) return { ...identity, reason: "content", variables };
  return {
    ...identity,
    reason: inFolder.alone ? "tfvars" : "content",
    variables: [...variables, ...inFolder.variables],
  };
}

function nameOf({ redactor }: PlanContext, { change, version }: Step): string | undefined {
  return version.name && unveiled(redactor, change, "after", ["versions", version.index, "name"], version.name);
}

/** The changed `tf_vars`. Where their names are unknown or secret, the root's variables behind them say more. */
function variablesOf(context: PlanContext, step: Step): Variable[] {
  const { change, version, earlier } = step;
  const variables = changedVariables(earlier, version).map((name) => variableOf(context, step, name));
  if (version.variables && variables.every(({ name }) => name !== SENSITIVE)) return variables;
  const inputs = inputsBehind(context, change, [["versions", version.index, "tf_vars"]]);
  return inputs.length > 0 ? inputs : variables;
}

function variableOf({ redactor }: PlanContext, { change, version, earlier }: Step, name: string): Variable {
  const [before, after] = [pathOf(earlier, name), pathOf(version, name)];
  const secretName =
    (before && isMarked(change.beforeSensitive, [...before, "name"])) ||
    (after && isMarked(change.afterSensitive, [...after, "name"]));
  const secret = secretName || (after && isMarked(change.afterSensitive, [...after, "value"]));
  return {
    name: secretName ? SENSITIVE : name,
    ...(before && { before: secret ? SENSITIVE : redactor.show(change, "before", [...before, "value"]) }),
    ...(after && { after: secret ? SENSITIVE : redactor.show(change, "after", [...after, "value"]) }),
  };
}

function pathOf(version: TemplateVersion | undefined, name: string): Path | undefined {
  const variable = version?.variables?.get(name);
  return version && variable && ["versions", version.index, "tf_vars", variable.index];
}

/** The provider works down the list, so a version further up that is renamed has freed its name. */
function holderOfName({ change, version }: Step, steps: readonly Step[]): TemplateVersion | undefined {
  const holder = versionsIn(change.before).find(({ name }) => name !== undefined && name === version.name);
  const above = steps.slice(0, version.index).find((step) => step.version.id === holder?.id);
  return above && above.version.name !== version.name ? undefined : holder;
}

function nameReused(context: PlanContext, step: Step, holder: TemplateVersion): Concern {
  const name = nameOf(context, step);
  const named = name === undefined ? "the name of an earlier one" : `the name ${code(name)}, which an earlier one has`;
  return findingOn(context, step.change, {
    message: `The new version of ${code(step.change.address.text)} keeps ${named}, so the apply would fail.`,
    fix: "# Give the version a new name, or leave `name` out, and Coder generates one each time.",
    risk: [String(holder.id)],
  });
}

function notCreated(context: PlanContext, step: Step): Concern[] {
  const { change, version, earlier } = step;
  if (!earlier || version.id === UNKNOWN || earlier.id !== version.id) return [];
  const names = changedVariables(earlier, version).map((name) => variableOf(context, step, name).name);
  if (names.length === 0) return [];
  const variables = names.includes(SENSITIVE) ? counted(names.length, "variable") : listed(names.map(code));
  return [
    findingOn(context, change, {
      message: `${code(change.address.text)} gets no new version for the change to ${variables}, so workspaces would keep the old values.`,
      fix: "# Upgrade coder/coderd to 0.0.19 or later, which notices a removed variable,\n# or edit any file in the version's directory.",
      risk: [String(version.id), ...names],
    }),
  ];
}
