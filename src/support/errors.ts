/** A fault that the user can mend. Its message names the input and the cause, and is all that gets printed. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
