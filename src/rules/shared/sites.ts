// The modules of a target, each with the way by which the root reaches it.

import type { ResolvedTarget } from "../../targets/target.ts";
import type { Block } from "../../terraform/hcl/syntax.ts";
import type { Module } from "../../terraform/module.ts";

export interface Site {
  readonly module: Module;
  /** What goes before an address in this module: "module.a.module.b.", or nothing in the root. */
  readonly prefix: string;
  readonly caller?: { readonly site: Site; readonly call: Block };
  /** The root's call that leads here. */
  readonly entrance?: Block;
}

export interface OutsideCall {
  readonly address: string;
  readonly block: Block;
  readonly module: Module;
}

/** The root, then each local module under it, once and by its shortest way. */
export function sitesOf({ code, root }: ResolvedTarget): Site[] {
  const sites = new Map<string, Site>([[root.dir, { module: root, prefix: "" }]]);
  for (const site of sites.values()) {
    const { module, prefix, entrance } = site;
    for (const [name, call] of module.calls) {
      const called = code.called(module, call);
      if (!called || sites.has(called.dir)) continue;
      sites.set(called.dir, {
        module: called,
        prefix: `${prefix}module.${name}.`,
        caller: { site, call },
        entrance: entrance ?? call,
      });
    }
  }
  return [...sites.values()];
}

/** The calls of modules whose code is not in the repository. */
export function outsideCalls(side: ResolvedTarget): OutsideCall[] {
  return sitesOf(side).flatMap(({ module, prefix }) =>
    [...module.calls]
      .filter(([, block]) => !side.code.called(module, block))
      .map(([name, block]) => ({ address: `${prefix}module.${name}`, block, module })),
  );
}

/** Every block that a provider serves. */
export function servedBlocks({ resources, others }: Module): Block[] {
  return [...resources.values(), ...others.filter(({ type }) => type === "action")];
}

/** `aws_vpc.main`, or `data.aws_vpc.main`. */
export function blockAddress({ type, labels }: Block): string {
  return (type === "resource" ? labels : [type, ...labels]).join(".");
}
