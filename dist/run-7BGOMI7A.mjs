import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ChangedFiles,
  FAIL_ON,
  Git,
  _enum,
  array,
  automaticVarFiles,
  boolean,
  changedReads,
  coerce_exports,
  counted,
  decide,
  discover,
  findCheckout,
  foldersAbove,
  isVarFile,
  isWithin,
  joinInside,
  listed,
  object,
  relativeTo,
  renderMarkdown,
  renderText,
  require_dist,
  review,
  settingsFileReason,
  stemFor,
  string,
  unloadedVarFiles,
  url,
  varFileStem
} from "./chunk-TKVQYFLC.mjs";
import "./chunk-YBQIZE5M.mjs";
import {
  attributesWithin,
  findBlocks,
  groupBy,
  literalString,
  require_picomatch
} from "./chunk-JSRUC7MO.mjs";
import {
  UserError,
  errorMessage,
  ignoreExpected
} from "./chunk-QCSEK4II.mjs";
import {
  __toESM
} from "./chunk-SSILSYJ7.mjs";

// src/cli/arguments.ts
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

// src/cli/terminal.ts
function printable(text) {
  return text.replace(/[^\P{Control}\n]/gu, "\uFFFD");
}
var progress = {
  line: (text) => process.stderr.write(`${printable(text)}
`),
  group: (title) => progress.line(title)
};

// src/cli/arguments.ts
var oneOf = (values) => _enum(values, `must be one of ${values.join(", ")}`);
var positive = coerce_exports.number("must be a number").positive("must be above 0");
var list = array(string()).default([]);
var toggle = boolean().default(false);
var flagsSchema = object({
  base: string().optional(),
  format: oneOf(["text", "markdown", "json"]).default("text"),
  "fail-on": oneOf(FAIL_ON).default("error"),
  "working-directory": string().optional(),
  "config-file": string().optional(),
  engine: oneOf(["auto", "terraform", "tofu"]).default("auto"),
  "engine-version": string().optional(),
  "engine-download-url": url("must be a URL").optional(),
  "var-file": list,
  "backend-config": list,
  workspace: string().optional(),
  "plan-file": list,
  "no-plan": toggle,
  "no-values": toggle,
  parallel: positive.int("must be a whole number").optional(),
  timeout: positive.default(60),
  help: toggle
});
function parseCommand(args) {
  const { values, positionals } = split(args);
  const [name = "review", ...files] = positionals;
  if (name !== "review" && name !== "targets" && name !== "init") {
    throw new UserError(`There is no command ${name}. See plansight --help.`);
  }
  if (name !== "targets" && files.length > 0)
    throw new UserError(`Unexpected argument ${files[0]}. See plansight --help.`);
  const { data: flags, error } = flagsSchema.safeParse(values);
  if (flags) return { name, flags, files };
  throw new UserError(error.issues.map(({ path, message }) => `--${String(path[0])} ${message}.`).join("\n"));
}
function split(args) {
  const options = { help: { type: "boolean", short: "h" } };
  for (const [name, schema] of Object.entries(flagsSchema.shape)) {
    options[name] ??= { type: schema === toggle ? "boolean" : "string", multiple: schema === list };
  }
  try {
    return parseArgs({ args: [...args], options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${errorMessage(error).split(". ", 1)[0]}. See plansight --help.`);
  }
}
var HELP = `Reviews Terraform and OpenTofu changes before you push them.

Usage:
  plansight [options]             Review the working tree, uncommitted edits included.
  plansight targets [FILE...]     List the targets, or those that each FILE affects and why.
  plansight init                  Write the workflow and, where one is needed, the config.

Options:
  --base REF                  Compare with where HEAD left REF. Default: the default branch.
  --format FORMAT             text (default), markdown or json.
  --fail-on LEVEL             error (default), warning or never.
  --working-directory DIR     Look for roots only here.
  --config-file FILE          Default: .github/plansight.yml.
  --engine ENGINE             auto (default), terraform or tofu.
  --engine-version VERSION    Exact, or a constraint.
  --engine-download-url URL   A mirror of the official releases.
  --var-file FILE             For targets that the config does not name. Relative to the root. Repeatable.
  --backend-config SETTING    Likewise: a file, or KEY=VALUE. Repeatable.
  --workspace NAME            Likewise. It is never created.
  --plan-file [NAME=]PATH     Use saved plans or their JSON, and plan nothing. Takes globs. Repeatable.
  --no-plan                   Run only the checks that need no engine and no credentials.
  --no-values                 Show addresses and attribute names, and no value.
  --parallel COUNT            Targets planned at once. Default: by cores and memory.
  --timeout MINUTES           For each target. Default: 60.
  -h, --help                  Show this help.

Exit codes: 0 the review passes, 1 it blocks, 2 it could not run.
`;
async function reviewOptions(flags, signal) {
  const { env } = process;
  const checkout = await findCheckout(process.cwd(), env);
  return {
    checkout,
    revisions: { kind: "working-tree", baseRef: flags.base },
    workingDirectory: resolve(flags["working-directory"] ?? checkout),
    configFile: flags["config-file"] && resolve(flags["config-file"]),
    engine: flags.engine,
    varFiles: flags["var-file"],
    backendConfig: flags["backend-config"],
    workspace: flags.workspace,
    plan: flags["no-plan"] ? "never" : "always",
    planFiles: flags["plan-file"],
    planFilesFrom: process.cwd(),
    values: !flags["no-values"],
    parallel: flags.parallel,
    progress,
    temp: tmpdir(),
    planner: {
      engineVersion: flags["engine-version"],
      downloadUrl: flags["engine-download-url"],
      timeoutMinutes: flags.timeout,
      env,
      tokens: [],
      cache: join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "plansight"),
      signal
    }
  };
}

// src/cli/checkout-lock.ts
import { fork } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { join as join2 } from "node:path";
async function withCheckoutLock(options, work) {
  const { env, signal } = options.planner;
  const gitDir = (await new Git(options.checkout, env).run(["rev-parse", "--absolute-git-dir"])).trim();
  try {
    accessSync(gitDir, constants.W_OK);
  } catch (error) {
    return ignoreExpected(error) ?? work(options);
  }
  const journal = join2(gitDir, "plansight-journal");
  const guard = fork(new URL("guard.mjs", import.meta.url), [journal], { detached: true, execArgv: [] });
  const exited = once(guard, "exit");
  try {
    await new Promise((resolve3, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      exited.then(() => reject(new UserError(`${journal} could not be locked.`)), reject);
      guard.on("message", (message) => {
        if (message === "locked") resolve3();
        else process.stderr.write("Waiting for another plansight run in this checkout.\n");
      });
    });
    return await work({ ...options, planner: { ...options.planner, journal } });
  } finally {
    if (guard.connected) guard.disconnect();
    await exited;
  }
}

// src/cli/init/init.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join as join3, posix as posix3, relative } from "node:path";

// src/cli/init/config.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
var import_yaml = __toESM(require_dist(), 1);
import { posix as posix2 } from "node:path";

// src/cli/init/environments.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix } from "node:path";
var NOT_IN_USE = /* @__PURE__ */ new Set(["example", "examples", "sample", "template", "tests", "fixtures"]);
var SHARED = /* @__PURE__ */ new Set(["common", "shared", "global", "default", "defaults", "base"]);
var FILLERS = /* @__PURE__ */ new Set(["", "backend", "json"]);
var BACKEND_ENDINGS = /* @__PURE__ */ new Set([".tfbackend", ".hcl", ".conf", ".config", ".tfvars"]);
var BACKEND_KEYS = ["key", "prefix", "address", "bucket", "container_name", "path"];
function guessEnvironments(side, files, hasWorkspaces) {
  const relative3 = (path) => relativeTo(side.target.dir, path);
  const inUse = files.filter((path) => !splitWords(relative3(path)).some((word) => NOT_IN_USE.has(word)));
  const backends = inUse.filter((path) => isBackendFile(side, path));
  const automatic = automaticVarFiles(side.code.snapshot.filesIn(side.target.dir));
  const varFiles = inUse.filter((path) => isVarFile(path) && !backends.includes(path) && !automatic.includes(path));
  const environments = groupEnvironments(varFiles.map(relative3));
  const backendFiles = backends.map(relative3);
  if (environments.length === 0) return withoutVarFiles(varFiles.map(relative3), backendFiles, hasWorkspaces);
  const guesses = environments.map(({ name, varFiles: varFiles2 }) => {
    const backend = findBackendFile(name, backendFiles);
    const sharers = environments.filter((other) => findBackendFile(other.name, backendFiles) === backend);
    const hasOwnState = backend !== void 0 && sharers.length === 1;
    const byWorkspace = hasWorkspaces || !hasOwnState && environments.length > 1;
    const doubt = byWorkspace ? "each var file has a workspace of its name" : "the root is applied with these files";
    return {
      settings: {
        "var-files": varFiles2,
        ...backend && { "backend-config": [backend] },
        ...byWorkspace && { workspace: name }
      },
      suffix: environments.length > 1 ? name : void 0,
      doubt: byWorkspace || !hasOwnState || !containsName(backend, name) ? doubt : void 0
    };
  });
  return mergeIntoEach(guesses, files.map(relative3)) ?? guesses;
}
function withoutVarFiles(shared, backends, hasWorkspaces) {
  const settings = { ...shared.length > 0 && { "var-files": shared }, ...hasWorkspaces && { workspaces: "*" } };
  const doubt = hasWorkspaces ? "every workspace but the default one is in use" : void 0;
  if (backends.length === 0) return Object.keys(settings).length > 0 ? [{ settings, doubt }] : [];
  const names = distinctNames(backends);
  return backends.map((file, index) => ({
    settings: { ...settings, "backend-config": [file] },
    suffix: backends.length > 1 ? names[index] : void 0,
    doubt: doubt ?? "the root is initialised with this backend file"
  }));
}
function findBackendFile(name, backends) {
  const [named] = backends.filter((file) => containsName(file, name)).sort((a, b) => a.length - b.length);
  return named ?? (backends.length === 1 ? backends[0] : void 0);
}
function containsName(file, name) {
  return ` ${splitWords(file).join(" ")} `.includes(` ${splitWords(name).join(" ")} `);
}
function splitWords(path) {
  return path.toLowerCase().match(/[^/._-]+/g) ?? [];
}
function isBackendFile({ code, root }, path) {
  const ending = posix.extname(path);
  if (!root.backend || !BACKEND_ENDINGS.has(ending)) return false;
  if (ending === ".tfbackend") return true;
  const file = code.file(path);
  const hasBackendKeys = file?.blocks.length === 0 && BACKEND_KEYS.some((key) => file.attributes.has(key));
  return hasBackendKeys && (ending !== ".tfvars" || relativeTo(root.dir, path).includes("backend"));
}
function mergeIntoEach(guesses, files) {
  const forms = guesses.map(generalForm);
  const [first] = forms;
  if (!first || forms.length < 2 || new Set(forms.map((form) => JSON.stringify(form))).size > 1) return void 0;
  const pattern = String(first.settings.each);
  const matches = (0, import_picomatch.default)(pattern, { dot: true });
  const stems = files.filter((file) => matches(file)).map((file) => stemFor(pattern, file));
  const suffixes = guesses.map(({ suffix }) => suffix);
  return stems.sort().join() === suffixes.sort().join() ? [first] : void 0;
}
function generalForm({ settings: { "var-files": varFiles = [], ...rest }, suffix = "", doubt }) {
  const marked = (text, mark = "{stem}") => {
    const at = text.lastIndexOf(suffix);
    return at < 0 ? text : text.slice(0, at) + mark + text.slice(at + suffix.length);
  };
  const shared = [varFiles].flat().slice(0, -1);
  const general = Object.entries({ ...shared.length > 0 && { "var-files": shared }, ...rest }).map(([key, value]) => [
    key,
    typeof value === "string" ? marked(value) : value.map((item) => marked(item))
  ]);
  return { settings: { each: marked(varFiles.at(-1) ?? "", "*"), ...Object.fromEntries(general) }, doubt };
}
function groupEnvironments(files) {
  const own = files.filter((file) => !SHARED.has(varFileStem(file)));
  const shared = files.filter((file) => !own.includes(file)).sort((a, b) => a.length - b.length);
  const names = distinctNames(own);
  return own.map((file, index) => {
    const applies = (common) => isWithin(posix.dirname(common), file) || !own.some((other) => isWithin(posix.dirname(common), other));
    return { name: names[index] ?? file, varFiles: [...shared.filter(applies), file] };
  });
}
function distinctNames(files) {
  const stems = files.map((file) => varFileStem(file));
  if (files.length < 2) return stems;
  const parts = files.map((file) => withoutFillers(file.split(/[/.]/)));
  const isDistinctive = (part) => !parts.every((other) => other.includes(part));
  const shorten = (part) => withoutFillers(part.split("-")).join("-");
  const names = parts.map((own) => own.filter(isDistinctive).map(shorten).join("-"));
  const areDistinct = (all) => new Set(all).size === all.length && !all.includes("");
  return [names, stems].find(areDistinct) ?? [...files];
}
function withoutFillers(words) {
  return words.filter((word) => !FILLERS.has(word));
}

// src/cli/init/config.ts
var GUESS_MARK = "GUESS:";
function renderConfig(layout) {
  const sides = layout.list.targets.map((target) => layout.side(target));
  const scaffolds = sides.filter(isScaffold);
  const inUse = sides.filter((side) => !scaffolds.includes(side));
  return renderExclude(listDirs(scaffolds), listDirs(sides)) + renderTargets(layout, inUse) || void 0;
}
function listDirs(sides) {
  return sides.map(({ target }) => target.dir);
}
function renderExclude(scaffolds, all) {
  if (scaffolds.length === 0) return "";
  const holdsOnlyThem = (folder) => folder !== "." && all.every((dir) => scaffolds.includes(dir) || !isWithin(folder, dir));
  const exclude = new Set(scaffolds.map((dir) => holdsOnlyThem(posix2.dirname(dir)) ? posix2.dirname(dir) : dir));
  const doubt = "these are templates to copy, since their backends hold placeholders";
  return `# ${GUESS_MARK} ${doubt}.
${(0, import_yaml.stringify)({ exclude: [...exclude] }, { lineWidth: 0 })}`;
}
function renderTargets(layout, sides) {
  const dirs = listDirs(sides);
  const files = groupBy(layout.code.snapshot.paths, (path) => findOwningRoot(layout, dirs, path));
  const withWorkspaces = findWorkspaceUsers(sides);
  const guess = (side) => guessEnvironments(side, files.get(side.target.dir) ?? [], withWorkspaces.has(side));
  const guesses = new Map(sides.map((side) => [side.target.dir, guess(side)]));
  const entries = [...groupBy(dirs, posix2.dirname)].flatMap(
    ([parent, siblings]) => [...groupBy(siblings, (dir) => JSON.stringify(guesses.get(dir))).values()].flatMap((alike) => {
      const theirs = guesses.get(alike[0] ?? "") ?? [];
      const glob = theirs.some(({ suffix }) => suffix) ? void 0 : findGlob(parent, alike, siblings);
      return (glob ? [glob] : alike).flatMap((dir) => theirs.map((guess2) => renderEntry(dir, guess2)));
    })
  );
  if (entries.length === 0) return "";
  return `# Which var files, backend files and workspaces each root is planned with.
targets:
${entries.join("")}`;
}
function findOwningRoot({ roots }, dirs, path) {
  const isOwner = (folder) => roots.folders.has(folder) && !roots.onlySharesFiles(folder);
  return foldersAbove(path).find(isOwner) ?? (dirs.length === 1 ? dirs[0] : void 0);
}
function findGlob(parent, alike, siblings) {
  const others = siblings.filter((dir) => !alike.includes(dir) && dir !== ".").map((dir) => posix2.basename(dir));
  const isPlain = [parent, ...others].every((name) => !import_picomatch2.default.scan(name).isGlob);
  if (alike.length < 2 || alike.includes(".") || others.length >= alike.length || !isPlain) return void 0;
  return posix2.join(parent, others.length > 0 ? `!(${others.join("|")})` : "*");
}
function renderEntry(dir, { settings, suffix, doubt }) {
  const entry = { dir, name: suffix && `${dir}:${suffix}`, ...settings };
  const comment = doubt ? [`# ${GUESS_MARK} ${doubt}.`] : [];
  const lines = [...comment, ...(0, import_yaml.stringify)([entry], { lineWidth: 0 }).trimEnd().split("\n")];
  return lines.map((line) => `  ${line}
`).join("");
}
function findWorkspaceUsers(sides) {
  const hasPrefix = ({ root }) => root.backend?.attributes.has("workspace_key_prefix") === true;
  const users = sides.filter((side) => side.usesWorkspace);
  const mostHavePrefix = users.filter(hasPrefix).length > 0.9 * users.length;
  const onlyMentions = (side) => mostHavePrefix && side.root.backend?.labels[0] === "s3" && !hasPrefix(side);
  const withOneWorkspace = (side) => findWorkspacesBlock(side)?.attributes.has("name") === true;
  const selecting = sides.filter((side) => findWorkspacesBlock(side) !== void 0);
  return new Set([...users, ...selecting].filter((side) => !onlyMentions(side) && !withOneWorkspace(side)));
}
function findWorkspacesBlock({ root: { backend } }) {
  return backend && findBlocks(backend, "workspaces")[0];
}
var PLACEHOLDER = /\$[a-z_]|\{\{.+\}\}|<[\w -]+>/i;
function isScaffold({ root: { backend } }) {
  const place = backend ? attributesWithin(backend).filter(({ name }) => /key$|prefix|^name$|bucket/.test(name)) : [];
  return place.some(({ value }) => PLACEHOLDER.test(literalString(value) ?? ""));
}

// src/cli/init/workflow.ts
var import_yaml2 = __toESM(require_dist(), 1);
var TOP = `name: plansight
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: write
  statuses: write
concurrency:
  group: plansight-\${{ github.ref }}
  cancel-in-progress: true
jobs:
  plansight:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
`;
var SIGN_IN = /* @__PURE__ */ new Map([
  ["s3", "aws-actions/configure-aws-credentials"],
  ["gcs", "google-github-actions/auth"],
  ["azurerm", "azure/login"]
]);
function renderWorkflow(layout, inputs) {
  const states = layout.list.targets.map((target) => layout.state(target));
  const backends = new Set(states.map((state) => state.get("backend")?.text ?? ""));
  const signIns = [...backends].flatMap((backend) => SIGN_IN.get(backend) ?? []);
  const remote = states.filter((state) => state.get("backend")?.text === "cloud");
  const hosts = new Set(remote.map((state) => state.get("hostname")?.text ?? "app.terraform.io"));
  const tokens = [...hosts].filter((host) => /^[a-z\d.-]+$/i.test(host)).map(tokenLine);
  const given = (0, import_yaml2.stringify)({ with: inputs }, { lineWidth: 0 }).trimEnd().split("\n");
  const lines = [
    ...signIns.map((action) => `# TODO: sign in here with ${action} and a read-only role. OIDC needs id-token: write.`),
    "# TODO: put the owner of the plansight repository in place of OWNER.",
    "- uses: OWNER/plansight@v1",
    ...given.length > 1 ? given.map((line) => `  ${line}`) : [],
    ...tokens.length > 0 ? ["  env:", "    # TODO: store a token that may plan as this secret.", ...tokens] : []
  ];
  return TOP + lines.map((line) => `      ${line}
`).join("");
}
function tokenLine(host) {
  return `    TF_TOKEN_${host.replaceAll("-", "__").replaceAll(".", "_")}: \${{ secrets.TF_API_TOKEN }}`;
}

// src/cli/init/init.ts
var WORKFLOWS = ".github/workflows";
async function runInit({ flags }, signal) {
  const options = await reviewOptions(flags, signal);
  const { head } = await discover(options, "head-only");
  const write = (path, make) => {
    const file = join3(options.checkout, path);
    if (existsSync(file)) return `Left ${path} as it is.`;
    const text = make();
    if (text === void 0) return "No config is needed.";
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    const marks = [GUESS_MARK, "TODO:"].filter((mark) => text.includes(mark)).map((mark) => mark.slice(0, -1));
    return `Wrote ${path}.${marks.length > 0 ? ` Check the lines marked ${marks.join(" and ")}.` : ""}`;
  };
  const workflow = existingWorkflow(head) ?? `${WORKFLOWS}/plansight.yml`;
  const lines = [
    `Found ${counted(new Set(head.list.targets.map(({ dir }) => dir)).size, "root module")}.`,
    write(workflow, () => renderWorkflow(head, toWorkflowInputs(options))),
    write(head.configFile.path, () => renderConfig(head))
  ];
  const { head: configured } = await discover(options, "head-only");
  lines.push(...describeUncovered(configured), "`plansight targets` lists what will be reviewed.");
  process.stdout.write(`${printable(lines.join("\n"))}
`);
  return 0;
}
function toWorkflowInputs(options) {
  const path = (file) => joinInside(".", relative(options.checkout, file));
  const workingDirectory = path(options.workingDirectory);
  return {
    "working-directory": workingDirectory === "." ? void 0 : workingDirectory,
    "config-file": options.configFile && path(options.configFile),
    engine: options.engine === "auto" ? void 0 : options.engine,
    "var-file": options.varFiles.join("\n") || void 0,
    // A single setting may be a credential.
    "backend-config": options.backendConfig.filter((setting) => !setting.includes("=")).join("\n") || void 0,
    workspace: options.workspace
  };
}
function existingWorkflow({ code: { snapshot } }) {
  return snapshot.filesIn(WORKFLOWS).find((path) => snapshot.bytes(path)?.includes("/plansight@"));
}
function describeUncovered(layout) {
  const { paths } = layout.code.snapshot;
  const sides = layout.list.targets.map((target) => layout.side(target));
  const unloaded = unloadedVarFiles(layout, paths.filter(isVarFile), sides).map(({ path }) => path);
  const isUnit = (path) => posix3.basename(path) === "terragrunt.hcl";
  const units = paths.filter((path) => isUnit(path) && layout.list.covers(posix3.dirname(path))).length;
  return [
    unloaded.length > 0 && `No target loads ${listed(unloaded, 2)}. An edit there gives the warning tfvars-unused, and no plan.`,
    units > 0 && `Found ${counted(units, "terragrunt.hcl file")}. To review their plans, see Terragrunt in docs/recipes.md.`
  ].filter((line) => line !== false);
}

// src/cli/targets.ts
import { relative as relative2, resolve as resolve2 } from "node:path";
async function runTargets({ flags, files }, signal) {
  const options = await reviewOptions(flags, signal);
  const { head } = await discover(options, "head-only");
  const paths = files.map((file) => {
    const path = joinInside(".", relative2(options.checkout, resolve2(file)));
    if (path === void 0) throw new UserError(`${file} lies outside the repository.`);
    return path;
  });
  const [data, lines] = paths.length > 0 ? effects(head, paths) : listing(head.list.targets);
  process.stdout.write(`${flags.format === "json" ? JSON.stringify(data, null, 2) : printable(lines.join("\n"))}
`);
  return 0;
}
function listing(targets) {
  const data = targets.map(({ name, dir, varFiles, workspace, engine, environment, ...target }) => ({
    ...{ name, dir, varFiles, workspace: target.everyWorkspace ? "*" : workspace, engine, environment },
    // A setting's value may be a credential.
    backendConfig: target.backendConfig.map((setting) => "file" in setting ? setting.file : `${setting.key}=\u2026`)
  }));
  const width = data.reduce((most, { name }) => Math.max(most, name.length), 0);
  const lines = data.map(({ name, dir, varFiles, backendConfig, ...rest }) => {
    const otherDir = dir === name || name.startsWith(`${dir}:`) ? "" : dir;
    const facts = { dir: otherDir, "var-files": varFiles.join(), "backend-config": backendConfig.join(), ...rest };
    const shown = Object.entries(facts).flatMap(([key, value]) => value ? `${key}: ${value}` : []);
    return [name.padEnd(width), ...shown].join("  ").trimEnd();
  });
  return [data, lines.length > 0 ? lines : ["No root module was found."]];
}
function effects(layout, paths) {
  const asked = new ChangedFiles(paths);
  const reads = layout.list.targets.map((target) => ({ target, reasons: changedReads(layout, target, asked) }));
  const data = paths.map((file) => ({
    file,
    targets: reads.flatMap(({ target, reasons }) => {
      const why = reasons.get(file) ?? settingsFileReason(layout, target, file);
      return why ? { name: target.name, why } : [];
    })
  }));
  const { snapshot } = layout.code;
  const named = (file) => snapshot.has(file) || snapshot.isFolder(file) ? file : `${file}, which git does not know,`;
  const lines = data.flatMap(({ file, targets }) => [
    `${named(file)} affects${targets.length > 0 ? ":" : " no target."}`,
    ...targets.map(({ name, why }) => `  ${name}: ${why}`)
  ]);
  return [data, lines];
}

// src/cli/run.ts
var COULD_NOT_RUN = 2;
async function main(signal) {
  const command = parseCommand(process.argv.slice(2));
  if (command.flags.help) {
    process.stdout.write(HELP);
    return 0;
  }
  return { review: runReview, targets: runTargets, init: runInit }[command.name](command, signal);
}
async function runReview({ flags }, signal) {
  const { report } = await withCheckoutLock(await reviewOptions(flags, signal), review);
  const decided = decide(report, /* @__PURE__ */ new Map(), flags["fail-on"]);
  process.stdout.write(render(decided, flags));
  return decided.conclusion === "pass" ? 0 : 1;
}
function render(report, { format, "fail-on": failOn }) {
  if (format === "json") return `${JSON.stringify(report, null, 2)}
`;
  if (format === "markdown") return renderMarkdown(report, { maxBytes: Infinity, failOn, acceptable: false });
  return renderText(report, { failOn, colour: process.stdout.isTTY === true && process.stdout.hasColors() });
}
var cancel = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => cancel.abort(new Error("Cancelled.")));
process.stdout.on("error", () => {
});
try {
  process.exitCode = await main(cancel.signal);
} catch (error) {
  process.stderr.write(`plansight: ${printable(errorMessage(cancel.signal.reason ?? error))}
`);
  process.exitCode = COULD_NOT_RUN;
}
