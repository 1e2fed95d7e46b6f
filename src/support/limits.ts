import { UserError } from "./errors.ts";

const MIB = 1024 * 1024;

/** Input past these is refused at once. Each is far above real use; docs/limits.md lists them. */
export const LIMITS = {
  planBytes: 400 * MIB,
  fileBytes: 8 * MIB,
  nesting: 200,
  /** What gzip and YAML aliases may add to one value: `expansion` times its size, within these two bounds. */
  freelyUnpackedBytes: MIB,
  unpackedBytes: 16 * MIB,
  expansion: 100,
  targets: 10_000,
  /** The characters and elements that a policy's condition may build for one change. */
  conditionItems: 2_000_000,
  /** A policy's condition, for one change and for all of a run. Past these it decides nothing. */
  conditionSeconds: 1,
  conditionSecondsInAll: 30,
  /** In one policy: its actions, times its resources, times its principals. */
  grants: 20_000,
} as const;

export function refuseIfLarger(name: string, bytes: number, limit: number): void {
  if (bytes > limit) {
    throw new UserError(`${name} holds ${Math.ceil(bytes / MIB)} MiB, and the limit is ${limit / MIB} MiB.`);
  }
}
