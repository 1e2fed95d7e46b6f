import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { afterEach, expect, test, vi } from "vitest";
import { send } from "../../src/engine/http.ts";
import { serve } from "../support/loopback.ts";
import { certificateFile, serveTls } from "./tls.ts";

vi.mock("../../src/support/limits.ts", () => ({ LIMITS: { planBytes: 1024 ** 2 } }));
afterEach(() => vi.unstubAllEnvs());

async function get(url, more = {}) {
  const env = { SSL_CERT_FILE: await certificateFile() };
  const { status, body } = await send({ url: new URL(url), env, signal: new AbortController().signal, ...more });
  return `${status} ${body}`;
}

test("a rate limit and a lost connection are tried again, and a third failure stands", async () => {
  const steps = [
    (r) => r.writeHead(429, { "retry-after": "1" }).end(),
    (r) => r.destroy(),
    (r) => r.writeHead(503).end("down"),
  ];
  expect(await get(await serve((_, response) => steps.shift()(response)), { method: "POST" })).toBe("503 down");
});

test("credentials follow a redirect within their origin, and to no other", async () => {
  const other = await serve((request, response) => response.end(`other ${request.headers.authorization}`));
  const url = await serve((request, response) => {
    const location = { "/near": "/end", "/far": other }[request.url];
    response.writeHead(location ? 302 : 200, location && { location }).end(request.headers.authorization);
  });
  const headers = { authorization: "Bearer t" };
  expect(await get(`${url}/near`, { headers })).toBe("200 Bearer t");
  expect(await get(`${url}/far`, { headers })).toBe("200 other undefined");
  expect(await get(`${url.replace("//", "//ci:pw@")}/far`)).toBe("200 other undefined");
});

test("HTTPS needs a trusted certificate, and is never left", async () => {
  const location = await serve((_, response) => response.end("plain"));
  const host = await serveTls((_, response) => response.writeHead(302, { location }).end());
  await expect(get(`https://${host}`)).rejects.toThrow("a redirect that leaves HTTPS");
  await expect(get(`https://${host}`, { env: {} })).rejects.toThrow(/self.signed certificate/);
});

test("the job's proxy is used, with the job's certificates", async () => {
  const [, port] = (await serveTls((_, response) => response.end("ok"))).split(":");
  const asked = [];
  const proxy = createServer().on("connect", (request, socket) => {
    asked.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket.on("error", () => {}));
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  vi.stubEnv("https_proxy", `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv("no_proxy", "other.invalid");
  // Loopback addresses bypass a proxy. A complaint about the name shows that the certificate's issuer was trusted.
  await expect(get("https://hcp.invalid")).rejects.toThrow("does not match certificate's altnames");
  expect(asked).toEqual(["hcp.invalid:443"]);
});

test("a response past the limit is refused, and a cancel ends a wait", async () => {
  const endless = await serve((_, response) => response.write(Buffer.alloc(2 * 1024 ** 2)));
  await expect(get(endless)).rejects.toThrow("more than the limit of 1 MiB");
  const busy = await serve((_, response) => response.writeHead(429, { "retry-after": "3600" }).end());
  for (const url of [busy, await serve(() => {})]) {
    await expect(get(url, { signal: AbortSignal.timeout(300) })).rejects.toThrow(/abort|time/i);
  }
});
