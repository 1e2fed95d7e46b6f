import { explain } from "../values/explain.ts";
import { type Both, type Either, onBoth, type Reasons, type Side, unionOf, widen } from "../values/reasons.ts";
import {
  digestOf,
  ERROR,
  fromValue,
  holdsUnknown,
  opaque,
  ownReasons,
  reached,
  type Traced,
  toValue,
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
  let reasons: Reasons | undefined;
  const onSide = (side: Side): Traced => {
    const values = args.flatMap((arg) => arg[side] ?? []);
    const failed = CATCHING.has(name) ? undefined : values.find(({ shape }) => shape.kind === "error");
    const selected = failed ? reached(ERROR, ownReasons(failed)) : select?.(values);
    if (selected) return selected;
    reasons ??= unionOf(args.map(explain));
    const plain = isPlain(name) ? values.map(toValue) : [undefined];
    const result = plain.every((value) => value !== undefined) ? computePlain(name, plain) : undefined;
    if (result !== undefined) return reached(fromValue(result), reasons);
    const isUnknown = (isFaithful(name) ? values : values.slice(0, 1)).some(holdsUnknown);
    const term = opaque(`${name}(${values.map(digestOf).join()})`, isUnknown);
    return reached(term, isFaithful(name) || isUnknown ? reasons : widen(reasons));
  };
  if (args.some(({ head, base }) => head !== base)) return onBoth(onSide);
  const result = onSide("head");
  return { head: result, base: result };
}
