// What the code of a root gives away about how it is used.

import type { ResolvedTarget } from "../../targets/target.ts";
import { usesWorkspace } from "../../targets/workspace-use.ts";
import type { Block } from "../../terraform/hcl/syntax.ts";
import { attributesWithin, findBlocks, literalString } from "../../terraform/hcl/walk.ts";

/** Of `sides`, those that seem to keep their resources in other workspaces than the default one. */
export function onWorkspaces(sides: readonly ResolvedTarget[]): Set<ResolvedTarget> {
  const hasPrefix = ({ root }: ResolvedTarget): boolean =>
    root.backend?.attributes.has("workspace_key_prefix") === true;
  const users = sides.filter(usesWorkspace);
  // Where nearly all give their workspaces a place in the bucket, one that does not only mentions the name.
  const prefixIsTheHabit = users.filter(hasPrefix).length > 0.9 * users.length;
  const onlyMentions = (side: ResolvedTarget): boolean =>
    prefixIsTheHabit && side.root.backend?.labels[0] === "s3" && !hasPrefix(side);
  const withOneWorkspace = (side: ResolvedTarget): boolean => workspacesBlockOf(side)?.attributes.has("name") === true;
  const selecting = sides.filter((side) => workspacesBlockOf(side) !== undefined);
  return new Set([...users, ...selecting].filter((side) => !onlyMentions(side) && !withOneWorkspace(side)));
}

/** In a `cloud` block or a `remote` backend, it names one workspace, or selects several by tags or a prefix. */
function workspacesBlockOf({ root: { backend } }: ResolvedTarget): Block | undefined {
  return backend && findBlocks(backend, "workspaces")[0];
}

const PLACEHOLDER = /\$[a-z_]|\{\{.+\}\}|<[\w -]+>/i;

/** A root that a script copies and fills in has a placeholder in its backend. */
export function isScaffold({ root: { backend } }: ResolvedTarget): boolean {
  const place = backend ? attributesWithin(backend).filter(({ name }) => /key$|prefix|^name$|bucket/.test(name)) : [];
  return place.some(({ value }) => PLACEHOLDER.test(literalString(value) ?? ""));
}
