// Which var files go together, and what to call each set.
import { posix } from "node:path";
import { isWithin } from "../../support/paths.ts";
import { varFileStem } from "../../targets/var-files.ts";

export interface Environment {
  readonly name: string;
  /** The shared ones first. */
  readonly varFiles: readonly string[];
}

const SHARED = new Set(["common", "shared", "global", "default", "defaults", "base"]);

const FILLERS = new Set(["", "backend", "json"]);

/** One for each file that is not shared. The paths are relative to the root. */
export function groupEnvironments(files: readonly string[]): Environment[] {
  const own = files.filter((file) => !SHARED.has(varFileStem(file)));
  const shared = files.filter((file) => !own.includes(file)).sort((a, b) => a.length - b.length);
  const names = distinctNames(own);
  return own.map((file, index) => {
    // `prod/common.tfvars` is not for `dev/eu.tfvars`.
    const applies = (common: string): boolean =>
      isWithin(posix.dirname(common), file) || !own.some((other) => isWithin(posix.dirname(common), other));
    return { name: names[index] ?? file, varFiles: [...shared.filter(applies), file] };
  });
}

/** The parts of each path that the others do not have too: "prod" of `env/prod/app.tfvars`, or "prod-eu". */
export function distinctNames(files: readonly string[]): string[] {
  const stems = files.map((file) => varFileStem(file));
  if (files.length < 2) return stems;
  const parts = files.map((file) => file.split(/[/.]/).filter((part) => !FILLERS.has(part)));
  const names = parts.map((own) =>
    own
      .filter((part) => !parts.every((other) => other.includes(part)))
      .map(withoutFillers)
      .join("-"),
  );
  const areDistinct = (all: readonly string[]): boolean => new Set(all).size === all.length && !all.includes("");
  return [names, stems].find(areDistinct) ?? [...files];
}

function withoutFillers(part: string): string {
  return part
    .split("-")
    .filter((word) => !FILLERS.has(word))
    .join("-");
}
