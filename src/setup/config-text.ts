// The config that a repository needs, if it needs one.
import { posix } from "node:path";
import picomatch from "picomatch";
import { stringify } from "yaml";
import { groupBy } from "../support/collections.ts";
import { foldersAbove } from "../support/paths.ts";
import type { Layout } from "../targets/layout.ts";
import { type Guess, guessEnvironments } from "./environments.ts";

export const GUESS_MARK = "GUESS:";

export function configText(layout: Layout): string | undefined {
  const dirs = layout.list.targets.map(({ dir }) => dir);
  const files = groupBy(layout.code.snapshot.paths, (path) => ownerOf(layout, dirs, path));
  const guesses = new Map(
    layout.list.targets.map((target) => [
      target.dir,
      guessEnvironments(layout.side(target), files.get(target.dir) ?? []),
    ]),
  );
  const entries = [...groupBy(dirs, posix.dirname)].flatMap(([parent, siblings]) =>
    [...groupBy(siblings, (dir) => JSON.stringify(guesses.get(dir))).values()].flatMap((alike) => {
      const theirs = guesses.get(alike[0] ?? "") ?? [];
      const glob = theirs.some(({ suffix }) => suffix) ? undefined : globFor(parent, alike, siblings);
      return (glob ? [glob] : alike).flatMap((dir) => theirs.map((guess) => entryText(dir, guess)));
    }),
  );
  return entries.length > 0
    ? `# Which var files, backend files and workspaces each root is planned with.\ntargets:\n${entries.join("")}`
    : undefined;
}

/** The nearest folder of configuration above a file. Where a repository has one root, that takes the files beside it too. */
function ownerOf({ roots }: Layout, dirs: readonly string[], path: string): string | undefined {
  return foldersAbove(path).find((folder) => roots.folders.has(folder)) ?? (dirs.length === 1 ? dirs[0] : undefined);
}

/** One pattern for roots that are alike, where they are most of their folder. */
function globFor(parent: string, alike: readonly string[], siblings: readonly string[]): string | undefined {
  const others = siblings.filter((dir) => !alike.includes(dir) && dir !== ".").map((dir) => posix.basename(dir));
  const isPlain = [parent, ...others].every((name) => !picomatch.scan(name).isGlob);
  if (alike.length < 2 || alike.includes(".") || others.length >= alike.length || !isPlain) return undefined;
  return posix.join(parent, others.length > 0 ? `!(${others.join("|")})` : "*");
}

function entryText(dir: string, { settings, suffix, doubt }: Guess): string {
  const entry = { dir, name: suffix && `${dir}:${suffix}`, ...settings };
  const lines = [
    ...(doubt ? [`# ${GUESS_MARK} ${doubt}.`] : []),
    ...stringify([entry], { lineWidth: 0 }).trimEnd().split("\n"),
  ];
  return lines.map((line) => `  ${line}\n`).join("");
}
