// The lines that cause changes: how one is shown, and which changes it causes.
import type { Action, Cause, Change, Report } from "../report/report.ts";
import { groupBy, remember } from "../support/collections.ts";
import { counted, formatCount, listed } from "../support/text.ts";
import type { Span } from "./document/document.ts";
import { link } from "./document/spans.ts";

export interface Effect {
  cause: Cause;
  direct: Change[];
  followers: Change[];
}

/** The most dangerous first. */
const VERBS: Record<Action, string> = {
  unknown: "changes",
  delete: "destroys",
  replace: "replaces",
  forget: "forgets",
  create: "creates",
  update: "updates",
  invoke: "invokes",
  import: "imports",
  move: "moves",
  read: "reads",
};
export const ACTION_ORDER = Object.keys(VERBS) as readonly Action[];

export function isDangerous(action: Action): boolean {
  return action === "unknown" || action === "delete" || action === "replace";
}

/** By `placeKey`. A change follows from a line when one of the changes that it follows has that line as a cause too. */
export function findEffects(changeLists: readonly (readonly Change[])[]): Map<string, Effect> {
  const effects = new Map<string, Effect>();
  for (const changes of changeLists) {
    const keysAt = new Map(changes.map(({ address, causes }) => [address, new Set(causes.map(placeKey))]));
    for (const change of changes) {
      for (const cause of change.causes) {
        const key = placeKey(cause);
        const effect = remember(effects, key, () => ({ cause, direct: [], followers: [] }));
        const follows = change.follows.some((address) => keysAt.get(address)?.has(key));
        (follows ? effect.followers : effect.direct).push(change);
      }
    }
  }
  return effects;
}

/** "this line replaces 1 resource, and 7 more follow" */
export function describeEffect({ direct, followers }: Effect): string {
  if (direct.length === 0) return `this line leads to ${counted(followers.length, "change")}`;
  const byAction = groupBy(direct, ({ action }) => action);
  const phrases = ACTION_ORDER.filter((action) => byAction.has(action)).map((action, index) => {
    const count = byAction.get(action)?.length ?? 0;
    return `${VERBS[action]} ${index === 0 ? counted(count, "resource") : formatCount(count)}`;
  });
  const rest = followers.length > 0 ? `, and ${counted(followers.length, "more follows", "more follow")}` : "";
  return `this line ${listed(phrases, ACTION_ORDER.length)}${rest}`;
}

type Place = Pick<Cause, "file"> & Partial<Cause>;

/** Shows a place, as a link to the commit that it is in when the repository's URL is known. */
export type RenderPlace = (place: Place) => Span;

export function createPlaceRenderer(report: Report, repository: string | undefined): RenderPlace {
  return ({ file, line, side }) => {
    const label = `${file}${line ? `:${line}` : ""}${side === "base" ? " (base)" : ""}`;
    const commit = side === "base" ? report.base : report.head;
    const segments = [commit, ...file.split("/")];
    // A browser would resolve dots to some other page, and half a surrogate pair has no URL form.
    const linkable = repository && segments.every((segment) => !/^\.{0,2}$|\p{Cs}/u.test(segment));
    if (!linkable || isInSubmodule(report, file)) return link(label, undefined);
    return link(label, `${repository}/blob/${segments.map(encodeURIComponent).join("/")}${line ? `#L${line}` : ""}`);
  };
}

/** GitHub has no page for such a file in this repository, and no line of it in the diff. */
export function isInSubmodule({ submodules = [] }: Report, file: string): boolean {
  return submodules.some((folder) => file.startsWith(`${folder}/`));
}

export function placeKey({ file, line, side }: Place): string {
  return `${side ?? "head"}:${line}:${file}`;
}
