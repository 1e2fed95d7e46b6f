import { UPGRADE_GUIDES } from "../../providers/index.ts";
import type { Finding } from "../../report/report.ts";
import type { Step } from "../shared/version-steps.ts";

/** Where to read about a move. We know of no such place for a provider from another registry. */
export function releaseNotes({ source, from, to }: Step & { readonly source: string }): Finding["link"] {
  const [, namespace, type] = /^([\w-]+)\/([\w-]+)$/.exec(source) ?? [];
  if (!namespace) return undefined;
  const page = UPGRADE_GUIDES.get(source)?.replace("N", String(to.major));
  // A range such as `< 99` says nothing about which majors exist.
  const exists = to.minor !== Infinity || to.major === from.major + 1;
  if (page && exists && to.major > from.major && to.major >= 2) {
    return {
      title: "Upgrade guide",
      url: `https://registry.terraform.io/providers/${source}/latest/docs/guides/${page}`,
    };
  }
  // Both default registries take a provider's releases from the repository of this name.
  return { title: "Release notes", url: `https://github.com/${namespace}/terraform-provider-${type}/releases` };
}
