import type { Finding, NewVersion } from "../../report/report.ts";

/** What a plan means. */
export interface Assessment {
  readonly findings: Finding[];
  readonly newVersions: NewVersion[];
  /** Messages on what could not be checked. */
  readonly notes: string[];
}
