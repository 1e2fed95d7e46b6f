// The licences of the packages inside the bundle, which their terms require to travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AWS_DATA_PACKAGES } from "./aws-data.mjs";

/** The notices for what esbuild's metafile says reached the output. The same packages give the same text. */
export function noticesOf(metafile) {
  const folders = Object.values(metafile.outputs)
    .flatMap((output) => Object.keys(output.inputs))
    .flatMap((input) => (input.startsWith("packed:") ? AWS_DATA_PACKAGES : input))
    .flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  return `${["The bundles in this folder contain the following packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const heading = [`${name} ${version}`, license && `Licence: ${license}`, author && `By: ${author.name ?? author}`];
  return [heading.filter(Boolean).join("\n"), ...texts].join("\n\n");
}
