import { createHash } from "node:crypto";
import type { Finding } from "./report.ts";
import type { RuleInfo } from "./rules.ts";

export interface FindingDetails extends Omit<Finding, "rule" | "level" | "key" | "accepted"> {
  /**
   * What sets this risk apart from others of its rule, target and address. An acceptance holds while
   * it stays the same, so it names the danger (an action, a version) and never a line number or a secret.
   * It is never built from the message, whose wording may change.
   */
  risk: readonly string[];
  /** For a milder case than the rule's usual one. */
  level?: Finding["level"];
}

export function finding(
  { name: rule, levels }: RuleInfo,
  { risk, level = levels.default, ...details }: FindingDetails,
): Finding {
  const identity = JSON.stringify([rule, details.target, details.address, risk]);
  return { rule, level, key: createHash("sha256").update(identity).digest("hex").slice(0, 20), ...details };
}
