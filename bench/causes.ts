// How right the tracer is, with the engine as the judge, and how fast it is on plans of several shapes.
// EDITS sets how many edits are judged for each kind of module, and SEED the first generated pull request. Errors are listed on the way.
import assert from "node:assert/strict";
import { Tracer } from "../src/causes/tracer.ts";
import { parsePlan } from "../src/plan/parse.ts";
import { judgeOrigins, type Modules, planSeed, type Score, scoreSeed } from "../test/causes/oracle/oracle.ts";
import { block, call, data, moved, variables } from "../test/causes/support.ts";
import { change, created, LATER, planOf } from "../test/rules/plan/support.ts";
import { subjectOf } from "../test/support/subject.ts";
import { alternate, type Result, ratio } from "./support/measure.ts";

const EDITS = Number(process.env.EDITS ?? 400);
/** Far from the seeds of the tests. */
const FIRST_SEED = Number(process.env.SEED ?? 10_000);
const [SMALL, LARGE] = [5_000, 50_000];

async function accuracy(modules: Modules): Promise<Result[]> {
  const scores: Score[] = [];
  const origins = { anyway: 0, blamed: 0 };
  const total = (count: (score: Score) => number): number => scores.reduce((sum, score) => sum + count(score), 0);
  for (let seed = FIRST_SEED; total(({ edits }) => edits) < EDITS; seed++) {
    const plans = await planSeed(seed, modules);
    const score = scoreSeed(plans);
    const { anyway, blamed } = judgeOrigins(plans);
    for (const address of blamed) console.error(`blamed: ${address}`);
    origins.anyway += anyway;
    origins.blamed += blamed.length;
    for (const kind of ["wrong", "missed"] as const) for (const pair of score[kind]) console.error(`${kind}: ${pair}`);
    scores.push(score);
  }
  const right = total((score) => score.right.length);
  const share = (work: string, part: number, whole: number, atLeast: number): Result => ({
    work: `${work}, ${total(({ edits }) => edits)} generated edits, ${modules} modules`,
    beside: "plans without each edit, and with it alone",
    measured: `${(part / whole).toFixed(3)} (${part} of ${whole})`,
    goal: `≥ ${atLeast}`,
    met: part / whole >= atLeast,
  });
  return [
    share("Recall of causes", right, right + total(({ missed }) => missed.length), 0.99),
    share("Precision of causes", right, right + total(({ wrong }) => wrong.length), 0.97),
    share("Unapplied changes not blamed on the pull request", origins.anyway - origins.blamed, origins.anyway, 0.99),
    share(
      "Changes that need no plan of the base",
      total(({ certain }) => certain),
      total(({ changes }) => changes),
      0.9,
    ),
    share(
      "Pull requests that need no plan of the base",
      total(({ certain, changes }) => Number(certain === changes)),
      scores.length,
      0.8,
    ),
  ];
}

/** The files on one side, where `value` is 1 on the base and 2 on the head, and the change of index `n`. */
interface Shape {
  files(each: (make: (n: number) => string) => string, value: number): Record<string, string>;
  change(n: number): unknown;
}

const updated = (address: string): unknown => change(address, { input: 1 }, { input: 2 });

const SHAPES: Record<string, Shape> = {
  "modules, each with its own line in a var file": {
    files: (each, value) => ({
      "main.tf":
        block('variable "all"', "type = map(object({ size = number, zone = optional(string) }))") +
        call("m", "./m", "for_each = var.all", "name = each.key", "all = var.all"),
      "m/main.tf":
        variables("name", "all") + block("locals", "own = var.all[var.name]") + data("a", "input = local.own.size"),
      "terraform.tfvars": `all = {\n${each((n) => `k${n} = { size = ${value} }\n`)}}\n`,
    }),
    change: (n) => updated(`module.m["k${n}"].terraform_data.a`),
  },
  "new items of a counted list": {
    files: (each, value) => ({
      "main.tf": variables("all") + data("a", "count = length(var.all)", "input = var.all[count.index]"),
      "terraform.tfvars": `all = [\n${value === 1 ? "" : each((n) => `"item-${n}",\n`)}]\n`,
    }),
    change: (n) => created(`terraform_data.a[${n}]`, { id: LATER, input: `item-${n}` }),
  },
  "blocks in one cascade": {
    files: (each, value) => ({
      "main.tf": each((n) => data(`r${n}`, `input = ${n === 0 ? value : `terraform_data.r${n - 1}.id`}`)),
    }),
    change: (n) =>
      change(
        `terraform_data.r${n}`,
        { id: "x", input: 1 },
        { id: LATER, input: n === 0 ? 2 : LATER },
        { forcedBy: ["input"] },
      ),
  },
  "moved blocks": {
    files: (each, value) => ({
      "main.tf": data(`v${value}`, "for_each = var.all") + variables("all"),
      "moved.tf": value === 1 ? "" : each((n) => moved(`terraform_data.v1["k${n}"]`, `terraform_data.v2["k${n}"]`)),
      "terraform.tfvars": `all = {\n${each((n) => `k${n} = 1\n`)}}\n`,
    }),
    change: (n) =>
      change(
        `terraform_data.v2["k${n}"]`,
        {},
        {},
        { actions: ["no-op"], previous_address: `terraform_data.v1["k${n}"]` },
      ),
  },
};

/** Parses all beforehand, and gives the work of tracing alone. */
function tracing(shape: Shape, size: number): () => Tracer {
  const indexes = [...Array(size).keys()];
  const files = (value: number) => shape.files((make) => indexes.map(make).join(""), value);
  const subject = subjectOf({ base: files(1), head: files(2) });
  for (const { code } of [subject.head, subject.base]) code.file("terraform.tfvars");
  const plan = parsePlan("plan", Buffer.from(planOf(indexes.map(shape.change))));
  return () => {
    const tracer = new Tracer(subject, plan);
    const traces = [...tracer.traceAll(new Map()).values()];
    assert.equal(traces.filter(({ causes, isGuess }) => causes.length > 0 && !isGuess).length, size);
    return tracer;
  };
}

function mebibytesHeldBy(make: () => unknown): number {
  const used = (): number => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  };
  const before = used();
  const held = [make()];
  return ((used() - before) / 2 ** 20) * held.length;
}

const referencePlan = planOf(Array.from({ length: LARGE }, (_, n) => updated(`terraform_data.a[${n}]`)));
const parseJson = (): unknown => JSON.parse(referencePlan);

async function speed([name, shape]: [string, Shape]): Promise<Result[]> {
  const traceLarge = tracing(shape, LARGE);
  const [small, large, theirs] = await alternate([tracing(shape, SMALL), traceLarge, parseJson]);
  const growth = large / small;
  return [
    ratio({ work: `Tracing 5,000 changes: ${name}`, beside: "JSON.parse of 50,000", ours: small, theirs, atMost: 8 }),
    {
      work: `Tracing 50,000 changes: ${name}`,
      beside: "5,000 changes",
      measured: `${growth.toFixed(1)}× (${large.toFixed(2)} s, ${mebibytesHeldBy(traceLarge).toFixed(0)} MiB held)`,
      goal: "≤ 20×",
      met: growth <= 20,
    },
  ];
}

export default async function measure(): Promise<Result[]> {
  const rows = EDITS > 0 ? [...(await accuracy("local")), ...(await accuracy("downloaded"))] : [];
  for (const shape of Object.entries(SHAPES)) rows.push(...(await speed(shape)));
  return rows;
}
