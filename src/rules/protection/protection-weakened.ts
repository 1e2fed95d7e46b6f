import type { PlannedChange } from "../../plan/plan.ts";
import { PROTECTIONS, PROTECTORS, STATEFUL_TYPES } from "../../providers/index.ts";
import { ON } from "../../providers/switches.ts";
import { code } from "../../report/message.ts";
import { groupBy } from "../../support/collections.ts";
import { listed } from "../../support/text.ts";
import { childAt, sameValue, type Value } from "../../terraform/value.ts";
import type { Concern, PlanContext, Rule } from "../rule.ts";
import { destroys, placeAtChange, placeAtValues, showIfPublic, writes } from "../shared/changes.ts";
import { describeFlip, type Flip, SwitchTable } from "../shared/switches.ts";
import { findEarlierExpiry } from "./expiry.ts";
import { findLiftedGuards } from "./prevent-destroy.ts";
import { findReferents } from "./references.ts";

const SWITCHES = new SwitchTable(PROTECTIONS);

export const protectionWeakened: Rule = {
  name: "protection-weakened",
  levels: { default: "warning", strict: "error" },
  check: {
    code: findLiftedGuards,
    plan: (context) => [...findFlipped(context), ...findRemoved(context), ...findEarlierExpiry(context)],
  },
};

/** One finding for each protection of a resource and each line that weakens it. */
function findFlipped(context: PlanContext): Concern[] {
  return context.plan.changes.flatMap((change) => {
    const flips = writes(change) && change.before !== null ? SWITCHES.findUnsafeFlips(change) : [];
    const place = ({ leaf }: Flip): Concern => placeAtValues(context, change, [leaf.path], { message: "", risk: [] });
    const groups = groupBy(flips, (flip) => JSON.stringify([flip.setting.topic, place(flip)]));
    return Array.from(groups.values(), (group) => {
      const [first] = group as [Flip];
      const described = group.map((flip) => ({ ...flip, ...describeFlip(context.redactor, change, flip) }));
      const phrases = [...new Set(described.map(({ phrase }) => phrase))];
      return {
        ...place(first),
        message: `This weakens the ${first.setting.topic} of ${code(change.address.text)}: ${listed(phrases, 3)}.`,
        risk: described.map(({ setting, value }) => `${setting.path.join(".")}=${value ?? "hidden"}`),
      };
    });
  });
}

/** A resource that gave the protection is deleted, and what it protected stays. */
function findRemoved(context: PlanContext): Concern[] {
  const protectors = context.plan.changes.filter(({ type, deposed }) => PROTECTORS.has(type) && !deposed);
  const created = groupBy(
    protectors.filter(({ action }) => action === "create"),
    ({ type }) => type,
  );
  return protectors.flatMap((change) => {
    const protector = PROTECTORS.get(change.type);
    if (!protector || change.action !== "delete" || isOff(change, protector.topic)) return [];
    const { topic, subject } = protector;
    const read = (values: Value): Value | undefined => (subject ? childAt(values, subject) : null);
    const name = read(change.before);
    const goesToo = findReferents(context, name).some((other) => destroys(other) && isSubject(other, change));
    if (
      goesToo ||
      created.get(change.type)?.some((other) => sameValue(read(other.after), name) && !isOff(other, topic))
    )
      return [];
    const shown =
      subject && typeof name === "string" && showIfPublic(context.redactor, change, "before", [subject], name);
    const message = `Deleting ${code(change.address.text)} weakens the ${topic} of ${shown ? code(shown) : "what it covers"}, which stays.`;
    return placeAtChange(context, change, { message, risk: ["deleted"] });
  });
}

/** A bucket shares its id with its policy and its other settings, which have the same attribute that names it. */
function isSubject(candidate: PlannedChange, protector: PlannedChange): boolean {
  return candidate.type !== protector.type && (STATEFUL_TYPES.has(candidate.type) || !isSetting(candidate, protector));
}

function isSetting({ before }: PlannedChange, { type }: PlannedChange): boolean {
  return childAt(before, PROTECTORS.get(type)?.subject ?? "") !== undefined;
}

/** Whether a resource that comes or goes gives no protection anyway, as with suspended versioning. */
function isOff(change: PlannedChange, topic: string): boolean {
  const flips = SWITCHES.findFlips(change).filter(({ setting }) => setting.topic === topic && setting.scale === ON);
  return flips.length > 0 && flips.every(({ setting, leaf }) => setting.scale(leaf.before ?? leaf.after) === 0);
}
