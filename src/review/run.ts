import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { createPlanner } from "../engine/create-planner.ts";
import type { Planner } from "../engine/planner.ts";
import { Keeper } from "../secrets/keeper.ts";
import { Readers } from "../targets/readers.ts";
import { BaseCheckout } from "./base-checkout.ts";
import type { ReviewOptions } from "./options.ts";
import type { Survey } from "./survey.ts";

/** What the targets of one run share. */
export interface Run extends Survey {
  readonly options: ReviewOptions;
  readonly planner: Planner;
  readonly keeper: Keeper;
  readonly readers: Readers;
  readonly baseCheckout: BaseCheckout;
}

/** Whatever happens in `use`, no engine and no raw plan outlives it. */
export async function withRun<Result>(
  survey: Survey,
  options: ReviewOptions,
  use: (run: Run) => Promise<Result>,
): Promise<Result> {
  // By itself V8 lets the heap grow to four times what is in use, and the engines need that memory more.
  setFlagsFromString("--heap-growing-percent=30");
  await mkdir(options.temp, { recursive: true });
  const scratch = await mkdtemp(join(options.temp, "plansight-"));
  const sharedCheckout = options.revisions.kind === "working-tree";
  const planner = createPlanner({ ...options.planner, scratch: join(scratch, "engine"), sharedCheckout });
  const { env, tokens } = options.planner;
  try {
    return await use({
      ...survey,
      options,
      planner,
      keeper: new Keeper({ code: survey.head.code, env, tokens, values: options.values }),
      readers: new Readers(survey.head),
      baseCheckout: new BaseCheckout(survey, scratch),
    });
  } finally {
    await planner.close().finally(() => rm(scratch, { recursive: true, force: true, maxRetries: 3 }));
  }
}
