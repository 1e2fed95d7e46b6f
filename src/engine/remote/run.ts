// Has the engine start a speculative run, and sees to it that the run does not outlive our interest in it.
import { setTimeout as sleep } from "node:timers/promises";
import { inheritedFlags } from "../../terraform/cli-args.ts";
import type { Session, Streamed } from "../session.ts";
import type { Api, Resource } from "./api.ts";
import type { Workspace } from "./workspace.ts";

export interface Speculation {
  readonly reply: Streamed;
  /** Absent if the engine started none. */
  readonly run?: Resource<{ readonly status: string }>;
}

/** The engine prints this before anything that the configuration could make it print. */
const RUN_PATH = /\/app\/[\w.-]+\/[\w.-]+\/runs\/(run-[\w-]+)(?=[\s"\\])/;
const HEADER_CHARACTERS = 64 * 1024;
const UNDER_WAY = /^(?:pending|fetching|queuing|planning|cost_estimating|policy_checking|.*_queued|.*_running)$/;
const AWAITS_DECISION = ["policy_override", "post_plan_awaiting_decision"];
const POLL_MS = 2000;
const UPLOAD_ATTEMPTS = 3;

export async function speculate(
  session: Session,
  api: Api,
  workspace: Workspace,
  dataDir: string,
): Promise<Speculation> {
  let id: string | undefined;
  let printed = "";
  const watch = (chunk: Buffer): void => {
    if (id || printed.length > HEADER_CHARACTERS) return;
    printed += chunk.toString();
    const found = RUN_PATH.exec(printed);
    id = found?.[1];
    if (found) session.runUrl = `https://${api.host}${found[0]}`;
  };
  // With -out, the run could be applied.
  const args = ["-input=false", "-lock=false", "-no-color", "-json", ...session.varFileArguments()];
  const env = { ...session.env, ...(workspace.selected && { TF_WORKSPACE: workspace.selected }) };
  const command = { name: "plan", args, dataDir, env, flags: inheritedFlags(session.inherited, "plan"), watch };
  try {
    let reply = await session.stream(command);
    for (let attempt = 1; attempt < UPLOAD_ATTEMPTS && !id && lostFileInUpload(session, reply); attempt++) {
      reply = await session.stream(command);
    }
    const run = id === undefined ? undefined : await settled(session, api, id, reply.code === 0);
    const status = run?.attributes.status ?? "";
    if (run && (UNDER_WAY.test(status) || AWAITS_DECISION.includes(status))) await cancel(session, api, run.id);
    return { reply, run };
  } catch (error) {
    if (id) await cancel(session, api, id);
    throw error;
  }
}

/** An upload of the parent folders walks through other roots, whose lock files come and go as they are planned. */
function lostFileInUpload(session: Session, reply: Streamed): boolean {
  const failure = session.failureOf("plan", reply, reply.diagnostics);
  return failure.mentions("Failed to upload") && failure.mentions("no such file", "cannot find the");
}

/** Not every engine waits for the run tasks after the plan. One that has failed may have lost sight of the run. */
async function settled(session: Session, api: Api, id: string, waits: boolean): Promise<Speculation["run"]> {
  for (;;) {
    const run = await api.read<{ status: string }>(`runs/${id}`);
    if (!waits || !UNDER_WAY.test(run.attributes.status ?? "")) return run;
    await session.timed("the wait for the run", (signal) => sleep(POLL_MS, undefined, { signal }));
  }
}

/** The engine only stops watching when it is interrupted. */
async function cancel(session: Session, api: Api, id: string): Promise<void> {
  if (!(await api.cancel(id)))
    session.notes.push("The speculative run could not be cancelled, and may still be going.");
}
