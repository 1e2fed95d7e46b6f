import { code } from "../report/message.ts";
import type { Layout } from "../targets/layout.ts";
import { takesOver } from "../targets/succession.ts";
import type { Target } from "../targets/target.ts";
import type { Concern, RepositoryContext, Rule } from "./rule.ts";

export const rootRemoved: Rule = {
  name: "root-removed",
  levels: { default: "error" },
  check: { repository: findRemoved },
};

function findRemoved({ head, base, affected }: RepositoryContext): Concern[] {
  const continued = new Set(affected.flatMap((subject) => (subject.isNew ? [] : (subject.base?.target.name ?? []))));
  const isTakenOver = (old: Target): boolean =>
    continued.has(old.name) || head.list.targets.some((target) => takesOver(target, old, base, head));
  return base.list.targets
    .filter((old) => !head.named(old.name) && isDeleted(old, head, base) && !isTakenOver(old))
    .map((old) => describe(old, head, base));
}

/** A target also leaves the list when it is excluded, when the config splits its root, or when it becomes a module. */
function isDeleted({ dir, declaredAt }: Target, head: Layout, base: Layout): boolean {
  if (!head.roots.folders.has(dir)) return true;
  if (!head.list.covers(dir)) return false;
  return declaredAt !== undefined || (base.roots.hasBackend(dir) && !head.roots.has(dir));
}

function describe(old: Target, head: Layout, base: Layout): Concern {
  const { root } = base.side(old);
  const isEntry = head.roots.folders.has(old.dir) && old.declaredAt;
  const place = (isEntry || root.backend) ?? { file: root.files[0]?.path, line: 1 };
  return {
    risk: [old.name],
    file: place.file,
    line: place.line,
    side: "base",
    message:
      `The ${isEntry ? "target" : "root"} ${code(old.name)} is deleted and no other takes over its state, ` +
      "so its resources stay behind with nothing to manage them.",
    fix: `# Destroy its resources first, on the base branch, in ${old.dir.replaceAll("\n", " ")}:\n${root.dialect} destroy`,
  };
}
