// The plan of a run that another step has queued.
import { failure } from "../failure.ts";
import type { SavedPlan } from "../saved-plan.ts";
import type { Session } from "../session.ts";
import { Api } from "./api.ts";
import { hasRemoteBackend, normalHost, remoteBackendOf } from "./backend.ts";
import { planJson } from "./result.ts";

export async function showSavedRun(session: Session, saved: NonNullable<SavedPlan["run"]>): Promise<Buffer> {
  const { run_id: id = "", hostname = "" } = saved;
  const host = normalHost(String(hostname));
  if (!host || !/^run-[\w-]+$/.test(id)) throw failure("The saved plan names no valid run");
  const backend = hasRemoteBackend(session.job.side.root) ? remoteBackendOf(session) : undefined;
  const api = await Api.connect(session, host, backend?.host === host ? backend.token : undefined);
  const run = await api.read(`runs/${id}`);
  const json = await planJson(session, api, `plans/${run.relationships?.plan?.data?.id}`);
  if (json) return json;
  throw failure(`The token may not read the plan of ${id}`, "That takes admin rights on the workspace.");
}
