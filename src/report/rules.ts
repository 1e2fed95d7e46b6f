// What both sides of the report know about rules, and about accepting their findings.
import type { Level } from "./report.ts";

/** A rule without its check. */
export interface RuleInfo {
  readonly name: string;
  readonly levels: { readonly default: Level; readonly strict?: Level };
  /** The config can neither lower it nor turn it off. */
  readonly isFixed?: true;
  /** Its level comes from the base's config, so that a pull request cannot turn it off. */
  readonly isSetByBase?: true;
  /** It gives its milder cases a lower level, unless the config sets one. */
  readonly hasMilderCases?: true;
}

/** Only the gate has the reviewed plan to compare with, so it raises this rule, after the report is made. */
export const PLAN_DIFFERS: RuleInfo = { name: "plan-differs", levels: { default: "error" }, isFixed: true };

export const ACCEPT_LABEL = "plansight:accept";

/** Who may accept blocking findings: any person, anyone but the author, or these logins. */
export type AcceptBy = "anyone" | "others" | readonly string[];
