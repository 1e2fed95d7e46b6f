// Terraform Stacks, which only HCP Terraform can plan. We find them so that an edit to one is never passed over.
import { posix } from "node:path";
import { groupBy, remember } from "../support/collections.ts";
import { joinInside } from "../support/paths.ts";
import { isLocalSource } from "../terraform/code.ts";
import { LOCK_FILE } from "../terraform/file-names.ts";
import { stringAt } from "../terraform/hcl/walk.ts";
import type { ChangedFiles } from "./changed-files.ts";
import type { Layout } from "./layout.ts";

const STACK_FILE = /\.tf(?:component|deploy|stack)\.(?:hcl|json)$/;

/** Each folder with a Stack that `changed` affects, and the first changed file that it reads. */
export function findAffectedStacks(head: Layout, base: Layout, changed: ChangedFiles): Map<string, string> {
  const stacks = new Map<string, string>();
  for (const layout of [head, base]) {
    const { code, list } = layout;
    for (const [dir, files] of groupBy(
      code.snapshot.paths.filter((path) => STACK_FILE.test(path)),
      posix.dirname,
    )) {
      if (!list.covers(dir)) continue;
      const components = files.flatMap((path) => code.file(path)?.blocks ?? []);
      const sources = components.flatMap((block) => stringAt(block, "source") ?? []).filter(isLocalSource);
      const moduleReads = sources
        .flatMap((source) => joinInside(dir, source) ?? [])
        .flatMap((folder) => layout.reads({ name: folder, dir: folder, varFiles: [], backendConfig: [], env: {} }));
      const own = [...files, posix.join(dir, LOCK_FILE)].map((path) => ({ path, why: "" }));
      const [first] = changed.touchedBy([...own, ...moduleReads], code.snapshot).keys();
      if (first !== undefined) remember(stacks, dir, () => first);
    }
  }
  return stacks;
}
