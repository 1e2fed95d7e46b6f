import type { LabelEvent } from "../gate/label.ts";
import { ACCEPT_LABEL } from "../report/rules.ts";
import { epochSeconds, type GitHub, unlessGone } from "./client.ts";
import type { IsUs } from "./viewer.ts";

/** GitHub ignores the letter case of a label's name. */
export function isAcceptLabel({ name }: { readonly name: string }): boolean {
  return name.toLowerCase() === ACCEPT_LABEL;
}

export async function readLabelEvents({ api, repo }: GitHub, number: number, isUs?: IsUs): Promise<LabelEvent[]> {
  const events = await api.paginate(api.issues.listEvents, { ...repo, issue_number: number, per_page: 100 });
  return events
    .filter((event) => "label" in event && isAcceptLabel(event.label))
    .sort((a, b) => epochSeconds(a.created_at) - epochSeconds(b.created_at) || Number(a.id) - Number(b.id))
    .map(({ event, actor, created_at }) => ({
      kind: event === "labeled" ? "put" : isUs?.(actor) ? "reset" : "removed",
      // The actor of a deleted account is null, whatever the types say.
      by: actor?.login ?? "ghost",
      person: actor?.type === "User",
      at: epochSeconds(created_at),
    }));
}

export async function removeLabel({ api, repo }: GitHub, number: number): Promise<void> {
  await api.issues.removeLabel({ ...repo, issue_number: number, name: ACCEPT_LABEL }).catch(unlessGone);
}
