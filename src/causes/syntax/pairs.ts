// The two versions of a module and of its blocks. All instances share them.
import type { Code } from "../../code/code.ts";
import type { Module } from "../../code/module.ts";
import type { Block } from "../../hcl/syntax.ts";
import { blocksOf } from "../../hcl/walk.ts";
import { remember } from "../../support/collections.ts";
import { type Both, type Either, lent, NONE, onBoth, type Reasons, union, widen } from "../values/reasons.ts";
import { argumentsOf, type Locate, loneBlock, mergeArgument, mergeFields } from "./fields.ts";
import { isSame, type Merged } from "./merged.ts";

export class BlockPair {
  /** A block that only one side has is lent to the other, so that it counts once, at its first line. */
  readonly blocks: Both<Block>;
  readonly lone: Reasons;
  /** What either version sets, without the engine's own arguments. */
  readonly names: readonly string[];
  readonly #arguments = new Map<string, Merged | undefined>();
  readonly #settings = new Map<string, Merged | undefined>();

  constructor(
    readonly written: Either<Block>,
    readonly locate: Locate,
  ) {
    this.blocks = lent(written);
    this.lone = loneBlock(written, locate);
    this.names = [...new Set([...argumentsOf(written.head), ...argumentsOf(written.base)])];
  }

  locatedBy(locate: Locate): BlockPair {
    return new BlockPair(this.written, locate);
  }

  argument(name: string): Merged | undefined {
    return remember(this.#arguments, name, () => mergeArgument(this.blocks, name, this.locate));
  }

  /** An argument of the `lifecycle` block. */
  setting(name: string): Merged | undefined {
    return remember(this.#settings, name, () => mergeArgument(this.lifecycles(), name, this.locate));
  }

  lifecycles(): Either<Block> {
    return onBoth((side) => blocksOf(this.blocks[side], "lifecycle")[0]);
  }
}

type Kind = "resources" | "calls" | "outputs" | "variables" | "providers";

export class ModulePair {
  readonly locate: Locate;
  readonly #blocks = new Map<string, BlockPair | undefined>();
  readonly #locals = new Map<string, Merged | undefined>();
  readonly #called = new Map<BlockPair, ModulePair | undefined>();

  /** `redirected` is set where the sides are different folders: the edit that chose another one. */
  constructor(
    readonly modules: Either<Module>,
    private readonly code: Both<Code>,
    private readonly locateChanged: Locate,
    readonly redirected?: Reasons,
  ) {
    const isWhole = !modules.head?.faults.length && !modules.base?.faults.length;
    this.locate = (side, place) => {
      const isShared = redirected && code.head.snapshot.has(place.file) && code.base.snapshot.has(place.file);
      const reasons = isShared ? redirected : union(locateChanged(side, place), redirected ?? NONE);
      // What seems to come or go may only have been lost with the part of a file that we could not read.
      return isWhole ? reasons : widen(reasons);
    };
  }

  /** The names differ for what has moved. */
  block(kind: Kind, head: string, base: string = head): BlockPair | undefined {
    return remember(this.#blocks, `${kind} ${head} ${base}`, () => {
      const written = { head: this.modules.head?.[kind].get(head), base: this.modules.base?.[kind].get(base) };
      return written.head || written.base ? new BlockPair(written, this.locate) : undefined;
    });
  }

  local(name: string): Merged | undefined {
    return remember(this.#locals, name, () =>
      mergeFields(
        onBoth((side) => this.modules[side]?.locals.get(name)),
        this.locate,
      ),
    );
  }

  /** Undefined where either side of the call leads out of the repository. */
  called(call: BlockPair): ModulePair | undefined {
    return remember(this.#called, call, () => {
      const callers = lent(this.modules);
      const { head, base } = onBoth((side) => this.code[side].called(callers[side], call.blocks[side]));
      if (!head || !base || head.files.length + base.files.length === 0) return undefined;
      const modules = lent({ head: head.files.length ? head : undefined, base: base.files.length ? base : undefined });
      const redirected = modules.head.dir === modules.base.dir ? undefined : this.#redirection(call);
      return new ModulePair(modules, this.code, this.locateChanged, redirected);
    });
  }

  #redirection({ blocks }: BlockPair): Reasons {
    const { head, base } = onBoth((side) => blocks[side].attributes.get("source"));
    return head && base && !isSame(head.value, base.value) ? this.locate("head", head) : (this.redirected ?? NONE);
  }
}
