// Reads the plans that are about to be applied, so that they can be held against a review.
import { describeChange, describeOutput } from "../redaction/changes/describe.ts";
import { changeDigest } from "../redaction/changes/digest.ts";
import type { Change, Finding, OutputChange, TargetReport } from "../report/report.ts";
import { obtainPlan, readOutcome } from "./obtain.ts";
import type { Run } from "./run.ts";
import { checkOutcome, emptyTarget, targetStatus } from "./target.ts";
import type { TargetToReview } from "./work.ts";

/** The paths that the review hid at an address (`output.NAME` for an output). Undefined where it could not record them. */
export type HiddenInReview = (target: string, address: string, deposed?: string) => readonly string[] | undefined;

/** Digests that leave out just what the review's did. They may cover a secret, so they are compared and never written. */
export type Comparable = Map<Change | OutputChange, string>;

interface Read {
  readonly target: TargetReport;
  readonly findings: readonly Finding[];
  readonly comparable: Comparable;
}

export async function readToVerify(run: Run, work: TargetToReview, hiddenIn: HiddenInReview): Promise<Read> {
  const comparable: Comparable = new Map();
  const obtained = await obtainPlan(run, work);
  if (!obtained) return { target: emptyTarget(work, "not-planned"), findings: [], comparable };
  const result = readOutcome(run, work, obtained);
  const { outcome, plan, redactor } = result;
  const ignore = run.config["verify-ignore"];

  const changes = (plan?.changes ?? []).map((change) => {
    const hidden = hiddenIn(work.name, run.secretStore.scrub(change.address.text), change.deposed);
    const described = describeChange(change, redactor, { ignore, hiddenInReview: hidden });
    comparable.set(described, hidden ? changeDigest(change, { hidden, ignore }) : described.digest);
    return described;
  });
  const outputs = (plan?.outputs ?? []).map((output) => {
    const hidden = hiddenIn(work.name, `output.${output.name}`);
    const described = describeOutput(output, redactor, { ignore, hiddenInReview: hidden });
    comparable.set(described, hidden ? changeDigest(output, { hidden, ignore }) : (described.digest ?? ""));
    return described;
  });
  const findings = checkOutcome(run, { name: work.name, result, notes: [] });
  const deferred = [...(plan?.deferred ?? [])];
  const target = { ...emptyTarget(work, targetStatus(outcome, plan)), changes, outputs, deferred };
  return { target, findings, comparable };
}
