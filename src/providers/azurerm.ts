import { childAt, itemsAt, textAt, textsAt, type Value } from "../terraform/value.ts";
import { eachBlock, type IngressRule, names, type Provider, type Role } from "./provider.ts";

export const azurerm: Provider = {
  upgradeGuides: { "hashicorp/azurerm": "N.0-upgrade-guide" },
  // Some of these exist only in earlier major versions.
  stateful: names(`azurerm_container_registry azurerm_cosmosdb_account azurerm_cosmosdb_cassandra_cluster
    azurerm_cosmosdb_cassandra_keyspace azurerm_cosmosdb_cassandra_table azurerm_cosmosdb_gremlin_database
    azurerm_cosmosdb_gremlin_graph azurerm_cosmosdb_mongo_collection azurerm_cosmosdb_mongo_database
    azurerm_cosmosdb_postgresql_cluster azurerm_cosmosdb_sql_container azurerm_cosmosdb_sql_database
    azurerm_cosmosdb_table azurerm_data_protection_backup_vault azurerm_databricks_workspace azurerm_dns_zone
    azurerm_elastic_san_volume azurerm_eventhub azurerm_eventhub_namespace azurerm_key_vault
    azurerm_key_vault_certificate azurerm_key_vault_key azurerm_key_vault_managed_hardware_security_module
    azurerm_kubernetes_cluster azurerm_kusto_cluster azurerm_kusto_database azurerm_log_analytics_workspace
    azurerm_managed_disk azurerm_managed_redis azurerm_mariadb_database azurerm_mariadb_server azurerm_mongo_cluster
    azurerm_monitor_workspace azurerm_mssql_database azurerm_mssql_managed_database azurerm_mssql_managed_instance
    azurerm_mssql_server azurerm_mysql_database azurerm_mysql_flexible_database azurerm_mysql_flexible_server
    azurerm_mysql_server azurerm_netapp_volume azurerm_oracle_autonomous_database azurerm_postgresql_database
    azurerm_postgresql_flexible_server azurerm_postgresql_flexible_server_database azurerm_postgresql_server
    azurerm_private_dns_zone azurerm_recovery_services_vault azurerm_redis_cache azurerm_resource_group
    azurerm_search_service azurerm_servicebus_namespace azurerm_servicebus_queue azurerm_servicebus_subscription
    azurerm_servicebus_topic azurerm_snapshot azurerm_sql_database azurerm_sql_managed_database
    azurerm_sql_managed_instance azurerm_sql_server azurerm_storage_account azurerm_storage_container
    azurerm_storage_data_lake_gen2_filesystem azurerm_storage_queue azurerm_storage_share azurerm_storage_table
    azurerm_synapse_sql_pool azurerm_synapse_workspace`),
  versioned: { azurerm_key_vault_secret: { signs: ["value", "value_wo_version"] } },
  roles: { azurerm_role_definition: { attribute: "permissions", actions: readActions } },
  grants: {
    azurerm_storage_container: { kind: "public", attribute: "container_access_type", values: ["blob", "container"] },
  },
  firewalls: {
    azurerm_network_security_group: { owner: "name", ingress: eachBlock("security_rule", readRule) },
    azurerm_network_security_rule: { owner: "network_security_group_name", ingress: readRule },
    azurerm_mssql_firewall_rule: { owner: "server_id", ingress: readServerRule },
    azurerm_mysql_flexible_server_firewall_rule: { owner: "server_name", ingress: readServerRule },
    azurerm_mysql_firewall_rule: { owner: "server_name", ingress: readServerRule },
    azurerm_postgresql_firewall_rule: { owner: "server_name", ingress: readServerRule },
    azurerm_postgresql_flexible_server_firewall_rule: { owner: "server_id", ingress: readServerRule },
    azurerm_sql_firewall_rule: { owner: "server_name", ingress: readServerRule },
  },
  holders: ["network_security_group_name", "server_id", "server_name"],
};

function readActions(block: Value): ReturnType<Role["actions"]> {
  return ["actions", "data_actions"].flatMap((list) =>
    itemsAt(block, list).map((name) => ({ name, except: name === "*" ? textsAt(block, `not_${list}`) : [] })),
  );
}

function readRule(rule: Value): IngressRule[] {
  const is = (name: string, wanted: string): boolean => textAt(rule, name)?.toLowerCase() === wanted;
  if (!is("direction", "inbound") || !is("access", "allow")) return [];
  const read = (...attributes: string[]): string[] => attributes.flatMap((name) => textsAt(rule, name)).filter(Boolean);
  const sources = read("source_address_prefix", "source_address_prefixes").map((source) =>
    ["*", "any", "internet"].includes(source.toLowerCase()) ? "0.0.0.0/0" : source,
  );
  const targets = read("destination_address_prefix", "destination_address_prefixes").filter((target) => target !== "*");
  const ports = read("destination_port_range", "destination_port_ranges");
  return [{ sources, protocol: childAt(rule, "protocol"), ports, targets }];
}

function readServerRule(rule: Value): IngressRule[] {
  const isAll = textAt(rule, "start_ip_address") === "0.0.0.0" && textAt(rule, "end_ip_address") === "255.255.255.255";
  return isAll ? [{ sources: ["0.0.0.0/0"], protocol: "*" }] : [];
}
