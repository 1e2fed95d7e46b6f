// A few generated pull requests. `npm run bench causes` judges many more.
import { expect, test } from "vitest";
import { judgeOrigins, planSeed, scoreSeed } from "./oracle/oracle.ts";

test.concurrent.each([
  ...[5, 25, 34, 46, 84, 87].map((seed) => [seed, "local"]),
  [10, "downloaded"],
  [20, "downloaded"],
])("seed %i, %s modules: the causes are the edits that the engine shows to matter", async (seed, modules) => {
  const plans = await planSeed(seed, modules);
  const { right, wrong, missed } = scoreSeed(plans);
  const { blamed } = judgeOrigins(plans);
  expect({ wrong, missed, blamed }).toEqual({ wrong: [], missed: [], blamed: [] });
  expect(right).not.toEqual([]);
});
