import { describe, expect, test } from "vitest";
import { assessed, change, created, deleted, findingsOf, kept, LATER } from "./support.ts";

const [OWN, OTHER] = ["arn:aws:iam::111122223333", "arn:aws:iam::999988887777"];
const SUB = "token.actions.githubusercontent.com:sub";
const json = (...Statement) => JSON.stringify({ Statement });
const allow = (Action, Resource, more = {}) => ({ Effect: "Allow", Action, Resource, ...more });
const widened = (plan, options) => findingsOf("access-widened", plan, options);
const messages = (plan, options) => widened(plan, options).map(({ message }) => message);

const identity = (...statements) => ({ name: "app", policy: json(...statements) });
const trust = (Principal, Condition, action = "sts:AssumeRole") => ({
  name: "ci",
  arn: `${OWN}:role/ci`,
  assume_role_policy: json(allow(action, undefined, { Principal, Condition })),
});
const token = (Condition) => trust({ Federated: `${OWN}:oidc-provider/x` }, Condition, "sts:AssumeRoleWithWebIdentity");
const subject = (sub) => token({ StringLike: { [SUB]: sub } });
const attachment = (name) => ({ role: "app", policy_arn: `arn:aws:iam::aws:policy/${name}` });
const member = (role, who = "serviceAccount:a@p.iam.gserviceaccount.com") => ({ project: "p", role, member: who });
const assignment = (role_definition_name, scope) => ({ role_definition_name, scope, principal_id: "7" });
const clusterRole = (resource) => ({
  metadata: [{ name: "r" }],
  rule: [{ api_groups: [""], resources: [resource], verbs: ["list"] }],
});
const binding = (name, who = "dev") => ({
  role_ref: [{ kind: "ClusterRole", name }],
  subject: [{ kind: "Group", name: who }],
});
const vault = (path) => ({ name: "app", policy: `path "${path}" { capabilities = ["update"] }` });
const tls = {
  ...allow("s3:*", "b"),
  Effect: "Deny",
  Principal: "*",
  Condition: { Bool: { "aws:SecureTransport": false } },
};
const reader = allow("s3:GetObject", "b", { Principal: { AWS: `${OWN}:root` } });

test.each([
  [
    "aws_iam_policy",
    identity(allow("s3:GetObject", "arn:aws:s3:::b/*")),
    identity(allow("s3:GetObject", "*")),
    "was limited",
  ],
  [
    "aws_iam_policy",
    identity(allow("iam:PassRole", `${OWN}:role/a`)),
    identity(allow("iam:PassRole", "*")),
    "now allows `iam:PassRole` on `*` (this can be used to gain more access).",
  ],
  [
    "aws_iam_policy",
    identity(allow("iam:PassRole", "a")),
    identity(allow("iam:PassRole", ["a", "b"])),
    "`iam:PassRole` on `b`",
  ],
  ["aws_iam_policy", identity(), identity(allow("s3:PutBucketPolicy", "*")), "can change who has access"],
  [
    "aws_iam_role",
    trust({ AWS: `${OWN}:root` }),
    trust({ AWS: `${OTHER}:root` }),
    "to `999988887777` (that is an outsider",
  ],
  [
    "aws_iam_role",
    trust({ AWS: `${OWN}:root` }, { Bool: { "aws:MultiFactorAuthPresent": true } }),
    trust({ AWS: `${OWN}:root` }),
    "drops `Bool aws:MultiFactorAuthPresent: true`",
  ],
  ["aws_iam_role", subject("repo:a/b:ref:refs/heads/main"), subject("repo:a/b:*"), "subject may be `repo:a/b:*`"],
  ["aws_iam_role", subject("repo:a/b:*"), subject(["repo:a/b:*", "repo:z/b:ref:x"]), "subject may be `repo:z/b:ref:x`"],
  ["aws_iam_role", subject("repo:a/b:*"), token({ StringEquals: { "x:aud": "sts" } }), "no condition limits"],
  ["aws_s3_bucket_policy", { policy: json(reader, tls) }, { policy: json(reader) }, "lifts a `Deny` of `s3:*`"],
  [
    "aws_iam_role_policy_attachment",
    attachment("AmazonS3ReadOnlyAccess"),
    attachment("IAMFullAccess"),
    "gives `IAMFullAccess` to `app` (it allows `iam:*`)",
  ],
  ["google_project_iam_member", member("roles/viewer"), member("roles/owner"), "`roles/owner` on `p`"],
  [
    "google_project_iam_member",
    member("roles/viewer"),
    member("roles/viewer", "user:a@gmail.com"),
    "`gmail.com` is an outsider",
  ],
  [
    "azurerm_role_assignment",
    assignment("Contributor", "/subscriptions/1/resourceGroups/a"),
    assignment("Contributor", "/subscriptions/1"),
    "administrator",
  ],
  ["kubernetes_cluster_role_v1", clusterRole("pods"), clusterRole("secrets"), "`core/secrets/*`"],
  ["kubernetes_cluster_role_binding_v1", binding("view"), binding("cluster-admin"), "`ClusterRole/cluster-admin`"],
  ["kubernetes_cluster_role_binding_v1", binding("view"), binding("view", "system:unauthenticated"), "that is anyone"],
  ["vault_policy", vault("kv/a/*"), vault("sys/policies/acl/*"), "gain more access"],
  [
    "aws_db_instance",
    { publicly_accessible: false },
    { publicly_accessible: true },
    "now can be reached from the internet (`publicly_accessible` goes from `false` to `true`).",
  ],
  [
    "aws_s3_bucket_public_access_block",
    { block_public_acls: true },
    { block_public_acls: false },
    "lets data be made public",
  ],
  ["aws_iam_role", { permissions_boundary: "a" }, { permissions_boundary: null }, "`permissions_boundary`"],
])("case %#: %s is wider one way, and not the other", (type, narrow, wide, text) => {
  expect(messages([change(`${type}.a`, narrow, wide)])).toEqual([expect.stringContaining(text)]);
  expect(messages([change(`${type}.a`, wide, narrow)])).toEqual([]);
  expect(messages([change(`${type}.a`, wide, { ...wide, description: "new" })])).toEqual([]);
  const [hidden] = messages([change(`${type}.a`, narrow, wide)], { values: false });
  expect(hidden.match(/`[^`]+`/g).filter((word) => !/^`([a-z_]+(\w+\.a)?|Deny)`$/.test(word))).toEqual([]);
});

describe("trusted", () => {
  const vendor = [change("aws_iam_role.a", trust({ Service: "a" }), trust({ AWS: `${OTHER}:role/x` }))];
  const guest = (who) => [created("google_project_iam_member.a", member("roles/viewer", who))];

  test("an account in it is no outsider, nor one that the state names as the team's", () => {
    expect(widened(vendor, { trusted: ["123412341234"] })).toHaveLength(1);
    expect(widened(vendor, { trusted: ["999988887777"] })).toEqual([]);
    expect(widened([...vendor, kept("data.aws_caller_identity.a", { account_id: "999988887777" })])).toEqual([]);
  });

  test("a domain in it covers its subdomains, and no other", () => {
    const count = (who) => widened(guest(who), { trusted: ["Shop.example"] }).length;
    const members = ["user:a@shop.example", "group:a@eu.shop.example", "user:a@myshop.example", "domain:x.example"];
    expect(members.map(count)).toEqual([0, 0, 1, 1]);
  });

  test("without one, the domains in the state are the team's", () => {
    const staff = kept("google_project_iam_member.b", member("roles/viewer", "user:a@shop.example"));
    expect(["user:b@shop.example", "user:b@x.example"].map((who) => widened([staff, ...guest(who)]).length)).toEqual([
      0, 1,
    ]);
  });
});

test("a privilege beside a wildcard leaves the wildcard's key alone, and has a key for each extent", () => {
  const keys = (...statements) => widened([created("aws_iam_policy.a", identity(...statements))]).map(({ key }) => key);
  const [wildcard, passing] = [allow("s3:*", "b"), allow("iam:PassRole", "*")];
  expect(keys(wildcard, passing)).toEqual([...keys(wildcard), ...keys(passing)]);
  expect(keys(passing)).not.toEqual(keys(allow("iam:PassRole", `${OWN}:role/*`)));
});

test("a deleted public access block counts while its bucket stays unguarded", () => {
  const block = deleted("aws_s3_bucket_public_access_block.a", { bucket: "b", block_public_acls: true });
  expect(messages([block])).toEqual([expect.stringContaining("is deleted, which lifts the block")]);
  expect(messages([block, deleted("aws_s3_bucket.a", { id: "b" })])).toEqual([]);
  expect(messages([block, created("module.m.aws_s3_bucket_public_access_block.b", { bucket: "b" })])).toEqual([]);
});

describe("access-overwritten", () => {
  const overwritten = (plan) => assessed(plan).findings.filter(({ rule }) => rule === "access-overwritten");
  const values = { bucket: "files", role: "roles/x", members: ["group:g"] };
  const address = "google_storage_bucket_iam_binding.a";

  test.each([
    [address, values, "every member of `roles/x` on `files`"],
    ["google_project_iam_policy.a", { project: "p", policy_data: "{}" }, "every grant of `p`"],
    ["aws_iam_role_policies_exclusive.a", { role_name: "app", policy_names: [] }, "every inline policy of `app`"],
  ])("%s is reported when it is created, and not afterwards", (at, all, text) => {
    expect(overwritten([created(at, all)])).toMatchObject([{ message: expect.stringContaining(text) }]);
    expect(overwritten([change(at, all, { ...all, members: [] })])).toEqual([]);
  });

  test("a new object has nothing to lose, and a renamed resource nothing more", () => {
    expect(overwritten([created(address, { ...values, bucket: LATER })])).toEqual([]);
    expect(overwritten([created(address, values), created("google_storage_bucket.a", { name: "files" })])).toEqual([]);
    expect(overwritten([created(address, values), deleted(`${address}b`, values)])).toEqual([]);
  });

  test("a new object of another kind with the same name changes nothing", () => {
    expect(overwritten([created(address, values), created("google_pubsub_topic.a", { name: "files" })])).toHaveLength(
      1,
    );
  });

  test("a replacement counts when it takes over another role", () => {
    expect(overwritten([change(address, values, { ...values, role: "roles/y" }, { forcedBy: ["role"] })])).toHaveLength(
      1,
    );
  });
});

test("two dangers in one trust policy each stand at their own line", () => {
  const policy = (who, sub) => {
    const [outsider] = JSON.parse(trust({ AWS: `${who}:root` }).assume_role_policy).Statement;
    const [oidc] = JSON.parse(subject(sub).assume_role_policy).Statement;
    const main = `resource "aws_iam_role" "a" {\nassume_role_policy = jsonencode({ Statement = [\n${JSON.stringify(outsider)},\n${JSON.stringify(oidc)},\n] })\n}\n`;
    return [{ arn: `${OWN}:role/a`, assume_role_policy: json(outsider, oidc) }, { "main.tf": main }];
  };
  const [[before, base], [after, head]] = [policy(OWN, "repo:acme/site:*"), policy(OTHER, "repo:*")];
  const found = widened([change("aws_iam_role.a", before, after)], { base, head });
  expect(found.map(({ line, message }) => [line, /outsider/.test(message), /repo:\*/.test(message)]).sort()).toEqual([
    [3, true, false],
    [4, false, true],
  ]);
});
