// What one policy allows by wildcard that the earlier ones did not.
import { code } from "../../report/message.ts";
import { groupBy } from "../../support/collections.ts";
import { listed } from "../../support/text.ts";
import { fingerprint, type Path, UNKNOWN } from "../../terraform/value.ts";
import type { Gain, Reveal } from "./grants.ts";
import {
  contains,
  type Grant,
  implies,
  isUnread,
  isWild,
  namesTheCaller,
  type Scope,
  type Statement,
} from "./statements.ts";
import { mayOverlap } from "./wildcards.ts";

export function policyGains(before: Policy, after: Policy, attribute: string, reveal: Reveal): Gain[] {
  const path = [attribute];
  const show: Show = (text) => reveal(path, text);
  const [allowedBefore, deniedBefore] = [before.filter(({ allows }) => allows), before.filter(({ allows }) => !allows)];
  const denied = after.filter(({ allows }) => !allows);
  const wide = after
    .filter(({ allows }) => allows)
    .flatMap(splitIntoGrants)
    .filter((grant) => isPublic(grant) || isWild(grant.action))
    .filter((grant) => !denied.some((statement) => surelyCovers(statement, grant)));
  const kept = new Set(wide.filter((grant) => allowedBefore.some((statement) => held(statement, grant, wide))));
  const gained = wide.filter((grant) => !kept.has(grant));
  // A Deny may stand in the part that could not be read.
  const lifted = (after.some(isUnread) ? [] : deniedBefore)
    .flatMap(splitIntoGrants)
    .filter((denial) => !denied.some((statement) => stillDenies(statement, denial)))
    .filter((denial) => [...kept].some((grant) => overlaps(grant, denial)));
  const denials = liftedPhrase(lifted, show);
  // The grants of one statement share its conditions, and are described in one phrase. Those to anyone come first.
  const described = [gained.filter(isPublic), gained.filter((grant) => !isPublic(grant))]
    .flatMap((grants) => [...groupBy(grants, ({ conditions }) => conditions).values()])
    .flatMap((grants) => {
      const phrase = grantedPhrase(grants, grants.some(isPublic), show);
      return grants.map((grant) => toGain(grant, path, phrase));
    });
  return [...described, ...lifted.map((denial) => toGain(denial, path, denials))];
}

function splitIntoGrants({ actions, resources, principals, conditions }: Statement): Grant[] {
  return actions.flatMap((action) =>
    resources.flatMap((resource) => principals.map((principal) => ({ action, resource, principal, conditions }))),
  );
}

function isPublic({ principal, conditions }: Grant): boolean {
  return principal.pattern === "*" && !conditions.some(namesTheCaller);
}

function covers(statement: Statement, { action, resource, principal, conditions }: Grant): boolean {
  const within = (scopes: readonly Scope[], inner: Scope): boolean => scopes.some((outer) => contains(outer, inner));
  return (
    within(statement.actions.map(inLowerCase), inLowerCase(action)) &&
    within(statement.resources, resource) &&
    within(statement.principals, principal) &&
    implies(conditions, statement.conditions)
  );
}

/** An unknown value in a Deny may be any other, and one in a grant may be anything. */
function surelyCovers(statement: Statement, grant: Grant): boolean {
  const known = (scopes: readonly Scope[]): Scope[] => scopes.filter(({ pattern }) => pattern !== UNKNOWN);
  const widest = (scope: Scope): Scope => (scope.pattern === UNKNOWN ? { pattern: "*" } : scope);
  const { actions, resources, principals } = statement;
  return covers(
    { ...statement, actions: known(actions), resources: known(resources), principals: known(principals) },
    { ...grant, action: widest(grant.action), resource: widest(grant.resource), principal: widest(grant.principal) },
  );
}

/** Whether an earlier statement gave the grant. An unknown ARN cannot take the place of one that is still there. */
function held(statement: Statement, grant: Grant, planned: readonly Grant[]): boolean {
  const open = (part: "resource" | "principal", scopes: readonly Scope[]): readonly Scope[] => {
    if (grant[part].pattern !== UNKNOWN) return scopes;
    const beside = planned.filter(({ action }) => action.pattern === grant.action.pattern);
    return scopes.filter(({ pattern }) => pattern === "*" || !beside.some((other) => other[part].pattern === pattern));
  };
  const [resources, principals] = [open("resource", statement.resources), open("principal", statement.principals)];
  return covers({ ...statement, resources, principals }, grant);
}

/** An edited list of addresses lifts no Deny. A condition on something else does. */
function stillDenies(statement: Statement, denial: Grant): boolean {
  const conditions = statement.conditions.filter(({ key }) => !denial.conditions.some((old) => old.key === key));
  return covers({ ...statement, conditions }, denial);
}

function overlaps(a: Grant, b: Grant): boolean {
  const meet = ({ pattern: one }: Scope, { pattern: other }: Scope): boolean =>
    one === UNKNOWN || other === UNKNOWN || mayOverlap(one, other);
  return (
    meet(inLowerCase(a.action), inLowerCase(b.action)) && meet(a.resource, b.resource) && meet(a.principal, b.principal)
  );
}

function inLowerCase({ pattern, except }: Scope): Scope {
  const lower = (name: string): string => name.toLowerCase();
  return { pattern: pattern === UNKNOWN ? pattern : lower(pattern), except: except?.map(lower) };
}

function toGain(grant: Grant, path: Path, phrase: string): Gain {
  const scopes = [inLowerCase(grant.action), grant.resource, grant.principal];
  const extent = [
    ...scopes.map(({ pattern, except }) => fingerprint([pattern, except?.toSorted() ?? null])),
    ...grant.conditions
      .map(({ operator, key, values }) => [operator, key, ...values.map(fingerprint).sort()].join())
      .sort(),
  ];
  return { phrase, path, extent: extent.join(), kind: scopes.map(({ pattern }) => pattern === "*").join() };
}

type Policy = readonly Statement[];
type Show = (text: string) => string | undefined;

const [MOST_ACTIONS, MOST_RESOURCES] = [6, 3];

/** `grants` come from one statement. */
function grantedPhrase(grants: readonly Grant[], toAnyone: boolean, show: Show): string {
  const who = grants.every(({ principal }) => principal.except) ? "anyone but a few" : "anyone";
  const resources = [...new Set(grants.map(({ resource }) => resourceText(resource, show)))];
  const on = resources.every((text) => text !== undefined) ? ` on ${listed(resources, MOST_RESOURCES)}` : "";
  const actions =
    actionsText(grants, show) ?? (grants.some(({ action }) => isWild(action)) ? "a wildcard action" : "an action");
  return `${toAnyone ? `lets ${who} use` : "allows"} ${actions}${on}`;
}

function liftedPhrase(denials: readonly Grant[], show: Show): string {
  return `lifts a \`Deny\` that kept ${actionsText(denials, show) ?? "something"} out of a wildcard`;
}

/** The widest come first, since a long list is cut short. */
function actionsText(grants: readonly Grant[], show: Show): string | undefined {
  const width = ({ pattern }: Scope): number => (pattern === "*" ? 2 : Number(String(pattern).endsWith(":*")));
  const actions = grants.map(({ action }) => action).sort((a, b) => width(b) - width(a));
  const texts = [...new Set(actions.map((action) => actionText(action, show)))];
  return texts.every((text) => text !== undefined) ? listed(texts, MOST_ACTIONS) : undefined;
}

function actionText({ pattern, except }: Scope, show: Show): string | undefined {
  const names = (except ?? [pattern]).map((name) => (typeof name === "string" ? show(name) : undefined));
  if (!names.every((name) => name !== undefined)) return undefined;
  if (except) return `every action but ${listed(names.map(code), 3)}`;
  return pattern === "*" ? "every action (`*`)" : names.map(code).join();
}

function resourceText({ pattern, except }: Scope, show: Show): string | undefined {
  const name = pattern === UNKNOWN || pattern === "" ? undefined : show(pattern);
  if (name !== "*") return name && code(name);
  return except ? "all but some resources" : "every resource";
}
