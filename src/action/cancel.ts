import { UserError } from "../support/errors.ts";

/** The runner cancels with SIGINT, sends SIGTERM 7.5 s later, and kills the job 2.5 s after that. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => controller.abort(new UserError("The job was cancelled.")));
  }
  return controller.signal;
}

/** Rejects at the moment of a cancel, so that the few seconds left serve both `work`'s clean-up and GitHub. */
export function unlessCancelled<Result>(cancel: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (cancel.aborted) reject(cancel.reason);
    cancel.addEventListener("abort", () => reject(cancel.reason));
    work.then(resolve, reject);
  });
}
