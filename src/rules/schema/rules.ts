// What each provider that moves does to this code: the schema-* rules.

import type { SchemaRequest } from "../../engine/planner.ts";
import { code } from "../../report/message.ts";
import { errorMessage, spareBug } from "../../support/errors.ts";
import type { AffectedTarget } from "../../targets/target.ts";
import { parseVersion, releaseSeries } from "../../terraform/version.ts";
import {
  compareProviders,
  findVersionChanges,
  releaseNotes,
  type VersionChange,
  wantedVersion,
} from "../provider-versions/comparison.ts";
import { type Provider, placeInRoot } from "../provider-versions/inventory.ts";
import type { Concern, Rule } from "../rule.ts";
import { type Place, toPlace } from "../shared/constraints.ts";
import { comment, engineCommand } from "../shared/fix.ts";
import { findImpacts } from "./impacts.ts";
import { Schema, UnreadableSchema } from "./schema.ts";
import type { Upgrade } from "./upgrade.ts";
import { describeImpact, type Wording } from "./wording.ts";

type Fetch = (request: SchemaRequest) => Promise<{ readonly version: string; readonly schema: unknown }>;

export interface SchemaConcern extends Concern {
  readonly kind: Wording["kind"] | "unavailable";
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
  return { code: ({ schemaConcerns }) => schemaConcerns.flatMap(({ kind, ...rest }) => (kind === wanted ? rest : [])) };
}

/** Fetches both schemas of each provider that moves, and holds the code against them. It can run beside the plan. */
export async function compareSchemas(subject: AffectedTarget, fetch: Fetch): Promise<SchemaConcern[]> {
  const changes = findVersionChanges(compareProviders(subject, new Map()));
  return (await Promise.all(changes.map((change) => checkChange(change, subject, fetch)))).flat();
}

async function checkChange(change: VersionChange, subject: AffectedTarget, fetch: Fetch): Promise<SchemaConcern[]> {
  const { source, before, after } = change;
  // A provider that only modules from outside use has no line to check.
  const place = after.mentions.length > 0 && placeInRoot(after);
  if (!place) return [];
  const request = (provider: Provider): SchemaRequest => ({
    source,
    constraint: wantedVersion(provider) ?? ">= 0.0.0",
  });
  const unavailable = (provider: Provider, reason: unknown): SchemaConcern[] => {
    const headline = `The schema of ${code(source)} at ${code(request(provider).constraint)} could not be had, so this code was not checked against the new version.`;
    const isBug = reason instanceof TypeError || reason instanceof RangeError || reason instanceof ReferenceError;
    // The engine goes on to give advice on the scratch folder that it ran in.
    const [cause] = (isBug ? spareBug("reading a schema", reason) : errorMessage(reason)).split(
      "\n\nTo see which modules",
    );
    const commands = ["init -backend=false", "validate"].map((command) => engineCommand(subject.head, command));
    const fix = [comment("This finds most of what the new version refuses:"), ...commands].join("\n");
    const risk = [source, releaseSeries(change.from), releaseSeries(change.to)];
    return [{ kind: "unavailable", risk, ...place, message: `${headline}\n${cause}`, fix, link: releaseNotes(change) }];
  };

  const [old, current] = await Promise.allSettled([fetch(request(before)), fetch(request(after))]);
  if (current.status === "rejected") return unavailable(after, current.reason);
  if (old.status === "rejected") return unavailable(before, old.reason);
  const [from, to] = [old.value.version, current.value.version];
  if (from === to) return [];
  try {
    const upgrade = { source, from, to, before: new Schema(old.value.schema), after: new Schema(current.value.schema) };
    return describeUpgrade(upgrade, change, subject, place);
  } catch (error) {
    if (error instanceof UnreadableSchema) return unavailable(after, error);
    throw error;
  }
}

function describeUpgrade(upgrade: Upgrade, change: VersionChange, subject: AffectedTarget, at: Place): SchemaConcern[] {
  const to = parseVersion(upgrade.to) ?? change.to;
  const link = releaseNotes({ ...change, to });
  const seen = new Map<string, number>();
  return findImpacts(upgrade, subject, at).map((impact) => {
    const versions = impact.change === "state" ? `${impact.from} to ${impact.to}` : releaseSeries(to);
    const identity = [change.source, versions, impact.holder, impact.change, impact.kind, impact.type, ...impact.path];
    // One block may use the same thing on several lines.
    const count = (seen.get(identity.join(" ")) ?? 0) + 1;
    seen.set(identity.join(" "), count);
    const [risk, level] = [[...identity, String(count)], impact.guarded ? ("warning" as const) : undefined];
    return { ...describeImpact(impact, upgrade, subject.head), ...toPlace(impact), risk, level, link };
  });
}
