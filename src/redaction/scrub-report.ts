// The last pass over a report. A secret that one target reveals may stand unmarked in another, or in any message.
import { type Report, SENSITIVE, UNKNOWN_TEXT } from "../report/report.ts";
import { remember } from "../support/collections.ts";

type Scrub = (text: string) => string;

/** Fields that never hold a value. All others are scrubbed, so a field that is added later is safe by default. */
const UNSCRUBBED_FIELDS = new Set(
  `action affectedBy base binding bump causes change conclusion covers deposed digest dir engineActions file head key level origin
  planned readBy reason rule runUrl side source status target url waitsFor`.split(/\s+/),
);
const ADDRESSES = new Set(["address", "previousAddress", "follows", "deferred"]);
const PATHS = new Set(["path", "forcedBy", "hidden", "attributes"]);

/** Works in place. */
export function scrubReport(report: Report, scrub: Scrub): void {
  const addressScrubs = new Map<string | undefined, Scrub>();
  const scrubFields = (record: object, target: string | undefined): void => {
    const scrubAddress = remember(addressScrubs, target, () => numberDuplicates(scrub));
    const visit = (value: unknown, field: string): unknown => {
      if (typeof value === "string") {
        if (ADDRESSES.has(field)) return scrubAddress(value);
        if (PATHS.has(field)) return scrubPath(value, scrub);
        return value === SENSITIVE || value === UNKNOWN_TEXT ? value : scrub(value);
      }
      if (typeof value !== "object" || value === null) return value;
      const fields = value as Record<string, unknown>;
      for (const key of Object.keys(fields)) {
        const isDeclared = key === "name" && (value === record || field === "outputs" || field === "dependents");
        if (!UNSCRUBBED_FIELDS.has(key) && !isDeclared)
          fields[key] = visit(fields[key], Array.isArray(value) ? field : key);
      }
      return value;
    };
    visit(record, "");
  };
  for (const target of report.targets) scrubFields(target, target.name);
  for (const finding of report.findings) scrubFields(finding, finding.target);
}

/** Numbers the addresses that scrubbing would make equal, so that each instance keeps one of its own. */
export function numberDuplicates(scrub: Scrub): Scrub {
  const given = new Map<string, string>();
  const uses = new Map<string, number>();
  return (address) => {
    const safe = scrub(address);
    if (safe === address) return safe;
    return remember(given, address, () => {
      const use = (uses.get(safe) ?? 0) + 1;
      uses.set(safe, use);
      return use === 1 ? safe : safe.replace(SENSITIVE, `${SENSITIVE} ${use}`);
    });
  };
}

/** Leaves the first step alone, since it is an attribute name from the provider's schema. */
function scrubPath(path: string, scrub: Scrub): string {
  const rest = path.search(/[.[]/);
  const safe = rest < 0 ? "" : scrub(path.slice(rest));
  return rest < 0 || safe === path.slice(rest) ? path : path.slice(0, rest) + safe;
}
