// The providers of which we know only a line or two. One that grows gets a file of its own.
import { names, onDestroy, type Provider } from "./provider.ts";
import { DELETION, OFF, switches } from "./switches.ts";

export const azuread: Provider = {
  foundations: { "an identity": names("azuread_application azuread_service_principal azuread_group") },
};

export const cloudflare: Provider = { upgradeGuides: { "cloudflare/cloudflare": "version-N-upgrade" } };

/** It holds a list of versions, where the `versioned` types have one at a time. */
export const CODER_TEMPLATE = "coderd_template";
export const coderd: Provider = { uploaders: [CODER_TEMPLATE] };

/** Its provider plans no change when only the files of a local chart do. */
export const HELM_RELEASE = "helm_release";
const HELM_VALUES = names("values set set_list set_sensitive");
export const helm: Provider = {
  foundations: { "a Helm release": [HELM_RELEASE] },
  locators: ["kubernetes"],
  upgradeGuides: { "hashicorp/helm": "vN-upgrade-guide" },
  versioned: { helm_release: { signs: [] } },
  repeats: {
    helm_release: [["metadata", "values"], ["metadata", "notes"], ["manifest"], ["resources"]].map((path) => ({
      path,
      from: HELM_VALUES,
    })),
  },
};

export const postgresql: Provider = {
  stateful: names("postgresql_database postgresql_schema postgresql_replication_slot"),
  destroySettings: [onDestroy("forced", "drop_cascade", [true], "postgresql_schema")],
  protections: [switches(DELETION, OFF, "drop_cascade", "postgresql_schema")],
  locators: names("host port database"),
};

/** The types that write a file at `filename` during the apply. */
export const FILE_WRITERS = names("local_file local_sensitive_file");

/** The built-in provider, and those that reach no service: archive, cloudinit, external, local and template. */
export const utilities: Provider = {
  pure: names("archive_file cloudinit_config local_file local_sensitive_file template_cloudinit_config template_file"),
  freeForm: names("input triggers triggers_replace keepers"),
  fileReaders: { local_file: "filename" },
  programRunners: ["external"],
  // Of terraform_data.
  copies: { output: { argument: "input" } },
};
