import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Contents by path. `null` deletes. */
export type Files = Record<string, string | Uint8Array | { symlink: string } | null>;

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    rmSync(path, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "object" && "symlink" in content) symlinkSync(content.symlink, path);
    else writeFileSync(path, content);
  }
}

/** A new folder, which goes when the run ends (see scripts/temp-folder.mjs). */
export function scratchFolder(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "t"));
  writeFiles(folder, files);
  return folder;
}
