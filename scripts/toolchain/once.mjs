import { existsSync, mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Has `fill` make `folder`, unless it was made before. Of several processes that ask, one fills and the rest wait. */
export async function once(folder, fill) {
  const done = `${folder}.done`;
  const isDone = () => existsSync(done) && existsSync(folder);
  if (isDone()) return;
  mkdirSync(dirname(folder), { recursive: true });
  const lock = await acquire(folder);
  try {
    if (isDone()) return;
    rmSync(done, { force: true });
    rmSync(folder, { recursive: true, force: true });
    await fill();
    writeFileSync(done, "");
  } finally {
    rmSync(lock);
  }
}

// A lock is a symlink to its holder's process id, since that is made and filled in one step. The lock of a
// killed process is stepped over and not removed: two waiters that both removed it could both get in.
async function acquire(folder) {
  let abandoned = 0;
  for (;;) {
    const lock = `${folder}.lock-${abandoned}`;
    try {
      symlinkSync(String(process.pid), lock);
      return lock;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (isAbandoned(lock)) abandoned += 1;
    else await sleep(100);
  }
}

function isAbandoned(lock) {
  try {
    process.kill(Number(readlinkSync(lock)), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
