import { createHash } from "node:crypto";
import type { PlannedChange } from "../../plan/plan.ts";
import { DEFAULT_POLICIES, HOLDERS, POLICY_ATTRIBUTES, ROLES } from "../../providers/index.ts";
import { code } from "../../report/message.ts";
import { groupBy } from "../../support/collections.ts";
import { counted, listed } from "../../support/text.ts";
import { childAt, sameValue, textAt, textsAt, type Value } from "../../terraform/value.ts";
import { findIndexShifts } from "../refactoring/index-shift.ts";
import { findRenames } from "../refactoring/rename-without-moved.ts";
import type { Concern, PlanContext, Rule } from "../rule.ts";
import { placeAtChange, showIfPublic, writes } from "../shared/changes.ts";
import { type Gain, grantGains, type Reveal } from "./grants.ts";
import { Ingress } from "./ingress.ts";
import { type PlannedPolicy, Policies, policiesAt } from "./policies.ts";
import { policyGains } from "./policy-gains.ts";
import { isUnread, parsePolicy, parseRole, type Statement } from "./statements.ts";

const ATTRIBUTES_BY_TYPE = groupBy(POLICY_ATTRIBUTES, ({ type }) => type);

const MOST_PHRASES = 4;

export const accessWidened: Rule = {
  name: "access-widened",
  levels: { default: "warning", strict: "error" },
  check: { plan: findWiderAccess },
};

function findWiderAccess(context: PlanContext): Concern[] {
  const { plan, redactor } = context;
  // Access that only moves to another address is not wider.
  const successors = new Map([...findRenames(context).successors, ...findIndexShifts(context).successors]);
  const predecessors = new Map([...successors].map(([from, to]) => [to, from]));
  const [policies, ingress] = [new Policies(context), new Ingress(plan)];
  const findings: Concern[] = [];
  const unread: string[] = [];
  for (const change of plan.changes.filter(writes)) {
    const earlier = (predecessors.get(change) ?? change).before;
    const before = changesHolder(earlier, change.after) ? null : earlier;
    const compared = comparePolicies(change, before, policies);
    // A document that is read during the apply may hold secrets, and they pass into the policy.
    const isSecret = compared.flatMap(({ documents }) => documents).some((read) => redactor.hides(read, "after", []));
    const reveal: Reveal = (path, text) => (isSecret ? undefined : showIfPublic(redactor, change, "after", path, text));
    const gains = [
      ...ingress.gains(change, earlier, reveal),
      ...grantGains(change.type, before, change.after, reveal),
      ...compared.flatMap(({ allowed, statements, attribute }) => policyGains(allowed, statements, attribute, reveal)),
    ];
    if (compared.some(({ statements }) => statements.some(isUnread))) unread.push(code(change.address.text));
    if (gains.length > 0) findings.push(describeGains(context, change, gains, reveal));
  }
  const note = `Not checked for wider access, since the policy or a part of it is known only after the apply: ${listed(unread)}.`;
  if (unread.length > 0) context.notes.push(note);
  return findings;
}

interface Compared extends PlannedPolicy {
  readonly attribute: string;
  /** The statements that held before. */
  readonly allowed: readonly Statement[];
}

function comparePolicies(change: PlannedChange, before: Value, policies: Policies): Compared[] {
  const role = ROLES.get(change.type);
  if (role) {
    const [allowed, statements] = [parseRole(role, before), parseRole(role, change.after)];
    return [{ attribute: role.attribute, allowed, statements, documents: [] }];
  }
  return (ATTRIBUTES_BY_TYPE.get(change.type) ?? [])
    .filter(({ attribute }) => !sameValue(childAt(before, attribute), childAt(change.after, attribute)))
    .map(({ attribute }) => ({
      ...policies.planned(change, attribute),
      attribute,
      allowed: [...policiesAt(before, attribute).flatMap(parsePolicy), ...grantedByDefault(change)],
    }));
}

/** When another role, bucket or network gets the access, all of it is new. */
function changesHolder(before: Value, after: Value): boolean {
  return HOLDERS.some((name) => {
    const [old, planned] = [textAt(before, name), textAt(after, name)];
    return old !== undefined && planned !== undefined && old.split("/").at(-1) !== planned.split("/").at(-1);
  });
}

/** Every key policy lets an account manage the key, as the one that AWS writes does. */
function grantedByDefault({ type, before }: PlannedChange): Statement[] {
  const pattern = DEFAULT_POLICIES.get(type);
  if (!pattern || childAt(before, "policy")) return [];
  const principals = [{ pattern: "?".repeat(12) }];
  return [{ allows: true, actions: [{ pattern }], resources: [{ pattern: "*" }], principals, conditions: [] }];
}

function describeGains(context: PlanContext, change: PlannedChange, gains: readonly Gain[], reveal: Reveal): Concern {
  const phrases = [...new Set(gains.map(({ phrase }) => phrase))];
  const more = phrases.length - MOST_PHRASES;
  const shown = more > 0 ? [...phrases.slice(0, MOST_PHRASES), `makes ${counted(more, "more grant")}`] : phrases;
  const extents = gains.map(({ path, extent }) => reveal(path, extent));
  const risk = gains.map(({ path, kind }, index) => `${path[0] ?? ""} ${extents[index] ?? kind}`).sort();
  const holders = HOLDERS.flatMap((name) => textsAt(change.after, name).map((holder) => reveal([name], holder)));
  const isHidden = [...extents, ...holders].includes(undefined);
  return placeAtChange(context, change, {
    message: `${code(change.address.text)} ${change.action === "create" ? "is new and" : "now"} ${listed(shown)}.`,
    risk: [...(isHidden ? [...risk, codeBehind(context, change)] : new Set(risk)), holders.join()],
  });
}

/** A hidden value may not enter a key. The committed files stand in for it, so any edit to them asks for a new acceptance. */
function codeBehind({ subject, traces }: PlanContext, change: PlannedChange): string {
  const causes = traces.get(change)?.causes ?? [];
  const files = causes.length > 0 ? causes.map(({ file }) => file) : (subject?.affectedBy ?? []);
  const hash = createHash("sha256");
  for (const file of new Set(files)) {
    if (subject?.head.code.snapshot.isPublic(file)) hash.update(subject.head.code.snapshot.bytes(file) ?? "");
  }
  return hash.digest("hex");
}
