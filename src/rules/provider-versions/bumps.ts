import { code } from "../../report/message.ts";
import { lowerBound } from "../../terraform/constraint.ts";
import { formatVersion, releaseSeries, type Version } from "../../terraform/version.ts";
import type { Concern, Rule } from "../rule.ts";
import { combinedText, subtractBounds } from "../shared/constraints.ts";
import { comment, engineCommand, pinFor } from "../shared/fix.ts";
import { spoken } from "../shared/version-steps.ts";
import { type Comparison, faultHiding } from "./comparison.ts";
import type { Provider } from "./inventory.ts";
import { providerNotes } from "./notes.ts";
import { pinning } from "./pin-fix.ts";
import { releaseNotes } from "./release-notes.ts";
import { analyseProviders, type VersionChange } from "./version-changes.ts";

export const providerMajorBump: Rule = {
  name: "provider-major-bump",
  levels: { default: "error" },
  check: {
    code: (context) => {
      const { comparison, changes } = analyseProviders(context);
      context.notes.push(...providerNotes(comparison, changes));
      const before = [...(comparison.base?.providers.values() ?? [])];
      return [
        ...changes.filter(({ bump }) => bump === "major").map((change) => bumpFinding(change, comparison)),
        ...before.flatMap((provider) => unreadableFinding(provider, comparison) ?? []),
      ];
    },
  },
};

export const providerDowngrade: Rule = {
  name: "provider-downgrade",
  levels: { default: "error" },
  check: {
    code: (context) => {
      const { comparison, changes } = analyseProviders(context);
      const downgrades = changes.filter(({ bump, breaking }) => breaking && bump === "downgrade");
      return downgrades.map((change) => bumpFinding(change, comparison));
    },
  },
};

function bumpFinding(move: VersionChange, comparison: Comparison): Concern {
  const { source, from, to, causes } = move;
  const [cause] = causes;
  return {
    risk: [source, releaseSeries(from), releaseSeries(to)],
    file: cause?.file,
    line: cause?.line,
    side: cause?.side === "base" ? "base" : undefined,
    message: [headline(move), ...details(move, comparison.installed.get(source))].join("\n"),
    fix: staying(move, comparison),
    link: releaseNotes(move),
  };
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

function unreadableFinding(before: Provider, comparison: Comparison): Concern | undefined {
  const { source } = before;
  const diagnostic = faultHiding(comparison, before);
  if (!diagnostic || comparison.head.providers.get(source)?.held || comparison.installed.size > 0) return undefined;
  return {
    risk: [source, "unreadable"],
    file: diagnostic.file,
    line: diagnostic.line ?? 1,
    message: `The version of ${code(source)} is in a file that cannot be read (${diagnostic.message}), so a major bump cannot be ruled out.`,
    fix: `${comment("This shows what is wrong with the file:")}\n${engineCommand(comparison.head.side, "validate")}`,
  };
}
