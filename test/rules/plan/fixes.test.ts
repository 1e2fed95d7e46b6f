// The real engine is the judge of every fix: paste it, and plan again.
import { describe, expect, test } from "vitest";
import { Repository } from "../../support/repository.ts";
import { assessed } from "./support.ts";

const block = (header, ...lines) => `${header} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const data = (name, ...lines) => block(`resource "terraform_data" "${name}"`, ...lines);
const call = (name, source, ...lines) => block(`module "${name}"`, `source = "${source}"`, ...lines);

const MODULES = {
  "pair/main.tf": `variable "name" { default = "x" }\n${data("a", "triggers_replace = var.name")}${data("b", "input = terraform_data.a.id")}`,
  "outer/main.tf": call("inner", "../pair") + data("c", 'input = "outer"'),
  "one/main.tf": data("db", "count = 2", 'input = "db-${count.index}"'),
};

/** Applies `base` and assesses the plan of `head`. `planWith` gives what is left to do after a further edit. */
async function edit(base, head, options) {
  const repository = await Repository.create();
  repository.write({ ...MODULES, ...base, "backend.tf": repository.state.backend("app") });
  await repository.apply();
  repository.write(head);
  const { findings } = assessed((await repository.plan()).json, { base: { ...MODULES, ...base }, head, ...options });
  const planWith = async (files) => {
    repository.write(files);
    const changes = JSON.parse((await repository.plan()).json).resource_changes;
    return changes
      .filter(({ change }) => change.actions[0] !== "no-op")
      .map(({ address, change }) => `${change.actions} ${address}`);
  };
  return { findings, planWith };
}

const main = (...parts) => ({ "main.tf": parts.join("") });

describe.concurrent("rename-without-moved", () => {
  const each = (keys) => `for_each = toset(${JSON.stringify(keys)})`;
  const sized = (map) => data("a", `for_each = ${map}`, "input = each.value");

  test.for([
    [
      "a resource, and one that refers to it",
      data("a", 'input = "x"') + data("b", "input = terraform_data.a.id"),
      data("c", 'input = "x"') + data("d", "input = terraform_data.c.id"),
      2,
    ],
    ["twelve like instances", data("a", "count = 12", "input = 1"), data("b", "count = 12", "input = 1"), 1],
    ["a module with one inside it", call("a", "./outer"), call("b", "./outer"), 1],
    ["a module with instances", call("a", "./pair", each(["x", "y"])), call("b", "./pair", each(["x", "y"])), 1],
    ["a module that gains a count", call("a", "./pair"), call("a", "./pair", "count = 1"), 1],
    ["a resource moved into a module", MODULES["one/main.tf"], call("a", "./one"), 1],
    ["a resource moved out of a module", call("a", "./one"), MODULES["one/main.tf"], 1],
    ["a module moved into another", call("a", "./pair") + data("c", 'input = "outer"'), call("a", "./outer"), 3],
    ["a for_each key", sized('{ a = "s", b = "m" }'), sized('{ a = "s", "c \\"$${d}\\"" = "m" }'), 1],
    [
      "a module's for_each key",
      call("a", "./pair", 'for_each = { a = "s", b = "m" }', "name = each.value"),
      call("a", "./pair", 'for_each = { a = "s", c = "m" }', "name = each.value"),
      1,
    ],
    [
      "count turned into for_each",
      data("a", "count = 3", 'input = ["z", "x", "y"][count.index]'),
      data("a", each(["z", "x", "y"]), "input = each.key"),
      3,
    ],
    ["the same with like instances", data("a", "count = 2"), data("a", each(["x", "y"])), 2],
    [
      "the same for a module",
      call("a", "./pair", "count = 2", 'name = ["y", "x"][count.index]'),
      call("a", "./pair", each(["x", "y"]), "name = each.key"),
      2,
    ],
  ])("%s", async ([, base, head, blocks], { expect }) => {
    const { findings, planWith } = await edit(main(base), main(head));
    const fix = findings.map(({ fix }) => `${fix}\n`).join("");
    expect(await planWith({ "moved.tf": fix })).toEqual([]);
    expect(fix.match(/moved \{/g)).toHaveLength(blocks);
  });
});

describe.concurrent("index-shift", () => {
  const hosts = Array.from({ length: 13 }, (_, index) => `host-${index}`);
  const objects = (...names) => names.map((name) => ({ size: "s", name }));

  test.for([
    [
      "a removal among thirteen",
      data("a", "count = length(var.list)", 'triggers_replace = "vm-${var.list[count.index]}"'),
      [hosts, hosts.toSpliced(1, 1)],
      ["delete terraform_data.a[1]"],
    ],
    [
      "an insertion into a list of objects",
      data("a", "count = length(var.list)", "triggers_replace = var.list[count.index]"),
      [objects("a", "c", "d"), objects("a", "b", "c", "d")],
      ['create terraform_data.a["b"]'],
    ],
    [
      "a reordered list of numbers",
      data("a", "count = length(var.list)", "input = var.list[count.index]"),
      [
        [443, 80],
        [80, 443],
      ],
      [],
    ],
    [
      "a module",
      call("a", "./pair", "count = length(var.list)", "name = var.list[count.index]"),
      [
        ["a", "b", "c"],
        ["b", "c"],
      ],
      ["delete module.a[0].terraform_data.a", "delete module.a[0].terraform_data.b"],
    ],
  ])("%s", async ([, code, [before, after], left], { expect }) => {
    const list = (items) => ({ "terraform.tfvars": `list = ${JSON.stringify(items)}\n` });
    const base = { ...main(code), "variables.tf": 'variable "list" {}\n', ...list(before) };
    const { findings, planWith } = await edit(base, list(after));
    expect(findings).toMatchObject([{ rule: "index-shift", file: "terraform.tfvars" }]);
    const [forEach, moved] = findings[0].fix.split("\n\n");
    const fixed = code.replace("count = length(var.list)", forEach).replaceAll("var.list[count.index]", "each.value");
    expect(await planWith({ ...main(fixed), "moved.tf": `${moved}\n` })).toEqual(left);
  });
});

test("the fix for stateful-destroy forgets the object", async () => {
  const base = main(data("a"), call("b", "./one"));
  const { findings, planWith } = await edit(base, main(""), { stateful: ["terraform_data"] });
  const fixes = new Set(findings.map(({ fix }) => `${fix}\n`));
  expect((await planWith({ "removed.tf": [...fixes].join("") })).sort()).toEqual([
    "forget module.b.terraform_data.db[0]",
    "forget module.b.terraform_data.db[1]",
    "forget terraform_data.a",
  ]);
});
