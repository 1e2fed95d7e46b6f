// A few generated pull requests. `npm run bench causes` judges many more.
import { expect, test } from "vitest";
import { judgeOrigins, planSeed, scoreSeed } from "./oracle/oracle.ts";

test.concurrent.each([5, 25, 34, 46, 84, 87])(
  "seed %i: the causes are the edits whose reversal the engine notices",
  async (seed) => {
    const plans = await planSeed(seed);
    const { right, wrong, missed } = scoreSeed(seed, plans);
    const { blamed } = judgeOrigins(seed, plans);
    expect({ wrong, missed, blamed }).toEqual({ wrong: [], missed: [], blamed: [] });
    expect(right).not.toEqual([]);
  },
);
