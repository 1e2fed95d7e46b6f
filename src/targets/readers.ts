// Which roots read another's outputs through `terraform_remote_state`.

import { naturally } from "../support/natural-order.ts";
import type { Code } from "../terraform/code.ts";
import { COMPUTED, knownText, localsOf } from "../terraform/constants.ts";
import type { Block, Expression } from "../terraform/hcl/syntax.ts";
import { asTraversal, attributesWithin, literalString, subexpressions } from "../terraform/hcl/walk.ts";
import type { Module } from "../terraform/module.ts";
import type { Layout } from "./layout.ts";
import { mayLeaveItsFolder } from "./skims.ts";
import { isSpelledOut, locate, type StateLocation, settingsOf, stateOf } from "./state.ts";
import type { ResolvedTarget } from "./target.ts";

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
    const state = stateOf(side);
    if (outputs.length === 0 || !isSpelledOut(state)) return [];
    this.#all ??= this.#findAll();
    const usesOne = (reader: Reader): boolean => [COMPUTED, ...outputs].some((name) => reader.outputs.has(name));
    const readers = this.#all.filter(
      (reader) => reader.dir !== side.target.dir && usesOne(reader) && mayBe(reader.state, state),
    );
    return [...new Set(readers.map(({ dir }) => dir))].sort(naturally);
  }

  #findAll(): Reader[] {
    const { code, roots } = this.layout;
    const skim = code.prefilter((text) => text.includes(TYPE) || mayLeaveItsFolder(text));
    return [...roots.folders].flatMap((dir) => {
      const readers = skim.tree(skim.module(dir, "tofu")).flatMap((module) => readersIn(code, module, dir));
      return readers.length > 0 && roots.has(dir) ? readers : [];
    });
  }
}

function readersIn(code: Code, skimmed: Module, dir: string): Reader[] {
  const blocks = [...skimmed.resources.values()].filter(({ type, labels }) => type === "data" && labels[0] === TYPE);
  return blocks.map((block) => {
    // A variable of the reader may have any value, whatever its default.
    const module = code.module(skimmed.dir, skimmed.dialect);
    const lookup = localsOf(module);
    const text = (name: string, usual: string): { text: string } => {
      const value = block.attributes.get(name)?.value;
      return { text: value ? knownText(value, lookup) : usual };
    };
    const config = block.attributes.get("config")?.value;
    const settings = new Map([
      ...(config ? settingsOf("", config, lookup) : []),
      ["workspace", text("workspace", "default")],
    ]);
    return { dir, state: locate(text("backend", ""), settings, dir), outputs: outputsUsed(module, block) };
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
    return pattern === undefined ? name === "workspace_key_prefix" : text === COMPUTED || fits(pattern, text);
  });
  return agree && !isVague;
}

function fits(pattern: string, text: string): boolean {
  const pieces = pattern.split(COMPUTED);
  if (pieces.length === 1) return pattern === text;
  return (
    text.startsWith(pieces[0] ?? "") && text.endsWith(pieces.at(-1) ?? "") && pieces.every((p) => text.includes(p))
  );
}
