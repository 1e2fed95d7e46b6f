import { describe, expect, test } from "vitest";
import { changeDigest } from "../../../src/redaction/changes/digest.ts";
import { entry, planOf, variables } from "../../plan/plans.ts";
import { described, describeOne } from "./described.ts";

const json = JSON.stringify;
const digest = (...change) => describeOne(...change).digest;
const [ONE, TWO] = ["Zq81_xKpw*one-4471", "Vb27_mRtd*two-9052"];

test.each([
  ["the new value", [{ a: 1 }, { a: 2 }], [{ a: 1 }, { a: 3 }]],
  ["the old value", [{ a: 1 }, { a: 2 }], [{ a: 0 }, { a: 2 }]],
  ["a value's type", [null, { a: 1 }], [null, { a: "1" }]],
  ["the attribute", [null, { a: 1 }], [null, { b: 1 }]],
  ["the action", [{ a: 1 }, { a: 2 }], [{ a: 1 }, { a: 2 }, { actions: ["delete", "create"] }]],
  [
    "the order of a replacement",
    [{}, {}, { actions: ["create", "delete"] }],
    [{}, {}, { actions: ["delete", "create"] }],
  ],
  ["the object that is deleted", [{ id: "a" }, null], [{ id: "b" }, null]],
  [
    "the object that is imported",
    ...["a", "b"].map((id) => [{ id }, { id }, { actions: ["no-op"], importing: { id } }]),
  ],
  ["the object that is forgotten", ...["a", "b"].map((id) => [{ id }, null, { actions: ["forget"] }])],
  ["the order of a list", [null, { a: ["x", "y"] }], [null, { a: ["y", "x"] }]],
  ["known or unknown", [null, { a: "?" }], [null, {}, { after_unknown: { a: true } }]],
  ["a value beside a secret in JSON text", ...[1, 2].map((port) => [null, { a: json({ password: ONE, port }) }])],
  [
    "a value that takes the position where a secret was",
    ...["1", "2"].map((value) => [
      { env: [{ name: "TOKEN", value: ONE }] },
      {
        env: [
          { name: "A", value },
          { name: "TOKEN", value: ONE },
        ],
      },
    ]),
  ],
])("a digest changes with %s", (_, first, second) => {
  expect(digest(...first)).not.toBe(digest(...second));
});

describe("a digest stays the same", () => {
  const marked = { before_sensitive: { pin: true }, after_sensitive: { pin: true } };
  const users = (...passwords) => ({ user: passwords.map((password, at) => ({ password, username: `u${at}` })) });
  test.each([
    ["in another order of keys", [null, { a: 1, b: { c: 1, d: 2 } }], [null, { b: { d: 2, c: 1 }, a: 1 }]],
    ["in another layout of JSON text", [null, { a: '{"x":1,"y":2}' }], [null, { a: '{ "y": 2, "x": 1 }' }]],
    [
      "when what the change leaves alone has drifted",
      ...[5, 6].map((load) => [
        { a: 1, load },
        { a: 2, load },
      ]),
    ],
    [
      "when a deleted object's clock has moved on",
      ...["01", "02"].map((day) => [{ seen: `2026-01-${day}T00:00:00Z` }, null]),
    ],
    ["for another secret", [null, { pin: "1111" }, marked], [null, { pin: "2222" }, marked]],
    [
      "whether or not a secret changes",
      [{ pin: 1, a: 1 }, { pin: 1, a: 2 }, marked],
      [{ pin: 1, a: 1 }, { pin: 2, a: 2 }, marked],
    ],
    ["for another password in a URL", ...[ONE, TWO].map((secret) => [null, { url: `db://me:${secret}@host` }])],
    [
      "for another old secret",
      ...[ONE, TWO].map((old) => [{ pin: old }, { pin: "x" }, { after_sensitive: { pin: true } }]),
    ],
    [
      "when secrets put a set in another order",
      [null, users(ONE, TWO)],
      [null, { user: users(TWO, ONE).user.toReversed() }],
    ],
    [
      "with `values: false`",
      [{ a: 1, password: ONE }, { a: 2 }],
      [{ a: 1, password: ONE }, { a: 2 }, {}, { values: false }],
    ],
  ])("%s", (_, first, second) => {
    expect(digest(...first)).toBe(digest(...second));
  });

  test("at another time and in another order of instances", () => {
    const entries = [0, 1, 10].map((index) => entry(`acme_thing.a[${index}]`, null, { index }));
    const later = planOf(entries.toReversed(), { timestamp: "2027-01-01T00:00:00Z" });
    expect(described(later).changes).toEqual(described(planOf(entries)).changes);
  });
});

test.each([
  ["*.tags.DeployedAt", true],
  ["acme_thing.a.tags", true],
  ["acme_*.tags.Deployed*", true],
  ["acme_thing.b.tags.DeployedAt", false],
  ["*.tags.Deployed", false],
  ["tags.DeployedAt", false],
])("verify-ignore %s leaves out the tag and its copy: %s", (pattern, isIgnored) => {
  const deploy = (DeployedAt, size = 1) => {
    const tags = { DeployedAt };
    return digest({ tags: null, tags_all: {} }, { size, tags, tags_all: tags }, {}, { ignore: [pattern] });
  };
  expect(deploy("noon") === deploy("night")).toBe(isIgnored);
  expect(deploy("noon", 2)).not.toBe(deploy("noon"));
});

describe("a later plan, given the paths that the review hid", () => {
  const shapes = {
    "a value": (secret, size) => ({ input: secret, size }),
    "part of a text": (secret, size) => ({ input: `https://hooks.example/${secret}`, size }),
    "JSON text": (secret, size) => ({ input: json({ "a.b": [secret], size }) }),
    "a key": (secret, size) => ({ input: { [secret]: 1 }, size }),
  };
  test.each(Object.keys(shapes))("compares equal with a secret as %s, however it arrives", (name) => {
    const plan = (secret, size, more) => planOf([entry("acme_thing.a", null, shapes[name](secret, size))], more);
    const [reviewed] = described(plan(ONE, 1, variables({ hook: ONE }))).changes;
    const compared = (later) => changeDigest(later.changes[0], { hidden: reviewed.hidden, ignore: [] });
    expect(json(reviewed)).not.toContain("xKpw");
    expect(compared(plan(TWO, 1))).toBe(reviewed.digest);
    expect(compared(plan(ONE, 2))).not.toBe(reviewed.digest);

    const [verified] = described(plan(TWO, 1), { hiddenInReview: reviewed.hidden }).changes;
    expect(json(verified)).not.toContain("mRtd");
    expect(verified.digest).toBe(reviewed.digest);
  });

  test("compares an output in the same way", () => {
    const plan = (after) =>
      planOf([], { output_changes: { login: { actions: ["create"], after, after_sensitive: true } } });
    const [{ hidden, digest }] = described(plan(ONE)).outputs;
    expect(changeDigest(plan(TWO).outputs[0], { hidden, ignore: [] })).toBe(digest);
    expect(changeDigest(plan(TWO).outputs[0], { hidden: [], ignore: [] })).not.toBe(digest);
  });
});
