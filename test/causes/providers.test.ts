// Providers and modules that do not run in these tests. Their plans are made up.
import { describe, expect, test } from "vitest";
import { change, created, deleted, kept, LATER, planOf } from "../rules/plan/support.ts";
import { block, call, traced, variables } from "./support.ts";

const resource = (address, ...lines) => block(`resource "${address.replace(".", '" "')}"`, ...lines);

describe("provider blocks", () => {
  const provider = (...lines) =>
    block('provider "aws"', ...lines, block("default_tags", "tags = {", 'Team = "red"', 'Cost = "1"', "}"));
  const retagged = (address, tag) =>
    change(address, { tags_all: { [tag]: "old" } }, { tags_all: { [tag]: tag === "Team" ? "blue" : "2" } });

  test("default_tags reach resources by key and by alias, also inside modules", () => {
    const base = {
      "main.tf":
        provider() +
        resource("aws_vpc.own", 'tags = { Cost = "9" }') +
        call("vpc", "acme/vpc/aws", "providers = { aws = aws.west }"),
      "west.tf": provider('alias = "west"'),
    };
    const head = { "main.tf": ['"red"', '"blue"', '"1"', '"3"'], "west.tf": ['"1"', '"2"'] };
    expect(
      traced([retagged("aws_vpc.own", "Team"), retagged("module.vpc.aws_vpc.this", "Cost")], { base, head }),
    ).toEqual({
      "aws_vpc.own": ['+ Team = "blue"'],
      "module.vpc.aws_vpc.this": ['+ Cost = "2"'],
    });
  });

  test("another region may be why an object is no longer found", () => {
    const base = { "main.tf": block('provider "aws"', 'region = "north"') + resource("aws_vpc.a") };
    expect(traced([created("aws_vpc.a", { id: LATER })], { base, head: { "main.tf": ["north", "south"] } })).toEqual({
      "aws_vpc.a": ['+ region = "south"', "?"],
    });
  });

  test("a new argument that is null has no part in what the provider fills in", () => {
    const base = { "main.tf": resource("aws_vpc.a", "count = 0", "size = 1") };
    const head = { "main.tf": ["0", "1", "size = 1", "size = 1\nregion = null"] };
    expect(
      traced([created("aws_vpc.a[0]", { size: 1, region: "north" })], { base, head })["aws_vpc.a[0]"],
    ).not.toContain("+ region = null");
  });

  test("nor has a new dynamic block without elements", () => {
    const base = { "main.tf": resource("aws_vpc.a", block("index", "size = 1")) };
    const empty = block('dynamic "warm"', "for_each = []", block("content"));
    const plan = [change("aws_vpc.a", { index: [{ size: 1, warm: [] }] }, { index: [{ size: 2, warm: LATER }] })];
    expect(traced(plan, { base, head: { "main.tf": ["size = 1", `size = 2\n${empty}`] } })).toEqual({
      "aws_vpc.a": ["+ size = 2"],
    });
  });

  test("an upgrade is a guess for what nothing else explains, and followers inherit it", () => {
    const base = {
      "main.tf":
        resource("aws_vpc.a") + resource("aws_vpc.b", "size = 1") + resource("acme_host.c", "vpc = aws_vpc.a.id"),
      "versions.tf": "# 5\n",
    };
    const plan = [
      change("aws_vpc.a", { id: "1", mode: null }, { id: LATER, mode: "new" }, { forcedBy: ["mode"] }),
      change("aws_vpc.b", { size: 1, mode: null }, { size: 2, mode: "new" }),
      change("acme_host.c", { vpc: "1" }, { vpc: LATER }),
    ];
    const providerLines = new Map([["hashicorp/aws", [{ file: "versions.tf", line: 1, side: "head" }]]]);
    expect(traced(plan, { base, head: { "main.tf": ["1", "2"], "versions.tf": "# 6\n" }, providerLines })).toEqual({
      "aws_vpc.a": ["+ # 6", "?"],
      "aws_vpc.b": ["+ size = 2"],
      "acme_host.c": ["+ # 6", "follows aws_vpc.a", "?"],
    });
  });
});

describe("nested blocks and data sources", () => {
  const rule = (port) => block("ingress", `port = ${port}`);

  test("a nested block that comes or goes counts at its first line", () => {
    const base = { "main.tf": resource("aws_security_group.a", rule(80), rule(22).replace("{", "{ # ssh")) };
    const plan = [
      change("aws_security_group.a", { ingress: [{ port: 22 }, { port: 80 }] }, { ingress: [{ port: 80 }] }),
    ];
    expect(traced(plan, { base, head: { "main.tf": resource("aws_security_group.a", rule(80)) } })).toEqual({
      "aws_security_group.a": ["- ingress { # ssh"],
    });
  });

  test("reordering a set is not blamed for drift in it", () => {
    const base = { "main.tf": resource("aws_security_group.a", rule(80), rule(22)) };
    const ingress = [{ port: 22 }, { port: 80 }];
    const plan = [change("aws_security_group.a", { ingress: [...ingress, { port: 99 }] }, { ingress })];
    const head = { "main.tf": resource("aws_security_group.a", rule(22), rule(80)) };
    expect(traced(plan, { base, head })["aws_security_group.a"].at(-1)).toBe("?");
  });

  test("a policy document's arguments are certain, and those of a look-up are a guess", () => {
    const base = {
      "main.tf":
        block('data "aws_iam_policy_document" "p"', block("statement", 'actions = ["get"]')) +
        block('data "aws_ami" "i"', 'name_regex = "v1"') +
        block('data "aws_ami" "latest"') +
        resource("aws_iam_policy.a", "policy = data.aws_iam_policy_document.p.json") +
        resource("aws_instance.b", "ami = data.aws_ami.i.id") +
        resource("aws_instance.c", "ami = data.aws_ami.latest.id"),
    };
    const plan = [
      kept("data.aws_iam_policy_document.p", { json: "put" }),
      kept("data.aws_ami.i", { id: "ami-2" }),
      kept("data.aws_ami.latest", { id: "ami-2" }),
      change("aws_iam_policy.a", { policy: "get" }, { policy: "put" }),
      change("aws_instance.b", { ami: "ami-1" }, { ami: "ami-2" }),
      change("aws_instance.c", { ami: "ami-1" }, { ami: "ami-2" }),
    ];
    expect(traced(plan, { base, head: { "main.tf": ["get", "put", "v1", "v2"] } })).toEqual({
      "aws_iam_policy.a": ['+ actions = ["put"]'],
      "aws_instance.b": ['+ name_regex = "v2"', "?"],
      "aws_instance.c": [],
    });
  });
});

describe("uploaded folders", () => {
  test("a template's hash leads to the lines in its own directory", () => {
    const template = (name) => resource(`coderd_template.${name}`, `versions = [{ directory = "./${name}" }]`);
    const version = (name, hash, id) => ({ versions: [{ id, directory: `./${name}`, directory_hash: hash }] });
    const published = (name) => change(`coderd_template.${name}`, version(name, "h1", "1"), version(name, "h2", LATER));
    const base = { "main.tf": template("dev") + template("ops"), "dev/main.tf": "# a\n# b\n", "ops/main.tf": "# c\n" };
    expect(traced([published("dev"), published("ops")], { base, head: { "dev/main.tf": ["b", "edited"] } })).toEqual({
      "coderd_template.dev": ["+ # edited"],
      "coderd_template.ops": [],
    });
  });

  test("an archive's hash leads to its source", () => {
    const base = {
      "main.tf":
        block('data "archive_file" "z"', 'source_dir = "src"') +
        resource("aws_lambda_function.f", "source_code_hash = data.archive_file.z.output_base64sha256"),
      "src/index.js": "one();\n",
    };
    const plan = [
      kept("data.archive_file.z", { source_dir: "src", output_base64sha256: "h2" }),
      change("aws_lambda_function.f", { source_code_hash: "h1" }, { source_code_hash: "h2" }),
    ];
    expect(traced(plan, { base, head: { "src/index.js": "two();\n" } })).toEqual({
      "aws_lambda_function.f": ["+ two();"],
    });
  });
});

describe("modules whose code we do not have", () => {
  const base = {
    "main.tf":
      variables("size") +
      call("db", "acme/db/aws", 'version = "1.0.0"', "size = var.size", 'name = "orders"') +
      resource("aws_route53_record.db", "target = module.db.address"),
    "terraform.tfvars": 'size = "s"\n',
  };
  const refers = (...references) => ({ references });
  const resources = [
    {
      address: "aws_db_instance.this",
      expressions: { class: refers("var.size"), subnets: refers("aws_db_subnet_group.this.id") },
    },
    { address: "aws_db_subnet_group.this", expressions: { name: refers("var.name") } },
    { address: "aws_iam_role.this", expressions: { name: refers("local.role") } },
  ];
  const outputs = { address: { expression: refers("aws_db_instance.this.address", "aws_db_instance.this") } };
  const planWith = (...changes) => planOf(changes, { module_calls: { db: { module: { resources, outputs } } } });
  const both = { "terraform.tfvars": ['"s"', '"l"'], "main.tf": ["orders", "sales"] };

  test("an argument that arrives as it was given is certain", () => {
    const plan = planWith(change("module.db.aws_db_instance.this", { class: "s" }, { class: "l" }));
    expect(traced(plan, { base, head: both })).toEqual({ "module.db.aws_db_instance.this": ['+ size = "l"'] });
  });

  test("the plan's references narrow the guess as far as the module's locals", () => {
    const plan = planWith(
      change(
        "module.db.aws_db_subnet_group.this",
        { id: "1", name: "orders-db" },
        { id: LATER, name: "sales-db" },
        { forcedBy: ["name"] },
      ),
      change("module.db.aws_db_instance.this", { subnets: "1" }, { subnets: LATER }),
      change("module.db.aws_iam_role.this", { name: "a" }, { name: "b" }),
    );
    expect(traced(plan, { base, head: both })).toEqual({
      "module.db.aws_db_subnet_group.this": ['+ name = "sales"', "?"],
      "module.db.aws_db_instance.this": ['+ name = "sales"', "follows module.db.aws_db_subnet_group.this", "?"],
      "module.db.aws_iam_role.this": ['+ size = "l"', '+ name = "sales"', "?"],
    });
  });

  test("a new version may be behind anything in the module, and behind its outputs", () => {
    const plan = planWith(
      deleted("module.db.aws_iam_role.old", {}),
      change("module.db.aws_db_instance.this", { class: "s" }, { class: "db.s" }),
      change("aws_route53_record.db", { target: "a" }, { target: "b" }),
    );
    const result = traced(plan, { base, head: { "main.tf": ["1.0.0", "2.0.0"] } });
    const guess = ['+ version = "2.0.0"', "?"];
    expect([result["module.db.aws_iam_role.old"], result["module.db.aws_db_instance.this"]]).toEqual([guess, guess]);
    expect(result["aws_route53_record.db"]).toEqual([
      '+ version = "2.0.0"',
      "follows module.db.aws_db_instance.this",
      "?",
    ]);
  });

  test("a new call is certain", () => {
    const head = { "new.tf": call("cache", "git::https://example.com/cache.git?ref=v1", "size = var.size") };
    expect(traced([created("module.cache.module.inner.aws_vpc.this", { size: "s" })], { base, head })).toEqual({
      "module.cache.module.inner.aws_vpc.this": ['+ module "cache" {'],
    });
  });
});
