// Every source of one target's secrets.

import type { Plan, Transition } from "../plan/plan.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import type { Code } from "../terraform/code.ts";
import type { Step } from "../terraform/value.ts";
import { assignmentsOf } from "./assignments.ts";
import { wordsInCode } from "./code-words.ts";
import { Collector } from "./collector.ts";
import { settingsOf } from "./credentials.ts";
import { textsInJobFiles } from "./job-files.ts";
import { SHORTEST } from "./matcher.ts";
import { looksLikeName } from "./names.ts";
import { coverOfOld, oldInstanceKeys } from "./old-values.ts";
import type { PublicText } from "./public-text.ts";
import { remoteOutputsOf } from "./remote-state.ts";
import { type Scanner, scan } from "./scan.ts";
import type { SecretTexts } from "./secret-texts.ts";
import { collectTexts, sensitiveVariables, unaccountedTexts } from "./variables.ts";

/** What there is of a target: a plan made elsewhere may have no code, and a failed one has no plan. */
export interface Sources {
  readonly side?: ResolvedTarget;
  readonly base?: ResolvedTarget;
  readonly plan?: Plan;
  /** Those that its engine had from elsewhere than the code and the environment. */
  readonly tokens?: readonly string[];
}

/** What the targets of one run share. */
export interface Surroundings {
  readonly env: NodeJS.ProcessEnv;
  readonly tokens: readonly string[];
  readonly publicText: PublicText;
  sensitiveOutputs(code?: Code): ReadonlySet<Step>;
}

export interface Secrets {
  readonly texts: SecretTexts;
  /**
   * Texts too short to search for, that arrive without a mark to show their own place. A value that is exactly one of
   * them counts as that place.
   */
  readonly unmarked: ReadonlySet<string>;
  /** The variables whose values are secret, on both sides. */
  readonly variables: ReadonlySet<string>;
  /** The texts within all variables, by the variable's name. */
  readonly inputs: readonly (readonly [name: string, text: string])[];
}

/** Below this, equal values are a coincidence: a count of 3, a zone "a". */
const SHORTEST_UNMARKED = 3;

export function gatherSecrets({ side, base, plan, tokens = [] }: Sources, run: Surroundings): Secrets {
  const sides = [side, base].flatMap((found) => found ?? []);
  const env = { ...run.env, ...side?.target.env };
  const folder = side?.target.dir ?? ".";
  const sensitive = sensitiveVariables(sides, plan);
  let words: Set<string> | undefined;
  const collector = new Collector((text) => {
    words ??= new Set(sides.flatMap((found) => wordsInCode(found, sensitive)));
    return words.has(text);
  });

  for (const token of [...run.tokens, ...tokens]) collector.add(token);
  addCredentials(collector, settingsOf(side, env), (texts) => run.publicText.privateAmong(texts, folder));

  const assignments = [...assignmentsOf(side, env), ...(base ? assignmentsOf(base, {}) : [])];
  const inputs = [...assignments.map(({ name, value }) => [name, value] as const), ...(plan?.variables ?? [])];
  for (const [name, value] of inputs) collector.search(value, sensitive.has(name), name);
  const passed = run.publicText.privateAmong(unaccountedTexts(assignments, plan?.variables ?? new Map()), folder);
  for (const text of passed) collector.add(text);
  for (const text of run.publicText.privateAmong(side ? textsInJobFiles(side) : [], folder)) collector.add(text, true);

  const remote = (plan ? remoteOutputsOf(plan) : []).filter(([name]) =>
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

export function scannerOf({ texts, unmarked }: Pick<Secrets, "texts" | "unmarked">): Scanner {
  return { find: (text) => (unmarked.has(text) ? [{ start: 0, end: text.length }] : texts.find(text)) };
}

/** An output is secret by its name too. */
export function nameOf(transition: Transition): string | undefined {
  return "name" in transition ? String(transition.name) : undefined;
}

function addCredentials(
  collector: Collector,
  settings: ReturnType<typeof settingsOf>,
  privateAmong: (texts: string[]) => Set<string>,
): void {
  // `POSTGRES_PASSWORD: postgres` in a workflow is no reason to hide that word.
  const doubtful: string[] = [];
  const found: Scanner["found"] = (value) => {
    if (typeof value === "string" && looksLikeName(value)) doubtful.push(value);
    else collector.add(value);
  };
  for (const [name, value] of settings) scan({ find: () => [], found }, value, false, name);
  for (const text of privateAmong(doubtful.filter(({ length }) => length >= SHORTEST))) collector.add(text);
}

function addFromPlan(collector: Collector, plan: Plan, unmarked: ReadonlySet<string>): void {
  const reported = [...plan.changes, ...plan.outputs];
  for (const transition of [...reported, ...plan.drift, ...plan.unreported]) {
    collector.search(transition.before, transition.beforeSensitive, nameOf(transition));
    collector.search(transition.after, transition.afterSensitive, nameOf(transition));
  }
  for (const { values, sensitive } of plan.prior) collector.search(values, sensitive);

  // Old values are added only afterwards, so that the order of the changes does not matter.
  const scanner = scannerOf({ texts: collector.texts, unmarked });
  const old: Parameters<Collector["add"]>[] = oldInstanceKeys(scanner, plan.changes).map((key) => [key, true]);
  const noting: Scanner = { ...scanner, found: (value, incidental) => old.push([value, incidental]) };
  for (const transition of reported) {
    const { before, after, afterSensitive } = transition;
    if (before !== null) coverOfOld(noting, before, after, scan(scanner, after, afterSensitive, nameOf(transition)));
  }
  for (const [value, incidental] of old) collector.add(value, incidental);
}
