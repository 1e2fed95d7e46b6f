// The checks that need no engine and no credentials.
import type { Cause, Finding, ProviderMove } from "../../report/report.ts";
import type { AffectedTarget } from "../../targets/target.ts";
import { checkEngineVersion } from "./engine-version.ts";
import { checkModules } from "./modules/rules.ts";
import { checkBumps } from "./providers/bump-rules.ts";
import { compareProviders } from "./providers/comparison.ts";
import { checkLock } from "./providers/lock-rules.ts";
import { findVersionChanges, listProviders } from "./providers/moves.ts";
import { providerNotes } from "./providers/notes.ts";
import { checkPins } from "./providers/pin-rules.ts";

export interface StaticChecks {
  readonly findings: Finding[];
  readonly providers: ProviderMove[];
  /** The changed lines behind each provider that moves, by source. */
  readonly providerLines: Map<string, Cause[]>;
  /** Messages on what could not be checked. */
  readonly notes: string[];
}

/** `installed` holds the version that `init` chose for each source, and is empty when nothing was planned. */
export function checkStatically(subject: AffectedTarget, installed: ReadonlyMap<string, string>): StaticChecks {
  const comparison = compareProviders(subject, installed);
  const moves = findVersionChanges(comparison);
  const modules = checkModules(subject);
  const engine = checkEngineVersion(subject);
  return {
    findings: [
      ...checkBumps(comparison, moves),
      ...checkPins(comparison),
      ...checkLock(comparison),
      ...modules.findings,
      ...engine.findings,
    ],
    providers: listProviders(comparison, moves),
    providerLines: new Map(moves.map(({ source, causes }) => [source, [...causes]])),
    notes: [...providerNotes(comparison, moves), ...modules.notes, ...engine.notes],
  };
}
