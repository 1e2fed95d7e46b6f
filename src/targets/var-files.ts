import { automaticVarFiles } from "../code/file-names.ts";
import type { HclFile } from "../hcl/syntax.ts";
import type { TargetSide } from "./target.ts";

/** The var files that the engine loads for a target, untracked ones included. A later one overrides an earlier one. */
export function varFilesOf({ target, code }: TargetSide): HclFile[] {
  const paths = [...automaticVarFiles(code.snapshot.filesOnDisk(target.dir)), ...target.varFiles];
  return paths.flatMap((path) => code.file(path) ?? []);
}
