// Files that the job wrote, such as a key, and that the code turns into values with `file()`.
import { isUtf8 } from "node:buffer";
import { embeddedJson } from "../plan/json.ts";
import { unlessUserError } from "../support/errors.ts";
import { namedPaths } from "../targets/named-paths.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import { collectTexts } from "./variables.ts";

/** Keys and credentials are far smaller. What is larger is the product of a build. */
const MOST_BYTES = 64 * 1024;

export function textsInJobFiles(side: ResolvedTarget): string[] {
  const reads = namedPaths(side, side.code.tree(side.root)).filter(({ isQuoted }) => isQuoted);
  return [...new Set(reads.map(({ path }) => path))].flatMap((path) => {
    const text = privateText(side, path);
    return text ? collectTexts(embeddedJson(text) ?? text) : [];
  });
}

function privateText({ code: { snapshot } }: ResolvedTarget, path: string): string | undefined {
  const real = snapshot.resolve(path).path;
  const bytes = real === undefined || snapshot.isPublic(real) ? undefined : unlessUserError(() => snapshot.bytes(real));
  return bytes && bytes.length <= MOST_BYTES && isUtf8(bytes) ? bytes.toString() : undefined;
}
