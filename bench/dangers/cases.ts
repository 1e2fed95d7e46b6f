// A case is one pull request: an entry of `resource_changes`, or a list of them.
import { change, LATER } from "../../test/rules/plan/support.ts";

export interface Cases {
  /** A reviewer would want to be told. */
  dangerous: Record<string, unknown>;
  /** A reviewer would be annoyed to be told. */
  routine: Record<string, unknown>;
}

type Values = Record<string, unknown>;

/** `edits` are laid over `before`. */
export function updated(type: string, before: Values, edits: Values): unknown {
  return change(`${type}.a`, before, { ...before, ...edits });
}

/** One value goes from one thing to another. A number in the dotted path stands for a nested block. */
export function edited(type: string, path: string, from: unknown, to: unknown, others: Values = {}): unknown {
  const nest = (value: unknown): Values =>
    path.split(".").reduceRight((inner, step) => (step === "0" ? [inner] : { [step]: inner }), value) as Values;
  return updated(type, { ...others, ...nest(from) }, nest(to));
}

/** Each of `edits` forces the replacement. */
export function replaced(type: string, before: Values, edits: Values): unknown {
  return change(`${type}.a`, before, { ...before, ...edits, id: LATER }, { forcedBy: Object.keys(edits) });
}

export function added(type: string, values: Values): unknown {
  return change(`${type}.a`, null, values);
}

export function removed(type: string, values: Values): unknown {
  return change(`${type}.a`, values, null);
}
