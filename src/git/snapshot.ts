/** The files of the repository on one side of the comparison, by repository path. Nothing outside it is read. */
export interface Snapshot {
  /** The files that git knows on this side. The CLI's head also has those not yet added, unless they are ignored. */
  readonly paths: readonly string[];
  /** Those of them that are symlinks. */
  readonly links: readonly string[];
  has(path: string): boolean;
  /** Whether whoever reads the repository sees this text: the file is tracked, and no step of the job has edited it. */
  isPublic(path: string): boolean;
  isFolder(path: string): boolean;
  /** The files directly in a folder, in the order of their names. */
  filesIn(folder: string): readonly string[];
  filesUnder(folder: string): readonly string[];
  /** `path` with every symlink on the way followed, and those links. No `path` if one leads out of the repository. */
  resolve(path: string): { readonly path?: string; readonly links: readonly string[] };
  /**
   * The content behind a path, or undefined where there is no file. On both sides, that includes files that
   * earlier steps of the job left untracked.
   * @throws UserError if the file is past the size limit or outside the repository.
   */
  bytes(path: string): Buffer | undefined;
  /** Like `filesIn`, with the untracked files too: what the engine will find there. */
  filesOnDisk(folder: string): readonly string[];
}
