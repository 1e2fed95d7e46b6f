// engine-version-change.
import { posix } from "node:path";
import { finding } from "../../report/finding.ts";
import { code } from "../../report/message.ts";
import type { Finding } from "../../report/report.ts";
import { UserError } from "../../support/errors.ts";
import type { AffectedTarget, ResolvedTarget } from "../../targets/target.ts";
import { highestAllowed, lowerBound, parseConstraint } from "../../terraform/constraint.ts";
import type { EngineName } from "../../terraform/module.ts";
import { formatVersion } from "../../terraform/version.ts";
import { findVersionFiles, type VersionFile } from "../../terraform/version-files.ts";
import { type Bound, boundAt, combined, combinedText, subtractBounds, toPlace } from "./bound.ts";
import { comment, explained, setting } from "./fix.ts";
import { sitesOf } from "./sites.ts";

const TITLES: Record<EngineName, string> = { terraform: "Terraform", tofu: "OpenTofu" };
const TOOLS: Record<EngineName, string> = { terraform: "terraform", tofu: "opentofu" };

export function checkEngineVersion({ head, base }: AffectedTarget): { findings: Finding[]; notes: string[] } {
  const required = requiredOf(head);
  const notes = required
    .filter(({ constraint }) => !constraint)
    .map(({ file, line }) => `The \`required_version\` at ${code(`${file}:${line}`)} is no valid constraint.`);
  const findings = base ? requirementChange(requiredOf(base), required, head.target.name) : [];
  try {
    const files = filesOf(head);
    return { findings: [...findings, ...(base ? fileChange(filesOf(base), files, head) : [])], notes };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { findings, notes: [...notes, `The engine's version was not compared. ${error.message}`] };
  }
}

function requiredOf(side: ResolvedTarget): Bound[] {
  return sitesOf(side).flatMap(({ module }) =>
    module.requiredVersions.map(({ file, value }) => boundAt(file, value, "module")),
  );
}

/** A module's minimum that the root already meets moves nothing, so only the ends of the range count. */
function rangeOf(bounds: readonly Bound[]): string {
  const constraint = combined(bounds, "module");
  return [lowerBound(constraint), highestAllowed(constraint)].map((end) => end && formatVersion(end)).join(" to ");
}

function requirementChange(before: readonly Bound[], after: readonly Bound[], target: string): Finding[] {
  const [edited] = subtractBounds(after, before);
  const [dropped] = subtractBounds(before, after);
  const place = edited ?? dropped;
  if (!place || rangeOf(before) === rangeOf(after)) return [];
  const spoken = (bounds: readonly Bound[]): string =>
    combinedText(bounds) ? code(combinedText(bounds)) : "any version";
  const earlier = dropped?.text && setting(place.file, "required_version", dropped.text);
  return [
    finding("engine-version-change", {
      risk: ["required_version", rangeOf(before), rangeOf(after)],
      target,
      ...toPlace(place),
      side: edited ? undefined : "base",
      message: `\`required_version\` moves from ${spoken(before)} to ${spoken(after)}. All who plan or apply need an engine that fits.`,
      fix: earlier
        ? explained(place.file, "To stay as it was:", earlier)
        : comment("To stay as it was, delete this line."),
    }),
  ];
}

function filesOf({ code, root }: ResolvedTarget): VersionFile[] {
  return findVersionFiles(code.snapshot, root.dir);
}

function fileChange(before: readonly VersionFile[], after: readonly VersionFile[], head: ResolvedTarget): Finding[] {
  const missingFrom = (others: readonly VersionFile[]) => (file: VersionFile) =>
    !others.some((other) => titleOf(other) === titleOf(file));
  const { engine, name: target } = head.target;
  const edited = after.filter(missingFrom(before)).find((file) => file.engine === (engine ?? file.engine));
  const gone = before.filter(missingFrom(after));
  const dropped = gone.find((file) => file.engine === (edited?.engine ?? engine ?? file.engine)) ?? (edited && gone[0]);
  const place = edited ?? dropped;
  if (!place) return [];
  const [from, to] = [titleOf(dropped), titleOf(edited)];
  const refusal = edited && refusalOf(edited, requiredOf(head));
  return [
    finding("engine-version-change", {
      risk: ["file", from, to],
      target,
      ...toPlace(place),
      side: edited ? undefined : "base",
      message: `The engine moves from ${from} to ${to}.${refusal ?? ""}`,
      fix: restoring(dropped, place),
    }),
  ];
}

function titleOf(file: VersionFile | undefined): string {
  if (!file) return "no set version";
  return `${TITLES[file.engine]} ${file.constraint ? code(file.constraint) : "of no set version"}`;
}

function refusalOf({ constraint }: VersionFile, required: readonly Bound[]): string | undefined {
  const { terms } = combined(required, "module");
  const chosen = parseConstraint(constraint ?? "", "module");
  if (!chosen || highestAllowed({ ...chosen, terms: [...chosen.terms, ...terms] })) return undefined;
  return ` That does not fit \`required_version\`, which is ${code(combinedText(required))}.`;
}

function restoring(dropped: VersionFile | undefined, place: VersionFile): string {
  if (!dropped) return comment("To stay as it was, delete this line.");
  const line =
    posix.basename(dropped.file) === ".tool-versions" ? `${TOOLS[dropped.engine]} ${dropped.written}` : dropped.written;
  return `${comment(`To stay as it was${dropped.file === place.file ? "" : `, in ${dropped.file}`}:`)}\n${line}`;
}
