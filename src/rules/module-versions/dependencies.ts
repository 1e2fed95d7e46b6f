// The modules that one side of a target takes from outside the repository, and the versions that it asks for.
import type { ResolvedTarget } from "../../targets/resolved.ts";
import { COMPUTED } from "../../terraform/evaluator/partial-text.ts";
import type { Attribute } from "../../terraform/hcl/syntax.ts";
import { literalString } from "../../terraform/hcl/walk.ts";
import type { Module } from "../../terraform/module.ts";
import { normalSource } from "../../terraform/providers.ts";
import { parseVersion, type Version } from "../../terraform/version.ts";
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

// What a module's `source` points at. A source may hold credentials, so only the parts named here may be shown.

export type Source =
  | { readonly kind: "registry"; readonly identity: string }
  | { readonly kind: "repository"; readonly identity: string; readonly refName: "ref" | "rev"; readonly ref?: string }
  /** An archive in a bucket or behind a URL, which has no ref to pin. Its name may hold a version. */
  | { readonly kind: "other"; readonly identity: string; readonly version?: Version };

export interface Ref {
  /** A guess from the name, since telling a tag from a branch would take the network and credentials. */
  readonly pinned: boolean;
  readonly version?: Version;
}

const REGISTRY = /^(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?\/)?[\w-]+\/[\w-]+\/[\da-z]+$/i;
const GIT_HOSTS = /^(?:github\.com|bitbucket\.org)\//i;
const SCP_STYLE = /^[\w.-]+@[\w.-]+:/;
const ARCHIVE = /\.(?:zip|tgz|tbz2|txz|tar\.(?:gz|bz2|xz))$/;
const ENDS_IN_VERSION = /(?:^|[-_/@])(v\d+|v?\d+\.\d+(?:\.\d+(?:[-+][\w.+-]{1,64})?)?)$/i;
const WORK_BRANCH =
  /^(?:refs\/heads|heads|origin|feature|feat|fix|bugfix|hotfix|dependabot|renovate)\/|^releases?[-/]v?\d+\.\d+$/;

export function parseSource(text: string): Source {
  const [address = "", ...query] = text.split(/[?&]/);
  const getter = /^(\w+)::/.exec(address)?.[1];
  const location = address.slice(getter ? getter.length + 2 : 0);
  const [repository = ""] = location.replace(/^[\w+]+:\/\//, "").split("//");
  const parameters = new URLSearchParams(query.join("&").replaceAll("+", "%2B"));

  const isShorthand = !getter && (GIT_HOSTS.test(location) || SCP_STYLE.test(location));
  if (getter === "git" || getter === "hg" || isShorthand || /^git:\/\//.test(location)) {
    const refName = getter === "hg" ? "rev" : "ref";
    const ref = parameters.get(refName) || undefined;
    return { kind: "repository", identity: identifyRepository(repository), refName, ref };
  }

  if (!getter && !location.includes("://") && REGISTRY.test(repository))
    return { kind: "registry", identity: normalSource(repository) };

  const named = (parameters.get("tag") ?? repository.replace(ARCHIVE, "")).split("/");
  const version = named.map((part) => readRef(part).version).findLast((found) => found !== undefined);
  return { kind: "other", identity: identifyRepository(repository).replace(/\d+/g, ""), version };
}

export function readRef(ref: string): Ref {
  if (WORK_BRANCH.test(ref)) return { pinned: false };
  const isDate = /(?:^|\D)20\d\d[-.]?[01]\d[-.]?[0-3]\d(?:\D|$)/.test(ref);
  if (isDate || /^[\da-f]{7,64}$/i.test(ref)) return { pinned: true };
  const version = parseVersion(ENDS_IN_VERSION.exec(ref)?.[1]?.toLowerCase() ?? "");
  return { pinned: version !== undefined || /^(?:refs\/)?tags\//.test(ref), version };
}

/** The source on another ref, or undefined if it holds anything that could be a credential. */
export function withRef(text: string, refName: string, ref: string): string | undefined {
  const [address = "", ...query] = text.split(/[?&]/);
  const others = query.filter((parameter) => !parameter.startsWith(`${refName}=`));
  const hasLogin = address.replace(/(?:^|::|\/\/)git@/, "").includes("@");
  if (hasLogin || others.some((parameter) => !/^depth=\d+$/.test(parameter))) return undefined;
  return `${address}?${[...others, `${refName}=${ref}`].join("&")}`;
}

/** The same for one repository over SSH and HTTPS, with or without a login. */
function identifyRepository(repository: string): string {
  const withoutLogin = repository.slice(repository.lastIndexOf("@") + 1);
  return withoutLogin
    .replace(/:(?:\d+\/)?/, "/")
    .replace(/\.git(?:\/.*)?$/, "")
    .toLowerCase();
}
