import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { remember } from "../../src/support/collections.ts";
import { scratchFolder } from "../support/files.ts";
import { providerMirror } from "../support/toolchain.ts";
import { certificateFile, serveTls } from "./tls.ts";

const archives = new Map();

/** Serves the toolchain's providers as archives on loopback, and lists each download as "random 3.9.0". */
export async function networkMirror() {
  const packages = join((await providerMirror()).folder, "registry.terraform.io/hashicorp");
  const [platform] = readdirSync(join(packages, "random/3.9.0"));
  const archive = (type, version) =>
    remember(archives, type + version, () => {
      const name = `terraform-provider-${type}_v${version}`;
      const content = readFileSync(join(packages, type, version, platform, name));
      return zipSync({ [name]: [content, { level: 0, os: 3, attrs: 0o100755 << 16 }] });
    });

  const downloads = [];
  const host = await serveTls(({ url }, response) => {
    const [type, file] = url.split("/").slice(-2);
    const version = file.replace(/\.\w+$/, "");
    if (file.endsWith(".zip")) {
      downloads.push(`${type} ${version}`);
      return response.end(archive(type, version));
    }
    const versions = Object.fromEntries(readdirSync(join(packages, type)).map((name) => [name, {}]));
    const answer = version === "index" ? { versions } : { archives: { [platform]: { url: `${version}.zip` } } };
    return response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
  });
  const certificate = await certificateFile();

  const method = `network_mirror {\n url = "https://${host}/"\n}`;
  const configured = (more = "") => ({
    TF_CLI_CONFIG_FILE: join(scratchFolder({ rc: `${more}\nprovider_installation {\n${method}\n}\n` }), "rc"),
    SSL_CERT_FILE: certificate,
  });
  const archiveHash = (type, version) => `zh:${createHash("sha256").update(archive(type, version)).digest("hex")}`;
  return { downloads, platform, env: configured(), configured, archiveHash };
}
