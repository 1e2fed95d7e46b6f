import { BASE_OUTDATED } from "../report/finding.ts";
import { code } from "../report/message.ts";
import { counted, listed } from "../support/text.ts";
import type { Concern, OutcomeContext, Rule } from "./rule.ts";

export const baseOutdated: Rule = { ...BASE_OUTDATED, check: { outcome: describeOutdatedBase } };

function describeOutdatedBase({ outdated, notes }: OutcomeContext): Concern[] {
  if (!outdated) return [];
  const { tip, files, obstacle, dropped } = outdated;
  const changes = dropped.map(({ action, address }) => `${action} ${code(address.text)}`);
  // A note, so that it still shows where the rule is turned off.
  if (dropped.length > 0) {
    notes.push(
      `Left out: ${counted(dropped.length, "change")} that would only undo newer commits of the base branch ` +
        `(${listed(changes, 10)}). Do not apply this plan.`,
    );
  }
  const message =
    `The base branch has changed ${listed(files.map(code), 3)} since this merge commit was made, and the plan lacks that. ` +
    `Its tip (${code(tip.slice(0, 7))}) could not be merged in: ${obstacle}. Update the pull request's branch.`;
  return [{ risk: dropped.flatMap(({ action, address }) => [action, address.text]), message }];
}
