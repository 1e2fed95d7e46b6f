import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/support/errors.ts
var UserError = class extends Error {
};
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function unlessUserError(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
function isExpected(error) {
  return error instanceof UserError || error instanceof Error && "syscall" in error;
}
function ignoreExpected(error) {
  if (!isExpected(error)) throw error;
}
function spareBug(doing, error) {
  const { name = "error", stack = "", message = "" } = error instanceof Error ? error : {};
  const frames = stack.slice(stack.indexOf(message) + message.length).split("\n");
  const detail = frames.filter((frame) => frame.startsWith("    at ")).join("\n");
  process.emitWarning(`${name} while ${doing}`, { type: "PlansightBug", detail });
  return `plansight met a bug of its own while ${doing}. Please report it, with the job's log.`;
}

// src/support/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  planBytes: 400 * MIB,
  fileBytes: 8 * MIB,
  nesting: 200,
  targets: 1e4
};
function refuseIfLarger(name, bytes, limit) {
  if (bytes > limit) {
    throw new UserError(`${name} holds ${Math.ceil(bytes / MIB)} MiB, and the limit is ${limit / MIB} MiB.`);
  }
}

export {
  UserError,
  errorMessage,
  unlessUserError,
  isExpected,
  ignoreExpected,
  spareBug,
  LIMITS,
  refuseIfLarger
};
