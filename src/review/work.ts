// What a run has to do: one piece of work for each target.
import { unaffected } from "../targets/affected.ts";
import type { AffectedTarget, ResolvedTarget } from "../targets/resolved.ts";
import type { Discovery } from "./discovery.ts";

export interface TargetToReview {
  readonly name: string;
  readonly dir: string;
  /** Absent for a plan from a tool whose code we do not read. */
  readonly subject?: AffectedTarget;
  readonly planFile?: PlanFile;
}

export interface PlanFile {
  /** As the user knows it. */
  readonly name: string;
  readonly absolutePath: string;
}

export function toReview(subject: AffectedTarget): TargetToReview {
  return { name: subject.head.target.name, dir: subject.head.target.dir, subject };
}

/** The target of this name, affected or not. It may be one workspace of a target that stands for all. */
export function subjectNamed(survey: Discovery, name: string): AffectedTarget | undefined {
  const find = (wanted: string): AffectedTarget | undefined => {
    const target = survey.head.named(wanted);
    const affected = survey.affected.find(({ head }) => head.target.name === wanted);
    return affected ?? (target && unaffected(survey.head, survey.base, target));
  };
  const cut = name.lastIndexOf(":") + 1;
  const exact = find(name);
  const all = exact || cut === 0 ? undefined : find(`${name.slice(0, cut)}*`);
  return exact ?? (all && inWorkspace(all, name.slice(cut)));
}

export function inWorkspace(all: AffectedTarget, workspace: string): AffectedTarget {
  const name = `${all.head.target.name.slice(0, -"*".length)}${workspace}`;
  const narrowed = (side: ResolvedTarget): ResolvedTarget => side.with({ name, workspace, everyWorkspace: undefined });
  return { ...all, head: narrowed(all.head), base: all.base && narrowed(all.base) };
}

/** Whether a target is the subject itself, or one of the workspaces that the subject stands for. */
export function standsFor({ head: { target } }: AffectedTarget, name: string): boolean {
  return name === target.name || (target.everyWorkspace === true && name.startsWith(target.name.slice(0, -"*".length)));
}
