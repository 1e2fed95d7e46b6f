import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Expression, ExpressionShape } from "../../hcl/syntax.ts";

/** A JSON or YAML text as the expression that spells its value, so that each key has a line. */
export function parseData(text: string): Expression | undefined {
  const lineCounter = new LineCounter();
  // `yamldecode` reads YAML 1.1, where `yes` is true. Keys are compared by a quadratic search unless that is off.
  const document = parseDocument(text, { lineCounter, version: "1.1", merge: false, uniqueKeys: false });
  if (document.errors.length > 0) return undefined;
  const anchors = new Map<string, Expression>();

  function convert(node: unknown): Expression {
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    const isFlow = (isMap(node) || isSeq(node)) && node.flow;
    const { line } = lineCounter.linePos(start);
    const span = { line, endLine: isFlow ? lineCounter.linePos(end).line : Number.POSITIVE_INFINITY, start, end };
    const expression = { ...span, ...shapeOf(node) };
    if (isNode(node) && !isAlias(node) && node.anchor) anchors.set(node.anchor, expression);
    return expression;
  }

  function shapeOf(node: unknown): ExpressionShape {
    if (isAlias(node)) return anchors.get(node.source) ?? { kind: "literal", value: null };
    if (isSeq(node)) return { kind: "tuple", items: node.items.map(convert) };
    if (isMap(node)) {
      const entries = node.items.flatMap((item) => {
        const value = convert(item.value);
        if (!isScalar(item.key) || item.key.source !== "<<") return [{ key: convert(item.key), value }];
        const merged = value.kind === "tuple" ? value.items : [value];
        return merged.flatMap((source) => (source.kind === "object" ? source.entries : []));
      });
      return { kind: "object", entries };
    }
    if (!isScalar(node) || node.value === null) return { kind: "literal", value: null };
    const { value, source = "" } = node;
    // To the engine, a leading zero makes no octal number.
    if (typeof value === "number" && /^\d+$/.test(source)) return { kind: "number", digits: source };
    if (typeof value === "number") return { kind: "number", digits: Number.isSafeInteger(value) ? `${value}` : source };
    return { kind: "literal", value: typeof value === "boolean" ? value : source };
  }

  return convert(document.contents);
}
