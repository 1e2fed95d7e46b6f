// The two sides of a review, and the files that differ between them.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { errorMessage } from "../support/errors.ts";
import { type Blob, type Git, parseSettings } from "./git.ts";
import type { Revisions } from "./revisions.ts";
import { FileIndex, type Snapshot } from "./snapshot.ts";
import { BlobStore, CODE, DiskStore, LINK_MODE } from "./stores.ts";

export interface Comparison {
  readonly head: Snapshot;
  readonly base?: Snapshot;
  /** A renamed file is here under both names. */
  readonly changed: readonly string[];
  readonly listing: Listing;
}

const GITLINK_MODE = "160000";
export const RAW_DIFF = ["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=dirty"];

/** What git says of the checkout and its submodules, by paths from the top. */
export class Listing {
  readonly repositories: Git[] = [];
  readonly tracked = new Map<string, Blob>();
  /** The files that a sparse checkout leaves out. */
  readonly leftOut = new Map<string, Blob>();
  /** What the base has at each changed path. */
  readonly changed = new Map<string, Blob | undefined>();
  readonly added = new Set<string>();
  readonly edited = new Set<string>();
  readonly submodules = { head: new Set<string>(), base: new Set<string>(), notCheckedOut: new Set<string>() };
  /** The submodules that moved and whose sides cannot be compared, each with a message. */
  readonly uncompared = new Map<string, string>();

  constructor(
    private readonly disk: DiskStore,
    private readonly withEdits: boolean,
  ) {}

  /** Adds one repository and its submodules. Without `planned` it is a submodule that only the base has. */
  async add(git: Git, prefix: string, base: string | undefined, planned: string | undefined): Promise<void> {
    const list = (...flags: string[]) => (planned === undefined ? [] : git.entries(["ls-files", "-z", ...flags]));
    const after = planned === undefined ? [emptyTree(base ?? "")] : this.withEdits ? [] : [planned];
    const [index, added, edited, raw] = await Promise.all([
      list("--stage", "-t"),
      this.withEdits ? list("--others", "--exclude-standard") : [],
      list("--modified"),
      base ? git.run([...RAW_DIFF, base, ...after, "--"]) : "",
    ]);
    if (planned !== undefined) this.repositories.push(git);
    const gitlinks = new Map<string, { before?: string; after?: string }>();
    for (const entry of index) {
      const tab = entry.indexOf("\t");
      const [tag, mode = "", id = ""] = entry.slice(0, tab).split(" ");
      const path = prefix + entry.slice(tab + 1);
      if (mode === GITLINK_MODE) gitlinks.set(path, { before: base && id, after: id });
      else this.tracked.set(path, { git, mode, id });
      if (mode !== GITLINK_MODE && tag === "S" && !this.disk.exists(path)) this.leftOut.set(path, { git, mode, id });
    }
    for (const { path: inner, mode, id, newMode } of parseRawDiff(raw)) {
      const path = prefix + inner;
      const modes = [mode, newMode];
      const isFile = (one: string): boolean => one !== GITLINK_MODE && one !== "000000";
      if (modes.some(isFile)) this.changed.set(path, isFile(mode) ? { git, mode, id } : undefined);
      if (!modes.includes(GITLINK_MODE)) continue;
      gitlinks.set(path, { ...gitlinks.get(path), before: mode === GITLINK_MODE ? id : undefined });
    }
    for (const path of edited) this.edited.add(prefix + path);
    for (const path of added.map((inner) => prefix + inner)) {
      this.added.add(path);
      if (!this.changed.has(path)) this.changed.set(path, undefined);
    }
    // One at a time, since two fetches into one shallow clone fail on its lock.
    for (const [path, commits] of gitlinks) {
      await this.#addSubmodule(git, path, commits, base, () => findUrl(git, base, path.slice(prefix.length)));
    }
  }

  async #addSubmodule(
    parent: Git,
    path: string,
    { before, after }: { before?: string; after?: string },
    parentBase: string | undefined,
    baseUrl: () => Promise<string>,
  ): Promise<void> {
    if (before) this.submodules.base.add(path);
    if (after) this.submodules.head.add(path);
    const giveUp = (reason: string): void => {
      this.changed.set(path, this.changed.get(path));
      this.uncompared.set(path, `The submodule ${path} changed, but ${reason}`);
    };
    const hasMoved = parentBase !== undefined && before !== after;
    if (after && !existsSync(join(this.disk.checkout, path, ".git"))) {
      this.submodules.notCheckedOut.add(path);
      return hasMoved ? giveUp("is not checked out. Set `submodules: recursive` on actions/checkout.") : undefined;
    }
    // A removed submodule has no repository left, so its commit is fetched into its parent's.
    const git = after ? parent.submodule(path.slice(parent.prefix.length)) : parent;
    const planned = after && (await git.run(["rev-parse", "HEAD"])).trim();
    if (hasMoved && planned !== after && !this.withEdits) {
      giveUp(`the checkout has it at ${planned}, and not at ${after}. Run \`git submodule update\`.`);
    }
    let base = parentBase && (hasMoved || this.withEdits ? (before ?? emptyTree(parentBase)) : planned);
    if (before && base === before) {
      const fromBaseUrl = async (): Promise<void> => git.fetchCommits([before], await baseUrl());
      await (after ? git.fetchCommits([before]).catch(fromBaseUrl) : fromBaseUrl()).catch((error: unknown) => {
        giveUp(`its commit on the base cannot be read. ${errorMessage(error)}`);
        base = emptyTree(before);
      });
    }
    await this.add(git, `${path}/`, base, planned);
  }
}

export async function compare(git: Git, { base, planned }: Revisions, withEdits: boolean): Promise<Comparison> {
  const disk = new DiskStore(git.checkout);
  const listing = new Listing(disk, withEdits);
  await listing.add(git, "", base, planned);
  const { tracked, leftOut, changed, added, edited, submodules } = listing;
  const paths = [...new Set([...tracked.keys(), ...added])].filter((path) => !edited.has(path) || disk.exists(path));
  const isLink = (path: string): boolean =>
    added.has(path) ? disk.linkTarget(path) !== undefined : tracked.get(path)?.mode === LINK_MODE;
  // Redaction searches all public files, which must not fetch all that a sparse checkout leaves out.
  const isCostly = (path: string): boolean =>
    leftOut.has(path) && !CODE.test(path) && !/^\.github\/.*\.ya?ml$/.test(path);
  const isPrivate = (path: string): boolean => (!withEdits && edited.has(path)) || isCostly(path);

  const headStore = new BlobStore(leftOut, disk);
  const head = new FileIndex(paths, headStore, paths.filter(isLink), isPrivate, [...submodules.head]);
  if (!base) return { head, changed: [], listing };

  const before = [...new Set([...paths, ...changed.keys()])].filter((path) => !changed.has(path) || changed.get(path));
  const links = before.filter((path) => (changed.has(path) ? changed.get(path)?.mode === LINK_MODE : isLink(path)));
  // A folder on the way may be a symlink now that was none before.
  const store = new BlobStore(changed, headStore, (folder) => head.resolve(folder).path === folder);
  const baseSide = new FileIndex(before, store, links, isPrivate, [...submodules.base]);
  return { head, base: baseSide, changed: [...changed.keys()].sort(), listing };
}

/** Its entries come in pairs: `:MODE NEW_MODE ID NEW_ID STATUS`, then the path. */
export function parseRawDiff(output: string): Record<"path" | "mode" | "newMode" | "id" | "newId", string>[] {
  const entries = output.split("\0");
  return Array.from({ length: Math.floor(entries.length / 2) }, (_, pair) => {
    const [mode = "", newMode = "", id = "", newId = ""] = entries[pair * 2]?.slice(1).split(" ") ?? [];
    return { path: entries[pair * 2 + 1] ?? "", mode, newMode, id, newId };
  });
}

/** The id of the tree without files, in the hash function that made `otherId`. */
function emptyTree(otherId: string): string {
  return createHash(otherId.length === 64 ? "sha256" : "sha1")
    .update("tree 0\0")
    .digest("hex");
}

/** A submodule's URL in the `.gitmodules` of a commit. A relative one starts from the repository's own URL. */
async function findUrl(git: Git, commit: string | undefined, path: string): Promise<string> {
  const settings = parseSettings(await git.run(["config", "-z", "--list", `--blob=${commit}:.gitmodules`]));
  const [key = ""] = [...settings].find(([name, value]) => name.endsWith(".path") && value === path) ?? [];
  const url = settings.get(key.replace(/path$/, "url")) ?? "";
  if (!/^\.\.?\//.test(url)) return url;
  const [, server = "", own = ""] =
    /^(.*:\/\/[^/]*|[^/]*:)?(.*)/.exec(git.settings.get("remote.origin.url") ?? "") ?? [];
  return server + posix.join(own, url);
}
