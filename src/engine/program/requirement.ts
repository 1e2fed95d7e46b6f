import { posix } from "node:path";
import { UserError } from "../../support/errors.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { type Constraint, parseConstraint } from "../../terraform/constraint.ts";
import { LOCK_FILE } from "../../terraform/file-names.ts";
import { literalString } from "../../terraform/hcl/walk.ts";
import type { EngineName } from "../../terraform/module.ts";
import { lockEntries, REGISTRIES } from "../../terraform/providers.ts";
import { findVersionFiles } from "../../terraform/version-files.ts";

export interface VersionRequirement {
  readonly name: EngineName;
  readonly constraint: Constraint;
  /** The constraint and where it stands, for messages. Empty if any version will do. */
  readonly described: string;
  /** Set when only `required_version` asks, which the engine checks for itself. */
  readonly checkedByEngine: boolean;
  /** The folder in which a version manager's shim finds the same choice. */
  readonly folder: string;
}

export function resolveVersionRequirement(
  side: ResolvedTarget,
  input: string | undefined,
  isOnPath: (name: EngineName) => boolean,
): VersionRequirement {
  const files = findVersionFiles(side.code.snapshot, side.target.dir);
  const nearest = files.filter(({ file }) => posix.dirname(file) === posix.dirname(files[0]?.file ?? ""));
  const named = nearest.map(({ engine }) => engine);
  const name = side.target.engine ?? likeliest(side, named.length > 0 ? named : ["terraform", "tofu"], isOnPath);
  const file = files.find(({ engine }) => engine === name);
  const requirement = (texts: string[], origin: string): VersionRequirement => ({
    name,
    constraint: { dialect: "module", terms: texts.flatMap((text) => parseConstraint(text, "module")?.terms ?? []) },
    described: texts.length > 0 ? `${texts.join(", ")} (${origin})` : "",
    checkedByEngine: origin === "required_version",
    folder: posix.dirname(file?.file ?? "."),
  });

  if (input && input !== "latest") {
    if (parseConstraint(input, "module")) return requirement([input], "engine-version");
    throw new UserError(
      `engine-version is "${input}". Write a version such as 1.9.8, or a constraint such as ~> 1.9.0.`,
    );
  }
  if (file?.constraint && !input) return requirement([file.constraint], file.file);
  const required = side.code.tree(side.root).flatMap((module) => module.requiredVersions);
  return requirement([...new Set(required.flatMap(({ value }) => literalString(value) ?? []))], "required_version");
}

/** Of several engines, one that is installed, and of those the one that made the lock file. */
function likeliest(side: ResolvedTarget, names: EngineName[], isOnPath: (name: EngineName) => boolean): EngineName {
  const lockFile = side.code.file(posix.join(side.target.dir, LOCK_FILE));
  const hosts = (lockFile ? lockEntries(lockFile) : []).map(({ address }) => address.split("/")[0]);
  const score = (name: EngineName): number => 2 * Number(isOnPath(name)) + Number(hosts.includes(REGISTRIES[name]));
  return names.reduce((best, name) => (score(name) > score(best) ? name : best));
}
