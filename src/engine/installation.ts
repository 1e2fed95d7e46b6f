import { normalSource } from "../terraform/providers.ts";
import { lockedIn, providerAddress } from "./providers/lock.ts";
import { committedLockFile, type Initialised } from "./root.ts";
import type { Session } from "./session.ts";

/** Tells the session which providers `init` chose, and what it warned of. */
export function noteInstallation(session: Session, { lock, warnings }: Initialised): void {
  const installed = new Map(lockedIn(lock).map(({ address, version }) => [normalSource(address), version]));
  session.installed = installed;
  session.diagnostics.push(...warnings);
  for (const { address, version } of lockedIn(committedLockFile(session)?.text)) {
    const source = normalSource(address);
    const chosen = installed.get(source) ?? version;
    if (chosen !== version && address !== providerAddress(source, session.engine)) {
      const { name } = session.engine;
      session.notes.push(
        `The lock file holds ${source} at ${version} for the other engine, and ${name} chose ${chosen}.`,
      );
    }
  }
}
