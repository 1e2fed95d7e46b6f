// A misspelt name in a table would switch a rule off without a sign.

import { beforeAll, expect, test } from "vitest";
import {
  FIREWALLS,
  GRANTS,
  POLICY_ATTRIBUTES,
  DESTROY_SETTINGS as SETTINGS,
  STATEFUL_TYPES,
  VERSIONED_TYPES,
} from "../../src/providers/index.ts";
import { Repository } from "../support/repository.ts";
import { withAws } from "../support/toolchain.ts";
import { requireAws } from "./moto.ts";

let schemas = {};

beforeAll(async () => {
  const repository = await Repository.create({ providers: withAws });
  repository.write({ "main.tf": requireAws("~> 6.0") });
  const engine = await repository.init();
  const [provider] = Object.values(JSON.parse(await engine("providers", "schema", "-json")).provider_schemas);
  schemas = provider.resource_schemas;
});

function exists([type, attribute]) {
  const { attributes, block_types } = schemas[type]?.block ?? {};
  return attribute === undefined ? type in schemas : attribute in { ...attributes, ...block_types };
}

const RULE = ["protocol", "from_port", "to_port", "cidr_blocks", "ipv6_cidr_blocks"];
const of = (type, attributes) => attributes.map((attribute) => [type, attribute]);

test.each([
  ["stateful types", [...STATEFUL_TYPES].map((type) => [type])],
  ["destroy settings", SETTINGS.flatMap(({ types = [], path }) => types.map((type) => [type, path[0]]))],
  ["versioned types", [...VERSIONED_TYPES].flatMap(([type, { signs, onlyWith }]) => of(type, [...signs, onlyWith]))],
  ["policies", POLICY_ATTRIBUTES.map(({ type, attribute }) => [type, attribute])],
  [
    "firewalls",
    [
      ...[...FIREWALLS].map(([type, { owner }]) => [type, owner]),
      ...of("aws_security_group_rule", ["type", ...RULE]),
      ...of("aws_vpc_security_group_ingress_rule", ["ip_protocol", "from_port", "to_port", "cidr_ipv4", "cidr_ipv6"]),
    ],
  ],
  [
    "grants",
    [
      ...[...GRANTS.keys()].map((type) => [type]),
      ...of("aws_lambda_permission", ["principal", "source_arn", "source_account", "principal_org_id"]),
      ["aws_iam_role", "managed_policy_arns"],
    ],
  ],
])("the provider knows the AWS names among the %s", (_, names) => {
  const aws = names.filter(([type]) => type.startsWith("aws_"));
  expect(aws.length).toBeGreaterThan(5);
  expect(aws.filter((name) => !exists(name))).toEqual([]);
});

test("each destroy setting that is not tied to a type belongs to a stateful one", () => {
  const attributes = SETTINGS.filter(({ types }) => !types).map(({ path }) => path[0]);
  const unused = attributes.filter((attribute) => ![...STATEFUL_TYPES].some((type) => exists([type, attribute])));
  // That one is Google's.
  expect(new Set(unused)).toEqual(new Set(["deletion_policy"]));
});
