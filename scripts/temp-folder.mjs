import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives this process and its children a temporary folder of their own, which is removed at exit. */
export function useTempFolder() {
  // The name is short because providers listen on sockets in here, and a socket's path holds about 100 bytes.
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "ps-"));
  process.env.TMPDIR = folder;
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  process.on("SIGINT", () => process.exit(130));
}

// The name under which vitest calls a global set-up.
export { useTempFolder as setup };
