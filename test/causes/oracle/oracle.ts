// The engine as the judge of the tracer. An edit must be named for each change that vanishes or alters when it is reverted.
// It may be named for a change that it brings about alone: of two such edits, reverting either shows nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tracer, type Traces } from "../../../src/causes/tracer.ts";
import { readFetchedModules } from "../../../src/engine/checkout/module-code.ts";
import { parsePlan } from "../../../src/plan/parse.ts";
import type { Plan, PlannedChange } from "../../../src/plan/plan.ts";
import { remember } from "../../../src/support/collections.ts";
import { DownloadedCode, type Downloads, requestKey } from "../../../src/terraform/downloaded.ts";
import type { Module } from "../../../src/terraform/module.ts";
import { fingerprint } from "../../../src/terraform/value.ts";
import { scratchFolder, writeFiles } from "../../support/files.ts";
import { publishModule } from "../../support/modules.ts";
import { output } from "../../support/process.ts";
import { subjectOf } from "../../support/subject.ts";
import { defaultEngine, toolEnv } from "../../support/toolchain.ts";
import { generateCaller, generateReleases } from "./downloaded.ts";
import type { Draft, Edit } from "./draft.ts";
import { generate, VAR_FILE } from "./generate.ts";

/** Whether the modules lie in the repository, or the engine downloads them. */
export type Modules = "local" | "downloaded";

/** A generated pull request, and its plan JSON: with all edits, without each, and with each alone. */
export interface Plans {
  readonly seed: number;
  readonly draft: Draft;
  readonly edits: readonly Edit[];
  readonly downloads: Downloads;
  readonly all: string;
  readonly without: readonly string[];
  readonly alone: readonly string[];
}

/** Each entry is a pair of a change and an edit. A cause that lies in no edit counts as wrong. */
export interface Score {
  readonly edits: number;
  readonly right: string[];
  readonly wrong: string[];
  readonly missed: string[];
  readonly changes: number;
  /** The changes that are traced for certain, and so need no plan of the base. */
  readonly certain: number;
}

export async function planSeed(seed: number, modules: Modules): Promise<Plans> {
  const { draft, edits } =
    modules === "local" ? generate(seed) : generateCaller(seed, (await publishModule(generateReleases(seed))).source);
  const downloads = new Map<string, Module>();
  const options = { cwd: scratchFolder(), env: await toolEnv({ providers: [] }) };
  const engine = (...args: string[]): Promise<string> => output(defaultEngine, args, options);
  const flags = ["-input=false", "-no-color", `-var-file=${VAR_FILE}`];
  const write = async (made: readonly Edit[]): Promise<void> => {
    writeFiles(options.cwd, draft.render(made).files);
    if (made.length > 0 && !edits.some(({ kind }) => kind.endsWith("module") || kind === "version")) return;
    await engine("get");
    if (modules === "downloaded") downloads.set(...readDownload(options.cwd));
  };
  const planned = new Map<string, Promise<string>>();
  const plan = (made: readonly Edit[]): Promise<string> =>
    remember(planned, made.map((edit) => edits.indexOf(edit)).join(), async () => {
      await write(made);
      await engine("plan", ...flags, "-out=plan");
      return engine("show", "-json", "plan");
    });
  await write([]);
  await engine("apply", ...flags, "-auto-approve");
  const without: string[] = [];
  const alone: string[] = [];
  for (const edit of edits) {
    without.push(await plan(edits.filter((other) => other !== edit)));
    alone.push(await plan([edit]));
  }
  return { seed, draft, edits, downloads, all: await plan(edits), without, alone };
}

/** The module that the engine has just fetched, as a review reads it. */
function readDownload(cwd: string): [string, Module] {
  const top = join(cwd, ".terraform/modules");
  const records = JSON.parse(readFileSync(join(top, "modules.json"), "utf8"))
    .Modules.filter(({ Key }) => Key !== "")
    .map((record) => ({ ...record, Dir: record.Dir.replace(".terraform/modules/", "") }));
  const { Source: source } = records.find(({ Key }) => Key === "service");
  const fetched = readFetchedModules(top, records).get("service");
  return [requestKey({ source }), new DownloadedCode().module(fetched, defaultEngine)];
}

function trace({ all, downloads }: Plans, files: Record<"base" | "head", Record<string, string>>): Traces {
  const { head, base, ...rest } = subjectOf(files, { varFiles: [VAR_FILE] });
  const subject = { ...rest, head: head.withDownloads(downloads), base: base.withDownloads(downloads) };
  return new Tracer(subject, read(all)).traceAll(new Map());
}

function read(json: string): Plan {
  return parsePlan("plan", Buffer.from(json));
}

function outcomeOf({ address, engineActions, after }: PlannedChange): string {
  return `${address.text} ${engineActions} ${fingerprint(after)}`;
}

function outcomesOf(json: string): Set<string> {
  return new Set(read(json).changes.map(outcomeOf));
}

/** A line, and those next to it that are the same. No diff can tell which of them came or went. */
function twinsOf(text: string, line: number): number[] {
  const lines = text.split("\n");
  return [line - 1, line, line + 1].filter((other) => lines[other - 1] === lines[line - 1]);
}

export function scoreSeed(plans: Plans): Score {
  const { seed, draft, edits } = plans;
  const sides = { base: draft.render([]), head: draft.render(edits) };
  const [without, alone] = [plans.without.map(outcomesOf), plans.alone.map(outcomesOf)];
  const traces = trace(plans, { base: sides.base.files, head: sides.head.files });

  const score = { right: [] as string[], wrong: [] as string[], missed: [] as string[], certain: 0 };
  const nameOf = (edit: Edit): string =>
    `${edit.kind} (${[sides.head, sides.base].flatMap(({ lines }) => lines.get(edit))[0]})`;
  for (const [change, { causes, isGuess }] of traces) {
    const outcome = outcomeOf(change);
    const needed = edits.filter((_, index) => !without[index]?.has(outcome)).map(nameOf);
    const enough = edits.filter((_, index) => alone[index]?.has(outcome)).map(nameOf);
    const blamed = causes.map(({ file, line, side }) => {
      const twins = twinsOf(sides[side].files[file] ?? "", line).map((twin) => `${file}:${twin}`);
      const edit = edits.find((candidate) => sides[side].lines.get(candidate)?.some((own) => twins.includes(own)));
      return edit ? nameOf(edit) : `no edit (${side} ${file}:${line})`;
    });
    const isExplained = needed.length > 0 || enough.some((name) => blamed.includes(name));
    for (const name of new Set([...(isExplained ? needed : enough), ...blamed])) {
      const isCause = needed.includes(name) || enough.includes(name);
      const verdict = !isCause ? "wrong" : blamed.includes(name) ? "right" : "missed";
      score[verdict].push(`seed ${seed}: ${change.action} ${change.address.text}: ${name}`);
    }
    if (causes.length > 0 && !isGuess) score.certain++;
  }
  return { ...score, edits: edits.length, changes: traces.size };
}

/**
 * Takes each edit in turn for the whole pull request, with the others merged but not applied. Of the changes that the
 * base would then make in the same way and the edit alone would not, `blamed` are those that the tracer is certain of.
 */
export function judgeOrigins(plans: Plans): { anyway: number; blamed: string[] } {
  const { seed, draft, edits } = plans;
  const head = draft.render(edits).files;
  const anyway = edits.flatMap((edit, index) => {
    const base = draft.render(edits.filter((other) => other !== edit)).files;
    const [onBase, own] = [outcomesOf(plans.without[index] as string), outcomesOf(plans.alone[index] as string)];
    const traces = trace(plans, { base, head });
    return [...traces].filter(([change]) => onBase.has(outcomeOf(change)) && !own.has(outcomeOf(change)));
  });
  const blamed = anyway.filter(([, { causes, isGuess }]) => causes.length > 0 && !isGuess);
  return { anyway: anyway.length, blamed: blamed.map(([{ address }]) => `seed ${seed}: ${address.text}`) };
}
