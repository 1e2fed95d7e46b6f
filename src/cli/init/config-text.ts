// The config that a repository needs, if it needs one.
import { posix } from "node:path";
import picomatch from "picomatch";
import { stringify } from "yaml";
import { groupBy } from "../../support/collections.ts";
import { foldersAbove, isWithin } from "../../support/paths.ts";
import type { Layout } from "../../targets/layout.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { guessEnvironments } from "./environments.ts";
import type { Guess } from "./guess.ts";
import { isScaffold, onWorkspaces } from "./root-signs.ts";

export const GUESS_MARK = "GUESS:";

/** `layout` is the repository as it is without a config. */
export function configText(layout: Layout): string | undefined {
  const sides = layout.list.targets.map((target) => layout.side(target));
  const scaffolds = sides.filter(isScaffold);
  const text =
    excludeText(dirsOf(scaffolds), dirsOf(sides)) +
    targetsText(
      layout,
      sides.filter((side) => !scaffolds.includes(side)),
    );
  return text || undefined;
}

function dirsOf(sides: readonly ResolvedTarget[]): string[] {
  return sides.map(({ target }) => target.dir);
}

function excludeText(scaffolds: readonly string[], all: readonly string[]): string {
  if (scaffolds.length === 0) return "";
  const holdsOnlyThem = (folder: string): boolean =>
    folder !== "." && all.every((dir) => scaffolds.includes(dir) || !isWithin(folder, dir));
  const exclude = new Set(scaffolds.map((dir) => (holdsOnlyThem(posix.dirname(dir)) ? posix.dirname(dir) : dir)));
  const doubt = "these are templates to copy, since their backends hold placeholders";
  return `# ${GUESS_MARK} ${doubt}.\n${stringify({ exclude: [...exclude] }, { lineWidth: 0 })}`;
}

function targetsText(layout: Layout, sides: readonly ResolvedTarget[]): string {
  const dirs = dirsOf(sides);
  const files = groupBy(layout.code.snapshot.paths, (path) => ownerOf(layout, dirs, path));
  const withWorkspaces = onWorkspaces(sides);
  const guesses = new Map(
    sides.map((side) => [
      side.target.dir,
      guessEnvironments(side, files.get(side.target.dir) ?? [], withWorkspaces.has(side)),
    ]),
  );
  const entries = [...groupBy(dirs, posix.dirname)].flatMap(([parent, siblings]) =>
    [...groupBy(siblings, (dir) => JSON.stringify(guesses.get(dir))).values()].flatMap((alike) => {
      const theirs = guesses.get(alike[0] ?? "") ?? [];
      const glob = theirs.some(({ suffix }) => suffix) ? undefined : globFor(parent, alike, siblings);
      return (glob ? [glob] : alike).flatMap((dir) => theirs.map((guess) => entryText(dir, guess)));
    }),
  );
  if (entries.length === 0) return "";
  return `# Which var files, backend files and workspaces each root is planned with.\ntargets:\n${entries.join("")}`;
}

/** The nearest folder of configuration above a file. Where a repository has one root, that takes the files beside it too. */
function ownerOf({ roots }: Layout, dirs: readonly string[], path: string): string | undefined {
  const isOwner = (folder: string): boolean => roots.folders.has(folder) && !roots.onlySharesFiles(folder);
  return foldersAbove(path).find(isOwner) ?? (dirs.length === 1 ? dirs[0] : undefined);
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
