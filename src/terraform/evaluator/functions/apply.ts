import { asGuess, type Both, type Either, onBoth, type Provenance, type Side, unionAll } from "../provenance.ts";
import { explain } from "../values/explain.ts";
import {
  ERROR,
  fromValue,
  holdsUnknown,
  opaque,
  ownProvenance,
  reached,
  type Traced,
  toValue,
  valueKey,
} from "../values/traced.ts";
import { computePlain, isFaithful, isPlain } from "./plain.ts";
import { REARRANGING } from "./rearranging.ts";
import { SELECTING, type Selecting } from "./selecting.ts";

/** These look at an argument that fails, or need not. */
const CATCHING = new Set(["try", "can", "&&", "||"]);

/** Calls a function on both sides. An argument that only one side has is left out on the other. */
export function apply(
  name: string,
  args: readonly Either<Traced>[],
  select: Selecting | undefined = SELECTING.get(name) ?? REARRANGING.get(name),
): Both<Traced> {
  let reasons: Provenance | undefined;
  const onSide = (side: Side): Traced => {
    const values = args.flatMap((arg) => arg[side] ?? []);
    const failed = CATCHING.has(name) ? undefined : values.find(({ shape }) => shape.kind === "error");
    const selected = failed ? reached(ERROR, ownProvenance(failed)) : select?.(values);
    if (selected) return selected;
    reasons ??= unionAll(args.map(explain));
    const plain = isPlain(name) ? values.map(toValue) : [undefined];
    const result = plain.every((value) => value !== undefined) ? computePlain(name, plain) : undefined;
    if (result !== undefined) return reached(fromValue(result), reasons);
    const isUnknown = (isFaithful(name) ? values : values.slice(0, 1)).some(holdsUnknown);
    const term = opaque(`${name}(${values.map(valueKey).join()})`, isUnknown, { name, args: values });
    return reached(term, isFaithful(name) || isUnknown ? reasons : asGuess(reasons));
  };
  if (args.some(({ head, base }) => head !== base)) return onBoth(onSide);
  const result = onSide("head");
  return { head: result, base: result };
}
