// What is read through one path, which may be partly computed. Each is relative to `folder`.
import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { remember } from "../support/collections.ts";
import { unlessUserError } from "../support/errors.ts";
import { isWithin, joinInside, relativeTo } from "../support/paths.ts";
import { COMPUTED, knownBeginning, mayBecome } from "../terraform/evaluator/partial-text.ts";
import { globMatcher, splitGlob } from "../terraform/glob.ts";
import { ENGINES } from "../terraform/module.ts";
import type { Read } from "./changed-files.ts";
import { callsFileFunction } from "./prefilters.ts";

const LONGEST_PATH = 1024;

export function isReadme(path: string): boolean {
  return posix.parse(path).name.toLowerCase() === "readme";
}

/** The text itself, each `file://` address in it, and in a single line, such as a command, each word that climbs to a file. */
export function pathsInText(text: string): string[] {
  const isLine = text.length <= LONGEST_PATH && !text.includes("\n");
  const addresses = text.includes("://")
    ? [...text.matchAll(/\bfileb?:\/\/([^\s"',]+)/g)].map(([, path = ""]) => path)
    : [];
  const words = isLine && text.includes("../") ? text.split(/[\s"',;=]+/) : [];
  const climbing = words.filter((word) => word !== text && word.includes("../") && !/(^|\/)\.{0,2}$/.test(word));
  return [...(isLine && text !== "" ? [text] : []), ...addresses, ...climbing];
}

/** Any string may be a path. One that names a folder holding `codeFolders` is not after their READMEs. */
export function stringRead(folder: string, text: string, why: string, codeFolders: readonly string[]): Read[] {
  if (text.includes(COMPUTED)) return knownBeginning(text).includes("/") ? computedRead(folder, text, why) : [];
  const path = text === "" ? undefined : joinInside(folder, text);
  if (path === undefined) return [];
  const holdsTheCode = codeFolders.some((dir) => isWithin(path, dir));
  return [{ path, why, only: holdsTheCode ? (inner) => !isReadme(inner) : undefined }];
}

/** All under the known beginning counts, but a README only where the known end asks for one. */
export function computedRead(folder: string, text: string, why: string): Read[] {
  const known = knownBeginning(text);
  const cut = known.lastIndexOf("/") + 1;
  const path = joinInside(folder, known.slice(0, cut));
  const end = text.slice(text.lastIndexOf(COMPUTED) + 1);
  const only = (inner: string): boolean =>
    inner.startsWith(known.slice(cut)) && (!isReadme(inner) || (end !== "" && `/${inner}`.endsWith(end)));
  const under = path === undefined ? [] : [{ path, only, why: `${why}, in a path that is partly computed` }];
  // After a computed part, `..` can lead anywhere.
  return known !== "" && text.includes("/..", known.length) ? [...under, ...endingRead(".", text, why)] : under;
}

/** What ends like the path, at any depth under the folder. */
export function endingRead(folder: string, text: string, why: string): Read[] {
  const climb = text.lastIndexOf("/..");
  const ending = COMPUTED + text.slice(climb < 0 ? text.indexOf(COMPUTED) : climb + "/..".length);
  const isVague = ending.replaceAll(COMPUTED, "").replaceAll("/", "") === "";
  return isVague ? [] : [{ path: folder, only: (inner) => mayBecome(ending, `/${inner}`), why }];
}

/** The engines join both arguments into one pattern, so `top` may hold wildcards too. */
export function filesetRead(folder: string, top: string, pattern: string, why: string): Read[] {
  const whole = `${top || "."}/${pattern}`;
  const [start, glob] = splitGlob(whole.includes(COMPUTED) ? `${knownBeginning(whole)}*` : posix.normalize(whole));
  const path = joinInside(folder, start);
  if (path === undefined) return [];
  if (whole.includes(COMPUTED)) return [{ path, why }];
  const matchers = ENGINES.map((engine) => globMatcher(glob, engine));
  return [{ path, only: (inner) => matchers.some((matches) => matches(inner)), why }];
}

/** Where files of the module were left out, they may hold the beginning of a path, or add to its end. */
export function doubtfulRead(folder: string, text: string): Read[] {
  if (!text.includes("..")) return [];
  const climbsLate = text.includes(COMPUTED) && text.includes("/..", text.indexOf(COMPUTED));
  return climbsLate ? [{ path: ".", why: "" }] : stringRead(folder, text + COMPUTED, "", []);
}

const contents = new WeakMap<Snapshot, Map<string, { climbs: boolean; readsFiles: boolean }>>();

/** Whether a file that `functionName` reads may hold a path out of its folder, or is a template that reads files itself. */
export function mayNameFiles(snapshot: Snapshot, { path, only }: Read, functionName: string): boolean {
  const known = remember(contents, snapshot, () => new Map());
  const files = snapshot.isFolder(path)
    ? snapshot.filesUnder(path).filter((file) => only?.(relativeTo(path, file)) ?? true)
    : [path];
  return files.some((file) => {
    const { climbs, readsFiles } = remember(known, file, () => {
      const text = unlessUserError(() => snapshot.bytes(file))?.toString() ?? "";
      return { climbs: /(?<!\.)\.\.(?![.\w])/.test(text), readsFiles: callsFileFunction(text) };
    });
    return climbs || (readsFiles && functionName === "templatefile");
  });
}
