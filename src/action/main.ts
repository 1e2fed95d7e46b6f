import { ProviderCache } from "../github/provider-cache.ts";
import { cancelOnSignals } from "./cancel.ts";
import { fail } from "./failure.ts";
import { readInputs } from "./inputs.ts";
import { Job } from "./job.ts";
import { log } from "./log.ts";
import { runMode } from "./modes.ts";
import { CACHE, reviewOptions } from "./options.ts";

let job: Job | undefined;
try {
  job = new Job(cancelOnSignals());
  const inputs = readInputs();
  const providers = new ProviderCache(CACHE, log);
  await runMode(job, inputs, reviewOptions(job, inputs, providers));
  if (!job.cancel.aborted) await providers.save();
} catch (error) {
  await fail(error, job);
}
