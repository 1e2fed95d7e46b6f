// Which of a root's input variables are secret.
import type { Plan } from "../plan/plan.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import { varFilesOf } from "../targets/var-files.ts";
import type { Expression } from "../terraform/hcl/syntax.ts";
import { attributesWithin, isTrueAt, subexpressions } from "../terraform/hcl/walk.ts";
import { childAt, childEntries, isScalar, type Value, valueAt } from "../terraform/value.ts";
import { type Assignment, constantOf } from "./assignments.ts";
import { looksLikeName } from "./names.ts";
import { scalarText } from "./scan.ts";

/** Declared sensitive or ephemeral on either side: taking the mark off does not make the value harmless. */
export function sensitiveVariables(sides: readonly ResolvedTarget[], plan: Plan | undefined): Set<string> {
  const inCode = sides
    .flatMap(({ root }) => [...root.variables])
    .filter(([, block]) => isTrueAt(block, "sensitive") || isTrueAt(block, "ephemeral"));
  const inPlan = childEntries(valueAt(plan?.configuration, ["root_module", "variables"])).filter(
    ([, declaration]) => childAt(declaration, "sensitive") === true,
  );
  return new Set([...inCode, ...inPlan].map(([name]) => String(name)));
}

/**
 * The texts within variables that no tracked var file or default accounts for. A plan does not say where a value came
 * from, and one made elsewhere may have had any source, so its values are judged by their text alone.
 */
export function unaccountedTexts(assignments: readonly Assignment[], planned: ReadonlyMap<string, Value>): string[] {
  const tracked = assignments.filter(({ isPublic }) => isPublic);
  const known = new Set(tracked.flatMap(({ value }) => collectTexts(value)));
  const computed = new Set(tracked.flatMap(({ name, isComputed }) => (isComputed ? name : [])));
  const passed = assignments.flatMap(({ value, isPublic }) => (isPublic ? [] : collectTexts(value)));
  const fromPlan = [...planned].flatMap(([name, value]) =>
    collectTexts(value).filter((text) => !computed.has(name) || Number.isNaN(Number(text))),
  );
  return [...new Set([...passed, ...fromPlan])].filter((text) => !known.has(text));
}

/** The texts and numbers within a value, and those of its keys that are more than a field's name. */
export function collectTexts(value: Value): string[] {
  if (isScalar(value)) return [scalarText(value) ?? []].flat();
  return childEntries(value).flatMap(([key, child]) =>
    typeof key === "string" && !looksLikeName(key) ? [key, ...collectTexts(child)] : collectTexts(child),
  );
}

/** The names, texts and numbers that a target's tracked code spells out, apart from those that it calls sensitive. */
export function collectCodeWords(side: ResolvedTarget, sensitive: ReadonlySet<string>): string[] {
  const { code, root } = side;
  const blocks = code
    .tree(root)
    .flatMap(({ files }) => files.flatMap((file) => file.blocks))
    .filter(
      ({ type, labels, attributes }) =>
        !(attributes.has("sensitive") || (type === "variable" && sensitive.has(labels[0] ?? ""))),
    );
  const assigned = varFilesOf(side).flatMap((file) => [...file.attributes.values()]);
  const attributes = [...blocks.flatMap(attributesWithin), ...assigned.filter(({ name }) => !sensitive.has(name))];
  return [
    ...blocks.flatMap(({ labels }) => labels),
    ...attributes.flatMap(({ file, value }) => (code.snapshot.isPublic(file) ? collectConstants(value) : [])),
  ];
}

function collectConstants(expression: Expression): string[] {
  if (expression.kind === "call" && expression.name === "sensitive") return [];
  if (expression.kind !== "literal" && expression.kind !== "number")
    return subexpressions(expression).flatMap(collectConstants);
  return [scalarText(constantOf(expression)) ?? []].flat();
}
