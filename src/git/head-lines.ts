import { diffLines } from "diff";
import type { Git } from "./git.ts";
import { parseRawDiff, RAW_DIFF } from "./listing.ts";
import type { Revisions } from "./revisions.ts";

export type LineMapper = (file: string, line: number) => number;

/**
 * Turns lines of the checkout into lines of the pull request's head. They differ where the base branch has edited
 * the same file since. A line that only the base branch has maps to the one above it. A submodule's lines stay.
 */
export function mapToHead(git: Git, { head, planned }: Revisions, files: readonly string[]): LineMapper {
  const wanted = new Set(files);
  const diff = head === planned || files.length === 0 ? "" : git.runSync([...RAW_DIFF, planned, head, "--"]).toString();
  const edits = parseRawDiff(diff).filter(
    ({ path, mode, newMode }) => wanted.has(path) && mode.startsWith("100") && newMode.startsWith("100"),
  );
  const blobs = git.readBlobs(edits.flatMap(({ id, newId }) => [id, newId]));
  const maps = new Map(edits.map(({ path, id, newId }) => [path, mapLines(`${blobs.get(id)}`, `${blobs.get(newId)}`)]));
  return (file, line) => maps.get(file)?.[line - 1] ?? line;
}

function mapLines(from: string, to: string): number[] {
  const map: number[] = [];
  const parts = diffLines(from, to, { stripTrailingCr: true });
  let passed = 0;
  for (const [index, { added, removed, count }] of parts.entries()) {
    const next = parts[index + 1];
    const counterparts = removed ? (next?.added ? next.count : 0) : count;
    if (!added) for (let line = 1; line <= count; line++) map.push(Math.max(1, passed + Math.min(line, counterparts)));
    if (!removed) passed += count;
  }
  return map;
}
