// A policy's grants in words, without the values that people may not see.

import { code } from "../../../report/message.ts";
import { listed } from "../../../support/text.ts";
import { UNKNOWN } from "../../../terraform/value.ts";
import { type Grant, isWild, type Scope } from "./statements.ts";

type Show = (text: string) => string | undefined;

const [MOST_ACTIONS, MOST_RESOURCES] = [6, 3];

/** `grants` come from one statement. */
export function grantedPhrase(grants: readonly Grant[], toAnyone: boolean, show: Show): string {
  const who = grants.every(({ principal }) => principal.except) ? "anyone but a few" : "anyone";
  const resources = [...new Set(grants.map(({ resource }) => resourceText(resource, show)))];
  const on = resources.every((text) => text !== undefined) ? ` on ${listed(resources, MOST_RESOURCES)}` : "";
  const actions =
    actionsText(grants, show) ?? (grants.some(({ action }) => isWild(action)) ? "a wildcard action" : "an action");
  return `${toAnyone ? `lets ${who} use` : "allows"} ${actions}${on}`;
}

export function liftedPhrase(denials: readonly Grant[], show: Show): string {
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
