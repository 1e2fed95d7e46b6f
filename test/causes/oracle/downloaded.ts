// A random root that calls a downloaded module, which is written the way public ones are. Every fifth moves its version.
import { block, call, data } from "../support.ts";
import { Draft, type Edit } from "./draft.ts";
import { Expressions } from "./expressions.ts";
import { VAR_FILE } from "./generate.ts";

/** The module's files by tag. The second release has a few edits. */
export function generateReleases(seed: number): Record<string, Record<string, string>> {
  const draft = new Draft(-seed);
  draft.files["main.tf"] = writeService(draft);
  draft.files["container/main.tf"] = writeContainer(draft);
  return { v1: draft.render([]).files, v2: draft.render(draft.chooseEdits()).files };
}

export function generateCaller(seed: number, source: (ref: string) => string): { draft: Draft; edits: Edit[] } {
  const draft = new Draft(seed);
  const expressions = new Expressions(draft);
  const word = (): string => expressions.constant("string");
  const number = (): string => expressions.constant("number");
  const optional = (name: string, value: string): string => draft.optional("argument", `${name} = ${value}\n`);
  const object = (...lines: string[]): string => `{\n${lines.join("")}}`;
  const container = (): string =>
    object(
      `image = ${word()}\n`,
      optional("port", number()),
      optional("environment", expressions.constant("map")),
      optional("logs", expressions.constant("bool")),
    );
  const rule = (): string =>
    `${object(`range = ${word()}\n`, optional("port", number()), optional("note", word()))},\n`;
  const inputs = [
    `name = ${word()}\n`,
    "tags = var.tags\n",
    draft.chance(30) ? draft.optional("flag", "create = false\n") : "",
    draft.optional("flag", "create_gateway = true\n"),
    draft.optional("flag", "single_gateway = true\n"),
    `zones = slice(["a", "b", "c", "d"], 0, 1 + ${number()})\n`,
    optional("offset", number()),
    optional("subnet_tags", expressions.constant("map")),
    optional("actions", expressions.constant("list")),
    `rules = [\n${rule()}${draft.optional("item", rule())}${rule()}]\n`,
    `containers = ${object(`app = ${container()}\n`, draft.optional("entry", `proxy = ${container()}\n`))}\n`,
  ];
  draft.files[VAR_FILE] = `tags = ${expressions.constant("map")}\n`;
  draft.files["main.tf"] =
    block('variable "tags"', "type = map(string)") +
    `module "service" {\nsource = "${source("v1")}"\n${inputs.join("")}}\n` +
    data("reader", `input = [module.service.network_id, ${word()}]`);
  const edits = draft.chooseEdits();
  if (seed % 5 !== 0) return { draft, edits };
  const bump = draft.editable("version", source("v1"), source("v2"));
  draft.files["main.tf"] = draft.files["main.tf"].replace(source("v1"), bump);
  return { draft, edits: [...edits, ...[...draft.render([]).lines.keys()].filter(({ kind }) => kind === "version")] };
}

const variable = (name: string, type: string, fallback: string): string =>
  block(`variable "${name}"`, `type = ${type}`, `default = ${fallback}`);

function writeService(draft: Draft): string {
  const fallback = (before: string, after: string): string => draft.editable("default", before, after);
  const tags = (name: string, ...more: string[]): string =>
    `merge(${[`{ Name = ${name} }`, "local.tags", ...more].join(", ")})`;
  const inGateways = "count = local.create_gateway ? local.gateways : 0";
  return [
    variable("create", "bool", "true"),
    variable("create_gateway", "bool", fallback("false", "true")),
    variable("single_gateway", "bool", "false"),
    variable("name", "string", '""'),
    variable("zones", "list(string)", "[]"),
    variable("offset", "number", fallback("0", "8")),
    variable("tags", "map(string)", "{}"),
    variable("subnet_tags", "map(string)", "{}"),
    variable("actions", "list(string)", "null"),
    variable("rules", "list(map(string))", "[]"),
    variable("containers", "any", "{}"),
    block(
      "locals",
      'create = var.create && var.name != ""',
      "create_gateway = local.create && var.create_gateway",
      "gateways = var.single_gateway ? 1 : max(length(var.zones), length(local.ranges))",
      'ranges = [for k, v in var.zones : cidrsubnet("10.0.0.0/16", 8, k + var.offset)]',
      "network_id = try(terraform_data.network[0].id, null)",
      `tags = merge(var.tags, {\n${draft.optional("tag", 'Module = "service"\n')}})`,
    ),
    data("network", "count = local.create ? 1 : 0", "triggers_replace = var.name", `input = ${tags("var.name")}`),
    data(
      "subnet",
      "count = local.create && length(local.ranges) > 0 ? length(local.ranges) : 0",
      'triggers_replace = [local.network_id, element(concat(local.ranges, [""]), count.index)]',
      `input = ${tags('format("%s-%s", var.name, element(var.zones, count.index))', "var.subnet_tags")}`,
    ),
    data(
      "gateway",
      inGateways,
      "triggers_replace = element(terraform_data.subnet[*].id, var.single_gateway ? 0 : count.index)",
      `input = ${tags(`"\${var.name}-${draft.editable("text", "nat", "gateway")}"`)}`,
    ),
    draft.optional("resource", data("route", inGateways, "input = terraform_data.gateway[count.index].id")),
    data(
      "rule",
      "count = local.create ? length(var.rules) : 0",
      `triggers_replace = [var.rules[count.index].range, lookup(var.rules[count.index], "port", ${fallback("443", "8443")})]`,
      'input = try(var.rules[count.index].note, lookup(var.tags, "c", null), "Managed")',
    ),
    data(
      "policy",
      "count = local.create && var.actions != null ? 1 : 0",
      `input = jsonencode({ Statement = [{ Action = distinct(compact(var.actions)), Resource = "\${var.name}/*" }] })`,
    ),
    call(
      "container",
      "./container",
      "for_each = { for k, v in var.containers : k => v if local.create && try(v.create, true) }",
      "name = try(each.value.name, each.key)",
      "image = try(each.value.image, null)",
      "port = try(each.value.port, null)",
      "environment = try(each.value.environment, {})",
      `logs = try(each.value.logs, ${fallback("true", "false")})`,
      "tags = local.tags",
    ),
    data(
      "task",
      "count = local.create ? 1 : 0",
      "triggers_replace = jsonencode([for k, v in module.container : v.definition])",
      "input = local.tags",
    ),
    data("service", "count = local.create ? 1 : 0", "input = [terraform_data.task[0].id, terraform_data.subnet[*].id]"),
    block('output "network_id"', "value = local.network_id"),
  ].join("");
}

function writeContainer(draft: Draft): string {
  const definition = [
    "name = var.name\n",
    "image = var.image\n",
    "ports = var.port != null ? [{ port = var.port }] : null\n",
    "environment = length(var.environment) > 0 ? [for k, v in var.environment : { name = k, value = v }] : null\n",
    'logs = merge({ for k, v in { group = try(terraform_data.logs[0].input.name, "") } : k => v if var.logs }, {})\n',
    draft.optional("field", "readonly = true\n"),
  ];
  return [
    variable("name", "string", "null"),
    variable("image", "string", "null"),
    variable("port", "number", "null"),
    variable("environment", "map(string)", "{}"),
    variable("logs", "bool", "true"),
    variable("retention", "number", draft.editable("default", "30", "14")),
    variable("tags", "map(string)", "{}"),
    block("locals", `definition = {\n${definition.join("")}}`),
    data(
      "logs",
      "count = var.logs ? 1 : 0",
      `input = { name = "/logs/\${coalesce(var.name, "main")}", days = var.retention, tags = var.tags }`,
    ),
    block('output "definition"', "value = { for k, v in local.definition : k => v if v != null }"),
  ].join("");
}
