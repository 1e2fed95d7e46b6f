// A few generated pull requests. `npm run bench causes` judges many more.
import { expect, test } from "vitest";
import { planSeed, scoreSeed } from "./oracle/oracle.ts";

test.concurrent.each([5, 25, 34, 46, 84, 87])(
  "seed %i: the causes are the edits whose reversal the engine notices",
  async (seed) => {
    const { right, wrong, missed } = scoreSeed(seed, await planSeed(seed));
    expect({ wrong, missed }).toEqual({ wrong: [], missed: [] });
    expect(right).not.toEqual([]);
  },
);
