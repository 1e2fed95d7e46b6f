import { itemsAt, textsAt } from "../terraform/value.ts";
import { names, onDestroy, type Provider, type Role } from "./provider.ts";

const VOLUMES = "kubernetes_persistent_volume kubernetes_persistent_volume_v1";
const KINDS = "StatefulSet PersistentVolume PersistentVolumeClaim Namespace CustomResourceDefinition";

const role: Role = {
  attribute: "rule",
  actions: (rule) => itemsAt(rule, "verbs").map((name) => ({ name })),
  resources: (rule) => {
    const objects = textsAt(rule, "resource_names");
    return textsAt(rule, "api_groups")
      .flatMap((group) => textsAt(rule, "resources").map((resource) => `${group || "core"}/${resource}`))
      .flatMap((kind) => (objects.length > 0 ? objects : ["*"]).map((name) => `${kind}/${name}`))
      .map((pattern) => (pattern === "*/*/*" ? "*" : pattern));
  },
};

export const kubernetes: Provider = {
  stateful: names(`kubernetes_namespace kubernetes_namespace_v1 kubernetes_persistent_volume
    kubernetes_persistent_volume_claim kubernetes_persistent_volume_claim_v1 kubernetes_persistent_volume_v1
    kubernetes_stateful_set kubernetes_stateful_set_v1`),
  // Deleting a CustomResourceDefinition deletes all objects of its kind.
  statefulWhen: { kubernetes_manifest: { path: ["manifest", "kind"], values: names(KINDS) } },
  destroySettings: [
    onDestroy("kept", "spec.0.persistent_volume_reclaim_policy", ["Retain"], VOLUMES),
    onDestroy("kept", "manifest.spec.persistentVolumeReclaimPolicy", ["Retain"], "kubernetes_manifest"),
  ],
  roles: {
    kubernetes_role: role,
    kubernetes_role_v1: role,
    kubernetes_cluster_role: role,
    kubernetes_cluster_role_v1: role,
  },
};
