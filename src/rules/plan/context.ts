import type { Traces } from "../../causes/trace.ts";
import type { Tracer } from "../../causes/tracer.ts";
import type { Plan, PlannedChange } from "../../plan/plan.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import { finding } from "../../report/finding.ts";
import type { Finding } from "../../report/report.ts";
import type { Rule } from "../../report/rules.ts";
import type { AffectedTarget, ResolvedTarget } from "../../targets/target.ts";
import type { Address } from "../../terraform/address.ts";
import type { Block } from "../../terraform/hcl/syntax.ts";
import type { Module } from "../../terraform/module.ts";

/** One target's plan, with all that is known about it. A plan made elsewhere may come without its code. */
export interface Context {
  readonly name: string;
  readonly subject?: AffectedTarget;
  readonly plan: Plan;
  readonly redactor: Redactor;
  readonly tracer?: Tracer;
  readonly traces: Traces;
}

export interface Concern {
  readonly message: string;
  readonly fix?: string;
  readonly risk: readonly string[];
  /** Where the finding is about more than the one change. */
  readonly address?: string;
}

/** A finding at the change's first cause, else at its block. */
export function findingOn(context: Context, change: PlannedChange, rule: Rule, concern: Concern): Finding {
  return finding(rule, { target: context.name, address: change.address.text, ...placeOf(context, change), ...concern });
}

function placeOf({ subject, traces }: Context, change: PlannedChange): Pick<Finding, "file" | "line" | "side"> {
  const cause = traces.get(change)?.causes[0];
  if (cause) return { file: cause.file, line: cause.line, ...(cause.side === "base" && { side: "base" }) };
  const head = blockOf(subject?.head, change.address);
  if (head) return { file: head.file, line: head.line };
  const base = blockOf(subject?.base, change.address);
  return base ? { file: base.file, line: base.line, side: "base" } : {};
}

/** The block of a resource, or the call of the module that takes it out of the repository. */
function blockOf(side: ResolvedTarget | undefined, { modules, resource }: Address): Block | undefined {
  let module = side?.root;
  for (const { name } of modules) {
    const call = module?.calls.get(name);
    module = module && call && side?.code.called(module, call);
    if (!module) return call;
  }
  return module?.resources.get(resource);
}

/** The code of a module, if it lies in the repository. */
export function moduleAt(side: ResolvedTarget | undefined, modules: Address["modules"]): Module | undefined {
  return modules.reduce((module, { name }) => {
    const call = module?.calls.get(name);
    return module && call && side?.code.called(module, call);
  }, side?.root);
}

export function isManaged({ address }: { readonly address: Address }): boolean {
  return !address.resource.startsWith("data.") && !address.resource.startsWith("ephemeral.");
}

/** Whether a real object comes of the change or is altered by it. */
export function writes(change: PlannedChange): boolean {
  return isManaged(change) && change.engineActions.some((action) => action === "create" || action === "update");
}
