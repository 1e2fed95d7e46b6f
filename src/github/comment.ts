// Our one comment on a pull request.
import { epochSeconds, type GitHub, httpStatus, unlessGone } from "./client.ts";
import { hasMarker } from "./comment-body.ts";
import { pause } from "./retry.ts";
import { type IsUs, identify } from "./viewer.ts";

/** Which comment: the pull request's number and the `comment-id`. */
export interface CommentPlace {
  readonly number: number;
  readonly commentId: string;
}

export interface Comment {
  readonly id: number;
  readonly url: string;
  readonly body: string;
  readonly writtenAt: number;
  /** Copies that two runs at once have left. */
  readonly duplicates: readonly number[];
  readonly isUs: IsUs;
}

export async function findComment(github: GitHub, { number, commentId }: CommentPlace): Promise<Comment | undefined> {
  const { api, repo } = github;
  const marked = await api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 }, (page) =>
    page.data.filter(({ body = "" }) => hasMarker(body, commentId)),
  );
  if (marked.length === 0) return undefined;
  const isUs = await identify(github);
  const [first, ...others] = marked.filter(({ user }) => isUs(user));
  if (!first) return undefined;
  return {
    id: Number(first.id),
    url: first.html_url,
    body: first.body ?? "",
    writtenAt: epochSeconds(first.updated_at),
    duplicates: others.map(({ id }) => Number(id)),
    isUs,
  };
}

/** Edits the comment that exists, or else posts one. Returns its URL. */
export async function writeComment(
  github: GitHub,
  place: CommentPlace,
  existing: Comment | undefined,
  body: string,
): Promise<string> {
  return (existing && (await edit(github, existing, body))) ?? post(github, place, body);
}

/** Undefined when somebody has deleted the comment meanwhile. */
async function edit({ api, repo }: GitHub, comment: Comment, body: string): Promise<string | undefined> {
  if (comment.body !== body) {
    if (!(await api.issues.updateComment({ ...repo, comment_id: comment.id, body }).catch(unlessGone)))
      return undefined;
  }
  for (const id of comment.duplicates) await api.issues.deleteComment({ ...repo, comment_id: id }).catch(unlessGone);
  return comment.url;
}

async function post(github: GitHub, place: CommentPlace, body: string): Promise<string> {
  const { once, repo, patience } = github;
  for (let attempt = 0; ; attempt++) {
    try {
      return (await once.issues.createComment({ ...repo, issue_number: place.number, body })).data.html_url;
    } catch (error) {
      if ((httpStatus(error) ?? 0) < 500) throw error;
      const wait = patience.pausesMs[attempt];
      const again = wait !== undefined && (await pause(wait, patience.cancel));
      // The request may have taken effect all the same.
      const posted = await findComment(github, place);
      const url = posted && (await edit(github, posted, body));
      if (url) return url;
      if (!again) throw error;
    }
  }
}
