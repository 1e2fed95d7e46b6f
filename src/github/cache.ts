// The Actions cache. Without it a run only takes longer, so its faults are logged and never thrown.
import { errorMessage, spareBug } from "../support/errors.ts";
import type { Progress } from "../support/progress.ts";

type Service = Pick<typeof import("@actions/cache"), "isFeatureAvailable" | "restoreCache" | "saveCache">;

export class ActionsCache {
  /** `load` imports the library on first use, since it is large and many runs never need it. */
  constructor(
    readonly isOn: boolean,
    private readonly progress: Progress,
    private readonly load: () => Promise<Service> = () => import("@actions/cache"),
  ) {}

  /** Undefined where there is no cache, or where `work` fails. `failure` then starts the line in the log. */
  async use<Result>(failure: string, work: (service: Service) => Promise<Result>): Promise<Result | undefined> {
    if (!this.isOn) return undefined;
    try {
      const service = await this.load();
      return service.isFeatureAvailable() ? await work(service) : undefined;
    } catch (error) {
      if (error instanceof TypeError) spareBug("using the Actions cache", error);
      this.progress.line(`${failure}: ${errorMessage(error)}`);
      return undefined;
    }
  }
}
