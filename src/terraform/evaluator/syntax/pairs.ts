// The two versions of a module and of its blocks. All instances share them.
import { posix } from "node:path";
import { remember } from "../../../support/collections.ts";
import type { Code } from "../../code.ts";
import type { DownloadedCode } from "../../downloaded.ts";
import type { Block } from "../../hcl/syntax.ts";
import { findBlocks, literalString } from "../../hcl/walk.ts";
import type { Module } from "../../module.ts";
import { asGuess, isNone, NONE, type Provenance, union } from "../provenance.ts";
import { type Both, type Either, fillMissingSide, onBoth } from "../sides.ts";
import { explain } from "../values/compare.ts";
import { asString } from "../values/inspect.ts";
import type { Traced } from "../values/traced.ts";
import { addedOrRemovedBlock, argumentNames, type Locate, mergeArgument, mergeFields } from "./fields.ts";
import { isSame, type Merged } from "./merged.ts";

export class BlockPair {
  /** A block that only one side has stands on both here, so that it counts as one edit, at its first line. */
  readonly blocks: Both<Block>;
  /** That edit, if there is one. */
  readonly addedOrRemoved: Provenance;
  /** What either version sets, without the engine's own arguments. */
  readonly names: readonly string[];
  readonly #arguments = new Map<string, Merged | undefined>();
  readonly #settings = new Map<string, Merged | undefined>();

  constructor(
    readonly written: Either<Block>,
    readonly locate: Locate,
  ) {
    this.blocks = fillMissingSide(written);
    this.addedOrRemoved = addedOrRemovedBlock(written, locate);
    this.names = [...new Set([...argumentNames(written.head), ...argumentNames(written.base)])];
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
    return onBoth((side) => findBlocks(this.blocks[side], "lifecycle")[0]);
  }
}

type Kind = "resources" | "calls" | "outputs" | "variables" | "providers";

/** Where modules come from, and which lines of their files may have changed. */
export interface Library {
  readonly code: Both<Code>;
  readonly downloaded?: DownloadedCode;
  readonly locate: Locate;
}

export class ModulePair {
  readonly locate: Locate;
  readonly #blocks = new Map<string, BlockPair | undefined>();
  readonly #locals = new Map<string, Merged | undefined>();
  readonly #called = new Map<BlockPair, Map<string, ModulePair | undefined>>();

  /**
   * `calls` are the names of the calls that lead here.
   * `redirected` is set where the sides are different folders: the edit that chose another one.
   */
  constructor(
    readonly modules: Either<Module>,
    private readonly library: Library,
    private readonly calls: readonly string[] = [],
    readonly redirected?: Provenance,
  ) {
    const { code, locate } = library;
    const isWhole = !modules.head?.diagnostics.length && !modules.base?.diagnostics.length;
    this.locate = (side, place) => {
      const isShared = redirected && code.head.snapshot.has(place.file) && code.base.snapshot.has(place.file);
      const provenance = isShared ? redirected : union(locate(side, place), redirected ?? NONE);
      // What seems to come or go may only have been lost with the part of a file that we could not read.
      return isWhole ? provenance : asGuess(provenance);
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
    const fields = onBoth((side) => this.modules[side]?.locals.get(name));
    return remember(this.#locals, name, () => mergeFields(fields, this.locate));
  }

  /** Undefined unless we have the code of both sides. `source` is evaluated, since it may use variables. */
  called(call: BlockPair, source: Either<Traced>): ModulePair | undefined {
    const sources = onBoth((side) => asString(source[side]));
    const bySource = remember(this.#called, call, () => new Map<string, ModulePair | undefined>());
    return remember(bySource, `${sources.head} ${sources.base}`, () => {
      const calls = [...this.calls, call.blocks.head.labels[0] ?? ""];
      const modules = this.#downloaded(call, calls) ?? this.#inRepository(sources);
      const redirected = modules?.head.dir === modules?.base.dir ? undefined : this.#redirection(source);
      return modules && new ModulePair(modules, this.library, calls, redirected);
    });
  }

  /** Only the head's modules are fetched. They stand for the base's too where it asks for the same. */
  #downloaded({ blocks }: BlockPair, calls: readonly string[]): Both<Module> | undefined {
    const asksForSame = ["source", "version"].every((name) => {
      const { head, base } = onBoth((side) => blocks[side].attributes.get(name)?.value);
      return head && base ? literalString(head) !== undefined && isSame(head, base) : head === base;
    });
    const { dialect } = fillMissingSide(this.modules).head;
    const module = asksForSame ? this.library.downloaded?.module(calls.join("."), dialect) : undefined;
    return module && { head: module, base: module };
  }

  #inRepository(sources: Both<string | undefined>): Both<Module> | undefined {
    const callers = fillMissingSide(this.modules);
    if (posix.isAbsolute(callers.head.dir)) return undefined;
    const { head, base } = onBoth((side) => this.library.code[side].called(callers[side], sources[side]));
    if (!head || !base || head.files.length + base.files.length === 0) return undefined;
    return fillMissingSide({ head: head.files.length ? head : undefined, base: base.files.length ? base : undefined });
  }

  #redirection(source: Either<Traced>): Provenance {
    const edit = explain(source);
    return isNone(edit) ? (this.redirected ?? NONE) : edit;
  }
}
