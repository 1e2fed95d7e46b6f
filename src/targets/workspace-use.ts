import { asTraversal, attributesWithin, walk } from "../terraform/hcl/walk.ts";
import type { ResolvedTarget } from "./target.ts";

/** Whether a root, or a module under it, looks at the name of its workspace. */
export function usesWorkspace({ code, root }: ResolvedTarget): boolean {
  const files = code.tree(root).flatMap((module) => module.files.filter(({ text }) => text.includes(".workspace")));
  let found = false;
  for (const { value } of files.flatMap(attributesWithin)) {
    walk(value, (node) => {
      found ||= ["terraform.workspace", "tofu.workspace"].includes(asTraversal(node)?.join(".") ?? "");
    });
  }
  return found;
}
