import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../support/files.ts";
import { output, run } from "../../support/process.ts";
import { subjectOf } from "../../support/subject.ts";
import { engines, toolEnv } from "../../support/toolchain.ts";
import { checkUpgrades, pin } from "./files.ts";

const RANDOM = `resource "random_id" "a" {
  count       = 1
  byte_length = 4
}
resource "random_password" "a" {
  length = 8
  number = false
}
output "id" { value = try(random_id.a[0].b64, "") }
output "hex" { value = random_id.a[0].hex }
`;

const TLS = `resource "tls_private_key" "a" {
  algorithm = "ECDSA"
}
resource "tls_cert_request" "a" {
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.a.private_key_pem
  subject { common_name = "a" }
}
`;

describe.each(engines)("%s", (engine) => {
  async function initialised(files) {
    const options = { cwd: scratchFolder(files), env: await toolEnv({ engines: [engine] }) };
    await output(engine, ["init"], options);
    return async (...args) => JSON.parse((await run(engine, [...args, "-json"], options)).stdout);
  }

  async function fetch({ source, constraint }) {
    const ask = await initialised({ "main.tf": pin(constraint, source.split("/")[1]) });
    const [version] = Object.values((await ask("version")).provider_selections);
    return { version, schema: Object.values((await ask("providers", "schema")).provider_schemas)[0] };
  }

  const upgrade = (name, from, to, base, head = base) =>
    checkUpgrades(
      subjectOf({
        base: { "versions.tf": pin(from, name), "main.tf": base },
        head: { "versions.tf": pin(to, name), "main.tf": head },
      }),
      fetch,
    );
  const brief = (findings) => findings.map(({ rule, line }) => `${line} ${rule}`);

  test.each([
    ["random", "~> 2.3", "~> 3.0", RANDOM, ["5 schema-migration", "7 schema-deprecated", "9 schema-removed"]],
    ["tls", "~> 3.1", "~> 4.0", TLS, ["1 schema-migration", "5 schema-removed"]],
  ])("%s from %s to %s breaks the lines that the engine then refuses", async (name, from, to, code, expected) => {
    const findings = await upgrade(name, from, to, code);
    expect(brief(findings)).toEqual(expected);
    const { diagnostics } = await (await initialised({ "versions.tf": pin(to, name), "main.tf": code }))("validate");
    const refused = diagnostics.filter(({ severity }) => severity === "error").map(({ range }) => range.start.line);
    expect(findings.filter(({ level }) => level === "error").map(({ line }) => line)).toEqual(refused);
  });

  test("a type that is new in the pull request has no state to migrate", async () => {
    expect(brief(await upgrade("tls", "~> 3.1", "~> 4.0", "", TLS))).toEqual(["5 schema-removed"]);
  });

  test("a deprecation says what to use instead", async () => {
    const findings = await upgrade("random", "~> 2.3", "~> 3.0", RANDOM);
    expect(findings[1].message.split("\n")[1]).toBe("This is deprecated, use `numeric` instead.");
  });

  test("a downgrade cannot read the stored state", async () => {
    const findings = await upgrade("tls", "~> 4.0", "~> 3.1", TLS);
    const migration = findings.find(({ rule }) => rule === "schema-migration");
    expect(migration.message).toContain("cannot read the state that 4.3.0 stored");
  });
});
