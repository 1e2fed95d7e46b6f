// All the ways from one planned change back to the pull request.
import { parseAddress } from "../../plan/address.ts";
import { startsWith } from "../../plan/path.ts";
import type { PlannedChange } from "../../plan/plan.ts";
import type { Path } from "../../plan/value.ts";
import type { Cause } from "../../report/report.ts";
import type { ModuleInstance } from "../scope/instance.ts";
import { explain } from "../values/explain.ts";
import { isNone, NONE, type Reasons, union, widen } from "../values/reasons.ts";
import { attributeReasons, isConfigured } from "./attributes.ts";
import { awaited, triggers } from "./lifecycle.ts";
import { providerEdits } from "./providers.ts";
import { Refactorings } from "./refactorings.ts";
import { existence, type Site, siteOf } from "./site.ts";

export interface Ways {
  /** What brings the action about. One that is certain settles that the change is the pull request's. */
  readonly deciding: readonly Reasons[];
  /** What only alters the values of an object that is created or replaced anyway. */
  readonly altering: readonly Reasons[];
  readonly why?: string;
}

export const NO_WAYS: Ways = { deciding: [], altering: [] };

export class Pathfinder {
  readonly #refactorings = new Refactorings();
  providerLines: ReadonlyMap<string, readonly Cause[]> = new Map();

  constructor(private readonly root: ModuleInstance) {}

  waysTo(change: PlannedChange): Ways {
    // It was left by an earlier apply.
    if (change.deposed) return NO_WAYS;
    const { site, arrival } = this.#locate(change);
    const ways = this.#byAction(site, change);
    const found = { ...ways, deciding: some([arrival, ...ways.deciding]), altering: some(ways.altering) };
    const isExplained = change.action === "move" || change.action === "import" ? found.deciding : some(ways.deciding);
    if (isExplained.length > 0 || IMPOSED.has(change.reason)) return found;
    return { ...found, deciding: some([arrival, this.#guess(site, change, found)]) };
  }

  /** Why the value at `path` differs, if the configuration sets it. */
  configured(change: PlannedChange, path: Path): Reasons | undefined {
    const { site } = this.#locate(change);
    const reasons = union(attributeReasons(site, change, path), widen(site.foreign?.edits() ?? NONE));
    return isConfigured(site, path) || !isNone(reasons) ? reasons : undefined;
  }

  /** The change's place in the code, and the edits that move or import the object to there. */
  #locate(change: PlannedChange): { site: Site; arrival: Reasons } {
    const { address, previousAddress, importing } = change;
    const site = siteOf(this.root, address);
    if (!importing && !previousAddress) return { site, arrival: NONE };
    const isNew = existence(site, "head").reasons;
    if (!previousAddress)
      return { site, arrival: union(this.#refactorings.naming(site, "import", "to", address), isNew) };
    const former = parseAddress(previousAddress);
    const moves = union(
      this.#refactorings.naming(site, "moved", "to", address),
      this.#refactorings.naming(siteOf(this.root, former), "moved", "from", former),
    );
    // Adding or removing `count` moves an instance without any block.
    const arrival = isNone(moves) ? isNew : moves;
    if (isNone(arrival)) return { site, arrival };
    if (former.modules.length === address.modules.length) return { site: siteOf(this.root, address, former), arrival };
    return { site, arrival: change.leaves.length > 0 ? union(arrival, isNew) : arrival };
  }

  #byAction(site: Site, change: PlannedChange): Ways {
    const { action, address, leaves, replacePaths } = change;
    const at = (paths: readonly Path[]): Reasons[] => paths.map((path) => attributeReasons(site, change, path));
    const paths = leaves.map(({ path }) => path);
    switch (action) {
      case "delete":
      case "forget": {
        const { levels, why } = existence(site, "base");
        return {
          deciding: [this.#refactorings.naming(site, "removed", "from", address), ...levels],
          altering: [],
          why,
        };
      }
      case "create": {
        const { levels, why } = existence(site, "head");
        return { deciding: levels, altering: at(paths), why };
      }
      case "read": {
        const { levels, why } = existence(site, "head");
        const edits = site.resource?.edits() ?? NONE;
        if (change.reason === "read_because_config_unknown") return { deciding: [...levels, edits], altering: [], why };
        return { deciding: [...levels, awaited(site)], altering: [edits], why };
      }
      case "replace": {
        const forcing = leaves.filter(({ forces }) => forces).map(({ path }) => path);
        const unlisted = replacePaths.filter((forced) => !forcing.some((path) => startsWith(path, forced)));
        const triggered = change.reason === "replace_by_triggers" ? triggers(site.resource) : NONE;
        const order = explain(site.resource?.valueOf(site.resource.pair.setting("create_before_destroy")) ?? {});
        const others = leaves.filter(({ forces }) => !forces).map(({ path }) => path);
        return { deciding: [triggered, ...at([...forcing, ...unlisted])], altering: [...at(others), order] };
      }
      default:
        return { deciding: at(paths), altering: [] };
    }
  }

  /** Where no attribute leads to an edit, any edit near the resource may be behind it in a way that we cannot see. */
  #guess(site: Site, change: PlannedChange, { altering }: Ways): Reasons {
    const isAlteration = change.action === "update" || change.action === "replace";
    const block = site.foreign ?? (isAlteration ? site.resource : undefined);
    const near = union(block?.edits() ?? NONE, change.action === "delete" ? NONE : providerEdits(site, change));
    const upgrade = isAlteration && altering.length === 0 ? this.providerLines.get(change.provider) : undefined;
    return widen(isNone(near) && upgrade?.length ? { ...NONE, lines: upgrade } : near);
  }
}

/** Replacements that no code asks for. */
const IMPOSED = new Set<unknown>(["replace_because_tainted", "replace_by_request"]);

function some(all: readonly Reasons[]): Reasons[] {
  return [...new Set(all)].filter((reasons) => !isNone(reasons));
}
