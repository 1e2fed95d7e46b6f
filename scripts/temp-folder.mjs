import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives this process and its children a temporary folder of their own, and returns what removes it. */
export function setup() {
  // The name is short because providers listen on sockets in here, and a socket's path holds about 100 bytes.
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "ps-"));
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
