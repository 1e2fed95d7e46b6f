import { code } from "../report/message.ts";
import { findDropped, isReplacedByEntries } from "../targets/affected.ts";
import type { Layout } from "../targets/layout.ts";
import type { Target } from "../targets/target.ts";
import { identifyState } from "./binding.ts";
import type { Concern, RepositoryContext, Rule } from "./rule.ts";

export const rootRemoved: Rule = {
  name: "root-removed",
  levels: { default: "error" },
  check: { repository: findRemoved },
};

function findRemoved({ head, base, affected, emptyStates }: RepositoryContext): Concern[] {
  return findDropped(head, base, affected).flatMap((old) =>
    emptyStates.has(old.name) ? [] : describe(old, head, base),
  );
}

function describe(old: Target, head: Layout, base: Layout): Concern {
  const { root, engine, unit } = base.side(old);
  const isEntry = head.roots.folders.has(old.dir) && old.declaredAt;
  const place = (isEntry || (unit?.place ?? root.backend)) ?? { file: root.files[0]?.path, line: 1 };
  return {
    risk: [old.name],
    boundTo: identifyState(base.state(old)),
    file: place.file,
    line: place.line,
    side: "base",
    message: isReplacedByEntries(old, head)
      ? `The config now names other workspaces or backends for ${code(old.dir)}, and no target has the state that was planned so far. Unless that state is empty, its resources stay behind unreviewed.`
      : `The ${isEntry ? "target" : unit ? "unit" : "root"} ${code(old.name)} is deleted and no other takes over its state, so its resources stay behind with nothing to manage them.`,
    fix: `# Destroy its resources first, on the base branch, in ${old.dir.replaceAll("\n", " ")}:\n${unit ? "terragrunt" : engine} destroy`,
  };
}
