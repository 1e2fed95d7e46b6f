// Fails any test that meets a bug which the product spares. process.ts does the same for the built action and CLI.
import { setImmediate } from "node:timers/promises";
import { afterEach, expect } from "vitest";

const spared = [];
process.on("warning", (warning) => warning.name === "PlansightBug" && spared.push(warning));

/** The warnings since the last call. A test that plants a bug takes them itself. */
export async function takeSparedBugs() {
  await setImmediate();
  return spared.splice(0).map(({ message, detail }) => `${message}\n${detail}`);
}

afterEach(async () => expect(await takeSparedBugs()).toEqual([]));
