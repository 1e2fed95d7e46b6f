// Which ports a change opens to the internet that were not open before.
import type { Plan, PlannedChange } from "../../plan/plan.ts";
import { FIREWALLS } from "../../providers/index.ts";
import type { IngressRule } from "../../providers/provider.ts";
import { remember } from "../../support/collections.ts";
import { listed } from "../../support/text.ts";
import { type Path, textAt, UNKNOWN, type Value } from "../../terraform/value.ts";
import type { Gain, Reveal } from "./grants.ts";

const MOST_PORTS = 8;
const LAST_PORT = 65535;
const ALL = "all";
const PROTOCOLS = new Map(Object.entries({ "-1": ALL, "*": ALL, 1: "icmp", 6: "tcp", 17: "udp", 58: "icmpv6" }));

/** A range of ports that is open to the whole internet. */
interface Opening {
  readonly path: Path;
  readonly family: "IPv4" | "IPv6";
  /** In lower case, or ALL. */
  readonly protocol: string;
  readonly from: number;
  readonly to: number;
  /** The machines behind the firewall that it is for, or ALL. */
  readonly target: string;
}

type Range = [from: number, to: number];

export class Ingress {
  /** What each firewall has open now, whichever resource opens it: a rule may move from one to another. */
  readonly #open = new Map<string, OpenPorts>();

  constructor(plan: Plan) {
    for (const { type, values } of plan.prior) {
      const owner = findFirewall(type, values);
      if (owner !== undefined) remember(this.#open, owner, () => new OpenPorts()).add(findOpenings(type, values));
    }
  }

  gains({ type, after }: PlannedChange, before: Value, reveal: Reveal): Gain[] {
    const planned = findOpenings(type, after);
    if (planned.length === 0) return [];
    const [owner, earlierOwner] = [findFirewall(type, after), findFirewall(type, before)];
    // A renamed group keeps its rules. A rule that goes to another group opens that one.
    const isGroup = FIREWALLS.get(type)?.owner === "name";
    const keepsRules = isGroup || owner === undefined || owner === earlierOwner;
    const own = new OpenPorts().add(keepsRules ? findOpenings(type, before) : []);
    const shared = owner === undefined ? undefined : this.#open.get(owner);
    const opened = planned.filter((opening) => !own.covers(opening) && !shared?.covers(opening));
    const phrase = describeOpenings(opened, reveal);
    return opened.map(({ path, family, protocol, from, to, target }) => {
      const extent = [family, protocol, from, to, target].join();
      return { phrase, path, extent, kind: [family, protocol === ALL, from === to].join() };
    });
  }
}

/** Google writes a network as its name or its URL, and Azure's names count only within a resource group. */
function findFirewall(type: string, values: Value): string | undefined {
  const attribute = FIREWALLS.get(type)?.owner;
  const owner = attribute && textAt(values, attribute);
  if (!owner) return undefined;
  const name = attribute === "network" ? owner.split("/").at(-1) : owner;
  return [textAt(values, "resource_group_name"), textAt(values, "project"), name].join("/");
}

function findOpenings(type: string, values: Value): Opening[] {
  return FIREWALLS.get(type)?.ingress(values).flatMap(toOpenings) ?? [];
}

/** A `/1` counts as the whole internet, since two of them are the usual way round a ban on `/0`. */
function toOpenings({ path = [], sources, ports = [], targets = [], ...rule }: IngressRule): Opening[] {
  const families = new Set(
    sources.filter((source) => /\/[01]$/.test(source)).map((source) => (source.includes(":") ? "IPv6" : "IPv4")),
  );
  const written = rule.protocol === UNKNOWN ? ALL : String(rule.protocol).toLowerCase();
  const protocol = PROTOCOLS.get(written) ?? written;
  const hasPorts = ports.length > 0 && (["tcp", "udp", "sctp"].includes(protocol) || written === "*");
  return [...families].flatMap((family) =>
    (hasPorts ? ports : ["*"]).flatMap((range) => {
      const [from = 0, to = from] = range === "*" ? [0, LAST_PORT] : range.split("-").map(Number);
      return (targets.length > 0 ? targets : [ALL]).map((target) => ({ path, family, protocol, from, to, target }));
    }),
  );
}

/** Open ports, with a quick answer on whether a range lies within them. */
class OpenPorts {
  /** By family, protocol and target. */
  readonly #ranges = new Map<string, Range[]>();
  readonly #merged = new Map<string, Range[]>();

  add(openings: readonly Opening[]): this {
    for (const { family, protocol, target, from, to } of openings) {
      remember(this.#ranges, [family, protocol, target].join(), () => []).push([from, to]);
    }
    return this;
  }

  covers({ family, protocol, target, from, to }: Opening): boolean {
    const keys = [protocol, ALL].flatMap((wider) => [target, ALL].map((machines) => [family, wider, machines].join()));
    const merged = remember(this.#merged, keys.join(), () => merge(keys.flatMap((key) => this.#ranges.get(key) ?? [])));
    return merged.some(([first, last]) => first <= from && to <= last);
  }
}

function merge(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const [from, to] of ranges.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

/** The widest come first, since a long list is cut short. */
function describeOpenings(opened: readonly Opening[], reveal: Reveal): string {
  const widestFirst = opened.toSorted((a, b) => b.to - b.from - (a.to - a.from) || a.from - b.from);
  const ports = new Set(widestFirst.map((opening) => reveal(opening.path, portsText(opening)) ?? "a port"));
  const over = opened.every(({ family }) => family === "IPv6") ? " over IPv6" : "";
  return `opens ${listed([...ports], MOST_PORTS)} to the whole internet${over}`;
}

function portsText({ protocol, from, to }: Opening): string {
  const name = protocol === ALL ? "" : `${protocol.toUpperCase()} `;
  if (from === 0 && to === LAST_PORT) return `all ${name}traffic`;
  return from === to ? `${name}port ${from}` : `${name}ports ${from} to ${to}`;
}
