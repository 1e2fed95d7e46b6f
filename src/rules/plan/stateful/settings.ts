// The settings that decide what a destroy does. It goes by the state, so they are read from the prior values.
import { isEmpty, type Path, type Value } from "../../../terraform/value.ts";

export type Effect = "kept" | "no-snapshot" | "forced" | "no-recovery" | "protected";

export interface Setting {
  readonly effect: Effect;
  readonly path: Path;
  readonly when: (value: Value) => boolean;
  /** Without these, it holds for every type that has the attribute. */
  readonly types?: readonly string[];
}

function is(...values: Value[]): Setting["when"] {
  return (value) => values.includes(value);
}

export const SETTINGS: readonly Setting[] = [
  { effect: "kept", path: ["skip_destroy"], when: is(true), types: ["aws_cloudwatch_log_group"] },
  { effect: "kept", path: ["deletion_policy"], when: is("ABANDON") },
  {
    effect: "kept",
    path: ["spec", 0, "persistent_volume_reclaim_policy"],
    when: is("Retain"),
    types: ["kubernetes_persistent_volume", "kubernetes_persistent_volume_v1"],
  },
  {
    effect: "kept",
    path: ["manifest", "spec", "persistentVolumeReclaimPolicy"],
    when: is("Retain"),
    types: ["kubernetes_manifest"],
  },
  // The data of a view lies in other tables.
  { effect: "kept", path: ["view"], when: (view) => !isEmpty(view), types: ["google_bigquery_table"] },
  { effect: "no-snapshot", path: ["skip_final_snapshot"], when: is(true) },
  { effect: "no-snapshot", path: ["skip_final_backup"], when: is(true) },
  { effect: "no-snapshot", path: ["final_snapshot"], when: is(false), types: ["aws_ebs_volume"] },
  {
    effect: "no-snapshot",
    path: ["final_snapshot_identifier"],
    when: isEmpty,
    types: ["aws_elasticache_cluster", "aws_elasticache_replication_group"],
  },
  { effect: "no-snapshot", path: ["final_snapshot_name"], when: isEmpty, types: ["aws_memorydb_cluster"] },
  { effect: "forced", path: ["force_destroy"], when: is(true) },
  { effect: "forced", path: ["force_delete"], when: is(true) },
  { effect: "forced", path: ["delete_contents_on_destroy"], when: is(true), types: ["google_bigquery_dataset"] },
  {
    effect: "forced",
    path: ["deletion_policy"],
    when: is("FORCE"),
    types: ["google_alloydb_cluster", "google_netapp_volume"],
  },
  { effect: "no-recovery", path: ["recovery_window_in_days"], when: is(0), types: ["aws_secretsmanager_secret"] },
  {
    effect: "no-recovery",
    path: ["skip_grace_period"],
    when: is(true),
    types: ["google_privateca_certificate_authority"],
  },
  { effect: "protected", path: ["deletion_protection"], when: is(true, "ACTIVE", "PROTECTED") },
  { effect: "protected", path: ["deletion_protection_enabled"], when: is(true) },
  { effect: "protected", path: ["deletion_policy"], when: is("PREVENT") },
];
