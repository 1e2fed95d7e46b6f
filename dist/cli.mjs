#!/usr/bin/env node
import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ChangedFiles,
  FAIL_ON,
  _enum,
  array,
  attributesWithin,
  automaticVarFiles,
  blocksOf,
  boolean,
  changedReads,
  coerce_exports,
  counted,
  decide,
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
  require_picomatch,
  review,
  settingsFileReason,
  stemFor,
  stemOf,
  string,
  stringOf,
  survey,
  unloadedVarFiles,
  url,
  usesWorkspace
} from "./chunk-AIBSMXJ5.mjs";
import {
  UserError,
  groupBy,
  messageOf
} from "./chunk-G2O2VHFP.mjs";
import {
  __toESM
} from "./chunk-T2HGZNVB.mjs";

// src/cli/arguments.ts
import { parseArgs } from "node:util";
var text = { type: "string" };
var texts = { type: "string", multiple: true };
var toggle = { type: "boolean" };
var OPTIONS = {
  base: text,
  format: text,
  "fail-on": text,
  "working-directory": text,
  "config-file": text,
  engine: text,
  "engine-version": text,
  "engine-download-url": text,
  "var-file": texts,
  "backend-config": texts,
  workspace: text,
  "plan-file": texts,
  "no-plan": toggle,
  "no-values": toggle,
  parallel: text,
  timeout: text,
  help: { ...toggle, short: "h" }
};
var oneOf = (values) => _enum(values, `must be one of ${values.join(", ")}`);
var positive = coerce_exports.number("must be a number").positive("must be above 0");
var list = array(string()).default([]);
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
  "no-plan": boolean().default(false),
  "no-values": boolean().default(false),
  parallel: positive.int("must be a whole number").optional(),
  timeout: positive.default(60),
  help: boolean().default(false)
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
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${messageOf(error).split(". ", 1)[0]}. See plansight --help.`);
  }
}

// src/cli/help.ts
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

// src/cli/init.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join as join2, relative } from "node:path";

// src/setup/config-text.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
var import_yaml = __toESM(require_dist(), 1);
import { posix as posix3 } from "node:path";

// src/setup/environments.ts
import { posix as posix2 } from "node:path";

// src/setup/each-entry.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function asOneEntry(guesses, files) {
  const forms = guesses.map(generalForm);
  const [first] = forms;
  if (!first || forms.length < 2 || new Set(forms.map((form) => JSON.stringify(form))).size > 1) return void 0;
  const pattern = String(first.settings.each);
  const matches = (0, import_picomatch.default)(pattern, { dot: true });
  const stems = files.filter((file) => matches(file)).map((file) => stemFor(pattern, file));
  return stems.sort().join() === guesses.map(({ suffix }) => suffix).sort().join() ? [first] : void 0;
}
function generalForm({ settings: { "var-files": varFiles = [], ...rest }, suffix = "", doubt }) {
  const marked = (text2, mark = "{stem}") => {
    const at = text2.lastIndexOf(suffix);
    return at < 0 ? text2 : text2.slice(0, at) + mark + text2.slice(at + suffix.length);
  };
  const shared = [varFiles].flat().slice(0, -1);
  const general = Object.entries({ ...shared.length > 0 && { "var-files": shared }, ...rest }).map(([key, value]) => [
    key,
    typeof value === "string" ? marked(value) : value.map((item) => marked(item))
  ]);
  return { settings: { each: marked(varFiles.at(-1) ?? "", "*"), ...Object.fromEntries(general) }, doubt };
}

// src/setup/var-file-sets.ts
import { posix } from "node:path";
var SHARED = /* @__PURE__ */ new Set(["common", "shared", "global", "default", "defaults", "base"]);
var FILLERS = /* @__PURE__ */ new Set(["", "backend", "json"]);
function environmentsOf(files) {
  const own = files.filter((file) => !SHARED.has(stemOf(file)));
  const shared = files.filter((file) => !own.includes(file)).sort((a, b) => a.length - b.length);
  const names = distinctNames(own);
  return own.map((file, index) => {
    const applies = (common) => isWithin(posix.dirname(common), file) || !own.some((other) => isWithin(posix.dirname(common), other));
    return { name: names[index] ?? file, varFiles: [...shared.filter(applies), file] };
  });
}
function distinctNames(files) {
  const stems = files.map((file) => stemOf(file));
  if (files.length < 2) return stems;
  const parts = files.map((file) => file.split(/[/.]/).filter((part) => !FILLERS.has(part)));
  const names = parts.map(
    (own) => own.filter((part) => !parts.every((other) => other.includes(part))).map(withoutFillers).join("-")
  );
  const areDistinct = (all) => new Set(all).size === all.length && !all.includes("");
  return [names, stems].find(areDistinct) ?? [...files];
}
function withoutFillers(part) {
  return part.split("-").filter((word) => !FILLERS.has(word)).join("-");
}

// src/setup/environments.ts
var NOT_IN_USE = /* @__PURE__ */ new Set(["example", "examples", "sample", "template", "tests", "fixtures"]);
var BACKEND_ENDINGS = /* @__PURE__ */ new Set([".tfbackend", ".hcl", ".conf", ".config", ".tfvars"]);
var BACKEND_KEYS = ["key", "prefix", "address", "bucket", "container_name", "path"];
function guessEnvironments(side, files, hasWorkspaces) {
  const relative3 = (path) => relativeTo(side.target.dir, path);
  const inUse = files.filter((path) => !wordsOf(relative3(path)).some((word) => NOT_IN_USE.has(word)));
  const backends = inUse.filter((path) => isBackendFile(side, path));
  const automatic = automaticVarFiles(side.code.snapshot.filesIn(side.target.dir));
  const varFiles = inUse.filter((path) => isVarFile(path) && !backends.includes(path) && !automatic.includes(path));
  const environments = environmentsOf(varFiles.map(relative3));
  const backendFiles = backends.map(relative3);
  if (environments.length === 0) return withoutVarFiles(varFiles.map(relative3), backendFiles, hasWorkspaces);
  const guesses = environments.map(({ name, varFiles: varFiles2 }) => {
    const backend = backendFor(name, backendFiles);
    const sharers = environments.filter((other) => backendFor(other.name, backendFiles) === backend);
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
      doubt: byWorkspace || !hasOwnState || !namesIt(backend, name) ? doubt : void 0
    };
  });
  return asOneEntry(guesses, files.map(relative3)) ?? guesses;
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
function backendFor(name, backends) {
  const [named] = backends.filter((file) => namesIt(file, name)).sort((a, b) => a.length - b.length);
  return named ?? (backends.length === 1 ? backends[0] : void 0);
}
function namesIt(file, name) {
  return ` ${wordsOf(file).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `);
}
function wordsOf(path) {
  return path.toLowerCase().split(/[/._-]/).filter(Boolean);
}
function isBackendFile({ code, root }, path) {
  const ending = posix2.extname(path);
  if (!root.backend || !BACKEND_ENDINGS.has(ending)) return false;
  const file = code.file(path);
  const hasBackendKeys = file?.blocks.length === 0 && BACKEND_KEYS.some((key) => file.attributes.has(key));
  return ending === ".tfbackend" || hasBackendKeys && (ending !== ".tfvars" || relativeTo(root.dir, path).includes("backend"));
}

// src/setup/root-signs.ts
function onWorkspaces(sides) {
  const hasPrefix = ({ root }) => root.backend?.attributes.has("workspace_key_prefix") === true;
  const users = sides.filter(usesWorkspace);
  const prefixIsTheHabit = users.filter(hasPrefix).length > 0.9 * users.length;
  const onlyMentions = (side) => prefixIsTheHabit && side.root.backend?.labels[0] === "s3" && !hasPrefix(side);
  const withOneWorkspace = (side) => workspacesBlockOf(side)?.attributes.has("name") === true;
  const selecting = sides.filter((side) => workspacesBlockOf(side) !== void 0);
  return new Set([...users, ...selecting].filter((side) => !onlyMentions(side) && !withOneWorkspace(side)));
}
function workspacesBlockOf({ root: { backend } }) {
  return backend && blocksOf(backend, "workspaces")[0];
}
var PLACEHOLDER = /\$[a-z_]|\{\{.+\}\}|<[\w -]+>/i;
function isScaffold({ root: { backend } }) {
  const place = backend ? attributesWithin(backend).filter(({ name }) => /key$|prefix|^name$|bucket/.test(name)) : [];
  return place.some(({ value }) => PLACEHOLDER.test(stringOf(value) ?? ""));
}

// src/setup/config-text.ts
var GUESS_MARK = "GUESS:";
function configText(layout) {
  const sides = layout.list.targets.map((target) => layout.side(target));
  const scaffolds = sides.filter(isScaffold);
  const text2 = excludeText(dirsOf(scaffolds), dirsOf(sides)) + targetsText(
    layout,
    sides.filter((side) => !scaffolds.includes(side))
  );
  return text2 || void 0;
}
function dirsOf(sides) {
  return sides.map(({ target }) => target.dir);
}
function excludeText(scaffolds, all) {
  if (scaffolds.length === 0) return "";
  const holdsOnlyThem = (folder) => folder !== "." && all.every((dir) => scaffolds.includes(dir) || !isWithin(folder, dir));
  const exclude = new Set(scaffolds.map((dir) => holdsOnlyThem(posix3.dirname(dir)) ? posix3.dirname(dir) : dir));
  const doubt = "these are templates to copy, since their backends hold placeholders";
  return `# ${GUESS_MARK} ${doubt}.
${(0, import_yaml.stringify)({ exclude: [...exclude] }, { lineWidth: 0 })}`;
}
function targetsText(layout, sides) {
  const dirs = dirsOf(sides);
  const files = groupBy(layout.code.snapshot.paths, (path) => ownerOf(layout, dirs, path));
  const withWorkspaces = onWorkspaces(sides);
  const guesses = new Map(
    sides.map((side) => [
      side.target.dir,
      guessEnvironments(side, files.get(side.target.dir) ?? [], withWorkspaces.has(side))
    ])
  );
  const entries = [...groupBy(dirs, posix3.dirname)].flatMap(
    ([parent, siblings]) => [...groupBy(siblings, (dir) => JSON.stringify(guesses.get(dir))).values()].flatMap((alike) => {
      const theirs = guesses.get(alike[0] ?? "") ?? [];
      const glob = theirs.some(({ suffix }) => suffix) ? void 0 : globFor(parent, alike, siblings);
      return (glob ? [glob] : alike).flatMap((dir) => theirs.map((guess) => entryText(dir, guess)));
    })
  );
  if (entries.length === 0) return "";
  return `# Which var files, backend files and workspaces each root is planned with.
targets:
${entries.join("")}`;
}
function ownerOf({ roots }, dirs, path) {
  const isOwner = (folder) => roots.folders.has(folder) && !roots.onlySharesFiles(folder);
  return foldersAbove(path).find(isOwner) ?? (dirs.length === 1 ? dirs[0] : void 0);
}
function globFor(parent, alike, siblings) {
  const others = siblings.filter((dir) => !alike.includes(dir) && dir !== ".").map((dir) => posix3.basename(dir));
  const isPlain = [parent, ...others].every((name) => !import_picomatch2.default.scan(name).isGlob);
  if (alike.length < 2 || alike.includes(".") || others.length >= alike.length || !isPlain) return void 0;
  return posix3.join(parent, others.length > 0 ? `!(${others.join("|")})` : "*");
}
function entryText(dir, { settings, suffix, doubt }) {
  const entry = { dir, name: suffix && `${dir}:${suffix}`, ...settings };
  const lines = [
    ...doubt ? [`# ${GUESS_MARK} ${doubt}.`] : [],
    ...(0, import_yaml.stringify)([entry], { lineWidth: 0 }).trimEnd().split("\n")
  ];
  return lines.map((line) => `  ${line}
`).join("");
}

// src/setup/gaps.ts
import { posix as posix4 } from "node:path";
function gapsIn(layout) {
  const { paths } = layout.code.snapshot;
  const sides = layout.list.targets.map((target) => layout.side(target));
  const unloaded = unloadedVarFiles(layout, paths.filter(isVarFile), sides).map(({ path }) => path);
  const units = paths.filter(
    (path) => posix4.basename(path) === "terragrunt.hcl" && layout.list.covers(posix4.dirname(path))
  );
  return [
    ...unloaded.length > 0 ? [`No target loads ${listed(unloaded, 2)}. An edit there gives the warning tfvars-unused, and no plan.`] : [],
    ...units.length > 0 ? [
      `Found ${counted(units.length, "terragrunt.hcl file")}. To review their plans, see Terragrunt in docs/recipes.md.`
    ] : []
  ];
}

// src/setup/workflow-text.ts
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
function workflowText(layout, inputs) {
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

// src/cli/options.ts
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";

// src/cli/terminal.ts
function printable(text2) {
  return text2.replace(/[^\P{Control}\n]/gu, "\uFFFD");
}
var progress = {
  line: (text2) => process.stderr.write(`${printable(text2)}
`),
  group: (title) => progress.line(title)
};

// src/cli/options.ts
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

// src/cli/init.ts
var WORKFLOWS = ".github/workflows";
async function runInit({ flags }, signal) {
  const options = await reviewOptions(flags, signal);
  const { head } = await survey(options, "head-only");
  const write = (path, make) => {
    const file = join2(options.checkout, path);
    if (existsSync(file)) return `Left ${path} as it is.`;
    const text2 = make();
    if (text2 === void 0) return "No config is needed.";
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text2, { flag: "wx" });
    const marks = [GUESS_MARK, "TODO:"].filter((mark) => text2.includes(mark)).map((mark) => mark.slice(0, -1));
    return `Wrote ${path}.${marks.length > 0 ? ` Check the lines marked ${marks.join(" and ")}.` : ""}`;
  };
  const lines = [
    `Found ${counted(new Set(head.list.targets.map(({ dir }) => dir)).size, "root module")}.`,
    write(existingWorkflow(head) ?? `${WORKFLOWS}/plansight.yml`, () => workflowText(head, inputsOf(options))),
    write(head.configFile.path, () => configText(head))
  ];
  const { head: configured } = await survey(options, "head-only");
  lines.push(...gapsIn(configured), "`plansight targets` lists what will be reviewed.");
  process.stdout.write(`${printable(lines.join("\n"))}
`);
  return 0;
}
function inputsOf(options) {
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

// src/cli/review.ts
async function runReview({ flags }, signal) {
  const { report } = await review(await reviewOptions(flags, signal));
  const decided = decide(report, /* @__PURE__ */ new Map(), flags["fail-on"]);
  process.stdout.write(render(decided, flags));
  return decided.conclusion === "pass" ? 0 : 1;
}
function render(report, { format, "fail-on": failOn }) {
  if (format === "json") return `${JSON.stringify(report, null, 2)}
`;
  if (format === "markdown")
    return renderMarkdown(report, { maxBytes: Number.POSITIVE_INFINITY, failOn, acceptable: false });
  return renderText(report, { failOn, colour: process.stdout.isTTY === true && process.stdout.hasColors() });
}

// src/cli/targets.ts
import { relative as relative2, resolve as resolve2 } from "node:path";
async function runTargets({ flags, files }, signal) {
  const options = await reviewOptions(flags, signal);
  const { head } = await survey(options, "head-only");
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
  const data = targets.map(
    ({ name, dir, varFiles, backendConfig, workspace, everyWorkspace, engine, environment }) => ({
      ...{ name, dir, varFiles, workspace: everyWorkspace ? "*" : workspace, engine, environment },
      // A setting's value may be a credential.
      backendConfig: backendConfig.map((setting) => "file" in setting ? setting.file : `${setting.key}=\u2026`)
    })
  );
  const width = data.reduce((most, { name }) => Math.max(most, name.length), 0);
  const lines = data.map(({ name, dir, varFiles, backendConfig, ...rest }) => {
    const facts = {
      dir: dir === name || name.startsWith(`${dir}:`) ? "" : dir,
      "var-files": varFiles.join(),
      "backend-config": backendConfig.join(),
      ...rest
    };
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

// src/cli/main.ts
var COULD_NOT_RUN = 2;
async function main(signal) {
  const command = parseCommand(process.argv.slice(2));
  if (command.flags.help) {
    process.stdout.write(HELP);
    return 0;
  }
  return { review: runReview, targets: runTargets, init: runInit }[command.name](command, signal);
}
var cancel = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => cancel.abort(new Error("Cancelled.")));
process.stdout.on("error", () => {
});
try {
  process.exitCode = await main(cancel.signal);
} catch (error) {
  process.stderr.write(`plansight: ${printable(messageOf(cancel.signal.reason ?? error))}
`);
  process.exitCode = COULD_NOT_RUN;
}
