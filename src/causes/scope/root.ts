import { Configuration } from "../../plan/configuration.ts";
import type { Plan } from "../../plan/plan.ts";
import type { AffectedTarget } from "../../targets/target.ts";
import { DownloadedCode, type ModuleTexts } from "../../terraform/downloaded.ts";
import { Files } from "../functions/files.ts";
import type { Locate } from "../syntax/fields.ts";
import { ModulePair } from "../syntax/pairs.ts";
import { lineAt, NONE, onBoth } from "../values/reasons.ts";
import { LazyValues } from "./cells.ts";
import { ModuleInstance } from "./instance.ts";
import { State } from "./state.ts";
import { Variables } from "./variables.ts";
import type { EvalContext } from "./world.ts";

export function createRootInstance(
  { head, base, affectedBy }: AffectedTarget,
  plan: Plan,
  downloaded: ModuleTexts,
  follow: EvalContext["follow"],
): ModuleInstance {
  const sides = { head, base: base ?? head };
  const changed = new Set(affectedBy);
  const { declaredAt, varFiles } = head.target;
  const configured = declaredAt && changed.has(declaredAt.file) ? lineAt("head", declaredAt) : NONE;
  // A new target may be one more environment of code that was there before.
  const varFile = varFiles.find((file) => changed.has(file));
  const added = configured === NONE && varFile ? lineAt("head", { file: varFile, line: 1 }) : configured;
  const locate: Locate = (side, place) => (changed.has(place.file) ? lineAt(side, place) : base ? NONE : added);

  const code = onBoth((side) => sides[side].code);
  const snapshots = onBoth((side) => code[side].snapshot);
  const roots = onBoth((side) => sides[side].target.dir);
  const context: EvalContext = {
    sides,
    files: new Files(snapshots, roots, affectedBy),
    state: new State(plan),
    configuration: new Configuration(plan),
    lazyValues: new LazyValues(),
    variables: new Variables(sides, plan, configured),
    configured,
    follow,
  };
  const library = { code, downloaded: new DownloadedCode(downloaded), locate };
  return new ModuleInstance(context, new ModulePair({ head: head.root, base: base?.root }, library));
}
