/** A fault that the user can mend. Its message names the input and the cause, and is all that gets printed. */
export class UserError extends Error {}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Undefined where the user's input is at fault. A fault of ours still throws. */
export function unlessUserError<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
