// What a saved plan tells of itself, before any engine reads it.
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type FlateError, type Unzipped, unzipSync } from "fflate";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import { LOCK_FILE } from "../terraform/file-names.ts";
import type { EngineName } from "../terraform/module.ts";
import { tryParseJson } from "./output/messages.ts";
import { REGISTRIES } from "./program/engine.ts";
import { lockedIn } from "./providers/lock.ts";

/** An encrypted plan tells nothing. */
export interface SavedPlan {
  readonly path: string;
  /** The lock file that it was made with. */
  readonly lock?: string;
  /** No other engine or version can read it. Only its providers tell the engine. */
  readonly maker?: { readonly name?: EngineName; readonly version: string };
  /** With remote execution, `plan -out` saves no plan, but the name of a run. */
  readonly run?: { readonly run_id?: string; readonly hostname?: string };
}

const STATE = "tfstate";
const START_BYTES = 4096;

/** A saved plan is a zip archive, which OpenTofu may wrap in an encrypted envelope, or the name of a remote run. */
export function isSavedPlan(bytes: Buffer): boolean {
  const start = startOf(bytes);
  const isEncrypted = start.includes('"encrypted_data"') && !start.includes('"format_version"');
  return start.startsWith("PK") || isEncrypted || namesRun(bytes);
}

export async function readSavedPlan(path: string): Promise<SavedPlan> {
  refuseIfLarger(basename(path), (await stat(path)).size, LIMITS.planBytes);
  const bytes = await readFile(path);
  if (namesRun(bytes)) return { path, run: tryParseJson(bytes) ?? {} };
  const files = unzipped(bytes);
  const lock = files[LOCK_FILE] && Buffer.from(files[LOCK_FILE]).toString();
  const [, version] = /"terraform_version": *"(\d+\.\d+\.\d+[\w-]*)"/.exec(startOf(files[STATE])) ?? [];
  const registries = lockedIn(lock).map(({ address }) => address.split("/")[0]);
  const name = (["tofu", "terraform"] as const).find((engine) => registries.includes(REGISTRIES[engine]));
  return { path, lock, maker: version === undefined ? undefined : { name, version } };
}

function namesRun(bytes: Buffer): boolean {
  return startOf(bytes).startsWith('{"remote_plan_format"');
}

function startOf(bytes: Uint8Array = new Uint8Array()): string {
  return Buffer.from(bytes.subarray(0, START_BYTES)).toString("latin1");
}

function unzipped(plan: Uint8Array): Unzipped {
  const limits = new Map([
    [LOCK_FILE, LIMITS.fileBytes],
    [STATE, LIMITS.planBytes],
  ]);
  try {
    return unzipSync(plan, { filter: ({ name, originalSize }) => originalSize < (limits.get(name) ?? 0) });
  } catch (error) {
    // fflate gives its own errors a number, and a damaged archive can also make it read out of range.
    if (error instanceof RangeError || typeof (error as FlateError).code === "number") return {};
    throw error;
  }
}
