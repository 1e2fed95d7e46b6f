import { automaticVarFiles } from "../terraform/file-names.ts";
import type { Expression, HclFile } from "../terraform/hcl/syntax.ts";
import type { ResolvedTarget } from "./target.ts";

/** The var files that the engine loads for a target, untracked ones included. A later one overrides an earlier one. */
export function varFilesOf({ target, code }: ResolvedTarget): HclFile[] {
  const paths = [...automaticVarFiles(code.filesIn(target.dir)), ...target.varFiles];
  return paths.flatMap((path) => code.file(path) ?? []);
}

/** What those files set each variable to. */
export function valuesOf(side: ResolvedTarget): Map<string, Expression> {
  return new Map(varFilesOf(side).flatMap((file) => [...file.attributes].map(([name, { value }]) => [name, value])));
}

export { varFileStem } from "../terraform/file-names.ts";
