import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/support/errors.ts
var UserError = class extends Error {
};
function errorMessage(error) {
  if (!(error instanceof Error)) return String(error);
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return error.message.trim() ? error.message : inner === void 0 ? error.name : errorMessage(inner);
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
  /** What gzip and YAML aliases may add to one value: `expansion` times its size, within these two bounds. */
  freelyUnpackedBytes: MIB,
  unpackedBytes: 16 * MIB,
  expansion: 100,
  targets: 1e4,
  /** The characters and elements that a policy's condition may build for one change. */
  conditionItems: 2e6,
  /** A policy's condition, for one change and for all of a run. Past these it decides nothing. */
  conditionSeconds: 1,
  conditionSecondsInAll: 30,
  /** In one policy: its actions, times its resources, times its principals. */
  grants: 2e4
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
