/** The resource types whose loss destroys data, by the prefix of their provider. The config's `stateful` adds to them. */
const BY_PROVIDER = {
  aws: {
    databases: `db_instance rds_cluster rds_global_cluster docdb_cluster docdbelastic_cluster dsql_cluster dynamodb_table
      dynamodb_global_table dynamodb_table_replica
      keyspaces_keyspace keyspaces_table lightsail_database memorydb_cluster neptune_cluster
      neptunegraph_graph qldb_ledger redshift_cluster redshiftserverless_namespace timestreamwrite_database
      timestreamwrite_table timestreaminfluxdb_db_instance elasticache_cluster elasticache_replication_group
      elasticache_serverless_cache elasticsearch_domain opensearch_domain opensearchserverless_collection
      glue_catalog_database cognito_user_pool directory_service_directory prometheus_workspace`,
    buckets: `s3_bucket s3_directory_bucket s3tables_table s3tables_table_bucket s3vectors_vector_bucket glacier_vault
      lightsail_bucket ecr_repository ecrpublic_repository codeartifact_repository codecommit_repository
      cloudwatch_log_group cloudtrail_event_data_store`,
    disks: `ebs_volume efs_file_system fsx_lustre_file_system fsx_ontap_file_system fsx_ontap_volume
      fsx_openzfs_file_system fsx_openzfs_volume fsx_windows_file_system lightsail_disk`,
    backups: "backup_vault db_snapshot db_cluster_snapshot ebs_snapshot",
    queues: "sqs_queue kinesis_stream kinesis_video_stream mq_broker msk_cluster msk_serverless_cluster",
    keys: `kms_key kms_external_key kms_replica_key secretsmanager_secret cloudhsm_v2_cluster
      acmpca_certificate_authority`,
    zones: "route53_zone",
    clusters: "eks_cluster",
  },
  google: {
    databases: `sql_database_instance sql_database alloydb_cluster spanner_instance spanner_database bigtable_instance
      bigtable_table bigquery_dataset bigquery_table firestore_database redis_instance redis_cluster
      memorystore_instance healthcare_dataset healthcare_fhir_store healthcare_dicom_store healthcare_hl7_v2_store
      firebase_database_instance oracle_database_autonomous_database`,
    buckets: "storage_bucket artifact_registry_repository logging_project_bucket_config sourcerepo_repository",
    disks: "compute_disk compute_region_disk filestore_instance netapp_volume lustre_instance parallelstore_instance",
    backups: "compute_snapshot filestore_backup backup_dr_backup_vault",
    queues: "pubsub_topic pubsub_subscription cloud_tasks_queue managed_kafka_cluster managed_kafka_topic",
    keys: `kms_crypto_key kms_crypto_key_version secret_manager_secret secret_manager_regional_secret
      privateca_certificate_authority`,
    zones: "dns_managed_zone",
    clusters: "container_cluster",
    containers: "project",
  },
  azurerm: {
    databases: `mssql_server mssql_database mssql_managed_instance mssql_managed_database mysql_flexible_server
      mysql_flexible_database postgresql_flexible_server postgresql_flexible_server_database cosmosdb_account
      cosmosdb_sql_database cosmosdb_sql_container cosmosdb_mongo_database cosmosdb_mongo_collection
      cosmosdb_cassandra_keyspace cosmosdb_table cosmosdb_postgresql_cluster mongo_cluster redis_cache managed_redis
      kusto_cluster kusto_database synapse_sql_pool search_service log_analytics_workspace
      cosmosdb_cassandra_cluster cosmosdb_cassandra_table cosmosdb_gremlin_database cosmosdb_gremlin_graph
      synapse_workspace databricks_workspace monitor_workspace oracle_autonomous_database`,
    databasesOfEarlierMajors: `postgresql_server postgresql_database mysql_server mysql_database mariadb_server
      mariadb_database sql_server sql_database sql_managed_instance sql_managed_database`,
    buckets: `storage_account storage_container storage_share storage_table storage_data_lake_gen2_filesystem
      container_registry`,
    disks: "managed_disk netapp_volume elastic_san_volume",
    backups: "snapshot recovery_services_vault data_protection_backup_vault",
    queues: `storage_queue servicebus_namespace servicebus_queue servicebus_topic servicebus_subscription
      eventhub_namespace eventhub`,
    keys: "key_vault key_vault_key key_vault_certificate key_vault_managed_hardware_security_module",
    zones: "dns_zone private_dns_zone",
    clusters: "kubernetes_cluster",
    containers: "resource_group",
  },
  kubernetes: {
    databases: "stateful_set stateful_set_v1",
    disks: "persistent_volume persistent_volume_v1 persistent_volume_claim persistent_volume_claim_v1",
    containers: "namespace namespace_v1",
  },
};

export const STATEFUL_TYPES: ReadonlySet<string> = new Set(
  Object.entries(BY_PROVIDER).flatMap(([prefix, kinds]) =>
    Object.values(kinds).flatMap((names) => names.split(/\s+/).map((name) => `${prefix}_${name}`)),
  ),
);

/** The same for what a `kubernetes_manifest` holds. A definition takes all objects of its kind along. */
export const STATEFUL_KINDS: ReadonlySet<unknown> = new Set(
  "StatefulSet PersistentVolume PersistentVolumeClaim Namespace CustomResourceDefinition".split(" "),
);
