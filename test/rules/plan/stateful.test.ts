import { describe, expect, test } from "vitest";
import { change, created, deleted, findingsOf } from "./support.ts";

const destroys = (changes, options) => findingsOf("stateful-destroy", changes, options);
const keyOf = (entry) => destroys([entry])[0].key;

const DB = "aws_db_instance.main";
const mysql = { engine: "mysql", skip_final_snapshot: false };
const replaced = (address = DB, options = {}, before = mysql) =>
  change(address, before, { ...before, engine: "postgres" }, { forcedBy: ["engine"], ...options });

describe("what is destroyed", () => {
  test.each([
    ["a deletion", deleted(DB, mysql), "`aws_db_instance.main` holds data and would be destroyed."],
    ["a replacement", replaced(), "would be replaced, because `engine` cannot change in place."],
    ["create_before_destroy", replaced(DB, { actions: ["create", "delete"] }), "would be replaced"],
    ["a taint", replaced(DB, { action_reason: "replace_because_tainted" }), "because it is tainted"],
    ["a deposed object", deleted(DB, mysql, { deposed: "00aa11bb" }), "An old copy of `aws_db_instance.main`"],
    ["a Google bucket", deleted("google_storage_bucket.a", { deletion_policy: "DELETE" }), "destroyed"],
    ["an Azure resource group", deleted('module.a["x"].azurerm_resource_group.a', {}), "destroyed"],
    ["a database of an earlier Azure provider", deleted("azurerm_postgresql_server.a", {}), "destroyed"],
    ["a BigQuery table", deleted("google_bigquery_table.a", { view: [] }), "destroyed"],
    [
      "a claim in a manifest",
      deleted("kubernetes_manifest.a", { manifest: { kind: "PersistentVolumeClaim" } }),
      "destroyed",
    ],
    ["a volume claim", deleted("kubernetes_persistent_volume_claim_v1.a", {}), "destroyed"],
  ])("%s is an error", (_, entry, text) => {
    expect(destroys([entry])).toMatchObject([
      { level: "error", address: entry.address, message: expect.stringContaining(text) },
    ]);
  });

  test.each([
    ["an update", change(DB, mysql, { ...mysql, port: 1 })],
    ["a forget", deleted(DB, mysql, { actions: ["forget"] })],
    ["a replacement that forgets", replaced(DB, { actions: ["create", "forget"] })],
    ["a move", change(DB, mysql, mysql, { actions: ["no-op"], previous_address: "aws_db_instance.old" })],
    ["a data source", deleted("data.aws_s3_bucket.a", { bucket: "a" })],
    ["a type without data", deleted("aws_iam_role.a", {})],
    ["a BigQuery view", deleted("google_bigquery_table.a", { view: [{ query: "select 1" }] })],
    ["a service in a manifest", deleted("kubernetes_manifest.a", { manifest: { kind: "Service" } })],
    ["skip_destroy", deleted("aws_cloudwatch_log_group.a", { skip_destroy: true })],
    ["an abandoned database", deleted("google_sql_database.a", { deletion_policy: "ABANDON" })],
    [
      "a retained volume",
      deleted("kubernetes_persistent_volume_v1.a", { spec: [{ persistent_volume_reclaim_policy: "Retain" }] }),
    ],
  ])("%s destroys nothing", (_, entry) => {
    expect(destroys([entry])).toEqual([]);
  });

  test("the config adds types", () => {
    expect(destroys([deleted("acme_ledger.a", {})], { stateful: ["acme_ledger"] })).toHaveLength(1);
  });
});

describe("how it is destroyed", () => {
  test.each([
    [DB, { skip_final_snapshot: true }, "No final snapshot is taken (`skip_final_snapshot`)."],
    ["aws_ebs_volume.a", { final_snapshot: false }, "No final snapshot"],
    ["aws_elasticache_replication_group.a", { final_snapshot_identifier: null }, "No final snapshot"],
    ["aws_s3_bucket.a", { force_destroy: true }, "Deletion is forced"],
    ["aws_ecr_repository.a", { force_delete: true }, "Deletion is forced"],
    ["aws_secretsmanager_secret.a", { recovery_window_in_days: 0 }, "no time to recover"],
    ["aws_dynamodb_table.a", { deletion_protection_enabled: true }, "the apply would fail"],
  ])("%s with %j", (address, values, text) => {
    expect(destroys([deleted(address, values)])[0].message).toContain(text);
  });

  test("the state decides, not the new setting", () => {
    const edit = (from, to) =>
      destroys([
        change(DB, { ...mysql, skip_final_snapshot: from }, { skip_final_snapshot: to }, { forcedBy: ["engine"] }),
      ])[0].message;
    expect(edit(true, false)).toMatch(/No final snapshot.*apply it by itself first/);
    expect(edit(false, true)).not.toContain("snapshot");
  });

  test("a renamed bucket is sent to a moved block, not a removed one", () => {
    const gone = deleted("aws_s3_bucket.a", { bucket: "logs" }, { action_reason: "delete_because_no_resource_config" });
    expect(destroys([gone])[0].fix).toContain("from = aws_s3_bucket.a");
    const [renamed] = destroys([gone, created("aws_s3_bucket.b", { bucket: "logs" })]);
    expect([renamed.message, renamed.fix]).toEqual([
      expect.stringContaining("renamed to `aws_s3_bucket.b`"),
      undefined,
    ]);
  });
});

test("the fix for another type of the same object imports it", () => {
  const named = (name) => ({ metadata: [{ name }] });
  const gone = deleted(
    "kubernetes_namespace.a",
    { id: "shop", ...named("shop") },
    { action_reason: "delete_because_no_resource_config" },
  );
  const fix = (name) => destroys([gone, created("kubernetes_namespace_v1.a", named(name))])[0].fix;
  expect(fix("shop")).toMatch(/removed \{.*import \{\n {2}to = kubernetes_namespace_v1.a\n {2}id = "shop"/s);
  expect(fix("other")).not.toContain("import");
});

test("an acceptance covers one action on one object", () => {
  const keys = [
    replaced(),
    replaced("aws_db_instance.other"),
    deleted(DB, mysql),
    deleted(DB, mysql, { deposed: "00aa11bb" }),
    replaced(DB, { previous_address: "aws_db_instance.other" }),
    replaced(DB, {}, { ...mysql, skip_final_snapshot: true }),
  ].map(keyOf);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keyOf(change(DB, mysql, { ...mysql, engine: "mariadb" }, { forcedBy: ["engine"] }))).toBe(keys[0]);
});

test("a finding points at its cause, else at its block", () => {
  const file = (engine) => `# db\nresource "aws_db_instance" "main" {\n  engine = "${engine}"\n}\n`;
  const place = (entry, head) => destroys([entry], { base: { "db.tf": file("mysql") }, head })[0];
  expect(place(replaced(), { "db.tf": file("postgres") })).toMatchObject({ file: "db.tf", line: 3 });
  expect(place(replaced(), {})).toMatchObject({ file: "db.tf", line: 2 });
  expect(place(deleted(DB, mysql), { "db.tf": "" })).toMatchObject({ file: "db.tf", line: 2, side: "base" });
});
