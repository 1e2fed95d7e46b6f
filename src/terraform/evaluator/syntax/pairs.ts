// The two versions of a module and of its blocks. All instances share them.

import { remember } from "../../../support/collections.ts";
import type { Code } from "../../code.ts";
import type { Downloads, ModuleRequest } from "../../downloaded.ts";
import { isDownloadedPath, pathInPackage, requestKey } from "../../downloaded.ts";
import type { Block } from "../../hcl/syntax.ts";
import { findBlocks } from "../../hcl/walk.ts";
import type { Module } from "../../module.ts";
import { asGuess, isNone, NONE, type Provenance, union } from "../provenance.ts";
import { type Both, type Either, fillMissingSide, onBoth, otherThan, type Side } from "../sides.ts";
import { explain } from "../values/compare.ts";
import { asString } from "../values/inspect.ts";
import type { Traced } from "../values/traced.ts";
import { addedOrRemovedBlock, argumentNames, type Locate, mergeArgument, mergeFields } from "./fields.ts";
import type { Merged } from "./merged.ts";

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
  readonly downloads?: Downloads;
  readonly locate: Locate;
}

export class ModulePair {
  readonly locate: Locate;
  readonly #blocks = new Map<string, BlockPair | undefined>();
  readonly #locals = new Map<string, Merged | undefined>();
  readonly #called = new Map<BlockPair, Map<string, ModulePair | undefined>>();

  /**
   * `redirected` is set where the sides are different folders or versions: the edit that chose another one.
   */
  constructor(
    readonly modules: Either<Module>,
    private readonly library: Library,
    readonly redirected?: Provenance,
  ) {
    const { code, locate } = library;
    const isWhole = !modules.head?.diagnostics.length && !modules.base?.diagnostics.length;
    this.locate = (side, place) => {
      if (isDownloadedPath(place.file)) return withLineInModule(redirected ?? NONE, side, place);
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

  /** Undefined unless we have the code of both sides. `source` and `version` are evaluated, since they may use variables. */
  called(call: BlockPair, source: Either<Traced>, version: Either<Traced>): ModulePair | undefined {
    const requests = onBoth((side) => ({ source: asString(source[side]) ?? "", version: asString(version[side]) }));
    const byRequest = remember(this.#called, call, () => new Map<string, ModulePair | undefined>());
    return remember(byRequest, requestKey(requests.head) + requestKey(requests.base), () => {
      const { head, base } = onBoth((side) => this.#findCalled(call, side, requests[side]));
      if (!head || !base || head.files.length + base.files.length === 0) return undefined;
      const modules = { head: head.files.length ? head : base, base: base.files.length ? base : head };
      if (modules.head.dir === modules.base.dir) return new ModulePair(modules, this.library);
      const edit = union(explain(source), explain(version));
      return new ModulePair(modules, this.library, isNone(edit) ? (this.redirected ?? NONE) : edit);
    });
  }

  #findCalled({ blocks, written }: BlockPair, side: Side, request: ModuleRequest): Module | undefined {
    const { code, downloads } = this.library;
    const callers = fillMissingSide(this.modules);
    // Only the version that has a call knows what is behind it.
    const { download } = callers[written[side] ? side : otherThan(side)];
    if (download) return download.called.get(blocks[side].labels[0] ?? "");
    const caller = callers[callers[side].download ? otherThan(side) : side];
    return code[side].called(caller, request.source) ?? downloads?.get(requestKey(request));
  }
}

/** An edit inside a downloaded module counts as the line that chose the version, and is named beside it. */
function withLineInModule(choice: Provenance, side: Side, { file, line }: { file: string; line: number }): Provenance {
  const inModule = { file: pathInPackage(file), line, side };
  return isNone(choice) ? NONE : { ...choice, lines: choice.lines.map((cause) => ({ inModule, ...cause })) };
}
