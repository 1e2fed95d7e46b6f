// With remote execution, `plan -out` saves no plan, but the name of a run.
import { failure } from "../failure.ts";
import { jsonIn } from "../output/messages.ts";
import type { Session } from "../session.ts";
import { Api } from "./api.ts";
import { hasRemoteBackend, normalHost, remoteBackendOf } from "./backend.ts";
import { planJson } from "./result.ts";

export function isSavedRun(start: string): boolean {
  return start.startsWith('{"remote_plan_format"');
}

export async function showSavedRun(session: Session, saved: Buffer): Promise<Buffer> {
  const { run_id: id = "", hostname = "" } = jsonIn<{ run_id?: string; hostname?: string }>(saved) ?? {};
  const host = normalHost(String(hostname));
  if (!host || !/^run-[\w-]+$/.test(id)) throw failure("The saved plan names no valid run");
  const backend = hasRemoteBackend(session.job.side.root) ? remoteBackendOf(session) : undefined;
  const api = await Api.connect(session, host, backend?.host === host ? backend.token : undefined);
  const run = await api.read(`runs/${id}`);
  const json = await planJson(session, api, `plans/${run.relationships?.plan?.data?.id}`);
  if (json) return json;
  throw failure(`The token may not read the plan of ${id}`, "That takes admin rights on the workspace.");
}
