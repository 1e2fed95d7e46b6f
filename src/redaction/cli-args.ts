import type { Environment } from "../engine/environment.ts";
import { unlessUserError } from "../support/errors.ts";
import { inheritedFlags } from "../terraform/cli-args.ts";

/** The values that `TF_CLI_ARGS` and its kin give to a flag. */
export function optionValues(env: NodeJS.ProcessEnv, flag: string): string[] {
  return (["init", "plan"] as const).flatMap((command) => {
    // Flags that cannot be read never reach the engine, so nothing can echo them.
    const flags = unlessUserError(() => inheritedFlags(env as Environment, command)) ?? [];
    return flags.flatMap(({ name, value }) => (name === flag && value) || []);
  });
}
