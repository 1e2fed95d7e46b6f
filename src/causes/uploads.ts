// Files and folders that a provider reads by itself, given their path.

import { remember } from "../support/collections.ts";
import type { Files } from "../terraform/evaluator/functions/files.ts";
import { NONE, type Provenance, unionAll } from "../terraform/evaluator/provenance.ts";
import type { Value, ValueMap } from "../terraform/value.ts";
import { isMap } from "../terraform/value.ts";

const NAMES_A_PATH = /(^|_)(dir|directory|folder|path|file|filename|source|chart|context|dockerfile)$/;

/** Each changed entry of a large map asks about the same object. */
const known = new WeakMap<ValueMap, Provenance>();

/** The changed lines in what the attributes of a planned object name. */
export function uploadedChanges(object: Value | undefined, files: Files): Provenance {
  if (!isMap(object)) return NONE;
  return remember(known, object, () => {
    const paths = Object.entries(object).flatMap(([name, value]) =>
      typeof value === "string" && value && NAMES_A_PATH.test(name) ? (files.locate("head", value) ?? []) : [],
    );
    return unionAll(paths.map((path) => files.changesUnder(path)));
  });
}
