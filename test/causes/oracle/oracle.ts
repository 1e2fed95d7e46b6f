// The engine as the judge of the tracer. An edit's effects are the changes that vanish or alter when it is reverted.
import { Tracer } from "../../../src/causes/tracer.ts";
import { parsePlan } from "../../../src/plan/parse.ts";
import type { Plan, PlannedChange } from "../../../src/plan/plan.ts";
import { fingerprint } from "../../../src/terraform/value.ts";
import { scratchFolder, writeFiles } from "../../support/files.ts";
import { output } from "../../support/process.ts";
import { subjectOf } from "../../support/subject.ts";
import { defaultEngine, toolEnv } from "../../support/toolchain.ts";
import type { Edit } from "./draft.ts";
import { generate, VAR_FILE } from "./generate.ts";

/** Plan JSON: with all edits, and without each. */
export interface Plans {
  readonly all: string;
  readonly without: readonly string[];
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

export async function planSeed(seed: number): Promise<Plans> {
  const { draft, edits } = generate(seed);
  const options = { cwd: scratchFolder(), env: await toolEnv({ providers: [] }) };
  const engine = (...args: string[]): Promise<string> => output(defaultEngine, args, options);
  const flags = ["-input=false", "-no-color", `-var-file=${VAR_FILE}`];
  const write = async (made: readonly Edit[]): Promise<void> => {
    writeFiles(options.cwd, draft.render(made).files);
    if (made.length === 0 || edits.some(({ kind }) => kind.endsWith("module"))) await engine("get");
  };
  const plan = async (made: readonly Edit[]): Promise<string> => {
    await write(made);
    await engine("plan", ...flags, "-out=plan");
    return engine("show", "-json", "plan");
  };
  await write([]);
  await engine("apply", ...flags, "-auto-approve");
  const without: string[] = [];
  for (const edit of edits) without.push(await plan(edits.filter((other) => other !== edit)));
  return { all: await plan(edits), without };
}

function read(json: string): Plan {
  return parsePlan("plan", Buffer.from(json));
}

function outcomeOf({ address, engineActions, after }: PlannedChange): string {
  return `${address.text} ${engineActions} ${fingerprint(after)}`;
}

/** A line, and those next to it that are the same. No diff can tell which of them came or went. */
function twinsOf(text: string, line: number): number[] {
  const lines = text.split("\n");
  return [line - 1, line, line + 1].filter((other) => lines[other - 1] === lines[line - 1]);
}

export function scoreSeed(seed: number, plans: Plans): Score {
  const { draft, edits } = generate(seed);
  const sides = { base: draft.render([]), head: draft.render(edits) };
  const subject = subjectOf({ base: sides.base.files, head: sides.head.files }, { varFiles: [VAR_FILE] });
  const outcomes = plans.without.map((json) => new Set(read(json).changes.map(outcomeOf)));
  const traces = new Tracer(subject, read(plans.all)).traceAll(new Map());

  const score = { right: [] as string[], wrong: [] as string[], missed: [] as string[], certain: 0 };
  const nameOf = (edit: Edit): string =>
    `${edit.kind} (${[sides.head, sides.base].flatMap(({ lines }) => lines.get(edit))[0]})`;
  for (const [change, { causes, isGuess }] of traces) {
    const effective = edits.filter((_, index) => !outcomes[index]?.has(outcomeOf(change))).map(nameOf);
    const blamed = causes.map(({ file, line, side }) => {
      const twins = twinsOf(sides[side].files[file] ?? "", line).map((twin) => `${file}:${twin}`);
      const edit = edits.find((candidate) => sides[side].lines.get(candidate)?.some((own) => twins.includes(own)));
      return edit ? nameOf(edit) : `no edit (${side} ${file}:${line})`;
    });
    for (const name of new Set([...effective, ...blamed])) {
      const verdict = !effective.includes(name) ? "wrong" : blamed.includes(name) ? "right" : "missed";
      score[verdict].push(`seed ${seed}: ${change.action} ${change.address.text}: ${name}`);
    }
    if (causes.length > 0 && !isGuess) score.certain++;
  }
  return { ...score, edits: edits.length, changes: traces.size };
}

/**
 * Takes each edit in turn for the whole pull request, with the others merged but not applied. Of the changes that the
 * base would then make in the same way, `blamed` are those that the tracer is certain of.
 */
export function judgeOrigins(seed: number, plans: Plans): { anyway: number; blamed: string[] } {
  const { draft, edits } = generate(seed);
  const [head, plan] = [draft.render(edits).files, read(plans.all)];
  const anyway = edits.flatMap((edit, index) => {
    const base = draft.render(edits.filter((other) => other !== edit)).files;
    const onBase = new Set(read(plans.without[index] as string).changes.map(outcomeOf));
    const traces = new Tracer(subjectOf({ base, head }, { varFiles: [VAR_FILE] }), plan).traceAll(new Map());
    return [...traces].filter(([change]) => onBase.has(outcomeOf(change)));
  });
  const blamed = anyway.filter(([, { causes, isGuess }]) => causes.length > 0 && !isGuess);
  return { anyway: anyway.length, blamed: blamed.map(([{ address }]) => `seed ${seed}: ${address.text}`) };
}
