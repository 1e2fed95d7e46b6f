import type { Level } from "./report.ts";

/** Every rule, with its default level. docs/rules.md explains each. */
export const RULES = {
  "plan-failed": "error",
  "not-planned": "error",
  "plan-partial": "error",
  "backend-changed": "error",
  "no-prior-state": "warning",
  "tfvars-unused": "warning",
  "root-removed": "error",
  "provider-unpinned": "error",
  "provider-major-bump": "error",
  "provider-downgrade": "error",
  "lock-file-missing": "warning",
  "lock-file-stale": "error",
  "module-unpinned": "warning",
  "module-major-bump": "warning",
  "engine-version-change": "notice",
  "schema-removed": "error",
  "schema-deprecated": "warning",
  "schema-migration": "warning",
  "schema-unavailable": "notice",
  "stateful-destroy": "error",
  "index-shift": "warning",
  "rename-without-moved": "warning",
  "version-name-reused": "error",
  "version-not-created": "warning",
  "access-widened": "warning",
  "policy-changed": "error",
  "plan-differs": "error",
} as const satisfies Record<string, Level>;

export type Rule = keyof typeof RULES;

export const ACCEPT_LABEL = "plansight:accept";

/** Who may accept blocking findings: any person, anyone but the author, or these logins. */
export type AcceptBy = "anyone" | "others" | readonly string[];
