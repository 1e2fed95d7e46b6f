import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assessed, change, created, deleted, kept, LATER, planOf } from "./support.ts";

const OWN = "arn:aws:iam::111122223333";
const json = (...Statement) => JSON.stringify({ Statement });
const allow = (Action, Resource, more = {}) => ({ Effect: "Allow", Action, Resource, ...more });
const policy = (before, after, options) =>
  change(
    "aws_iam_policy.a",
    before && { name: "app", policy: json(...before) },
    after && { name: "app", policy: json(...after) },
    options,
  );
const line = ({ change, deny, who, what, on, conditions, via }) =>
  [
    `${change}${deny ? " (deny)" : ""}`,
    who,
    what.join(),
    on.join(),
    ...conditions,
    ...(via ? [`via ${via}`] : []),
  ].join(" | ");
const rows = (plan, options) => assessed(plan, options).access.map(line);

describe("AWS", () => {
  const mfa = { Condition: { Bool: { "aws:MultiFactorAuthPresent": true } } };

  test.each([
    [
      "actions",
      [allow(["a:X", "a:Y"], ["r", "s"])],
      [allow(["a:x", "a:Z"], ["r", "s"])],
      ["gained | app | a:Z | r,s", "lost | app | a:Y | r,s"],
    ],
    ["a narrower wildcard", [allow("a:*", "r")], [allow("a:X", "r")], ["lost | app | a:* | r | except a:X"]],
    ["fewer resources", [allow("a:X", "*")], [allow("a:X", "r")], ["lost | app | a:X | * | except on r"]],
    ["a wider wildcard", [allow("a:X", "r")], [allow("a:*", "r")], ["gained | app | a:* | r"]],
    [
      "a condition",
      [allow("a:X", "r")],
      [allow("a:X", "r", mfa)],
      ["lost | app | a:X | r | except if Bool aws:MultiFactorAuthPresent: true"],
    ],
    [
      "a Deny",
      [allow("a:*", "r")],
      [allow("a:*", "r"), allow("a:X", "r", { Effect: "Deny" })],
      ["lost (deny) | app | a:X | r"],
    ],
    ["NotAction", null, [allow(undefined, "r", { NotAction: "iam:*" })], ["gained | app | * except iam:* | r"]],
    ["a deletion", [allow("a:X", "r", mfa)], null, ["lost | app | a:X | r | Bool aws:MultiFactorAuthPresent: true"]],
    ["another layout", [allow("a:X", "r"), allow("a:Y", "r")], [allow(["a:Y", "a:X"], ["r"])], []],
  ])("%s", (_, before, after, expected) => {
    expect(rows([policy(before, after)])).toEqual(expected);
  });

  test("a trust policy is on its role, and one that changes its holder is lost and gained", () => {
    const assume_role_policy = json(allow("sts:AssumeRole", undefined, { Principal: { AWS: `${OWN}:root` } }));
    const inline = { role: "app", policy: json(allow("a:X", "r")) };
    expect(
      rows([
        created("aws_iam_role.a", { name: "ci", assume_role_policy, inline_policy: LATER, managed_policy_arns: LATER }),
        change("aws_iam_role_policy.a", inline, { ...inline, role: "ci" }, { forcedBy: ["role"] }),
      ]),
    ).toEqual(["gained | ci | a:X | r", "lost | app | a:X | r", "gained | 111122223333 | sts:AssumeRole | ci"]);
  });

  test("a renamed resource changes no access", () => {
    const values = { name: "a", role: "app", policy: json(allow("a:X", "r")) };
    expect(rows([deleted("aws_iam_role_policy.a", values), created("aws_iam_role_policy.b", values)])).toEqual([]);
  });

  test("attached policies are expanded, and a note names one that cannot be", () => {
    const attach = (name, policy_arn) => created(`aws_iam_role_policy_attachment.${name}`, { role: "app", policy_arn });
    const { access, notes } = assessed([
      kept("aws_iam_policy.own", { arn: `${OWN}:policy/own`, policy: json(allow("a:X", "r")) }),
      attach("a", "arn:aws-us-gov:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"),
      attach("b", `${OWN}:policy/own`),
      attach("c", "arn:aws:iam::aws:policy/constructor"),
    ]);
    expect(access.map(line)).toEqual([
      "gained | app | logs:CreateLogGroup,logs:CreateLogStream,logs:PutLogEvents | * | via service-role/AWSLambdaBasicExecutionRole",
      "gained | app | a:X | r | via own",
      "gained | app | arn:aws:iam::aws:policy/constructor | ",
    ]);
    expect(notes).toEqual([expect.stringMatching(/^Not checked.*: `aws_iam_role_policy_attachment.c`\.$/)]);
  });

  test("security groups are compared by their ranges", () => {
    const rule = (from_port, to_port, more) => ({ protocol: "tcp", from_port, to_port, ...more });
    const group = (ingress, egress) => ({ id: "sg-1", name: "web", ingress, egress });
    const before = group([rule(80, 90, { cidr_blocks: ["10.0.0.0/8"] })], []);
    const after = group(
      [rule(80, 80, { cidr_blocks: ["10.1.0.0/16"] }), rule(22, 22, { security_groups: ["sg-2"], self: true })],
      [rule(0, 0, { protocol: "-1", ipv6_cidr_blocks: ["::/0"] })],
    );
    expect(rows([change("aws_security_group.a", before, after)])).toEqual([
      "gained | sg-2 | TCP port 22 | web",
      "gained | self | TCP port 22 | web",
      "lost | 10.0.0.0/8 | TCP ports 80 to 90 | web | except TCP port 80 for 10.1.0.0/16",
      "gained | web | all traffic | ::/0",
    ]);
  });
});

const CLUSTER_ROLE = {
  kind: "ClusterRole",
  metadata: { name: "r" },
  rules: [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }],
};
const BINDING = `kind: RoleBinding
metadata: {name: b, namespace: shop}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: api}]
`;
const SAMPLES = [
  [
    "google_storage_bucket_iam_member.a",
    { bucket: "b/files", role: "roles/x", member: "group:g", condition: [{ expression: "e" }] },
    "group:g | roles/x | files | condition: e",
  ],
  [
    "google_project_iam_policy.a",
    { project: "p", policy_data: '{"bindings":[{"role":"roles/x","members":["group:g"]}]}' },
    "group:g | roles/x | p",
  ],
  ["google_storage_bucket_acl.a", { bucket: "files", role_entity: ["READER:group-g"] }, "group-g | READER | files"],
  [
    "google_compute_firewall.a",
    { network: "n", source_tags: ["lb"], target_tags: ["web"], allow: [{ protocol: "icmp" }] },
    "lb | all ICMP traffic | web",
  ],
  [
    "azurerm_role_assignment.a",
    { scope: "/s", role_definition_id: "/x/b24988ac-6180-42a0-ab88-20f7382dd24c", principal_id: "7" },
    "7 | Contributor | /s",
  ],
  [
    "azurerm_key_vault.a",
    { name: "v", access_policy: [{ object_id: "7", secret_permissions: ["Get"] }] },
    "7 | Get | v",
  ],
  [
    "azurerm_mssql_firewall_rule.a",
    { server_id: "db", start_ip_address: "192.0.2.1", end_ip_address: "192.0.2.9" },
    "192.0.2.1-192.0.2.9 | all traffic | db",
  ],
  ["kubernetes_manifest.a", { manifest: CLUSTER_ROLE }, "ClusterRole/r | get | core/pods/*"],
  [
    "kubectl_manifest.a",
    { yaml_body: `kind: Namespace\n---\n${BINDING}` },
    "ServiceAccount/shop/api | ClusterRole/view | shop",
  ],
  [
    "vault_policy.a",
    { name: "app", policy: '# ours\r\npath "kv/*" {\r\n  policy = "read"\r\n}\r\n' },
    "app | read,list | kv/*",
  ],
  ["vault_policy.a", { name: "app", policy: '{"path":{"kv/*":{"capabilities":["update"]}}}' }, "app | update | kv/*"],
];

test.each(SAMPLES)("%s is gained when it comes, and lost when it goes", (address, values, row) => {
  expect(rows([created(address, values)])).toEqual([`gained | ${row}`]);
  expect(rows([deleted(address, values)])).toEqual([`lost | ${row}`]);
  expect(rows([change(address, values, { ...values, id: "new" })])).toEqual([]);
});

test("an unknown principal is named by its reference", () => {
  const address = "azurerm_role_assignment.a";
  const references = ["azurerm_user_assigned_identity.a.principal_id", "azurerm_user_assigned_identity.a"];
  const plan = planOf([created(address, { scope: "/s", role_definition_name: "Reader", principal_id: LATER })], {
    resources: [{ address, expressions: { principal_id: { references } } }],
  });
  expect(rows(plan)).toEqual([`gained | ${references[0]} | Reader | /s`]);
});

describe("hidden values", () => {
  test.each(SAMPLES)("nothing of %s is shown when it is sensitive, or without `values`", (address, values) => {
    const secret = Object.fromEntries(Object.keys(values).map((name) => [name, true]));
    const all = [
      assessed([created(address, values, { secret })]),
      assessed([created(address, values)], { values: false }),
    ];
    for (const { access } of all) {
      const texts = access.flatMap(({ who, what, on, conditions }) => [who, ...what, ...on, ...conditions]);
      expect(texts.filter((text) => text !== address && !/^(condition: )?\(sensitive\)$/.test(text))).toEqual([]);
      expect(access).toHaveLength(1);
    }
  });

  test("a secret in a condition hides that value alone", () => {
    const id = "q7Zk2-external-x91Lm";
    const Condition = { StringEquals: { "sts:ExternalId": id } };
    const plan = [
      created("random_password.a", { result: id }, { secret: { result: true } }),
      policy(null, [allow("a:X", "r", { Condition })]),
    ];
    expect(rows(plan)).toEqual(["gained | app | a:X | r | StringEquals sts:ExternalId: (sensitive)"]);
  });

  test("a sensitive policy is not shown through its attachment", () => {
    const values = { arn: `${OWN}:policy/own`, policy: json(allow("a:X", "r")) };
    const stored = change("aws_iam_policy.own", values, values, { actions: ["no-op"], secret: { policy: true } });
    const attachment = created("aws_iam_role_policy_attachment.a", { role: "app", policy_arn: values.arn });
    expect(rows([stored, attachment])).toEqual(["gained | app | (sensitive) | (sensitive) | via own"]);
  });
});

describe("what cannot be read", () => {
  const many = (prefix) => Array.from({ length: 200 }, (_, index) => `${prefix}${index}`);

  test.each([
    ["aws_iam_policy.a", "policy", json(allow("a:X", "r")), "{ not JSON"],
    ["aws_iam_policy.a", "policy", json(allow("a:X", "r")), LATER],
    ["aws_iam_policy.a", "policy", json(allow("a:X", "r")), json(allow(many("a:"), many("r")))],
    ["vault_policy.a", "policy", 'path "a" { capabilities = ["read"] }', 'path "a" {'],
    ["google_project_iam_policy.a", "policy_data", '{"bindings":[{"role":"r","members":["m"]}]}', LATER],
    ["google_project_iam_policy.a", "policy_data", '{"bindings":[{"role":"r","members":["m"]}]}', "{ not JSON"],
    ["kubectl_manifest.a", "yaml_body", BINDING, LATER],
  ])("case %#: %s gets a note, and nothing counts as lost", (address, attribute, before, after) => {
    const { access, notes } = assessed([change(address, { [attribute]: before }, { [attribute]: after })]);
    expect([access, notes]).toEqual([[], [expect.stringMatching(`^Not checked.*${address}`)]]);
  });

  test("no value of any shape ends the review", () => {
    const attributes = SAMPLES.flatMap(([address, values]) =>
      Object.keys(values).map((name) => [address, values, name]),
    );
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.json({ maxDepth: 2 }), fc.constant(LATER));
    const property = fc.property(fc.constantFrom(...attributes), value, ([address, values, name], odd) => {
      const { access } = assessed([change(address, values, { ...values, [name]: odd })]);
      expect(access.filter(({ who, what }) => typeof who !== "string" || what.length === 0)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test("what one edit gains, the edit back loses", () => {
  const some = (...texts) => fc.subarray(texts, { minLength: 1 });
  const statements = fc.array(
    fc.tuple(some("a:X", "a:Y", "a:*"), some("r/1", "r/*", "s")).map((parts) => allow(...parts)),
    { maxLength: 3 },
  );
  const pairs = (before, after, direction) =>
    assessed([policy(before, after)])
      .access.filter(({ change }) => change === direction)
      .flatMap(({ what, on }) => what.flatMap((action) => on.map((resource) => `${action} ${resource}`)))
      .sort();
  const property = fc.property(statements, statements, (one, other) => {
    expect(new Set(pairs(one, other, "gained"))).toEqual(new Set(pairs(other, one, "lost")));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
