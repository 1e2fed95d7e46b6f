// Input variables: which of the places that set one wins on each side.

import type { Plan } from "../../plan/plan.ts";
import { remember } from "../../support/collections.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { varFilesOf } from "../../targets/var-files.ts";
import type { HclFile } from "../../terraform/hcl/syntax.ts";
import { isTrueAt } from "../../terraform/hcl/walk.ts";
import { alike, completed, evaluate, type Frame } from "../evaluate.ts";
import { type Field, type Locate, mergeFields } from "../syntax/fields.ts";
import type { BlockPair } from "../syntax/pairs.ts";
import { contradicts, explain, settle } from "../values/explain.ts";
import { type Both, type Either, isNone, NONE, onBoth, type Provenance, SIDES, union } from "../values/reasons.ts";
import { asScalar, ERROR, fromValue, opaque, ownProvenance, reached, type Traced, toValue } from "../values/traced.ts";
import { converted, spelled } from "./types.ts";

export class Variables {
  readonly #types = new Map<BlockPair, Either<Traced>>();
  readonly #files: Both<HclFile[]>;

  /** `configured` is the target's entry in the config file, if that changed. */
  constructor(
    private readonly sides: Both<ResolvedTarget>,
    private readonly plan: Plan,
    private readonly configured: Provenance,
  ) {
    this.#files = onBoth((side) => varFilesOf(sides[side]));
  }

  /** A variable of the root. Its lines carry its name. */
  ofRoot(name: string, declaration: BlockPair, frame: Frame): Both<Traced> {
    const named = (reasons: Provenance): Provenance => (isNone(reasons) ? reasons : { ...reasons, variables: [name] });
    const locate: Locate = (side, place) => named(declaration.locate(side, place));
    const own = declaration.locatedBy(locate);
    const given = this.#fromFiles(name, locate, named(this.configured), frame);
    const expected = this.finished(own, given, frame);
    const planned = this.plan.variables.get(name);
    if (planned === undefined || planned === null || !own.written.head) return expected;
    const actual = converted(fromValue(planned), this.#typeOf(own, frame).head);
    if (expected.head.shape.kind !== "error" && !contradicts(expected.head, toValue(actual))) return expected;
    // It came from outside the code. A `-var` overrides every file, and the environment only the default.
    if (given.head && own.written.base) return alike(actual);
    if (given.base || !own.written.base) return settle({ head: actual, base: expected.base });
    const { head, base } = onBoth((side) => this.sides[side].target.env[`TF_VAR_${name}`]);
    if (head === base) return alike(actual);
    return settle({ head: reached(actual, named(this.configured)), base: opaque(`TF_VAR_${name}`) });
  }

  #fromFiles(name: string, locate: Locate, configured: Provenance, frame: Frame): Either<Traced> {
    const winners = onBoth((side) =>
      this.#files[side].findLast((file) => file.attributes.has(name))?.attributes.get(name),
    );
    const read = (fields: Either<Field>): Either<Traced> => {
      const node = mergeFields(fields, locate);
      return node ? evaluate(node, frame) : {};
    };
    // Each winner as both sides have it, even where the other side overrides it or does not load its file.
    const versions = onBoth((of): Either<Field> => {
      const file = winners[of]?.file;
      return onBoth((side) => (file ? this.sides[side].code.file(file)?.attributes.get(name) : undefined));
    });
    const hasMoved = !versions.head.base && !versions.base.head;
    if (winners.head?.file === winners.base?.file || hasMoved) return read(winners);
    const addedOrRemoved = SIDES.map((side) => {
      const winner = winners[side];
      return winner && !(versions[side].head && versions[side].base) ? locate(side, winner) : NONE;
    });
    const choice = addedOrRemoved.every(isNone) ? configured : union(...addedOrRemoved);
    return onBoth((side) => {
      const value = read(versions[side])[side];
      return value && reached(value, choice);
    });
  }

  /** The value that is given, or else the default, in the declared type. */
  finished(declaration: BlockPair, given: Either<Traced>, frame: Frame): Both<Traced> {
    const node = declaration.argument("default");
    const types = this.#typeOf(declaration, frame);
    const values = onBoth((side) => {
      const nullable = declaration.blocks[side].attributes.has("nullable")
        ? isTrueAt(declaration.blocks[side], "nullable")
        : true;
      const value = given[side];
      if (!declaration.written[side]) return ERROR;
      if (value && (nullable || asScalar(value) !== null)) return converted(value, types[side]);
      const otherwise = (node && evaluate(node, frame)[side]) ?? ERROR;
      return reached(
        converted(otherwise, types[side]),
        union(declaration.addedOrRemoved, ownProvenance(value ?? ERROR)),
      );
    });
    // A type that converts the same value in another way.
    const isRetyped = values.head.shape.kind === "scalar" && isNone(explain(values));
    return completed(isRetyped ? { ...values, head: reached(values.head, explain(types)) } : values);
  }

  #typeOf(declaration: BlockPair, frame: Frame): Either<Traced> {
    return remember(this.#types, declaration, () => {
      const fields = onBoth((side) => {
        const type = declaration.blocks[side].attributes.get("type");
        return type && { ...type, value: spelled(type.value) };
      });
      const node = mergeFields(fields, declaration.locate);
      return node ? evaluate(node, frame) : {};
    });
  }
}
