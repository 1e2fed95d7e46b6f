// What is wrong with a config file, in the words of the file and not of its validator.
import { isDeepStrictEqual } from "node:util";
import { closest } from "fastest-levenshtein";
import type * as z from "zod";
import type { ConfigSchema } from "./schema.ts";

interface Problem {
  readonly keys: readonly PropertyKey[];
  readonly problem: string;
}

const KINDS: Readonly<Record<string, string>> = {
  array: "a list, such as [a, b]",
  object: "a map of keys and values",
  record: "a map of keys and values",
  string: "a single value",
};

/** YAML reads `*.tfvars` as an alias, and `{stem}` as a map. */
export const QUOTING = "Put quotes around a value that holds `*` or `{stem}`.";

export function explainIssue(issue: z.core.$ZodIssue, schema: ConfigSchema): Problem[] {
  const { path } = issue;
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const place = path.length > 0 ? `\`${steps.join("").slice(1)}\`` : "the file";
  if (issue.code !== "unrecognized_keys") {
    // A map whose one key has no value is empty by now.
    const isBareStem =
      issue.code === "invalid_type" && issue.expected === "string" && isDeepStrictEqual(issue.input, {});
    return [{ keys: path, problem: `${place} ${complaint(issue)}.${isBareStem ? ` ${QUOTING}` : ""}` }];
  }
  const kind = path[0] === "rules" ? "rule" : "key";
  return issue.keys.map((key) => ({
    keys: [...path, key],
    problem: `unknown ${kind} \`${key}\` in ${place}. The nearest valid one is \`${closest(key.toLowerCase(), keysAt(path, schema))}\`.`,
  }));
}

function complaint(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is missing" : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return issue.values.length > 1
        ? `is \`${String(issue.input)}\`, and must be one of ${issue.values.join(", ")}`
        : issue.message;
    case "invalid_union": {
      const forms = issue.errors.flat().flatMap((inner) => {
        if (inner.code === "invalid_value") return inner.values.map((value) => `"${String(value)}"`);
        return inner.code === "invalid_type" ? (KINDS[inner.expected] ?? []) : [];
      });
      return `must be ${forms.join(" or ")}`;
    }
    case "too_small":
      return "must not be empty";
    case "custom":
      return issue.message;
    default:
      return `is not valid: ${issue.message}`;
  }
}

function keysAt([section]: readonly PropertyKey[], { shape }: ConfigSchema): string[] {
  if (section === "rules") return Object.keys(shape.rules.unwrap().shape);
  if (section === "targets" || section === "versioned") return Object.keys(shape[section].unwrap().element.shape);
  return Object.keys(shape);
}
