import { afterEach, expect, test, vi } from "vitest";
import { ForgeError } from "../../src/gate/forge.ts";
import { setStatus } from "../../src/gate/gate.ts";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["a failed request", "pending", new ForgeError("Bad Gateway", 502), [], 0],
  ["a failed request", "success", new ForgeError("Bad Gateway", 502), ["not set: Bad Gateway"], 0],
  ["a refusal", "success", new ForgeError("Forbidden", 403, true), ['lacks "statuses: write"'], 0],
  ["a bug", "pending", new TypeError("x is undefined"), ["a bug of its own"], 1],
])("%s while setting the status %s", async (_name, state, error, warnings, bugs) => {
  const logged = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const job = { event: { kind: "pull-request" }, forge: { setStatus: () => Promise.reject(error) }, warn: vi.fn() };
  await setStatus(job, state, "Text");
  expect(job.warn.mock.calls.flat()).toEqual(warnings.map((text) => expect.stringContaining(text)));
  expect(logged).toHaveBeenCalledTimes(bugs);
});
