import { remember } from "../../support/collections.ts";
import { alike, evaluate, type Frame } from "../evaluate.ts";
import type { Merged } from "../syntax/merged.ts";
import type { BlockPair } from "../syntax/pairs.ts";
import { explain } from "../values/explain.ts";
import { type Both, type Either, type Provenance, unionAll } from "../values/reasons.ts";
import { opaque, type Traced } from "../values/traced.ts";
import type { ModuleInstance } from "./instance.ts";
import type { Key, Repetition } from "./repetition.ts";

/** One instance of a resource or of a module call. The keys differ for one that has moved. */
export class BlockInstance {
  readonly pair: BlockPair;
  readonly frame: Frame;
  readonly #arguments = new Map<string, () => Either<Traced>>();
  #edits?: Provenance;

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
    return remember(this.#arguments, name, () =>
      this.module.context.lazyValues.lazy(() => this.valueOf(node), CYCLIC),
    )();
  }

  /** Why any of its arguments differs. */
  edits(): Provenance {
    const names = this.pair.names.filter((name) => name !== "providers");
    this.#edits ??= unionAll(names.map((name) => explain(this.argument(name))));
    return this.#edits;
  }
}

export const CYCLIC = alike(opaque("cycle"));
