import type { ConfigFile } from "../config/read.ts";
import { remember } from "../support/collections.ts";
import type { Code } from "../terraform/code.ts";
import { isTofuOnly } from "../terraform/file-names.ts";
import type { EngineName } from "../terraform/module.ts";
import { listTargets, type TargetInputs, type TargetList } from "./list.ts";
import { Roots } from "./roots.ts";
import { mayHaveBackend, mayLeaveItsFolder } from "./skims.ts";
import { type StateLocation, stateOf } from "./state.ts";
import type { ResolvedTarget, Target } from "./target.ts";

/** The roots and targets of the repository on one side of the comparison. */
export class Layout {
  readonly roots: Roots;
  readonly list: TargetList;
  readonly #byName: ReadonlyMap<string, Target>;
  readonly #outward: Code;
  readonly #backends: Code;
  readonly #dialects: readonly EngineName[];
  readonly #states = new Map<Target, StateLocation>();

  constructor(
    readonly code: Code,
    readonly configFile: ConfigFile,
    inputs: TargetInputs,
  ) {
    this.roots = new Roots(code, inputs.workingDirectory);
    this.list = listTargets(code.snapshot, this.roots, configFile, inputs);
    this.#byName = new Map(this.list.targets.map((target) => [target.name, target]));
    this.#outward = code.prefilter(mayLeaveItsFolder);
    this.#backends = code.prefilter(mayHaveBackend);
    this.#dialects = code.snapshot.paths.some(isTofuOnly) ? ["terraform", "tofu"] : ["terraform"];
  }

  named(name: string): Target | undefined {
    return this.#byName.get(name);
  }

  side(listed: Target): ResolvedTarget {
    const hasTofuFiles = this.code.filesIn(listed.dir).some(isTofuOnly);
    const target: Target = { ...listed, engine: listed.engine ?? (hasTofuFiles ? "tofu" : undefined) };
    return { target, code: this.code, root: this.code.module(target.dir, target.engine ?? "terraform") };
  }

  /** The target as each engine that may plan it would read it. */
  sides(target: Target): ResolvedTarget[] {
    return this.#asEachEngine(this.side(target).target, this.code);
  }

  /** Likewise, with only those files that may reach beyond their own folder. */
  outwardSides(target: Target): ResolvedTarget[] {
    return this.#asEachEngine(target, this.#outward);
  }

  #asEachEngine(target: Target, code: Code): ResolvedTarget[] {
    const dialects = target.engine ? [target.engine] : this.#dialects;
    return dialects.map((dialect) => ({ target, code, root: code.module(target.dir, dialect) }));
  }

  state(target: Target): StateLocation {
    return remember(this.#states, target, () => {
      const root = this.#backends.module(target.dir, target.engine ?? "tofu");
      const text = root.backend && this.code.file(root.backend.file)?.text.slice(root.backend.start, root.backend.end);
      const usesNames = text?.includes("var.") || text?.includes("local.");
      return stateOf(usesNames ? this.side(target) : { target, code: this.code, root });
    });
  }
}
