// Every line of a target's code that a provider's new schema treats differently.

import { uniqueBy } from "../../support/collections.ts";
import { naturally } from "../../support/natural-order.ts";
import type { AffectedTarget, ResolvedTarget } from "../../targets/resolved.ts";
import type { Block } from "../../terraform/hcl/syntax.ts";
import type { ModuleNode } from "../../terraform/module-tree.ts";
import { resourceProvider, sourceOfName } from "../../terraform/providers.ts";
import { servedBlocks } from "../provider-versions/inventory.ts";
import { type Place, toPlace } from "../shared/constraints.ts";
import { checkArguments, checkRequired } from "./arguments.ts";
import { blockAddress, References } from "./references.ts";
import { type Impact, pairOfType, type Report, type Upgrade, useType } from "./upgrade.ts";

/** `declaredAt` is where to report what a provider without a `provider` block now requires. */
export function findImpacts(upgrade: Upgrade, { head, base }: AffectedTarget, declaredAt: Place): Impact[] {
  const impacts: Impact[] = [];
  const report: Report = (impact) => impacts.push(impact);
  const nodes = head.tree.nodes;
  for (const { block, holder } of blocksServed(nodes, upgrade)) {
    const use = { ...toPlace(block), holder, how: "declares" } as const;
    const type = useType(upgrade, block.type, block.labels[0] ?? "", use, report);
    const [body] = block.type === "action" ? block.blocks.filter(({ type }) => type === "config") : [block];
    if (type && body) checkArguments(body, type, { holder, report });
  }
  checkConfigurations(upgrade, nodes, declaredAt, report);
  new References(upgrade, head, report).check();

  const stored = base ? migrations(upgrade, head, base) : [];
  const ordered = [...impacts, ...stored].sort((a, b) => naturally(a.file, b.file) || a.line - b.line);
  return uniqueBy(ordered, (it) => JSON.stringify([it.file, it.line, it.kind, it.type, it.path, it.change]));
}

interface Served {
  readonly block: Block;
  readonly holder: string;
}

function blocksServed(nodes: readonly ModuleNode[], { source }: Upgrade): Served[] {
  return nodes.flatMap(({ module, prefix }) =>
    servedBlocks(module)
      .filter((block) => resourceProvider(module, block) === source)
      .map((block) => ({ block, holder: prefix + blockAddress(block) })),
  );
}

function checkConfigurations(upgrade: Upgrade, nodes: readonly ModuleNode[], declaredAt: Place, report: Report): void {
  const type = pairOfType(upgrade, "provider", "");
  if (!type) return;
  const configurations = nodes.flatMap(({ module, prefix }) =>
    [...module.providers]
      .filter(([, block]) => sourceOfName(module, block.labels[0] ?? "") === upgrade.source)
      // In a called module, an empty block only stands for the caller's configuration.
      .filter(([, block]) => prefix === "" || !isEmpty(block))
      .map(([name, block]) => ({ block, holder: `${prefix}provider.${name}` })),
  );
  for (const { block, holder } of configurations) checkArguments(block, type, { holder, report });
  if (configurations.length === 0 && blocksServed(nodes, upgrade).length > 0) {
    checkRequired(new Set(), declaredAt, type, { holder: "provider", report });
  }
}

function isEmpty({ attributes, blocks }: Block): boolean {
  return blocks.length === 0 && [...attributes.keys()].every((name) => name === "alias" || name === "version");
}

/** One for each resource type that stays, since a type that is new in this pull request has no state yet. */
function migrations(upgrade: Upgrade, head: ResolvedTarget, base: ResolvedTarget): Impact[] {
  const readType = ({ block }: Served): string => block.labels[0] ?? "";
  const listResources = (side: ResolvedTarget): Served[] =>
    blocksServed(side.tree.nodes, upgrade).filter(({ block }) => block.type === "resource");
  const stored = new Set(listResources(base).map(readType));
  return uniqueBy(listResources(head), readType).flatMap((served): Impact[] => {
    const pair = stored.has(readType(served)) ? pairOfType(upgrade, "resource", readType(served)) : undefined;
    const [from = 0, to = 0] = [pair?.before.stateVersion, pair?.after.stateVersion];
    if (!pair || from === to) return [];
    return [{ ...pair, ...toPlace(served.block), holder: "", how: "declares", change: "state", from, to }];
  });
}
