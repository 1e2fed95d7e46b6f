// The roles of Azure and Kubernetes, as the statements of a policy.
import type { Value } from "../../../terraform/value.ts";
import { itemsAt, textsAt } from "../values.ts";
import { type Scope, type Statement, scopes } from "./statements.ts";

interface Role {
  /** The list of blocks, each of which is one statement. */
  readonly attribute: string;
  readonly read: (block: Value) => Statement;
}

function allowing(actions: Scope[], resources: readonly string[] = []): Statement {
  return { allows: true, actions, resources: scopes(resources), principals: scopes([]), conditions: [] };
}

const azure: Role = {
  attribute: "permissions",
  read: (block) =>
    allowing(
      ["actions", "data_actions"].flatMap((name) =>
        itemsAt(block, name).flatMap((action) => scopes([action], action === "*" ? textsAt(block, `not_${name}`) : [])),
      ),
    ),
};

const kubernetes: Role = {
  attribute: "rule",
  read: (rule) => {
    const names = textsAt(rule, "resource_names");
    const resources = textsAt(rule, "api_groups")
      .flatMap((group) => textsAt(rule, "resources").map((resource) => `${group || "core"}/${resource}`))
      .flatMap((kind) => (names.length > 0 ? names : ["*"]).map((name) => `${kind}/${name}`))
      .map((pattern) => (pattern === "*/*/*" ? "*" : pattern));
    return allowing(scopes(itemsAt(rule, "verbs")), resources);
  },
};

export const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries({
    azurerm_role_definition: azure,
    kubernetes_role: kubernetes,
    kubernetes_role_v1: kubernetes,
    kubernetes_cluster_role: kubernetes,
    kubernetes_cluster_role_v1: kubernetes,
  }),
);
