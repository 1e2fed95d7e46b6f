import { serve } from "./loopback.ts";

/** Holds state for the engines' `http` backend, and records every attempt to change or lock it. */
export class StateServer {
  url = "";
  /** State files by name. */
  readonly states = new Map<string, string>();
  /** Every request but a read, as "LOCK app" or "POST app". */
  readonly writes: string[] = [];
  /** While set, every request is refused. The engines give up on a 403 at once, and would retry a 5xx for long. */
  refusing = false;

  static async start(): Promise<StateServer> {
    const server = new StateServer();
    server.url = await serve((request, response, body) => {
      const name = decodeURIComponent(new URL(request.url ?? "", server.url).pathname.slice(1));
      if (server.refusing) return response.writeHead(403).end();
      if (request.method === "GET") {
        return response.writeHead(server.states.has(name) ? 200 : 404).end(server.states.get(name));
      }
      server.writes.push(`${request.method} ${name}`);
      if (request.method === "POST") server.states.set(name, body.toString());
      return response.end();
    });
    return server;
  }

  /** A `terraform` block that keeps the state of this name here. */
  backend(name = "default"): string {
    const address = `${this.url}/${encodeURIComponent(name)}`;
    return `terraform {
  backend "http" {
    address        = "${address}"
    lock_address   = "${address}"
    unlock_address = "${address}"
  }
}
`;
  }
}
