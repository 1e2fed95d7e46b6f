// Modules for an engine to download.
import { pathToFileURL } from "node:url";
import type { Files } from "./files.ts";
import { Repository } from "./repository.ts";

/** A git repository with a commit for each tag. A text stands for main.tf. */
export async function publishModule(releases: Record<string, string | Files>) {
  const library = await Repository.create({ engine: "none" });
  const release = async (tag: string, files: string | Files) => {
    await library.commit(typeof files === "string" ? { "main.tf": files } : files);
    await library.git("tag", "--force", tag);
  };
  for (const [tag, files] of Object.entries(releases)) await release(tag, files);
  return { library, release, source: (ref: string) => `git::${pathToFileURL(library.dir)}?ref=${ref}` };
}
