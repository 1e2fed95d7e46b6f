// A root's backend, with its settings gathered from all the places where `init` looks.
import { isAbsolute } from "node:path";
import type { Code } from "./code.ts";
import { COMPUTED, partialText } from "./evaluator/partial-text.ts";
import { elementAt, listItems, mapEntries } from "./evaluator/values/elements.ts";
import { asScalar, toValue, valueKey } from "./evaluator/values/inspect.ts";
import { ERROR, scalar, type Traced } from "./evaluator/values/traced.ts";
import type { Block, Body, Diagnostic, Expression } from "./hcl/syntax.ts";
import { literalString } from "./hcl/walk.ts";
import { type Argument, type GivenValues, readGivenFile } from "./input-values.ts";
import type { Value } from "./value.ts";

export interface Setting {
  /** With COMPUTED for what only the engine knows. Tags are sorted and joined by commas. */
  readonly text: string;
  /** The same with COMPUTED for all that the job passes, which may be a credential. It is fit to be shown. */
  readonly publicText: string;
  /** Present where all of it is known. */
  readonly value?: Value;
  /** Where the text is partly computed: equal for two settings that are computed alike from the same values. */
  readonly term?: string;
  /** The same for `publicText`. */
  readonly publicTerm?: string;
  readonly file?: string;
  readonly line?: number;
}

export interface Backend {
  /** "local" without a block, and "cloud" for a `cloud` block. */
  readonly type: string;
  readonly block?: Block;
  /** The setting that wins for each name. Nested ones have dotted names, such as `workspaces.name`. */
  readonly settings: ReadonlyMap<string, Setting>;
  /** Every setting that is given, overridden ones too. */
  readonly given: readonly (readonly [name: string, setting: Setting])[];
  /** For each backend file that could not be read in full. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Evaluates with all of the root's variables, and with the public ones alone. */
type Evaluate = Record<"all" | "onlyPublic", (expression: Expression) => Traced>;

export interface BackendSources extends Pick<GivenValues, "env" | "publicEnv"> {
  /** The `-backend-config` arguments, in order. */
  readonly arguments: readonly Argument[];
  /** Where the config file gives its share of those. */
  readonly declaredAt?: { readonly file: string; readonly line: number };
  readonly evaluate: Evaluate;
  /** What a Terragrunt unit sets. */
  readonly remoteState?: Pick<Backend, "type" | "settings">;
}

/** The variables that choose the state where a backend's own setting is absent. */
const FROM_ENVIRONMENT: Partial<Record<string, Record<string, string>>> = {
  cloud: {
    organization: "TF_CLOUD_ORGANIZATION",
    hostname: "TF_CLOUD_HOSTNAME",
    "workspaces.project": "TF_CLOUD_PROJECT",
  },
  consul: { address: "CONSUL_HTTP_ADDR" },
  http: { address: "TF_HTTP_ADDRESS" },
  kubernetes: { namespace: "KUBE_NAMESPACE", host: "KUBE_HOST", config_context: "KUBE_CTX" },
  pg: { conn_str: "PG_CONN_STR", schema_name: "PG_SCHEMA_NAME", table_name: "PG_TABLE_NAME" },
};

type Named = [name: string, setting: Setting];

export function resolveBackend(code: Code, block: Block | undefined, sources: BackendSources): Backend {
  const { remoteState } = sources;
  const type = remoteState?.type ?? (block ? (block.labels[0] ?? "cloud") : "local");
  const diagnostics: Diagnostic[] = [];
  const passed = (name: string, text: string, isPublic: boolean): Named => [
    name,
    { text, publicText: isPublic ? text : COMPUTED, value: text, ...(isPublic && sources.declaredAt) },
  ];
  const fromBody = (body: Body, prefix: string = ""): Named[] => [
    ...[...body.attributes.values()].flatMap(({ name, value, file }) =>
      evaluateSettings(prefix + name, value, sources.evaluate).map(
        ([key, setting]): Named => [key, { ...setting, file }],
      ),
    ),
    ...body.blocks.flatMap((inner) => fromBody(inner, `${prefix}${inner.type}.`)),
  ];
  const fromArgument = (argument: Argument): Named[] => {
    if ("name" in argument) return [passed(argument.name, argument.text, argument.isPublic)];
    const file = readGivenFile(code, argument.path);
    if (file?.diagnostic) diagnostics.push(file.diagnostic);
    const settings = file ? fromBody(file) : [];
    return isAbsolute(argument.path)
      ? settings.map(([name, { text, value }]) => [name, { text, value, publicText: COMPUTED }])
      : settings;
  };

  // A `cloud` block takes no backend config.
  const layers = [
    block ? fromBody(block) : [],
    [...(remoteState?.settings ?? [])],
    ...(type === "cloud" ? [] : sources.arguments.map(fromArgument)),
  ];
  const settings = new Map<string, Setting>();
  for (const layer of layers) {
    // A later `workspaces` block replaces the earlier one whole.
    const isNested = (name: string): boolean => name.startsWith("workspaces.");
    if (layer.some(([name]) => isNested(name)))
      for (const name of settings.keys()) if (isNested(name)) settings.delete(name);
    for (const [name, setting] of layer) settings.set(name, setting);
  }
  for (const [name, variable] of Object.entries(FROM_ENVIRONMENT[type] ?? {})) {
    const text = sources.env[variable];
    if (text && !settings.get(name)?.text) settings.set(...passed(name, text, variable in sources.publicEnv));
  }
  return { type, block, settings, given: layers.flat(), diagnostics };
}

/** An object gives one setting for each key, as a block does. Null gives none. */
export function evaluateSettings(name: string, expression: Expression, evaluate: Evaluate): Named[] {
  const { line } = expression;
  const plain = literalString(expression);
  if (plain !== undefined) return [[name, { text: plain, publicText: plain, value: plain, line }]];
  if (expression.kind === "object" && !name.endsWith("tags")) {
    return expression.entries.flatMap(({ key, value }) =>
      evaluateSettings(nested(name, partialText(evaluate.all(key))), value, evaluate),
    );
  }
  return flattenSettings(name, evaluate.all(expression), evaluate.onlyPublic(expression)).map(([key, setting]) => [
    key,
    { ...setting, line },
  ]);
}

export function flattenSettings(name: string, value: Traced, publicValue: Traced): Named[] {
  const entries = name.endsWith("tags") ? undefined : mapEntries(value);
  if (entries) {
    const publicAt = (key: string): Traced => elementAt(publicValue, scalar(key)) ?? ERROR;
    return entries.flatMap(([key, child]) => flattenSettings(nested(name, key), child, publicAt(key)));
  }
  if (asScalar(value) === null) return [];
  const text = settingText(value);
  const term = text.includes(COMPUTED) ? valueKey(value) : undefined;
  const shown = { publicText: settingText(publicValue), publicTerm: valueKey(publicValue) };
  return [[name, { text, term, value: toValue(value), ...shown }]];
}

function nested(outer: string, key: string): string {
  return outer === "" ? key : `${outer}.${key}`;
}

function settingText(value: Traced): string {
  const parts = mapEntries(value)?.flatMap(([key, child]) => [scalar(key), child]) ?? listItems(value) ?? [value];
  return parts.map(partialText).sort().join(", ");
}
