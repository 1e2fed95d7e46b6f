import type { ResolvedTarget } from "../targets/target.ts";
import { varFilesOf } from "../targets/var-files.ts";
import type { Expression } from "../terraform/hcl/syntax.ts";
import { attributesWithin, subexpressions } from "../terraform/hcl/walk.ts";
import { constantOf } from "./assignments.ts";
import { scalarText } from "./scan.ts";

/** The names, texts and numbers that a target's tracked code spells out, apart from those that it calls sensitive. */
export function wordsInCode(side: ResolvedTarget, sensitive: ReadonlySet<string>): string[] {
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
    ...attributes.flatMap(({ file, value }) => (code.snapshot.isPublic(file) ? constantsIn(value) : [])),
  ];
}

function constantsIn(expression: Expression): string[] {
  if (expression.kind === "call" && expression.name === "sensitive") return [];
  if (expression.kind !== "literal" && expression.kind !== "number")
    return subexpressions(expression).flatMap(constantsIn);
  return [scalarText(constantOf(expression)) ?? []].flat();
}
