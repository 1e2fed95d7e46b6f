/** The AWS types that hold a policy which grants access, by the attribute that holds it. */
const BY_ATTRIBUTE = {
  policy: `iam_policy iam_role_policy iam_user_policy iam_group_policy s3_bucket s3_bucket_policy s3_access_point
    s3control_access_point_policy sqs_queue sqs_queue_policy sns_topic sns_topic_policy kms_key kms_key_policy
    kms_external_key kms_replica_key ecr_repository_policy ecr_registry_policy secretsmanager_secret
    secretsmanager_secret_policy efs_file_system_policy dynamodb_resource_policy kinesis_resource_policy
    backup_vault_policy cloudwatch_event_bus_policy api_gateway_rest_api api_gateway_rest_api_policy
    glue_resource_policy codebuild_resource_policy msk_cluster_policy iot_policy ses_identity_policy acmpca_policy`,
  assume_role_policy: "iam_role",
  inline_policy: "iam_role ssoadmin_permission_set_inline_policy",
  access_policy: "glacier_vault cloudwatch_log_destination_policy",
  access_policies: "opensearch_domain opensearch_domain_policy elasticsearch_domain elasticsearch_domain_policy",
  policy_document: `cloudwatch_log_resource_policy codeartifact_domain_permissions_policy
    codeartifact_repository_permissions_policy`,
};

export const POLICY_ATTRIBUTES: readonly { readonly type: string; readonly attribute: string }[] = Object.entries(
  BY_ATTRIBUTE,
).flatMap(([attribute, names]) => names.split(/\s+/).map((name) => ({ type: `aws_${name}`, attribute })));
