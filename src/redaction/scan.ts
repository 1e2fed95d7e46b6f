// Finds what is secret in a value: by the engine's marks, by names, and by its text.
import { embeddedJson } from "../plan/json.ts";
import { BigNumber, childAt, isList, isMap, type Step, type Value, type ValueMap } from "../terraform/value.ts";
import type { SensitiveMask } from "./mask.ts";
import type { Span } from "./matcher.ts";
import { isDescription, isSecretName, isSecretNumberName, isSwitchOrReference } from "./names.ts";
import { findByPattern } from "./patterns.ts";
import { textInBase64 } from "./secret-texts.ts";

export interface Scanner {
  /** Where the secrets that are known already stand in a text. */
  find(text: string): Span[];
  /** Told of each value that is secret in its own right. It is `incidental` where only something around it is. */
  found?(value: Value, incidental: boolean): void;
}

/** The name that a value stands under, and whether a collection around it has the name of a secret. */
interface Naming {
  readonly name: string;
  readonly inherited: boolean;
}

/** Shorter base64 is not decoded, since it has no room for a name and its secret. */
const SHORTEST_ENCODED = 16;
const NAME_OF_PAIR = /^(?:parameter_?|header_?)?(?:name|key)$/i;
const VALUE_OF_PAIR = /^(?:parameter_?|header_?|string_?)?values?$/i;

/** `name` is that of a variable or an output. A resource has none, and its own keys are never secret. */
export function scan(scanner: Scanner, value: Value, marks: Value | undefined, name?: string): SensitiveMask {
  function visit(value: Value, marks: Value | undefined, naming: Naming): SensitiveMask {
    if (value === null) return undefined;
    if (marks === true) return hide(value, false);
    if (isList(value)) return visitChildren(value.entries(), (item, at) => visit(item, childAt(marks, at), naming));
    if (isMap(value)) return visitMap(value, marks, naming);
    if (typeof value === "string") return visitText(value, naming);
    const digits = scalarText(value);
    if (digits === undefined) return undefined;
    if (isSecretNumberName(naming.name)) return hide(value, false);
    return scanner.find(digits).length > 0 ? "whole" : undefined;
  }

  function visitMap(map: ValueMap, marks: Value | undefined, naming: Naming): SensitiveMask {
    const isSecret = naming.inherited || isSecretName(naming.name);
    const isResource = map === value && name === undefined;
    return visitChildren(Object.entries(map), (child, key) => {
      const own = (VALUE_OF_PAIR.test(key) && findPairName(map)) || key;
      const mask = visit(child, childAt(marks, key), { name: own, inherited: isSecret && !isDescription(key) });
      return !isResource && findSpans(key).length > 0 ? "key" : mask;
    });
  }

  function visitText(text: string, naming: Naming): SensitiveMask {
    const isNamed = isSecretName(naming.name);
    if ((isNamed || naming.inherited) && !isSwitchOrReference(text)) return hide(text, !isNamed);
    const json = embeddedJson(text);
    const spans = json === undefined ? findSpans(text) : scanner.find(text);
    if (spans.some(({ start, end }) => end - start === text.length)) return "whole";
    if (json !== undefined) return visit(json, undefined, naming) ?? (spans.length > 0 ? "whole" : undefined);
    const decoded = text.length < SHORTEST_ENCODED ? undefined : textInBase64(text);
    if (decoded !== undefined && visitText(decoded, naming)) return "whole";
    return spans.length > 0 ? "part" : undefined;
  }

  function findSpans(text: string): Span[] {
    const evident = findByPattern(text);
    for (const { start, end } of evident) scanner.found?.(text.slice(start, end), true);
    return evident.concat(scanner.find(text));
  }

  function hide(secret: Value, incidental: boolean): SensitiveMask {
    scanner.found?.(secret, incidental);
    return "whole";
  }

  return visit(value, marks, { name: name ?? "", inherited: false });
}

/** A text as it is, and a number's digits. */
export function scalarText(value: Value | undefined): string | undefined {
  if (value instanceof BigNumber) return value.digits;
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

function visitChildren<Key extends Step>(
  children: Iterable<[Key, Value]>,
  visit: (child: Value, step: Key) => SensitiveMask,
): SensitiveMask {
  let masks: Map<Step, SensitiveMask> | undefined;
  for (const [step, child] of children) {
    const mask = visit(child, step);
    if (mask) masks = (masks ?? new Map()).set(step, mask);
  }
  return masks;
}

function findPairName(pair: ValueMap): string | undefined {
  for (const [key, name] of Object.entries(pair)) {
    if (typeof name === "string" && NAME_OF_PAIR.test(key) && isSecretName(name)) return name;
  }
  return undefined;
}
