// The modules that one side of a target takes from outside the repository, and the versions that it asks for.

import type { ResolvedTarget } from "../../targets/resolved.ts";
import { COMPUTED } from "../../terraform/evaluator/partial-text.ts";
import type { Attribute } from "../../terraform/hcl/syntax.ts";
import { literalString } from "../../terraform/hcl/walk.ts";
import type { Module } from "../../terraform/module.ts";
import type { Source } from "../../terraform/module-source.ts";
import { parseSource, readRef } from "../../terraform/module-source.ts";
import type { Version } from "../../terraform/version.ts";
import { parseVersion } from "../../terraform/version.ts";
import { type Bound, boundAt, type Place, toPlace } from "../shared/constraints.ts";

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

/** OpenTofu, and Terraform from 1.15, take locals and variables in a module's source and version. */
export function findDependencies(side: ResolvedTarget): Dependency[] {
  return side.tree.outsideCalls.flatMap(({ address, block, module }) => {
    const [attribute, constraint] = [block.attributes.get("source"), block.attributes.get("version")];
    if (!attribute) return [];
    const text = side.publicText(attribute.value, module);
    const parsed = parseSource(text);
    const source = parsed.kind === "other" && text.includes(COMPUTED) ? undefined : parsed;
    const tagged = source?.kind === "repository" && source.ref ? readRef(source.ref) : undefined;
    const commented = tagged?.pinned ? versionInComment(attribute, module) : undefined;
    const version = source?.kind === "other" ? source.version : (tagged?.version ?? commented);
    const bound = constraint && readBound(constraint, side.publicText(constraint.value, module));
    return { address, place: toPlace(attribute), source, written: literalString(attribute.value), bound, version };
  });
}

function readBound({ file, value }: Attribute, text: string): Bound {
  return boundAt(file, text.includes(COMPUTED) ? value : { ...value, kind: "literal", value: text }, "module");
}

/** A commit id often has its tag beside it: `?ref=1a2b3c4" # v8.2.0`. */
function versionInComment({ file, value }: Attribute, module: Module): Version | undefined {
  const rest = module.files.find(({ path }) => path === file)?.text.slice(value.end, value.end + 80) ?? "";
  return parseVersion(/^[ \t]*(?:#|\/\/)[ \t]*(v?\d+\.\d+\S*)/.exec(rest)?.[1] ?? "");
}
