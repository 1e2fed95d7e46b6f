// Gathers the secrets of one target from its variables, credentials, files and plan.
import { isUtf8 } from "node:buffer";
import { embeddedJson } from "../plan/json.ts";
import type { Plan, Transition } from "../plan/plan.ts";
import { unlessUserError } from "../support/errors.ts";
import { ChangedFiles } from "../targets/changed-files.ts";
import type { ResolvedTarget } from "../targets/resolved.ts";
import type { Code } from "../terraform/code.ts";
import { findBlocks, isTrueAt } from "../terraform/hcl/walk.ts";
import { childAt, childEntries, type Step, type Value } from "../terraform/value.ts";
import { Collector } from "./collector.ts";
import { SHORTEST } from "./matcher.ts";
import { looksLikeName } from "./names.ts";
import { maskOldValue, oldInstanceKeys } from "./old-values.ts";
import type { PublicText } from "./public-text.ts";
import { type Scanner, scan } from "./scan.ts";
import type { SecretTexts } from "./secret-texts.ts";
import {
  collectCodeWords,
  collectTexts,
  findSensitiveVariables,
  findUnaccountedTexts,
  listGivenValues,
} from "./variables.ts";

/** What is known of a target. A plan file may come without code, and a failed run without a plan. */
export interface Sources {
  readonly side?: ResolvedTarget;
  readonly base?: ResolvedTarget;
  readonly plan?: Plan;
  /** Tokens that the engine read from its own credential files. */
  readonly tokens?: readonly string[];
}

/** What the targets of one run share. */
export interface RunContext {
  readonly env: NodeJS.ProcessEnv;
  readonly tokens: readonly string[];
  readonly publicText: PublicText;
  sensitiveOutputs(code?: Code): ReadonlySet<Step>;
}

export interface Secrets {
  readonly texts: SecretTexts;
  /** Secrets that are too short to search for and have no sensitive mark. A value that equals one is hidden. */
  readonly unmarked: ReadonlySet<string>;
  /** The variables whose values are secret, on both sides. */
  readonly variables: ReadonlySet<string>;
  /** The texts within all variables, by the variable's name. */
  readonly inputs: readonly (readonly [name: string, text: string])[];
}

/** Below this, equal values are a coincidence: a count of 3, a zone "a". */
const SHORTEST_UNMARKED = 3;

export function gatherSecrets({ side, base, plan, tokens = [] }: Sources, run: RunContext): Secrets {
  const sides = [side, base].flatMap((found) => found ?? []);
  const folder = side?.target.dir ?? ".";
  const sensitive = findSensitiveVariables(sides, plan);
  let words: Set<string> | undefined;
  const collector = new Collector((text) => {
    words ??= new Set(sides.flatMap((found) => collectCodeWords(found, sensitive)));
    return words.has(text);
  });

  for (const token of [...run.tokens, ...tokens]) collector.add(token);
  addCredentials(collector, collectSettings(side, run.env), (texts) => run.publicText.filterPrivate(texts, folder));

  const given = sides.flatMap(listGivenValues);
  const inputs = [...given.map(({ name, value }) => [name, value] as const), ...(plan?.variables ?? [])];
  for (const [name, value] of inputs) collector.search(value, sensitive.has(name), name);
  const earlier = base && plan && takesFilteredValues(base) ? collectOldTexts(plan) : [];
  const passed = run.publicText.filterPrivate([...findUnaccountedTexts(given, plan), ...earlier], folder);
  for (const text of passed) collector.add(text);
  for (const text of run.publicText.filterPrivate(side ? readJobFiles(side) : [], folder)) collector.add(text, true);

  const remote = (plan ? collectRemoteOutputs(plan) : []).filter(([name]) =>
    [undefined, base?.code].some((code) => run.sensitiveOutputs(code).has(name)),
  );
  for (const [, value] of remote) collector.add(value);
  const unmarked = new Set(
    [...passed, ...remote.flatMap(([, value]) => collectTexts(value))].filter(
      ({ length }) => length >= SHORTEST_UNMARKED && length < SHORTEST,
    ),
  );

  if (plan) addFromPlan(collector, plan, unmarked);
  const texts = inputs.flatMap(([name, value]) => collectTexts(value).map((text) => [name, text] as const));
  const variables = new Set([...sensitive, ...texts.flatMap(([name, text]) => (passed.has(text) ? name : []))]);
  return { texts: collector.texts, unmarked, variables, inputs: texts };
}

export function createScanner({ texts, unmarked }: Pick<Secrets, "texts" | "unmarked">): Scanner {
  return { find: (text) => (unmarked.has(text) ? [{ start: 0, end: text.length }] : texts.find(text)) };
}

/** The name of an output, which can make its value secret. Undefined for a resource. */
export function outputName(transition: Transition): string | undefined {
  return "name" in transition ? String(transition.name) : undefined;
}

function addCredentials(
  collector: Collector,
  settings: ReturnType<typeof collectSettings>,
  filterPrivate: (texts: string[]) => Set<string>,
): void {
  // `POSTGRES_PASSWORD: postgres` in a workflow is no reason to hide that word.
  const wordLike: string[] = [];
  const found: Scanner["found"] = (value) => {
    if (typeof value === "string" && looksLikeName(value)) wordLike.push(value);
    else collector.add(value);
  };
  for (const [name, value] of settings) scan({ find: () => [], found }, value, false, name);
  for (const text of filterPrivate(wordLike.filter(({ length }) => length >= SHORTEST))) collector.add(text);
}

function addFromPlan(collector: Collector, plan: Plan, unmarked: ReadonlySet<string>): void {
  const reported = [...plan.changes, ...plan.outputs];
  for (const transition of [...reported, ...plan.drift, ...plan.unreported]) {
    collector.search(transition.before, transition.beforeSensitive, outputName(transition));
    collector.search(transition.after, transition.afterSensitive, outputName(transition));
  }
  for (const { values, sensitive } of plan.prior) collector.search(values, sensitive);

  // Old values are added only afterwards, so that the order of the changes does not matter.
  const scanner = createScanner({ texts: collector.texts, unmarked });
  const old: Parameters<Collector["add"]>[] = oldInstanceKeys(scanner, plan.changes).map((key) => [key, true]);
  const noting: Scanner = { ...scanner, found: (value, incidental) => old.push([value, incidental]) };
  for (const transition of reported) {
    const { before, after, afterSensitive } = transition;
    if (before !== null)
      maskOldValue(noting, before, after, scan(scanner, after, afterSensitive, outputName(transition)));
  }
  for (const [value, incidental] of old) collector.add(value, incidental);
}

/** Whether values came from an encrypted file that we cannot read, so that any old value may be one of its secrets. */
function takesFilteredValues(base: ResolvedTarget): boolean {
  const { snapshot } = base.code;
  if (snapshot.filtered.length === 0) return false;
  const touched = new ChangedFiles(snapshot.filtered).touchedBy(base.reads, snapshot);
  // An archive or a binary, as LFS mostly holds, reaches a plan only as a checksum.
  return [...touched.keys()].some((path) => !/\.(?:zip|jar|whl|tar|t?gz|png|jpe?g)$/i.test(path));
}

/** The texts that a plan takes away. */
function collectOldTexts({ changes, outputs }: Plan): string[] {
  const keys = changes
    .filter(({ action }) => action === "delete")
    .flatMap(({ address }) => [address, ...address.modules].flatMap(({ key }) => (typeof key === "string" ? key : [])));
  const values = [...changes, ...outputs].flatMap(({ before, after }) => {
    const kept = new Set(collectTexts(after));
    return collectTexts(before).filter((text) => !kept.has(text));
  });
  return [...keys, ...values];
}

/** Keys and credentials are far smaller. What is larger is the product of a build. */
const MOST_BYTES = 64 * 1024;

/** The texts of files that the job wrote, such as a key, and that the code reads with `file()`. */
function readJobFiles(side: ResolvedTarget): string[] {
  const reads = side.reads.filter(({ isQuoted }) => isQuoted);
  return [...new Set(reads.map(({ path }) => path))].flatMap((path) => {
    const text = privateText(side, path);
    return text ? collectTexts(embeddedJson(text) ?? text) : [];
  });
}

function privateText({ code: { snapshot } }: ResolvedTarget, path: string): string | undefined {
  const real = snapshot.resolve(path).path;
  const bytes = real === undefined || snapshot.isPublic(real) ? undefined : unlessUserError(() => snapshot.bytes(real));
  return bytes && bytes.length <= MOST_BYTES && isUtf8(bytes) ? bytes.toString() : undefined;
}

/** The outputs of other roots that a plan has read. `terraform_remote_state` drops their sensitive marks. */
function collectRemoteOutputs({ prior, changes }: Plan): [Step, Value][] {
  const isRemoteState = ({ type }: { type: string }): boolean => type === "terraform_remote_state";
  return [
    ...prior.filter(isRemoteState).map(({ values }): Value => values),
    ...changes.filter(isRemoteState).flatMap(({ before, after }): Value[] => [before, after]),
  ].flatMap((values) => childEntries(childAt(values, "outputs")));
}

/** The names of the outputs that any module of the repository declares sensitive. */
export function findSensitiveOutputs(code: Code): Set<Step> {
  const outputs = code.snapshot.paths
    .filter(
      (path) =>
        /\.(?:tf|tofu)(?:\.json)?$/.test(path) &&
        unlessUserError(() => code.snapshot.bytes(path))?.includes("sensitive"),
    )
    .flatMap((path) => code.file(path) ?? [])
    .flatMap((file) => findBlocks(file, "output"));
  return new Set(outputs.flatMap((block) => (isTrueAt(block, "sensitive") ? block.labels : [])));
}

/** The settings of the environment and the backend, any of which a diagnostic may quote. */
function collectSettings(side: ResolvedTarget | undefined, env: NodeJS.ProcessEnv): [string, Value][] {
  const environment = Object.entries(side?.env ?? env)
    // The resolved target tells which variables the root takes. Without one, each counts as a token.
    .filter(([name]) => !(side && /^TF_(?:VAR_|CLI_ARGS)/.test(name)))
    .map(([name, text]): [string, Value] => [/^TF_(?:TOKEN|VAR)_/.test(name) ? "token" : name, text ?? null]);
  return [
    ...environment,
    ...(side?.backend.given ?? []).map(([name, { value }]): [string, Value] => [name, value ?? null]),
  ];
}
