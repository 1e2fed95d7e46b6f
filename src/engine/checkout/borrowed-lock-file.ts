import { chmodSync, lstatSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCK_FILE } from "../../terraform/file-names.ts";

/** The lock file of a folder while an engine works there. No setting moves it out of the checkout. */
export class BorrowedLockFile {
  readonly #path: string;
  readonly #original: { bytes?: Buffer; link?: string; mode?: number };

  constructor(folder: string) {
    this.#path = join(folder, LOCK_FILE);
    const stats = lstatSync(this.#path, { throwIfNoEntry: false });
    this.#original = stats?.isSymbolicLink()
      ? { link: readlinkSync(this.#path) }
      : { bytes: stats && readFileSync(this.#path), mode: stats?.mode };
  }

  /** Undefined stands for no file. */
  read(): string | undefined {
    return this.#isFile() ? readFileSync(this.#path, "utf8") : undefined;
  }

  /** A symlink gives way to a file, so that the engine cannot write through it to another root's. */
  write(text: string | undefined): void {
    if (text !== undefined && text === this.read()) return;
    rmSync(this.#path, { force: true });
    if (text !== undefined) writeFileSync(this.#path, text);
  }

  giveBack(): void {
    const { bytes, link, mode } = this.#original;
    if (!bytes || !this.#isFile() || !bytes.equals(readFileSync(this.#path))) {
      rmSync(this.#path, { force: true });
      if (link !== undefined) symlinkSync(link, this.#path);
      if (bytes) writeFileSync(this.#path, bytes);
    }
    if (mode !== undefined && mode !== lstatSync(this.#path).mode) chmodSync(this.#path, mode);
  }

  #isFile(): boolean {
    return lstatSync(this.#path, { throwIfNoEntry: false })?.isFile() ?? false;
  }
}
