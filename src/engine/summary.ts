// What every outcome says of its session, however that ended.
import { code } from "../report/message.ts";
import { errorMessage, isExpected } from "../support/errors.ts";
import { listed } from "../support/text.ts";
import { SKIPS_RESOURCES } from "../terraform/cli-args.ts";
import { withheldVariables } from "./environment.ts";
import { EngineFailure, failure } from "./failure.ts";
import { tidied } from "./output/diagnostics.ts";
import type { EngineDiagnostic, Outcome } from "./planner.ts";
import type { Session } from "./session.ts";

export type Summary = Omit<Outcome & { kind: "failed" }, "kind">;

export function summarize(session: Session | undefined, errors: readonly EngineDiagnostic[] = []): Summary {
  return {
    engine: session && { name: session.engine.name, version: session.engine.version },
    diagnostics: tidied([...errors, ...(session?.diagnostics ?? [])]),
    installed: session?.installed ?? new Map(),
    partial: session ? omissionsOf(session) : [],
    notes: session ? [...new Set(session.notes), ...withheldNote(session, errors.length > 0)] : [],
    runUrl: session?.runUrl,
    secrets: session?.secrets,
    steps: session?.steps ?? [],
  };
}

/** A full disk or a folder that cannot be written fails one target. A bug of ours is not dressed up as that. */
export function errorDiagnostics(error: unknown): readonly EngineDiagnostic[] {
  if (error instanceof EngineFailure) return error.diagnostics;
  if (isExpected(error)) return failure(errorMessage(error)).diagnostics;
  throw error;
}

/** A script in front of the engine, or a remote workspace's variables, can add a `-target` that we never see. */
function omissionsOf({ partial, diagnostics }: Session): string[] {
  const isTargeted = diagnostics.some(({ summary }) => summary === "Resource targeting is in effect");
  const isExplained = partial.some((message) => message.includes(SKIPS_RESOURCES));
  return isTargeted && !isExplained
    ? [...partial, `The engine was given -target or -exclude, ${SKIPS_RESOURCES}.`]
    : partial;
}

/** Many jobs set GITHUB_TOKEN for other programs, so that one is named only where it may explain a failure. */
function withheldNote({ options, job }: Session, hasFailed: boolean): string[] {
  const names = withheldVariables(options, job.side.target.env).filter((name) => hasFailed || name.startsWith("TF_"));
  if (names.length === 0) return [];
  const tokens = `${code("github-token")} or ${code("module-token")}`;
  return [`The engine did not get ${listed(names.map(code))}. No variable that holds ${tokens} reaches it.`];
}
