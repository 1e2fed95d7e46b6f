// The patterns of `fileset`. They differ from a shell's: no ranges in braces, no extended globs, and dots are not special.
import type { EngineName } from "./module.ts";

const TOKEN = /\\(.)|\[((?:\\.|[^\]\\])+)\]|(?<=^|[/{,])\*\*(\/|$)|(\*+)|(.)/gsu;

/** The pattern's beginning up to its last folder without a wildcard, and the rest. */
export function splitGlob(glob: string): [folder: string, rest: string] {
  const cut = glob.lastIndexOf("/", `${glob}*`.search(/[*?[{\\]/)) + 1;
  return [glob.slice(0, cut), glob.slice(cut)];
}

/** `[^a]` is any character but "a" on both engines, and `[!a]` only on OpenTofu. A broken pattern matches nothing. */
export function globMatcher(glob: string, engine: EngineName): (path: string) => boolean {
  const literal = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  let depth = 0;
  const source = glob.replace(
    TOKEN,
    (_, escaped?: string, set?: string, folders?: string, stars?: string, one = "") => {
      if (escaped !== undefined) return literal(escaped);
      if (set !== undefined) {
        const isNegated = set.startsWith("^") || (engine === "tofu" && set.startsWith("!"));
        const members = set.slice(Number(isNegated)).replace(/\\(.)|[^-]/gsu, (own, inner) => literal(inner ?? own));
        return `[${isNegated ? "^/" : ""}${members}]`;
      }
      if (folders !== undefined) return folders === "/" ? "(?:.*/)?" : ".*";
      if (stars !== undefined) return "[^/]*";
      if (one === "?") return "[^/]";
      if (one === "{") return ++depth > 0 ? "(?:" : "";
      if (one === "}" && depth > 0) return --depth >= 0 ? ")" : "";
      return one === "," && depth > 0 ? "|" : literal(one);
    },
  );
  try {
    const pattern = new RegExp(`^${source}$`, "su");
    return (path) => pattern.test(path);
  } catch (error) {
    if (error instanceof SyntaxError) return () => false;
    throw error;
  }
}
