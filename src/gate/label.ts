// Which of the times that the label was put on count as somebody's acceptance.
import type { AcceptBy } from "../report/rules.ts";

/** Times are GitHub's own, in seconds. */
export interface LabelEvent {
  /** "reset" is our own removal, which asks for a new look and withdraws nothing. */
  readonly kind: "put" | "removed" | "reset";
  readonly by: string;
  readonly person: boolean;
  readonly at: number;
}

export interface Label {
  readonly on: boolean;
  /** Oldest first. */
  readonly events: readonly LabelEvent[];
  readonly author: string;
  readonly mergedAt?: number;
}

/** Each time that the label was put on since somebody else last took it off. */
export function putsOf({ events }: Label): LabelEvent[] {
  const withdrawal = events.findLastIndex(({ kind }) => kind === "removed");
  return events.slice(withdrawal + 1).filter(({ kind }) => kind === "put");
}

export function mayAccept({ by, person }: LabelEvent, author: string, acceptBy: AcceptBy): boolean {
  const is = (login: string): boolean => login.toLowerCase() === by.toLowerCase();
  if (!person) return false;
  if (acceptBy === "anyone") return true;
  return acceptBy === "others" ? !is(author) : acceptBy.some(is);
}

/** The acceptances in force, oldest first. There are none unless the label stands, put on by someone who may. */
export function grantsOf(label: Label, acceptBy: AcceptBy): LabelEvent[] {
  const puts = putsOf(label);
  const grants = puts.filter((put) => mayAccept(put, label.author, acceptBy));
  return stands(label) && grants.at(-1) === puts.at(-1) ? grants : [];
}

function stands({ on, events, mergedAt }: Label): boolean {
  const last = events.at(-1);
  if (last?.kind === "put") return on;
  // After the merge we take the label off only to ask about a plan that differs. What was merged stays accepted.
  return last?.kind === "reset" && mergedAt !== undefined && last.at >= mergedAt;
}
