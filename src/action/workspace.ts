// Finds the repository in the job's workspace. The `path` of actions/checkout puts it in a subfolder.
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { ReviewOptions } from "../review/options.ts";
import { foldersAbove, isWithin, joinInside } from "../support/paths.ts";

export const WORKSPACE = process.env.GITHUB_WORKSPACE || process.cwd();

/** The inputs' paths start at the workspace, as those of other actions do. */
export function locateCheckout(
  workspace: string,
  { workingDirectory, configFile }: Pick<ReviewOptions, "workingDirectory" | "configFile">,
): Pick<ReviewOptions, "checkout" | "workingDirectory" | "configFile" | "planFilesFrom"> {
  const inWorkspace = (path: string): string | undefined =>
    joinInside(".", relative(workspace, resolve(workspace, path.replaceAll("\\", "/"))) || ".");
  const start = inWorkspace(workingDirectory) ?? ".";
  // A submodule's `.git` is a file, and its folder belongs to the checkout around it.
  const top = [start, ...foldersAbove(start)].find((folder) => existsSync(join(workspace, folder, ".git/HEAD"))) ?? ".";
  if (top === ".") return { checkout: workspace, workingDirectory, configFile };

  const config = configFile && inWorkspace(configFile);
  return {
    checkout: join(workspace, top),
    workingDirectory: join(workspace, start),
    // A path that does not lead into the checkout can only be meant from its top.
    configFile: config && isWithin(top, config) ? join(workspace, config) : configFile,
    planFilesFrom: workspace,
  };
}
