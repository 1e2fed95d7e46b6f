// Requests that go the way an engine's would: through the job's proxy, trusting the certificates that it trusts.
import { existsSync, readFileSync } from "node:fs";
import type { Agent } from "node:https";
import type { SecureContext } from "node:tls";
import type { NormalizedOptions } from "got";
import { remember } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { LIMITS } from "../support/limits.ts";

export interface Request {
  /** A user and password in it are sent as basic authentication. */
  readonly url: URL;
  readonly method?: "GET" | "POST";
  /** `authorization` is not sent on to another origin. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
}

export interface Response {
  readonly status: number;
  readonly body: Buffer;
}

const IDLE_MS = 30_000;
const LONGEST_WAIT_MS = 30_000;
const SYSTEM_CERTIFICATES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"];
/** Reading some hundred certificates takes longer than a request. */
const secureContexts = new Map<string, SecureContext>();

/**
 * Tries twice more after a lost connection, a rate limit or a server's error, so the request must be safe to repeat.
 * @throws UserError if there is no response. Its message holds no URL, since some URLs are credentials.
 */
export async function send({ url, method = "GET", headers, env, signal }: Request): Promise<Response> {
  const [{ got, RequestError }, { HttpClient }] = await Promise.all([import("got"), import("@actions/http-client")]);
  const tls = await import("node:tls");
  const useProxy = (options: NormalizedOptions): void => {
    const agent = new HttpClient().getAgent(String(options.url)) as Agent;
    const isHttps = String(options.url).startsWith("https:");
    if (isHttps) agent.options.secureContext = loadCertificates(tls, env);
    options.agent = isHttps ? { https: agent } : { http: agent };
  };
  const tooLarge = new AbortController();
  try {
    const { statusCode, rawBody } = await got(url, {
      method,
      headers: { "user-agent": "plansight", ...headers },
      signal: AbortSignal.any([signal, tooLarge.signal]),
      responseType: "buffer",
      decompress: false,
      throwHttpErrors: false,
      timeout: { socket: IDLE_MS },
      retry: {
        methods: [method],
        maxRetryAfter: Number.POSITIVE_INFINITY,
        calculateDelay: ({ computedValue, retryAfter }) =>
          Math.min(retryAfter ? computedValue : computedValue / 2, LONGEST_WAIT_MS),
      },
      hooks: { beforeRequest: [useProxy], beforeRedirect: [refuseDowngrade] },
    }).on("downloadProgress", ({ transferred }) => transferred > LIMITS.planBytes && tooLarge.abort());
    return { status: statusCode, body: rawBody };
  } catch (error) {
    if (tooLarge.signal.aborted) throw new UserError(`more than the limit of ${LIMITS.planBytes / 1024 ** 2} MiB`);
    throw error instanceof RequestError ? new UserError(error.message) : error;
  }
}

function refuseDowngrade(next: NormalizedOptions, previous: { url: string }): void {
  if (previous.url.startsWith("https:") && !String(next.url).startsWith("https:")) {
    throw new UserError("a redirect that leaves HTTPS");
  }
}

/** Node knows only the public authorities, and a company's server is often signed by one that the system adds. */
function loadCertificates(tls: typeof import("node:tls"), env: NodeJS.ProcessEnv): SecureContext {
  const files = [env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS, ...SYSTEM_CERTIFICATES];
  return remember(secureContexts, files.join(), () => {
    const added = files.flatMap((file) => (file && existsSync(file) ? readFileSync(file, "utf8") : []));
    return tls.createSecureContext({ ca: [...tls.rootCertificates, ...added] });
  });
}
