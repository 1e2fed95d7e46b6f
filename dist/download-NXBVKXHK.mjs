import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  UserError,
  jsonIn,
  messageOf,
  send,
  unzipSync
} from "./chunk-G2O2VHFP.mjs";
import "./chunk-T2HGZNVB.mjs";

// src/engine/program/download.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
async function listReleases(source) {
  const url = urlsOf(source).index;
  const { versions } = jsonIn(await get(url, source)) ?? {};
  if (!versions) throw new UserError(`${shown(url)} is no list of releases.`);
  return Array.isArray(versions) ? versions.map(({ id }) => id) : Object.keys(versions);
}
async function download(source, { name, version, platform, path }) {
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
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, program, { mode: 493 });
  await rename(partial, path);
}
function urlsOf({ name, mirror }) {
  const base = mirror?.replace(/\/$/, "");
  if (name === "terraform") {
    const folder = `${base || "https://releases.hashicorp.com"}/terraform`;
    return { index: `${folder}/index.json`, releases: `${folder}/` };
  }
  return {
    index: `${base || "https://get.opentofu.org"}/tofu/api.json`,
    releases: base ? `${base}/tofu/v` : "https://github.com/opentofu/opentofu/releases/download/v"
  };
}
async function get(url, { env, signal }) {
  try {
    const address = new URL(url);
    const login = Buffer.from(decodeURIComponent(`${address.username}:${address.password}`)).toString("base64");
    const headers = address.username ? { authorization: `Basic ${login}` } : void 0;
    const { status, body } = await send({ url: address, headers, env, signal });
    if (status === 200) return body;
    throw new Error(`status ${status}`);
  } catch (error) {
    throw new UserError(`${shown(url)} failed with ${messageOf(error)}.`);
  }
}
function shown(url) {
  return url.replace(/\/\/[^/]*@/, "//");
}
export {
  download,
  listReleases
};
