import { posix } from "node:path";
import { stringify } from "yaml";
import { isVarFile } from "../../code/file-names.ts";
import { finding } from "../../report/finding.ts";
import type { Finding } from "../../report/report.ts";
import { foldersAbove, relativeTo } from "../../support/paths.ts";
import type { Layout } from "../layout.ts";
import { stemOf } from "../list.ts";
import type { Subject } from "../target.ts";

export function unusedVarFiles(head: Layout, changed: readonly string[], affected: readonly Subject[]): Finding[] {
  const used = new Set(affected.flatMap(({ affectedBy }) => affectedBy));
  const { snapshot } = head.code;
  return changed
    .filter((path) => isVarFile(path.toLowerCase()) && snapshot.has(path) && !used.has(path))
    .flatMap((path) => {
      const dir = likelyRoot(head, path);
      if (dir === undefined || !head.list.covers(posix.dirname(path))) return [];
      const entry = { dir, name: `${dir}:${stemOf(path)}`, "var-files": [relativeTo(dir, path)] };
      return finding("tfvars-unused", {
        risk: [path],
        file: path,
        message: "This var file changed, but no target loads it, so its effect was not planned.",
        fix: `# In ${head.configFile.path}. Add its workspace or backend-config, if it has one.\n${stringify({ targets: [entry] })}`,
      });
    });
}

/** The root that a var file lies in, else the closest one. A module's example values belong to none. */
function likelyRoot({ roots, list }: Layout, path: string): string | undefined {
  const dirs = list.targets.map(({ dir }) => dir);
  for (const folder of foldersAbove(path)) {
    if (roots.folders.has(folder)) return dirs.includes(folder) ? folder : undefined;
    const below = dirs.find((dir) => foldersAbove(dir).includes(folder));
    if (below !== undefined) return below;
  }
  return undefined;
}
