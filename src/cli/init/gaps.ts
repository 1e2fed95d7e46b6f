// What a repository holds that no target covers, so that nobody takes it for reviewed.
import { posix } from "node:path";
import { unloadedVarFiles } from "../../rules/tfvars-unused.ts";
import { counted, listed } from "../../support/text.ts";
import type { Layout } from "../../targets/layout.ts";
import { isVarFile } from "../../terraform/file-names.ts";

export function findGaps(layout: Layout): string[] {
  const { paths } = layout.code.snapshot;
  const sides = layout.list.targets.map((target) => layout.side(target));
  const unloaded = unloadedVarFiles(layout, paths.filter(isVarFile), sides).map(({ path }) => path);
  const units = paths.filter(
    (path) => posix.basename(path) === "terragrunt.hcl" && layout.list.covers(posix.dirname(path)),
  );
  return [
    ...(unloaded.length > 0
      ? [`No target loads ${listed(unloaded, 2)}. An edit there gives the warning tfvars-unused, and no plan.`]
      : []),
    ...(units.length > 0
      ? [
          `Found ${counted(units.length, "terragrunt.hcl file")}. To review their plans, see Terragrunt in docs/recipes.md.`,
        ]
      : []),
  ];
}
