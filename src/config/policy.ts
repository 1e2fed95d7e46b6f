// The config as a policy: the levels that it gives, and how a pull request may weaken it.
import { finding } from "../report/finding.ts";
import { code } from "../report/message.ts";
import type { Finding } from "../report/report.ts";
import { type AcceptBy, RULES, type Rule } from "../report/rules.ts";
import type { ConfigFile } from "./read.ts";
import type { Config } from "./schema.ts";

/** `policy-changed` takes its level from the base, so that a pull request cannot switch it off. */
export function withConfiguredLevels(findings: readonly Finding[], head: Config, base: Config): Finding[] {
  return findings.flatMap((found) => {
    const level = (found.rule === "policy-changed" ? base : head).rules[found.rule as Rule] ?? found.level;
    return level === "off" ? [] : { ...found, level };
  });
}

interface Weakening {
  readonly keys: readonly (string | number)[];
  readonly what: string;
}

export function policyChanges(base: Config, head: ConfigFile, isDeleted: boolean): Finding[] {
  const now = head.config;
  const added = (key: "exclude" | "verify-ignore", what: (pattern: string) => string): Weakening[] =>
    now[key].flatMap((item, index) => (base[key].includes(item) ? [] : { keys: [key, index], what: what(code(item)) }));
  const weakenings: Weakening[] = [
    ...loweredRules(base, now),
    ...added("exclude", (pattern) => `${code("exclude")} now leaves out ${pattern}`),
    ...base.stateful
      .filter((type) => !now.stateful.includes(type))
      .map((type) => ({ keys: ["stateful"], what: `${code("stateful")} no longer protects ${code(type)}` })),
    ...newAcceptors(base["accept-by"], now["accept-by"]).map((who) => ({
      keys: ["accept-by"],
      what: `${code("accept-by")} now lets ${who} accept findings`,
    })),
    ...added("verify-ignore", (pattern) => `${code("verify-ignore")} now passes over ${pattern}`),
  ];
  return weakenings.map(({ keys, what }) =>
    finding("policy-changed", {
      risk: [what],
      file: head.path,
      line: head.lineOf(keys),
      side: isDeleted ? "base" : undefined,
      message: `This pull request weakens the review itself: ${what}.`,
    }),
  );
}

const STRENGTH = ["off", "notice", "warning", "error"];

/** These warn in their milder case, unless the config sets a level. */
const SOMETIMES_MILDER = new Set<Rule>(["provider-unpinned", "not-planned"]);

function loweredRules(base: Config, head: Config): Weakening[] {
  return (Object.keys(RULES) as Rule[]).flatMap((rule) => {
    const [from, to] = [base.rules[rule], head.rules[rule]];
    const isLower = STRENGTH.indexOf(to ?? RULES[rule]) < STRENGTH.indexOf(from ?? RULES[rule]);
    if (!isLower && !(from === "error" && !to && SOMETIMES_MILDER.has(rule))) return [];
    return { keys: ["rules", rule], what: `${code(rule)} goes from ${from ?? RULES[rule]} to ${to ?? "its default"}` };
  });
}

function newAcceptors(base: AcceptBy, head: AcceptBy): string[] {
  if (base === "anyone" || base === head) return [];
  if (head === "anyone") return ["anyone"];
  if (head === "others") return ["anyone but the author"];
  // A login in a list may accept their own pull request, which "others" forbids.
  const known = base === "others" ? [] : base.map((login) => login.toLowerCase());
  return head.filter((login) => !known.includes(login.toLowerCase())).map(code);
}
