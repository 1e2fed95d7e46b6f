// The ports that a firewall rule opens to the whole internet.
import { childAt, type Path, UNKNOWN, type Value, valueAt } from "../../../terraform/value.ts";
import { itemsAt, textAt, textsAt } from "../values.ts";

export interface Opening {
  readonly path: Path;
  readonly family: "IPv4" | "IPv6";
  /** In lower case, or ALL. */
  readonly protocol: string;
  readonly from: number;
  readonly to: number;
  /** The machines behind the firewall that it is for, or ALL. */
  readonly target: string;
}

export const ALL = "all";
export const LAST_PORT = 65535;

interface Firewall {
  /** The attribute that names the firewall, which other resources may add rules to. */
  readonly owner: string;
  readonly openings: (values: Value) => Opening[];
}

const azureServer = { owner: "server_id", openings: azureServerRule };
const azureNamedServer = { ...azureServer, owner: "server_name" };
const googlePolicy = { owner: "firewall_policy", openings: googlePolicyRule };

export const FIREWALLS: ReadonlyMap<string, Firewall> = new Map(
  Object.entries({
    aws_security_group: { owner: "id", openings: inEach("ingress", awsRule) },
    aws_default_security_group: { owner: "id", openings: inEach("ingress", awsRule) },
    aws_security_group_rule: {
      owner: "security_group_id",
      openings: (rule) => (textAt(rule, "type") === "ingress" ? awsRule(rule, []) : []),
    },
    aws_vpc_security_group_ingress_rule: { owner: "security_group_id", openings: (rule) => awsRule(rule, []) },
    google_compute_firewall: { owner: "network", openings: googleFirewall },
    google_compute_firewall_policy_rule: googlePolicy,
    google_compute_network_firewall_policy_rule: googlePolicy,
    google_compute_region_network_firewall_policy_rule: googlePolicy,
    google_sql_database_instance: { owner: "name", openings: googleDatabase },
    azurerm_network_security_group: { owner: "name", openings: inEach("security_rule", azureRule) },
    azurerm_network_security_rule: { owner: "network_security_group_name", openings: (rule) => azureRule(rule, []) },
    azurerm_mssql_firewall_rule: azureServer,
    azurerm_mysql_flexible_server_firewall_rule: azureNamedServer,
    azurerm_mysql_firewall_rule: azureNamedServer,
    azurerm_postgresql_firewall_rule: azureNamedServer,
    azurerm_sql_firewall_rule: azureNamedServer,
    azurerm_postgresql_flexible_server_firewall_rule: azureServer,
  } satisfies Record<string, Firewall>),
);

const PROTOCOLS = new Map(
  Object.entries({ "-1": ALL, "*": ALL, "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6" }),
);

function inEach(attribute: string, read: (rule: Value, path: Path) => Opening[]): Firewall["openings"] {
  return (values) => itemsAt(values, attribute).flatMap((rule, index) => read(rule, [attribute, index]));
}

function awsRule(rule: Value, path: Path): Opening[] {
  const sources = ["cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6"].flatMap((name) => textsAt(rule, name));
  const [from, to] = [childAt(rule, "from_port"), childAt(rule, "to_port")];
  const ports = typeof from === "number" && typeof to === "number" && from >= 0 ? `${from}-${to}` : "*";
  const protocol = childAt(rule, "protocol") === undefined ? "ip_protocol" : "protocol";
  return openings(path, sources, childAt(rule, protocol), [ports]);
}

function googleFirewall(firewall: Value): Opening[] {
  if (textAt(firewall, "direction") === "EGRESS" || childAt(firewall, "disabled") === true) return [];
  const targets = [...textsAt(firewall, "target_tags"), ...textsAt(firewall, "target_service_accounts")];
  return itemsAt(firewall, "allow").flatMap((allow) =>
    openings([], textsAt(firewall, "source_ranges"), childAt(allow, "protocol"), textsAt(allow, "ports"), targets),
  );
}

function googlePolicyRule(rule: Value): Opening[] {
  const allowsIn = textAt(rule, "action") === "allow" && textAt(rule, "direction") === "INGRESS";
  if (!allowsIn || childAt(rule, "disabled") === true) return [];
  const sources = textsAt(rule, "match", 0, "src_ip_ranges");
  const tags = itemsAt(rule, "target_secure_tags").flatMap((tag) => textsAt(tag, "name"));
  const targets = [...tags, ...textsAt(rule, "target_service_accounts")];
  return itemsAt(rule, "match", 0, "layer4_configs").flatMap((layer) =>
    openings([], sources, childAt(layer, "ip_protocol"), textsAt(layer, "ports"), targets),
  );
}

function googleDatabase(instance: Value): Opening[] {
  const path = ["settings", 0, "ip_configuration", 0, "authorized_networks"];
  return openings(
    path,
    itemsAt(valueAt(instance, path)).flatMap((network) => textsAt(network, "value")),
    ALL,
    [],
  );
}

function azureRule(rule: Value, path: Path): Opening[] {
  const is = (name: string, wanted: string): boolean => textAt(rule, name)?.toLowerCase() === wanted;
  if (!is("direction", "inbound") || !is("access", "allow")) return [];
  const oneOrMany = (one: string, many: string): string[] =>
    [...textsAt(rule, one), ...textsAt(rule, many)].filter(Boolean);
  const sources = oneOrMany("source_address_prefix", "source_address_prefixes").flatMap((source) =>
    ["*", "any", "internet"].includes(source.toLowerCase()) ? "0.0.0.0/0" : source,
  );
  const targets = oneOrMany("destination_address_prefix", "destination_address_prefixes").filter(
    (target) => target !== "*",
  );
  const ports = oneOrMany("destination_port_range", "destination_port_ranges");
  return openings(path, sources, childAt(rule, "protocol"), ports, targets);
}

function azureServerRule(rule: Value): Opening[] {
  const isWorld =
    textAt(rule, "start_ip_address") === "0.0.0.0" && textAt(rule, "end_ip_address") === "255.255.255.255";
  return openings([], isWorld ? ["0.0.0.0/0"] : [], ALL, []);
}

/** No ports and no targets mean all. A `/1` counts, since two of them are the usual way round a ban on `/0`. */
function openings(
  path: Path,
  sources: readonly string[],
  protocolValue: Value | undefined,
  ports: readonly string[],
  targets: readonly string[] = [],
): Opening[] {
  const families = new Set(
    sources.filter((source) => /\/[01]$/.test(source)).map((source) => (source.includes(":") ? "IPv6" : "IPv4")),
  );
  const written = protocolValue === UNKNOWN ? ALL : String(protocolValue).toLowerCase();
  const protocol = PROTOCOLS.get(written) ?? written;
  const hasPorts = ports.length > 0 && (["tcp", "udp", "sctp"].includes(protocol) || written === "*");
  return [...families].flatMap((family) =>
    (hasPorts ? ports : ["*"]).flatMap((range) => {
      const [from = 0, to = from] = range === "*" ? [0, LAST_PORT] : range.split("-").map(Number);
      return (targets.length > 0 ? targets : [ALL]).map((target) => ({ path, family, protocol, from, to, target }));
    }),
  );
}
