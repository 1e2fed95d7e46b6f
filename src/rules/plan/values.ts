// Reading a plan's values, which are whatever the provider made them.
import type { Transition } from "../../plan/plan.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import { childAt, type Path, type Value } from "../../terraform/value.ts";

/** Whether the engine marks the place, or one that holds it, as sensitive. */
export function isMarked(marks: Value | undefined, path: Path): boolean {
  return path.reduce((inner, step) => (inner === true ? inner : childAt(inner, step)), marks) === true;
}

/** `text`, which was read from the value at `path`, if people may see it. */
export function unveiled(
  redactor: Redactor,
  transition: Transition,
  side: "before" | "after",
  path: Path,
  text: string,
): string | undefined {
  if (!redactor.hides(transition, side, path)) return redactor.showText(text) === text ? text : undefined;
  // One secret in a policy does not hide its other values.
  return redactor.show(transition, side, path).includes(JSON.stringify(text)) ? text : undefined;
}
