// provider-major-bump and provider-downgrade.

import { finding } from "../../../report/finding.ts";
import { code } from "../../../report/message.ts";
import type { Finding } from "../../../report/report.ts";
import { lowerBound } from "../../../terraform/constraint.ts";
import { formatVersion, releaseSeries, type Version } from "../../../terraform/version.ts";
import { combinedText, subtractBounds } from "../bound.ts";
import { comment, engineCommand, pinFor } from "../fix.ts";
import { spoken } from "../movement.ts";
import { type Comparison, faultHiding } from "./comparison.ts";
import type { Provider } from "./inventory.ts";
import type { VersionChange } from "./moves.ts";
import { pinning } from "./pin.ts";
import { releaseNotes } from "./release-notes.ts";

export function checkBumps(comparison: Comparison, moves: readonly VersionChange[]): Finding[] {
  const before = [...(comparison.base?.providers.values() ?? [])];
  return [
    ...moves.filter(({ breaking }) => breaking).map((move) => bumpFinding(move, comparison)),
    ...before.flatMap((provider) => unreadableFinding(provider, comparison) ?? []),
  ];
}

function bumpFinding(move: VersionChange, comparison: Comparison): Finding {
  const { source, from, to, bump, causes } = move;
  const [cause] = causes;
  return finding(bump === "downgrade" ? "provider-downgrade" : "provider-major-bump", {
    risk: [source, releaseSeries(from), releaseSeries(to)],
    target: comparison.target,
    file: cause?.file,
    line: cause?.line,
    side: cause?.side === "base" ? "base" : undefined,
    message: [headline(move), ...details(move, comparison.installed.get(source))].join("\n"),
    fix: staying(move, comparison),
    link: releaseNotes(move),
  });
}

function headline({ source, from, to, bump, after }: VersionChange): string {
  const way = `from ${spoken(from)} to ${spoken(to)}`;
  if (bump === "downgrade") {
    return `${code(source)} goes back ${way}. State that the newer version wrote may not load.`;
  }
  const start = after.held ?? lowerBound(after.constraint);
  if (!start || releaseSeries(start) !== releaseSeries(to)) return `${code(source)} can now move ${way}.`;
  const why = to.major === 0 ? "Below 1.0, a minor version" : "A new major version";
  return `${code(source)} moves ${way}. ${why} can break this code.`;
}

function details({ after }: VersionChange, installed: Version | undefined): string[] {
  if (after.held || after.constraint.terms.some(({ operator }) => operator === "=")) return [];
  const asked = combinedText(after.bounds);
  const chosen = asked ? `the newest that fits ${code(asked)}` : "the newest";
  const today = installed ? `, today ${formatVersion(installed)}` : "";
  return [`No lock file holds it, so the version is ${chosen}${today}.`];
}

function staying({ before, after, from }: VersionChange, { head }: Comparison): string {
  const start = lowerBound(before.constraint);
  const version = !before.held && start && releaseSeries(start) === releaseSeries(from) ? start : from;
  const relock = after.locked ? `, then run ${code(engineCommand(head.side, "init -upgrade"))}` : "";
  const [at] = subtractBounds(after.bounds, before.bounds);
  const where = at || !after.locked ? "" : " in the root's code";
  const prose = `To stay on ${releaseSeries(from).replace(/(\d)$/, "$1.x")}, set this${where}${relock}.`;
  return pinning(head, after, pinFor(version), { at, prose });
}

function unreadableFinding(before: Provider, comparison: Comparison): Finding | undefined {
  const { source } = before;
  const diagnostic = faultHiding(comparison, before);
  if (!diagnostic || comparison.head.providers.get(source)?.held || comparison.installed.size > 0) return undefined;
  return finding("provider-major-bump", {
    risk: [source, "unreadable"],
    target: comparison.target,
    file: diagnostic.file,
    line: diagnostic.line ?? 1,
    message: `The version of ${code(source)} is in a file that cannot be read (${diagnostic.message}), so a major bump cannot be ruled out.`,
    fix: `${comment("This shows what is wrong with the file:")}\n${engineCommand(comparison.head.side, "validate")}`,
  });
}
