// Requests that go the way an engine's would: through the job's proxy, trusting the certificates that it trusts.
import { existsSync, readFileSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import type { Agent } from "node:https";
import { addAbortSignal } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { HttpClient } from "@actions/http-client";
import { remember } from "../support/collections.ts";
import { LIMITS } from "../support/limits.ts";

export interface Request {
  readonly url: URL;
  readonly method?: "POST";
  /** Sent to the origin of `url`, and to no other that it redirects to. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
}

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

const ATTEMPTS = 3;
const MOST_REDIRECTS = 10;
const SILENCE_MS = 30_000;
const LONGEST_WAIT_S = 30;
const SYSTEM_CERTIFICATES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"];
/** Reading some hundred certificates takes longer than a request. */
const trusts = new Map<string, SecureContext>();

/** Tries again after a lost connection, a rate limit or a server's error, so the request must bear repeating. */
export async function send(request: Request): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    const isLast = attempt === ATTEMPTS;
    const answer = await followed(request).catch((error: unknown) => {
      if (isLast || request.signal.aborted) throw error;
    });
    if (answer && (isLast || (answer.status < 500 && answer.status !== 429))) return answer;
    const seconds = Math.min(Number(answer?.headers["retry-after"]) || attempt / 2, LONGEST_WAIT_S);
    await sleep(seconds * 1000, undefined, { signal: request.signal });
  }
}

async function followed(request: Request): Promise<Answer> {
  let { url } = request;
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const answer = await once({ ...request, url, headers: url.origin === request.url.origin ? request.headers : {} });
    const { location } = answer.headers;
    if (!location || answer.status < 300 || answer.status >= 400) return answer;
    const next = new URL(location, url);
    if (url.protocol === "https:" && next.protocol !== "https:") throw new Error("a redirect that leaves HTTPS");
    url = next;
  }
  throw new Error("too many redirects");
}

async function once({ url, method, headers, env, signal }: Request): Promise<Answer> {
  signal.throwIfAborted();
  // Unlike fetch, this client goes through the proxy that the environment names.
  const client = new HttpClient("plansight", [], { socketTimeout: SILENCE_MS, keepAlive: true, allowRedirects: false });
  const agent = client.getAgent(url.href) as Agent;
  if (url.protocol === "https:") agent.options.secureContext = trustOf(env);
  const { promise: cancelled, abandon } = rejectedOnAbort(signal);
  try {
    const { message } = await Promise.race([client.request(method ?? "GET", url.href, null, headers), cancelled]);
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of addAbortSignal(signal, message)) {
      bytes += chunk.length;
      if (bytes > LIMITS.planBytes) throw new Error(`more than the limit of ${LIMITS.planBytes / 1024 ** 2} MiB`);
      chunks.push(chunk);
    }
    return { status: message.statusCode ?? 0, headers: message.headers, body: Buffer.concat(chunks) };
  } finally {
    abandon.abort();
    client.dispose();
  }
}

function rejectedOnAbort(signal: AbortSignal): { promise: Promise<never>; abandon: AbortController } {
  const abandon = new AbortController();
  const promise = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: abandon.signal });
  });
  return { promise, abandon };
}

/** Node knows only the public authorities, and a company's server is often signed by one that the system adds. */
function trustOf(env: NodeJS.ProcessEnv): SecureContext {
  const files = [env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS, ...SYSTEM_CERTIFICATES];
  return remember(trusts, files.join(), () => {
    const added = files.flatMap((file) => (file && existsSync(file) ? readFileSync(file, "utf8") : []));
    return createSecureContext({ ca: [...rootCertificates, ...added] });
  });
}
