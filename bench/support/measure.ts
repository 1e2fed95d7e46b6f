/** One row of `npm run bench`. A benchmark is bench/NAME.ts, whose default export resolves to its rows. */
export interface Result {
  work: string;
  beside?: string;
  measured: string;
  goal: string;
  met: boolean;
}

type Work = () => unknown;

export async function seconds(work: Work): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * The median seconds of each side. The sides take turns, and the order flips every round,
 * so that a warm cache or a busy spell of the machine favours none.
 */
export async function alternate<const Sides extends readonly Work[]>(
  sides: Sides,
  rounds = 3,
): Promise<{ [Index in keyof Sides]: number }> {
  const runs = sides.map((work) => ({ work, times: [] as number[] }));
  for (let round = 0; round < Number(process.env.ROUNDS ?? rounds); round++) {
    for (const { work, times } of round % 2 === 0 ? runs : runs.toReversed()) times.push(await seconds(work));
  }
  return runs.map(({ times }) => median(times)) as { [Index in keyof Sides]: number };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (Number(sorted[Math.floor(middle)]) + Number(sorted[Math.ceil(middle)])) / 2;
}

interface Comparison {
  work: string;
  beside: string;
  ours: number;
  theirs: number;
  atMost: number;
  /** What is counted, if not seconds. */
  unit?: string;
}

/** A row that holds our work against a reference from the same run, so that its goal fits a machine of any speed. */
export function ratio({ work, beside, ours, theirs, atMost, unit }: Comparison): Result {
  const amounts = unit ? `${ours} / ${theirs} ${unit}` : `${ours.toFixed(2)} s / ${theirs.toFixed(2)} s`;
  return {
    work,
    beside,
    measured: `${(ours / theirs).toFixed(2)}× (${amounts})`,
    goal: `≤ ${atMost}×`,
    met: ours / theirs <= atMost,
  };
}
