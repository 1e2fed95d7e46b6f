import type { Environment } from "../engine/environment.ts";
import { inheritedFlags } from "../engine/inherited-flags.ts";
import { UserError } from "../support/errors.ts";

/** The values that `TF_CLI_ARGS` and its kin give to a flag. */
export function optionValues(env: NodeJS.ProcessEnv, flag: string): string[] {
  return (["init", "plan"] as const).flatMap((command) => {
    try {
      return inheritedFlags(env as Environment, command).flatMap(({ name, value }) => (name === flag && value) || []);
    } catch (error) {
      // Flags that cannot be read never reach the engine, so nothing can echo them.
      if (error instanceof UserError) return [];
      throw error;
    }
  });
}
