import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseFile, parseTemplate } from "../../../src/terraform/hcl/parse.ts";
import { literalString } from "../../../src/terraform/hcl/walk.ts";

/** An expression in a short prefix form, without its places. */
function shape(node) {
  if (!node) return "_";
  const all = (nodes) => nodes.map(shape).join(" ");
  const forms = {
    literal: () => JSON.stringify(node.value),
    number: () => node.digits,
    name: () => node.name,
    template: () => `<${all(node.parts)}>`,
    tuple: () => `[${all(node.items)}]`,
    object: () => `{${node.entries.map(({ key, value }) => `${shape(key)}=${shape(value)}`).join(" ")}}`,
    get: () => `${shape(node.from)}[${shape(node.key)}]`,
    splat: () => `(* ${all([node.from, ...node.keys])})`,
    call: () => `${node.name}(${all(node.args)}${node.expands ? "..." : ""})`,
    operation: () => `(${node.operator} ${all(node.operands)})`,
    conditional: () => `(? ${all([node.condition, node.whenTrue, node.whenFalse])})`,
    for: () =>
      `(for ${node.keyName ?? "_"} ${node.valueName} ${all([node.collection, node.key, node.value, node.condition])})`,
    unreadable: () => "unreadable",
  };
  return forms[node.kind]();
}

function parseValue(source) {
  const file = parseFile("main.tf", `a = ${source}\nb "c" {}\n`);
  expect(file.diagnostic).toBeUndefined();
  expect(file.blocks.map((block) => block.type)).toEqual(["b"]);
  return file.attributes.get("a").value;
}

describe("native syntax", () => {
  test.each([
    ["var.a[0].b", 'var["a"][0]["b"]'],
    ["(a).b.0", 'a["b"][0]'],
    ["!a.b && -c + 2 == f(x).y", '(&& (! a["b"]) (== (+ (- c) 2) f(x)["y"]))'],
    ["a - -1", "(- a (- 1))"],
    ["a ? b : c ? d : e ? f : g", "(? a b (? c d (? e f g)))"],
    ["(a ? b : c) ? d : e", "(? (? a b c) d e)"],
    ["x[*].a[0]", '(* x "a" 0)'],
    ["x.*.a[0]", '(* x "a")[0]'],
    ['{ a = 1, (b) = 2, "c": 3 }', '{"a"=1 b=2 "c"=3}'],
    ["{ for k, v in m : k => v... if v }", "(for k v m k v v)"],
    ["[for v in m : v /* note */]", "(for _ v m _ v _)"],
    ["max(a...)", "max(a...)"],
    ['""', '""'],
    ['"  a  "', '"  a  "'],
    ['"${a}"', "a"],
    ['"${"a"}"', '"a"'],
    ['" ${a} ${b}"', '<" " a " " b>'],
    ['"x ${~ a ~} y"', '<"x" a "y">'],
    ['"$${a} %%{b} \\u00e9\\n\\\\n"', '"${a} %{b} é\\n\\\\n"'],
    ['"$$${a}"', '"$${a}"'],
    ['"%{ if a }b%{ else } c%{ endif }"', '<(? a <"b"> <" c">)>'],
    ['"%{ for v in m }${v} %{ endfor }"', '<join("" (for _ v m _ <v " "> _))>'],
    ["<<EOT\n  one ${a}\n\n two\nEOT", '<"  one " a "\\n" "\\n" " two\\n">'],
    ["<<-EOT\n    one\n      ${a}\n    EOT", '<"one\\n" "  " a "\\n">'],
    ["<<EOT\nEOT", "<>"],
    ["1e3", "1e3"],
    ["[1E-3, 2.5e3]", "[1E-3 2.5e3]"],
    ["{\n  a = b\n  (c) = d\n}", '{"a"=b c=d}'],
    ["<<FINÉ\nété\nFINÉ", '<"été\\n">'],
    ["provider :: x :: f(1)", "provider::x::f(1)"],
  ])("%j", (source, expected) => {
    expect(shape(parseValue(source))).toBe(expected);
  });

  test("a reference on a line that starts like the delimiter is not lost in silence", () => {
    expect(shape(parseValue("<<E\nE${a}\nE"))).toMatch(/unreadable| a /);
  });

  test("lines hold with CRLF, comments and wide letters", () => {
    const file = parseFile("main.tf", '# 🙂 é\r\nresource "a" "b" {\r\n  /* x */\r\n  c = [\r\n    1,\r\n  ]\r\n}\r\n');
    const [block] = file.blocks;
    expect([block.labels, block.line, block.endLine]).toEqual([["a", "b"], 2, 7]);
    expect(block.attributes.get("c").value.items[0].line).toBe(5);
  });

  test("a broken file has a fault at its line, and keeps what stands whole", () => {
    const file = parseFile("main.tf", "a = 1\nb = = 2\n");
    expect([file.diagnostic.line, file.attributes.has("a")]).toEqual([2, true]);
  });

  test.each(["main.tf", "a.tfvars.json"])("nesting past the limit is refused in %s", (name) => {
    const deep = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
    const file = parseFile(name, name.endsWith("json") ? `{"a": ${deep}}` : `a = ${deep}\n`);
    expect(file.diagnostic).toMatchObject({ refused: true, message: expect.stringContaining("200") });
  });

  test("any string comes back as it was written", () => {
    const pieces = fc.constantFrom("$", "%", "{", "}", '"', "\\", " ", "\n", "n", "é", "🙂", "#", "~", "/*");
    const property = fc.property(fc.string({ unit: pieces }), (text) => {
      fc.pre(!text.includes("$${") && !text.includes("%%{"));
      const written = JSON.stringify(text)
        .replaceAll("${", () => "$${")
        .replaceAll("%{", "%%{");
      expect(literalString(parseValue(written))).toBe(text);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("no text makes the parser throw", () => {
    const words = [
      "a",
      "=",
      "{",
      "}",
      "[",
      "]",
      "(",
      ")",
      '"',
      "${",
      "%{ if a }",
      "<<E\n",
      "\nE\n",
      "?",
      ":",
      ".",
      "*",
      "for",
      "in",
      "\n",
      " ",
      "1",
    ];
    const property = fc.property(fc.string({ unit: fc.constantFrom(...words), maxLength: 30 }), (text) => {
      expect(parseFile("main.tf", text).path).toBe("main.tf");
      expect(parseFile("main.tf.json", text).path).toBe("main.tf.json");
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test("a template file has a part for each line", () => {
  const template = parseTemplate("one\n${a} \\n\nlast");
  expect(shape(template)).toBe('<"one\\n" a " \\\\n\\n" "last">');
  expect(template.parts.map((part) => part.line)).toEqual([1, 2, 2, 3]);
});

describe("JSON syntax", () => {
  const json = (value, name = "main.tf.json") => parseFile(name, JSON.stringify(value, null, 2));

  test("blocks, labels and templates", () => {
    const body = {
      "//": "note",
      input: { id: "x-${var.a}" },
      count: "${var.n}",
      lifecycle: { ignore_changes: ["tags.a"] },
    };
    const [block] = json({ resource: [{ terraform_data: { a: body } }] }).blocks;
    expect([block.type, block.labels, block.line]).toEqual(["resource", ["terraform_data", "a"], 5]);
    expect([...block.attributes.values()].map(({ value }) => shape(value))).toEqual([
      '{"id"=<"x-" var["a"]>}',
      'var["n"]',
    ]);
    expect(shape(block.blocks[0].attributes.get("ignore_changes").value)).toBe('[tags["a"]]');
  });

  test("a var file's strings are only text", () => {
    expect(shape(json({ module: "${a}" }, "a.tfvars.json").attributes.get("module").value)).toBe('"${a}"');
  });

  test("a missing comma is a fault at its line", () => {
    expect(parseFile("a.tf.json", '{\n"a": 1\n"b": 2}').diagnostic.line).toBe(3);
  });
});
