// The two sides of a review, and the files that differ between them.
import { posix } from "node:path";
import { UserError } from "../support/errors.ts";
import { type BaseEntry, BaseStore } from "./base-store.ts";
import { DiskStore } from "./disk-store.ts";
import { FileIndex } from "./file-index.ts";
import type { Git } from "./git.ts";
import type { Revisions } from "./revisions.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Comparison {
  readonly head: Snapshot;
  readonly base?: Snapshot;
  /** A renamed file is here under both names. */
  readonly changed: readonly string[];
}

const LINK_MODE = "120000";
const NO_FILE_MODES = new Set(["000000", "160000"]);
const RAW_DIFF = ["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", "--ignore-submodules=dirty"];

/** What is nearly always read on the base side, if it changed. */
const CODE_ENDINGS = new Set([".tf", ".tofu", ".tfvars", ".hcl"]);

export async function compare(git: Git, { base, planned }: Revisions, withEdits: boolean): Promise<Comparison> {
  const [index, added, edited, raw] = await Promise.all([
    git.entries(["ls-files", "-z", "--stage", "-t"]),
    withEdits ? git.entries(["ls-files", "-z", "--others", "--exclude-standard"]) : [],
    git.entries(["ls-files", "-z", "--modified"]),
    base ? git.entries([...RAW_DIFF, base, ...(withEdits ? [] : [planned]), "--"]) : [],
  ]);
  const disk = new DiskStore(git.checkout);
  const tracked = index.map((entry) => ({
    path: entry.slice(entry.indexOf("\t") + 1),
    isLink: entry.startsWith(LINK_MODE, 2),
    isLeftOut: entry.startsWith("S"),
  }));
  const changed = readRawDiff(raw);
  for (const path of added) if (!changed.has(path)) changed.set(path, { isLink: false });
  refuseSparse(tracked.filter(({ path, isLeftOut }) => isLeftOut && changed.has(path) && !disk.exists(path)));

  const deleted = new Set(edited.filter((path) => !disk.exists(path)));
  const paths = [...new Set([...tracked.map(({ path }) => path), ...added])].filter((path) => !deleted.has(path));
  const links = [
    ...tracked.filter(({ isLink }) => isLink).map(({ path }) => path),
    ...added.filter((path) => disk.linkTarget(path) !== undefined),
  ];
  const head = new FileIndex(paths, disk, links, withEdits ? [] : edited);
  if (!base) return { head, changed: [] };

  const store = new BaseStore(git, changed, disk, head);
  store.preload([...changed.keys()].filter((path) => CODE_ENDINGS.has(posix.extname(path))));
  const before = (all: readonly string[], had: (entry: BaseEntry) => unknown): string[] => [
    ...all.filter((path) => !changed.has(path)),
    ...[...changed].filter(([, entry]) => had(entry)).map(([path]) => path),
  ];
  const baseSide = new FileIndex(
    before(paths, ({ blob }) => blob),
    store,
    before(links, ({ isLink }) => isLink),
    withEdits ? [] : edited,
  );
  return { head, base: baseSide, changed: [...changed.keys()].sort() };
}

/** The entries come in pairs: `:OLD_MODE NEW_MODE OLD_ID NEW_ID STATUS`, then the path. */
function readRawDiff(entries: readonly string[]): Map<string, BaseEntry> {
  const changed = new Map<string, BaseEntry>();
  for (let at = 0; at < entries.length; at += 2) {
    const [mode = "", , blob] = entries[at]?.slice(1).split(" ") ?? [];
    changed.set(entries[at + 1] ?? "", {
      blob: NO_FILE_MODES.has(mode) ? undefined : blob,
      isLink: mode === LINK_MODE,
    });
  }
  return changed;
}

/** Code that is not on disk would look like no code at all. */
function refuseSparse(leftOut: readonly { path: string }[]): void {
  const missing = leftOut.find(({ path }) => CODE_ENDINGS.has(posix.extname(path.replace(/\.json$/, ""))));
  if (missing) {
    throw new UserError(`${missing.path} changed, but the sparse checkout leaves it out. Check out its folder too.`);
  }
}
