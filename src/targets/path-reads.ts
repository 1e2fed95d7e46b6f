// What is read through one path, which may be partly computed. Each is relative to `folder`.
import { posix } from "node:path";
import picomatch from "picomatch";
import { isWithin, joinInside } from "../support/paths.ts";
import { COMPUTED } from "../terraform/constants.ts";
import type { Read } from "./read.ts";

const LONGEST_PATH = 1024;
const GLOB_SIGN = new RegExp(`[*?[{${COMPUTED}]`);

export function isReadme(path: string): boolean {
  return posix.parse(path).name.toLowerCase() === "readme";
}

/** Any string may be a path. One that names a folder holding `codeFolders` is not after their READMEs. */
export function stringRead(folder: string, text: string, why: string, codeFolders: readonly string[]): Read[] {
  if (text === "" || text.length > LONGEST_PATH || text.includes("\n")) return [];
  const [known = ""] = text.split(COMPUTED);
  if (known !== text) return known.includes("/") ? computedRead(folder, text, why) : [];
  const path = joinInside(folder, text);
  if (path === undefined) return [];
  const holdsTheCode = codeFolders.some((dir) => isWithin(path, dir));
  return [{ path, why, only: holdsTheCode ? (inner) => !isReadme(inner) : undefined }];
}

/** All under the known beginning counts, but a README only where the known end asks for one. */
export function computedRead(folder: string, text: string, why: string): Read[] {
  const known = text.slice(0, text.indexOf(COMPUTED));
  const cut = known.lastIndexOf("/") + 1;
  const path = joinInside(folder, known.slice(0, cut));
  const only = (inner: string): boolean =>
    inner.startsWith(known.slice(cut)) && (!isReadme(inner) || endsLike(text, inner));
  return path === undefined ? [] : [{ path, only, why: `${why}, in a path that is partly computed` }];
}

/** With no known beginning: what ends like it under the folder, or what its `..` would lead to from there. */
export function endingRead(folder: string, text: string, why: string): Read[] {
  const rest = text.slice(COMPUTED.length);
  if (rest.startsWith("/..")) return stringRead(folder, `.${rest}`, why, [folder]);
  return [{ path: folder, only: (inner) => endsLike(text, inner), why }];
}

function endsLike(text: string, path: string): boolean {
  const end = text.slice(text.lastIndexOf(COMPUTED) + 1);
  return end !== "" && `/${path}`.endsWith(end);
}

export function filesetRead(folder: string, top: string, pattern: string, why: string): Read[] {
  const cut = pattern.lastIndexOf("/", `${pattern}*`.search(GLOB_SIGN)) + 1;
  const path = joinInside(folder, `${top || "."}/${pattern.slice(0, cut)}`);
  const glob = pattern.slice(cut);
  // Parentheses and bars mean nothing to the engines.
  const matches =
    glob && !glob.includes(COMPUTED) && picomatch(glob.replace(/[()|]/g, "\\$&"), { dot: true, nonegate: true });
  return path === undefined ? [] : [{ path, only: matches ? (inner) => matches(inner) : undefined, why }];
}

/** Where files of the module were left out, they may hold the beginning of a path, or add to its end. */
export function doubtfulRead(folder: string, text: string): Read[] {
  if (!text.includes("..")) return [];
  const climbsLate = text.includes(COMPUTED) && text.includes("/..", text.indexOf(COMPUTED));
  return climbsLate ? [{ path: ".", why: "" }] : stringRead(folder, text + COMPUTED, "", []);
}
