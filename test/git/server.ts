// A private git server on loopback. It has a thread of its own, because some calls of git block the test's.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";

/** Runs in the worker, so it uses nothing from around it. */
function serve(load) {
  const { parentPort, workerData } = load("node:worker_threads");
  const { folder, authorization, env, counter } = workerData;
  const server = load("node:http").createServer(async (request, response) => {
    const input = Buffer.concat(await request.toArray());
    Atomics.add(counter, 0, 1);
    if (request.headers.authorization !== authorization) return response.writeHead(401).end();
    const isOffer = request.method === "GET";
    const args = ["-c", "uploadpack.allowFilter=true", "upload-pack", "--stateless-rpc"];
    const { stdout } = load("node:child_process").spawnSync(
      "git",
      [...args, ...(isOffer ? ["--advertise-refs"] : []), folder],
      {
        env: { ...env, GIT_PROTOCOL: "version=2" },
        input: request.headers["content-encoding"] === "gzip" ? load("node:zlib").gunzipSync(input) : input,
      },
    );
    const type = `application/x-git-upload-pack-${isOffer ? "advertisement" : "result"}`;
    response.writeHead(200, { "content-type": type }).end(stdout);
  });
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(server.address().port));
}

export async function startGitServer({ dir, env }, token: string) {
  const authorization = `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(`(${serve})(require)`, {
    eval: true,
    workerData: { folder: dir, authorization, env, counter },
  });
  onTestFinished(async () => void (await worker.terminate()));
  const [port] = await once(worker, "message");
  /** `requests` counts those since it was last called. */
  return { url: `http://127.0.0.1:${port}`, authorization, requests: () => Atomics.exchange(counter, 0, 0) };
}
