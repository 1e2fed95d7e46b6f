// Opens a unit's configuration through the stacks above it: on one side to read it, or on both to compare them.

import { posix } from "node:path";
import type { Code } from "../code.ts";
import { completed } from "../evaluator/evaluate.ts";
import { Files } from "../evaluator/functions/files.ts";
import { LazyValues } from "../evaluator/lazy-values.ts";
import type { Provenance } from "../evaluator/provenance.ts";
import { NONE } from "../evaluator/provenance.ts";
import type { Both, Either } from "../evaluator/sides.ts";
import { fillMissingSide, onBoth, SIDES } from "../evaluator/sides.ts";
import { explain } from "../evaluator/values/compare.ts";
import type { Traced } from "../evaluator/values/traced.ts";
import { map } from "../evaluator/values/traced.ts";
import { findBlocks } from "../hcl/walk.ts";
import type { ConfigContext, Trail } from "./config.ts";
import { ConfigFile, take, UNIT_FILE } from "./config.ts";

/** Where a unit's configuration is. */
export interface UnitLocation {
  /** Its `terragrunt.hcl`. Absent for a unit that a stack takes from outside the repository. */
  readonly config?: string;
  /** For a unit that a stack generates: each block on the way to it, the outermost first. */
  readonly stacks?: readonly StackEntry[];
}

export interface StackEntry {
  readonly file: string;
  /** The folder that this stack file runs in. */
  readonly dir: string;
  readonly type: "unit" | "stack";
  readonly name: string;
}

export interface UnitSide extends UnitLocation {
  readonly dir: string;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** The unit's own file, with the values that its stacks pass down. */
export function openUnit(context: ConfigContext, sides: Either<UnitSide>): { file: ConfigFile; stack?: ConfigFile } {
  const both = fillMissingSide(sides);
  let stack: ConfigFile | undefined;
  let values: Both<Traced> | undefined;
  for (const [index, entry] of (both.head.stacks ?? []).entries()) {
    const entries = { head: entry, base: both.base.stacks?.[index] ?? entry };
    stack = new ConfigFile(
      context,
      onBoth((side) => entries[side].file),
      { dir: onBoth((side) => entries[side].dir), values },
    );
    values = completed(take(take(take(stack.own, entry.type), entry.name), "values"), map(new Map()));
  }
  const paths = onBoth((side) => both[side].config ?? posix.join(both[side].dir, UNIT_FILE));
  return { file: new ConfigFile(context, paths, { dir: onBoth((side) => both[side].dir), values }), stack };
}

/** A unit's inputs on both sides, and the edits behind its source and behind a line of a file that it generates. */
export function compareUnits(
  context: ConfigContext,
  sides: Either<UnitSide>,
): { inputs(): Either<Traced>; sourceEdits(): Provenance; generatedEdits(place: Place): Provenance | undefined } {
  const { file } = openUnit(context, sides);
  const generatedEdits = (place: Place): Provenance | undefined => {
    for (const one of [file, ...file.includes.map((include) => include.file)]) {
      const blocks = SIDES.flatMap((side) =>
        one.body[side]?.file === place.file ? findBlocks(one.body[side], "generate") : [],
      );
      const label = blocks.find(({ line, endLine }) => line <= place.line && place.line <= endLine)?.labels[0];
      if (label === undefined) continue;
      const edits = explain(["generate", label, "contents"].reduce(take, one.own));
      const own = edits.lines.filter((cause) => cause.file === place.file && cause.line === place.line);
      return own.length > 0 ? { ...edits, lines: own } : edits;
    }
    return undefined;
  };
  const sourceEdits = (): Provenance => explain(take(file.field("terraform"), "source"));
  return { inputs: () => file.field("inputs"), sourceEdits, generatedEdits };
}

export type StaticContext = ConfigContext & { readonly trail: Trail };

/** A context for one side, which notes all that is looked at. */
export function createStaticContext(code: Code, checkout: string | undefined): StaticContext {
  const side = { code, checkout, root: { dir: ".", dialect: "terraform" as const } };
  const trail = { files: new Set<string>(), calls: [], diagnostics: [], doubts: new Set<string>() };
  const files = new Files({ head: side, base: side }, []);
  return {
    code: { head: code, base: code },
    files,
    lazyValues: new LazyValues(),
    locate: () => NONE,
    trail,
    isOneSided: true,
  };
}
