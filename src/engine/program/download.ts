// The official releases of both engines.
import { createHash, randomUUID } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { addAbortSignal } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpClient } from "@actions/http-client";
import { unzipSync } from "fflate";
import type { EngineName } from "../../code/module.ts";
import { messageOf, UserError } from "../../support/errors.ts";
import { jsonIn } from "../output/messages.ts";
import type { Engine } from "./engine.ts";

interface Source {
  readonly name: EngineName;
  readonly mirror?: string;
  readonly signal: AbortSignal;
}

const ATTEMPTS = 3;
const SILENCE_MS = 30_000;

export async function listReleases(source: Source): Promise<string[]> {
  const url = urlsOf(source).index;
  const { versions } = jsonIn<{ versions?: object | { id: string }[] }>(await get(url, source)) ?? {};
  if (!versions) throw new UserError(`${shown(url)} is no list of releases.`);
  return Array.isArray(versions) ? versions.map(({ id }) => id) : Object.keys(versions);
}

/** Puts a release at `path`, once it matches its published checksum. */
export async function download(source: Source, { name, version, platform, path }: Engine): Promise<void> {
  const folder = `${urlsOf(source).releases}${version}`;
  const archiveName = `${name}_${version}_${platform}.zip`;
  const sums = (await get(`${folder}/${name}_${version}_SHA256SUMS`, source)).toString();
  const listed = sums.split("\n").map((line) => line.trim().split(/\s+\*?/));
  const [expected] = listed.find(([, file]) => file === archiveName) ?? [];
  if (!expected) throw new UserError(`${name} ${version} has no build for ${platform}.`);

  const archive = await get(`${folder}/${archiveName}`, source);
  if (createHash("sha256").update(archive).digest("hex") !== expected.toLowerCase()) {
    throw new UserError(`${archiveName} does not match its published checksum.`);
  }
  const program = unzipSync(archive, { filter: (file) => file.name === basename(path) })[basename(path)];
  if (!program) throw new UserError(`${archiveName} holds no ${basename(path)}.`);
  // Another run may be reading the same cache.
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, program, { mode: 0o755 });
  await rename(partial, path);
}

function urlsOf({ name, mirror }: Source): { index: string; releases: string } {
  const base = mirror?.replace(/\/$/, "");
  if (name === "terraform") {
    const folder = `${base || "https://releases.hashicorp.com"}/terraform`;
    return { index: `${folder}/index.json`, releases: `${folder}/` };
  }
  return {
    index: `${base || "https://get.opentofu.org"}/tofu/api.json`,
    releases: base ? `${base}/tofu/v` : "https://github.com/opentofu/opentofu/releases/download/v",
  };
}

async function get(url: string, { signal }: Source): Promise<Buffer> {
  // Unlike fetch, this client goes through the proxy that the environment names.
  const client = new HttpClient("plansight", [], { socketTimeout: SILENCE_MS, keepAlive: true });
  const hangUp = (): void => client.dispose();
  signal.addEventListener("abort", hangUp);
  try {
    for (let attempt = 1; ; attempt++) {
      let status = 0;
      try {
        const { message } = await client.get(url);
        status = message.statusCode ?? 0;
        const body = await buffer(addAbortSignal(signal, message));
        if (status === 200) return body;
        throw new Error(`status ${status}`);
      } catch (error) {
        const isFinal = attempt === ATTEMPTS || (status >= 400 && status < 500 && status !== 429);
        if (isFinal) throw new UserError(`${shown(url)} failed with ${messageOf(error)}.`);
      }
      await sleep(500 * attempt, undefined, { signal });
    }
  } finally {
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}

/** A mirror's address may hold a password. */
function shown(url: string): string {
  return url.replace(/\/\/[^/]*@/, "//");
}
