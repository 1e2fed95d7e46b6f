import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { scratchFolder } from "../support/files.ts";
import { output } from "../support/process.ts";

let made: Promise<string> | undefined;

/** A certificate for 127.0.0.1, to trust through SSL_CERT_FILE. Its key lies beside it. */
export function certificateFile(): Promise<string> {
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout cert.key -out cert -subj /CN=test";
  const cwd = scratchFolder();
  made ??= output("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], { cwd }).then(() =>
    join(cwd, "cert"),
  );
  return made;
}

/** Serves HTTPS on a free loopback port, and returns the host. It keeps no process alive. */
export async function serveTls(
  handle: (request: IncomingMessage, response: ServerResponse, body: Buffer) => unknown,
): Promise<string> {
  const file = await certificateFile();
  const server = createServer({ key: readFileSync(`${file}.key`), cert: readFileSync(file) }, (request, response) => {
    buffer(request).then(
      (body) => handle(request, response, body),
      () => response.destroy(),
    );
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `127.0.0.1:${server.address().port}`;
}
