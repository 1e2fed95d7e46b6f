import { formatPath } from "../../plan/path.ts";
import type { PlannedChange, Transition } from "../../plan/plan.ts";
import { code } from "../../report/message.ts";
import { counted, listed } from "../../support/text.ts";
import { formatKey, quoteHcl } from "../../terraform/address.ts";
import { type Concern, type PlanContext, type Rule, shared } from "../rule.ts";
import { findingOn } from "../shared/changes.ts";
import { movedBlock } from "./addresses.ts";
import { countedBlock, forEachFor, listsIn } from "./for-each.ts";
import { findShifts, type Shift } from "./shifts.ts";

const MOST_NAMED = 5;

export const indexShift: Rule = {
  name: "index-shift",
  levels: { default: "warning", strict: "error" },
  check: {
    plan: (context) => findIndexShifts(context).shifts.map((shift) => shiftFinding(context, shift)),
  },
};

/** `successors` leads from the change at each item's old index to the change at its new one. */
export const findIndexShifts = shared((context: PlanContext) => {
  const shifts = findShifts(context.plan).filter((shift) => comesFromAList(context, shift));
  const successors = shifts.flatMap(({ moved, changes }) =>
    moved.map(([from, to]) => [changes.get(from), changes.get(to)] as [PlannedChange, PlannedChange]),
  );
  return { shifts, successors };
});

/** `8000 + count.index` turning into `8001 + count.index` moves values along too. */
function comesFromAList(context: PlanContext, shift: Shift): boolean {
  const block = countedBlock(context, shift);
  return !block || shift.before.size !== shift.after.size || listsIn(block).length > 0;
}

function shiftFinding(context: PlanContext, shift: Shift): Concern {
  const { before, after, moved, changes } = shift;
  const removed = [...before].filter(([item]) => !after.has(item)).map(([, index]) => index);
  const added = [...after].filter(([item]) => !before.has(item)).map(([, index]) => index);
  const edits = [
    removed.length > 0 ? `removing ${named(context, shift, "before", removed)}` : [],
    added.length > 0 ? `adding ${named(context, shift, "after", added)}` : [],
  ].flat();
  const edit = edits.join(" and ") || "reordering the list";
  const overwritten = moved.flatMap((indexes) => indexes.flatMap((index) => changes.get(index) ?? []));
  const replaced = overwritten.find(({ action }) => action === "replace");
  const harm = replaced ? "would be destroyed and created again" : "would be rewritten onto another item's object";
  return findingOn(context, replaced ?? (overwritten[0] as PlannedChange), {
    address: shift.counted,
    message: `The \`count\` indexes of ${code(shift.counted)} shift: ${counted(moved.length, "untouched item")} ${harm}, only for ${edit}.`,
    fix: fixFor(context, shift),
    risk: [replaced ? "replace" : "update", moved.join(" ")],
  });
}

/** Items by their values, or by their indexes where those are hidden or long. */
function named(
  { redactor }: PlanContext,
  { instances, path }: Shift,
  side: "before" | "after",
  indexes: readonly number[],
): string {
  const names = indexes.map((index, position) => {
    const instance = instances.get(index) as Transition;
    const value = position < MOST_NAMED && !redactor.hides(instance, side, path) && redactor.show(instance, side, path);
    return value && value.length <= 100 ? code(value) : `item ${index}`;
  });
  return listed(names, MOST_NAMED);
}

function fixFor(context: PlanContext, shift: Shift): string {
  const { counted, before, after } = shift;
  const { form, keys } = forEachFor(context, shift);
  const stays = [...before].flatMap(([item, from]) =>
    after.has(item) ? [{ from, to: after.get(item) as number }] : [],
  );
  const keyOf = (index: number): string => keys?.get(index) ?? `KEY OF ITEM ${index}`;
  const attribute = keys ? formatPath(shift.path) : "a value that names each item";
  return [
    form
      ? `# Put this in place of count, and each.value in place of ${form.list}[count.index]:`
      : `# Put a for_each in place of count, with ${attribute} as the key:`,
    `for_each = ${form?.expression ?? `toset([${[...after.values()].map((index) => quoteHcl(keyOf(index))).join(", ")}])`}`,
    "",
    "# Then add to the root module, so that each item keeps its object:",
    ...stays.map(({ from, to }) => movedBlock(counted + formatKey(from), counted + formatKey(keyOf(to)))),
  ].join("\n");
}
