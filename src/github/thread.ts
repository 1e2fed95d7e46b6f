import type { Label } from "../gate/label.ts";
import { epochSeconds, type GitHub } from "./client.ts";
import { type Comment, type CommentPlace, findComment } from "./comment.ts";
import { type CommentBody, parseBody } from "./comment-body.ts";
import { isAcceptLabel, readLabelEvents } from "./label.ts";

/** A pull request as it stands now, which the event's payload need not show: a re-run gets the old payload. */
export interface Thread extends CommentPlace {
  readonly head: string;
  readonly baseRef: string;
  readonly merged: boolean;
  readonly label: Label;
  readonly comment?: Comment;
  /** Absent without a comment, and when its record cannot be read. */
  readonly body?: CommentBody;
}

export async function readThread(github: GitHub, place: CommentPlace): Promise<Thread> {
  const [{ data: pull }, comment] = await Promise.all([
    github.api.pulls.get({ ...github.repo, pull_number: place.number }),
    findComment(github, place),
  ]);
  const body = comment && parseBody(comment.body, comment.writtenAt);
  const on = pull.labels.some(isAcceptLabel);
  const events = on || body?.record.showings.length ? await readLabelEvents(github, place.number, comment?.isUs) : [];
  const mergedAt = pull.merged_at ? epochSeconds(pull.merged_at) : undefined;
  return {
    ...place,
    head: pull.head.sha,
    baseRef: pull.base.ref,
    merged: mergedAt !== undefined,
    label: { on, events, author: pull.user?.login ?? "ghost", mergedAt },
    comment,
    body,
  };
}
