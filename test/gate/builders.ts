import type { Change, Finding, Report, TargetReport } from "../../src/report/report.ts";

export function findingOf(key: string, rest = {}): Finding {
  return { rule: "stateful-destroy", level: "error", key, message: "It holds data.", ...rest };
}

export function changeOf(address: string, rest = {}): Change {
  const lists = { forcedBy: [], attributes: [], causes: [], follows: [] };
  return { address, action: "update", engineActions: ["update"], origin: "pr", digest: "d1", ...lists, ...rest };
}

export function targetOf(changes: Change[], rest = {}): TargetReport {
  const lists = {
    affectedBy: [],
    outputs: [],
    drift: [],
    deferred: [],
    warnings: [],
    readBy: [],
    newVersions: [],
    access: [],
    modules: [],
  };
  return { name: "app", dir: "app", status: "changes", changes, providers: [], ...lists, ...rest };
}

export function reportOf(rest = {}): Report {
  return {
    formatVersion: 1,
    conclusion: "fail",
    base: "b",
    head: "h",
    planned: "p",
    targets: [],
    findings: [],
    ...rest,
  };
}
