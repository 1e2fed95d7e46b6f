// Everything that gives a root variable a value, in the engine's order of precedence.

import { readFileSync, statSync } from "node:fs";
import { isAbsolute, posix } from "node:path";
import { isExpected } from "../support/errors.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import { decodeText } from "../support/text.ts";
import type { Environment } from "./cli-args.ts";
import type { Code } from "./code.ts";
import { automaticVarFiles } from "./file-names.ts";
import { parseFile } from "./hcl/parse.ts";
import type { Attribute, Expression, HclFile } from "./hcl/syntax.ts";
import { asTraversal, literalString } from "./hcl/walk.ts";
import type { Module } from "./module.ts";

export interface InputValue {
  readonly name: string;
  readonly origin: "default" | "unit" | "environment" | "file" | "flag";
  readonly expression: Expression;
  /** The declaration's file or the var file. One outside the repository has an absolute path. */
  readonly file?: string;
  readonly line: number;
  /** The text of a `TF_VAR_` variable or of a `-var`. */
  readonly text?: string;
  /** Whether it stands in a commit: in the code, in a var file, or in the config file. */
  readonly isPublic: boolean;
  /** Set for a unit's input that is made of public values alone, so that the parts which we cannot compute are public too. */
  readonly isComputed?: boolean;
}

/** A `-var`, a `-var-file` or a `-backend-config`: one setting, or a file of them. */
export type Argument =
  { readonly name: string; readonly text: string; readonly isPublic: boolean } | { readonly path: string };

/** What a root is given beside its own files. */
export interface GivenValues {
  readonly env: Environment;
  /** The part of `env` that stands in the config file. */
  readonly publicEnv: Environment;
  /** The `-var` and `-var-file` arguments, in order. */
  readonly arguments: readonly Argument[];
  /** What Terragrunt adds: the inputs, and the folder whose var files it copies into the root. A source from outside may declare any variable. */
  readonly unit?: {
    readonly inputs: readonly InputValue[];
    readonly folder: string;
    readonly hasOutsideSource: boolean;
  };
}

/** A var file or a backend file. The job's own flags may name one outside the repository, by an absolute path. */
export function readGivenFile(code: Code, path: string): HclFile | undefined {
  if (!isAbsolute(path)) return code.file(path);
  try {
    refuseIfLarger(path, statSync(path).size, LIMITS.fileBytes);
    return parseFile(path, decodeText(path, readFileSync(path)));
  } catch (error) {
    // The engine says so itself.
    if (isExpected(error)) return undefined;
    throw error;
  }
}

/** A file in `overlay` takes the place of one with its name in `dir`. */
export function findAutomaticVarFiles(code: Code, dir: string, overlay: string = dir): string[] {
  const byName = new Map([...code.filesIn(dir), ...code.filesIn(overlay)].map((path) => [posix.basename(path), path]));
  return automaticVarFiles([...byName.keys()].sort()).flatMap((name) => byName.get(name) ?? []);
}

export function defaultValues(code: Code, root: Module): InputValue[] {
  return [...root.variables].flatMap(([name, { attributes }]) => {
    const attribute = attributes.get("default");
    return attribute ? { ...fromAttribute(code, attribute), name, origin: "default" as const } : [];
  });
}

/** Of several values for one variable, the last wins. Var files may also set names that no variable has. */
export function resolveInputValues(code: Code, root: Module, given: GivenValues): InputValue[] {
  // The engine ignores what the environment holds for other roots. A declaration may be in a part that we could not read.
  const isDeclared = (name: string): boolean =>
    root.variables.has(name) || root.diagnostics.length > 0 || given.unit?.hasOutsideSource === true;
  const fromEnvironment = Object.entries(given.env).flatMap(([key, text]) => {
    const name = key.slice("TF_VAR_".length);
    if (!key.startsWith("TF_VAR_") || !isDeclared(name)) return [];
    return fromText(root, { name, text, isPublic: key in given.publicEnv }, "environment");
  });
  const automatic = findAutomaticVarFiles(code, root.dir, given.unit?.folder).map((path) => ({ path }));
  const fromArguments = [...automatic, ...given.arguments].flatMap((argument) => {
    if ("name" in argument) return fromText(root, argument, "flag");
    return [...(readGivenFile(code, argument.path)?.attributes.values() ?? [])].map((one) => fromAttribute(code, one));
  });
  return [...defaultValues(code, root), ...(given.unit?.inputs ?? []), ...fromEnvironment, ...fromArguments];
}

function fromAttribute(code: Code, { name, value, file, line }: Attribute): InputValue {
  return { name, origin: "file", expression: value, file, line, isPublic: code.snapshot.isPublic(file) };
}

/** The engine takes the text as it is, unless the variable declares a type that is not string, number or bool. */
export function fromText(
  root: Module,
  given: Extract<Argument, { name: string }>,
  origin: InputValue["origin"],
): InputValue {
  const type = root.variables.get(given.name)?.attributes.get("type")?.value;
  const typeName = type && (asTraversal(type)?.[0] ?? literalString(type) ?? "");
  const isExpression = typeName !== undefined && !["string", "number", "bool"].includes(typeName);
  const parsed = isExpression
    ? parseFile("input.tfvars", `value = ${given.text}\n`).attributes.get("value")
    : undefined;
  const literal: Expression = { kind: "literal", value: given.text, line: 1, endLine: 1, start: 0, end: 0 };
  return { ...given, origin, expression: parsed?.value ?? literal, line: 1 };
}
