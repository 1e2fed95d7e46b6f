/** A fault that the user can mend. Its message names the input and the cause, and is all that gets printed. */
export class UserError extends Error {}

/** Node leaves the message empty when all of a host's addresses refuse, and gives the reasons in `errors`. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return error.message.trim() ? error.message : inner === undefined ? error.name : errorMessage(inner);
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

/** Whether the user or the machine is the cause: bad input, or a refusal by the system such as a full disk. */
export function isExpected(error: unknown): boolean {
  return error instanceof UserError || (error instanceof Error && "syscall" in error);
}

/** For a `catch` that can do without the result. Rethrows a bug of ours. */
export function ignoreExpected(error: unknown): undefined {
  if (!isExpected(error)) throw error;
}

/**
 * For a bug of ours that a review can go on without. Logs where it happened, as a process warning that fails any test,
 * and returns a note for the report. The error's message is left out of both, since it may quote a secret.
 */
export function spareBug(doing: string, error: unknown): string {
  const { name = "error", stack = "", message = "" } = error instanceof Error ? error : {};
  const frames = stack.slice(stack.indexOf(message) + message.length).split("\n");
  const detail = frames.filter((frame) => frame.startsWith("    at ")).join("\n");
  process.emitWarning(`${name} while ${doing}`, { type: "PlansightBug", detail });
  return `plansight met a bug of its own while ${doing}. Please report it, with the job's log.`;
}
