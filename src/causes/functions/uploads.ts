// Files and folders that a provider reads by itself, given their path.
import { childEntries, type Value } from "../../terraform/value.ts";
import { type Provenance, unionAll } from "../values/reasons.ts";
import type { Files } from "./files.ts";

const NAMES_A_PATH = /(^|_)(dir|directory|folder|path|file|filename|source|chart|context|dockerfile)$/;

/** The changed lines in what the attributes of a planned object name. */
export function uploadedChanges(object: Value | undefined, files: Files): Provenance {
  const reasons = childEntries(object).flatMap(([name, value]) => {
    const path = typeof value === "string" && value && NAMES_A_PATH.test(`${name}`) && files.locate("head", value);
    return path ? [files.changesUnder(path)] : [];
  });
  return unionAll(reasons);
}
