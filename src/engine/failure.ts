import type { EngineDiagnostic } from "./planner.ts";

/** Ends the work on one target. At least one diagnostic is an error. */
export class EngineFailure extends Error {
  constructor(readonly diagnostics: readonly EngineDiagnostic[]) {
    const first = diagnostics.find(({ severity }) => severity === "error");
    super([first?.summary, first?.detail].filter(Boolean).join(": "));
  }

  /** Whether the engine used one of these phrases in an error, wherever it broke its lines. */
  mentions(...phrases: string[]): boolean {
    return this.diagnostics.some((diagnostic) => says(diagnostic, phrases));
  }
}

export function failure(summary: string, detail = "", fix?: string): EngineFailure {
  return new EngineFailure([{ severity: "error", summary, detail, fix }]);
}

export function says({ severity, summary, detail }: EngineDiagnostic, phrases: readonly string[]): boolean {
  const text = `${summary} ${detail}`.replaceAll("\n", " ");
  return severity === "error" && phrases.some((phrase) => text.includes(phrase));
}
