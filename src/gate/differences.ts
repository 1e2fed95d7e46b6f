import { finding } from "../report/finding.ts";
import { code } from "../report/message.ts";
import type { Finding, TargetReport } from "../report/report.ts";
import { counted, listed } from "../support/text.ts";
import { type DigestOf, type ReviewedTarget, reviewedTarget } from "./reviewed.ts";

export interface Difference {
  readonly finding: Finding;
  /** One for each address that is known to differ. The finding names only the first few. */
  readonly lines: readonly string[];
}

/** How a plan differs from the reviewed one. A target that the review did not list was reviewed as unchanged. */
export function compareWithReview(
  target: TargetReport,
  reviewed: ReviewedTarget | undefined,
  comparable: DigestOf,
): Difference | undefined {
  const now = reviewedTarget({ ...target, valuesMissing: reviewed?.valuesMissing }, comparable);
  const isSame = reviewed ? now.digest === reviewed.digest : now.count === 0;
  if (isSame && !reviewed?.valuesMissing) return undefined;

  const before = new Map(reviewed?.entries);
  const after = new Map(now.entries);
  const unnamed = (reviewed?.count ?? 0) - before.size;
  const groups = Object.entries({
    "Planned differently": [...after.keys()].filter((key) => before.has(key) && before.get(key) !== after.get(key)),
    "Not in the review": unnamed > 0 ? [] : [...after.keys()].filter((key) => !before.has(key)),
    "No longer planned": [...before.keys()].filter((key) => !after.has(key)),
  }).filter(([, addresses]) => addresses.length > 0);

  const message = [
    isSame
      ? "This plan has the addresses and actions that were reviewed."
      : reviewed
        ? "This plan differs from the one that was reviewed."
        : "The review showed no changes for this target.",
    ...(reviewed?.valuesMissing
      ? ["The review could not read the values of its remote run, so none was compared."]
      : []),
    ...groups.map(([how, addresses]) => `${how}: ${listed(addresses.map(code))}.`),
  ];
  if (reviewed && unnamed > 0) {
    message.push(
      `The review had ${counted(reviewed.count, "change")} and this plan has ${counted(now.count, "change")}. ` +
        `The comment had no room to name ${counted(unnamed, "address", "addresses")}, so any of those may differ.`,
    );
  }
  // The comparable digests may cover a value that only this run knows to be secret, so the key takes the public ones.
  const risk = [reviewed?.digest ?? "", reviewedTarget(target).digest];
  return {
    finding: finding("plan-differs", { target: target.name, risk, message: message.join("\n") }),
    lines: groups.flatMap(([how, addresses]) => addresses.map((address) => `${how}: ${address}`)),
  };
}
