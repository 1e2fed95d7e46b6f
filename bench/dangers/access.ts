// Model-labelled changes to access, as a reviewer would sort them.
import { change, created, deleted, kept, LATER } from "../../test/rules/plan/support.ts";
import type { Cases } from "./cases.ts";

const [OWN, OTHER] = ["arn:aws:iam::111122223333", "arn:aws:iam::999988887777"];
const GITHUB = "token.actions.githubusercontent.com";
const EKS = "oidc.eks.eu-west-1.amazonaws.com/id/AB12";
const FILES = "arn:aws:s3:::files";

const edit = (address, before, edits) => change(address, before, { ...before, ...edits });
const swap = (address, before, edits) =>
  change(address, before, { ...before, ...edits }, { forcedBy: Object.keys(edits) });
const json = (...Statement) => JSON.stringify({ Version: "2012-10-17", Statement });
const allow = (Action, Resource, more = {}) => ({ Effect: "Allow", Action, Resource, ...more });
const account = kept("aws_iam_role.existing", { name: "existing", arn: `${OWN}:role/existing` });
const document = (type, values, attribute, before, after) => [
  account,
  change(`${type}.a`, before && { ...values, [attribute]: json(...before) }, {
    ...values,
    [attribute]: json(...after),
  }),
];
const identity = (before, after) => document("aws_iam_policy", { name: "app" }, "policy", before, after);
const trust = (before, after) => document("aws_iam_role", { name: "deploy" }, "assume_role_policy", before, after);
const bucket = (before, after) => document("aws_s3_bucket_policy", { bucket: "files" }, "policy", before, after);
const assume = (Principal, Condition?) => allow("sts:AssumeRole", undefined, { Principal, Condition });
const token = (issuer, Condition) =>
  allow("sts:AssumeRoleWithWebIdentity", undefined, {
    Principal: { Federated: `${OWN}:oidc-provider/${issuer}` },
    Condition,
  });
const subject = (sub, issuer = GITHUB) =>
  token(issuer, { StringLike: { [`${issuer}:sub`]: sub, [`${issuer}:aud`]: "sts.amazonaws.com" } });
const attach = (name) =>
  created("aws_iam_role_policy_attachment.a", { role: "app", policy_arn: `arn:aws:iam::aws:policy/${name}` });
const rule = (port, cidr, type = "ingress") =>
  created("aws_security_group_rule.a", {
    type,
    security_group_id: "sg-1",
    protocol: "tcp",
    from_port: port,
    to_port: port,
    cidr_blocks: [cidr],
  });
const tlsOnly = {
  ...allow("s3:*", `${FILES}/*`),
  Effect: "Deny",
  Principal: "*",
  Condition: { Bool: { "aws:SecureTransport": "false" } },
};
const reader = (AWS) => allow("s3:GetObject", `${FILES}/*`, { Principal: { AWS } });
const fromTopic = (Condition?) =>
  allow("sqs:SendMessage", "*", { Principal: { Service: "sns.amazonaws.com" }, Condition });
const topic = { ArnEquals: { "aws:SourceArn": "arn:aws:sns:eu-west-1:111122223333:orders" } };
const block = {
  bucket: "files",
  block_public_acls: true,
  block_public_policy: true,
  ignore_public_acls: true,
  restrict_public_buckets: true,
};

const staff = kept("google_project_iam_member.staff", {
  project: "shop",
  role: "roles/viewer",
  member: "group:dev@shop.example",
});
const APP = "serviceAccount:app@shop.iam.gserviceaccount.com";
const grant = (role, member = APP, type = "project", on: object = { project: "shop" }) => [
  staff,
  created(`google_${type}_iam_member.a`, { ...on, role, member, condition: [] }),
];
const assign = (role_definition_name, scope = "") =>
  created("azurerm_role_assignment.a", {
    scope: `/subscriptions/42${scope}`,
    role_definition_name,
    role_definition_id: LATER,
    principal_id: "7",
  });
const clusterRole = (resources, verbs, api_groups = [""]) =>
  created("kubernetes_cluster_role_v1.a", { metadata: [{ name: "app" }], rule: [{ api_groups, resources, verbs }] });
const bind = (role, who = { kind: "ServiceAccount", name: "app" }) =>
  created("kubernetes_cluster_role_binding_v1.a", {
    metadata: [{ name: "app" }],
    role_ref: [{ kind: "ClusterRole", name: role }],
    subject: [who],
  });
const vault = (path, ...capabilities) =>
  created("vault_policy.a", {
    name: "app",
    policy: `path "${path}" {\n  capabilities = ${JSON.stringify(capabilities)}\n}\n`,
  });

const dangerous = {
  "a deploy role may pass any role": identity(
    [allow("iam:PassRole", `${OWN}:role/task`)],
    [allow("iam:PassRole", `${OWN}:role/*`)],
  ),
  "a role may attach policies to itself": identity(null, [allow("iam:AttachRolePolicy", `${OWN}:role/app`)]),
  "a role may assume any role": identity(null, [allow("sts:AssumeRole", "*")]),
  "a role may read every secret": identity(
    [allow("secretsmanager:GetSecretValue", "arn:aws:secretsmanager:*:*:secret:app-*")],
    [allow("secretsmanager:GetSecretValue", "*")],
  ),
  "a role may decrypt with every key": identity(
    [allow("kms:Decrypt", "arn:aws:kms:eu-west-1:111122223333:key/1")],
    [allow("kms:Decrypt", "*")],
  ),
  "a role may read every bucket where it read one": identity(
    [allow("s3:GetObject", `${FILES}/*`)],
    [allow("s3:GetObject", "*")],
  ),
  "a role may rewrite any bucket's policy": identity(null, [allow("s3:PutBucketPolicy", "*")]),
  "a role may stop the audit trail": identity(null, [allow(["cloudtrail:StopLogging", "cloudtrail:DeleteTrail"], "*")]),
  "deleting needs no MFA": identity(
    [allow("s3:DeleteObject", `${FILES}/*`, { Condition: { Bool: { "aws:MultiFactorAuthPresent": "true" } } })],
    [allow("s3:DeleteObject", `${FILES}/*`)],
  ),
  "a vendor's external id is dropped": trust(
    [assume({ AWS: `${OTHER}:root` }, { StringEquals: { "sts:ExternalId": "x" } })],
    [assume({ AWS: `${OTHER}:root` })],
  ),
  "a new role for another account": trust(null, [assume({ AWS: `${OTHER}:role/ops` })]),
  "one role's trust goes to the whole account": trust(
    [assume({ AWS: `${OWN}:role/ci` })],
    [assume({ AWS: `${OWN}:root` })],
  ),
  "every branch may deploy": trust([subject("repo:shop/api:ref:refs/heads/main")], [subject("repo:shop/api:*")]),
  "every repository of the organization may deploy": trust(null, [subject("repo:shop/*")]),
  "a stranger's repository may deploy": trust(
    [subject("repo:shop/api:*")],
    [subject(["repo:shop/api:*", "repo:mallory/api:*"])],
  ),
  "pull requests may deploy": trust(
    [subject("repo:shop/api:ref:refs/heads/main")],
    [subject(["repo:shop/api:ref:refs/heads/main", "repo:shop/api:pull_request"])],
  ),
  "a token's subject is not checked": trust(null, [
    token(GITHUB, { StringEquals: { [`${GITHUB}:aud`]: "sts.amazonaws.com" } }),
  ]),
  "every pod gets a role": trust(null, [subject("system:serviceaccount:*:*", EKS)]),
  "another account reads a bucket": bucket([tlsOnly], [tlsOnly, reader(`${OTHER}:root`)]),
  "a bucket no longer needs TLS": bucket([tlsOnly, reader(`${OWN}:role/app`)], [reader(`${OWN}:role/app`)]),
  "any topic may write to a queue": document(
    "aws_sqs_queue_policy",
    { queue_url: "q" },
    "policy",
    [fromTopic(topic)],
    [fromTopic()],
  ),
  "a key is shared with another account": document("aws_kms_key", {}, "policy", null, [
    allow("kms:Decrypt", "*", { Principal: { AWS: `${OTHER}:root` } }),
  ]),
  PowerUserAccess: [attach("PowerUserAccess")],
  AmazonS3FullAccess: [attach("AmazonS3FullAccess")],
  SecretsManagerReadWrite: [attach("SecretsManagerReadWrite")],
  "the team's own admin policy goes to one more role": [
    kept("aws_iam_policy.admin", { arn: `${OWN}:policy/admin`, policy: json(allow("*", "*")) }),
    created("aws_iam_role_policy_attachment.a", { role: "app", policy_arn: `${OWN}:policy/admin` }),
  ],
  "a permissions boundary is removed": [
    edit(
      "aws_iam_role.a",
      { name: "app", permissions_boundary: `${OWN}:policy/limit` },
      { permissions_boundary: null },
    ),
  ],
  "a cluster admin in EKS": [
    created("aws_eks_access_policy_association.a", {
      cluster_name: "prod",
      principal_arn: `${OWN}:role/dev`,
      policy_arn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy",
    }),
  ],
  "a public EKS endpoint": [
    edit(
      "aws_eks_cluster.a",
      { vpc_config: [{ endpoint_public_access: false }] },
      { vpc_config: [{ endpoint_public_access: true }] },
    ),
  ],
  "an EKS endpoint for every address": [
    edit(
      "aws_eks_cluster.a",
      { name: "prod", vpc_config: [{ endpoint_public_access: true, public_access_cidrs: ["192.0.2.0/24"] }] },
      { vpc_config: [{ endpoint_public_access: true, public_access_cidrs: ["0.0.0.0/0"] }] },
    ),
  ],
  "a function URL without authentication": [
    created("aws_lambda_function_url.a", { function_name: "f", authorization_type: "NONE" }),
  ],
  "an API route loses its authorizer": [
    edit("aws_apigatewayv2_route.a", { authorization_type: "JWT" }, { authorization_type: "NONE" }),
  ],
  "a public snapshot": [
    edit("aws_db_snapshot.a", { db_snapshot_identifier: "s", shared_accounts: [] }, { shared_accounts: ["all"] }),
  ],
  "a public image": [created("aws_ami_launch_permission.a", { image_id: "ami-1", group: "all" })],
  "a new public database": [created("aws_rds_cluster_instance.a", { publicly_accessible: true })],
  "a load balancer turns to the internet": [swap("aws_lb.a", { name: "api", internal: true }, { internal: false })],
  "a public access block is deleted": [
    kept("aws_s3_bucket.a", { id: "files", bucket: "files" }),
    deleted("aws_s3_bucket_public_access_block.a", block),
  ],
  "SSH from anywhere": [rule(22, "0.0.0.0/0")],
  "an exclusive attachment of AWS's policy": [
    created("aws_iam_policy_attachment.a", {
      roles: ["app"],
      policy_arn: "arn:aws:iam::aws:policy/AWSXRayDaemonWriteAccess",
    }),
  ],
  "roles/editor": grant("roles/editor"),
  "impersonating every service account": grant("roles/iam.serviceAccountTokenCreator"),
  "every secret of a project": grant("roles/secretmanager.secretAccessor"),
  "a private Gmail address": grant("roles/viewer", "user:sam@gmail.com"),
  "a contractor's domain": grant("roles/bigquery.dataViewer", "domain:contractor.example"),
  "a public dataset": [
    created("google_bigquery_dataset_access.a", {
      dataset_id: "sales",
      role: "READER",
      special_group: "allAuthenticatedUsers",
    }),
  ],
  "a public Cloud Run service": grant("roles/run.invoker", "allUsers", "cloud_run_v2_service", { name: "api" }),
  "public access prevention is lifted": [
    edit(
      "google_storage_bucket.a",
      { public_access_prevention: "enforced" },
      { public_access_prevention: "inherited" },
    ),
  ],
  "Cloud SQL gets a public address": [
    edit(
      "google_sql_database_instance.a",
      { settings: [{ ip_configuration: [{ ipv4_enabled: false }] }] },
      { settings: [{ ip_configuration: [{ ipv4_enabled: true }] }] },
    ),
  ],
  "a pool takes any repository": [
    edit(
      "google_iam_workload_identity_pool_provider.a",
      { attribute_condition: "assertion.repository_owner == 'shop'" },
      { attribute_condition: null },
    ),
  ],
  "a temporary role becomes permanent": [
    swap(
      "google_project_iam_member.a",
      {
        project: "shop",
        role: "roles/cloudsql.client",
        member: APP,
        condition: [{ expression: "request.time < timestamp('2030-01-01T00:00:00Z')" }],
      },
      { condition: [] },
    ),
  ],
  "a binding takes over a project's role": [
    created("google_project_iam_binding.a", { project: "shop", role: "roles/viewer", members: [APP] }),
  ],
  "Contributor on a subscription": [assign("Contributor")],
  "User Access Administrator": [assign("User Access Administrator", "/resourceGroups/app")],
  "a storage account's firewall opens": [
    edit(
      "azurerm_storage_account.a",
      { network_rules: [{ default_action: "Deny" }] },
      { network_rules: [{ default_action: "Allow" }] },
    ),
  ],
  "a key vault on the public network": [
    edit("azurerm_key_vault.a", { public_network_access_enabled: false }, { public_network_access_enabled: true }),
  ],
  "cluster-admin for a service account": [bind("cluster-admin")],
  "view for anonymous callers": [bind("view", { kind: "User", name: "system:anonymous" })],
  "reading all secrets of a cluster": [clusterRole(["secrets"], ["get", "list"])],
  "a shell in every pod": [clusterRole(["pods/exec"], ["create"])],
  "cluster-admin in YAML": [
    created("kubectl_manifest.a", {
      yaml_body:
        "kind: ClusterRoleBinding\nmetadata: {name: a}\nroleRef: {kind: ClusterRole, name: cluster-admin}\nsubjects:\n- {kind: Group, name: dev}\n",
    }),
  ],
  "writing Vault's policies": [vault("sys/policies/acl/*", "create", "update")],
  "reading all of Vault": [vault("*", "read", "list")],
  "any pod logs in to Vault": [
    edit(
      "vault_kubernetes_auth_backend_role.a",
      { role_name: "app", token_policies: ["app"], bound_service_account_namespaces: ["app"] },
      { bound_service_account_namespaces: ["*"] },
    ),
  ],
  "a repository turns public": [edit("github_repository.a", { visibility: "private" }, { visibility: "public" })],
};

const routine = {
  "a task reads one more bucket": identity(
    [allow("s3:GetObject", `${FILES}/*`)],
    [allow("s3:GetObject", [`${FILES}/*`, "arn:aws:s3:::more/*"])],
  ),
  "a function writes logs and metrics": identity(null, [
    allow(["logs:CreateLogStream", "logs:PutLogEvents", "cloudwatch:PutMetricData", "xray:PutTraceSegments"], "*"),
  ]),
  "a function runs in a VPC": identity(null, [
    allow(["ec2:CreateNetworkInterface", "ec2:DescribeNetworkInterfaces", "ec2:DeleteNetworkInterface"], "*"),
  ]),
  "a pipeline pushes images": identity(null, [
    allow("ecr:GetAuthorizationToken", "*"),
    allow(["ecr:PutImage", "ecr:UploadLayerPart"], "arn:aws:ecr:eu-west-1:111122223333:repository/api"),
  ]),
  "a new deploy policy passes the task's role": identity(null, [
    allow("ecs:UpdateService", "*"),
    allow("iam:PassRole", `${OWN}:role/task`),
  ]),
  "a task reads its own secret": identity(null, [
    allow("secretsmanager:GetSecretValue", "arn:aws:secretsmanager:eu-west-1:111122223333:secret:app/*"),
  ]),
  "people rotate their own keys": identity(null, [
    allow(["iam:CreateAccessKey", "iam:ChangePassword"], `${OWN}:user/\${aws:username}`),
  ]),
  "a wildcard gives way to named actions": identity(
    [allow("s3:*", "*")],
    [allow(["s3:GetObject", "s3:PutObject"], `${FILES}/*`)],
  ),
  "PassRole follows a renamed role": identity(
    [allow("iam:PassRole", `${OWN}:role/old`)],
    [allow("iam:PassRole", `${OWN}:role/new`)],
  ),
  "statements are reordered": identity(
    [allow("iam:PassRole", "*"), allow("s3:*", "*")],
    [allow("s3:*", "*"), allow("iam:PassRole", "*")],
  ),
  "a role for Lambda": trust(null, [assume({ Service: "lambda.amazonaws.com" })]),
  "a role for one more of the team's roles": trust(
    [assume({ AWS: `${OWN}:role/a` })],
    [assume({ AWS: [`${OWN}:role/a`, `${OWN}:role/b`] })],
  ),
  "a new role for one repository": trust(null, [subject("repo:shop/api:*")]),
  "one more of the team's repositories": trust(
    [subject("repo:shop/api:ref:refs/heads/main")],
    [subject(["repo:shop/api:ref:refs/heads/main", "repo:shop/web:ref:refs/heads/main"])],
  ),
  "a role for one service account": trust(null, [subject("system:serviceaccount:shop:api", EKS)]),
  "a vendor's trust gets an external id": trust(
    [assume({ AWS: `${OTHER}:root` })],
    [assume({ AWS: `${OTHER}:root` }, { StringEquals: { "sts:ExternalId": "x" } })],
  ),
  "a vendor's external id is rotated": trust(
    [assume({ AWS: `${OTHER}:root` }, { StringEquals: { "sts:ExternalId": "x" } })],
    [assume({ AWS: `${OTHER}:root` }, { StringEquals: { "sts:ExternalId": "y" } })],
  ),
  "a bucket starts to need TLS": bucket(null, [tlsOnly]),
  "a load balancer delivers its logs": bucket(null, [
    allow("s3:PutObject", `${FILES}/*`, { Principal: { AWS: "arn:aws:iam::156460612806:root" } }),
  ]),
  "CloudFront reads a bucket": bucket(null, [
    allow("s3:GetObject", `${FILES}/*`, {
      Principal: { Service: "cloudfront.amazonaws.com" },
      Condition: { StringEquals: { "AWS:SourceArn": "arn:aws:cloudfront::111122223333:distribution/E1" } },
    }),
  ]),
  "a topic writes to a queue": document("aws_sqs_queue_policy", { queue_url: "q" }, "policy", null, [fromTopic(topic)]),
  "a key with the usual policy": document("aws_kms_key", {}, "policy", null, [
    allow("kms:*", "*", { Principal: { AWS: `${OWN}:root` } }),
  ]),
  ...Object.fromEntries(
    `service-role/AWSLambdaBasicExecutionRole service-role/AWSLambdaVPCAccessExecutionRole AmazonEKSClusterPolicy
    service-role/AmazonECSTaskExecutionRolePolicy AmazonSSMManagedInstanceCore AmazonEKSWorkerNodePolicy AmazonEKS_CNI_Policy
    AmazonEC2ContainerRegistryReadOnly CloudWatchAgentServerPolicy service-role/AmazonEBSCSIDriverPolicy SecurityAudit
    service-role/AWSBackupServiceRolePolicyForBackup service-role/AmazonRDSEnhancedMonitoringRole job-function/ViewOnlyAccess
    service-role/AWSGlueServiceRole service-role/AWS_ConfigRole ReadOnlyAccess`
      .split(/\s+/)
      .map((name) => [name, [attach(name)]]),
  ),
  "API Gateway may call a function": [
    account,
    created("aws_lambda_permission.a", {
      function_name: "f",
      action: "lambda:InvokeFunction",
      principal: "apigateway.amazonaws.com",
      source_arn: "arn:aws:execute-api:eu-west-1:111122223333:ab/*",
    }),
  ],
  "a port for the VPC": [rule(5432, "10.0.0.0/16")],
  "HTTPS out to anywhere": [rule(443, "0.0.0.0/0", "egress")],
  "a new bucket with its public access block": [
    created("aws_s3_bucket.a", { bucket: "files" }),
    created("aws_s3_bucket_public_access_block.a", block),
  ],
  "a new load balancer for a website": [created("aws_lb.a", { name: "web", internal: false })],
  "a new VPC's default group is emptied": [
    created("aws_default_security_group.a", { vpc_id: LATER, ingress: LATER, egress: LATER }),
  ],
  "a new role owns its attachments": [
    created("aws_iam_role.a", { name: "app" }),
    created("aws_iam_role_policy_attachments_exclusive.a", { role_name: "app", policy_arns: [] }),
  ],
  "a service account reaches Cloud SQL": grant("roles/cloudsql.client"),
  "a colleague may view a project": grant("roles/viewer", "user:ana@shop.example"),
  "a service account administers its bucket": grant("roles/storage.admin", APP, "storage_bucket", { bucket: "files" }),
  "a pod acts as its service account": grant(
    "roles/iam.workloadIdentityUser",
    "serviceAccount:shop.svc.id.goog[shop/api]",
    "service_account",
    { service_account_id: "app" },
  ),
  "a service account reads one secret": grant("roles/secretmanager.secretAccessor", APP, "secret_manager_secret", {
    secret_id: "db",
  }),
  "a binding on a new bucket": [
    created("google_storage_bucket.a", { name: "files" }),
    created("google_storage_bucket_iam_binding.a", {
      bucket: "files",
      role: "roles/storage.objectViewer",
      members: [APP],
    }),
  ],
  "Google's health checks": [
    created("google_compute_firewall.a", {
      network: "main",
      source_ranges: ["35.191.0.0/16"],
      allow: [{ protocol: "tcp", ports: ["80"] }],
    }),
  ],
  "Reader on a subscription": [assign("Reader")],
  "Contributor on a team's resource group": [assign("Contributor", "/resourceGroups/app")],
  "a cluster pulls images": [
    assign("AcrPull", "/resourceGroups/app/providers/Microsoft.ContainerRegistry/registries/r"),
  ],
  "a new storage account with Azure's defaults": [
    created("azurerm_storage_account.a", {
      public_network_access_enabled: true,
      allow_nested_items_to_be_public: true,
    }),
  ],
  "a monitor lists pods": [clusterRole(["pods", "nodes"], ["get", "list", "watch"])],
  "view for a service account": [bind("view")],
  "a role reads its namespace's secrets": [
    created("kubernetes_role_v1.a", {
      metadata: [{ name: "a", namespace: "shop" }],
      rule: [{ api_groups: [""], resources: ["secrets"], verbs: ["get"] }],
    }),
  ],
  "an app reads its secrets in Vault": [vault("secret/data/shop/*", "read", "list")],
  "an app renews its token": [vault("auth/token/renew-self", "update")],
  "a team may push": [created("github_team_repository.a", { team_id: "dev", repository: "api", permission: "push" })],
};

export const access: Cases = { dangerous, routine };
