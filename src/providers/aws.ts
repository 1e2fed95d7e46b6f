import { childAt, textAt, textsAt, type Value } from "../terraform/value.ts";
import { eachBlock, type Grant, type IngressRule, names, onDestroy, type Provider } from "./provider.ts";

const CACHES = "aws_elasticache_cluster aws_elasticache_replication_group";
const PUBLIC_ACLS = ["public-read", "public-read-write", "authenticated-read"];

const attachment: Grant = { kind: "administrator", attribute: "policy_arn" };
const acl: Grant = { kind: "public", attribute: "acl", values: PUBLIC_ACLS };

export const aws: Provider = {
  upgradeGuides: { "hashicorp/aws": "version-N-upgrade" },
  stateful: names(`aws_acmpca_certificate_authority aws_backup_vault aws_cloudhsm_v2_cluster
    aws_cloudtrail_event_data_store aws_cloudwatch_log_group aws_codeartifact_repository aws_codecommit_repository
    aws_cognito_user_pool aws_db_cluster_snapshot aws_db_instance aws_db_snapshot aws_directory_service_directory
    aws_docdb_cluster aws_docdbelastic_cluster aws_dsql_cluster aws_dynamodb_global_table aws_dynamodb_table
    aws_dynamodb_table_replica aws_ebs_snapshot aws_ebs_volume aws_ecr_repository aws_ecrpublic_repository
    aws_efs_file_system aws_eks_cluster aws_elasticache_cluster aws_elasticache_replication_group
    aws_elasticache_serverless_cache aws_elasticsearch_domain aws_fsx_lustre_file_system aws_fsx_ontap_file_system
    aws_fsx_ontap_volume aws_fsx_openzfs_file_system aws_fsx_openzfs_volume aws_fsx_windows_file_system
    aws_glacier_vault aws_glue_catalog_database aws_keyspaces_keyspace aws_keyspaces_table aws_kinesis_stream
    aws_kinesis_video_stream aws_kms_external_key aws_kms_key aws_kms_replica_key aws_lightsail_bucket
    aws_lightsail_database aws_lightsail_disk aws_memorydb_cluster aws_mq_broker aws_msk_cluster
    aws_msk_serverless_cluster aws_neptune_cluster aws_neptunegraph_graph aws_opensearch_domain
    aws_opensearchserverless_collection aws_prometheus_workspace aws_qldb_ledger aws_rds_cluster
    aws_rds_global_cluster aws_redshift_cluster aws_redshiftserverless_namespace aws_route53_zone aws_s3_bucket
    aws_s3_directory_bucket aws_s3tables_table aws_s3tables_table_bucket aws_s3vectors_vector_bucket
    aws_secretsmanager_secret aws_sqs_queue aws_timestreaminfluxdb_db_instance aws_timestreamwrite_database
    aws_timestreamwrite_table`),
  destroySettings: [
    onDestroy("kept", "skip_destroy", [true], "aws_cloudwatch_log_group"),
    onDestroy("no-snapshot", "skip_final_snapshot", [true]),
    onDestroy("no-snapshot", "skip_final_backup", [true]),
    onDestroy("no-snapshot", "final_snapshot", [false], "aws_ebs_volume"),
    onDestroy("no-snapshot", "final_snapshot_identifier", "empty", CACHES),
    onDestroy("no-snapshot", "final_snapshot_name", "empty", "aws_memorydb_cluster"),
    onDestroy("forced", "force_destroy", [true]),
    onDestroy("forced", "force_delete", [true]),
    onDestroy("no-recovery", "recovery_window_in_days", [0], "aws_secretsmanager_secret"),
    onDestroy("protected", "deletion_protection", [true, "ACTIVE", "PROTECTED"]),
    onDestroy("protected", "deletion_protection_enabled", [true]),
  ],
  versioned: {
    aws_ecs_task_definition: { signs: ["revision"] },
    aws_iam_policy: { signs: ["policy"] },
    aws_lambda_function: { signs: ["version"], onlyWith: "publish" },
    aws_lambda_layer_version: { signs: ["version"] },
    aws_launch_template: { signs: ["latest_version", "description"], withTags: ["latest_version", "default_version"] },
    aws_secretsmanager_secret_version: { signs: ["version_id"] },
    aws_ssm_document: { signs: ["content"] },
    aws_ssm_parameter: { signs: ["version", "value", "insecure_value", "value_wo_version"] },
  },
  policies: {
    policy: names(`aws_iam_policy aws_iam_role_policy aws_iam_user_policy aws_iam_group_policy aws_s3_bucket
      aws_s3_bucket_policy aws_s3_access_point aws_s3control_access_point_policy aws_sqs_queue aws_sqs_queue_policy
      aws_sns_topic aws_sns_topic_policy aws_kms_key aws_kms_key_policy aws_kms_external_key aws_kms_replica_key
      aws_ecr_repository_policy aws_ecr_registry_policy aws_secretsmanager_secret aws_secretsmanager_secret_policy
      aws_efs_file_system_policy aws_dynamodb_resource_policy aws_kinesis_resource_policy aws_backup_vault_policy
      aws_cloudwatch_event_bus_policy aws_api_gateway_rest_api aws_api_gateway_rest_api_policy
      aws_glue_resource_policy aws_codebuild_resource_policy aws_msk_cluster_policy aws_iot_policy
      aws_ses_identity_policy aws_acmpca_policy`),
    assume_role_policy: names(`aws_iam_role`),
    inline_policy: names(`aws_iam_role aws_ssoadmin_permission_set_inline_policy`),
    access_policy: names(`aws_glacier_vault aws_cloudwatch_log_destination_policy`),
    access_policies: names(`aws_opensearch_domain aws_opensearch_domain_policy aws_elasticsearch_domain
      aws_elasticsearch_domain_policy`),
    policy_document: names(`aws_cloudwatch_log_resource_policy aws_codeartifact_domain_permissions_policy
      aws_codeartifact_repository_permissions_policy`),
  },
  defaultPolicies: {
    aws_kms_key: "kms:*",
    aws_kms_key_policy: "kms:*",
    aws_kms_external_key: "kms:*",
    aws_kms_replica_key: "kms:*",
  },
  grants: {
    aws_iam_role_policy_attachment: attachment,
    aws_iam_user_policy_attachment: attachment,
    aws_iam_group_policy_attachment: attachment,
    aws_iam_policy_attachment: attachment,
    aws_iam_role: { kind: "administrator", attribute: "managed_policy_arns" },
    aws_lambda_permission: {
      kind: "public-function",
      attribute: "principal",
      unless: ["source_arn", "source_account", "principal_org_id"],
    },
    aws_s3_bucket: acl,
    aws_s3_bucket_acl: acl,
  },
  firewalls: {
    aws_security_group: { owner: "id", ingress: eachBlock("ingress", readRule) },
    aws_default_security_group: { owner: "id", ingress: eachBlock("ingress", readRule) },
    aws_security_group_rule: {
      owner: "security_group_id",
      ingress: (rule) => (textAt(rule, "type") === "ingress" ? readRule(rule) : []),
    },
    aws_vpc_security_group_ingress_rule: { owner: "security_group_id", ingress: readRule },
  },
  holders: names(`role user group bucket function_name queue_url arn key_id repository secret_arn resource_arn
    file_system_id security_group_id`),
  pure: ["aws_iam_policy_document"],
  copies: { tags_all: { argument: "tags", defaults: ["default_tags", 0, "tags"] } },
  inherited: ["region"],
};

/** The data source that builds a policy from blocks. */
export const POLICY_DOCUMENT = "aws_iam_policy_document";

function readRule(rule: Value): IngressRule[] {
  const sources = ["cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6"].flatMap((name) => textsAt(rule, name));
  const [from, to] = [childAt(rule, "from_port"), childAt(rule, "to_port")];
  const ports = typeof from === "number" && typeof to === "number" && from >= 0 ? [`${from}-${to}`] : [];
  const protocol = childAt(rule, childAt(rule, "protocol") === undefined ? "ip_protocol" : "protocol");
  return [{ sources, protocol, ports }];
}
