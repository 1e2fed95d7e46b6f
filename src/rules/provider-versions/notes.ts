// What the checks of providers could not see.

import { code } from "../../report/message.ts";
import { listed } from "../../support/text.ts";
import type { Diagnostic } from "../../terraform/hcl/syntax.ts";
import { isOpen } from "../shared/version-steps.ts";
import { type Comparison, lostFromSight } from "./comparison.ts";
import type { Provider } from "./inventory.ts";
import { isForeign } from "./lock.ts";
import type { VersionChange } from "./version-changes.ts";

export function providerNotes(comparison: Comparison, moves: readonly VersionChange[]): string[] {
  const { head, base } = comparison;
  const baseFaults = [...(base?.diagnostics ?? []), ...(base?.lock.diagnostic ? [base.lock.diagnostic] : [])];
  const onlyOnBase = baseFaults.filter(
    ({ file }) => ![...head.diagnostics, head.lock.diagnostic].some((f) => f?.file === file),
  );
  return [
    ...head.diagnostics.map(
      (diagnostic) => `${unread(diagnostic, "")} Its providers and modules may not have been checked.`,
    ),
    ...onlyOnBase.map(
      (diagnostic) => `${unread(diagnostic, " on the base branch")} A version that moves may have been missed.`,
    ),
    ...unknownStarts(comparison, moves),
    ...foreignEntries(comparison),
    ...outsideModules(comparison, moves),
  ];
}

function unread({ file, line, message }: Diagnostic, where: string): string {
  return `${code(line ? `${file}:${line}` : file)} could not be read${where}: ${message}.`;
}

function unknownStarts({ head, base }: Comparison, moves: readonly VersionChange[]): string[] {
  const floats = ({ locked, ceiling }: Provider): boolean => !locked && ceiling !== undefined && isOpen(ceiling);
  const pinned = [...head.providers.values()].filter((after) => {
    const before = base?.providers.get(after.source);
    return before && floats(before) && !floats(after) && !moves.some(({ source }) => source === after.source);
  });
  if (pinned.length === 0) return [];
  return [
    `The base branch neither pins nor locks ${named(pinned)}, so the version that wrote the state is not known. ` +
      "Check that the new one is not older.",
  ];
}

function foreignEntries({ head }: Comparison): string[] {
  const { engine } = head.side.target;
  const foreign = [...head.providers.values()].filter(({ locked }) => engine && locked && isForeign(locked, engine));
  if (foreign.length === 0) return [];
  return [
    `The lock file has ${named(foreign)} from the other engine's registry. Unless a source names that registry, ` +
      `${code(engine ?? "")} ignores the locked version and installs the newest that fits.`,
  ];
}

function outsideModules(comparison: Comparison, moves: readonly VersionChange[]): string[] {
  const { head } = comparison;
  const calls = listed(
    head.outside.map(({ address }) => code(address)),
    3,
  );
  if (!calls) return [];
  const unseen = `Modules from outside the repository (${calls}) are not read`;
  const moved = moves.map(({ after }) => after);
  const freed = lostFromSight(comparison);
  return [
    ...(moved.length > 0
      ? [`${unseen}, so their use of ${named(moved)} was not checked against the new version.`]
      : []),
    ...(freed.length > 0 ? [`${unseen}, and with no lock file they alone choose the version of ${named(freed)}.`] : []),
  ];
}

function named(providers: readonly Provider[]): string {
  return listed(providers.map(({ source }) => code(source)));
}
