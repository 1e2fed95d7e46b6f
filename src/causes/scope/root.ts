import { DownloadedCode, type ModuleTexts } from "../../code/downloaded.ts";
import { Configuration } from "../../plan/configuration.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Subject } from "../../targets/target.ts";
import { Files } from "../functions/files.ts";
import type { Locate } from "../syntax/fields.ts";
import { ModulePair } from "../syntax/pairs.ts";
import { lineAt, NONE, onBoth } from "../values/reasons.ts";
import { Cells } from "./cells.ts";
import { ModuleInstance } from "./instance.ts";
import { State } from "./state.ts";
import { Variables } from "./variables.ts";
import type { World } from "./world.ts";

export function rootOf(
  { head, base, affectedBy }: Subject,
  plan: Plan,
  downloaded: ModuleTexts,
  follow: World["follow"],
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
  const world: World = {
    sides,
    files: new Files(snapshots, roots, affectedBy),
    state: new State(plan),
    configuration: new Configuration(plan),
    cells: new Cells(),
    variables: new Variables(sides, plan, configured),
    configured,
    follow,
  };
  const library = { code, downloaded: new DownloadedCode(downloaded), locate };
  return new ModuleInstance(world, new ModulePair({ head: head.root, base: base?.root }, library));
}
