import { describe, expect, test } from "vitest";
import { call, check, LOCK, lockEntry, pin, requiring, rootWith } from "./files.ts";

const PET = 'resource "random_pet" "a" {}\n';
const child = (code) => ({ "main.tf": call("child", "./child"), "child/main.tf": code });
const json = (entry) => JSON.stringify({ terraform: { required_providers: { random: entry } } }, null, 2);
const unpinned = (head, options) => check({ head }, options).only("provider-unpinned");

describe("a provider is pinned by", () => {
  test.each([
    ["~> with one number", { "a.tf": pin("~> 3") }],
    ["an exact prerelease", { "a.tf": pin("4.0.0-beta1") }],
    ["the old string form", { "a.tf": requiring('random = "< 4"') + PET }],
    ["a provider block", { "a.tf": `provider "random" { version = "~> 3.0" }\n${PET}` }],
    ["a module's bound", { ...child(pin("< 4")), "a.tf": pin(">= 3") }],
    ["an override file", { "a.tf": pin(">= 3"), "a_override.tf": pin("~> 3.0") }],
    ["JSON syntax", { "a.tf.json": json({ version: "~> 3.0" }), "b.tf": PET }],
    [
      "another local name, on the other default registry",
      {
        ...child(PET),
        "a.tf": requiring('dice = { source = "registry.opentofu.org/HashiCorp/random", version = "3.4.3" }'),
      },
    ],
    [
      "the entry that `provider` points at",
      {
        "a.tf": pin("~> 6.0", "google-beta"),
        "b.tf":
          'resource "google_project" "a" { provider = google-beta.eu }\ndata "google_project" "b" { provider = "google-beta" }',
      },
    ],
    ["being built in", { "a.tf": 'resource "terraform_data" "a" {}\ndata "terraform_remote_state" "b" {}' }],
  ])("%s", (_, head) => {
    expect(check({ head }).rules).toEqual([]);
  });
});

describe("provider-unpinned", () => {
  test.each([
    ["a resource", { "a.tf": `\n${PET}` }, "hashicorp/random", "a.tf:2"],
    ["a data source", { "a.tf": 'data "http" "a" {}' }, "hashicorp/http", "a.tf:1"],
    ["a data source in a check", { "a.tf": 'check "up" {\n  data "http" "a" {}\n}' }, "hashicorp/http", "a.tf:2"],
    ["an ephemeral resource", { "a.tf": 'ephemeral "tls_private_key" "a" {}' }, "hashicorp/tls", "a.tf:1"],
    ["a provider block", { "a.tf": 'provider "aws" { alias = "eu" }' }, "hashicorp/aws", "a.tf:1"],
    ["a module's minimum, at the call", child(pin(">= 2")), "hashicorp/random", "main.tf:1"],
    ["a name that objects have", { "a.tf": 'resource "constructor_x" "a" {}' }, "hashicorp/constructor", "a.tf:1"],
    [
      "the same name on another host",
      { ...child(pin("~> 3.0")), "a.tf": requiring('random = { source = "tf.example.com/hashicorp/random" }') },
      "tf.example.com/hashicorp/random",
      "a.tf:3",
    ],
  ])("is found for %s", (_, head, source, at) => {
    expect(unpinned(head)).toMatchObject({ level: "error", at, message: expect.stringContaining(`\`${source}\``) });
  });

  test.each([
    ["was there before", "warning", rootWith(">= 3"), { "b.tf": PET }],
    ["is new, and locked", "warning", rootWith("~> 3.0", "3.4.3"), rootWith(">= 3", "3.4.3")],
    ["is new", "error", rootWith("~> 3.0"), rootWith(">= 3")],
    ["loses its lock file", "error", rootWith(">= 3", "3.4.3"), { [LOCK]: null }],
    ["leaves its locked version behind", "error", rootWith("~> 2.0", "2.3.0"), rootWith(">= 3", "2.3.0")],
  ])("that %s is at level %s", (_, level, base, head) => {
    expect(check({ base, head }).only("provider-unpinned").level).toBe(level);
  });

  test("names the installed version, and keeps its key when that changes", () => {
    const [today, later] = ["3.9.0", "4.1.0"].map((v) =>
      unpinned(rootWith(">= 2"), { installed: { "hashicorp/random": v } }),
    );
    expect(today.message).toContain("3.9.0");
    expect(today.fix).toBe('random = { source = "hashicorp/random", version = "~> 3.9" }');
    expect(later.key).toBe(today.key);
  });

  test("says that a module from outside may hold a bound", () => {
    expect(unpinned({ "a.tf": PET + call("vpc", "acme/vpc/aws", 'version = "1.0.0"') }).message).toContain(
      "`module.vpc`",
    );
  });

  test("tells a module to declare the source that the root has under the same name", () => {
    const head = {
      ...child('resource "github_team" "a" {}'),
      "a.tf": requiring('github = { source = "integrations/github", version = "~> 6.0" }'),
    };
    expect(check({ head: { ...head, "child/versions.tf": unpinned(head).fix } }).rules).toEqual([]);
  });

  test("guesses no version where nothing tells one", () => {
    expect(unpinned({ "a.tf": PET }).fix).toContain('"~> MAJOR.MINOR"');
  });

  test.each([
    ["v4.0.0", "`v4.0.0` is no valid constraint"],
    ["${var.pin}", "not a plain string"],
  ])("blocks the constraint %s, though a lock file holds a version", (constraint, problem) => {
    const result = check({ base: rootWith("~> 3.0", "3.4.3"), head: { "versions.tf": pin(constraint) } });
    expect(result.rules).toEqual(["provider-unpinned"]);
    expect(result.only("provider-unpinned")).toMatchObject({
      level: "error",
      message: expect.stringContaining(problem),
    });
  });

  test("points at the constraint that an upgrade left behind", () => {
    const base = { ...child(pin("~> 2.0")), ...rootWith("~> 2.3") };
    const result = check({ base, head: rootWith("~> 3.1") });
    expect(result.rules).toEqual(["provider-unpinned", "provider-major-bump"]);
    expect(result.only("provider-unpinned")).toMatchObject({
      at: "child/main.tf:3",
      message: "No version of `hashicorp/random` fits `~> 3.1` and `~> 2.0` at once, so none can be installed.",
      fix: 'random = { source = "hashicorp/random", version = "~> 3.1" }',
    });
  });
});

describe("the fix, put in place of the line, pins the locked version", () => {
  test.each([
    ["a.tf", pin(">= 3.1, != 3.5.0"), '"~> 3.4, != 3.5.0"'],
    ["a.tf", requiring('random = ">= 3"'), '"~> 3.4"'],
    ["a.tf", requiring('dice = { source = "HashiCorp/random", configuration_aliases = [dice.eu] }'), "[dice.eu]"],
    ["a.tf", requiring("random = {", '  source = "hashicorp/random"', '  version = ">= 3"', "}"), '"~> 3.4"'],
    ["a.tf", 'provider "random" {\n  version = ">= 3"\n}', '"~> 3.4"'],
    ["a.tf.json", json({ source: "hashicorp/random", version: ">= 3" }), '"version": "~> 3.4"'],
    ["a.tf.json", json(">= 3"), '"version": "~> 3.4"'],
  ])("in %s: %j", (file, text, kept) => {
    const locked = { [LOCK]: lockEntry("3.4.3") };
    const { line, fix } = unpinned({ ...locked, [file]: text });
    const mended = check({
      head: {
        ...locked,
        [file]: text
          .split("\n")
          .with(line - 1, fix)
          .join("\n"),
      },
    });
    expect(fix).toContain(kept);
    expect([mended.findings, mended.notes]).toEqual([[], []]);
  });

  test("as a whole block where the root has no list, and as one entry where it has", () => {
    const options = { installed: { "hashicorp/random": "0.9.1" } };
    const { fix } = unpinned({ "a.tf": PET }, options);
    expect(fix).toBe(pin("~> 0.9.1").trimEnd());
    expect(unpinned({ "a.tf": PET, "v.tf": pin("~> 4.0", "tls") }, options).fix).toBe(
      '# Add this to required_providers in v.tf:\nrandom = { source = "hashicorp/random", version = "~> 0.9.1" }',
    );
  });
});

describe("the lock file", () => {
  test("is missing though an earlier step wrote one", () => {
    const sides = { head: { "my app/a.tf": pin("~> 3.0") }, untracked: { [`my app/${LOCK}`]: lockEntry("3.4.3") } };
    expect(check(sides, { dir: "my app", engine: "tofu" }).only("lock-file-missing")).toMatchObject({
      at: "my app/a.tf:3",
      fix: "tofu -chdir='my app' init -backend=false\ngit add --force -- 'my app/.terraform.lock.hcl'",
    });
  });

  test("may be a symlink", () => {
    const head = { "app/a.tf": pin("~> 3.0"), [`app/${LOCK}`]: { link: "../lock" }, lock: lockEntry("3.4.3") };
    expect(check({ head }, { dir: "app" }).findings).toEqual([]);
  });

  test("lacks a new provider", () => {
    const head = { ...rootWith("~> 3.0", "3.4.3"), ...child(pin("~> 4.0", "tls")) };
    expect(check({ head }).only("lock-file-missing").message).toContain("no entry for `hashicorp/tls`");
  });

  test.each([
    ["~> 3.6", "3.4.3"],
    ["~> 3.0, != 3.4.3", "3.4.3"],
    ["~> 3.0", "3.5.0-rc1"],
  ])("is stale when %s meets %s", (constraint, locked) => {
    const stale = check({ head: rootWith(constraint, locked) }).only("lock-file-stale");
    expect(stale).toMatchObject({ at: `${LOCK}:2`, fix: expect.stringContaining("terraform init -upgrade") });
  });

  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["no last line break", (text) => text.trimEnd()],
    ["other letter case", (text) => text.replace("registry.terraform.io/hashicorp", "Registry.Terraform.io/HashiCorp")],
  ])("reads the same with %s", (_, saved) => {
    const resultWith = (text) => check({ base: rootWith("< 9", "2.3.0"), head: { [LOCK]: text } });
    const [clean, variant] = [lockEntry("3.4.3"), saved(lockEntry("3.4.3"))].map(resultWith);
    expect([variant.findings, variant.providers, variant.notes]).toEqual([clean.findings, clean.providers, []]);
  });

  test.each([
    ["UTF-16", Buffer.from(`\uFEFF${lockEntry("3.4.3")}`, "utf16le"), "not UTF-8"],
    [
      "a merge conflict",
      `<<<<<<< HEAD\n${lockEntry("2.3.0")}=======\n${lockEntry("3.4.3")}>>>>>>> x\n`,
      "not valid HCL",
    ],
    ["a mistyped version", lockEntry("3.4.x"), "no valid version"],
  ])("blocks, naming the cause, with %s", (_, text, cause) => {
    const result = check({ base: rootWith("< 9", "2.3.0"), head: { [LOCK]: text } });
    expect([result.rules, result.providers]).toEqual([["lock-file-stale"], []]);
    expect(result.only("lock-file-stale")).toMatchObject({ level: "error", message: expect.stringContaining(cause) });
  });
});
