// The providers of which we know only a line or two. One that grows gets a file of its own.
import { names, type Provider } from "./provider.ts";

export const cloudflare: Provider = { upgradeGuides: { "cloudflare/cloudflare": "version-N-upgrade" } };

/** It holds a list of versions, where the `versioned` types have one at a time. */
export const CODER_TEMPLATE = "coderd_template";
export const coderd: Provider = { uploaders: [CODER_TEMPLATE] };

export const helm: Provider = {
  upgradeGuides: { "hashicorp/helm": "vN-upgrade-guide" },
  versioned: { helm_release: { signs: [] } },
};

/** The built-in provider, and those that reach no service: archive, cloudinit, local and template. */
export const utilities: Provider = {
  pure: names("archive_file cloudinit_config local_file local_sensitive_file template_cloudinit_config template_file"),
  // Of terraform_data.
  copies: { output: { argument: "input" } },
};
