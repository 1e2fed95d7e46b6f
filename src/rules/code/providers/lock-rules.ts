// lock-file-missing and lock-file-stale.

import { finding } from "../../../report/finding.ts";
import { code } from "../../../report/message.ts";
import type { Finding } from "../../../report/report.ts";
import { listed } from "../../../support/text.ts";
import { allows } from "../../../terraform/constraint.ts";
import type { Diagnostic } from "../../../terraform/hcl/syntax.ts";
import { formatVersion } from "../../../terraform/version.ts";
import { combinedText, toPlace } from "../bound.ts";
import { comment, engineCommand, shellWord } from "../fix.ts";
import { type Comparison, lostFromSight } from "./comparison.ts";
import { type Inventory, type Provider, placeInRoot } from "./inventory.ts";

export function checkLock(comparison: Comparison): Finding[] {
  const { lock, providers } = comparison.head;
  if (lock.diagnostic) return [unreadableFinding(lock.diagnostic, comparison)];
  const all = [...providers.values()];
  return [missingFinding(comparison), ...all.map((provider) => staleFinding(provider, comparison))].flatMap(
    (found) => found ?? [],
  );
}

function missingFinding(comparison: Comparison): Finding | undefined {
  const { target, head } = comparison;
  const visible = [...head.providers.values()].filter(({ locked }) => !locked);
  const unlocked = [...visible, ...lostFromSight(comparison)];
  const [first] = unlocked;
  if (!first) return undefined;
  const names = listed(
    unlocked.map(({ source }) => code(source)),
    3,
  );
  const message = head.lock.committed
    ? `The lock file has no entry for ${names}, so the apply may install another version than this review did.`
    : `No lock file is committed, so the apply may install another version of ${names} than this review did.`;
  const risk = head.lock.committed ? unlocked.map(({ source }) => source) : [];
  const side = visible.length > 0 ? undefined : "base";
  return finding("lock-file-missing", {
    risk,
    target,
    ...placeInRoot(first),
    side,
    message,
    fix: relocking(head, "init"),
  });
}

function staleFinding(provider: Provider, { target, head }: Comparison): Finding | undefined {
  const { source, locked, held, bounds, ceiling } = provider;
  if (!locked || held) return undefined;
  const refusing = bounds.filter(({ constraint }) => constraint && !allows(constraint, locked.version));
  const version = formatVersion(locked.version);
  const asked = combinedText(refusing);
  const first = ceiling ? "" : `${comment("First make the constraints agree.")}\n`;
  return finding("lock-file-stale", {
    risk: [source, version, combinedText(bounds)],
    target,
    ...toPlace(locked),
    message: `The lock file holds ${code(source)} at ${version}, which ${code(asked)} does not allow, so \`init\` fails.`,
    fix: first + relocking(head, "init -upgrade"),
  });
}

function unreadableFinding({ file, line = 1, message }: Diagnostic, { target, head }: Comparison): Finding {
  return finding("lock-file-stale", {
    risk: ["unreadable"],
    target,
    file,
    line,
    message: `The lock file cannot be read (${message}), so a major bump in it cannot be ruled out.`,
    fix: `rm ${shellWord(`./${head.lock.path}`)}\n${relocking(head, "init")}`,
  });
}

/** With `--force`, since many a .gitignore lists the lock file. */
function relocking({ side, lock }: Inventory, command: string): string {
  const add = `git add ${lock.committed ? "" : "--force "}-- ${shellWord(lock.path)}`;
  return `${engineCommand(side, `${command} -backend=false`)}\n${add}`;
}
