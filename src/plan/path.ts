import type { Path, Step } from "./value.ts";

const NAME = /^[\p{L}_][\p{L}\p{N}_-]*$/u;

/** `disk[0].size`, `tags["kubernetes.io/role"]`. */
export function formatPath(path: Path): string {
  return path.reduce(extendPath, "");
}

/** The text of the path that goes one step further. */
export function extendPath(path: string, step: Step): string {
  if (typeof step === "number" || !NAME.test(step)) return `${path}[${JSON.stringify(step)}]`;
  return path === "" ? step : `${path}.${step}`;
}

/** Whether `path` is `start` or lies under it. */
export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((step, index) => step === path[index]);
}
