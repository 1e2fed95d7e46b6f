// Which of a change's attributes matter most.
import {
  type AttributeChange,
  type Change,
  type Finding,
  UNKNOWN_TEXT,
  withPlainPositions,
} from "../../report/report.ts";
import { remember } from "../../support/collections.ts";
import { messageLine } from "../document/spans.ts";

interface SortedAttributes {
  /** Those that force a replacement, by the path of `forcedBy` that they lie at or under. */
  forcing: Map<string, AttributeChange[]>;
  known: AttributeChange[];
  /** Those that merely become unknown. */
  unknown: AttributeChange[];
}

const EMPTY = new Set([undefined, "null", '""', "[]", "{}"]);

/** Without the provider's copies, unless they force the replacement. */
export function sortAttributes({ attributes, forcedBy }: Change): SortedAttributes {
  const sorted: SortedAttributes = { forcing: new Map(), known: [], unknown: [] };
  const forced = new Set(forcedBy);
  for (const attribute of attributes) {
    const path = forced.size > 0 ? pathsDownTo(attribute.path).find((above) => forced.has(above)) : undefined;
    if (path !== undefined) remember(sorted.forcing, path, () => []).push(attribute);
    else if (!attribute.copy) sorted[attribute.after === UNKNOWN_TEXT ? "unknown" : "known"].push(attribute);
  }
  return sorted;
}

/** What an update's row names: real edits, else what becomes unknown, else changes between null and empty. */
export function listUpdated(change: Change): AttributeChange[] {
  const { known, unknown } = sortAttributes(change);
  const edits = known.filter((attribute) => !isUnsetOnBothSides(attribute));
  return [edits, unknown].find(({ length }) => length > 0) ?? known;
}

export function isUnsetOnBothSides({ before, after, line }: AttributeChange): boolean {
  return line === undefined && (before ?? after) !== undefined && EMPTY.has(before) && EMPTY.has(after);
}

/** For each value that a finding is about, the attributes of the change that lie there. */
export function findFlagged(change: Change, findings: readonly Finding[]): AttributeChange[][] {
  if (findings.length === 0 || (change.action !== "update" && change.action !== "replace")) return [];
  const under = new Map<string, AttributeChange[]>();
  for (const attribute of change.attributes) {
    if (attribute.copy || isUnsetOnBothSides(attribute)) continue;
    for (const path of pathsDownTo(attribute.path)) remember(under, path, () => []).push(attribute);
  }
  // A text or a hidden value is one attribute, though a finding may point inside it.
  const findAt = (path: string): AttributeChange[] | undefined =>
    under.get(path) ??
    pathsDownTo(path)
      .map((above) => under.get(above)?.filter((attribute) => attribute.path === above))
      .find((found) => found?.length);
  const paths = findings.flatMap(
    (finding) => finding.attributes ?? listCode(finding.message).filter((text) => under.has(text)),
  );
  return [...new Set(paths)].map(findAt).filter((found) => found !== undefined);
}

/** A finding without `attributes` names them only in its message. */
function listCode(message: string): string[] {
  return messageLine(message).flatMap((span) => (typeof span === "object" && "code" in span ? span.code : []));
}

/** `disk`, `disk[0]` and `disk[0].size`. */
function pathsDownTo(shown: string): string[] {
  const path = withPlainPositions(shown);
  return [...path.matchAll(/[.[]|$/g)].map(({ index }) => path.slice(0, index));
}
