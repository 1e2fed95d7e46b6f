// Reads YAML into values, so that two texts give the same value only if they mean the same.
// js-yaml is used here because it is many times faster than `yaml`, and a state can hold megabytes of manifests.
import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import { LIMITS } from "../support/limits.ts";
import { BigNumber, fingerprint, isList, isMap, type Value, type ValueMap } from "../terraform/value.ts";

export interface Yaml {
  /** Without the empty ones. */
  readonly documents: readonly Value[];
  /** About how many characters the aliases would add if they were written out. */
  readonly aliased: number;
}

/** A value, with its size and depth once all aliases are written out. */
interface Node {
  readonly value: Value;
  readonly size: number;
  readonly depth: number;
}

const NULL = /^(?:|~|null|Null|NULL)$/;
/** Helm, Kubernetes and cloud-init read YAML 1.1, in which `yes` and `off` are booleans. */
const TRUE = /^(?:true|True|TRUE|yes|Yes|YES|on|On|ON)$/;
const FALSE = /^(?:false|False|FALSE|no|No|NO|off|Off|OFF)$/;
const NUMBER = /^[-+]?(?:0x[\da-fA-F]+|0o[0-7]+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)$/;

/** Undefined for a text that is no YAML. A tagged value, such as `!Ref a`, becomes `{"!Ref": "a"}`. */
export function parseYaml(text: string): Yaml | undefined {
  try {
    return new Builder(text, parseEvents(text, { maxDepth: LIMITS.nesting })).build();
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // Nesting past the limit counts as an expansion without end.
    return error.reason.includes("maxDepth") ? { documents: [], aliased: Infinity } : undefined;
  }
}

class Builder {
  readonly #anchors = new Map<string, Node>();
  #position = 0;
  #aliased = 0;

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
  ) {}

  build(): Yaml {
    const documents: Value[] = [];
    while (this.events[this.#position++]) {
      for (const { value, depth } of this.#readChildren(false)) {
        if (depth > LIMITS.nesting) this.#aliased = Infinity;
        if (value !== null) documents.push(value);
      }
    }
    return { documents, aliased: this.#aliased };
  }

  /** The nodes up to the end of the document or collection. Those of a mapping alternate between key and value. */
  #readChildren(isMapping: boolean): Node[] {
    const nodes: Node[] = [];
    for (;;) {
      const event = this.events[this.#position++];
      if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return nodes;
      const anchor = this.text.slice(event.anchorStart, event.anchorEnd);
      if (event.type === EVENT_ID.ALIAS) {
        nodes.push(this.#resolveAlias(anchor));
        continue;
      }
      const isKey = isMapping && nodes.length % 2 === 0;
      const plain =
        event.type === EVENT_ID.SCALAR
          ? this.#readScalar(event, isKey)
          : this.#readCollection(event.type === EVENT_ID.MAPPING);
      const tag = this.text.slice(event.tagStart, event.tagEnd);
      const node: Node = tag === "" ? plain : { ...plain, value: { [tag]: plain.value } };
      if (anchor !== "") this.#anchors.set(anchor, node);
      nodes.push(node);
    }
  }

  #resolveAlias(anchor: string): Node {
    const node = this.#anchors.get(anchor);
    if (!node) throw new YAMLException("unknown alias");
    this.#aliased += node.size;
    return node;
  }

  #readScalar(event: ScalarEvent, isKey: boolean): Node {
    const text = getScalarValue(this.text, event);
    const value = isKey || event.style !== SCALAR_STYLE.PLAIN ? text : resolvePlain(text);
    return { value, size: text.length + 2, depth: 0 };
  }

  #readCollection(isMapping: boolean): Node {
    const nodes = this.#readChildren(isMapping);
    const values = nodes.map(({ value }) => value);
    return {
      // Past the limit the value is never used, and merging maps or printing keys could take very long.
      value: isMapping && this.#aliased <= LIMITS.unpackedBytes ? buildMap(values) : values,
      size: nodes.reduce((sum, { size }) => sum + size, 2),
      depth: nodes.reduce((most, { depth }) => Math.max(most, depth), 0) + 1,
    };
  }
}

/** A number keeps its spelling, since `1.10` and `0755` are often read as text. */
function resolvePlain(text: string): Value {
  if (NUMBER.test(text)) return String(Number(text)) === text ? Number(text) : new BigNumber(text);
  if (text.length > 5) return text;
  return NULL.test(text) ? null : TRUE.test(text) ? true : FALSE.test(text) ? false : text;
}

/** `<<` merges other maps in, under the map's own keys. Of two equal keys the last one wins. */
function buildMap(keysAndValues: readonly Value[]): Value {
  const map: Record<string, Value> = {};
  const merged: ValueMap[] = [];
  for (let at = 0; at < keysAndValues.length; at += 2) {
    const [key, value] = [keysAndValues[at] as Value, keysAndValues[at + 1] as Value] as const;
    const sources: readonly Value[] = key !== "<<" ? [] : isList(value) ? value : [value];
    if (sources.length > 0 && sources.every(isMap)) merged.push(...sources);
    else if (key === "__proto__")
      Object.defineProperty(map, key, { value, enumerable: true, configurable: true, writable: true });
    else map[typeof key === "string" ? key : fingerprint(key)] = value;
  }
  return merged.length === 0 ? map : Object.fromEntries([...merged.reverse(), map].flatMap(Object.entries));
}
