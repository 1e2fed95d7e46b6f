import { LIMITS } from "../../support/limits.ts";
import { parseJson } from "./json.ts";
import { parseBareTemplate, parseNative } from "./native.ts";
import { createSource } from "./source.ts";
import type { Diagnostic, Expression, HclFile } from "./syntax.ts";

/** Reads configuration, a var file, a backend file or a lock file. A `name` that ends in `.json` means JSON. */
export function parseFile(path: string, text: string, name: string = path): HclFile {
  try {
    return name.endsWith(".json") ? parseJson(path, text, name) : parseNative(path, text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const message = `it is nested past the limit of ${LIMITS.nesting} levels`;
    return unreadableFile({ file: path, message, refused: true });
  }
}

export function unreadableFile(diagnostic: Diagnostic): HclFile {
  return { path: diagnostic.file, text: "", attributes: new Map(), blocks: [], diagnostic };
}

/** The content of a file that `templatefile` reads, with a literal part for each line. */
export function parseTemplate(text: string): Expression {
  const { span } = createSource(text);
  try {
    return parseBareTemplate(text, span);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { kind: "unreadable", source: text, ...span(0, text.length) };
  }
}
