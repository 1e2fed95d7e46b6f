// What became of a speculative run.
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { code } from "../../report/message.ts";
import { EngineFailure, failure } from "../failure.ts";
import { collectDiagnostics, diagnosticsInText } from "../output/diagnostics.ts";
import { type Message, parseMessages } from "../output/messages.ts";
import type { Result } from "../plan.ts";
import type { Session } from "../session.ts";
import type { Api } from "./api.ts";
import { buildOutline } from "./outline.ts";
import type { Speculation } from "./run.ts";

interface Plan {
  readonly status: string;
  readonly "has-changes": boolean;
  readonly "log-read-url": string;
}

const PASSED = ["planned_and_finished", "planned", "cost_estimated", "policy_checked", "post_plan_completed"];
/** The last is for a server that keeps no JSON of its plans. */
const NOT_READABLE = [401, 403, 404, 422];
const JSON_ATTEMPTS = 5;
const ADMIN_RIGHTS = "a user or team token with admin rights on the workspace";
const VALUES_MISSING =
  "Values are missing: the token may not read this run's plan as JSON. Addresses and actions are shown, the rules " +
  `that need values were not checked, and ${code("mode: verify")} has none to compare. Reading it takes ${ADMIN_RIGHTS}.`;

export async function resultOf(session: Session, api: Api, { reply, run }: Required<Speculation>): Promise<Result> {
  const status = run.attributes.status ?? "unknown";
  const planPath = `plans/${run.relationships?.plan?.data?.id}`;
  const plan = (await api.read<Plan>(planPath)).attributes;
  const { text, messages } = await logOf(api, plan);
  const logged = messages.some(({ type }) => type === "version")
    ? collectDiagnostics(messages, (filename) => session.locate(filename))
    : diagnosticsInText(text);
  const complaints = reply.code === 0 ? [] : session.failureOf("plan", reply, reply.diagnostics).diagnostics;

  if (plan.status !== "finished") {
    const causes = [...logged, ...complaints.filter(({ summary }) => !summary.includes("exited with code"))];
    const ending = failure(`The run made no plan, and its status is ${status}`).diagnostics;
    throw new EngineFailure(causes.some(({ severity }) => severity === "error") ? causes : [...ending, ...causes]);
  }
  if (!PASSED.includes(status) || reply.code !== 0) {
    const [said] = complaints.filter(
      ({ severity, summary }) => severity === "error" && !summary.includes("exited with code"),
    );
    const words = said ? ` The engine says: ${code(said.summary.split("\n", 1).join())}` : "";
    session.partial.push(
      `The run made this plan and then did not pass (status ${code(status)}), as when a policy check or a run task fails. An apply would stop there too.${words}`,
    );
  }

  const json = await planJson(session, api, planPath);
  const warnings = [...reply.diagnostics, ...logged].filter(({ severity }) => severity === "warning");
  // A detail can quote one of the workspace's variables, and only the JSON tells what those hold.
  session.diagnostics.push(...warnings.map((warning) => (json ? warning : { ...warning, detail: "" })));
  return json ? { kind: "planned", json } : withoutValues(session, api, planPath, plan, messages);
}

/** Undefined if the token may not read it. */
export async function planJson(session: Session, api: Api, planPath: string): Promise<Buffer | undefined> {
  const path = `${planPath}/json-output`;
  for (let attempt = 1; ; attempt++) {
    const answer = await api.get(path);
    if (answer.status === 200) return answer.body;
    if (NOT_READABLE.includes(answer.status)) return undefined;
    // 204 says that it is not there yet.
    if (answer.status !== 204 || attempt === JSON_ATTEMPTS) throw api.unexpected(path, answer);
    await session.timed("the wait for the run", (signal) => sleep(500 * attempt, undefined, { signal }));
  }
}

async function withoutValues(
  session: Session,
  api: Api,
  planPath: string,
  plan: Partial<Plan>,
  log: readonly Message[],
): Promise<Result> {
  const rendered = await api.get(`${planPath}/json-output-redacted`);
  const outline = buildOutline(rendered.status === 200 ? rendered.body : undefined, log);
  if (outline && !outline.isEmpty) {
    session.notes.push(VALUES_MISSING);
    return { kind: "planned", json: outline.json, valuesMissing: true };
  }
  if (plan["has-changes"] === false) return { kind: "unchanged", drift: [] };
  throw failure(
    "The run has changes that the token may not read",
    `Use ${ADMIN_RIGHTS}, or set the workspace's user interface to Structured Run Output.`,
  );
}

/** A plan that never started has no log. */
async function logOf(
  api: Api,
  { "log-read-url": url, status }: Partial<Plan>,
): Promise<{ text: string; messages: Message[] }> {
  const answer = url && (status === "finished" || status === "errored") ? await api.download(url) : undefined;
  // The log lies between the control characters for the start and the end of a text.
  const framed = answer?.status === 200 ? answer.body.toString() : "";
  const text = stripVTControlCharacters(framed).replaceAll("\x02", "").replaceAll("\x03", "");
  return { text, messages: parseMessages(text) };
}
