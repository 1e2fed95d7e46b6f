import { serve } from "./loopback.ts";

/** The Actions cache on loopback, in the protocol that the toolkit speaks to `ACTIONS_CACHE_URL`. */
export class CacheServer {
  /** Oldest first. */
  readonly entries: { key: string; version: string; archive: Buffer }[] = [];
  env: Record<string, string> = {};

  static async start(): Promise<CacheServer> {
    const cache = new CacheServer();
    const { entries } = cache;
    const origin = await serve(({ method, url = "", headers }, response, body) => {
      const { pathname, searchParams } = new URL(url, origin);
      const entry = entries[Number(pathname.split("/").at(-1)) - 1];
      if (method === "GET" && entry)
        return response.setHeader("content-length", entry.archive.length).end(entry.archive);
      if (method === "GET") {
        const [prefix = ""] = searchParams.get("keys")?.split(",") ?? [];
        const index = entries.findLastIndex(
          ({ key, version }) => key.startsWith(prefix) && version === searchParams.get("version"),
        );
        if (index < 0) return response.writeHead(204).end();
        return response.end(
          JSON.stringify({ cacheKey: entries[index]?.key, archiveLocation: `${origin}/${index + 1}` }),
        );
      }
      if (!entry) {
        return response.end(
          JSON.stringify({ cacheId: entries.push({ ...JSON.parse(`${body}`), archive: Buffer.of() }) }),
        );
      }
      // The tests' archives are small enough to come in one piece.
      if (headers["content-range"]) entry.archive = body;
      return response.writeHead(204).end();
    });
    cache.env = { ACTIONS_RUNTIME_TOKEN: "runtime-token", ACTIONS_CACHE_URL: `${origin}/` };
    return cache;
  }
}
