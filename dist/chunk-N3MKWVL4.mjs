import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  beginChange
} from "./chunk-6FEEGJOS.mjs";
import {
  LIMITS,
  errorMessage,
  ignoreExpected
} from "./chunk-CFSN6UCB.mjs";

// src/engine/process.ts
import { spawn } from "node:child_process";
var GRACE_MS = 3e3;
var STDERR_BYTES = 1024 * 1024;
var isWindows = process.platform === "win32";
function runProcess(program, args, options) {
  const { cwd, env, signal, milliseconds } = options;
  if (signal.aborted) {
    return Promise.resolve({ interruption: "was cancelled", timedOut: false, stdout: Buffer.alloc(0), stderr: "" });
  }
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], detached: !isWindows });
  const { pid } = child;
  const forget = pid === void 0 ? void 0 : beginChange(options.journal, { kind: "process", pid });
  const timers = [];
  let interruption;
  let timedOut = false;
  const stop = (why) => {
    if (interruption) return;
    interruption = why;
    signalGroup(pid, "SIGINT");
    timers.push(setTimeout(() => signalGroup(pid, "SIGKILL"), GRACE_MS));
  };
  const cancel = () => stop("was cancelled");
  const expire = () => {
    timedOut = !interruption;
    stop("ran out of time");
  };
  const deadline = setTimeout(expire, milliseconds);
  signal.addEventListener("abort", cancel);
  const stdout = collect(
    child.stdout,
    LIMITS.planBytes,
    () => stop(`printed more than the limit of ${LIMITS.planBytes / 1024 ** 2} MiB`)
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
      resolve({ code: interruption ? void 0 : code ?? void 0, interruption, timedOut, ...printed });
    });
  });
}
function collect(stream, limit, overflow) {
  const chunks = [];
  let bytes = 0;
  stream.on("data", (chunk) => {
    bytes += chunk.length;
    if (bytes > limit) overflow?.();
    else chunks.push(chunk);
  });
  return chunks;
}
function signalGroup(pid, signal) {
  if (pid === void 0) return;
  if (isWindows) {
    spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" }).on("error", () => {
    });
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch (error) {
    ignoreExpected(error);
  }
}

export {
  runProcess,
  signalGroup
};
