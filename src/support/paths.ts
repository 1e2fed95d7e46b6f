// Repository paths: relative to the checkout, with "/" on every system, and "." for the top.
import { posix } from "node:path";

/** Most paths are one such name, and need no normalising. */
const PLAIN_NAME = /^\.?[\w-][\w.-]*$/;

/** `path` as seen from `folder`, or undefined when it is absolute or leaves the repository. */
export function joinInside(folder: string, path: string): string | undefined {
  if (PLAIN_NAME.test(path)) return folder === "." ? path : `${folder}/${path}`;
  const slashed = path.replaceAll("\\", "/");
  if (slashed.startsWith("/") || slashed[1] === ":") return undefined;
  const joined = posix.join(folder, slashed, ".");
  return joined === ".." || joined.startsWith("../") ? undefined : joined;
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(folder: string, path: string): boolean {
  return folder === "." || path === folder || (path.startsWith(folder) && path[folder.length] === "/");
}

/** The folders above `path`, nearest first, ending with ".". */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== "."; folders.push(folder)) folder = posix.dirname(folder);
  return folders;
}

/** The way from one repository path to another. */
export function relativeTo(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}
