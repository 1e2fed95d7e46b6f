// The layout of our comment. The marker is its first line and the record its last, where no user's text can be.
import { formatRecord, parseRecord, type ReviewRecord } from "./record.ts";

/** GitHub's limit counts characters. Counting bytes is on the safe side. */
const COMMENT_BYTES = 65_536;

/** What a review leaves free for verify to add. */
export const VERIFY_TEXT_BYTES = 4_000;
const VERIFY_RECORD_BYTES = 2_000;

/** Rendered text never holds the start of an HTML comment, so it cannot forge this. */
const DIVIDER = "\n\n<!-- plansight-review -->\n\n---\n\n";

export interface CommentBody {
  /** What verify has to say, shown above the review. */
  readonly verify?: string;
  readonly review: string;
  readonly record: ReviewRecord;
}

export function hasMarker(body: string, commentId: string): boolean {
  return body.split(/\r?\n/, 1)[0] === formatMarker(commentId);
}

/** How many bytes the text of a review may take beside this record. */
export function measureRoomForReview(commentId: string, record: ReviewRecord): number {
  const frame = formatBody(commentId, { review: "", record }).length + DIVIDER.length;
  return COMMENT_BYTES - frame - VERIFY_TEXT_BYTES - VERIFY_RECORD_BYTES;
}

export function formatBody(commentId: string, { verify, review, record }: CommentBody): string {
  const parts = verify === undefined ? [review] : [verify, review];
  const text = `${formatMarker(commentId)}\n${parts.map((part) => part.trim()).join(DIVIDER)}\n\n`;
  return text + formatRecord(record, COMMENT_BYTES - Buffer.byteLength(text));
}

/** Undefined when the record cannot be read. `writtenAt` dates the findings that this very edit first showed. */
export function parseBody(body: string, writtenAt: number): CommentBody | undefined {
  // GitHub's editor saves CRLF.
  const lines = body.trimEnd().split(/\r?\n/);
  const record = parseRecord(lines.at(-1) ?? "");
  if (!record) return undefined;
  const parts = lines.slice(1, -1).join("\n").split(DIVIDER);
  const showings = record.showings.map((shown) => ({ ...shown, from: shown.from ?? writtenAt }));
  return { verify: parts.at(-2), review: parts.at(-1) ?? "", record: { ...record, showings } };
}

function formatMarker(commentId: string): string {
  return commentId ? `<!-- plansight/${encodeURIComponent(commentId)} -->` : "<!-- plansight -->";
}
