// Which outputs a target takes from each state that it reads, also through locals, variables and modules.
import { groupBy, remember, uniqueBy } from "../support/collections.ts";
import { evaluate, type Frame, onBothSides } from "../terraform/evaluator/evaluate.ts";
import type { ModuleInstance } from "../terraform/evaluator/instance.ts";
import { COMPUTED, partialText } from "../terraform/evaluator/partial-text.ts";
import type { StaticEvaluator } from "../terraform/evaluator/static.ts";
import { unchanged } from "../terraform/evaluator/syntax/merged.ts";
import { elementAt, iterationElements, mapEntries } from "../terraform/evaluator/values/elements.ts";
import { asBool, asString, childValues, perShape } from "../terraform/evaluator/values/inspect.ts";
import { abridge, ERROR, opaque, type Traced } from "../terraform/evaluator/values/traced.ts";
import type { Attribute, Block, Expression } from "../terraform/hcl/syntax.ts";
import { attributesWithin, subexpressions } from "../terraform/hcl/walk.ts";
import { type ConfigFile, DEPENDENCY_OUTPUTS } from "../terraform/terragrunt/config.ts";
import type { StateRead } from "./state-reads.ts";
import type { UnitDependency } from "./unit-dependencies.ts";

export interface OutputUse {
  /** With COMPUTED for each part that is not known. COMPUTED alone stands for any output, or for all. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Whether the reader may do without it: behind `try`, `can`, a default, or a condition that we cannot decide. */
  readonly hasFallback: boolean;
}

type Read = Omit<StateRead, "uses">;

/** Past this many, one instance of a block stands for all, with an unknown key. */
const MOST_KEYS = 50;
const MOST_MODULES = 2000;
const HOLDS_OUTPUTS = ["outputs", "values", "nonsensitive_values"];
/** The functions whose result is one of their arguments. */
const CHOOSES = ["try", "coalesce", "sensitive", "nonsensitive"];

/** The root and the instances of the modules under it, as far as the repository holds their code. */
export function listInstances(root: ModuleInstance): ModuleInstance[] {
  const all = [root];
  for (const module of all) {
    for (const name of module.code.modules.head?.calls.keys() ?? []) {
      const keys = module.repetition(module.code.block("calls", name))?.keysOn("head") ?? [undefined];
      const room = Math.max(MOST_MODULES - all.length, 0);
      all.push(...keys.slice(0, room).flatMap((key) => module.called({ name, key })?.module ?? []));
    }
  }
  return all;
}

export function findOutputUses(
  evaluator: StaticEvaluator,
  modules: readonly ModuleInstance[],
  reads: readonly Read[],
): Map<Read, OutputUse[]> {
  const finder = new UseFinder(reads);
  for (const module of modules) evaluator.run(() => finder.visitModule(module));
  return new Map(reads.map((read) => [read, finder.listUses(read)]));
}

/** By the folder of each dependency of a unit. */
export function findDependencyUses(
  unit: ConfigFile,
  dependencies: readonly UnitDependency[],
): Map<string, OutputUse[]> {
  const finder = new UseFinder([], dependencies);
  unit.context.lazyValues.run(() => finder.visitUnit(unit));
  return new Map(dependencies.map((one) => [one.dir, finder.listUses(one)]));
}

interface Position {
  readonly file: string;
  readonly frame: Frame;
  readonly hasFallback: boolean;
  /** Whether the value only gets another name here. It is then used where that name is. */
  readonly isPassedOn: boolean;
}

/** A value that is a data source, some of its instances, or the outputs that they hold. */
interface Source {
  readonly reads: readonly (Read | UnitDependency)[];
  readonly isOutputs: boolean;
}

class UseFinder {
  readonly #uses = new Map<Read | UnitDependency, OutputUse[]>();
  /** By the term that the evaluator gives the data source. */
  readonly #reads: ReadonlyMap<string, Read[]>;

  constructor(
    reads: readonly Read[],
    private readonly dependencies: readonly UnitDependency[] = [],
  ) {
    this.#reads = groupBy(reads, ({ resource }) => abridge(resource));
  }

  listUses(read: Read | UnitDependency): OutputUse[] {
    return uniqueBy(this.#uses.get(read) ?? [], (use) => JSON.stringify(use));
  }

  visitUnit(unit: ConfigFile): void {
    for (const scope of unit.listFiles()) {
      const frame = { scope, bound: new Map() };
      for (const { file, value } of scope.body.head ? attributesWithin(scope.body.head) : [])
        this.#visit(value, { file, frame, hasFallback: false, isPassedOn: false });
    }
  }

  visitModule(instance: ModuleInstance): void {
    const module = instance.code.modules.head;
    const frame = { scope: instance, bound: new Map() };
    const visit = (attributes: Iterable<Attribute>, isPassedOn: boolean, within: Frame = frame): void => {
      for (const { name, file, value } of attributes) {
        const isTaken = name === "count" || name === "for_each";
        const position = { file, frame: within, hasFallback: false, isPassedOn: isPassedOn && !isTaken };
        if (name !== "depends_on") this.#visit(value, position);
      }
    };
    if (!module) return;
    visit(module.locals.values(), true);
    visit([...module.outputs.values()].flatMap(attributesWithin), instance.call !== undefined);
    visit([...module.providers.values(), ...module.others].flatMap(attributesWithin), false);
    for (const kind of ["resources", "calls"] as const) {
      for (const [name, block] of module[kind]) {
        const repetition = instance.repetition(instance.code.block(kind, name));
        const keys = repetition?.keysOn("head");
        visit(listRepetitionArguments(block), false);
        for (const key of keys && keys.length <= MOST_KEYS ? keys : [undefined]) {
          const isPassedOn = kind === "calls" && instance.called({ name, key })?.module !== undefined;
          visit(attributesWithin(block), isPassedOn, repetition?.frame({ head: key, base: key }));
        }
      }
    }
  }

  #visit(node: Expression, at: Position): void {
    const evaluateHere = (expression: Expression): Traced => evaluate(unchanged(expression), at.frame).head ?? ERROR;
    const [taken, passed] = [false, true].map((isPassedOn) => ({ ...at, isPassedOn })) as [Position, Position];
    const take = (from: Traced, key: Traced, position: Position): void => {
      for (const { reads, isOutputs } of this.#findSources(from))
        if (isOutputs) this.#add(reads, partialText(key), node, position);
    };
    const [first, second, third] = subexpressions(node);
    const isLookup = node.kind === "call" && node.name === "lookup";

    if ((node.kind === "get" || isLookup) && first && second) {
      take(evaluateHere(first), evaluateHere(second), third ? { ...at, hasFallback: true } : at);
      this.#visit(first, passed);
      for (const argument of subexpressions(node).slice(1)) this.#visit(argument, taken);
    } else if (node.kind === "splat") {
      let value = listElements(evaluateHere(node.from))[0]?.value ?? ERROR;
      for (const key of node.keys.map(evaluateHere)) {
        take(value, key, at);
        value = elementAt(value, key) ?? ERROR;
      }
      this.#visit(node.from, passed);
    } else if (node.kind === "conditional") {
      const truth = asBool(evaluateHere(node.condition));
      this.#visit(node.condition, taken);
      const position = { ...at, hasFallback: at.hasFallback || truth === undefined };
      if (truth !== false) this.#visit(node.whenTrue, position);
      if (truth !== true) this.#visit(node.whenFalse, position);
    } else if (node.kind === "for") {
      const collection = evaluateHere(node.collection);
      this.#visit(node.collection, this.#findSources(collection).some(({ isOutputs }) => isOutputs) ? taken : passed);
      for (const { key, value } of listElements(collection).slice(0, MOST_KEYS)) {
        const bound = new Map(at.frame.bound).set(node.valueName, onBothSides(value));
        if (node.keyName) bound.set(node.keyName, onBothSides(key));
        const hasFallback = at.hasFallback || node.condition !== undefined;
        const position = { ...taken, frame: { ...at.frame, bound }, hasFallback };
        for (const child of subexpressions(node).slice(1)) this.#visit(child, position);
      }
    } else if (node.kind === "call") {
      for (const [index, argument] of node.args.entries()) {
        const isCaught = node.name === "can" || (node.name === "try" && index < node.args.length - 1);
        const position = CHOOSES.includes(node.name) ? at : taken;
        this.#visit(argument, { ...position, hasFallback: at.hasFallback || isCaught });
      }
    } else {
      for (const child of subexpressions(node))
        this.#visit(child, ["object", "tuple"].includes(node.kind) ? at : taken);
    }

    if (!at.isPassedOn && (node.kind === "get" || node.kind === "splat" || node.kind === "name" || isLookup))
      this.#add(this.#findWithin(evaluateHere(node)), COMPUTED, node, { ...at, hasFallback: true });
  }

  #add(reads: Source["reads"], name: string, { line }: Expression, { file, frame, hasFallback }: Position): void {
    for (const read of reads) {
      const hasDefault = read.kind === "dependency" ? read.hasMock(name) : hasDefaultFor(read, name, frame);
      remember(this.#uses, read, () => []).push({ name, file, line, hasFallback: hasFallback || hasDefault });
    }
  }

  /** The reads that a value holds whole, at any depth. */
  readonly #findWithin: (value: Traced) => Source["reads"] = perShape((value) => [
    ...new Set([
      ...this.#findSources(value).flatMap(({ reads }) => reads),
      ...childValues(value).flatMap(this.#findWithin),
    ]),
  ]);

  /** Follows an opaque value back, through the keys that were taken and the choices that were made. */
  readonly #findSources: (value: Traced) => Source[] = perShape(({ shape }): Source[] => {
    if (shape.kind !== "opaque") return [];
    const reads = this.#reads.get(shape.term);
    if (reads) return [{ reads, isOutputs: false }];
    const { name = "", args = [] } = shape.call ?? {};
    if (name === DEPENDENCY_OUTPUTS)
      return [{ reads: this.dependencies.filter(({ dir }) => dir === asString(args[0])), isOutputs: true }];
    if (name === "conditional" || CHOOSES.includes(name)) return args.flatMap(this.#findSources);
    const [from = ERROR, key = ERROR] = args;
    if (name !== "get" && name !== "lookup") return [];
    if (from.shape.kind !== "opaque") return childValues(from).flatMap(this.#findSources);
    return this.#findSources(from).flatMap((source) => (source.isOutputs ? [] : narrow(source, asString(key))));
  });
}

/** What is left of a data source behind one more key, which is an instance's or an attribute's. */
function narrow({ reads }: Source, key: string | undefined): Source[] {
  if (key === undefined || key === "*") return [{ reads, isOutputs: false }];
  if (HOLDS_OUTPUTS.includes(key)) return [{ reads, isOutputs: true }];
  const isMeant = (read: Read): boolean =>
    read.key === undefined ? listRepetitionArguments(read.block).length > 0 : String(read.key) === key;
  return [{ reads: reads.filter((read) => read.kind !== "dependency" && isMeant(read)), isOutputs: false }];
}

function hasDefaultFor({ block }: Read, name: string, frame: Frame): boolean {
  const defaults = block.attributes.get("defaults")?.value;
  const entries = defaults && mapEntries(evaluate(unchanged(defaults), frame).head);
  return defaults !== undefined && (entries?.some(([key]) => key === name) ?? true);
}

function listRepetitionArguments({ attributes }: Block): Attribute[] {
  return ["count", "for_each"].flatMap((name) => attributes.get(name) ?? []);
}

/** One stand-in for the elements of a collection that we do not know. */
function listElements(collection: Traced): { key: Traced; value: Traced }[] {
  const key = opaque("any key");
  return iterationElements(collection) ?? [{ key, value: elementAt(collection, key) ?? ERROR }];
}
