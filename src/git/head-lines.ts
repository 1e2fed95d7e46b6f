import { diffLines } from "diff";
import type { Git } from "./git.ts";
import type { Revisions } from "./revisions.ts";

export type LineMapper = (file: string, line: number) => number;

/**
 * Turns lines of the checkout into lines of the pull request's head. They differ where the base branch has edited
 * the same file since. A line that only the base branch has maps to the one above it.
 */
export function mapToHead(git: Git, { head, planned }: Revisions, files: readonly string[]): LineMapper {
  if (head === planned) return (_file, line) => line;
  const blobs = git.blobs(files.flatMap((file) => [`${planned}:${file}`, `${head}:${file}`]));
  const maps = new Map<string, number[]>();
  for (const [index, file] of files.entries()) {
    const [merged, own] = blobs.slice(index * 2, index * 2 + 2);
    if (merged && own && !merged.equals(own)) maps.set(file, lineMap(merged.toString(), own.toString()));
  }
  return (file, line) => maps.get(file)?.[line - 1] ?? line;
}

function lineMap(from: string, to: string): number[] {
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
