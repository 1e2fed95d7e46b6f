// The built action on the real AWS provider, with moto as the cloud.
import { expect, onTestFinished, test } from "vitest";
import { Workflow } from "../support/action.ts";
import { startMoto } from "../support/moto.ts";
import { Repository } from "../support/repository.ts";
import { withAws } from "../support/toolchain.ts";

const requireAws = (constraint) => `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "${constraint}" }
  }
}
`;

async function applied(files) {
  const { env, stop } = await startMoto();
  onTestFinished(stop);
  const repository = await Repository.create({ providers: withAws });
  repository.write({ "backend.tf": repository.state.backend("app"), ...files });
  await repository.apply({ env });
  return { repository, env };
}

const STACK = `
variable "partition_key" {}
variable "instance_type" {}
variable "image" {}
variable "permissions" {}
variable "ports" {}

resource "aws_dynamodb_table" "events" {
  name         = "events"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = var.partition_key
  attribute {
    name = var.partition_key
    type = "S"
  }
}

resource "aws_launch_template" "worker" {
  name          = "worker"
  instance_type = var.instance_type
}

resource "aws_ecs_task_definition" "web" {
  family                = "web"
  container_definitions = jsonencode([{ name = "web", image = var.image, memory = 256 }])
}

resource "aws_iam_policy" "encoded" {
  name = "encoded"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = var.permissions, Resource = aws_dynamodb_table.events.arn }]
  })
}

data "aws_iam_policy_document" "events" {
  statement {
    actions   = var.permissions
    resources = [aws_dynamodb_table.events.arn]
  }
}

resource "aws_iam_policy" "documented" {
  name   = "documented"
  policy = data.aws_iam_policy_document.events.json
}

resource "aws_iam_policy" "plain" {
  name = "plain"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = var.permissions, Resource = "*" }]
  })
}

resource "aws_security_group" "web" {
  name = "web"
  dynamic "ingress" {
    for_each = var.ports
    content {
      protocol    = "tcp"
      from_port   = ingress.value
      to_port     = ingress.value
      cidr_blocks = ["0.0.0.0/0"]
    }
  }
}
`;

const tfvars = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join("");

const role = (name) => `resource "aws_iam_role" "${name}" {
  name = "worker"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}
`;

test("one var file replaces a table, publishes versions and widens access", async () => {
  const { repository, env } = await applied({
    "versions.tf": requireAws("~> 6.0"),
    "main.tf": STACK,
    "role.tf": role("old"),
    "terraform.tfvars": tfvars({
      partition_key: "id",
      instance_type: "t3.micro",
      image: "web:1",
      permissions: ["dynamodb:Query"],
      ports: [443],
    }),
  });
  const workflow = await Workflow.open(repository, {
    "role.tf": role("new"),
    "terraform.tfvars": tfvars({
      partition_key: "tenant",
      instance_type: "m7i.large",
      image: "web:2",
      permissions: ["dynamodb:*"],
      ports: [22, 443],
    }),
  });
  const { code, report, comment, log } = await workflow.run({}, { env });

  expect(
    report?.findings.map(({ rule, address, file, line }) => `${rule} ${address} ${file}:${line}`).sort(),
    log,
  ).toEqual([
    "access-widened aws_iam_policy.documented terraform.tfvars:4",
    "access-widened aws_iam_policy.encoded terraform.tfvars:4",
    "access-widened aws_iam_policy.plain terraform.tfvars:4",
    "access-widened aws_security_group.web terraform.tfvars:5",
    "rename-without-moved aws_iam_role.old role.tf:1",
    "stateful-destroy aws_dynamodb_table.events terraform.tfvars:1",
  ]);
  const [{ newVersions, drift }] = report.targets;
  const driver = (address) => newVersions.find((version) => version.address === address).variables;
  expect(driver("aws_launch_template.worker")).toEqual([
    { name: "instance_type", before: '"t3.micro"', after: '"m7i.large"' },
  ]);
  expect(driver("aws_ecs_task_definition.web")).toEqual([{ name: "image", before: '"web:1"', after: '"web:2"' }]);
  expect(comment).toContain("opens TCP port 22 to the whole internet");
  expect([code, drift, repository.state.writes]).toEqual([1, [], []]);
});

test("the upgrade from 5 to 6 names the removed argument that the code uses", async () => {
  const { repository, env } = await applied({
    "versions.tf": requireAws("~> 5.0"),
    "main.tf": `resource "aws_eip" "gateway" {\n  tags = { Name = "gateway" }\n  vpc  = true\n}\n`,
  });
  const renewLock = () => repository.init({ initArgs: ["-upgrade"], env });
  const workflow = await Workflow.open(repository, { "versions.tf": requireAws("~> 6.0") }, renewLock);
  const { code, report, log } = await workflow.run({}, { env });

  expect(report?.targets[0].providers, log).toMatchObject([{ from: "5.100.0", to: "6.46.0", bump: "major" }]);
  expect(report.findings.filter(({ rule }) => rule === "schema-removed")).toMatchObject([
    { file: "main.tf", line: 3, message: expect.stringContaining("vpc") },
  ]);
  expect([code, report.findings.map(({ rule }) => rule)]).toEqual([1, expect.arrayContaining(["provider-major-bump"])]);
});
