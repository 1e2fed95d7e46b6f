// The engines are the judges: each constraint is handed to `init`, and we must predict what it does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { allows, parseConstraint } from "../../../src/terraform/constraint.ts";
import { compareVersions, formatVersion, parseVersion } from "../../../src/terraform/version.ts";
import { scratchFolder } from "../../support/files.ts";
import { serve } from "../../support/loopback.ts";
import { output, run } from "../../support/process.ts";
import { engines, toolEnv } from "../../support/toolchain.ts";
import { constraintTexts } from "./arbitraries.ts";

const RELEASES = [
  ...["0.1.0", "0.1.2", "0.2.0", "1.0.0", "1.2.0", "2.0.0", "2.3.0", "2.3.1", "2.10.0"],
  ...["3.0.0-beta1", "3.0.0", "3.0.1", "3.1.0", "3.2.0", "4.0.0", "5.0.0-rc.1"],
];

const CONSTRAINTS = [
  ...["~> 2", "~> 2.3", "~> 2.3.0", "~> 0.1", "~> 0", "<= 3", "< 3", "> 3", "2.3", "= 2", "!= 4.0.0", ">=2,<3.1"],
  ...["3.0.0-beta1", "= 5.0.0-rc.1, >= 4", ">= 5.0.0-rc.1", "<= 3.0.0-beta1", "~> 3.0.0-beta1", "~> 2.0, ~> 3.0"],
  ...["v2.3.0", ">= v2", "~>  2.3", " ~> 2.3 , < 2.5 "],
  ...["", "2.x", "^2.3", "~2.3", "=> 2", "== 2.3.0", ">= 2 < 3", ">= 2,", "2 || 3", "latest"],
  ...fc.sample(constraintTexts, { seed: 11, numRuns: 15 }),
];

function predicted(text, dialect) {
  const constraint = parseConstraint(text, dialect);
  if (!constraint) return "invalid";
  const fitting = RELEASES.map(parseVersion).filter((version) => allows(constraint, version));
  return fitting.length > 0 ? formatVersion(fitting.sort(compareVersions).at(-1)) : "none";
}

/** `init` only copies a provider and never starts it, so any file will do for a release. */
function providerMirror() {
  const platform = `${process.platform}_${process.arch.replace("x64", "amd64")}`;
  const path = (version) => `registry.test/acme/thing/${version}/${platform}/terraform-provider-thing_v${version}`;
  return scratchFolder(Object.fromEntries(RELEASES.map((version) => [path(version), version])));
}

function moduleRegistry() {
  const content = scratchFolder({ "main.tf": "" });
  return serve((request, response) => {
    const versions = RELEASES.map((version) => ({ version }));
    if (request.url.endsWith("/versions")) response.end(JSON.stringify({ modules: [{ versions }] }));
    else response.writeHead(204, { "x-terraform-get": `file://${content}` }).end();
  });
}

describe.each(engines)("%s", (engine) => {
  let env: Record<string, string>;

  beforeAll(async () => {
    const config = scratchFolder({
      "cli.rc": `
        provider_installation {
          filesystem_mirror { path = "${providerMirror()}" }
        }
        host "registry.test" {
          services = { "modules.v1" = "${await moduleRegistry()}/" }
        }`,
    });
    env = { ...(await toolEnv({ engines: [engine] })), TF_CLI_CONFIG_FILE: join(config, "cli.rc") };
  });

  async function init(code, chosenIn) {
    const cwd = scratchFolder({ "main.tf": code });
    const { code: status, stderr } = await run(engine, ["init", "-no-color"], { cwd, env });
    if (status === 0) return chosenIn((path) => readFileSync(join(cwd, path), "utf8"));
    if (stderr.includes("Invalid version constraint")) return "invalid";
    return /no available releases|Unresolvable module version|Unsupported \w+ Core/.test(stderr) ? "none" : stderr;
  }

  test.each(CONSTRAINTS)("installs the provider that we expect for %j", async (text) => {
    const code = `terraform {
      required_providers {
        thing = { source = "registry.test/acme/thing", version = "${text}" }
      }
    }`;
    const chosen = await init(code, (read) => /version += "(.*)"/.exec(read(".terraform.lock.hcl"))[1]);
    expect(predicted(text, "provider")).toBe(chosen);
  });

  test.each(CONSTRAINTS)("installs the module that we expect for %j", async (text) => {
    const code = `module "thing" {
      source  = "registry.test/acme/thing/aws"
      version = "${text}"
    }`;
    const chosen = await init(code, (read) => /"Version":"(.*?)"/.exec(read(".terraform/modules/modules.json"))[1]);
    expect(predicted(text, "module")).toBe(chosen);
  });

  test.each(["~> 0", "~> 0.15", "~> 1.2", "~> 1.2.0", ">= v1.2", "<= 1", "!= 1.0.0"])(
    "judges required_version %j as it does a module's",
    async (text) => {
      const version = JSON.parse(await output(engine, ["version", "-json"], { env })).terraform_version;
      const verdict = await init(`terraform { required_version = "${text}" }`, () => "fits");
      expect(allows(parseConstraint(text, "module"), parseVersion(version)) ? "fits" : "none").toBe(verdict);
    },
  );
});
