// Where a target keeps its state, as far as the code tells.
import { posix } from "node:path";
import { COMPUTED, knownText, type Lookup, namesOf } from "../terraform/constants.ts";
import type { Attribute, Body, Expression } from "../terraform/hcl/syntax.ts";
import { literalString, subexpressions } from "../terraform/hcl/walk.ts";
import type { ResolvedTarget } from "./target.ts";
import { valuesOf } from "./var-files.ts";

export interface Setting {
  /** With COMPUTED for what only the engine knows. */
  readonly text: string;
  readonly file?: string;
  readonly line?: number;
}

/** Only the settings that choose the state, by name. `backend` and `workspace` are among them. */
export type StateLocation = ReadonlyMap<string, Setting>;

const CLOUD = ["workspaces.name", "workspaces.prefix", "workspaces.tags", "organization", "hostname"];

/** Credentials, regions and lock settings can change while the state stays. Of any other backend, all counts. */
const LOCATING = new Map<string, readonly string[]>(
  Object.entries({
    azurerm: ["key", "container_name", "storage_account_name"],
    cloud: CLOUD,
    consul: ["path", "address", "datacenter"],
    cos: ["key", "prefix", "bucket"],
    gcs: ["prefix", "bucket"],
    http: ["address"],
    kubernetes: ["secret_suffix", "namespace", "host", "config_context"],
    local: ["path", "workspace_dir"],
    oci: ["key", "bucket", "namespace", "workspace_key_prefix"],
    oss: ["key", "prefix", "bucket"],
    pg: ["conn_str", "schema_name", "table_name"],
    s3: ["key", "bucket", "workspace_key_prefix", "endpoints.s3"],
  }),
);

/** A setting that is spelled out with its default value is no other setting. */
const DEFAULTS = new Map([
  ["hostname", "app.terraform.io"],
  ["workspace_key_prefix", "env:"],
  ["schema_name", "terraform_remote_state"],
]);

export function stateOf(side: ResolvedTarget): StateLocation {
  const { target, code, root } = side;
  const { backend } = root;
  const lookup = namesOf(root, valuesOf(side));
  const settings = new Map<string, Setting>(backend ? settingsIn(backend, lookup) : []);
  for (const setting of target.backendConfig) {
    const file = "file" in setting ? code.file(setting.file) : undefined;
    for (const [name, value] of file ? settingsIn(file, lookup) : []) settings.set(name, value);
    if ("key" in setting) settings.set(setting.key, { text: setting.value, ...target.declaredAt });
  }
  const workspace = target.everyWorkspace ? COMPUTED : (target.workspace ?? target.env.TF_WORKSPACE ?? "default");
  settings.set("workspace", { text: workspace, ...target.declaredAt });
  const type = backend ? (backend.labels[0] ?? "cloud") : "local";
  return locate({ text: type, file: backend?.file, line: backend?.line }, settings, target.dir);
}

/** `settings` holds the backend's own, and `workspace`. A local path is relative to `dir`. */
export function locate(backend: Setting, settings: ReadonlyMap<string, Setting>, dir: string): StateLocation {
  const type = backend.text === "remote" ? "cloud" : backend.text;
  const all = new Map(settings);
  if (type === "cloud") nameTheWorkspace(all);
  const isDefaultWorkspace = all.get("workspace")?.text === "default";
  if (isDefaultWorkspace) all.delete("workspace_key_prefix");
  if (all.has("endpoint")) all.set("endpoints.s3", all.get("endpoint") as Setting);
  if (type === "local") {
    const [name, usual] = isDefaultWorkspace ? ["path", "terraform.tfstate"] : ["workspace_dir", "terraform.tfstate.d"];
    const { text = usual, ...place } = all.get(name) ?? {};
    all.delete(isDefaultWorkspace ? "workspace_dir" : "path");
    all.set(name, { ...place, text: posix.isAbsolute(text) ? text : posix.join(dir, text) });
  }
  const locating = LOCATING.get(type);
  const kept = [...all].filter(
    ([name, { text }]) => (name === "workspace" || !locating || locating.includes(name)) && DEFAULTS.get(name) !== text,
  );
  return new Map([["backend", { ...backend, text: type }], ...kept]);
}

/** Tags and a prefix only narrow the choice. Once a workspace is chosen, its whole name says which state it is. */
function nameTheWorkspace(settings: Map<string, Setting>): void {
  const workspace = settings.get("workspace");
  if (!workspace || ["default", COMPUTED].includes(workspace.text) || settings.has("workspaces.name")) return;
  const prefix = settings.get("workspaces.prefix");
  settings.set("workspaces.name", { ...workspace, ...prefix, text: (prefix?.text ?? "") + workspace.text });
  settings.set("workspace", { text: "default" });
  for (const name of ["workspaces.prefix", "workspaces.tags"]) settings.delete(name);
}

/** The names of the settings in which two locations differ. */
export function differences(a: StateLocation, b: StateLocation): string[] {
  if (a.get("backend")?.text !== b.get("backend")?.text) return ["backend"];
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name)?.text !== b.get(name)?.text);
}

/** Whether the code says which state it is. A partial backend may be completed from outside, differently for each root. */
export function isSpelledOut(location: StateLocation): boolean {
  const [chief] = LOCATING.get(location.get("backend")?.text ?? "") ?? [];
  const names = chief === CLOUD[0] ? CLOUD.slice(0, 3) : [chief, "workspace_dir"];
  return names.some((name) => name !== undefined && location.has(name));
}

function settingsIn(body: Body, lookup: Lookup, prefix: string = ""): [string, Setting][] {
  const fromAttribute = ({ name, value, file }: Attribute): [string, Setting][] =>
    settingsOf(prefix + name, value, lookup).map(([key, setting]) => [key, { ...setting, file }]);
  return [
    ...[...body.attributes.values()].flatMap(fromAttribute),
    ...body.blocks.flatMap((block) => settingsIn(block, lookup, `${prefix}${block.type}.`)),
  ];
}

/** An object gives one setting for each key, as a block does. */
export function settingsOf(name: string, value: Expression, lookup: Lookup): [string, Setting][] {
  if (value.kind === "object" && !name.endsWith("tags")) {
    return value.entries.flatMap((entry) =>
      settingsOf([name, literalString(entry.key)].filter(Boolean).join("."), entry.value, lookup),
    );
  }
  const parts = value.kind === "tuple" || value.kind === "object" ? subexpressions(value) : [value];
  const text = parts.map((part) => knownText(part, lookup)).sort();
  return [[name, { text: text.join(", "), line: value.line }]];
}
