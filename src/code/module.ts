import type { Attribute, Block, Fault, HclFile } from "../hcl/syntax.ts";

export type EngineName = "terraform" | "tofu";

/** One folder of configuration as an engine sees it, with override files merged in. */
export interface Module {
  readonly dir: string;
  /** Whose choice of files this is: only OpenTofu reads `.tofu` files. */
  readonly dialect: EngineName;
  /** In the engine's order: ordinary files by name, then override files. */
  readonly files: readonly HclFile[];
  readonly faults: readonly Fault[];
  readonly variables: ReadonlyMap<string, Block>;
  readonly locals: ReadonlyMap<string, Attribute>;
  readonly outputs: ReadonlyMap<string, Block>;
  /** By `TYPE.NAME`, `data.TYPE.NAME` or `ephemeral.TYPE.NAME`. */
  readonly resources: ReadonlyMap<string, Block>;
  readonly calls: ReadonlyMap<string, Block>;
  /** `provider` blocks, by `NAME` or `NAME.ALIAS`. */
  readonly providers: ReadonlyMap<string, Block>;
  /** The entries of `required_providers`, by local name. */
  readonly requiredProviders: ReadonlyMap<string, Attribute>;
  readonly requiredVersions: readonly Attribute[];
  /** The `backend` or `cloud` block. */
  readonly backend?: Block;
  /** Every other top-level block: `moved`, `import`, `removed`, `check`. */
  readonly others: readonly Block[];
}
