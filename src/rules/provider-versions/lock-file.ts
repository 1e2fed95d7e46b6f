import { code } from "../../report/message.ts";
import { listed } from "../../support/text.ts";
import { allows } from "../../terraform/constraint.ts";
import type { Diagnostic } from "../../terraform/hcl/syntax.ts";
import { formatVersion } from "../../terraform/version.ts";
import type { Concern, Rule } from "../rule.ts";
import { combinedText, toPlace } from "../shared/constraints.ts";
import { comment, engineCommand, shellWord } from "../shared/fix.ts";
import { analyseProviders, type Comparison, findOnlyInDeletedLock } from "./comparison.ts";
import { type Inventory, type Provider, placeInRoot } from "./inventory.ts";

export const lockFileMissing: Rule = {
  name: "lock-file-missing",
  levels: { default: "warning" },
  check: {
    code: (context) => findUnlocked(analyseProviders(context).comparison),
  },
};

export const lockFileStale: Rule = {
  name: "lock-file-stale",
  levels: { default: "error" },
  check: {
    code: (context) => {
      const { head } = analyseProviders(context).comparison;
      if (head.lock.diagnostic) return [describeUnreadable(head.lock.diagnostic, head)];
      return [...head.providers.values()].flatMap((provider) => describeStale(provider, head) ?? []);
    },
  },
};

function findUnlocked(comparison: Comparison): Concern[] {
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

function describeStale(provider: Provider, head: Inventory): Concern | undefined {
  const { source, locked, held, bounds, ceiling } = provider;
  if (!locked || held) return undefined;
  const refusing = bounds.filter(({ constraint }) => constraint && !allows(constraint, locked.version));
  const version = formatVersion(locked.version);
  const asked = combinedText(refusing);
  const first = ceiling ? "" : `${comment("First make the constraints agree.")}\n`;
  return {
    risk: [source, version, combinedText(bounds)],
    ...toPlace(locked),
    message: `The lock file holds ${code(source)} at ${version}, which ${code(asked)} does not allow, so \`init\` fails.`,
    fix: first + relockFix(head, "init -upgrade"),
  };
}

function describeUnreadable({ file, line = 1, message }: Diagnostic, head: Inventory): Concern {
  return {
    risk: ["unreadable"],
    file,
    line,
    message: `The lock file cannot be read (${message}), so a major bump in it cannot be ruled out.`,
    fix: `rm ${shellWord(`./${head.side.lockFile.path}`)}\n${relockFix(head, "init")}`,
  };
}

/** With `--force`, since many a .gitignore lists the lock file. */
function relockFix({ side }: Inventory, command: string): string {
  const { isCommitted, path } = side.lockFile;
  const add = `git add ${isCommitted ? "" : "--force "}-- ${shellWord(path)}`;
  return `${engineCommand(side, `${command} -backend=false`)}\n${add}`;
}
