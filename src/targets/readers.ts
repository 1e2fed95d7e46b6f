// Which roots read another's outputs through `terraform_remote_state`.
import { naturally } from "../support/text.ts";
import { evaluateSettings, type Setting } from "../terraform/backend.ts";
import type { Code } from "../terraform/code.ts";
import { COMPUTED, mayBecome } from "../terraform/evaluator/partial-text.ts";
import { StaticEvaluator, withDefaults } from "../terraform/evaluator/static.ts";
import type { Traced } from "../terraform/evaluator/values/traced.ts";
import type { Block, Expression } from "../terraform/hcl/syntax.ts";
import { asTraversal, attributesWithin, literalString, subexpressions } from "../terraform/hcl/walk.ts";
import type { Module } from "../terraform/module.ts";
import { ModuleTree } from "../terraform/module-tree.ts";
import { chiefSetting, locateState, type StateLocation } from "../terraform/state-location.ts";
import type { Layout } from "./layout.ts";
import { mayLeaveItsFolder } from "./prefilters.ts";
import type { ResolvedTarget } from "./resolved.ts";

const TYPE = "terraform_remote_state";

interface Reader {
  readonly dir: string;
  readonly state: StateLocation;
  /** The names of the outputs that it uses. COMPUTED stands for any. */
  readonly outputs: ReadonlySet<string>;
}

export class Readers {
  #all?: readonly Reader[];

  constructor(private readonly layout: Layout) {}

  of(side: ResolvedTarget, outputs: readonly string[]): string[] {
    const state = side.state;
    if (outputs.length === 0 || !chiefSetting(state)) return [];
    this.#all ??= this.#findAll();
    const usesOne = (reader: Reader): boolean => [COMPUTED, ...outputs].some((name) => reader.outputs.has(name));
    const readers = this.#all.filter(
      (reader) => reader.dir !== side.target.dir && usesOne(reader) && mayBe(reader.state, state),
    );
    return [...new Set(readers.map(({ dir }) => dir))].sort(naturally);
  }

  #findAll(): Reader[] {
    const { code, roots } = this.layout;
    const filtered = code.prefilter((text) => text.includes(TYPE) || mayLeaveItsFolder(text));
    return [...roots.folders].flatMap((dir) => {
      const evaluator = (): StaticEvaluator => new StaticEvaluator(withDefaults(code, code.module(dir, "tofu")));
      const readers = new ModuleTree(filtered, filtered.module(dir, "tofu"), evaluator).modules.flatMap((module) =>
        findReaders(code, evaluator, module, dir),
      );
      return readers.length > 0 && roots.has(dir) ? readers : [];
    });
  }
}

function findReaders(code: Code, createEvaluator: () => StaticEvaluator, filtered: Module, dir: string): Reader[] {
  const blocks = [...filtered.resources.values()].filter(({ type, labels }) => type === "data" && labels[0] === TYPE);
  return blocks.map((block) => {
    // A variable of the reader may have any value, whatever its default.
    const module = code.module(filtered.dir, filtered.dialect);
    const evaluator = createEvaluator();
    const scope = evaluator.forAnyCaller(module);
    const settings = (name: string, prefix: string = name): [string, Setting][] => {
      const value = block.attributes.get(name)?.value;
      const evaluate = (expression: Expression): Traced => evaluator.value(expression, scope);
      return value ? evaluateSettings(prefix, value, { all: evaluate, onlyPublic: evaluate }) : [];
    };
    const [[, backend = { text: "", publicText: "" }] = []] = settings("backend");
    const workspace = { text: "default", publicText: "default" };
    const all = new Map([["workspace", workspace], ...settings("config", ""), ...settings("workspace")]);
    return { dir, state: locateState(backend, all, dir), outputs: outputsUsed(module, block) };
  });
}

function outputsUsed(module: Module, { labels }: Block): Set<string> {
  const used = new Set<string>();
  const visit = (node: Expression, keys: readonly Expression[]): void => {
    if (asTraversal(node)?.join(".") === `data.${TYPE}.${labels[1]}`) {
      const names = keys.map(literalString);
      used.add((names.includes("outputs") && names[names.indexOf("outputs") + 1]) || COMPUTED);
    } else if (node.kind === "get") {
      visit(node.from, [node.key, ...keys]);
      visit(node.key, []);
    } else {
      for (const child of subexpressions(node)) visit(child, []);
    }
  };
  for (const { value } of module.files.flatMap(attributesWithin)) visit(value, []);
  return used;
}

/** A reader whose key is wholly computed could read any state, so it is named for none. */
function mayBe(read: StateLocation, written: StateLocation): boolean {
  const isVague = ["key", "prefix", "address", "path", "workspaces.name"].some(
    (name) => read.get(name)?.text === COMPUTED,
  );
  const agree = [...written].every(([name, { text }]) => {
    const pattern = read.get(name)?.text;
    return pattern === undefined ? name === "workspace_key_prefix" : text === COMPUTED || mayBecome(pattern, text);
  });
  return agree && !isVague;
}
