import { code } from "../../report/message.ts";
import { groupBy } from "../../support/collections.ts";
import { COMPUTED } from "../../terraform/constants.ts";
import { type Constraint, highestAllowed, lowerBound } from "../../terraform/constraint.ts";
import { releaseSeries } from "../../terraform/version.ts";
import { type CodeContext, type Concern, type Rule, shared } from "../rule.ts";
import { toPlace } from "../shared/constraints.ts";
import { comment, explained, pinFor, setting, UNKNOWN_PIN } from "../shared/fix.ts";
import { type Step, spoken, stepBetween, stepFromRange, targetVersion } from "../shared/version-steps.ts";
import { type Dependency, findDependencies } from "./dependencies.ts";
import { readRef, withRef } from "./source.ts";

export const moduleUnpinned: Rule = {
  name: "module-unpinned",
  levels: { default: "warning" },
  check: {
    code: (context) => {
      const pairs = pairCalls(context);
      for (const { address } of pairs.map(({ dependency }) => dependency).filter(isComputed)) {
        context.notes.push(`The source or version of ${code(address)} is computed, so its pin was not checked.`);
      }
      const open = pairs.flatMap(({ dependency, earlier }) => problemOf(dependency, earlier) ?? []);
      return [...groupBy(open, ({ dependency, why }) => `${dependency.source?.identity} ${why}`).values()].flatMap(
        unpinned,
      );
    },
  },
};

export const moduleMajorBump: Rule = {
  name: "module-major-bump",
  levels: { default: "warning" },
  check: {
    code: (context) =>
      pairCalls(context).flatMap(({ dependency, earlier }) => (earlier && majorBump(earlier, dependency)) ?? []),
  },
};

const pairCalls = shared(({ subject: { head, base } }: CodeContext) => {
  const [before, after] = [base ? findDependencies(base) : [], findDependencies(head)];
  return after.map((dependency) => ({ dependency, earlier: predecessorOf(dependency, before, after) }));
});

/** The same call on the base, or else a call of the same module that has since been renamed. */
function predecessorOf(
  now: Dependency,
  before: readonly Dependency[],
  after: readonly Dependency[],
): Dependency | undefined {
  const same = before.find(({ address }) => address === now.address);
  const isGone = ({ address }: Dependency): boolean => !after.some((other) => other.address === address);
  const earlier = same ?? before.find((old) => old.source?.identity === now.source?.identity && isGone(old));
  return earlier?.source?.identity === now.source?.identity ? earlier : undefined;
}

function isComputed({ source, bound }: Dependency): boolean {
  if (source?.kind === "repository") return source.ref?.includes(COMPUTED) ?? source.identity.endsWith(COMPUTED);
  return !source || (bound !== undefined && bound.text === undefined);
}

interface Problem {
  readonly why: string;
  readonly fix: string;
}

interface OpenCall extends Problem {
  readonly dependency: Dependency;
}

function problemOf(dependency: Dependency, earlier: Dependency | undefined): OpenCall | undefined {
  if (isComputed(dependency)) return undefined;
  const problem = (dependency.source?.kind === "registry" ? openVersion : openRef)(dependency, earlier);
  return problem && { ...problem, dependency };
}

const MOST_NAMED = 3;

/** Many calls of one module, open in the same way, are one finding. */
function unpinned(alike: readonly OpenCall[]): Concern[] {
  const areMany = alike.length > MOST_NAMED;
  const others = areMany ? ` The same goes for ${alike.length - 1} more calls of this module.` : "";
  return alike.slice(0, areMany ? 1 : MOST_NAMED).map(({ dependency: { address, place, bound }, why, fix }) => ({
    risk: areMany ? [String(alike.length)] : [],
    address,
    ...toPlace(bound ?? place),
    message: `${code(address)} is not pinned: ${why}.${others}`,
    fix,
  }));
}

function openVersion({ bound, place }: Dependency, earlier: Dependency | undefined): Problem | undefined {
  const ceiling = bound?.constraint && highestAllowed(bound.constraint);
  if (ceiling && ceiling.major !== Infinity) return undefined;
  const [start] = [bound?.constraint, earlier?.bound?.constraint].flatMap((c) => (c && lowerBound(c)) ?? []);
  const { file } = bound ?? place;
  const pin = setting(file, "version", start ? pinFor(start) : UNKNOWN_PIN);
  const fix = explained(file, "Use the version that `init` reports for this module.", pin);
  if (!bound) return { why: "with no `version`, every run installs the newest release", fix };
  const fault = bound.constraint ? "fits no version" : "is no valid constraint";
  return { why: `${code(bound.text ?? "")} ${ceiling ? "admits any future major version" : fault}`, fix };
}

function openRef(dependency: Dependency, earlier: Dependency | undefined): Problem | undefined {
  const { source } = dependency;
  if (source?.kind !== "repository" || (source.ref && readRef(source.ref).pinned)) return undefined;
  const last = refOf(earlier);
  const fix =
    last && readRef(last).pinned
      ? onRef(dependency, last, "To stay where it was:")
      : onRef(dependency, "TAG", "Put a release tag of the module in place of TAG.");
  const why = source.ref
    ? `${code(source.ref)} looks like a branch, so every run takes its newest commit`
    : `with no ${code(source.refName)}, every run takes the newest commit of the default branch`;
  return { why, fix };
}

function majorBump(before: Dependency, after: Dependency): Concern | undefined {
  const step = stepOf(before, after);
  if (step?.bump !== "major" || step.to.major === Infinity) return undefined;
  const { from, to } = step;
  const { address, bound, place } = after;
  return {
    risk: [releaseSeries(from), releaseSeries(to)],
    address,
    ...toPlace(bound ?? place),
    message: `${code(address)} moves from ${spoken(from)} to ${spoken(to)}, which may change its inputs, outputs and resources.`,
    fix: staying(before, after, `To stay on ${spoken(from)}:`),
  };
}

function stepOf(before: Dependency, after: Dependency): Step | undefined {
  if (before.version && after.version) return stepBetween(before.version, after.version);
  const [from, to]: (Constraint | undefined)[] = [before.bound?.constraint, after.bound?.constraint];
  const aim = to && targetVersion(to);
  return from && aim && stepFromRange(from, aim);
}

function staying(before: Dependency, after: Dependency, prose: string): string {
  const { file } = after.bound ?? after.place;
  if (before.bound?.text) return explained(file, prose, setting(file, "version", before.bound.text));
  const ref = refOf(before);
  return ref ? onRef(after, ref, prose) : comment(`${prose} put the earlier source back.`);
}

function refOf(dependency: Dependency | undefined): string | undefined {
  const ref = dependency?.source?.kind === "repository" ? dependency.source.ref : undefined;
  return ref?.includes(COMPUTED) ? undefined : ref;
}

/** The whole `source` where that gives nothing away, and otherwise only the part to edit. */
function onRef({ source, written, place }: Dependency, ref: string, prose: string): string {
  const name = source?.kind === "repository" ? source.refName : "ref";
  const whole = written && withRef(written, name, ref);
  if (whole) return explained(place.file, prose, setting(place.file, "source", whole));
  return explained(place.file, `${prose} This goes in the query at the end of the source.`, `${name}=${ref}`);
}
