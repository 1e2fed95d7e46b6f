// What the review says about a plan that is missing, failed or incomplete.
import type { EngineDiagnostic, Outcome } from "../engine/planner.ts";
import type { Plan } from "../plan/plan.ts";
import type { Redactor } from "../redaction/redactor.ts";
import { finding } from "../report/finding.ts";
import { code } from "../report/message.ts";
import type { Finding, Warning } from "../report/report.ts";
import { uniqueBy } from "../support/collections.ts";
import type { ReviewOptions } from "./options.ts";

/** `fix` is for errors that bring none of their own. */
export function planFailed(target: string, outcome: Outcome, redactor: Redactor, fix?: string): Finding[] {
  const errors = outcome.diagnostics.filter(({ severity }) => severity === "error");
  const findings = errors.map((error, index) =>
    finding("plan-failed", {
      risk: [String(index)],
      target,
      address: error.address,
      file: error.file,
      line: error.line,
      message: redactor.diagnostic(error),
      fix: error.fix ?? fix,
    }),
  );
  // The instances of one block often fail alike.
  return uniqueBy(findings, ({ file, line, message }) => `${file}:${line}:${message}`);
}

/** `head` is part of the risk: to go without a plan is accepted for one commit, and not for whatever comes after. */
export function notPlanned(target: string, { plan }: ReviewOptions, head: string, lacking: "file" | "part"): Finding[] {
  if (plan === "never") return [];
  const details = {
    fork: {
      level: "warning" as const,
      message: "Not planned: this pull request comes from a fork, and a plan runs its code with the job's credentials.",
    },
    file: {
      message: `Not planned: this target is affected, and ${code("plan-file")} holds no plan for it.`,
      fix: `plan-file: |\n  ${target}=PATH`,
    },
    part: {
      message: `Not planned: its ${code("mode: plan")} job made no plan. Give every job the same ${code("plan")}.`,
    },
  }[plan === "fork" ? plan : lacking];
  return [finding("not-planned", { risk: [head], target, ...details })];
}

export function planPartial(target: string, outcome: Outcome, plan: Plan | undefined, head: string): Finding[] {
  const messages = [...outcome.partial, ...(plan?.partial ?? [])];
  return messages.length === 0 ? [] : [finding("plan-partial", { risk: [head], target, message: messages.join("\n") })];
}

export function collectWarnings(outcome: Outcome, plan: Plan | undefined, redactor: Redactor): Warning[] {
  const own = outcome.diagnostics.filter(({ severity }) => severity === "warning");
  // The engine warns of a failed check itself, with its line. A plan file holds only the result.
  const checks = own.some(({ summary }) => summary.startsWith("Check block")) ? [] : (plan?.failedChecks ?? []);
  const all: EngineDiagnostic[] = [
    ...own,
    ...checks.map((detail) => ({ severity: "warning" as const, summary: "Check failed", detail })),
  ];
  const warnings = all.map((warning) => ({
    message: redactor.diagnostic(warning),
    file: warning.file,
    line: warning.line,
  }));
  return uniqueBy(warnings, (warning) => JSON.stringify(warning));
}
