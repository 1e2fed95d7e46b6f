import { availableParallelism, totalmem } from "node:os";

/** An engine with a large provider, such as AWS, peaks near this. */
const BYTES_PER_TARGET = 1.5 * 1024 ** 3;

/** Two targets a core, since a plan spends much of its time waiting for a cloud, as far as the memory goes. */
export function defaultParallelism(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(2 * availableParallelism(), Math.floor(memory / BYTES_PER_TARGET)));
}
