// Instances of one resource, named together: `aws_instance.web[3]` to `[12]`.
import { number } from "../counts.ts";
import type { Line, Span } from "../document/document.ts";
import { name, series } from "../document/spans.ts";

const INSTANCE_KEY = /\[(?:\d+|"[^"\\]*(?:\\.[^"\\]*)*")\]/g;

/** Keys that count up by one, or a single key. */
interface Run {
  first: string;
  last: string;
  length: number;
}

/** The address with `[*]` for each instance key, also those of its modules. */
export function withoutKeys(address: string): string {
  return address.replace(INSTANCE_KEY, "[*]");
}

/** Names addresses that differ only in their keys, with at most `most` keys or ranges. */
export function nameInstances(addresses: readonly string[], most: number): Span[] {
  const [first = ""] = addresses;
  if (addresses.length === 1) return [name(first)];
  const keys = addresses.map((address) => address.match(INSTANCE_KEY) ?? []);
  const varies = (keys[0] ?? []).map((key, position) => keys.some((others) => others[position] !== key));
  const runs = runsOf(keys.map((own) => own.filter((_, position) => varies[position]).join("")));
  const total = ` (${number(addresses.length)}\u00a0instances)`;
  const hidden = runs.length > most + 1;
  const list = (show: (run: Run) => Line): Span[] =>
    hidden ? [...runs.slice(0, most).flatMap((run) => [...show(run), ", "]), "…"] : series(runs, most, show);

  if (varies.indexOf(true) === varies.length - 1 && first.endsWith("]")) {
    return [...list((run) => nameRun(run === runs[0] ? { ...run, first } : run)), total];
  }
  let position = 0;
  const pattern = first.replace(INSTANCE_KEY, (key) => (varies[position++] ? "[*]" : key));
  return [name(pattern), " for ", ...list(nameRun), total];
}

/** Splits addresses so that `nameInstances` leaves none of them unnamed. */
export function inNameableGroups<Item extends { address: string }>(items: readonly Item[], most: number): Item[][] {
  const groups: Item[][] = [[]];
  let runs = 0;
  for (const [index, item] of items.entries()) {
    if (!isNext(items[index - 1]?.address ?? "", item.address) && ++runs > most) {
      groups.push([]);
      runs = 1;
    }
    groups.at(-1)?.push(item);
  }
  return groups;
}

function runsOf(keys: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (const key of keys) {
    const run = runs.at(-1);
    if (run && isNext(run.last, key)) Object.assign(run, { last: key, length: run.length + 1 });
    else runs.push({ first: key, last: key, length: 1 });
  }
  return runs;
}

/** Whether `next` is `previous` with its last key, a number, one higher. */
function isNext(previous: string, next: string): boolean {
  return (
    previous !== next && next === previous.replace(/\[(\d+)\](?=[^[\]"]*$)/, (_, index) => `[${Number(index) + 1}]`)
  );
}

function nameRun({ first, last, length }: Run): Line {
  return length === 1 ? [name(first)] : [name(first), " to ", name(last)];
}
