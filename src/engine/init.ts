// One run of `init`.
import { posix } from "node:path";
import { LOCK_FILE } from "../terraform/file-names.ts";
import { EngineFailure, says } from "./failure.ts";
import { toDiagnostic } from "./output/diagnostics.ts";
import { type RawDiagnostic, tryParseJson } from "./output/messages.ts";
import type { EngineDiagnostic } from "./planner.ts";
import { supports } from "./program/engine.ts";
import type { Command, Session } from "./session.ts";

export type InitCommand = Omit<Command, "name">;

const CHECKSUM_MISMATCH = ["any of the checksums"];

/** Returns the warnings that concern the configuration. */
export async function runInit(session: Session, command: InitCommand): Promise<EngineDiagnostic[]> {
  const hasJson = supports(session.engine, "init -json");
  const args = ["-input=false", "-lock=false", "-no-color", ...(hasJson ? ["-json"] : []), ...command.args];
  const reply = await session.stream({ ...command, name: "init", args });
  if (reply.code === 0) {
    // The others are about the lock file that init has just written, and that we discard.
    return reply.diagnostics.filter(
      ({ severity, summary }) => severity === "warning" && !summary.includes("lock file"),
    );
  }
  const said = hasJson ? reply.diagnostics : await locatedErrors(session, command, reply.stderr);
  throw withChecksumHint(session, session.failureOf("init", reply, said));
}

/** An older `init` prints only text. `validate` finds the same faults in the code, and prints them as JSON. */
async function locatedErrors(
  session: Session,
  { dataDir, cwd }: InitCommand,
  printed: string,
): Promise<EngineDiagnostic[]> {
  if (cwd !== undefined) return [];
  const { stdout } = await session.run({ name: "validate", args: ["-json"], dataDir });
  return (tryParseJson<{ diagnostics?: RawDiagnostic[] }>(stdout)?.diagnostics ?? [])
    .map((raw) => toDiagnostic(raw, (filename) => session.locate(filename)))
    .filter(({ file, summary }) => file && printed.includes(`Error: ${summary}`));
}

export function withChecksumHint({ engine, job }: Session, failure: EngineFailure): EngineFailure {
  const { dir } = job.side.target;
  const quoted = /^[\w./-]+$/.test(dir) ? dir : `'${dir.replaceAll("'", "'\\''")}'`;
  const fix = `${engine.name} ${dir === "." ? "" : `-chdir=${quoted} `}providers lock -platform=${engine.platform}`;
  const file = posix.join(dir, LOCK_FILE);
  const cause = `The lock file has no checksum that fits this provider on ${engine.platform}. Was it made on another platform?`;
  return new EngineFailure(
    failure.diagnostics.map((diagnostic) =>
      says(diagnostic, CHECKSUM_MISMATCH)
        ? { ...diagnostic, detail: `${diagnostic.detail}\n\n${cause}`.trim(), file, fix }
        : diagnostic,
    ),
  );
}
