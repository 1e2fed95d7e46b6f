import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { Snapshot } from "../git/snapshot.ts";
import type { RuleInfo } from "../report/rules.ts";
import { errorMessage, UserError } from "../support/errors.ts";
import { decodeText } from "../support/text.ts";
import { describeStrayCharacter } from "../terraform/hcl/source.ts";
import { explainIssue, QUOTING } from "./explain.ts";
import { type Config, configSchema } from "./schema.ts";

export const DEFAULT_CONFIG_FILE = ".github/plansight.yml";

/** Letter case and `.yaml` are easy to get wrong, and a config that is passed over switches checks off. */
export function findConfigFile(snapshot: Snapshot): string {
  const spellings = [DEFAULT_CONFIG_FILE, ".github/plansight.yaml"];
  const found = snapshot.filesOnDisk(".github").filter((path) => spellings.includes(path.toLowerCase()));
  if (found.length > 1) throw new UserError(`${found.join(" and ")} are both config files. Keep one.`);
  return found[0] ?? DEFAULT_CONFIG_FILE;
}

export interface ConfigFile {
  readonly path: string;
  readonly config: Config;
  /** The line of a key or an entry, or of the nearest one above it that is there. */
  lineOf(keys: readonly PropertyKey[]): number | undefined;
}

/** A file that is absent gives the defaults. */
export function readConfig(snapshot: Snapshot, path: string, rules: readonly RuleInfo[]): ConfigFile {
  const bytes = snapshot.bytes(path);
  return parseConfig(path, bytes ? decodeText(path, bytes).replace(/\r\n?/g, "\n") : "", rules);
}

export function parseConfig(path: string, text: string, rules: readonly RuleInfo[]): ConfigFile {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps scalars as they are written, so that a workspace `1.10` is not the number 1.1.
  const options = { schema: "failsafe", customTags: ["null" as const], merge: true, prettyErrors: false, lineCounter };
  const document = parseDocument(text, options);
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const mayLackQuotes = ["*", "{stem}"].some((sign) => text.split("\n")[line - 1]?.includes(sign));
    const cause = `${error.message}${describeStrayCharacter(text, line)}.${mayLackQuotes ? ` ${QUOTING}` : ""}`;
    throw new UserError(`${path}:${line} is not valid YAML: ${cause}`);
  }

  const lineOf = (keys: readonly PropertyKey[]): number | undefined => {
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
      : document.getIn(keys, true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return keys.length > 1 ? lineOf(keys.slice(0, -1)) : undefined;
  };

  let data: unknown;
  try {
    // A key whose entries are all commented out is as good as absent.
    data = document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
  } catch (cause) {
    throw new UserError(`${path} is not valid YAML: ${errorMessage(cause)}. ${QUOTING}`);
  }
  const schema = configSchema(rules);
  const { data: config, error: invalid } = schema.safeParse(data, { reportInput: true });
  if (config) return { path, config, lineOf };
  const problems = invalid.issues
    .flatMap((issue) => explainIssue(issue, schema))
    .map(({ keys, problem }) => {
      const line = lineOf(keys);
      return `${path}${line ? `:${line}` : ""}: ${problem}`;
    });
  throw new UserError(problems.join("\n"));
}
