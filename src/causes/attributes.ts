// From one attribute that differs in the plan to the edits behind it.

import type { PlannedChange } from "../plan/plan.ts";
import { COPIED_ATTRIBUTES, INHERITED_ARGUMENTS } from "../providers/index.ts";
import {
  asGuess,
  type Either,
  isNone,
  NONE,
  onBoth,
  type Provenance,
  union,
} from "../terraform/evaluator/provenance.ts";
import { contradicts, explain } from "../terraform/evaluator/values/explain.ts";
import {
  asScalar,
  asString,
  childValues,
  isUncomputed,
  perShape,
  reached,
  type Traced,
  valueKey,
} from "../terraform/evaluator/values/traced.ts";
import { type Path, UNKNOWN, valueAt } from "../terraform/value.ts";
import { noLongerIgnored } from "./lifecycle.ts";
import { providerArgument } from "./providers.ts";
import type { Site } from "./site.ts";
import { throughModule } from "./unread-modules.ts";
import { uploadedChanges } from "./uploads.ts";

/** Nothing for a value that only the provider works out. */
export function attributeReasons(site: Site, change: PlannedChange, path: Path): Provenance {
  const [name = "", ...rest] = path;
  const own = (argument: string): Place => descend(site.resource?.argument(argument) ?? {}, rest);
  const ofProvider = ([argument, ...steps]: Path): Place =>
    descend(providerArgument(site, change, `${argument}`), [...steps, ...rest]);
  // In `tags_all` and its kin, the provider joins an argument of the resource with one of its own.
  const copy = COPIED_ATTRIBUTES.get(`${name}`);
  const joined = copy?.defaults && copy;
  let place = own(joined?.argument ?? `${name}`);
  const isSet = place.isExact && place.head !== undefined && asScalar(place.head) !== null;
  let reasons = reasonsAt(place, change);
  if (!isSet && (joined || INHERITED_ARGUMENTS.has(`${name}`))) {
    place = ofProvider(joined?.defaults ?? [name]);
    const inherited = reasonsAt(place, change);
    reasons = union(reasons, site.foreign && !joined ? asGuess(inherited) : inherited);
  }
  if (site.foreign && isNone(reasons)) {
    reasons = throughModule(site.plan, site.foreign, site.modules.length, change, joined?.argument ?? name);
  }
  if (isDoubtful(site, change, path, place)) reasons = asGuess(reasons);
  if (change.action === "create") return reasons;
  return union(reasons, noLongerIgnored(site.resource, path), isSet ? NONE : uploaded(site, change, path));
}

/** Whether the block sets the attribute at `path`. */
export function isConfigured({ resource }: Site, [name, ...rest]: Path): boolean {
  const { head } = descend(resource?.argument(`${name}`) ?? {}, rest);
  return head !== undefined && asScalar(head) !== null;
}

interface Place extends Either<Traced> {
  /** Whether the path could be followed to its end. */
  readonly isExact: boolean;
  /** Why one side has nothing here. */
  readonly absence: Provenance;
}

/** The plan orders a set in its own way, so only a list of one, such as a single nested block, is entered. */
function descend(values: Either<Traced>, path: Path): Place {
  let place = values;
  let absence = NONE;
  for (const step of path) {
    const outer = place;
    const canEnter = (value: Traced | undefined): boolean => {
      if (!value || asScalar(value) === null) return true;
      return typeof step === "string"
        ? value.shape.kind === "map"
        : value.shape.kind === "list" && value.shape.items.length <= 1;
    };
    if (!canEnter(outer.head) || !canEnter(outer.base)) return { ...place, isExact: false, absence };
    place = onBoth((side) => {
      const value = outer[side];
      const child = value?.shape.kind === "map" ? value.shape.entries.get(`${step}`) : value && childValues(value)[0];
      if (value && !child) absence = union(absence, value.via, side === "head" ? value.provenance : NONE);
      return value && child && reached(child, value.via);
    });
  }
  return { ...place, isExact: true, absence };
}

function reasonsAt(place: Place, { action }: PlannedChange): Provenance {
  if (!place.head && !place.base) return NONE;
  // What a new object reads from other new declarations is part of adding it, and no edit to it.
  if (action === "create" && place.base?.shape.kind === "error") return NONE;
  return union(explain(place), place.absence);
}

const contentOf = perShape((value) => childValues(value).map(valueKey).sort().join());

/** Whether the edit that we found may be one that the provider does not notice, beside a change from elsewhere. */
function isDoubtful({ plan }: Site, change: PlannedChange, path: Path, { head, base, isExact }: Place): boolean {
  if (isExact && head?.shape.kind === "scalar" && contradicts(head, valueAt(change.after, path))) return true;
  if (asString(head) !== undefined && asString(head) === asString(base)) return true;
  if (head?.shape.kind === "list" && base?.shape.kind === "list" && contentOf(head) === contentOf(base)) return true;
  return (!isExact || isUncomputed(head) || isUncomputed(base)) && plan.hasDrifted(change, path[0]);
}

/** A computed attribute beside a path, such as a hash of the folder that it names. */
function uploaded({ module }: Site, { after }: PlannedChange, path: Path): Provenance {
  const reasons = uploadedChanges(valueAt(after, path.slice(0, -1)), module.files);
  if (isNone(reasons)) return reasons;
  return `${path.at(-1)}`.endsWith("hash") && valueAt(after, path) !== UNKNOWN ? reasons : asGuess(reasons);
}
