// What each changed line brings about.
import type { Action, Cause, Change } from "../report/report.ts";
import { groupBy, remember } from "../support/collections.ts";
import { counted, listed } from "../support/text.ts";
import { number } from "./counts.ts";
import { placeKey } from "./places.ts";

export interface Effect {
  cause: Cause;
  direct: Change[];
  followers: Change[];
}

/** The most dangerous first. */
export const ACTION_ORDER: readonly Action[] = [
  "unknown",
  "delete",
  "replace",
  "forget",
  "create",
  "update",
  "import",
  "move",
  "read",
];

const VERBS: Record<Action, string> = {
  unknown: "changes",
  delete: "destroys",
  replace: "replaces",
  forget: "forgets",
  create: "creates",
  update: "updates",
  import: "imports",
  move: "moves",
  read: "reads",
};

export function isDangerous(action: Action): boolean {
  return action === "unknown" || action === "delete" || action === "replace";
}

/** By `placeKey`. A change follows from a line when one of the changes that it follows has that line as a cause too. */
export function effectsOf(changeLists: readonly (readonly Change[])[]): Map<string, Effect> {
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
  const deeds = ACTION_ORDER.filter((action) => byAction.has(action)).map((action, index) => {
    const count = byAction.get(action)?.length ?? 0;
    return `${VERBS[action]} ${index === 0 ? counted(count, "resource") : number(count)}`;
  });
  const rest = followers.length > 0 ? `, and ${counted(followers.length, "more follows", "more follow")}` : "";
  return `this line ${listed(deeds, ACTION_ORDER.length)}${rest}`;
}
