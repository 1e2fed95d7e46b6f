// How right previews are, with real applies as the judge, and what they cost. ESTATES sets how many are judged.
import assert from "node:assert/strict";
import { chunk } from "../src/support/collections.ts";
import { type Judgement, judge } from "../test/review/dependents/oracle.ts";
import { applied, data, from, output, reader, withStateUrl } from "../test/review/dependents/support.ts";
import { reportOf } from "../test/support/cli.ts";
import { alternate, type Result, ratio } from "./support/measure.ts";

const ESTATES = Number(process.env.ESTATES ?? 100);
/** Far from the seeds of the tests. */
const FIRST_SEED = 10_000;
const SIDE_BY_SIDE = 25;

async function accuracy(): Promise<Result[]> {
  const judgements: Judgement[] = [];
  const seeds = Array.from({ length: ESTATES }, (_, index) => FIRST_SEED + index);
  for (const [index, some] of chunk(seeds, SIDE_BY_SIDE).entries()) judgements.push(await judge(some, index % 2 === 1));
  for (const kind of ["missed", "wrong", "untraced"] as const)
    for (const line of judgements.flatMap((judgement) => judgement[kind])) console.error(`${kind}: ${line}`);
  const total = (count: (judgement: Judgement) => number): number =>
    judgements.reduce((sum, one) => sum + count(one), 0);
  const share = (work: string, part: number, whole: number, atLeast?: number): Result => ({
    work: `${work}, ${ESTATES} generated estates`,
    beside: "applies of each root in turn",
    measured: `${(part / whole).toFixed(3)} (${part} of ${whole})`,
    goal: atLeast === undefined ? "none" : `≥ ${atLeast}`,
    met: part / whole >= (atLeast ?? 0),
  });
  const [found, certain] = [total((one) => one.found.length), total((one) => one.certain)];
  const uncertain = { all: total((one) => one.uncertain.all), made: total((one) => one.uncertain.made) };
  return [
    share("Recall of previews", found, found + total(({ missed }) => missed.length), 1),
    share("Precision of previews with known values", certain - total(({ wrong }) => wrong.length), certain, 1),
    share('Changes previewed as "may" that happen', uncertain.made, uncertain.all),
  ];
}

async function cost(): Promise<Result> {
  const readers = ["a", "b", "c"];
  const net = (zone: string, size: number): string => output("zone", `"${zone}"`) + data("vpc", `input = ${size}`);
  const reading = (size: number): Record<string, string> =>
    Object.fromEntries(
      readers.map((dir) => [
        `${dir}/main.tf`,
        reader("net") + data("dns", `input = [${from("net", "zone")}, ${size}]`),
      ]),
    );
  const [previewing, editing] = [
    await applied(["net", ...readers], { "net/main.tf": net("north", 1), ...reading(1) }),
    await applied(["net", ...readers], { "net/main.tf": net("north", 1), ...reading(1) }),
  ];
  previewing.write({ "net/main.tf": net("south", 2) });
  editing.write({ "net/main.tf": net("north", 2), ...withStateUrl(editing, reading(2)) });
  const [ours, theirs] = await alternate([
    async () =>
      assert.equal((await reportOf(previewing)).targets[0]?.dependents?.flatMap((one) => one.changes).length, 3),
    async () => assert.equal((await reportOf(editing)).targets.flatMap(({ changes }) => changes).length, 4),
  ]);
  return ratio({
    work: "One target and three previews",
    beside: "a review of those four roots",
    ours,
    theirs,
    atMost: 1.1,
  });
}

export default async function (): Promise<Result[]> {
  return [...(await accuracy()), await cost()];
}
