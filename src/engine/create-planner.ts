import { setMaxListeners } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { remember } from "../support/collections.ts";
import { Leftovers } from "./checkout/leftovers.ts";
import { Plans, type Result } from "./plan.ts";
import type { Job, Outcome, Planner, PlannerOptions } from "./planner.ts";
import { Engines } from "./program/engines.ts";
import { ProviderStore } from "./providers/store.ts";
import { hasRemoteBackend } from "./remote/backend.ts";
import { listRemoteWorkspaces } from "./remote/plan.ts";
import type { Root } from "./root.ts";
import { Roots } from "./roots.ts";
import { readSavedPlan, type SavedPlan } from "./saved-plan.ts";
import { Schemas } from "./schemas.ts";
import { Session } from "./session.ts";
import { showSaved } from "./show.ts";
import { errorDiagnostics, type Summary, summarize } from "./summary.ts";
import { listWorkspaces } from "./workspaces.ts";

type Failed = Outcome & { kind: "failed" };
type Work<Value> = (session: Session, root: Root, leftovers: Leftovers) => Promise<Value>;

/** Starts nothing until it is first asked. */
export function createPlanner(options: PlannerOptions): Planner {
  // Every running command listens for a cancel.
  setMaxListeners(0, options.signal);
  const engines = new Engines(options);
  const store = new ProviderStore(options);
  const roots = new Roots(store);
  const schemas = new Schemas(options.cache, store);
  const plans = new Plans();
  const checkouts = new Map<string, Leftovers>();
  const running = new Set<Promise<unknown>>();

  function tracked<Value>(work: Promise<Value>): Promise<Value> {
    running.add(work);
    return work.finally(() => running.delete(work));
  }

  async function start(job: Job, saved?: SavedPlan): Promise<Session> {
    const { engine, note } = await (saved ? engines.chooseMaker(job, saved) : engines.choose(job));
    mkdirSync(options.scratch, { recursive: true });
    const session = new Session(job, engine, options);
    if (note) session.notes.push(note);
    return session;
  }

  async function attempt<Value>(
    job: Job,
    work: Work<Value>,
    starting = () => start(job),
  ): Promise<(Value & Summary) | Failed> {
    const leftovers = remember(checkouts, job.checkout, () => new Leftovers(job.checkout, options));
    leftovers.roots.add(job.side.target.dir);
    let session: Session | undefined;
    try {
      const [started] = await Promise.all([starting(), leftovers.noted]);
      session = started;
      return { ...(await roots.use(started.folder, (root) => work(started, root, leftovers))), ...summarize(started) };
    } catch (error) {
      return { kind: "failed", ...summarize(session, errorDiagnostics(error)) };
    }
  }

  const plan: Work<Result> = (session, root, leftovers) => plans.plan(session, root, leftovers);

  const workspaces: Work<{ names: string[] }> = async (session, root) => ({
    names: hasRemoteBackend(session.job.side.root)
      ? await listRemoteWorkspaces(session)
      : await listWorkspaces(session, root, await root.initialise(session)),
  });

  return {
    plan: (job) => tracked(attempt(job, plan)),
    workspaces: (job) => tracked(attempt(job, workspaces)),
    show(job: Job, path: string): Promise<Outcome> {
      const saved = readSavedPlan(resolve(job.checkout, path));
      const show: Work<Result> = async (session, root) => ({
        kind: "planned",
        json: await showSaved(session, root, store, await saved),
      });
      return tracked(attempt(job, show, async () => start(job, await saved)));
    },
    schema: (job, request) => tracked(schemas.get(request, () => start(job))),
    async close(): Promise<void> {
      while (running.size > 0) await Promise.allSettled(running);
      const spared = [options.scratch, options.cache, ...(await store.close())];
      for (const [checkout, leftovers] of checkouts) if (existsSync(checkout)) await leftovers.remove(spared);
    },
  };
}
