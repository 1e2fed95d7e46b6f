import { createHash } from "node:crypto";
import type { Finding } from "./report.ts";
import { RULES, type Rule } from "./rules.ts";

export interface FindingDetails extends Omit<Finding, "rule" | "level" | "key" | "accepted"> {
  /**
   * What sets this risk apart from others of its rule, target and address. An acceptance holds while
   * it stays the same, so it names the danger (an action, a version) and never a line number or a secret.
   */
  risk: readonly string[];
  level?: Finding["level"];
}

export function finding(rule: Rule, { risk, level = RULES[rule], ...details }: FindingDetails): Finding {
  const identity = JSON.stringify([rule, details.target, details.address, risk]);
  return { rule, level, key: createHash("sha256").update(identity).digest("hex").slice(0, 20), ...details };
}
