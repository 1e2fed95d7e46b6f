// Runs one program, and leaves none of its processes behind. @actions/exec gives no way to signal it.
import { spawn } from "node:child_process";
import { errorMessage, ignoreExpected } from "../support/errors.ts";
import { LIMITS } from "../support/limits.ts";
import { beginChange } from "./checkout/journal.ts";

export interface ProcessOptions {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  readonly milliseconds: number;
  readonly journal?: string;
  /** Sees the standard output as it comes. */
  readonly watch?: (chunk: Buffer) => void;
}

export interface Exit {
  /** Absent if the program did not end by itself. */
  readonly code?: number;
  /** Why it did not, as words that follow its name. */
  readonly interruption?: string;
  readonly timedOut: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** The runner kills us 7.5 s after a cancel, and the checkout has to be put back before that. */
const GRACE_MS = 3000;
const STDERR_BYTES = 1024 * 1024;
const isWindows = process.platform === "win32";

export function runProcess(program: string, args: readonly string[], options: ProcessOptions): Promise<Exit> {
  const { cwd, env, signal, milliseconds } = options;
  if (signal.aborted) {
    return Promise.resolve({ interruption: "was cancelled", timedOut: false, stdout: Buffer.alloc(0), stderr: "" });
  }
  // A group of its own lets one signal reach the providers, git and any wrapper script.
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], detached: !isWindows });
  const { pid } = child;
  const forget = pid === undefined ? undefined : beginChange(options.journal, { kind: "process", pid });
  const timers: NodeJS.Timeout[] = [];
  let interruption: string | undefined;
  let timedOut = false;

  const stop = (why: string): void => {
    if (interruption) return;
    interruption = why;
    signalGroup(pid, "SIGINT");
    timers.push(setTimeout(() => signalGroup(pid, "SIGKILL"), GRACE_MS));
  };
  const cancel = (): void => stop("was cancelled");
  const expire = (): void => {
    timedOut = !interruption;
    stop("ran out of time");
  };
  const deadline = setTimeout(expire, milliseconds);
  signal.addEventListener("abort", cancel);
  const stdout = collect(child.stdout, LIMITS.planBytes, () =>
    stop(`printed more than the limit of ${LIMITS.planBytes / 1024 ** 2} MiB`),
  );
  if (options.watch) child.stdout.on("data", options.watch);
  const stderr = collect(child.stderr, STDERR_BYTES);

  child.on("error", (error) => {
    interruption ??= `could not be started (${errorMessage(error)})`;
  });
  child.on("exit", () => {
    clearTimeout(deadline);
    if (!isWindows) signalGroup(pid, "SIGKILL");
    forget?.();
    // A daemon that left the group, such as ssh's connection master, may keep our pipes open for ever.
    for (const pipe of [child.stdout, child.stderr]) {
      timers.push(setTimeout(() => setImmediate(() => pipe.destroy()), GRACE_MS));
    }
  });
  return new Promise((resolve) => {
    child.on("close", (code, killedBy) => {
      for (const timer of [deadline, ...timers]) clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
      if (killedBy) interruption ??= `was killed by ${killedBy}${killedBy === "SIGKILL" ? " (out of memory?)" : ""}`;
      const printed = { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
      resolve({ code: interruption ? undefined : (code ?? undefined), interruption, timedOut, ...printed });
    });
  });
}

function collect(stream: NodeJS.ReadableStream, limit: number, overflow?: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > limit) overflow?.();
    else chunks.push(chunk);
  });
  return chunks;
}

export function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (isWindows) {
    spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" }).on("error", () => {});
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch (error) {
    // The group may be gone already.
    ignoreExpected(error);
  }
}
