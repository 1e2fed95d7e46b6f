import { childAt, itemsAt, textAt, textsAt, type Value } from "../terraform/value.ts";
import { type Firewall, type IngressRule, names, onDestroy, type Provider } from "./provider.ts";

/** Google generates these three types for hundreds of its resources, all with the same arguments. */
export const GOOGLE_IAM = /^google_.+_iam_(member|binding|policy)$/;
export const GOOGLE_EVERYONE = ["allUsers", "allAuthenticatedUsers"];

const policyRule: Firewall = { owner: "firewall_policy", ingress: readPolicyRule };
const labels = { argument: "labels", defaults: ["default_labels"] };

export const google: Provider = {
  upgradeGuides: { "hashicorp/google": "version_N_upgrade", "hashicorp/google-beta": "version_N_upgrade" },
  stateful: names(`google_alloydb_cluster google_artifact_registry_repository google_backup_dr_backup_vault
    google_bigquery_dataset google_bigquery_table google_bigtable_instance google_bigtable_table
    google_cloud_tasks_queue google_compute_disk google_compute_region_disk google_compute_snapshot
    google_container_cluster google_dns_managed_zone google_filestore_backup google_filestore_instance
    google_firebase_database_instance google_firestore_database google_healthcare_dataset
    google_healthcare_dicom_store google_healthcare_fhir_store google_healthcare_hl7_v2_store google_kms_crypto_key
    google_kms_crypto_key_version google_logging_project_bucket_config google_lustre_instance
    google_managed_kafka_cluster google_managed_kafka_topic google_memorystore_instance google_netapp_volume
    google_oracle_database_autonomous_database google_parallelstore_instance google_privateca_certificate_authority
    google_project google_pubsub_subscription google_pubsub_topic google_redis_cluster google_redis_instance
    google_secret_manager_regional_secret google_secret_manager_secret google_sourcerepo_repository
    google_spanner_database google_spanner_instance google_sql_database google_sql_database_instance
    google_storage_bucket`),
  destroySettings: [
    onDestroy("kept", "deletion_policy", ["ABANDON"]),
    // The data of a view lies in other tables.
    onDestroy("kept", "view", "set", "google_bigquery_table"),
    onDestroy("forced", "delete_contents_on_destroy", [true], "google_bigquery_dataset"),
    onDestroy("forced", "deletion_policy", ["FORCE"], "google_alloydb_cluster google_netapp_volume"),
    onDestroy("no-recovery", "skip_grace_period", [true], "google_privateca_certificate_authority"),
    onDestroy("protected", "deletion_policy", ["PREVENT"]),
  ],
  versioned: {
    google_secret_manager_regional_secret_version: { signs: ["version"] },
    google_secret_manager_secret_version: { signs: ["version"] },
  },
  grants: { google_storage_bucket_access_control: { kind: "public", attribute: "entity", values: GOOGLE_EVERYONE } },
  firewalls: {
    google_compute_firewall: { owner: "network", ingress: readFirewall },
    google_compute_firewall_policy_rule: policyRule,
    google_compute_network_firewall_policy_rule: policyRule,
    google_compute_region_network_firewall_policy_rule: policyRule,
    google_sql_database_instance: { owner: "name", ingress: readAuthorizedNetworks },
  },
  holders: names("project service dataset_id secret_id topic service_account_id network firewall_policy"),
  pure: ["google_iam_policy"],
  copies: { effective_labels: labels, terraform_labels: labels, effective_annotations: { argument: "annotations" } },
  inherited: ["project", "region", "zone"],
};

function readFirewall(firewall: Value): IngressRule[] {
  if (textAt(firewall, "direction") === "EGRESS" || childAt(firewall, "disabled") === true) return [];
  const sources = textsAt(firewall, "source_ranges");
  const targets = [...textsAt(firewall, "target_tags"), ...textsAt(firewall, "target_service_accounts")];
  return itemsAt(firewall, "allow").map((allow) => {
    return { sources, targets, protocol: childAt(allow, "protocol"), ports: textsAt(allow, "ports") };
  });
}

function readPolicyRule(rule: Value): IngressRule[] {
  const allowsIn = textAt(rule, "action") === "allow" && textAt(rule, "direction") === "INGRESS";
  if (!allowsIn || childAt(rule, "disabled") === true) return [];
  const sources = textsAt(rule, "match", 0, "src_ip_ranges");
  const tags = itemsAt(rule, "target_secure_tags").flatMap((tag) => textsAt(tag, "name"));
  const targets = [...tags, ...textsAt(rule, "target_service_accounts")];
  return itemsAt(rule, "match", 0, "layer4_configs").map((layer) => {
    return { sources, targets, protocol: childAt(layer, "ip_protocol"), ports: textsAt(layer, "ports") };
  });
}

function readAuthorizedNetworks(instance: Value): IngressRule[] {
  const path = ["settings", 0, "ip_configuration", 0, "authorized_networks"];
  return [{ path, sources: itemsAt(instance, ...path).flatMap((network) => textsAt(network, "value")), protocol: "*" }];
}
