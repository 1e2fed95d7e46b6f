// Provider schemas, from the cache folder or else from the provider itself.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { remember } from "../support/collections.ts";
import { ignoreExpected } from "../support/errors.ts";
import { parseConstraint } from "../terraform/constraint.ts";
import { LOCK_FILE } from "../terraform/file-names.ts";
import { parseLockEntries } from "../terraform/lock-file.ts";
import { formatVersion } from "../terraform/version.ts";
import { failure } from "./diagnostics.ts";
import { withoutCredentials } from "./environment.ts";
import { tryParseJson } from "./messages.ts";
import type { Planner, SchemaRequest } from "./planner.ts";
import { providerAddress } from "./program/engine.ts";
import { writeAtomically } from "./providers/plugin-cache.ts";
import { installStandalone, type ProviderStore } from "./providers/store.ts";
import type { Session } from "./session.ts";

type Fetched = Awaited<ReturnType<Planner["schema"]>>;

export class Schemas {
  readonly #byRequest = new Map<string, Promise<Fetched>>();
  readonly #byVersion = new Map<string, Promise<unknown>>();

  constructor(
    private readonly cache: string,
    private readonly store: ProviderStore,
  ) {}

  /** `start` is called only if an engine is needed. */
  get(request: SchemaRequest, start: () => Promise<Session>): Promise<Fetched> {
    return remember(this.#byRequest, `${request.source} ${request.constraint}`, () => this.#fetch(request, start));
  }

  async #fetch({ source, constraint }: SchemaRequest, start: () => Promise<Session>): Promise<Fetched> {
    await this.store.open();
    const exact = parseConstraint(constraint, "provider")?.terms.find(({ operator }) => operator === "=");
    const known = exact && formatVersion(exact.version);
    const install = async (): Promise<Installed> => {
      const session = await start();
      const address = providerAddress(source, session.engine);
      const { cwd, dataDir, lock } = await installStandalone(session, this.store, [
        { address, constraint, version: known },
      ]);
      const version = parseLockEntries(lock)[0]?.version;
      if (!version) throw failure(`${session.engine.name} installed no release of ${source}`);
      return { session, address, version, cwd, dataDir };
    };
    // Only the engine can tell which version a range stands for today.
    const installed = known ? undefined : await install();
    const version = installed?.version ?? known ?? "";
    const file = join(this.cache, "schemas", `${encodeURIComponent(`${source}_${version}`)}.json`);
    const schema = await remember(this.#byVersion, file, async () => {
      const cached = tryParseJson((await readFile(file).catch(ignoreExpected)) ?? "");
      if (cached) return cached;
      const fresh = await readSchema(source, installed ?? (await install()));
      await writeAtomically(file, JSON.stringify(fresh)).catch(ignoreExpected);
      return fresh;
    });
    return { version, schema };
  }
}

interface Installed {
  readonly session: Session;
  readonly address: string;
  readonly version: string;
  readonly cwd: string;
  readonly dataDir: string;
}

async function readSchema(source: string, { session, address, version, cwd, dataDir }: Installed): Promise<object> {
  // The lock file's hash is the one that init has just computed. Checking it would read the provider once more.
  await writeFile(join(cwd, LOCK_FILE), `provider "${address}" {\n  version = "${version}"\n}\n`);
  const env = withoutCredentials(session.env);
  const printed = await session.output({ name: "providers schema", args: ["-json", "-no-color"], cwd, dataDir, env });
  const [schema] = Object.values(tryParseJson<{ provider_schemas?: object }>(printed)?.provider_schemas ?? {});
  if (!schema) throw failure(`${session.engine.name} printed no schema for ${source} ${version}`);
  dropDescriptions(schema);
  return schema;
}

/** Descriptions are much of a schema, and matter only where they say what replaces something deprecated. */
function dropDescriptions(node: object): void {
  const fields = node as Record<string, unknown>;
  if (typeof fields.description_kind === "string") fields.description_kind = undefined;
  if (typeof fields.description === "string" && fields.deprecated !== true) fields.description = undefined;
  for (const value of Object.values(fields)) if (typeof value === "object" && value) dropDescriptions(value);
}
