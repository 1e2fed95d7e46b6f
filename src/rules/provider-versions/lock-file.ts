import { code } from "../../report/message.ts";
import { listed, shellWord } from "../../support/text.ts";
import { allows } from "../../terraform/constraint.ts";
import { formatVersion } from "../../terraform/version.ts";
import type { CodeContext, Concern, Rule } from "../rule.ts";
import { combinedText, toPlace } from "../shared/constraints.ts";
import { comment } from "../shared/fix.ts";
import { analyseProviders, findOnlyInDeletedLock } from "./comparison.ts";
import { type Inventory, placeInRoot, takeInventory } from "./inventory.ts";

export const lockFileMissing: Rule = {
  name: "lock-file-missing",
  levels: { default: "warning" },
  check: { code: findUnlocked },
};

export const lockFileStale: Rule = {
  name: "lock-file-stale",
  levels: { default: "error" },
  check: { code: findStale },
};

function findUnlocked(context: CodeContext): Concern[] {
  const { comparison } = analyseProviders(context);
  const { head } = comparison;
  const { isCommitted } = head.side.lockFile;
  const visible = [...head.providers.values()].filter(({ locked }) => !locked);
  const unlocked = [...visible, ...findOnlyInDeletedLock(comparison)];
  const [first] = unlocked;
  if (!first || head.lock.diagnostic) return [];
  const sources = unlocked.map(({ source }) => source);
  const names = listed(sources.map(code), 3);
  const message = isCommitted
    ? `The lock file has no entry for ${names}, so the apply may install another version than this review did.`
    : `No lock file is committed, so the apply may install another version of ${names} than this review did.`;
  const risk = isCommitted ? sources : [];
  const side = visible.length > 0 ? undefined : "base";
  return [{ risk, ...placeInRoot(first), side, message, fix: relockFix(head, "init") }];
}

function findStale({ subject }: CodeContext): Concern[] {
  const head = takeInventory(subject.head);
  if (head.lock.diagnostic) {
    const { file, line = 1, message: cause } = head.lock.diagnostic;
    const message = `The lock file cannot be read (${cause}), so a major bump in it cannot be ruled out.`;
    const fix = `rm ${shellWord(`./${subject.head.lockFile.path}`)}\n${relockFix(head, "init")}`;
    return [{ risk: ["unreadable"], file, line, message, fix }];
  }
  return [...head.providers.values()].flatMap(({ source, locked, held, bounds, ceiling }) => {
    if (!locked || held) return [];
    const refusing = bounds.filter(({ constraint }) => constraint && !allows(constraint, locked.version));
    const version = formatVersion(locked.version);
    const message = `The lock file holds ${code(source)} at ${version}, which ${code(combinedText(refusing))} does not allow, so \`init\` fails.`;
    const fix = (ceiling ? "" : `${comment("First make the constraints agree.")}\n`) + relockFix(head, "init -upgrade");
    return { risk: [source, version, combinedText(bounds)], ...toPlace(locked), message, fix };
  });
}

/** With `--force`, since many a .gitignore lists the lock file. */
function relockFix({ side }: Inventory, command: string): string {
  const { isCommitted, path } = side.lockFile;
  const add = `git add ${isCommitted ? "" : "--force "}-- ${shellWord(path)}`;
  return `${side.command(`${command} -backend=false`)}\n${add}`;
}
