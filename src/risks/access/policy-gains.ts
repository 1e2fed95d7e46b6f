// What one policy allows by wildcard that the earlier ones did not.
import { fingerprint, type Path, UNKNOWN } from "../../plan/value.ts";
import { code } from "../../report/message.ts";
import { listed } from "../../support/text.ts";
import type { Gain, Reveal } from "./gain.ts";
import {
  type Condition,
  contains,
  implies,
  isUnread,
  namesTheCaller,
  type Scope,
  type Statement,
} from "./statements.ts";
import { hasWildcard, mayOverlap } from "./wildcards.ts";

/** One action on one resource for one principal. */
interface Grant {
  readonly action: Scope;
  readonly resource: Scope;
  readonly principal: Scope;
  readonly conditions: readonly Condition[];
}

export function policyGains(
  before: readonly Statement[],
  after: readonly Statement[],
  path: Path,
  reveal: Reveal,
): Gain[] {
  const show = (text: string): string | undefined => reveal(path, text);
  const [allowedBefore, deniedBefore] = [before.filter(({ allows }) => allows), before.filter(({ allows }) => !allows)];
  const denied = after.filter(({ allows }) => !allows);
  const wide = after
    .filter(({ allows }) => allows)
    .flatMap(grantsOf)
    .filter((grant) => isPublic(grant) || isWild(grant.action))
    .filter((grant) => !denied.some((statement) => surelyCovers(statement, grant)));
  const kept = new Set(wide.filter((grant) => allowedBefore.some((statement) => held(statement, grant, wide))));
  const gained = wide.filter((grant) => !kept.has(grant));
  // A Deny may stand in the part that could not be read.
  const lifted = (after.some(isUnread) ? [] : deniedBefore)
    .flatMap(grantsOf)
    .filter((denial) => !denied.some((statement) => stillDenies(statement, denial)))
    .filter((denial) => [...kept].some((grant) => overlaps(grant, denial)));
  return [
    ...gained.map((grant) =>
      gainOf(
        grant,
        path,
        `allows ${whoMay(grant)}${actionText(grant.action, show)}${resourceText(grant.resource, show)}`,
      ),
    ),
    ...lifted.map((denial) =>
      gainOf(denial, path, `lifts a \`Deny\` that kept ${actionText(denial.action, show)} out of a wildcard`),
    ),
  ];
}

function grantsOf({ actions, resources, principals, conditions }: Statement): Grant[] {
  return actions.flatMap((action) =>
    resources.flatMap((resource) => principals.map((principal) => ({ action, resource, principal, conditions }))),
  );
}

function isWild({ pattern }: Scope): boolean {
  return pattern !== UNKNOWN && hasWildcard(pattern);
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
  return {
    pattern: pattern === UNKNOWN ? pattern : pattern.toLowerCase(),
    except: except?.map((name) => name.toLowerCase()),
  };
}

function gainOf(grant: Grant, path: Path, phrase: string): Gain {
  const scopes = [inLowerCase(grant.action), grant.resource, grant.principal];
  const extent = [
    ...scopes.map(({ pattern, except }) => fingerprint([pattern, except?.toSorted() ?? null])),
    ...grant.conditions
      .map(({ operator, key, values }) => [operator, key, ...values.map(fingerprint).sort()].join())
      .sort(),
  ];
  return { phrase, path, extent: extent.join(), kind: scopes.map(({ pattern }) => pattern === "*").join() };
}

function whoMay(grant: Grant): string {
  if (!isPublic(grant)) return "";
  return grant.principal.except ? "anyone but a few " : "anyone ";
}

function actionText(action: Scope, show: (text: string) => string | undefined): string {
  const names = (action.except ?? [action.pattern]).map((name) => (typeof name === "string" ? show(name) : undefined));
  if (!names.every((name) => name !== undefined)) return isWild(action) ? "a wildcard action" : "an action";
  if (action.except) return `every action but ${listed(names.map(code), 3)}`;
  return action.pattern === "*" ? "every action (`*`)" : names.map(code).join();
}

function resourceText({ pattern, except }: Scope, show: (text: string) => string | undefined): string {
  const name = pattern === UNKNOWN || pattern === "" ? undefined : show(pattern);
  if (name === undefined) return "";
  if (name !== "*") return ` on ${code(name)}`;
  return except ? " on all but some resources" : " on every resource";
}
