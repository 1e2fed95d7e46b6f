// The configuration is evaluated on both sides at once, with values that remember which edits made them differ.
// A change's causes are then read off the values at the places where its plan differs.

import type { Plan, PlannedChange } from "../plan/plan.ts";
import type { Cause } from "../report/report.ts";
import { remember, uniqueBy } from "../support/collections.ts";
import { naturally } from "../support/natural-order.ts";
import type { AffectedTarget } from "../targets/target.ts";
import type { Address } from "../terraform/address.ts";
import { DownloadedCode, type ModuleTexts } from "../terraform/downloaded.ts";
import { evaluate } from "../terraform/evaluator/evaluate.ts";
import { Files } from "../terraform/evaluator/functions/files.ts";
import { ModuleInstance } from "../terraform/evaluator/instance.ts";
import { LazyValues } from "../terraform/evaluator/lazy-values.ts";
import {
  asGuess,
  following,
  isNone,
  lineAt,
  NONE,
  onBoth,
  type Provenance,
  type Side,
} from "../terraform/evaluator/provenance.ts";
import type { Locate } from "../terraform/evaluator/syntax/fields.ts";
import { unchanged } from "../terraform/evaluator/syntax/merged.ts";
import { ModulePair } from "../terraform/evaluator/syntax/pairs.ts";
import { elementAt } from "../terraform/evaluator/values/elements.ts";
import { scalar, toValue } from "../terraform/evaluator/values/traced.ts";
import type { Expression } from "../terraform/hcl/syntax.ts";
import { type Path, UNKNOWN, type Value, valueAt } from "../terraform/value.ts";
import { type CausePaths, Pathfinder } from "./cause-paths.ts";
import { Inheritance } from "./inheritance.ts";
import { PlanView } from "./plan-view.ts";
import { findSite } from "./site.ts";

/** Why one change happens. */
export interface Trace {
  /** Changed lines, inherited ones included. Head lines are those of the checkout. Empty if none was found. */
  readonly causes: readonly Cause[];
  /** The addresses of the changed resources whose change leads here. */
  readonly follows: readonly string[];
  /** Whether the way back crossed something that we could not follow, so that the causes are a guess on the wide side. */
  readonly isGuess: boolean;
  /** Why an instance comes or goes, as a message without any value but a count. */
  readonly why?: string;
}

export type Traces = ReadonlyMap<PlannedChange, Trace>;

/** Finds the changed lines behind the changes of one plan. */
export class Tracer {
  readonly #view: PlanView;
  readonly #root: ModuleInstance;
  readonly #pathfinder: Pathfinder;
  readonly #inheritance = new Inheritance();
  readonly #ways = new Map<PlannedChange, CausePaths>();

  constructor(
    subject: AffectedTarget,
    private readonly plan: Plan,
    downloaded: ModuleTexts = new Map(),
  ) {
    this.#view = new PlanView(plan, (change, path) => following(change, () => this.#waysToValue(change, path)));
    this.#root = createRootInstance(subject, this.#view, downloaded);
    this.#pathfinder = new Pathfinder(this.#view, this.#root);
  }

  /** For the report, if a bug of ours has left changes without their causes. */
  get notes(): string[] {
    return [this.#root.context.lazyValues.bug ?? []].flat();
  }

  /** `providerLines` are the lines that move each provider to another version. */
  traceAll(providerLines: ReadonlyMap<string, readonly Cause[]>): Traces {
    this.#pathfinder.providerLines = providerLines;
    return new Map(this.plan.changes.map((change) => [change, this.#trace(change)]));
  }

  /** The root's input variables whose edits reach a change, or only the given paths of it. */
  variablesBehind(change: PlannedChange, paths?: readonly Path[]): { name: string; before?: Value; after?: Value }[] {
    const ways = paths?.flatMap((path) => this.#configured(change, path) ?? []) ?? all(this.#waysTo(change));
    const names = this.#inheritance.linesOf(ways).variables.toSorted(naturally);
    return names.map((name) => {
      const { head, base } = onBoth((side) =>
        this.#run(() => {
          const value = elementAt(this.#root.lookUp("var")[side], scalar(name));
          return value && toValue(value);
        }),
      );
      return { name, before: base, after: head };
    });
  }

  /** The value of an expression that stands in the block at `address`, if we can work all of it out or `read` takes less. */
  evaluate(side: Side, address: Address, expression: Expression, read: typeof toValue = toValue): Value | undefined {
    return this.#run(() => {
      const { module, modules, resource } = findSite(this.#view, this.#root, address);
      if (modules.length <= address.modules.length) return undefined;
      const value = evaluate(unchanged(expression), resource?.frame ?? { scope: module, bound: new Map() })[side];
      return value && read(value);
    });
  }

  #trace(change: PlannedChange): Trace {
    const found = this.#waysTo(change);
    const ways = all(found);
    const { lines, isGuess } = this.#inheritance.linesOf(ways);
    const followed = new Set(ways.flatMap(({ follows }) => follows.map((follow) => follow.change.address.text)));
    followed.delete(change.address.text);
    return {
      causes: uniqueBy(lines, ({ file, line, side }) => `${side} ${line} ${file}`),
      follows: [...followed].sort(naturally),
      isGuess,
      why: found.why,
    };
  }

  #waysTo(change: PlannedChange): CausePaths {
    return remember(this.#ways, change, () => this.#run(() => this.#pathfinder.waysTo(change)) ?? { deciding: [] });
  }

  /** Why a value that is read from a changing resource differs. Without a path, why the resource changes at all. */
  #waysToValue(change: PlannedChange, path: Path | undefined): readonly Provenance[] {
    const ways = this.#waysTo(change);
    if (!path) return ways.deciding;
    const configured = this.#configured(change, path);
    if (change.action === "read") return all(ways);
    if (!configured) return ways.deciding;
    if (change.before === null || change.after === null) return [...ways.deciding, asGuess(configured)];
    // Among configured blocks stand attributes that the provider works out.
    return isNone(configured) && valueAt(change.after, path) === UNKNOWN ? ways.deciding : [configured];
  }

  #configured(change: PlannedChange, path: Path): Provenance | undefined {
    return this.#run(() => this.#pathfinder.configured(change, path));
  }

  #run<Result>(work: () => Result): Result | undefined {
    return this.#root.context.lazyValues.run(work);
  }
}

/** An edit to the values of an object does not show that the pull request is why it is created or replaced. */
function all({ deciding, altering = [] }: CausePaths): Provenance[] {
  return [...deciding, ...altering.map(asGuess)];
}

function createRootInstance(
  { head, base, affectedBy }: AffectedTarget,
  plan: PlanView,
  downloaded: ModuleTexts,
): ModuleInstance {
  const sides = { head, base: base ?? head };
  const changed = new Set(affectedBy);
  const { declaredAt } = head.target;
  const configured = declaredAt && changed.has(declaredAt.file) ? lineAt("head", declaredAt) : NONE;
  // A new target may be one more environment of code that was there before.
  const varFile = head.varFilePaths.findLast((file) => changed.has(file));
  const added = configured === NONE && varFile ? lineAt("head", { file: varFile, line: 1 }) : configured;
  const locate: Locate = (side, place) => (changed.has(place.file) ? lineAt(side, place) : base ? NONE : added);

  const code = onBoth((side) => sides[side].code);
  const context = { sides, files: new Files(sides, affectedBy), lazyValues: new LazyValues(), configured, plan };
  const library = { code, downloaded: new DownloadedCode(downloaded), locate };
  return new ModuleInstance(context, new ModulePair({ head: head.root, base: base?.root }, library));
}
