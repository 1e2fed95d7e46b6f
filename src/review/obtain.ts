// Gets a target's plan: from the engine, or from a file that another tool made.
import { readFile, stat } from "node:fs/promises";
import { posix } from "node:path";
import type { EngineDiagnostic, Outcome } from "../engine/planner.ts";
import { isSavedPlan } from "../engine/saved-plan.ts";
import { errorMessage } from "../support/errors.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import { varFilesOf } from "../targets/var-files.ts";
import { findMissingFiles } from "./missing-files.ts";
import type { Run } from "./run.ts";
import type { PlanFile, TargetToReview } from "./work.ts";

const NO_RUN = { diagnostics: [], installed: new Map<string, string>(), partial: [], notes: [], steps: [] };

function failed(diagnostics: readonly EngineDiagnostic[]): Outcome {
  return { ...NO_RUN, kind: "failed", diagnostics };
}

export function failedWith(error: unknown): Outcome {
  return failed([{ severity: "error", summary: errorMessage(error), detail: "" }]);
}

/** Undefined for a target that this run does not plan. */
export async function obtainPlan(run: Run, work: TargetToReview): Promise<Outcome | undefined> {
  const { options, planner } = run;
  const plans = options.plan === "always" && options.planFiles.length === 0;
  const missing = work.subject && findMissingFiles(run, work.subject, plans);
  if (missing) return failedWith(missing);
  if (work.planFile) return readPlanFile(run, work, work.planFile).catch(failedWith);
  if (!work.subject) return undefined;
  const side = work.subject.head;
  // The engine is the judge of what is valid. Our own verdict counts only where it is not asked.
  const diagnostics = faultsOf(side).filter(({ refused }) => refused || !plans);
  if (diagnostics.length > 0) {
    return failed(
      diagnostics.map(({ file, line, message }) => ({
        severity: "error",
        summary: `This file cannot be read: ${message}.`,
        detail: "",
        file,
        line,
      })),
    );
  }
  return plans ? planner.plan({ side, checkout: options.checkout }) : undefined;
}

function faultsOf(side: ResolvedTarget): ResolvedTarget["root"]["diagnostics"] {
  const inCode = side.code.tree(side.root).flatMap(({ diagnostics }) => diagnostics);
  return [...inCode, ...varFilesOf(side).flatMap(({ diagnostic }) => diagnostic ?? [])];
}

async function readPlanFile(run: Run, { name, subject }: TargetToReview, file: PlanFile): Promise<Outcome> {
  refuseIfLarger(file.name, (await stat(file.absolutePath)).size, LIMITS.planBytes);
  const bytes = await readFile(file.absolutePath);
  if (!isSavedPlan(bytes)) return { ...NO_RUN, kind: "planned", json: bytes };
  // With no root of ours, the providers that can read it are those beside it.
  const engine = run.options.engine === "auto" ? undefined : run.options.engine;
  const side =
    subject?.head ??
    run.head.side({ name, dir: posix.dirname(file.name), varFiles: [], backendConfig: [], env: {}, engine });
  return run.planner.show({ side, checkout: run.options.checkout }, file.absolutePath);
}
