// One instance of a module on both sides, and what the names in it stand for.
import { posix } from "node:path";
import { formatKey } from "../../plan/address.ts";
import type { Configuration } from "../../plan/configuration.ts";
import type { PlannedChange } from "../../plan/plan.ts";
import type { Path } from "../../plan/value.ts";
import { remember } from "../../support/collections.ts";
import { relativeTo } from "../../support/paths.ts";
import type { TargetSide } from "../../targets/target.ts";
import { alike, completed, evaluate, type Frame, type Scope } from "../evaluate.ts";
import type { Files } from "../functions/files.ts";
import type { Merged } from "../syntax/merged.ts";
import type { BlockPair, ModulePair } from "../syntax/pairs.ts";
import { explain } from "../values/explain.ts";
import { type Both, type Either, lent, NONE, onBoth, type Reasons, unionOf } from "../values/reasons.ts";
import { ERROR, map, opaque, reached, scalar, type Traced } from "../values/traced.ts";
import type { Cells } from "./cells.ts";
import { callValue, resourceValue } from "./references.ts";
import { type Key, Repetition } from "./repetition.ts";
import type { State } from "./state.ts";
import type { Variables } from "./variables.ts";

/** What all module instances of a target share. */
export interface World {
  readonly sides: Both<TargetSide>;
  readonly files: Files;
  readonly state: State;
  readonly configuration: Configuration;
  readonly cells: Cells;
  readonly variables: Variables;
  /** The target's entry in the config file, if that changed. */
  readonly configured: Reasons;
  /** Stands for reading a change's value at `path`, or for the change as a whole. */
  follow(change: PlannedChange, path?: Path): Reasons;
}

/** One instance of a resource or of a module call. The keys differ for one that has moved. */
export class BlockInstance {
  readonly pair: BlockPair;
  readonly frame: Frame;
  readonly #arguments = new Map<string, () => Either<Traced>>();
  #edits?: Reasons;

  constructor(
    readonly module: ModuleInstance,
    readonly repetition: Repetition,
    readonly keys: Both<Key>,
  ) {
    this.pair = repetition.pair;
    this.frame = repetition.frame(keys);
  }

  valueOf(node: Merged | undefined): Either<Traced> {
    return node ? evaluate(node, this.frame) : {};
  }

  argument(name: string): Either<Traced> {
    const node = this.pair.argument(name);
    if (!node) return {};
    return remember(this.#arguments, name, () => this.module.world.cells.cell(() => this.valueOf(node), CYCLIC))();
  }

  /** Why any of its arguments differs. */
  edits(): Reasons {
    const names = this.pair.names.filter((name) => name !== "providers");
    this.#edits ??= unionOf(names.map((name) => explain(this.argument(name))));
    return this.#edits;
  }
}

const CYCLIC = alike(opaque("cycle"));

export class ModuleInstance implements Scope {
  readonly files: Files;
  readonly invariants = new Map<Merged, Both<Traced>>();
  readonly #names = new Map<string, Both<Traced>>();
  readonly #values = new Map<string, () => Both<Traced>>();
  readonly #repetitions = new Map<BlockPair, () => Repetition | undefined>();
  readonly #calls = new Map<string, Called | undefined>();

  /** `prefix` starts the address of everything in it. */
  constructor(
    readonly world: World,
    readonly code: ModulePair,
    readonly prefix: string = "",
    readonly call?: BlockInstance,
  ) {
    this.files = world.files;
  }

  lookUp(name: string): Both<Traced> {
    return remember(this.#names, name, () => this.#meaningOf(name));
  }

  repetition(pair: BlockPair | undefined): Repetition | undefined {
    if (!pair) return undefined;
    const make = (): Repetition | undefined => new Repetition(pair, this);
    return remember(this.#repetitions, pair, () => this.world.cells.cell(make, undefined))();
  }

  instance(pair: BlockPair | undefined, keys: Both<Key>): BlockInstance | undefined {
    const repetition = this.repetition(pair);
    return repetition && new BlockInstance(this, repetition, keys);
  }

  called(head: Step, base: Step = head): Called | undefined {
    const address = `${this.prefix}module.${head.name}${formatKey(head.key)}`;
    return remember(this.#calls, base === head ? address : `${address} ${base.name} ${base.key}`, () => {
      const call = this.instance(this.code.block("calls", head.name, base.name), { head: head.key, base: base.key });
      const code = call && this.code.called(call.pair);
      const isReadable = code && !this.#isInside(code);
      return (
        call && {
          address,
          call,
          module: isReadable ? new ModuleInstance(this.world, code, `${address}.`, call) : undefined,
        }
      );
    });
  }

  outputs(): Both<Traced> {
    return this.#namespace("output", "outputs", (name) => {
      const output = this.code.block("outputs", name);
      const value = this.#valueOf(output?.argument("value"));
      return completed(onBoth((side) => output?.written[side] && value[side] && reached(value[side], output.lone)));
    });
  }

  #isInside(code: ModulePair): boolean {
    if (lent(this.code.modules).head.dir === code.modules.head?.dir) return true;
    return this.call ? this.call.module.#isInside(code) : false;
  }

  #valueOf(node: Merged | undefined): Either<Traced> {
    return node ? evaluate(node, { scope: this, bound: new Map() }) : {};
  }

  #meaningOf(name: string): Both<Traced> {
    switch (name) {
      case "local":
        return this.#namespace(name, "locals", (local) => completed(this.#valueOf(this.code.local(local))));
      case "var":
        return this.#namespace(name, "variables", (variable) => this.#variable(variable));
      case "module":
        return this.#namespace(name, "calls", (call) => callValue(this, call));
      case "data":
      case "ephemeral":
        return this.#namespace(name, undefined, (type) => this.#resources(`${name}.${type}`));
      case "path":
        return this.#paths();
      case "terraform":
      case "tofu":
        return onBoth((side) => {
          const { workspace, env } = this.world.sides[side].target;
          const chosen = reached(scalar(workspace ?? env.TF_WORKSPACE ?? "default"), this.world.configured);
          return map(new Map([["workspace", chosen]]));
        });
      default:
        return this.#resources(name);
    }
  }

  #resources(type: string): Both<Traced> {
    return this.#namespace(type, undefined, (name) => resourceValue(this, `${type}.${name}`));
  }

  #variable(name: string): Both<Traced> {
    const declaration = this.code.block("variables", name);
    if (!declaration) return alike(ERROR);
    const { call, world } = this;
    if (call) return world.variables.finished(declaration, call.argument(name), call.frame);
    return world.variables.ofRoot(name, declaration, { scope: this, bound: new Map() });
  }

  #paths(): Both<Traced> {
    return onBoth((side) => {
      const module = relativeTo(this.world.sides[side].target.dir, lent(this.code.modules)[side].dir);
      const paths = { module: posix.normalize(module), root: ".", cwd: this.files.absolute(side, ".") };
      const way = this.code.redirected ?? NONE;
      return map(new Map(Object.entries(paths).map(([name, path]) => [name, reached(scalar(path), way)])));
    });
  }

  /** A map whose entries are worked out when they are first read. */
  #namespace(
    space: string,
    kind: "locals" | "variables" | "calls" | "outputs" | undefined,
    make: (name: string) => Both<Traced>,
  ): Both<Traced> {
    const read = (name: string): Both<Traced> =>
      remember(this.#values, `${space}.${name}`, () => this.world.cells.cell(() => make(name), CYCLIC))();
    return onBoth((side) =>
      map({ keys: () => (kind && this.code.modules[side]?.[kind].keys()) || [], get: (name) => read(name)[side] }),
    );
  }
}

export interface Step {
  readonly name: string;
  readonly key?: Key;
}

/** An instance of a module call. It has no `module` where we cannot read the code. */
export interface Called {
  readonly address: string;
  readonly call: BlockInstance;
  readonly module?: ModuleInstance;
}
