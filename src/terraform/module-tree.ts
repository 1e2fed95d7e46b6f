// The modules that a root loads, each with the way by which the root reaches it.

import type { Code } from "./code.ts";
import { isLocalSource } from "./code.ts";
import type { Downloads, ModuleRequest } from "./downloaded.ts";
import { requestKey } from "./downloaded.ts";
import type { ModuleInstance } from "./evaluator/instance.ts";
import { COMPUTED } from "./evaluator/partial-text.ts";
import type { StaticEvaluator } from "./evaluator/static.ts";
import type { Block } from "./hcl/syntax.ts";
import { literalString } from "./hcl/walk.ts";
import type { Module } from "./module.ts";

export interface ModuleNode {
  readonly module: Module;
  /** What goes before an address in this module: "module.a.module.b.", or nothing in the root. */
  readonly prefix: string;
  readonly caller?: { readonly node: ModuleNode; readonly call: Block };
  /** The root's call that leads here. */
  readonly entrance?: Block;
  /** Set in a downloaded module: the repository's call that leads here. */
  readonly outsideCall?: OutsideCall;
}

/** A call of a module whose code is not in the repository. */
export interface OutsideCall {
  readonly address: string;
  readonly block: Block;
  readonly module: Module;
  /** Absent where it is computed from something that we cannot know, or is a path that leaves the repository. */
  readonly request?: ModuleRequest;
  /** Absent unless the review has fetched and read it. */
  readonly downloaded?: Module;
}

/** What stands for the address of a Terragrunt unit's own module. */
export const UNIT_SOURCE = "terraform.source";

export class ModuleTree {
  /** The root, then each module of the repository under it, once and by its shortest way. */
  readonly nodes: ModuleNode[];
  /** The same, and then the downloaded modules. Their lines are not the repository's, so no finding can stand there. */
  readonly allNodes: ModuleNode[];
  readonly outsideCalls: OutsideCall[] = [];
  /** The addresses of the calls, at any depth, whose code we do not have. */
  readonly unread: string[] = [];
  readonly #called = new Map<Block, Module>();

  /**
   * `evaluator` is asked only for a `source` or `version` that is not a plain string.
   * `unitSource` is the module from outside the repository that a Terragrunt unit lays its files over.
   */
  constructor(
    code: Code,
    root: Module,
    evaluator: () => StaticEvaluator,
    downloads?: Downloads,
    unitSource?: Pick<OutsideCall, "block" | "request">,
  ) {
    const nodes = new Map<Module, ModuleNode>([[root, { module: root, prefix: "" }]]);
    if (unitSource) {
      const { block, request } = unitSource;
      const downloaded = request && downloads?.get(requestKey(request));
      const outsideCall = { address: UNIT_SOURCE, block, module: root, request, downloaded };
      this.outsideCalls.push(outsideCall);
      if (downloaded) nodes.set(downloaded, { module: downloaded, prefix: "", entrance: block, outsideCall });
      else this.unread.push(UNIT_SOURCE);
    }
    for (const node of nodes.values()) {
      const { module, prefix, entrance } = node;
      for (const [name, call] of module.calls) {
        const read = (argument: string): string | undefined => {
          const value = call.attributes.get(argument)?.value;
          return value && (literalString(value) ?? evaluator().text(value, findInstance(evaluator(), node)));
        };
        const address = `${prefix}module.${name}`;
        let { outsideCall } = node;
        let called = module.download ? module.download.called.get(name) : code.called(module, read("source"));
        if (!called && !outsideCall) {
          const request = toRequest(read("source"), read("version"));
          called = request && downloads?.get(requestKey(request));
          outsideCall = { address, block: call, module, request, downloaded: called };
          this.outsideCalls.push(outsideCall);
        }
        if (!called) {
          this.unread.push(address);
          continue;
        }
        this.#called.set(call, called);
        const way = { prefix: `${address}.`, caller: { node, call }, entrance: entrance ?? call, outsideCall };
        if (!nodes.has(called)) nodes.set(called, { module: called, ...way });
      }
    }
    this.nodes = [...nodes.values()].filter(({ outsideCall }) => !outsideCall);
    this.allNodes = [...new Set([...this.nodes, ...nodes.values()])];
  }

  get modules(): Module[] {
    return this.nodes.map(({ module }) => module);
  }

  /** The module behind a call, if it lies in the repository. */
  called(call: Block | undefined): Module | undefined {
    const module = this.calledOrDownloaded(call);
    return module?.download ? undefined : module;
  }

  calledOrDownloaded(call: Block | undefined): Module | undefined {
    return call && this.#called.get(call);
  }
}

function toRequest(source: string | undefined, version: string | undefined): ModuleRequest | undefined {
  return source && !isLocalSource(source) && !`${source}${version}`.includes(COMPUTED)
    ? { source, version }
    : undefined;
}

/** The module with the arguments of its calls. Under `count` or `for_each` it stands for any one instance. */
export function findInstance(evaluator: StaticEvaluator, { module, caller }: ModuleNode): ModuleInstance {
  if (!caller) return module.download ? evaluator.forAnyCaller(module) : evaluator.root;
  const parent = findInstance(evaluator, caller.node);
  const instance = evaluator.run(() => parent.called({ name: caller.call.labels[0] ?? "" })?.module);
  return instance ?? evaluator.forAnyCaller(module);
}
