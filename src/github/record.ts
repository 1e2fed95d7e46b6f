// The record: what later runs need to know of a review, kept in the last line of its comment.
// Comments outlive releases, so version 1 must stay readable. A new field is optional, or it makes version 2.
import { deflateSync, inflateSync } from "node:zlib";
import * as z from "zod";

const texts = z.array(z.string()).readonly();

const recordSchema = z.object({
  /** The head commit that was reviewed. */
  head: z.string(),
  /** "accepted" passed only thanks to the label. */
  outcome: z.enum(["passed", "accepted", "blocked", "unfinished"]),
  showings: z.array(z.object({ keys: texts, from: z.number().optional(), until: z.number().optional() })),
  /** Those with changes. */
  targets: z.array(
    z.object({
      name: z.string(),
      digest: z.string(),
      count: z.number(),
      valuesMissing: z.literal(true).optional(),
      entries: z.array(z.tuple([z.string(), z.string()]).readonly()).readonly(),
      hidden: z
        .array(z.tuple([z.string(), texts]).readonly())
        .readonly()
        .optional(),
    }),
  ),
  /** The plan-differs findings that verify has put above the review. */
  differences: z.array(z.object({ key: z.string(), target: z.string(), message: z.string() })),
});

export type ReviewRecord = z.infer<typeof recordSchema>;

const LINE = /^<!-- plansight-record 1 ([A-Za-z0-9+/=]+) -->$/;
const MOST_INFLATED_BYTES = 16 * 1024 * 1024;

/** Addresses only make a message better, so they take less from the comment's text than what decides a verdict. */
const ROOM_WITH_ADDRESSES = 12_000;
const ROOM = 24_000;

/** The record as one line of at most `maxBytes`. What has to be left out never makes more pass. */
export function formatRecord(whole: ReviewRecord, maxBytes: number = ROOM): string {
  let record = shrink(whole, Math.min(maxBytes, ROOM_WITH_ADDRESSES), withAddresses);
  for (const cut of [withMessages, withHiddenPaths, withKeys, withTargets])
    record = shrink(record, Math.min(maxBytes, ROOM), cut);
  return lineOf(record);
}

/** Undefined for a record that is damaged, or of a version that this release does not know. */
export function parseRecord(line: string): ReviewRecord | undefined {
  try {
    const packed = Buffer.from(LINE.exec(line)?.[1] ?? "", "base64");
    return recordSchema.parse(JSON.parse(inflateSync(packed, { maxOutputLength: MOST_INFLATED_BYTES }).toString()));
  } catch {
    return undefined;
  }
}

function lineOf(record: ReviewRecord): string {
  return `<!-- plansight-record 1 ${deflateSync(JSON.stringify(record)).toString("base64")} -->`;
}

type Cut = (record: ReviewRecord, most: number) => ReviewRecord;

/** The record under the mildest cut that fits, or under the hardest if none does. */
function shrink(record: ReviewRecord, bytes: number, cut: Cut): ReviewRecord {
  const fits = (candidate: ReviewRecord): boolean => lineOf(candidate).length <= bytes;
  if (fits(record)) return record;
  let most = 0;
  for (let step = 4096; step >= 1; step /= 2) {
    if (fits(cut(record, most + step))) most += step;
  }
  return cut(record, most);
}

/** Verify still fails on a difference at a dropped address, but cannot name it. */
const withAddresses: Cut = (record, most) => ({
  ...record,
  targets: record.targets.map((target) => ({ ...target, entries: target.entries.slice(0, most) })),
});

const withMessages: Cut = (record, most) => ({
  ...record,
  differences: record.differences.map((difference, index) =>
    index < most ? difference : { ...difference, message: difference.message.split("\n", 1).join() },
  ),
});

/** Without the paths, verify skips what it hides itself, and fails if the review hid something else. */
const withHiddenPaths: Cut = (record, most) => ({
  ...record,
  targets: record.targets.map((target) =>
    (target.hidden ?? []).flatMap(([, paths]) => paths).length > most ? { ...target, hidden: undefined } : target,
  ),
});

/** A few keys always stay, or a pull request with very many targets could accept nothing. */
const withKeys: Cut = (record, most) => ({
  ...record,
  showings: record.showings.map((showing) => ({ ...showing, keys: showing.keys.slice(0, Math.max(most, 20)) })),
});

/** About 700 targets fit. Verify takes the changes of a dropped one for differences. */
const withTargets: Cut = (record, most) => ({ ...record, targets: record.targets.slice(0, most) });
