// The JSON that engines print and write, such as the lines of `init -json` and `plan -json`.
import { existsSync, readFileSync } from "node:fs";

export interface RawDiagnostic {
  readonly severity?: string;
  readonly summary?: string;
  readonly detail?: string;
  readonly address?: string;
  readonly range?: { readonly filename?: string; readonly start?: { readonly line?: number } };
}

interface RawResource {
  readonly addr?: string;
  readonly resource_type?: string;
}

export interface Message {
  readonly "@level"?: string;
  readonly "@message"?: string;
  readonly type?: string;
  readonly diagnostic?: RawDiagnostic;
  readonly change?: {
    readonly resource?: RawResource;
    readonly previous_resource?: RawResource;
    readonly action?: string;
    readonly reason?: string;
    readonly importing?: unknown;
  };
  readonly invocation?: { readonly action_addr?: RawResource };
  readonly outputs?: Readonly<Record<string, { readonly action?: string }>>;
  readonly hook?: { readonly resource?: RawResource; readonly id_value?: string };
}

/** Skips lines that are not JSON: engines and their wrapper scripts print some. */
export function parseMessages(stdout: Buffer | string): Message[] {
  return stdout
    .toString()
    .split("\n")
    .flatMap((line) => (line.startsWith("{") ? (tryParseJson<Message>(line) ?? []) : []));
}

/** The JSON document that a command printed, after any other text. Undefined if there is none. */
export function tryParseJson<Shape>(stdout: Buffer | string): Shape | undefined {
  const text = stdout.toString();
  try {
    return JSON.parse(text.slice(text.indexOf("{")));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function readJsonFile<Shape>(path: string): Shape | undefined {
  return existsSync(path) ? tryParseJson(readFileSync(path)) : undefined;
}

/** Whether a plan's stream reports anything that an apply would do. */
export function announcesChange(messages: readonly Message[]): boolean {
  const outputs = messages.flatMap((message) => Object.values(message.outputs ?? {}));
  return (
    messages.some(({ type = "" }) => /^(planned|deferred)_/.test(type)) || outputs.some((o) => o.action !== "noop")
  );
}

/** How many resources a plan's stream says would be created, updated, replaced or destroyed. */
export function countChanges(messages: readonly Message[]): number {
  const counted = ["create", "update", "replace", "delete"];
  return messages.filter(({ type, change }) => type === "planned_change" && counted.includes(change?.action ?? ""))
    .length;
}

/** What was deleted outside the engine. Without values, an update cannot be told from a null that turned empty. */
export function findDeletedOutside(messages: readonly Message[]): { address: string; action: string }[] {
  return messages.flatMap(({ type, change }) => {
    const address = change?.resource?.addr;
    return type === "resource_drift" && change?.action === "delete" && address ? [{ address, action: "delete" }] : [];
  });
}

/** The SHA-1 of each archive that a plan wrote: an `archive_file` has it as its id. */
export function findArchiveHashes(messages: readonly Message[]): string[] {
  return messages.flatMap(({ hook }) => (hook?.resource?.resource_type === "archive_file" && hook.id_value) || []);
}
