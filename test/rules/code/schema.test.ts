// Schemas written for the test, in shapes that no small real provider has. real-schemas.test.ts has the real ones.

import { describe, expect, test } from "vitest";
import { subjectOf } from "../../support/subject.ts";
import { call, checkUpgrades, LOCK, lockEntry, pin, requiring, rootWith } from "./files.ts";

const text = { type: "string", optional: true };
const needed = { type: "string", required: true };
const list = (attributes, more = {}) => ({ nesting_mode: "list", block: { attributes, ...more } });
const nested = (nesting_mode, attributes) => ({ optional: true, nested_type: { nesting_mode, attributes } });
const objects = (members) => ({ optional: true, type: ["set", ["object", members]] });

const OLD = {
  provider: { block: { attributes: { region: text, skip: text } } },
  resource_schemas: {
    acme_server: {
      version: 1,
      block: {
        attributes: {
          ...{ name: text, size: text, zone: text, image: text, old: { ...text, deprecated: true } },
          tags: { type: ["map", "string"], optional: true },
          addresses: { type: ["list", "string"], computed: true },
          ports: nested("map", { number: text, legacy: text }),
          rule: objects({ from: "string", to: "string" }),
        },
        block_types: {
          disk: list({ gb: text, iops: text }, { block_types: { key: list({ id: text, arn: text }) } }),
          network: list({ id: text }),
        },
      },
    },
    acme_user: { block: { attributes: { name: text, team: text } } },
    acme_queue: { block: { attributes: { name: text } } },
    acme_topic: { block: {} },
  },
  data_source_schemas: { acme_server: { block: { attributes: { size: text, owner: text } } } },
  functions: { parse: {}, join: {} },
};

const NEW = {
  provider: { block: { attributes: { region: text } } },
  resource_schemas: {
    acme_server: {
      version: 1,
      block: {
        attributes: {
          ...{ name: text, size_class: text, old: { ...text, deprecated: true } },
          zone: { type: "string", computed: true },
          image: { ...text, deprecated: true, deprecation_message: "Use image_id." },
          tags: { type: ["map", "string"], optional: true },
          addresses: { type: ["set", "string"], computed: true },
          ports: nested("map", { number: text }),
          rule: objects({ from: "string" }),
          network: nested("single", { id: text }),
        },
        block_types: { disk: list({ gb: needed }, { block_types: { key: list({ id: text }) } }) },
      },
    },
    acme_user: { block: { attributes: { name: text, team: needed } } },
    acme_topic: { block: { deprecated: true } },
    acme_queues: { block: { attributes: { name: needed } } },
  },
  data_source_schemas: { acme_server: { block: { attributes: { size: text } } } },
  functions: { join: {} },
};

function upgrade(files, schemas = { "1.0.0": OLD, "2.0.0": NEW }) {
  const sides = {
    base: { "versions.tf": pin("1.0.0", "acme"), ...files },
    head: { "versions.tf": pin("2.0.0", "acme") },
  };
  return checkUpgrades(subjectOf(sides), async ({ constraint }) => ({
    version: constraint,
    schema: schemas[constraint],
  }));
}

const brief = ({ file, line, message }) => `${file}:${line} ${message.split(" in `hashicorp")[0].replaceAll("`", "")}`;
const found = async (...lines) =>
  (await upgrade({ "a.tf": lines.join("\n") })).map((f) => brief(f).slice("a.tf:".length));
const server = (...body) => ['resource "acme_server" "a" {', ...body, "}"].join("\n");

describe("what a block sets", () => {
  test.each([
    [server('name = "a"', 'old = "a"', 'typo = "a"', "zone = null", "tags = { size = 1 }"), []],
    [server("size = null"), ["2 size of acme_server is gone"]],
    [
      server('zone = "a"', 'image = "a"'),
      ["2 zone of acme_server is read-only", "3 image of acme_server is deprecated"],
    ],
    [server("disk {", "gb = 1", "key {", "arn = 1", "}", "}"), ["5 disk.key.arn of acme_server is gone"]],
    [
      server('dynamic "disk" {', "for_each = []", "content {", "iops = 1", "}", "}"),
      ["2 disk.gb of acme_server is required", "5 disk.iops of acme_server is gone"],
    ],
    [server("ports = {", "legacy = {", "legacy = 1", "}", "}"), ["4 ports.legacy of acme_server is gone"]],
    [server("ports = { for p in [] : p => { legacy = p } }"), ["2 ports.legacy of acme_server is gone"]],
    [server("rule {", "to = 1", "}"), ["3 rule.to of acme_server is gone"]],
    [server("rule = var.on ? [{ to = 1 }] : []"), ["2 rule.to of acme_server is gone"]],
    [server("network {", "id = 1", "}"), ["2 network of acme_server is an argument"]],
    [server("network = { id = 1 }"), []],
    [server("lifecycle {", "ignore_changes = [network[0].id]", "}"), ["3 network of acme_server is a single object"]],
    [
      server("lifecycle {", 'ignore_changes = [tags["size"],', "disk[0].iops]", "}"),
      ["4 disk.iops of acme_server is gone"],
    ],
    ['resource "acme_user" "a" {}', ["1 team of acme_user is required"]],
    ['resource "acme_user" "a" { team = var.team }', []],
    ['resource "acme_topic" "a" {}', ["1 The resource type acme_topic is deprecated"]],
    [
      'resource "acme_queue" "a" { name = 1 }\nlocals { a = acme_queue.a.name }',
      ["1 The resource type acme_queue is gone"],
    ],
    ['resource "acme_queues" "new" {}\nresource "acme_constructor" "a" { toString = 1 }', []],
    ['data "acme_server" "a" {\nsize = 1\nowner = 1\n}', ["3 owner of data.acme_server is gone"]],
    ['provider "acme" {\nalias = "eu"\nskip = true\n}', ["3 The provider's skip is gone"]],
    [server("provider = other.eu", "size = 1"), []],
  ])("%j", async (code, expected) => {
    expect(await found(code)).toEqual(expected);
  });

  test("in JSON syntax, where a block and an argument look alike", async () => {
    const disk = { gb: 1, dynamic: { key: { for_each: [], content: { arn: "${data.acme_server.b.owner}" } } } };
    const a = { network: { id: 1 }, disk, lifecycle: { ignore_changes: ["size"] } };
    const code = JSON.stringify({ resource: { acme_server: { a } }, data: { acme_server: { b: {} } } });
    expect((await upgrade({ "a.tf.json": code })).map(brief)).toEqual([
      "a.tf.json:1 disk.key.arn of acme_server is gone",
      "a.tf.json:1 size of acme_server is gone",
      "a.tf.json:1 owner of data.acme_server is gone",
    ]);
  });

  test("in an override file", async () => {
    const files = { "a.tf": server("size = 1"), "override.tf": `\n${server("size = 2")}` };
    expect((await upgrade(files)).map(brief)).toEqual(["override.tf:3 size of acme_server is gone"]);
  });

  test("once in a module that is called twice, under another local name", async () => {
    const files = {
      "a.tf": call("one", "./m") + call("two", "./m"),
      "m/main.tf": `${requiring('cloud = { source = "hashicorp/acme" }')}${server("provider = cloud", "size = 1")}`,
    };
    expect((await upgrade(files)).map(brief)).toEqual(["m/main.tf:8 size of acme_server is gone"]);
  });

  test("a provider with no block of its own lacks what it now requires", async () => {
    const features = { block: { block_types: { features: { ...list({}), min_items: 1 } } } };
    const findings = await upgrade({ "a.tf": server() }, { "1.0.0": OLD, "2.0.0": { ...OLD, provider: features } });
    expect(findings).toMatchObject([
      { file: "versions.tf", line: 3, fix: "# Add this in a provider block:\nfeatures {\n}" },
    ]);
  });
});

describe("what an expression reads", () => {
  const declared = [
    'resource "acme_server" "one" {}',
    'resource "acme_server" "many" { count = 2 }',
    'resource "acme_server" "each" { for_each = var.names }',
    "locals { all = acme_server.each }",
  ];
  const reading = (expression) => found(...declared, `output "a" { value = ${expression} }`);

  test.each([
    "acme_server.one.size",
    'acme_server.one["size"]',
    "acme_server.many[0].size",
    "acme_server.many.0.size",
    "acme_server.many[*].size",
    "acme_server.many.*.size",
    "acme_server.each[var.name].size",
    'local.all["a"].size',
    '"${acme_server.one.size}-${acme_server.one.size}"',
    '"%{ for s in acme_server.many }${s.size}%{ endfor }"',
    "{ for k, s in local.all : k => 1 if s.size > 1 }",
    "values(acme_server.each)[*].size",
    "one(acme_server.many[*]).size",
    "concat([acme_server.one], acme_server.many)[0].size",
    "[for s in [acme_server.one, acme_server.many[0]] : s.size]",
    "[for s in { a = acme_server.one, b = acme_server.many[0] } : s.size]",
    "values({ a = acme_server.one })[0].size",
    "{ server = acme_server.one, n = 1 }.server.size",
    "[for k, s in acme_server.each : { key = k, server = s }][0].server.size",
    "var.sizes[acme_server.one.size]",
    "try(acme_server.many[0].size, null)",
  ])("%s", async (expression) => {
    expect(await reading(expression)).toEqual(["5 size of acme_server is gone"]);
  });

  test.each([
    ["acme_server.many[*].disk[0].key[0].arn", "disk.key.arn of acme_server is gone"],
    ["acme_server.one.ports.web.legacy", "ports.legacy of acme_server is gone"],
    ["acme_server.one.image", "image of acme_server is deprecated"],
    ["acme_server.one.network[0].id", "network of acme_server is a single object"],
    ["acme_server.one.addresses[0]", "addresses of acme_server is a set"],
    ['provider::acme::parse("a")', "The function parse is gone"],
  ])("%s", async (expression, problem) => {
    expect(await reading(expression)).toEqual([`5 ${problem}`]);
  });

  test.each([
    "acme_server.one.zone",
    "acme_server.each.size.name",
    "acme_server.one.tags.size",
    "{ size = acme_server.one }.size",
    "{ server = acme_server.one, other = var.other }.other.size",
    "acme_server.one.network[*].id",
    "acme_server.one.network.id",
    "tolist(acme_server.one.addresses)[0]",
    "[for acme_server in var.all : acme_server.one.size]",
    '"acme_server.one.size"',
    'provider::acme::join("a")',
  ])("%s is fine", async (expression) => {
    expect(await reading(expression)).toEqual([]);
  });

  test("through each, self, a dynamic block's iterator and a heredoc", async () => {
    const lines = await found(
      'resource "acme_server" "a" { for_each = var.names }',
      'resource "acme_server" "b" {',
      "  for_each = acme_server.a",
      "  name = <<-TEXT",
      "    first",
      "    ${each.value.size}",
      "  TEXT",
      '  dynamic "rule" {',
      "    for_each = each.value.disk",
      "    iterator = disk",
      "    content { from = disk.value.iops }",
      "  }",
      '  provisioner "local-exec" { command = self.size }',
      "}",
    );
    expect(lines.map((line) => line.split(" of ")[0])).toEqual(["6 size", "11 disk.iops", "13 size"]);
  });

  test("through a module's input and output", async () => {
    const files = {
      "a.tf": `${server()}\n${call("m", "./m", "server = acme_server.a")}locals { size = module.m.same.size }`,
      "m/main.tf": 'variable "server" {}\noutput "same" { value = var.server }\nlocals { size = var.server.size }',
    };
    expect((await upgrade(files)).map(({ file, line }) => `${file}:${line}`)).toEqual(["a.tf:7", "m/main.tf:3"]);
  });

  test("in a template file that is handed a whole resource", async () => {
    const files = {
      "a.tf": `${server()}\nlocals { text = templatefile("\${path.module}/t/motd.tftpl", { host = acme_server.a }) }`,
      "t/motd.tftpl": '${host.name}\nhas ${host.size}\n${templatefile("t/motd.tftpl", { host = host })}\n',
    };
    expect((await upgrade(files)).map(brief)).toEqual(["t/motd.tftpl:2 size of acme_server is gone"]);
  });

  test("past locals that go round in a circle, or on for thousands of steps", async () => {
    const chain = Array.from({ length: 5000 }, (_, index) => `l${index} = local.l${(index + 1) % 5000}`);
    expect(await found(server("size = local.l0"), "locals {", ...chain, "}")).toEqual([
      "2 size of acme_server is gone",
    ]);
  });

  test("a fallback that the engine takes only warns", async () => {
    const code = `${server()}\nlocals {\na = try(acme_server.a[*].size, [])\nb = lookup(acme_server.a, "size", 1)\n}`;
    expect((await upgrade({ "a.tf": code })).map(({ level }) => level)).toEqual(["warning", "warning"]);
  });
});

describe("a finding", () => {
  test("carries the provider's advice, similar names and a link", async () => {
    const [gone, deprecated] = await upgrade({ "a.tf": server("size = 1", "image = 1") });
    expect(gone).toMatchObject({ rule: "schema-removed", level: "error", fix: expect.stringContaining("size_class") });
    expect(gone.link.url).toBe("https://github.com/hashicorp/terraform-provider-acme/releases");
    expect(deprecated.message).toBe("`image` of `acme_server` is deprecated in `hashicorp/acme` 2.0.0.\nUse image_id.");
  });

  test("keeps its key when its line moves, and shares it with no other", async () => {
    const code = server("disk {", "gb = 1", "iops = 1", "}", "disk {", "gb = 1", "iops = 1", "}");
    const keysOf = async (text) => (await upgrade({ "a.tf": text })).map(({ key }) => key);
    expect(await keysOf(`\n\n${code}`)).toEqual(await keysOf(code));
    expect(new Set([...(await keysOf(code)), ...(await keysOf(code.replace('"a"', '"b"')))]).size).toBe(4);
  });
});

describe("fetching", () => {
  /** No answer comes until the current turn ends, so a request that waited for another would be missing. */
  async function requests(base, head) {
    const asked = [];
    checkUpgrades(subjectOf({ base, head }), ({ constraint }) => new Promise(() => asked.push(constraint)));
    await new Promise(setImmediate);
    return asked;
  }

  test.each([
    ["a renewed lock file", rootWith("~> 2.0", "2.3.0"), rootWith("~> 3.0", "3.4.3"), ["2.3.0", "3.4.3"]],
    ["a stale one", rootWith("~> 2.0", "2.3.0"), rootWith("~> 3.0", "2.3.0"), ["2.3.0", "~> 3.0"]],
    ["none", rootWith("~> 2.0"), rootWith("~> 3.0"), ["~> 2.0", "~> 3.0"]],
    ["a version that stays", rootWith("~> 3.0", "3.4.3"), rootWith("~> 3.4", "3.4.3"), []],
    ["a new root", undefined, rootWith("~> 3.0", "3.4.3"), []],
    ["a provider that no line uses", { [LOCK]: lockEntry("2.3.0") }, { [LOCK]: lockEntry("3.4.3") }, []],
  ])("asks for both sides at once, or for neither: %s", async (_, base, head, expected) => {
    expect(await requests(base, head)).toEqual(expected);
  });

  test("says which schema could not be had, and why", async () => {
    const fetch = async ({ constraint }) => {
      if (constraint === "2.3.0") throw new Error("The registry is down.");
      return { version: "3.4.3", schema: NEW };
    };
    const subject = subjectOf({ base: rootWith("< 9", "2.3.0"), head: rootWith("< 9", "3.4.3") });
    expect(await checkUpgrades(subject, fetch)).toMatchObject([
      {
        rule: "schema-unavailable",
        file: "versions.tf",
        line: 3,
        message: expect.stringMatching(/2\.3\.0.*\n.*is down/),
      },
    ]);
  });

  test.each([null, {}, { ...NEW, resource_schemas: { acme_server: { block: { attributes: { size: 1 } } } } }])(
    "a schema of unknown form is unavailable, and not one that removes everything",
    async (schema) => {
      const findings = await upgrade({ "a.tf": server() }, { "1.0.0": OLD, "2.0.0": schema });
      expect(findings.map(({ rule }) => rule)).toEqual(["schema-unavailable"]);
    },
  );
});
