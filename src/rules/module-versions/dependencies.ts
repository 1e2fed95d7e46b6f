// The modules that one side of a target takes from outside the repository, and the versions that it asks for.

import type { ResolvedTarget } from "../../targets/target.ts";
import { varFilesOf } from "../../targets/var-files.ts";
import { COMPUTED, knownText, type Lookup, localsOf, namesOf } from "../../terraform/constants.ts";
import type { Attribute, Expression } from "../../terraform/hcl/syntax.ts";
import { literalString } from "../../terraform/hcl/walk.ts";
import type { Module } from "../../terraform/module.ts";
import { parseVersion, type Version } from "../../terraform/version.ts";
import { type Bound, boundAt, type Place, toPlace } from "../shared/constraints.ts";
import { type OutsideCall, outsideCalls } from "../shared/sites.ts";
import { parseSource, readRef, type Source } from "./source.ts";

export interface Dependency {
  readonly address: string;
  /** The `source` argument. */
  readonly place: Place;
  /** Absent where the source is computed from something that we cannot know. */
  readonly source?: Source;
  /** The source, where it is written out in full. It may hold credentials. */
  readonly written?: string;
  /** The `version` argument. */
  readonly bound?: Bound;
  /** The version that a ref or an archive names. */
  readonly version?: Version;
}

export function findDependencies(side: ResolvedTarget): Dependency[] {
  return outsideCalls(side).flatMap((call) => {
    const source = call.block.attributes.get("source");
    return source ? [dependencyOf(call, source, side)] : [];
  });
}

function dependencyOf({ address, block, module }: OutsideCall, attribute: Attribute, side: ResolvedTarget): Dependency {
  const text = earlyText(attribute.value, module, side);
  const parsed = parseSource(text);
  const source = parsed.kind === "other" && text.includes(COMPUTED) ? undefined : parsed;
  const tagged = source?.kind === "repository" && source.ref ? readRef(source.ref) : undefined;
  const commented = tagged?.pinned ? versionInComment(attribute, module) : undefined;
  const version = block.attributes.get("version");
  return {
    address,
    place: toPlace(attribute),
    source,
    written: literalString(attribute.value),
    bound: version && boundOf(version, module, side),
    version: source?.kind === "other" ? source.version : (tagged?.version ?? commented),
  };
}

function boundOf({ file, value }: Attribute, module: Module, side: ResolvedTarget): Bound {
  const text = earlyText(value, module, side);
  return boundAt(file, text.includes(COMPUTED) ? value : { ...value, kind: "literal", value: text }, "module");
}

/** A commit id often has its tag beside it: `?ref=1a2b3c4" # v8.2.0`. */
function versionInComment({ file, value }: Attribute, module: Module): Version | undefined {
  const rest = module.files.find(({ path }) => path === file)?.text.slice(value.end, value.end + 80) ?? "";
  return parseVersion(/^[ \t]*(?:#|\/\/)[ \t]*(v?\d+\.\d+\S*)/.exec(rest)?.[1] ?? "");
}

/** OpenTofu, and Terraform from 1.15, take locals and variables in a module's source and version. */
function earlyText(expression: Expression, module: Module, side: ResolvedTarget): string {
  return knownText(expression, module === side.root ? rootNames(side) : localsOf(module));
}

/** A value from an untracked file may be a secret, so it counts as unknown. */
function rootNames(side: ResolvedTarget): Lookup {
  return (scope, name) => {
    const file = scope === "var" ? varFilesOf(side).findLast(({ attributes }) => attributes.has(name)) : undefined;
    if (!file) return namesOf(side.root)(scope, name);
    return side.code.snapshot.isPublic(file.path) ? file.attributes.get(name)?.value : undefined;
  };
}
