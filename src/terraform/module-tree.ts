// The modules of the repository that a root loads, each with the way by which the root reaches it.
import { remember } from "../support/collections.ts";
import type { Code } from "./code.ts";
import type { ModuleInstance } from "./evaluator/instance.ts";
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
}

/** A call of a module whose code is not in the repository. */
export interface OutsideCall {
  readonly address: string;
  readonly block: Block;
  readonly module: Module;
}

export class ModuleTree {
  /** The root, then each module under it, once and by its shortest way. */
  readonly nodes: ModuleNode[];
  readonly outsideCalls: OutsideCall[] = [];
  readonly #called = new Map<Block, Module>();

  /** `evaluator` is asked only for a `source` that is not a plain string. */
  constructor(code: Code, root: Module, evaluator: () => StaticEvaluator) {
    const nodes = new Map<Module, ModuleNode>([[root, { module: root, prefix: "" }]]);
    for (const node of nodes.values()) {
      const { module, prefix, entrance } = node;
      for (const [name, call] of module.calls) {
        const source = call.attributes.get("source")?.value;
        const text = source && (literalString(source) ?? evaluator().text(source, findInstance(evaluator(), node)));
        const called = code.called(module, text);
        const address = `${prefix}module.${name}`;
        if (!called) {
          this.outsideCalls.push({ address, block: call, module });
          continue;
        }
        this.#called.set(call, called);
        const caller = { node, call };
        remember(nodes, called, () => ({ module: called, prefix: `${address}.`, caller, entrance: entrance ?? call }));
      }
    }
    this.nodes = [...nodes.values()];
  }

  get modules(): Module[] {
    return this.nodes.map(({ module }) => module);
  }

  /** The module behind a call, if it lies in the repository. */
  called(call: Block | undefined): Module | undefined {
    return call && this.#called.get(call);
  }
}

/** The module with the arguments of its calls. Under `count` or `for_each` it stands for any one instance. */
export function findInstance(evaluator: StaticEvaluator, { module, caller }: ModuleNode): ModuleInstance {
  if (!caller) return evaluator.root;
  const parent = findInstance(evaluator, caller.node);
  const instance = evaluator.run(() => parent.called({ name: caller.call.labels[0] ?? "" })?.module);
  return instance ?? evaluator.forAnyCaller(module);
}
