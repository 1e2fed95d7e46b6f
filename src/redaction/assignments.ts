// Everything that gives a root variable a value, read without the engine: a plan that fails leaves no JSON.

import { joinInside } from "../support/paths.ts";
import type { ResolvedTarget } from "../targets/target.ts";
import { varFilesOf } from "../targets/var-files.ts";
import { parseFile } from "../terraform/hcl/parse.ts";
import type { Expression, HclFile } from "../terraform/hcl/syntax.ts";
import { literalString, subexpressions } from "../terraform/hcl/walk.ts";
import { BigNumber, type Value } from "../terraform/value.ts";
import { optionValues } from "./cli-args.ts";

export interface Assignment {
  /** Empty for the pieces of a file that is too broken to tell which variable they belong to. */
  readonly name: string;
  readonly value: Value;
  /** Whether it is written in a tracked file. */
  readonly isPublic: boolean;
  /** Whether the engine still has to work it out, as with `24 * 60`. */
  readonly isComputed?: boolean;
}

export function collectAssignments(side: ResolvedTarget | undefined, env: NodeJS.ProcessEnv): Assignment[] {
  const passed = [
    ...Object.entries(env).flatMap(([key, text]) => (key.startsWith("TF_VAR_") ? `${key.slice(7)}=${text}` : [])),
    ...optionValues(env, "var"),
  ].flatMap(passedAssignments);
  if (!side) return passed;

  const { code, root, target } = side;
  const extraFiles = optionValues(env, "var-file").flatMap((path) => joinInside(target.dir, path) ?? []);
  const files = [...varFilesOf(side), ...extraFiles.flatMap((path) => code.file(path) ?? [])];
  const defaults = [...root.variables].flatMap(([name, block]) => {
    const expression = block.attributes.get("default")?.value;
    return expression ? assignment(name, expression, code.snapshot.isPublic(block.file)) : [];
  });
  // The engine ignores what the environment holds for other roots.
  const declared = passed.filter(({ name }) => root.variables.has(name) || root.diagnostics.length > 0);
  return [
    ...defaults,
    ...declared,
    ...files.flatMap((file) => fileAssignments(file, code.snapshot.isPublic(file.path))),
  ];
}

/** The constant that an expression spells, or else a list of the constants within it. */
export function constantOf(expression: Expression): Value {
  if (expression.kind === "literal") return expression.value;
  if (expression.kind === "number") return new BigNumber(expression.digits);
  if (expression.kind !== "object") return literalString(expression) ?? subexpressions(expression).map(constantOf);
  return Object.fromEntries(
    expression.entries.map(({ key, value }, at) => [literalString(key) ?? at, constantOf(value)]),
  );
}

function assignment(name: string, expression: Expression, isPublic: boolean): Assignment {
  return { name, value: constantOf(expression), isPublic, isComputed: holds(expression, ["operation"]) };
}

function fileAssignments(file: HclFile, isPublic: boolean): Assignment[] {
  const attributes = [...file.attributes.values()];
  const read = attributes.map(({ name, value }) => assignment(name, value, isPublic));
  // A secret without its quotes often parses, as a reference to a name.
  const isBroken =
    file.diagnostic || file.blocks.length > 0 || attributes.some(({ value }) => holds(value, ["name", "call"]));
  return isBroken && !isPublic ? [...read, { name: "", value: splitPieces(file.text), isPublic }] : read;
}

function holds(expression: Expression, kinds: readonly Expression["kind"][]): boolean {
  return kinds.includes(expression.kind) || subexpressions(expression).some((child) => holds(child, kinds));
}

/** The engine reads the text as an expression if the variable's type is a collection. */
function passedAssignments(setting: string): Assignment[] {
  const split = setting.indexOf("=");
  const [name, text] = [setting.slice(0, Math.max(split, 0)), setting.slice(split + 1)];
  if (!/^\s*[[{]/.test(text)) return [{ name, value: text, isPublic: false }];
  const parts = fileAssignments(parseFile("variable.tfvars", `value = ${text}\n`), false);
  return [{ name, value: text, isPublic: false }, ...parts.map((part) => ({ ...part, name }))];
}

/** Whatever a diagnostic might quote of a text that has no syntax to go by. */
function splitPieces(text: string): string[] {
  const quoted = text.split("\n").flatMap((line) => line.split('"').filter((_, at) => at % 2 === 1));
  return [...quoted, ...text.split(/[\s"'=,{}[\]]+/), ...text.split(/[^\w-]+/)];
}
