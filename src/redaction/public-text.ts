import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { unlessUserError } from "../support/errors.ts";
import { foldersAbove } from "../support/paths.ts";
import { splitLines } from "./collector.ts";
import { Matcher, SHORTEST } from "./matcher.ts";

/** Limits on the search. A text that it misses stays hidden. */
const MOST_FILES = 4000;
const MOST_BYTES = 16 * 1024 * 1024;
const SETTINGS = /\.(?:tf|tofu|tfvars|hcl|ya?ml|json|toml|env|sh)$/;

/** Tells which texts stand in the repository, where every reviewer can read them. Files are read on first need. */
export class PublicText {
  #repository?: string;
  readonly #searched = new Map<string, boolean>();

  constructor(private readonly snapshot: Snapshot) {}

  /** Those of `texts` that stand in no tracked file. The search starts in `folder` and the ones above it. */
  filterPrivate(texts: readonly string[], folder: string): Set<string> {
    // A heredoc loses its indentation, so a text counts as public when each of its lines is.
    let lines = [...new Set(texts.flatMap(splitLines))];
    if (lines.length > 0) {
      const near = [folder, ...foldersAbove(folder)].flatMap((above) => this.snapshot.filesIn(above));
      lines = filterAbsent(this.#read(near), lines);
    }
    const open = lines.filter((line) => !this.#searched.has(line));
    if (open.length > 0) {
      this.#repository ??= this.#read(this.snapshot.paths);
      const absent = new Set(filterAbsent(this.#repository, open));
      for (const line of open) this.#searched.set(line, !absent.has(line));
    }
    const unseen = new Set(lines.filter((line) => !this.#searched.get(line)));
    return new Set(texts.filter((text) => splitLines(text).some((line) => unseen.has(line))));
  }

  #read(paths: readonly string[]): string {
    const rank = (path: string): number =>
      path.startsWith(".github/") ? 0 : SETTINGS.test(posix.basename(path)) ? 1 : 2;
    const ranked = [0, 1, 2].flatMap((wanted) => paths.filter((path) => rank(path) === wanted));
    const texts: string[] = [];
    let room = MOST_BYTES;
    for (const path of ranked.slice(0, MOST_FILES)) {
      const bytes = publicBytes(this.snapshot, path);
      if (!bytes) continue;
      texts.push(bytes.toString());
      room -= bytes.length;
      if (room < 0) break;
    }
    return texts.join("\n");
  }
}

/** The bytes of a public file. Symlinks are followed first, since a tracked one may point to an untracked file. */
export function publicBytes(snapshot: Snapshot, path: string): Buffer | undefined {
  const real = snapshot.resolve(path).path;
  return real !== undefined && snapshot.isPublic(real) ? unlessUserError(() => snapshot.bytes(real)) : undefined;
}

function filterAbsent(corpus: string, lines: readonly string[]): string[] {
  const matcher = new Matcher();
  for (const line of lines) matcher.add(line);
  const found = new Set(matcher.find(corpus).map(({ start, end }) => corpus.slice(start, end)));
  return lines.filter((line) => !(line.length < SHORTEST ? corpus.includes(line) : found.has(line)));
}
