import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Package,
  PluginCache,
  listPackages,
  parseMessages,
  readCliConfig,
  readJsonFile,
  send,
  tryParseJson,
  unzipSync
} from "./chunk-HYTG6TLD.mjs";
import {
  BUILT_IN_PROVIDER,
  REGISTRIES,
  compareNumbers,
  isLocalSource,
  isLockedBy,
  isWithin,
  parseConstraint,
  parseLockEntries,
  parseSource,
  parseVersion,
  readGivenFile,
  require_dist,
  requirementField,
  resourceProvider,
  sourceOfName,
  variableFlags
} from "./chunk-M2R5C2AG.mjs";
import {
  attributesWithin,
  findBlocks,
  literalString,
  stringAt,
  subexpressions
} from "./chunk-US6DRXT2.mjs";
import {
  backUpLockFile,
  beginChange,
  readPlainFile,
  writePlainFile
} from "./chunk-6FEEGJOS.mjs";
import {
  LOCK_FILE,
  isConfiguration
} from "./chunk-QDTVHOYB.mjs";
import {
  childEntries,
  code,
  decodeText,
  listed,
  naturally
} from "./chunk-BAYUT3BL.mjs";
import {
  groupBy,
  remember,
  uniqueBy
} from "./chunk-PWUONXGM.mjs";
import {
  LIMITS,
  UserError,
  errorMessage,
  ignoreExpected,
  refuseIfLarger
} from "./chunk-CFSN6UCB.mjs";
import {
  __toESM
} from "./chunk-SSILSYJ7.mjs";

// src/engine/remote/outline.ts
var ACTIONS = /* @__PURE__ */ new Map([
  ["noop", ["no-op"]],
  ["move", ["no-op"]],
  ["import", ["no-op"]],
  ["remove", ["forget"]],
  ["replace", ["delete", "create"]]
]);
var REASONS = /* @__PURE__ */ new Map([
  ["tainted", "replace_because_tainted"],
  ["requested", "replace_by_request"],
  ["replace_triggered_by", "replace_by_triggers"],
  ["cannot_update", "replace_because_cannot_update"]
]);
function buildOutline(rendered, log) {
  const parsed = rendered && tryParseJson(rendered);
  const sections = parsed?.plan_format_version?.startsWith("1.") ? parsed : readLogSections(log);
  if (!sections) return void 0;
  const entries = (sections.resource_changes ?? []).map(withoutValues);
  const outputs = Object.entries(sections.output_changes ?? {}).map(
    ([name, { actions }]) => [name, { actions }]
  );
  const refreshed = log.flatMap(({ type, hook }) => type === "refresh_start" && hook?.resource || []);
  const existing = [
    ...entries.filter(({ change }) => change.actions.join() !== "create" && !change.importing),
    ...refreshed.flatMap(({ addr, resource_type }) => addr ? { address: addr, type: resource_type } : [])
  ];
  const plan = {
    format_version: "1.2",
    resource_changes: entries,
    resource_drift: sections.resource_drift?.map(withoutValues),
    output_changes: Object.fromEntries(outputs),
    deferred_changes: sections.deferred_changes?.map((entry) => ({
      resource_change: withoutValues(entry.resource_change)
    })),
    action_invocations: sections.action_invocations?.map(({ address }) => ({ address })),
    prior_state: {
      values: { root_module: { resources: existing.map(({ address, type = "" }) => ({ address, type })) } }
    }
  };
  const isIdle = ({ actions, importing }) => actions.join() === "no-op" && !importing;
  const hasMove = entries.some(({ address, previous_address = address }) => previous_address !== address);
  const changes = [...entries.map(({ change }) => change), ...outputs.map(([, change]) => change)];
  const hasMore = plan.deferred_changes?.length || plan.action_invocations?.length;
  const isEmpty = changes.every(isIdle) && !hasMove && !hasMore;
  return { json: Buffer.from(JSON.stringify(plan)), isEmpty };
}
function withoutValues(entry) {
  const { address, previous_address, deposed, mode, type, provider_name, action_reason, change } = entry;
  return {
    ...{ address, previous_address, deposed, mode, type, provider_name, action_reason },
    change: {
      actions: change.actions,
      importing: change.importing ? {} : void 0,
      // Deeper steps can be keys of a secret map.
      replace_paths: change.replace_paths?.map((path) => path.slice(0, 1))
    }
  };
}
function readLogSections(log) {
  if (!log.some(({ type }) => type === "change_summary")) return void 0;
  const listEntries = (kind) => log.flatMap(({ type, change }) => type === kind && change ? toEntry(change) : []);
  const outputs = log.flatMap(({ outputs: outputs2 = {} }) => Object.entries(outputs2));
  return {
    resource_changes: listEntries("planned_change"),
    resource_drift: listEntries("resource_drift"),
    output_changes: Object.fromEntries(outputs.map(([name, { action }]) => [name, { actions: toActions(action) }])),
    action_invocations: log.flatMap(
      ({ type, invocation }) => type === "planned_action_invocation" ? { address: invocation?.action_addr?.addr ?? "" } : []
    )
  };
}
function toEntry({ resource, previous_resource, action, reason, importing }) {
  const addresses = { address: resource?.addr ?? "", previous_address: previous_resource?.addr };
  const action_reason = reason && (REASONS.get(reason) ?? reason);
  const change = { actions: toActions(action), importing };
  return { ...addresses, type: resource?.resource_type, action_reason, change };
}
function toActions(action = "") {
  return ACTIONS.get(action) ?? [action];
}

// src/engine/saved-plan.ts
import { existsSync as existsSync4 } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename as basename2, dirname as dirname3, resolve as resolve2 } from "node:path";

// src/engine/diagnostics.ts
var TARGETING_WARNING = "Resource targeting is in effect";
var PREAMBLES = ["encountered problems during initiali", "There are some problems with the configuration"];
var MOST_LINES = 30;
function collectDiagnostics(messages, locate) {
  return messages.flatMap((message) => {
    if (message.diagnostic) return [toDiagnostic(message.diagnostic, locate)];
    return message["@level"] === "error" ? parseTextError(message["@message"] ?? "") : [];
  });
}
function toDiagnostic(raw, locate) {
  const { filename = "", start } = raw.range ?? {};
  const file = locate(filename);
  const [, inModule] = filename.replaceAll("\\", "/").split("/modules/");
  const elsewhere = !file && inModule ? `In the downloaded module ${inModule}, line ${start?.line}.` : "";
  const [summary = "", ...more] = hideSignedUrls(raw.summary).split("\n\n");
  const severity = raw.severity === "warning" ? "warning" : "error";
  const detail = [...more, hideSignedUrls(raw.detail), elsewhere].filter(Boolean).join("\n\n");
  return { severity, summary, detail, address: raw.address, ...file && { file, line: start?.line } };
}
function parseTextError(text) {
  const lines = hideSignedUrls(text).split(/\r?\n/).map((line) => line.replace(/^[╷│╵] ?/, "").trimEnd());
  const paragraphs = lines.join("\n").split(/\n{2,}/);
  const [summary, ...detail] = paragraphs.filter((paragraph) => !paragraph.startsWith("  on ") && !paragraph.startsWith("  with ")).join("\n\n").trim().split("\n").slice(0, MOST_LINES);
  if (!summary) return [];
  return [{ severity: "error", summary: summary.replace(/^Error: /, ""), detail: detail.join("\n").trim() }];
}
function parseTextLog(log) {
  const [, ...errors] = log.split(/^(?:│ )?Error: /m);
  return errors.flatMap((text) => parseTextError(text.split(/^╵/m, 1).join()));
}
function hideSignedUrls(text = "") {
  return text.replace(/(\/v1\/object\/)[^\s"]+/g, "$1...");
}
function sortDiagnostics(diagnostics) {
  const isPreamble = (diagnostic) => errorMentions(diagnostic, PREAMBLES);
  const hasCause = diagnostics.some((diagnostic) => diagnostic.severity === "error" && !isPreamble(diagnostic));
  const rank = ({ severity, file }) => severity === "warning" ? 2 : Number(!file);
  return uniqueBy(diagnostics, (d) => JSON.stringify([d.summary, d.detail, d.address, d.file, d.line])).filter((diagnostic) => !hasCause || !isPreamble(diagnostic)).sort((a, b) => rank(a) - rank(b));
}
var EngineFailure = class extends Error {
  constructor(diagnostics) {
    const first = diagnostics.find(({ severity }) => severity === "error");
    super([first?.summary, first?.detail].filter(Boolean).join(": "));
    this.diagnostics = diagnostics;
  }
  diagnostics;
  /** The JSON of the plan that ended with these errors, where the engine saved one. */
  json;
  /** Whether the engine used one of these phrases in an error, wherever it broke its lines. */
  mentions(...phrases) {
    return this.diagnostics.some((diagnostic) => errorMentions(diagnostic, phrases));
  }
};
function failure(summary, detail = "", fix) {
  return new EngineFailure([{ severity: "error", summary, detail, fix }]);
}
function errorMentions({ severity, summary, detail }, phrases) {
  const text = `${summary} ${detail}`.replaceAll("\n", " ");
  return severity === "error" && phrases.some((phrase) => text.includes(phrase));
}

// src/engine/program/engine.ts
var SINCE = {
  "init -json": { terraform: "1.9.0", tofu: "1.7.0" },
  "init -var-file": { terraform: "1.15.0", tofu: "1.8.0" },
  "show -var-file": { terraform: "1.15.0", tofu: "1.8.0" },
  "workspace list -var-file": { terraform: void 0, tofu: "1.8.0" }
};
function supports(engine, feature) {
  const [version, since] = [parseVersion(engine.version), parseVersion(SINCE[feature][engine.name] ?? "")];
  return version !== void 0 && since !== void 0 && compareNumbers(version, since) >= 0;
}
var OLDEST = { terraform: "1.0.10", tofu: "1.6.0" };
function refuseIfTooOld({ name, version }) {
  const [found, oldest] = [parseVersion(version), parseVersion(OLDEST[name])];
  if (!found || !oldest || compareNumbers(found, oldest) >= 0) return;
  throw new UserError(
    `${name} ${version} is too old: plansight needs ${OLDEST[name]} or later. Choose a later one with engine-version, or plan in a step of your own and pass plan-file.`
  );
}
function providerAddress(source, engine) {
  return source.split("/").length === 2 ? `${REGISTRIES[engine.name]}/${source}` : source;
}
function programName(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}
function resolveVersionRequirement(side, name, input) {
  const file = side.versionFiles.find(({ engine }) => engine === name);
  const requirement = (texts, origin) => ({
    name,
    constraint: { dialect: "module", terms: texts.flatMap((text) => parseConstraint(text, "module")?.terms ?? []) },
    described: texts.length > 0 ? `${texts.join(", ")} (${origin})` : "",
    checkedByEngine: origin === "required_version",
    folder: file?.folder ?? "."
  });
  if (input && input !== "latest") {
    if (parseConstraint(input, "module")) return requirement([input], "engine-version");
    throw new UserError(
      `engine-version is "${input}". Write a version such as 1.9.8, or a constraint such as ~> 1.9.0.`
    );
  }
  if (file?.constraint && !input) return requirement([file.constraint], file.file);
  const required = side.tree.modules.flatMap((module) => module.requiredVersions);
  return requirement([...new Set(required.flatMap(({ value }) => literalString(value) ?? []))], "required_version");
}

// src/engine/providers/store.ts
import { once as once2 } from "node:events";
import { existsSync as existsSync2, lstatSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/engine/environment.ts
var RUNNER_ONLY = /^(?:INPUT_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$|ACTIONS_(?:RUNTIME|RESULTS|CACHE)_)/i;
var LOGGING = /^TF_(?:TEMP_)?LOG(?:_|$)/i;
var PER_COMMAND = /^TF_(?:CLI_ARGS(?:_.*)?|WORKSPACE|DATA_DIR)$/i;
var WITHOUT_CREDENTIALS = new RegExp(
  `^(?:${[
    "PATH|HOME|TMPDIR|TEMP|TMP|USERPROFILE|APPDATA|SYSTEMROOT|XDG_.*",
    "(?:HTTPS?|NO)_PROXY|SSL_CERT_(?:FILE|DIR)|NETRC",
    "TF_CLI_CONFIG_FILE|TERRAFORM_CONFIG|TF_REGISTRY_.*|TF_IN_AUTOMATION|TF_INPUT|CHECKPOINT_DISABLE",
    "(?:TFENV|TOFUENV|TENV|ASDF|MISE)_(?!.*TOKEN).*"
  ].join("|")})$`,
  "i"
);
function findTokenVariables({ tokens, moduleToken }, env) {
  return Object.keys(env).filter((name) => [...tokens, moduleToken?.token].some((t) => t && env[name]?.includes(t)));
}
function engineEnvironment(options, env = options.env) {
  const withheld = findTokenVariables(options, env);
  const entries = Object.entries(env).flatMap(([name, value]) => {
    if (value === void 0 || withheld.includes(name)) return [];
    if ([RUNNER_ONLY, LOGGING, PER_COMMAND].some((pattern) => pattern.test(name))) return [];
    return [[name.toUpperCase() === "PATH" && process.platform === "win32" ? "PATH" : name, value]];
  });
  const unattended = { TF_IN_AUTOMATION: "1", TF_INPUT: "0", CHECKPOINT_DISABLE: "1", GIT_TERMINAL_PROMPT: "0" };
  return { ...Object.fromEntries(entries), ...unattended };
}
function withoutCredentials(env, prefix) {
  const isKept = (name) => WITHOUT_CREDENTIALS.test(name) || !!prefix && name.startsWith(prefix);
  return Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)));
}
function moduleAccess(env, access) {
  if (!access?.token) return {};
  const { origin, hostname } = new URL(access.serverUrl);
  const credentials = Buffer.from(`x-access-token:${access.token}`).toString("base64");
  const settings = [
    // An empty value drops the headers set so far. GitHub refuses a request with two.
    [`http.${origin}/.extraheader`, ""],
    [`http.${origin}/.extraheader`, `Authorization: Basic ${credentials}`],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
    [`url.${origin}/.insteadOf`, `ssh://git@${hostname}/`]
  ];
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  return { GIT_CONFIG_COUNT: String(first + settings.length), ...Object.fromEntries(variables) };
}

// src/engine/init.ts
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/engine/providers/needs.ts
function findProviderNeeds({ tree }, engine, locked) {
  const bySource = groupBy(tree.modules.flatMap(listProviderUses), ({ source }) => source);
  bySource.delete(BUILT_IN_PROVIDER);
  const providers = [...bySource].map(([source, uses]) => {
    const versions = locked.filter((entry) => entry.source === source).map(({ version }) => version);
    const terms = [.../* @__PURE__ */ new Set([...uses.map(({ constraint }) => constraint), ...versions])];
    return { subject: providerAddress(source, engine), terms: terms.filter(Boolean).sort().join() };
  });
  if (isLockedBy(locked, engine.name)) return providers;
  const remoteModules = tree.outsideCalls.map(({ block }) => ({
    subject: stringAt(block, "source") ?? "",
    terms: stringAt(block, "version") ?? ""
  }));
  return [...providers, ...remoteModules];
}
function listProviderConstraints({ modules }) {
  const uses = modules.flatMap(listProviderUses).filter(({ source }) => source !== BUILT_IN_PROVIDER);
  return [
    ...new Set(uses.flatMap(({ source, constraint }) => [source, constraint ? `${source} ${constraint}` : source]))
  ].sort();
}
function listProviderUses(module) {
  return [
    ...[...module.requiredProviders].map(([name, entry]) => ({
      source: sourceOfName(module, name),
      constraint: literalString(requirementField(entry, "version"))
    })),
    ...[...module.providers.values()].map((block) => ({
      source: sourceOfName(module, block.labels[0] ?? ""),
      constraint: stringAt(block, "version")
    })),
    ...[...module.resources.values()].map((block) => ({ source: resourceProvider(module, block) }))
  ];
}

// src/engine/init.ts
var CHECKSUM_MISMATCH = ["any of the checksums"];
async function runInit(session, command) {
  const hasJson = supports(session.engine, "init -json");
  const args = ["-input=false", "-lock=false", "-no-color", ...hasJson ? ["-json"] : [], ...command.args];
  const reply = await session.stream({ ...command, name: "init", args });
  if (reply.code === 0) {
    return reply.diagnostics.filter(
      ({ severity, summary }) => severity === "warning" && !summary.includes("lock file")
    );
  }
  const reported = hasJson || command.cwd ? reply.diagnostics : await validate(session, command.dataDir, reply.stderr);
  throw withChecksumHint(session, session.toFailure("init", reply, reported));
}
async function validate(session, dataDir, printed) {
  const { stdout } = await session.run({ name: "validate", args: ["-json"], dataDir });
  return (tryParseJson(stdout)?.diagnostics ?? []).map((raw) => toDiagnostic(raw, (filename) => session.locate(filename))).filter(({ file, summary }) => file && printed.includes(`Error: ${summary}`));
}
function withChecksumHint({ engine, side }, failure2) {
  const fix = side.with({ engine: engine.name }).command(`providers lock -platform=${engine.platform}`);
  const file = side.lockFile.path;
  const cause = `The lock file has no checksum that fits this provider on ${engine.platform}. Was it made on another platform?`;
  const addHint = (one) => errorMentions(one, CHECKSUM_MISMATCH) ? { ...one, detail: `${one.detail}

${cause}`.trim(), file, fix } : one;
  return new EngineFailure(failure2.diagnostics.map(addHint));
}
function initCommand(session, request, dataDir, more) {
  const { side, options, engine } = session;
  const { workspace, withoutBackend } = request;
  const backendConfig = side.target.backendConfig.map(
    (setting) => "file" in setting ? session.fromRoot(setting.file) : `${setting.key}=${setting.value}`
  );
  return {
    dataDir,
    args: [
      ...withoutBackend ? ["-backend=false"] : backendConfig.map((setting) => `-backend-config=${setting}`),
      ...supports(engine, "init -var-file") ? session.varFileArguments() : []
    ],
    flags: initFlags(session, request),
    env: {
      ...session.env,
      ...moduleAccess(session.env, options.moduleToken),
      ...more,
      ...workspace && { TF_WORKSPACE: workspace }
    }
  };
}
function initKey({ engine, side }, { alone, workspace, withoutBackend }) {
  const { backendConfig, env, varFiles } = side.target;
  const variables = alone || initReadsVariables(side) ? varFiles : [];
  return JSON.stringify([engine.path, alone && [workspace], withoutBackend, backendConfig, env, variables]);
}
function installsAlike(a, b) {
  const describe = ({ tree, lockFile }) => JSON.stringify([
    lockFile.file?.text,
    listProviderConstraints(tree),
    tree.modules.map(({ dir, calls }) => [
      dir,
      Array.from(calls, ([name, call]) => [
        name,
        stringAt(call, "source"),
        stringAt(call, "version"),
        tree.called(call)?.dir
      ]).sort()
    ])
  ]);
  return describe(a) === describe(b);
}
function initialisesAlike(a, b) {
  const isPlain = ({ side }) => side.diagnostics.length === 0 && !initReadsVariables(side);
  const describeBackend = ({ side: { root, backend, backendFilePaths, code: code2 } }) => {
    const written = root.files.flatMap(
      (file) => findBlocks(file, "terraform").flatMap(({ blocks }) => blocks.filter(({ type }) => type !== "required_providers")).map(({ start, end }) => file.text.slice(start, end))
    );
    const given = backendFilePaths.map((path) => readGivenFile(code2, path)?.text);
    return JSON.stringify([backend.type, written, given]);
  };
  return [a, b].every(isPlain) && initKey(a, {}) === initKey(b, {}) && describeBackend(a) === describeBackend(b) && installsAlike(a.side, b.side);
}
function initFlags({ engine, side }, { alone }) {
  const flags = side.flags("init");
  if (!supports(engine, "init -var-file") || !(alone || initReadsVariables(side))) return flags;
  const forPlan = variableFlags(side.flags("plan")).filter(({ variable }) => variable !== "TF_CLI_ARGS");
  return [...forPlan, ...flags];
}
function initReadsVariables({ tree, root }) {
  const settings = root.files.flatMap((file) => findBlocks(file, "terraform")).flatMap((block) => block.blocks);
  const calls = tree.modules.flatMap((module) => [...module.calls.values()]);
  const attributes = [
    ...settings.filter(({ type }) => type !== "required_providers").flatMap(attributesWithin),
    ...calls.flatMap(({ attributes: attributes2 }) => ["source", "version"].flatMap((name) => attributes2.get(name) ?? []))
  ];
  const refers = (node) => node.kind === "name" || node.kind === "unreadable" || subexpressions(node).some(refers);
  return attributes.some(({ value }) => refers(value));
}
var BACKEND_RECORD = "terraform.tfstate";
function recordedBackendType(dataDir) {
  return readJsonFile(join(dataDir, BACKEND_RECORD))?.backend?.type;
}
function recordLocalBackend({ side: { backend, target }, folder }, dataDir) {
  if (!backend.block || backend.type !== "local" || target.backendConfig.length > 0) return;
  if (!existsSync(join(folder, "terraform.tfstate.d"))) return;
  const setting = (name) => backend.settings.get(name)?.value ?? null;
  const config = { path: setting("path"), workspace_dir: setting("workspace_dir") };
  const record = { version: 3, backend: { type: "local", config, hash: 0 } };
  writeFileSync(join(dataDir, BACKEND_RECORD), JSON.stringify(record));
}

// src/engine/lock.ts
import { EventEmitter, once } from "node:events";
var Lock = class {
  constructor(conflicts) {
    this.conflicts = conflicts;
  }
  conflicts;
  #held = /* @__PURE__ */ new Map();
  #events = new EventEmitter().setMaxListeners(0);
  /** Takes all claims at once, which rules out a deadlock. `work` may call `keep` to release all but some of them. */
  async hold(claims, work) {
    const isInTheWay = (held) => claims.some((claim) => this.conflicts(held, claim));
    while ([...this.#held.values()].flat().some(isInTheWay)) await once(this.#events, "release");
    const holder = /* @__PURE__ */ Symbol();
    const keep = (kept) => {
      if (kept.length > 0) this.#held.set(holder, kept);
      else this.#held.delete(holder);
      this.#events.emit("release");
    };
    this.#held.set(holder, claims);
    return work(keep).finally(() => keep([]));
  }
};

// src/engine/providers/store.ts
var ProviderStore = class {
  constructor(options) {
    this.options = options;
  }
  options;
  /** Lets one `init` at a time download a provider, while those that need other providers go ahead. */
  #downloads = new Lock(
    (a, b) => a.subject === b.subject && (!a.version || !b.version || a.version === b.version)
  );
  #packages = [];
  /** The needs that an `init` has met, after which the same need downloads nothing. */
  #settled = /* @__PURE__ */ new Set();
  #cacheWrites = [];
  #cache;
  async install(request, init) {
    const { engine, dataDir, lock } = request;
    const pinned = parseLockEntries(lock).filter(({ hashes }) => hashes.length > 0);
    const isPinned = (address) => pinned.some((entry) => entry.address === address);
    const needsWith = (entries) => [...entries.map(toNeed), ...request.needs.filter(({ subject }) => !isPinned(subject))].filter(
      (need) => !this.#settled.has(formatNeed(need))
    );
    if (pinned.length > 0 || request.needs.length > 0) await this.open();
    return this.#downloads.hold(needsWith(pinned), async (keep) => {
      const offers = (await Promise.all(pinned.map((entry) => this.#findPackage(entry, engine)))).flat();
      const toDownload = needsWith(pinned.filter((entry) => !offers.some((offer) => offer.entry === entry)));
      keep(toDownload);
      const ownCache = mkdtempSync(join2(this.options.scratch, "plugins-"));
      for (const { found } of offers) linkInto(dataDir ? join2(dataDir, "providers") : ownCache, found);
      const unpinned = this.#packages.filter(({ subpath }) => !isPinned(subpath.split("/", 3).join("/")));
      const linked = uniqueBy(unpinned, ({ subpath }) => subpath).filter((found) => linkInto(ownCache, found));
      const env = { TF_PLUGIN_CACHE_DIR: ownCache, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "1" };
      const result = await init(env, lock && addLackingHashes(lock, offers));
      for (const entry of parseLockEntries(result.lock)) {
        const subpath = formatSubpath(entry, engine);
        const before = pinned.find(({ address }) => address === entry.address)?.hashes ?? [];
        this.#cacheWrites.push(this.open().then((cache) => cache.markUsed(subpath)));
        if (!linked.some((found) => found.subpath === subpath)) this.#adopt(ownCache, subpath, before, entry.hashes);
      }
      for (const need of toDownload) this.#settled.add(formatNeed(need));
      return result;
    });
  }
  /** Resolves once the cache folder holds what earlier runs have kept. */
  open() {
    this.#cache ??= (async () => {
      const { restoreCache, signal } = this.options;
      if (restoreCache && !signal.aborted) await Promise.race([restoreCache(), once2(signal, "abort")]);
      const cache = new PluginCache(engineEnvironment(this.options), this.options.cache);
      for (const subpath of listPackages(cache.folder))
        this.#packages.push(new Package(subpath, join2(cache.folder, subpath)));
      return cache;
    })();
    return this.#cache;
  }
  /** Returns the folders that it may have added to. */
  async close() {
    if (this.#cacheWrites.length === 0) return [];
    await Promise.all(this.#cacheWrites);
    const cache = await this.open();
    await cache.prune();
    return [cache.folder];
  }
  /** The package that the lock entry accepts, as a list of one or none. */
  async #findPackage(entry, engine) {
    for (const found of this.#packages.filter(({ subpath }) => subpath === formatSubpath(entry, engine))) {
      const acceptance = await found.acceptedBy(entry.hashes);
      if (acceptance) return [{ entry, found, ...acceptance }];
    }
    return [];
  }
  #adopt(ownCache, subpath, before, after) {
    const path = join2(ownCache, subpath);
    if (!existsSync2(path)) return;
    const [folder, downloaded] = [realpathSync(path), !lstatSync(path).isSymbolicLink()];
    this.#packages.unshift(new Package(subpath, folder, { before, after, downloaded }));
    this.#cacheWrites.push(this.open().then((cache) => cache.add(subpath, folder, downloaded)));
  }
};
function addLackingHashes(lock, offers) {
  return offers.reduceRight((text, { entry: { hashesAt }, lacking }) => {
    return lacking ? `${text.slice(0, hashesAt + 1)}"${lacking}",${text.slice(hashesAt + 1)}` : text;
  }, lock);
}
function formatSubpath({ address, version }, { platform }) {
  return `${address}/${version}/${platform}`;
}
function toNeed({ address, version, hashes }) {
  return { subject: address, version, terms: [version, ...hashes].join() };
}
function formatNeed({ subject, terms }) {
  return `${subject} ${terms}`;
}
function linkInto(cache, { subpath, folder }) {
  if (!existsSync2(folder)) return false;
  try {
    mkdirSync(dirname(join2(cache, subpath)), { recursive: true });
    symlinkSync(folder, join2(cache, subpath), "dir");
    return true;
  } catch (error) {
    return ignoreExpected(error) ?? false;
  }
}
async function installStandalone(session, store, providers, lock) {
  const { engine } = session;
  const cwd = createScratchRoot(session, "providers-");
  const [dataDir, lockFile] = [join2(cwd, ".terraform"), join2(cwd, LOCK_FILE)];
  const required = providers.map(({ address, constraint }, index) => [
    `p${index}`,
    { source: address, ...constraint && { version: constraint } }
  ]);
  const configuration = { terraform: { required_providers: Object.fromEntries(required) } };
  writeFileSync2(join2(cwd, "main.tf.json"), JSON.stringify(configuration));
  const needs = providers.map(({ address, constraint, version }) => ({ subject: address, version, terms: constraint }));
  const flags = session.side.flags("init").filter(({ name }) => name === "plugin-dir");
  return store.install({ engine, dataDir, lock, needs }, async (supply, supplied) => {
    if (supplied !== void 0) writeFileSync2(lockFile, supplied);
    const env = { ...withoutCredentials(session.env, "TF_TOKEN_"), ...supply };
    await runInit(session, { args: [], cwd, dataDir, env, flags });
    return { cwd, dataDir, lock: readPlainFile(lockFile) };
  });
}
function createScratchRoot({ engine, options }, prefix) {
  const cwd = mkdtempSync(join2(options.scratch, prefix));
  const tool = engine.name === "tofu" ? "opentofu" : "terraform";
  writeFileSync2(join2(cwd, `.${tool}-version`), engine.version);
  writeFileSync2(join2(cwd, ".tool-versions"), `${tool} ${engine.version}
`);
  return cwd;
}

// src/engine/root.ts
import { mkdtempSync as mkdtempSync2 } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename, join as join5 } from "node:path";

// src/engine/checkout/module-paths.ts
import { existsSync as existsSync3, lstatSync as lstatSync2, mkdirSync as mkdirSync2, renameSync, symlinkSync as symlinkSync2, unlinkSync, writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname2, isAbsolute, join as join4, posix, relative, resolve } from "node:path";

// src/engine/checkout/module-code.ts
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join as join3 } from "node:path";
function readFetchedModules(top, records) {
  const callerKey = ({ Key }) => Key.slice(0, Math.max(Key.lastIndexOf("."), 0));
  const byCaller = groupBy(records, callerKey);
  const readAll = (some, prefix) => some.flatMap(({ Key, Source, Version: version, Dir }) => {
    const files = readConfiguration(join3(top, Dir));
    if (!files) return [];
    const calls = Object.fromEntries(readAll(byCaller.get(Key) ?? [], `${Key}.`));
    const module = { version, folder: Dir.split("/").slice(1).join("/") || ".", files, calls };
    return [[Key.slice(prefix.length), isLocalSource(Source) ? module : asPackage(Source, module)]];
  });
  const keys = new Set(records.map(({ Key }) => Key));
  const outermost = records.filter((record) => !keys.has(callerKey(record)));
  return new Map(readAll(outermost, ""));
}
function asPackage(source, module) {
  const listCode = ({ packageId, folder, files, calls }) => packageId ?? [
    folder,
    files,
    Object.keys(calls).sort().map((name) => [name, listCode(calls[name])])
  ];
  const identity = JSON.stringify([parseSource(source), module.version, listCode(module)]);
  return { ...module, packageId: createHash("sha256").update(identity).digest("hex").slice(0, 20) };
}
function readConfiguration(folder) {
  const read = (name) => {
    refuseIfLarger(name, statSync(join3(folder, name)).size, LIMITS.fileBytes);
    return decodeText(name, readFileSync(join3(folder, name)));
  };
  try {
    return Object.fromEntries(
      readdirSync(folder).filter(isConfiguration).sort().map((name) => [name, read(name)])
    );
  } catch (error) {
    return ignoreExpected(error);
  }
}

// src/engine/checkout/module-paths.ts
var DEFAULT_PATH = ".terraform/modules";
var DownloadedModules = class _DownloadedModules {
  /** Equal for two sets of the same modules. Empty if there is none. */
  identity;
  #downloaded;
  #code;
  #folder;
  #defaultPath;
  #records;
  #relocated;
  constructor(root, dataDir) {
    this.#folder = join4(dataDir, "modules");
    this.#defaultPath = join4(root, DEFAULT_PATH);
    this.#records = readManifest(this.#folder);
    this.#relocated = this.#records.map((record) => {
      const within = relative(this.#folder, resolve(root, record.Dir)).replaceAll("\\", "/");
      return within.startsWith("..") || isAbsolute(within) ? record : { ...record, Dir: posix.join(DEFAULT_PATH, within) };
    });
    const downloaded = this.#relocated.filter((record, index) => record !== this.#records[index]);
    this.#downloaded = downloaded.map((record) => ({ ...record, Dir: posix.relative(DEFAULT_PATH, record.Dir) }));
    this.identity = downloaded.length > 0 ? serializeRecords(this.#relocated) : "";
  }
  /** The same modules in a copy of their data folder, for a root in another checkout. */
  copiedTo(root, dataDir) {
    const folder = join4(dataDir, "modules");
    const records = this.#relocated.map(
      (record, index) => record === this.#records[index] ? record : { ...record, Dir: join4(folder, posix.relative(DEFAULT_PATH, record.Dir)) }
    );
    if (records.length > 0) writeFileSync3(join4(folder, "modules.json"), JSON.stringify({ Modules: records }));
    return new _DownloadedModules(root, dataDir);
  }
  /** Their code, by the names of the repository's calls. It is read at once, since the folder does not outlive the plan. */
  read() {
    this.#code ??= readFetchedModules(this.#folder, this.#downloaded);
    return this.#code;
  }
  /** Links them into the root, unless that has modules of its own. Returns what undoes it. */
  link(journal) {
    if (this.identity === "" || existsSync3(this.#defaultPath)) return () => {
    };
    const madeFolder = !existsSync3(dirname2(this.#defaultPath));
    const undo = beginChange(journal, { kind: "link", path: this.#defaultPath, madeFolder });
    mkdirSync2(dirname2(this.#defaultPath), { recursive: true });
    if (lstatSync2(this.#defaultPath, { throwIfNoEntry: false })) unlinkSync(this.#defaultPath);
    symlinkSync2(this.#folder, this.#defaultPath, "junction");
    this.#writeManifest(this.#relocated);
    return undo;
  }
  /** Points the engine at .terraform/modules if the same modules are there, and returns whether they are. */
  useDefaultPath() {
    if (this.identity === "") return true;
    const areThere = serializeRecords(readManifest(this.#defaultPath)) === this.identity;
    this.#writeManifest(areThere ? this.#relocated : this.#records);
    return areThere;
  }
  #writeManifest(records) {
    if (serializeRecords(readManifest(this.#folder)) === serializeRecords(records)) return;
    const manifest = join4(this.#folder, "modules.json");
    writeFileSync3(`${manifest}.new`, JSON.stringify({ Modules: records }));
    renameSync(`${manifest}.new`, manifest);
  }
};
function readManifest(folder) {
  return readJsonFile(join4(folder, "modules.json"))?.Modules ?? [];
}
function serializeRecords(records) {
  return records.map(({ Key, Source, Version, Dir }) => JSON.stringify([Key, Source, Version, Dir])).sort().join();
}

// src/engine/root.ts
var Root = class {
  constructor(folder, store) {
    this.folder = folder;
    this.store = store;
  }
  folder;
  store;
  /** A claim names the lock file and the modules that the work needs to find in the folder. */
  #lock = new Lock((a, b) => a !== b);
  #users = 0;
  #undo = [];
  #inits = /* @__PURE__ */ new Map();
  #firstByEngine = /* @__PURE__ */ new Map();
  #dataDirs = [];
  /** Runs `init`, unless another target has done so in the same way. */
  initialise(session, request = {}) {
    return remember(this.#inits, initKey(session, request), () => {
      const first = this.#firstByEngine.get(session.engine.path);
      const initialised = first && !request.alone ? this.#initReadOnly(session, request, first) : this.#initExclusively(session, request);
      if (!first) this.#firstByEngine.set(session.engine.path, initialised);
      return initialised;
    });
  }
  /** Takes over the `init` that `theirs` has run in the same root of another checkout, if it has run one. */
  async copyInit(session, other, theirs) {
    const key = initKey(session, {});
    const model = await other.#inits.get(initKey(theirs, {}));
    if (!model) return;
    await remember(this.#inits, key, async () => {
      const dataDir = mkdtempSync2(join5(session.options.scratch, "data-"));
      this.#dataDirs.push(dataDir);
      await cp(model.dataDir, dataDir, {
        recursive: true,
        verbatimSymlinks: true,
        filter: (path) => basename(path) !== ".git"
      });
      const modules = model.modules.copiedTo(this.folder, dataDir);
      return { dataDir, lock: model.lock, modules, warnings: [], isCopy: true };
    });
  }
  /** Runs `work` with the lock file and modules that `init` left. Work that needs the same ones runs side by side. */
  within({ options }, { lock, modules }, work) {
    return this.#lock.hold([`${lock}\0${modules.identity}`], async () => {
      try {
        if (this.#users++ === 0) {
          const lockFile = join5(this.folder, LOCK_FILE);
          this.#undo.push(backUpLockFile(options.journal, lockFile, options.sharedCheckout ? lock ?? "" : void 0));
          this.#undo.push(modules.link(options.journal));
          writePlainFile(lockFile, lock);
        }
        return await work();
      } finally {
        if (--this.#users === 0) for (const undo of this.#undo.splice(0)) undo();
      }
    });
  }
  listWorkspaces(session, initialised) {
    initialised.workspaces ??= this.within(session, initialised, async () => {
      const takesVariables = supports(session.engine, "workspace list -var-file");
      const listing = await session.output({
        name: "workspace list",
        args: ["-no-color", ...takesVariables ? session.varFileArguments() : []],
        flags: takesVariables ? variableFlags(session.side.flags("plan")) : [],
        dataDir: initialised.dataDir
      });
      return [...listing.toString().matchAll(/^[* ] (\S+)\r?$/gm)].map(([, name = ""]) => name);
    });
    return initialised.workspaces;
  }
  /** Frees the disk that its downloaded modules take. */
  async discard() {
    await Promise.allSettled(this.#dataDirs.map((folder) => rm(folder, { recursive: true, force: true })));
  }
  /** An `init` that may write the lock file, and so needs the folder to itself. */
  #initExclusively(session, request) {
    const committed = session.side.lockFile.file;
    if (committed?.diagnostic?.refused) throw new UserError(`${committed.diagnostic.message}.`);
    return this.#install(
      session,
      request,
      committed?.text,
      (command, lock) => this.#lock.hold([/* @__PURE__ */ Symbol()], async () => {
        const lockFile = join5(this.folder, LOCK_FILE);
        const restore = backUpLockFile(session.options.journal, lockFile);
        try {
          if (!committed?.diagnostic) writePlainFile(lockFile, lock);
          return { warnings: await runInit(session, command), lock: readPlainFile(lockFile) };
        } finally {
          restore();
        }
      })
    );
  }
  /** Other backends of a root nearly always need the same providers, so their `init` can run beside plans. */
  async #initReadOnly(session, request, first) {
    const model = await first.catch(() => void 0);
    if (!model) return this.#initExclusively(session, request);
    try {
      return await this.#install(
        session,
        request,
        model.lock,
        (command) => this.within(session, model, async () => ({
          warnings: await runInit(session, { ...command, args: [...command.args, "-lockfile=readonly"] }),
          lock: model.lock
        }))
      );
    } catch (error) {
      const needsOthers = error instanceof EngineFailure && error.mentions("lock file", "locked provider");
      if (!needsOthers) throw error;
      return this.#initExclusively(session, request);
    }
  }
  async #install(session, request, lock, run) {
    const { engine, side, options } = session;
    const dataDir = mkdtempSync2(join5(options.scratch, "data-"));
    this.#dataDirs.push(dataDir);
    recordLocalBackend(session, dataDir);
    const needs = findProviderNeeds(side, engine, parseLockEntries(lock));
    const result = await this.store.install(
      { engine, dataDir, lock, needs },
      (env, supplied) => run(initCommand(session, request, dataDir, env), supplied)
    );
    return { ...result, dataDir, modules: new DownloadedModules(this.folder, dataDir) };
  }
};
var MOST_IDLE = 16;
var Roots = class {
  constructor(store) {
    this.store = store;
  }
  store;
  #roots = /* @__PURE__ */ new Map();
  async use(folder, work) {
    const entry = remember(this.#roots, folder, () => ({ root: new Root(folder, this.store), users: 0 }));
    entry.users++;
    try {
      return await work(entry.root);
    } finally {
      entry.users--;
      const [evicted] = [...this.#roots].filter(([, { users }]) => users === 0).slice(0, -MOST_IDLE);
      if (evicted) this.#roots.delete(evicted[0]);
      await evicted?.[1].root.discard();
    }
  }
};
function noteInstallation(session, { lock, modules, warnings }) {
  const installed = new Map(parseLockEntries(lock).map(({ source, version = "" }) => [source, version]));
  session.installed = installed;
  session.modules = modules.read();
  session.diagnostics.push(...warnings);
  for (const { source, address, version = "" } of session.side.lockFile.entries) {
    const chosen = installed.get(source) ?? version;
    if (chosen !== version && address !== providerAddress(source, session.engine)) {
      const { name } = session.engine;
      session.notes.push(
        `The lock file holds ${source} at ${version} for the other engine, and ${name} chose ${chosen}.`
      );
    }
  }
}

// src/engine/remote/workspace.ts
var import_yaml = __toESM(require_dist(), 1);
import { posix as posix2 } from "node:path";
var NEVER_CREATED = "plansight never creates one.";
async function listWorkspaceNames(api, backend) {
  const { name, prefix = "", tags, organization } = backend;
  if (name) return ["default"];
  if (!prefix && tags.length === 0) {
    const how = backend.type === "cloud" ? "a name or tags, or the target a workspace" : "a name or a prefix";
    throw failure("The backend names no workspace", `Give its workspaces block ${how}.`);
  }
  const query = prefix ? { "search[name]": prefix } : { ...tagFilter(tags), ...await projectFilter(api, backend) };
  const found = await api.list(organizationPath(backend, "workspaces"), query);
  if (!found) throw failure(`${api.host} has no organization "${organization}", or the token may not see it`);
  return found.flatMap(({ attributes: { name: name2 = "" } }) => name2.startsWith(prefix) && name2.slice(prefix.length) || []).sort(naturally);
}
async function findWorkspace(session, api, backend) {
  const { prefix = "", organization } = backend;
  const selected = await selectWorkspace(session, api, backend);
  const name = backend.name ?? (selected?.startsWith(prefix) ? selected : `${prefix}${selected}`);
  const found = await api.find(organizationPath(backend, `workspaces/${encodeURIComponent(name)}`));
  if (!found) {
    const detail = `The organization "${organization}" at ${api.host} has none of this name that the token may see.`;
    throw failure(`The workspace "${name}" does not exist`, `${detail} ${NEVER_CREATED}`);
  }
  const { "execution-mode": mode, "working-directory": folder } = found.attributes;
  const executesLocally = mode === "local" || Boolean(session.env.TF_FORCE_LOCAL_BACKEND);
  return { name, selected, executesLocally, workingDirectory: posix2.join("/", folder ?? "", ".").slice(1) };
}
async function selectWorkspace(session, api, backend) {
  const wanted = session.workspace;
  const { type, name, tags } = backend;
  if (name) {
    if (!wanted || type === "cloud" && wanted === name) return void 0;
    throw failure(`The workspace "${wanted}" cannot be selected`, `The backend names "${name}", and has no other.`);
  }
  if (wanted && type === "cloud" && tags.length === 0) return wanted;
  const names = await listWorkspaceNames(api, backend);
  const chosen = wanted ?? (names.length === 1 ? names[0] : void 0);
  if (chosen && names.includes(chosen)) return chosen;
  const offer = `The backend's ${tags.length > 0 ? "tags select" : "prefix selects"} ${listed(names, 20) || "none"}.`;
  if (wanted) throw failure(`The workspace "${wanted}" does not exist`, `${offer} ${NEVER_CREATED}`);
  if (names.length === 0) throw failure("This root has no workspace", `${offer} ${NEVER_CREATED}`);
  const config = (0, import_yaml.stringify)({ targets: [{ dir: session.side.target.dir, workspaces: names }] });
  throw failure("This target names no workspace", offer, `# In the config file:
${config}`);
}
function tagFilter(tags) {
  const bindings = tags.flatMap(
    ({ key, value }, index) => value === void 0 ? [] : Object.entries({ key, value }).map(([part, text]) => [`filter[tagged][${index}][${part}]`, text])
  );
  return { "search[tags]": tags.map(({ key }) => key).join(), ...Object.fromEntries(bindings) };
}
async function projectFilter(api, backend) {
  if (!backend.project) return {};
  const projects = await api.list(organizationPath(backend, "projects"), {
    "filter[names]": backend.project
  });
  const project = projects?.find(({ attributes }) => attributes.name === backend.project);
  return project ? { "filter[project][id]": project.id } : {};
}
function organizationPath({ organization }, rest) {
  return `organizations/${encodeURIComponent(organization)}/${rest}`;
}
function isRemoteBackend(type) {
  return type === "cloud" || type === "remote";
}
function refuseUnreadBackend({ files }) {
  const { diagnostic } = files.find(({ diagnostic: diagnostic2, text }) => diagnostic2 && /\bcloud"?[\s:]*\{|\bbackend\W+remote\b/.test(text)) ?? {};
  if (!diagnostic) return;
  const detail = "It seems to hold the backend, and init would create a workspace that is missing.";
  const { file, line, message } = diagnostic;
  throw new EngineFailure([{ severity: "error", summary: `This file cannot be read: ${message}`, detail, file, line }]);
}
function normalHost(text) {
  return !/[/\\@?#]/.test(text) && URL.canParse(`https://${text}`) ? new URL(`https://${text}`).host : void 0;
}
function resolveRemoteBackend({ engine, side }) {
  const { block, settings } = side.backend;
  const type = side.backend.type === "cloud" ? "cloud" : "remote";
  const refuse = (problem, detail) => {
    const summary = `${type === "cloud" ? "The cloud block" : 'The backend "remote"'} ${problem}`;
    throw new EngineFailure([{ severity: "error", summary, detail, file: block?.file, line: block?.line }]);
  };
  const varFiles = initReadsVariables(side) ? side.varFiles : [];
  const [unread] = [...side.backend.diagnostics, ...varFiles.flatMap(({ diagnostic }) => diagnostic ?? [])];
  if (unread) throw failure(`${unread.file} cannot be read: ${unread.message}`);
  const absent = side.backendFilePaths.find((path) => !readGivenFile(side.code.whole, path));
  if (absent && type === "remote") throw failure(`${absent} cannot be read`);
  const known = (name) => {
    const setting = settings.get(name);
    if (!setting || setting.value !== void 0) return setting?.value;
    const why = "plansight has to know the workspace before init, which would create a missing one.";
    return refuse(`computes its ${name}`, `${why} Use text, variables, locals and templates of them.`);
  };
  const text = (name) => String(known(name) ?? "") || void 0;
  const missing = (name, variable) => refuse(`names no ${name}`, `Set it there, or in ${type === "cloud" ? variable : "backend-config"}.`);
  const defaultHost = engine.name === "terraform" ? "app.terraform.io" : void 0;
  const hostname = text("hostname") ?? defaultHost ?? missing("hostname", "TF_CLOUD_HOSTNAME");
  return {
    type,
    host: normalHost(hostname) ?? refuse("has a hostname that is not valid", "Give it without https://."),
    organization: text("organization") ?? missing("organization", "TF_CLOUD_ORGANIZATION"),
    token: text("token"),
    name: text("workspaces.name"),
    prefix: text("workspaces.prefix"),
    project: text("workspaces.project"),
    tags: childEntries(known("workspaces.tags")).map(
      ([key, value]) => typeof key === "number" ? { key: String(value) } : { key, value: String(value) }
    )
  };
}

// src/engine/remote/api.ts
var SERVICES = ["tfe.v2", "tfe.v2.1", "state.v2"];
var CANCEL_MS = 2500;
var Api = class _Api {
  constructor(session, host, base, token) {
    this.session = session;
    this.host = host;
    this.base = base;
    this.token = token;
  }
  session;
  host;
  base;
  token;
  /** `own` is the backend's token, if it has one. */
  static async connect(session, host, own) {
    const token = own ?? findToken(session, host);
    session.secrets.push(token.trim());
    if (!/^[!-~]+$/.test(token.trim())) throw failure(`The token for ${host} holds a space or another odd character`);
    const url = new URL(`https://${host}/.well-known/terraform.json`);
    const { status, body } = await sendTimed(session, { url });
    const services = status === 200 && tryParseJson(body) || {};
    const path = SERVICES.map((name) => services[name]).find((value) => typeof value === "string");
    const base = path !== void 0 && URL.canParse(path, url.href) && new URL(path.replace(/\/?$/, "/"), url);
    if (base && base.protocol === "https:") return new _Api(session, host, base, token.trim());
    throw failure(`${host} offers no API for workspaces`, `${url} answered with status ${status} and names none.`);
  }
  /** Undefined for what is missing, and for what the token may not see: the service does not tell them apart. */
  async find(path) {
    return (await this.#document(path))?.data;
  }
  async read(path) {
    const resource = await this.find(path);
    if (!resource) throw failure(`${this.host} does not show ${path} to this token`);
    return resource;
  }
  async list(path, query) {
    const all = [];
    for (let page = 1; page; ) {
      const search = new URLSearchParams({ ...query, "page[size]": "100", "page[number]": String(page) });
      const document = await this.#document(`${path}?${search}`);
      if (!document?.data) return void 0;
      all.push(...document.data);
      page = document.meta?.pagination?.["next-page"] ?? void 0;
    }
    return all;
  }
  /** Judging the status is left to the caller. */
  get(path) {
    return sendTimed(this.session, this.#request(path));
  }
  /** Fetches an address that the API gave out, which is its own credential. */
  download(url) {
    return sendTimed(this.session, { url: new URL(url, this.base) });
  }
  /** An interrupted engine only stops watching its run. This works after a cancel or a timeout too. */
  async cancel(run) {
    const rest = { method: "POST", env: this.session.env, signal: AbortSignal.timeout(CANCEL_MS) };
    const act = async (action) => (await send({ ...this.#request(`runs/${run}/actions/${action}`), ...rest }).catch(ignoreExpected))?.status;
    const cancelled = await act("cancel");
    const status = cancelled === 409 ? await act("discard") : cancelled;
    if (status && (status < 300 || status === 409)) return;
    this.session.notes.push("The speculative run could not be cancelled, and may still be going.");
  }
  unexpected(path, { status }) {
    if (status === 401) return failure(`${this.host} refuses the token`, "It is wrong, or it has expired.");
    return failure(`${this.host} gave no usable answer`, `${path.replace(/\?.*/, "")} had status ${status}.`);
  }
  async #document(path) {
    const answer = await this.get(path);
    if (answer.status === 404 || answer.status === 403) return void 0;
    const document = answer.status === 200 ? tryParseJson(answer.body) : void 0;
    if (!document?.data) throw this.unexpected(path, answer);
    return document;
  }
  #request(path) {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": "application/vnd.api+json" };
    return { url: new URL(path, this.base), headers };
  }
};
function sendTimed(session, request) {
  const { host } = request.url;
  return session.timed(
    `requests to ${host}`,
    (signal) => send({ ...request, env: session.env, signal }).catch((error) => {
      throw ignoreExpected(error) ?? failure(`A request to ${host} failed`, errorMessage(error));
    })
  );
}
var TOKEN_PREFIX = "TF_TOKEN_";
function findToken({ env, engine }, host) {
  const inEnvironment = Object.entries(env).filter(([name]) => name.startsWith(TOKEN_PREFIX)).map(
    ([name, token2]) => [name.slice(TOKEN_PREFIX.length).replaceAll("__", "-").replaceAll("_", "."), token2]
  );
  const files = readCliConfig(env, engine.name);
  const known = [...files.flatMap(readCredentials), ...inEnvironment];
  const [, token] = known.findLast(([name = ""]) => normalHost(name) === host) ?? [];
  if (token) return token;
  const variable = TOKEN_PREFIX + host.replaceAll("-", "__").replaceAll(".", "_");
  const hasHelper = files.some((file) => findBlocks(file, "credentials_helper").length > 0);
  const detail = [
    token === "" ? `${variable} is empty, as a secret is in a run of Dependabot or a fork.` : `Set ${variable}.`,
    hasHelper ? "plansight does not ask a credentials helper." : []
  ];
  const fix = `env:
  ${variable}: \${{ secrets.TF_API_TOKEN }}`;
  throw failure(`There is no token for ${host}`, detail.flat().join(" "), fix);
}
function readCredentials(file) {
  const listEntries = (value) => value?.kind === "object" ? value.entries.map((entry) => [literalString(entry.key), entry.value]) : [];
  return [
    ...findBlocks(file, "credentials").map((block) => [block.labels[0], stringAt(block, "token")]),
    ...listEntries(file.attributes.get("credentials")?.value).map(
      ([host, settings]) => [host, literalString(new Map(listEntries(settings)).get("token"))]
    )
  ];
}

// src/engine/remote/run.ts
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
var RUN_PATH = /\/app\/[\w.-]+\/[\w.-]+\/runs\/(run-[\w-]+)(?=[\s"\\])/;
var HEADER_CHARACTERS = 64 * 1024;
var UNDER_WAY = /^(?:pending|fetching|queuing|planning|cost_estimating|(?:fetching|pre_plan)_completed|.*_(?:checking|queueable|queued|running))$/;
var AWAITS_DECISION = [
  "policy_override",
  "tf_policy_override",
  "pre_plan_awaiting_decision",
  "post_plan_awaiting_decision"
];
var POLL_MS = 2e3;
var UPLOAD_ATTEMPTS = 3;
async function runSpeculatively(session, api, workspace, dataDir) {
  let id;
  let printed = "";
  const watch = (chunk) => {
    if (id || printed.length > HEADER_CHARACTERS) return;
    printed += chunk.toString();
    const found = RUN_PATH.exec(printed);
    id = found?.[1];
    if (found) session.runUrl = `https://${api.host}${found[0]}`;
  };
  const env = { ...session.env, ...workspace.selected && { TF_WORKSPACE: workspace.selected } };
  const plan = () => session.plan([], { dataDir, env, watch });
  try {
    let reply = await plan();
    for (let attempt = 1; attempt < UPLOAD_ATTEMPTS && !id && lostFileInUpload(session, reply); attempt++) {
      reply = await plan();
    }
    const run = id === void 0 ? void 0 : await waitForRun(session, api, id, reply.code === 0);
    const status = run?.attributes.status ?? "";
    if (run && (UNDER_WAY.test(status) || AWAITS_DECISION.includes(status))) await api.cancel(run.id);
    return { reply, run };
  } catch (error) {
    if (id) await api.cancel(id);
    throw error;
  }
}
function lostFileInUpload(session, reply) {
  const failure2 = session.toFailure("plan", reply, reply.diagnostics);
  return failure2.mentions("Failed to upload") && failure2.mentions("no such file", "cannot find the");
}
async function waitForRun(session, api, id, waits) {
  for (; ; ) {
    const run = await api.read(`runs/${id}`);
    if (!waits || !UNDER_WAY.test(run.attributes.status ?? "")) return run;
    await session.timed("the wait for the run", (signal) => sleep(POLL_MS, void 0, { signal }));
  }
}
var PASSED = [
  "planned_and_finished",
  "planned",
  "cost_estimated",
  "policy_checked",
  "tf_policy_checked",
  "post_plan_completed"
];
var NOT_READABLE = [401, 403, 404, 422];
var JSON_ATTEMPTS = 5;
var ADMIN_RIGHTS = "a user or team token with admin rights on the workspace";
var VALUES_MISSING = `Values are missing: the token may not read this run's plan as JSON. Addresses and actions are shown, the rules that need values were not checked, and ${code("mode: verify")} has none to compare. Reading it takes ${ADMIN_RIGHTS}.`;
async function readRunResult(session, api, { reply, run }) {
  const status = run.attributes.status ?? "unknown";
  const planPath = `plans/${run.relationships?.plan?.data?.id}`;
  const plan = (await api.read(planPath)).attributes;
  const { text, messages } = await downloadLog(api, plan);
  const logged = messages.some(({ type }) => type === "version") ? collectDiagnostics(messages, (filename) => session.locate(filename)) : parseTextLog(text);
  const complaints = reply.code === 0 ? [] : session.toFailure("plan", reply, reply.diagnostics).diagnostics;
  if (plan.status !== "finished") {
    const causes = [...logged, ...complaints.filter(({ summary }) => !summary.includes("exited with code"))];
    const ending = failure(`The run made no plan, and its status is ${status}`).diagnostics;
    throw new EngineFailure(causes.some(({ severity }) => severity === "error") ? causes : [...ending, ...causes]);
  }
  if (!PASSED.includes(status) || reply.code !== 0) {
    const [said] = complaints.filter(
      ({ severity, summary }) => severity === "error" && !summary.includes("exited with code")
    );
    const words = said ? ` The engine says: ${code(said.summary.split("\n", 1).join())}` : "";
    session.partial.push(
      `The run made this plan and then did not pass (status ${code(status)}), as when a policy check or a run task fails. An apply would stop there too.${words}`
    );
  }
  const json = await fetchPlanJson(session, api, planPath);
  const warnings = [...reply.diagnostics, ...logged].filter(({ severity }) => severity === "warning");
  session.diagnostics.push(...warnings.map((warning) => json ? warning : { ...warning, detail: "" }));
  return json ? { kind: "planned", json } : readOutline(session, api, planPath, plan, messages);
}
async function fetchPlanJson(session, api, planPath) {
  const path = `${planPath}/json-output`;
  for (let attempt = 1; ; attempt++) {
    const answer = await api.get(path);
    if (answer.status === 200) return answer.body;
    if (NOT_READABLE.includes(answer.status)) return void 0;
    if (answer.status !== 204 || attempt === JSON_ATTEMPTS) throw api.unexpected(path, answer);
    await session.timed("the wait for the run", (signal) => sleep(500 * attempt, void 0, { signal }));
  }
}
async function readOutline(session, api, planPath, plan, log) {
  const rendered = await api.get(`${planPath}/json-output-redacted`);
  const outline = buildOutline(rendered.status === 200 ? rendered.body : void 0, log);
  if (outline && !outline.isEmpty) {
    session.notes.push(VALUES_MISSING);
    return { kind: "planned", json: outline.json, valuesMissing: true };
  }
  if (plan["has-changes"] === false) return { kind: "unchanged", drift: [] };
  throw failure(
    "The run has changes that the token may not read",
    `Use ${ADMIN_RIGHTS}, or set the workspace's user interface to Structured Run Output.`
  );
}
async function downloadLog(api, { "log-read-url": url, status }) {
  const answer = url && (status === "finished" || status === "errored") ? await api.download(url) : void 0;
  const framed = answer?.status === 200 ? answer.body.toString() : "";
  const text = stripVTControlCharacters(framed).replaceAll("", "").replaceAll("", "");
  return { text, messages: parseMessages(text) };
}

// src/engine/remote/plan.ts
var RUNS_REMOTELY = "It runs remotely";
async function listRemoteWorkspaces(session) {
  const backend = resolveRemoteBackend(session);
  return listWorkspaceNames(await Api.connect(session, backend.host, backend.token), backend);
}
async function planRemotely(session, root, locally) {
  const backend = resolveRemoteBackend(session);
  const api = await Api.connect(session, backend.host, backend.token);
  const workspace = await findWorkspace(session, api, backend);
  if (workspace.executesLocally) return locally(workspace.selected);
  if (session.upstreams) throw failure(RUNS_REMOTELY);
  const uploaded = uploadedFolder(session, workspace);
  const initialised = await root.initialise(session, { workspace: workspace.selected });
  const { reply, run } = await root.within(session, initialised, () => {
    initialised.modules.useDefaultPath();
    return runSpeculatively(session, api, workspace, initialised.dataDir);
  });
  if (!run && reply.messages.some(({ type }) => type === "change_summary")) return locally(workspace.selected);
  noteInstallation(session, initialised);
  if (!run && reply.code === 0) throw failure(`${session.engine.name} plan named no run`);
  if (!run) throw session.toFailure("plan", reply, reply.diagnostics);
  return readRunResult(session, api, { reply, run }).catch((error) => {
    throw error instanceof EngineFailure ? withUploadHint(session, uploaded, error) : error;
  });
}
function uploadedFolder({ side }, { name, workingDirectory }) {
  const { dir } = side.target;
  if (workingDirectory === "") return dir;
  if (`/${dir}`.endsWith(`/${workingDirectory}`)) return dir.slice(0, -workingDirectory.length - 1) || ".";
  throw failure(
    `The workspace "${name}" runs in another folder`,
    `Its working directory is ${workingDirectory}, and this root is ${dir}.`
  );
}
function withUploadHint({ side }, uploaded, error) {
  const outside = side.tree.modules.find(({ dir }) => !isWithin(uploaded, dir));
  if (!outside || !error.mentions("Unreadable module directory")) return error;
  const detail = `The run got only ${uploaded}. Set the workspace's working directory to ${side.target.dir}.`;
  return new EngineFailure([
    ...failure(`The module ${outside.dir} was not uploaded`, detail).diagnostics,
    ...error.diagnostics
  ]);
}
async function showSavedRun(session, saved) {
  const { run_id: id = "", hostname = "" } = saved;
  const host = normalHost(String(hostname));
  if (!host || !/^run-[\w-]+$/.test(id)) throw failure("The saved plan names no valid run");
  const backend = isRemoteBackend(session.side.backend.type) ? resolveRemoteBackend(session) : void 0;
  const api = await Api.connect(session, host, backend?.host === host ? backend.token : void 0);
  const run = await api.read(`runs/${id}`);
  const json = await fetchPlanJson(session, api, `plans/${run.relationships?.plan?.data?.id}`);
  if (json) return json;
  throw failure(`The token may not read the plan of ${id}`, "That takes admin rights on the workspace.");
}

// src/engine/saved-plan.ts
var STATE = "tfstate";
var START_BYTES = 4096;
function isSavedPlan(bytes) {
  const start = readHeader(bytes);
  const isEncrypted = start.includes('"encrypted_data"') && !start.includes('"format_version"');
  return start.startsWith("PK") || isEncrypted || namesRun(bytes);
}
async function readSavedPlan(path) {
  refuseIfLarger(basename2(path), (await stat(path)).size, LIMITS.planBytes);
  const bytes = await readFile(path);
  if (namesRun(bytes)) return { path, run: tryParseJson(bytes) ?? {} };
  const files = unzipPlan(bytes, [LOCK_FILE, STATE]);
  const lock = files[LOCK_FILE] && Buffer.from(files[LOCK_FILE]).toString();
  const [, version] = /"terraform_version": *"(\d+\.\d+\.\d+[\w-]*)"/.exec(readHeader(files[STATE])) ?? [];
  const name = ["tofu", "terraform"].find((engine) => isLockedBy(parseLockEntries(lock), engine));
  return { path, lock, maker: version === void 0 ? void 0 : { name, version } };
}
function namesRun(bytes) {
  return readHeader(bytes).startsWith('{"remote_plan_format"');
}
function readHeader(bytes = new Uint8Array()) {
  return Buffer.from(bytes.subarray(0, START_BYTES)).toString("latin1");
}
function unzipPlan(plan, names) {
  const limits = new Map(names.map((name) => [name, name === LOCK_FILE ? LIMITS.fileBytes : LIMITS.planBytes]));
  try {
    return unzipSync(plan, { filter: ({ name, originalSize }) => originalSize < (limits.get(name) ?? 0) });
  } catch (error) {
    if (error instanceof RangeError || typeof error.code === "number") return {};
    throw error;
  }
}
async function showJson(session, plan, where) {
  const { engine, side, checkout, folder } = session;
  const isInRoot = (where.cwd ?? folder) === folder;
  const takesVariables = supports(engine, "show -var-file") && (isInRoot || engine.name === "terraform");
  const varFiles = isInRoot ? session.varFileArguments() : side.varFiles.map(({ path }) => `-var-file=${resolve2(checkout, path)}`);
  const json = await session.output({
    ...where,
    name: "show",
    args: ["-json", "-no-color", ...takesVariables ? varFiles : [], plan],
    flags: takesVariables ? variableFlags(session.side.flags("plan")) : []
  });
  const start = json[0] === "{".charCodeAt(0) ? 0 : json.indexOf("\n{") + 1;
  if (json.length === 0) throw failure(`${engine.name} show printed nothing`);
  return json.subarray(start);
}
async function showSaved(session, root, store, saved) {
  const { path: plan, lock, run } = saved;
  if (run) return showSavedRun(session, run);
  for (const cwd of [session.folder, dirname3(plan)]) {
    const dataDir = resolve2(cwd, session.side.env.TF_DATA_DIR || ".terraform");
    if (existsSync4(dataDir)) return showJson(session, plan, { cwd, dataDir });
  }
  if (lock !== void 0) {
    const entries = parseLockEntries(lock);
    const providers = entries.map(({ address, version = "" }) => ({ address, constraint: version, version }));
    const { cwd, dataDir } = await installStandalone(session, store, providers, lock);
    return showJson(session, plan, { cwd, dataDir });
  }
  const initialised = await root.initialise(session, { withoutBackend: true });
  return root.within(session, initialised, () => showJson(session, plan, { dataDir: initialised.dataDir }));
}

export {
  TARGETING_WARNING,
  collectDiagnostics,
  parseTextError,
  sortDiagnostics,
  EngineFailure,
  failure,
  RUNNER_ONLY,
  findTokenVariables,
  engineEnvironment,
  withoutCredentials,
  moduleAccess,
  refuseIfTooOld,
  providerAddress,
  programName,
  resolveVersionRequirement,
  findProviderNeeds,
  withChecksumHint,
  installsAlike,
  initialisesAlike,
  recordedBackendType,
  isRemoteBackend,
  refuseUnreadBackend,
  asPackage,
  readConfiguration,
  DownloadedModules,
  Lock,
  Roots,
  noteInstallation,
  buildOutline,
  RUNS_REMOTELY,
  listRemoteWorkspaces,
  planRemotely,
  ProviderStore,
  installStandalone,
  createScratchRoot,
  isSavedPlan,
  readSavedPlan,
  unzipPlan,
  showJson,
  showSaved
};
