// Requests that outlast GitHub's passing faults, within bounds.
import { setTimeout as sleep } from "node:timers/promises";

export interface Patience {
  /** For one request, its answer's body included. */
  readonly timeoutMs: number;
  /** Before each further attempt. */
  readonly pausesMs: readonly number[];
  /** A rate limit that ends later than this is not waited for. */
  readonly longestWaitMs: number;
  /** Once the job is cancelled, every request gets one attempt. */
  readonly cancel: AbortSignal;
}

export const PATIENCE = { timeoutMs: 15_000, pausesMs: [500, 1_500, 4_000], longestWaitMs: 120_000 } as const;

/** What GitHub asks for when a rate limit names no time. */
const DEFAULT_WAIT_MS = 60_000;

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/**
 * A fetch that tries again. With `repeatable` false it does so only after a rate limit,
 * since a request that ended in a 5xx answer or in none may still have taken effect.
 */
export function patientFetch(fetch: Fetch, patience: Patience, repeatable: boolean): Fetch {
  return async (url, init) => {
    for (let attempt = 0; ; attempt++) {
      const answer = await fetchWhole(fetch, url, init, patience.timeoutMs).catch((error: Error) => error);
      const backOff = patience.pausesMs[attempt];
      const faulty = answer instanceof Error || answer.status >= 500;
      const wait = faulty ? (repeatable ? backOff : undefined) : await rateLimitWait(answer);
      const again = backOff !== undefined && wait !== undefined && wait <= patience.longestWaitMs;
      if (again && (await pause(Math.max(wait, backOff), patience.cancel))) continue;
      if (answer instanceof Error) throw answer;
      return answer;
    }
  };
}

/** False when the job was cancelled meanwhile. */
export function pause(milliseconds: number, cancel: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal: cancel }).catch(() => false);
}

/** Reads the body here because Octokit takes one that breaks off for an empty one, and so a cut list for no items. */
async function fetchWhole(fetch: Fetch, url: string, init: RequestInit, timeoutMs: number): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
  const body = await response.text();
  return new Response(body || null, { status: response.status, headers: [...response.headers] });
}

async function rateLimitWait(response: Response): Promise<number | undefined> {
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has("retry-after")) return Number(headers.get("retry-after")) * 1000;
  if (headers.get("x-ratelimit-remaining") === "0") {
    return Number(headers.get("x-ratelimit-reset")) * 1000 - (Date.parse(headers.get("date") ?? "") || Date.now());
  }
  return status === 429 || /rate limit/i.test(await response.clone().text()) ? DEFAULT_WAIT_MS : undefined;
}
