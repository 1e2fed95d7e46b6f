// `terraform_remote_state` hands over another root's sensitive outputs without their marks.

import type { Plan } from "../plan/plan.ts";
import type { Code } from "../terraform/code.ts";
import { findBlocks, isTrueAt } from "../terraform/hcl/walk.ts";
import { childAt, childEntries, type Step, type Value } from "../terraform/value.ts";
import { publicBytes } from "./public-text.ts";

/** The outputs of other roots that a plan has read, by name. */
export function remoteOutputsOf({ prior, changes }: Plan): [Step, Value][] {
  const isRemoteState = ({ type }: { type: string }): boolean => type === "terraform_remote_state";
  return [
    ...prior.filter(isRemoteState).map(({ values }): Value => values),
    ...changes.filter(isRemoteState).flatMap(({ before, after }): Value[] => [before, after]),
  ].flatMap((values) => childEntries(childAt(values, "outputs")));
}

/** The names of the outputs that any module of the repository declares sensitive. */
export function sensitiveOutputsIn(code: Code): Set<Step> {
  const outputs = code.snapshot.paths
    .filter((path) => /\.(?:tf|tofu)(?:\.json)?$/.test(path) && publicBytes(code.snapshot, path)?.includes("sensitive"))
    .flatMap((path) => code.file(path) ?? [])
    .flatMap((file) => findBlocks(file, "output"));
  return new Set(outputs.flatMap((block) => (isTrueAt(block, "sensitive") ? block.labels : [])));
}
