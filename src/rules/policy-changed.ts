import type { ConfigFile } from "../config/read.ts";
import type { Config } from "../config/schema.ts";
import type { AcceptBy, RuleInfo } from "../report/finding.ts";
import { code } from "../report/message.ts";
import type { Concern, Rule } from "./rule.ts";

export const policyChanged: Rule = {
  name: "policy-changed",
  levels: { default: "error" },
  isSetByBase: true,
  check: {
    repository: ({ head, base, rules }) => {
      const side = head.code.snapshot.has(head.configFile.path) ? undefined : "base";
      return findWeakenings(base.configFile.config, head.configFile, rules).map((concern) => ({ ...concern, side }));
    },
  },
};

/** What identifies each kind of weakening in a key. Acceptances are stored under these texts, so never reword them. */
const IDENTITIES = {
  rules: (rule: string, from = "", to = "its default") => `\`${rule}\` goes from ${from} to ${to}`,
  exclude: (pattern: string) => `\`exclude\` now leaves out ${code(pattern)}`,
  stateful: (type: string) => `\`stateful\` no longer protects ${code(type)}`,
  "accept-by": (who: string) => `\`accept-by\` now lets ${who} accept findings`,
  "verify-ignore": (pattern: string) => `\`verify-ignore\` now passes over ${code(pattern)}`,
};

const STRENGTH = ["off", "notice", "warning", "error"];

export function findWeakenings(base: Config, head: ConfigFile, rules: readonly RuleInfo[]): Concern[] {
  const now = head.config;
  const weakening = (keys: readonly PropertyKey[], identity: string, what: string): Concern => ({
    risk: [identity],
    file: head.path,
    line: head.findLine(keys),
    message: `This pull request weakens the review itself: ${what}.`,
  });
  const lowered = ({ name, levels, hasMilderCases }: RuleInfo): Concern | [] => {
    const [from, to] = [base.rules[name] ?? levels.default, now.rules[name]];
    const isLower = STRENGTH.indexOf(to ?? levels.default) < STRENGTH.indexOf(from);
    if (!isLower && !(hasMilderCases && base.rules[name] === "error" && !to)) return [];
    const what = `${code(name)} goes from ${from} to ${to ?? "its default"}`;
    return weakening(["rules", name], IDENTITIES.rules(name, from, to), what);
  };
  const added = (key: "exclude" | "verify-ignore", does: string): Concern[] =>
    now[key].flatMap((item, index) =>
      base[key].includes(item)
        ? []
        : weakening([key, index], IDENTITIES[key](item), `${code(key)} ${does} ${code(item)}`),
    );
  return [
    ...rules.flatMap(lowered),
    ...added("exclude", "now leaves out"),
    ...base.stateful
      .filter((type) => !now.stateful.includes(type))
      .map((type) =>
        weakening(["stateful"], IDENTITIES.stateful(type), `\`stateful\` no longer protects ${code(type)}`),
      ),
    ...findNewAcceptors(base["accept-by"], now["accept-by"]).map(({ identity, who }) =>
      weakening(["accept-by"], IDENTITIES["accept-by"](identity), `\`accept-by\` now lets ${who} accept findings`),
    ),
    ...added("verify-ignore", "now passes over"),
  ];
}

function findNewAcceptors(base: AcceptBy, head: AcceptBy): { identity: string; who: string }[] {
  if (base === "anyone" || base === head) return [];
  if (head === "anyone") return [{ identity: head, who: "anyone" }];
  if (head === "others") return [{ identity: "anyone but the author", who: "anyone but the author" }];
  // A login in a list may accept their own pull request, which "others" forbids.
  const known = base === "others" ? [] : base.map((login) => login.toLowerCase());
  const added = head.filter((login) => !known.includes(login.toLowerCase()));
  return added.map((login) => ({ identity: code(login), who: code(login) }));
}
