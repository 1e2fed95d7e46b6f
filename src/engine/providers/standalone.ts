// Installs providers in a scratch folder that has no backend, no modules and none of the job's credentials.
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inheritedFlags } from "../../terraform/cli-args.ts";
import { LOCK_FILE } from "../../terraform/file-names.ts";
import { registryTokens, withoutCredentials } from "../environment.ts";
import { runInit } from "../init.ts";
import type { Session } from "../session.ts";
import type { ProviderStore } from "./store.ts";

interface Wanted {
  readonly address: string;
  readonly constraint: string;
  /** Set where the constraint is exact. */
  readonly version?: string;
}

export async function installAlone(
  session: Session,
  store: ProviderStore,
  providers: readonly Wanted[],
  lock?: string,
): Promise<{ cwd: string; dataDir: string; lock?: string }> {
  const { engine, options } = session;
  const cwd = mkdtempSync(join(options.scratch, "providers-"));
  const [dataDir, lockFile] = [join(cwd, ".terraform"), join(cwd, LOCK_FILE)];
  const required = providers.map(({ address, constraint }, index) => [
    `p${index}`,
    { source: address, ...(constraint && { version: constraint }) },
  ]);
  const configuration = { terraform: { required_providers: Object.fromEntries(required) } };
  writeFileSync(join(cwd, "main.tf.json"), JSON.stringify(configuration));
  // A version manager's shim looks for these in the folder that it runs in.
  const tool = engine.name === "tofu" ? "opentofu" : "terraform";
  writeFileSync(join(cwd, `.${tool}-version`), engine.version);
  writeFileSync(join(cwd, ".tool-versions"), `${tool} ${engine.version}\n`);

  const needs = providers.map(({ address, constraint, version }) => ({ subject: address, version, terms: constraint }));
  const flags = inheritedFlags(session.inherited, "init").filter(({ name }) => name === "plugin-dir");
  return store.install({ engine, dataDir, lock, needs }, async (supply, supplied) => {
    if (supplied !== undefined) writeFileSync(lockFile, supplied);
    const env = { ...withoutCredentials(session.env), ...registryTokens(session.env), ...supply };
    await runInit(session, { args: [], cwd, dataDir, env, flags });
    return { cwd, dataDir, lock: existsSync(lockFile) ? readFileSync(lockFile, "utf8") : undefined };
  });
}
