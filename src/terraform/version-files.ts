// The files in which version managers (tfenv, tofuenv, tenv, asdf, mise) choose an engine.
import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { uniqueBy } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { foldersAbove } from "../support/paths.ts";
import { decodeText } from "../support/text.ts";
import { parseConstraint } from "./constraint.ts";
import type { EngineName } from "./module.ts";

export interface VersionFile {
  readonly engine: EngineName;
  readonly file: string;
  readonly line: number;
  /** The choice as it stands in the file. */
  readonly written: string;
  /** In the dialect of modules. Absent where the file leaves the choice open, as `latest` and `min-required` do. */
  readonly constraint?: string;
}

const OWN_FILES = new Map<string, EngineName>([
  [".terraform-version", "terraform"],
  [".opentofu-version", "tofu"],
]);
const TOOLS = new Map<string, EngineName>([
  ["terraform", "terraform"],
  ["opentofu", "tofu"],
]);
const OPEN_CHOICE = /^(?:latest|min[-:]|system$|ref:|path:|sub-)/i;

/**
 * For each engine, the nearest file from `dir` up to the top of the repository that names it. The nearest comes first.
 * @throws UserError if such a file cannot be read.
 */
export function findVersionFiles(snapshot: Snapshot, dir: string): VersionFile[] {
  const choices = [dir, ...foldersAbove(dir)].flatMap((folder) =>
    [...OWN_FILES.keys(), ".tool-versions"].flatMap((name) => choicesIn(snapshot, posix.join(folder, name))),
  );
  return uniqueBy(choices, ({ engine }) => engine).map((choice) => ({ ...choice, constraint: constraintOf(choice) }));
}

function choicesIn(snapshot: Snapshot, file: string): VersionFile[] {
  const bytes = snapshot.bytes(file);
  const owner = OWN_FILES.get(posix.basename(file));
  const lines = bytes ? decodeText(file, bytes).split(/\r\n?|\n/) : [];
  return lines.flatMap((line, index) => {
    const content = line.split("#")[0]?.trim() ?? "";
    const [tool = "", first] = content.split(/\s+/);
    const [engine, text] = owner ? [owner, content] : [TOOLS.get(tool), first];
    return engine && text ? [{ engine, file, line: index + 1, written: text }] : [];
  });
}

function constraintOf({ file, line, written: text }: VersionFile): string | undefined {
  // `1.5` and tfenv's `latest:^1.5` both mean the newest 1.5.x.
  const series = /^(?:v|prefix:|latest:\^?)?(\d+)(?:\\?\.(\d+))?(?:\\?\.)?$/.exec(text);
  if (series) return series[2] === undefined ? `~> ${series[1]}.0` : `~> ${series[1]}.${series[2]}.0`;
  if (parseConstraint(text, "module")) return text.replace(/^v/, "");
  if (OPEN_CHOICE.test(text)) return undefined;
  // The text stays out of the message: a symlink can make this any file of the checkout.
  throw new UserError(`${file}:${line} names no engine version. Write one such as 1.9.8, or a constraint.`);
}
