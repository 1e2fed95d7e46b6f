import { defaults as runnerDefaults } from "@actions/github/lib/utils";
import { Octokit } from "@octokit/rest";
import { errorMessage } from "../support/errors.ts";
import { type Patience, patientFetch } from "./retry.ts";

/** The API, as seen from one repository. */
export interface GitHub {
  readonly api: Octokit;
  /** The same, for a request that must not take effect twice. */
  readonly once: Octokit;
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly graphqlUrl: string;
  readonly patience: Patience;
}

export interface Connection extends Pick<GitHub, "repo" | "graphqlUrl" | "patience"> {
  readonly token: string;
  readonly apiUrl: string;
}

const API_VERSION = "2022-11-28";

export function connect({ token, apiUrl, ...connection }: Connection): GitHub {
  const client = (repeatable: boolean): Octokit => {
    const octokit = new Octokit({
      auth: token,
      baseUrl: apiUrl,
      userAgent: "plansight",
      // The toolkit's fetch goes through the runner's proxy.
      request: { fetch: patientFetch(runnerDefaults.request?.fetch, connection.patience, repeatable) },
      // Octokit would print each failed request, also those that we expect or explain.
      log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    });
    octokit.hook.before("request", ({ headers }) => {
      headers["x-github-api-version"] = API_VERSION;
    });
    return octokit;
  };
  return { ...connection, api: client(true), once: client(false) };
}

/** The HTTP status of a failed request. Octokit gives 500 where there was no answer. */
export function httpStatus(error: unknown): number | undefined {
  return error instanceof Error && "status" in error ? Number(error.status) : undefined;
}

/** Whether a request failed for want of a permission. */
export function wasRefused(error: unknown): boolean {
  return (httpStatus(error) === 403 && !/rate limit/i.test(errorMessage(error))) || httpStatus(error) === 404;
}

/** Lets a request fail because what it names is gone. */
export function unlessGone(error: unknown): undefined {
  if (httpStatus(error) !== 404) throw error;
}

export function epochSeconds(timestamp: string): number {
  return Math.floor(Date.parse(timestamp) / 1000);
}

function ignore(): void {}
