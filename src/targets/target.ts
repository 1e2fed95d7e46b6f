import type { EngineName } from "../terraform/module.ts";

/** A root with its var files, workspace and backend config. */
export interface Target {
  readonly name: string;
  readonly dir: string;
  /** Repository paths of the files that are passed as `-var-file`, in order. */
  readonly varFiles: readonly string[];
  readonly backendConfig: readonly BackendSetting[];
  readonly workspace?: string;
  /** Stands for every workspace but the default, until the engine has listed them. */
  readonly everyWorkspace?: true;
  /** Set where the config, the input or the root's files decide it. Otherwise PATH does. */
  readonly engine?: EngineName;
  /** The GitHub environment that holds this target's credentials. */
  readonly environment?: string;
  readonly env: Readonly<Record<string, string>>;
  /** Its entry in the config file. A default target has none. */
  readonly declaredAt?: { readonly file: string; readonly line: number };
}

/** One `-backend-config`: a file by its repository path, or a single setting. */
export type BackendSetting = { readonly file: string } | { readonly key: string; readonly value: string };
