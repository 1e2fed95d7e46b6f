// The two sides of a review, and the files that differ between them.
import { posix } from "node:path";
import { remember } from "../support/collections.ts";
import { unlessUserError } from "../support/errors.ts";
import { type Blob, type Git, hashObject } from "./git.ts";
import { Listing } from "./listing.ts";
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

const WORKFLOW = /^\.github\/.*\.ya?ml$/;

export async function compare(git: Git, { base, planned }: Revisions, withEdits: boolean): Promise<Comparison> {
  const disk = new DiskStore(git.checkout);
  const listing = new Listing(disk, withEdits);
  await listing.add(git, "", base, planned);
  const { tracked, leftOut, changed, added, edited, submodules } = listing;
  const paths = [...new Set([...tracked.keys(), ...added])].filter(
    (path) => !edited.has(path) || leftOut.has(path) || disk.exists(path),
  );
  const isLink = (path: string): boolean =>
    added.has(path) ? disk.linkTarget(path) !== undefined : tracked.get(path)?.mode === LINK_MODE;

  const drafts = new Set(withEdits ? [...changed.keys(), ...edited, ...added] : []);
  const filters = await listing.findFilters([...changed.keys(), ...drafts].filter((path) => !leftOut.has(path)));
  const verdicts = new Map<string, boolean>();
  const isPublic = (path: string): boolean =>
    remember(verdicts, path, () => {
      // Redaction searches all public files, which must not fetch all that a sparse checkout leaves out.
      if (leftOut.has(path)) return CODE.test(path) || WORKFLOW.test(path);
      // A file that git does not track yet may be a person's own var file, key or plan. Only code is taken to be shared.
      if (added.has(path) && !/\.(?:tf|tofu)(?:\.json)?$/.test(path)) return false;
      // In the CLI, edits are about to be committed as they are, unless a filter will change them.
      if (drafts.has(path) && !filters.has(path)) return true;
      return !edited.has(path) && (isLink(path) || holdsBlob(disk, path, tracked.get(path)));
    });
  const headStore = new BlobStore(leftOut, disk);
  const head = new FileIndex(paths, headStore, paths.filter(isLink), { isPublic, submodules: [...submodules.head] });
  if (!base) return { head, changed: [], listing };

  // The head's file shows whether a filter is at work. Where there is none to look at, the filter's settings do.
  const filtered = [...(await findBaseFilters(listing, filters))].flatMap(([path, filter]) => {
    const isSetUp = ["smudge", "process"].some((key) => changed.get(path)?.git.settings.get(`filter.${filter}.${key}`));
    return (filters.has(path) && head.has(path) ? !isPublic(path) : isSetUp) ? path : [];
  });
  const before = [...new Set([...paths, ...changed.keys()])].filter((path) => !changed.has(path) || changed.get(path));
  const links = before.filter((path) => (changed.has(path) ? changed.get(path)?.mode === LINK_MODE : isLink(path)));
  // A folder on the way may be a symlink now that was none before.
  const store = new BlobStore(changed, headStore, (folder) => head.resolve(folder).path === folder);
  const baseSide = new FileIndex(before, store, links, {
    isPublic: (path) => changed.has(path) || isPublic(path),
    submodules: [...submodules.base],
    filtered,
  });
  return { head, base: baseSide, changed: [...changed.keys()].sort(), listing };
}

/** Compares the bytes, apart from line ends, because git calls a file that a filter has decrypted unmodified. */
function holdsBlob(disk: DiskStore, path: string, blob: Blob | undefined): boolean {
  const bytes = unlessUserError(() => disk.read(path));
  if (!bytes || !blob) return false;
  const matches = (content: Buffer): boolean => hashObject("blob", content, blob.id) === blob.id;
  return matches(bytes) || matches(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
}

/** The filter that each changed file has on the base, where the pull request may have edited `.gitattributes`. */
async function findBaseFilters(listing: Listing, onHead: ReadonlyMap<string, string>): Promise<[string, string][]> {
  const changed = [...listing.changed.keys()];
  const isAttributes = (path: string): boolean => posix.basename(path) === ".gitattributes";
  if (!changed.some(isAttributes)) return [...onHead].filter(([path]) => listing.changed.get(path));
  const attributes = listing.findOnBase([...listing.tracked.keys(), ...changed].filter(isAttributes));
  const found: [string, string][][] = [];
  for (const [git, files] of listing.findOnBase(changed)) {
    const paths = files.map(([path]) => path);
    found.push([...(await git.findFilters(paths, attributes.get(git) ?? []))]);
  }
  return found.flat();
}
