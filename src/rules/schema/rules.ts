// What each provider that moves does to this code: the schema-* rules.

import type { SchemaRequest } from "../../engine/planner.ts";
import { code } from "../../report/message.ts";
import { errorMessage } from "../../support/errors.ts";
import type { AffectedTarget } from "../../targets/target.ts";
import { parseVersion, releaseSeries } from "../../terraform/version.ts";
import { compareProviders } from "../provider-versions/comparison.ts";
import { type Provider, placeInRoot } from "../provider-versions/inventory.ts";
import { releaseNotes } from "../provider-versions/release-notes.ts";
import { findVersionChanges, type VersionChange, wantedVersion } from "../provider-versions/version-changes.ts";
import type { Concern, Rule } from "../rule.ts";
import { type Place, toPlace } from "../shared/constraints.ts";
import { comment, engineCommand } from "../shared/fix.ts";
import { findImpacts } from "./impacts.ts";
import { Schema, UnreadableSchema } from "./schema.ts";
import type { Impact, Upgrade } from "./upgrade.ts";
import { describeImpact, type Wording } from "./wording.ts";

type Fetch = (request: SchemaRequest) => Promise<{ readonly version: string; readonly schema: unknown }>;

export interface SchemaConcern {
  readonly kind: Wording["kind"] | "unavailable";
  readonly concern: Concern;
}

export const schemaRemoved: Rule = {
  name: "schema-removed",
  levels: { default: "error" },
  hasMilderCases: true,
  check: pick("removed"),
};
export const schemaDeprecated: Rule = {
  name: "schema-deprecated",
  levels: { default: "warning" },
  check: pick("deprecated"),
};
export const schemaMigration: Rule = {
  name: "schema-migration",
  levels: { default: "warning" },
  check: pick("migration"),
};
export const schemaUnavailable: Rule = {
  name: "schema-unavailable",
  levels: { default: "notice" },
  check: pick("unavailable"),
};

function pick(wanted: SchemaConcern["kind"]): Rule["check"] {
  return {
    code: ({ schemaConcerns }) => schemaConcerns.flatMap(({ kind, concern }) => (kind === wanted ? concern : [])),
  };
}

/** Fetches both schemas of each provider that moves, and holds the code against them. It can run beside the plan. */
export async function compareSchemas(subject: AffectedTarget, fetch: Fetch): Promise<SchemaConcern[]> {
  const moves = findVersionChanges(compareProviders(subject, new Map()));
  const found = moves.map((move) => {
    // A provider that only modules from outside use has no line to check.
    const declaredAt = move.after.mentions.length > 0 ? placeInRoot(move.after) : undefined;
    return declaredAt ? checkMove(move, subject, declaredAt, fetch) : [];
  });
  return (await Promise.all(found)).flat();
}

async function checkMove(
  move: VersionChange,
  subject: AffectedTarget,
  declaredAt: Place,
  fetch: Fetch,
): Promise<SchemaConcern[]> {
  const [old, current] = await Promise.allSettled([fetch(requestFor(move.before)), fetch(requestFor(move.after))]);
  if (current.status === "rejected") return [unavailable(move, move.after, current.reason, subject, declaredAt)];
  if (old.status === "rejected") return [unavailable(move, move.before, old.reason, subject, declaredAt)];
  const [from, to] = [old.value.version, current.value.version];
  if (from === to) return [];
  try {
    const [before, after] = [new Schema(old.value.schema), new Schema(current.value.schema)];
    const upgrade = { source: move.source, from, to, before, after };
    return findingsOf(findImpacts(upgrade, subject, declaredAt), upgrade, move, subject);
  } catch (error) {
    if (!(error instanceof UnreadableSchema)) throw error;
    return [unavailable(move, move.after, error, subject, declaredAt)];
  }
}

function requestFor(provider: Provider): SchemaRequest {
  return { source: provider.source, constraint: wantedVersion(provider) ?? ">= 0.0.0" };
}

function findingsOf(
  impacts: readonly Impact[],
  upgrade: Upgrade,
  move: VersionChange,
  { head }: AffectedTarget,
): SchemaConcern[] {
  const to = parseVersion(upgrade.to) ?? move.to;
  const link = releaseNotes({ ...move, to });
  const seen = new Map<string, number>();
  return impacts.map((impact) => {
    const { kind, message, fix } = describeImpact(impact, upgrade, head);
    const versions = impact.change === "state" ? `${impact.from} to ${impact.to}` : releaseSeries(to);
    const identity = [move.source, versions, impact.holder, impact.change, impact.kind, impact.type, ...impact.path];
    // One block may use the same thing on several lines.
    const count = (seen.get(identity.join(" ")) ?? 0) + 1;
    seen.set(identity.join(" "), count);
    const level = impact.guarded ? "warning" : undefined;
    return { kind, concern: { risk: [...identity, String(count)], level, ...toPlace(impact), message, fix, link } };
  });
}

function unavailable(
  move: VersionChange,
  provider: Provider,
  reason: unknown,
  { head }: AffectedTarget,
  place: Place,
): SchemaConcern {
  const { source, constraint } = requestFor(provider);
  const headline = `The schema of ${code(source)} at ${code(constraint)} could not be had, so this code was not checked against the new version.`;
  // The engine goes on to give advice on the scratch folder that it ran in.
  const [cause] = errorMessage(reason).split("\n\nTo see which modules");
  const concern = {
    risk: [source, releaseSeries(move.from), releaseSeries(move.to)],
    ...place,
    message: `${headline}\n${cause}`,
    fix: [
      comment("This finds most of what the new version refuses:"),
      engineCommand(head, "init -backend=false"),
      engineCommand(head, "validate"),
    ].join("\n"),
    link: releaseNotes(move),
  };
  return { kind: "unavailable", concern };
}
