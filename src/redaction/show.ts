// Writes a value as people see it, in the syntax of Terraform, with its mask applied.
import { type Embedded, findDirective, tryDecode } from "../plan/embedded.ts";
import { SENSITIVE, UNKNOWN_TEXT } from "../report/report.ts";
import { BigNumber, isList, isMap, UNKNOWN, type Value } from "../terraform/value.ts";
import { blankOut, hasSpans, hidesAll, maskUnder, type SensitiveMask } from "./mask.ts";

const FUNCTIONS = { base64: "base64encode", gzip: "base64gzip" } as const;

/** An encoded text is shown decoded, within the function that would encode it, and never in its encoded form. */
export function showValue(value: Value, mask: SensitiveMask): string {
  if (value === UNKNOWN) return UNKNOWN_TEXT;
  if (hidesAll(mask) && value !== null) return SENSITIVE;
  if (value instanceof BigNumber) return value.digits;
  if (isList(value)) return `[${value.map((item, at) => showValue(item, maskUnder(mask, at))).join(", ")}]`;
  if (isMap(value)) {
    const entries = Object.entries(value).map(([key, item]) => {
      const inner = maskUnder(mask, key);
      return `${inner === "key" ? SENSITIVE : JSON.stringify(key)}: ${showValue(item, inner)}`;
    });
    return `{${entries.join(", ")}}`;
  }
  if (typeof value !== "string") return JSON.stringify(value);
  const embedded = tryDecode(value) ?? { encodings: [], text: value, content: value };
  return embedded.encodings.reduceRight(
    (inner, encoding) => `${FUNCTIONS[encoding]}(${inner})`,
    showText(embedded, mask),
  );
}

/** YAML is never shown as it is written, since its comments are not searched for secrets. */
function showText({ text, syntax, content }: Embedded, mask: SensitiveMask): string {
  if (!mask && (syntax === undefined || syntax === "json")) return JSON.stringify(text);
  if (syntax === undefined) return hasSpans(mask) ? JSON.stringify(blankOut(text, mask)) : SENSITIVE;
  const directive = findDirective(text);
  const call = `${syntax === "json" ? "jsonencode" : "yamlencode"}(${showValue(content, mask)})`;
  return directive ? `${directive} ${call}` : call;
}
