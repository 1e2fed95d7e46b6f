import { expect, test } from "vitest";
import { Readers } from "../../src/targets/readers.ts";
import type { Files } from "../support/files.ts";
import { backend, CONFIG, call, layoutOf, resource, root } from "./repo.ts";

const reading = (type: string, config: string, use = ".outputs.cidr", more = "") =>
  `data "terraform_remote_state" "net" {\n  backend = "${type}"\n  config = { ${config} }\n  ${more}\n}\n` +
  resource(`data.terraform_remote_state.net${use}`);
const inBucket = (key: string, use?: string, more?: string) =>
  reading("s3", `bucket = "states", key = ${key}`, use, more);

async function readersOfCidr(files: Files, name = "net"): Promise<string[]> {
  const layout = await layoutOf({ ...root("net"), ...files });
  return new Readers(layout).of(layout.side(layout.named(name)), ["cidr"]);
}

test("names the roots that use a changed output of this state", async () => {
  const readers = await readersOfCidr({
    "by-name/main.tf": inBucket('"net"'),
    "by-index/main.tf": inBucket('"net"', '.outputs["cidr"]'),
    "by-local/main.tf": `locals {\n  key = "net"\n}\n${inBucket("local.key")}`,
    "by-module/main.tf": call("../modules/lookup"),
    "modules/lookup/main.tf": inBucket('"net"'),
    "partly-computed/main.tf": inBucket('"n${var.rest}"'),
    "whole/main.tf": inBucket('"net"', ".outputs"),
    "other-output/main.tf": inBucket('"net"', ".outputs.name"),
    "other-state/main.tf": inBucket('"dns"'),
    "other-workspace/main.tf": inBucket('"net"', undefined, 'workspace = "test"'),
    "any-state/main.tf": inBucket("var.key"),
  });
  expect(readers).toEqual(["by-index", "by-local", "by-module", "by-name", "partly-computed", "whole"]);
});

test("follows the path of a local state", async () => {
  const files = { "net/backend.tf": null, "app/main.tf": reading("local", 'path = "../net/terraform.tfstate"') };
  expect(await readersOfCidr(files)).toEqual(["app"]);
});

test("knows a cloud workspace by its name, also where tags select it", async () => {
  const remote = (name: string) => reading("remote", `organization = "acme", workspaces = { name = "${name}" }`);
  const files = {
    "net/backend.tf": backend("cloud", 'organization = "acme"', 'workspaces { tags = ["net"] }'),
    [CONFIG]: "targets: [{ dir: net, workspaces: [net-prod] }]",
    "prod/main.tf": remote("net-prod"),
    "staging/main.tf": remote("net-staging"),
  };
  expect(await readersOfCidr(files, "net:net-prod")).toEqual(["prod"]);
});
