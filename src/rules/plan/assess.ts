import { CODER_TEMPLATE } from "../../providers/others.ts";
import { naturally } from "../../support/natural-order.ts";
import { widenedAccess } from "./access/widened.ts";
import { findIndexShifts } from "./accidents/index-shift.ts";
import { findRenames } from "./accidents/rename.ts";
import type { Assessment } from "./assessment.ts";
import type { Context } from "./context.ts";
import { statefulDestroys } from "./stateful/destroy.ts";
import { assessTemplates } from "./versions/coderd.ts";
import { publishedVersions, type VersionedType } from "./versions/published.ts";

interface AssessOptions extends Context {
  /** The types that the config adds to the built-in tables. */
  readonly stateful: readonly string[];
  readonly versioned: readonly VersionedType[];
}

/** The dangers in one target's plan, and the versions that it publishes. */
export function assess({ stateful, versioned, ...context }: AssessOptions): Assessment {
  const renames = findRenames(context);
  const shifts = findIndexShifts(context);
  const access = widenedAccess(context, new Map([...renames.successors, ...shifts.successors]));
  const templates = assessTemplates(context);
  const published = publishedVersions(
    context,
    versioned.filter(({ type }) => type !== CODER_TEMPLATE),
  );
  return {
    findings: [
      statefulDestroys(context, stateful, renames.successors),
      templates.findings,
      renames.findings,
      shifts.findings,
      access.findings,
    ].flat(),
    newVersions: [...templates.newVersions, ...published].sort((a, b) => naturally(a.address, b.address)),
    notes: [...templates.notes, ...access.notes],
  };
}
