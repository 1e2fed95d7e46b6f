import type { Command } from "./arguments.ts";
export async function runInit(_command: Command, _signal: AbortSignal): Promise<number> {
  throw new Error("init is not built yet");
}
