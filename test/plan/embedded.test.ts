import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { decode, findEncodedRuns, readDocuments, TOO_LARGE, valueWithin } from "../../src/plan/embedded.ts";
import { fingerprint } from "../../src/terraform/value.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const gzip = (text) => gzipSync(text).toString("base64");
const wrapped = (text) => text.replace(/.{76}/g, "$&\r\n");
const SCRIPT = "#!/bin/sh\ninstall-agent --with-a-long-option --and-another --and-a-third\nserve: now\n";

test.each([
  ["CRLF, a BOM and comments", "\uFEFF# note\r\na: 1 # one\r\nb:\r\n  - x\r\n", '{"a":1,"b":["x"]}'],
  ["numbers as they are spelt", "a: 1.10\nb: 0755\nc: '1'\n", '{"a":1.10,"b":0755,"c":"1"}'],
  ["YAML 1.1's booleans, but not as keys", "on: yes\nb: 'yes'\nc:\n", '{"b":"yes","c":null,"on":true}'],
  ["tags", "a: !Ref b\nc: !Join [x]\n", '{"a":{"!Ref":"b"},"c":{"!Join":["x"]}}'],
  ["aliases and merges", "a: &x {p: 1, q: 1}\nb:\n  q: 2\n  <<: *x\n", '{"a":{"p":1,"q":1},"b":{"p":1,"q":2}}'],
  ["several documents", "---\na: 1\n---\n# empty\n---\nb: 2\n", '[{"a":1},{"b":2}]'],
  ["a key that every object has", "__proto__: 1\nb: |\n  x\n", '{"__proto__":1,"b":"x\\n"}'],
])("YAML with %s", (_, text, expected) => {
  expect(fingerprint(decode(text).content)).toBe(expected);
});

test.each([
  ["one line", "note: a sentence"],
  ["a script", SCRIPT],
  ["prose", "Ask the team: they know.\nOr not."],
  ["a template", "a: {{ .Values.a }} b\nc: ]\n"],
  ["an alias without an anchor", "a: *b\n"],
  ["a hash", "da39a3ee5e6b4b0d3255bfef95601890afd80709"],
  ["base64 of bytes", Buffer.from([0, 1, 2, 250, 251, 252, 3, 4, 5, 6, 7, 8]).toString("base64")],
  ["gzip that is cut off", gzip(SCRIPT).slice(0, 60)],
])("%s is plain text", (_, text) => {
  expect(decode(text)).toBeUndefined();
});

test("a path leads through any nesting of encodings to the value that was put in", () => {
  const layers = [
    (value) => JSON.stringify({ inner: value }),
    (value) => stringify({ inner: value }),
    (value) => base64(stringify({ inner: value, other: "long enough" })),
    (value) => wrapped(gzip(JSON.stringify({ inner: value }))),
    (value) => base64(gzip(stringify({ inner: value }))),
  ];
  const leaves = fc.oneof(
    fc.integer(),
    fc.boolean(),
    fc.string({ unit: "grapheme-ascii" }).map((text) => `<${text}`),
  );
  const property = fc.property(leaves, fc.array(fc.constantFrom(...layers), { maxLength: 4 }), (leaf, nesting) => {
    const path = nesting.map(() => "inner");
    expect(
      valueWithin(
        nesting.reduce((value, layer) => layer(value), leaf),
        path,
      ),
    ).toBe(leaf);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test("a manifest gives its documents, however it is written", () => {
  const manifests = [{ kind: "A" }, '{"kind":"A"}', "kind: A\n", "kind: A\n---\nkind: B\n", "text", null];
  expect(
    manifests.map((manifest) =>
      readDocuments(manifest)
        .map(({ kind }) => kind)
        .join(),
    ),
  ).toEqual(["A", "A", "A", "A,B", "", ""]);
});

test("base64 and gzip are found within a text, also wrapped or cut off", () => {
  const text = `echo ${base64(SCRIPT)} | sh\n${wrapped(base64(SCRIPT))}\nget /a/${gzip(SCRIPT).slice(0, -8)} some-long-harmless-name`;
  expect(findEncodedRuns(text).map((run) => run.text)).toEqual([SCRIPT, SCRIPT, SCRIPT]);
});

const laughs = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n");
const many = (text) => JSON.stringify(Array(100).fill(text));
test.each([
  ["aliases", `a0: &a0 [lol]\n${laughs}\n`],
  ["an alias as a key", `a0: &a0 [lol]\n${laughs}\n*a40 : 1\n`],
  ["nesting", `a:\n  ${"[".repeat(5000)}${"]".repeat(5000)}\n`],
  ["gzip", gzip("a ".repeat(10_000_000))],
  ["small gzip within gzip", gzip(many(base64(gzip(many(gzip("a ".repeat(5000)))))))],
  ["layers", Array(20).fill(0).reduce(gzip, SCRIPT)],
])("a bomb of %s is refused", (_, text) => {
  expect(decode(text)).toBe(TOO_LARGE);
});
