import type { EngineDiagnostic } from "../engine/planner.ts";
import { embeddedJson } from "../plan/json.ts";
import type { Transition } from "../plan/plan.ts";
import { COPIED_ATTRIBUTES } from "../providers/index.ts";
import { SENSITIVE, UNKNOWN_TEXT } from "../report/report.ts";
import { BigNumber, childAt, isList, isMap, type Path, UNKNOWN, type Value } from "../terraform/value.ts";
import { createScanner, outputName, type Secrets } from "./gather.ts";
import {
  hidesAll,
  maskAt,
  maskChildren,
  maskUnder,
  mergeMasks,
  type SensitiveMask,
  type SensitiveMasks,
  type Side,
} from "./mask.ts";
import type { Span } from "./matcher.ts";
import { maskOldValue } from "./old-values.ts";
import { findByPattern } from "./patterns.ts";
import { type Scanner, scan } from "./scan.ts";
import { blankOut } from "./secret-texts.ts";

/** The only way from one target's values to text that people may see. */
export class Redactor {
  readonly #scanner: Scanner;
  readonly #masks = new WeakMap<Transition, SensitiveMasks>();

  /** `scrub` hides every secret that the run knows of in a message. */
  constructor(
    private readonly secrets: Secrets,
    readonly showsValues: boolean,
    private readonly scrub: (text: string, more: Span[]) => string,
  ) {
    this.#scanner = createScanner(secrets);
  }

  /** What is secret in a change, whether or not values are shown. */
  findMasks(transition: Transition): SensitiveMasks {
    const masks = this.#masks.get(transition) ?? this.#buildMasks(transition);
    this.#masks.set(transition, masks);
    return masks;
  }

  /** Whether the value at `path`, or anything within it, must not be shown. */
  hides(transition: Transition, side: Side, path: Path): boolean {
    return !this.showsValues || maskAt(this.findMasks(transition)[side], path) !== undefined;
  }

  show(transition: Transition, side: Side, path: Path): string {
    return this.showMasked(valueWithin(transition[side], path) ?? null, maskAt(this.findMasks(transition)[side], path));
  }

  showVariable(name: string, value: Value): string {
    return this.showMasked(value, scan(this.#scanner, value, this.secrets.variables.has(name), name));
  }

  showMasked(value: Value, mask: SensitiveMask): string {
    if (value === UNKNOWN) return UNKNOWN_TEXT;
    if (!this.showsValues || (hidesAll(mask) && value !== null)) return SENSITIVE;
    if (value instanceof BigNumber) return value.digits;
    if (isList(value)) return `[${value.map((item, at) => this.showMasked(item, maskUnder(mask, at))).join(", ")}]`;
    if (isMap(value)) {
      const entries = Object.entries(value).map(([key, item]) => {
        const inner = maskUnder(mask, key);
        return `${inner === "key" ? SENSITIVE : JSON.stringify(key)}: ${this.showMasked(item, inner)}`;
      });
      return `{${entries.join(", ")}}`;
    }
    if (typeof value !== "string" || !mask) return JSON.stringify(value);
    if (mask === "part") return JSON.stringify(this.showText(value));
    return `jsonencode(${this.showMasked(embeddedJson(value) ?? null, mask)})`;
  }

  /** A text with the secrets within it taken out. */
  showText(text: string): string {
    return blankOut(text, findByPattern(text).concat(this.#scanner.find(text)));
  }

  /** The summary, and the detail on the lines after it. */
  diagnostic({ summary, detail }: Pick<EngineDiagnostic, "summary" | "detail">): string {
    const text = this.showsValues ? [summary, detail].filter(Boolean).join("\n") : withoutValues(summary);
    const quoted = this.secrets.inputs.flatMap(([name, input]) =>
      !this.showsValues || this.secrets.variables.has(name) ? occurrences(text, input, this.showsValues) : [],
    );
    const safe = this.scrub(text, findByPattern(text).concat(quoted));
    return this.showsValues || (text === summary && !detail) ? safe : `${safe}\n${DETAIL_LEFT_OUT}`;
  }

  #buildMasks(transition: Transition): SensitiveMasks {
    const name = outputName(transition);
    const after = scan(this.#scanner, transition.after, transition.afterSensitive, name);
    const before = mergeMasks(
      scan(this.#scanner, transition.before, transition.beforeSensitive, name),
      maskOldValue(this.#scanner, transition.before, transition.after, after),
    );
    if (!before && !after) return NOTHING_HIDDEN;
    return { before: withCopies(transition.before, before), after: withCopies(transition.after, after) };
  }
}

const NOTHING_HIDDEN: SensitiveMasks = { before: undefined, after: undefined };
const DETAIL_LEFT_OUT = "The engine's details may hold values, and are left out because `values` is false.";

/** What stands at a path that may run on into JSON text. */
export function valueWithin(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce((found, step) => (found === UNKNOWN ? found : childAt(embeddedJson(found) ?? found, step)), value);
}

function withCopies(value: Value, mask: SensitiveMask): SensitiveMask {
  if (typeof mask !== "object") return mask;
  const copies = [...COPIED_ATTRIBUTES].filter(
    ([copy]) => ![undefined, null, UNKNOWN].includes(childAt(value, copy) as null),
  );
  return maskChildren([...mask, ...copies.map(([copy, { argument }]) => [copy, mask.get(argument)] as const)]);
}

/** Cuts a summary at the first sign that a value follows, as in `reading bucket (NAME): denied`. */
function withoutValues(summary: string): string {
  return summary.split(/["'`(:=]|\bgot\b/)[0]?.trim() ?? "";
}

/** Where a variable's text stands between quotes, or else as a word of its own. */
function occurrences(text: string, input: string, needsQuotes: boolean): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(input); input !== "" && start >= 0; start = text.indexOf(input, start + 1)) {
    const end = start + input.length;
    const around = text.charAt(start - 1) + text.charAt(end);
    if (needsQuotes ? around === '""' : !/\w/.test(around)) spans.push({ start, end });
  }
  return spans;
}
