// The file in a data folder in which an engine notes the backend that it has initialised.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ResolvedTarget } from "../targets/target.ts";
import { stringAt } from "../terraform/hcl/walk.ts";
import { tryParseJson } from "./output/messages.ts";

const RECORD = "terraform.tfstate";

export function recordedBackendType(dataDir: string): string | undefined {
  const file = join(dataDir, RECORD);
  return existsSync(file)
    ? tryParseJson<{ backend?: { type?: string } }>(readFileSync(file))?.backend?.type
    : undefined;
}

/**
 * A first `init` that finds workspaces in the root's folder wants to migrate them, even to the `local` backend that
 * keeps them just there, and fails for want of an answer. It does not if it seems to have run before.
 */
export function recordLocalBackend(
  { root: { backend }, target }: ResolvedTarget,
  folder: string,
  dataDir: string,
): void {
  if (backend?.labels[0] !== "local" || target.backendConfig.length > 0) return;
  if (!existsSync(join(folder, "terraform.tfstate.d"))) return;
  const config = { path: stringAt(backend, "path") ?? null, workspace_dir: stringAt(backend, "workspace_dir") ?? null };
  writeFileSync(join(dataDir, RECORD), JSON.stringify({ version: 3, backend: { type: "local", config, hash: 0 } }));
}
