import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../support/files.ts";
import { output } from "../support/process.ts";
import { createRig, data, pet } from "./rig.ts";

async function rigWith(main = data("a")) {
  const rig = await createRig();
  rig.repo.write({ "main.tf": main });
  return rig;
}

async function isRunning(pid) {
  const state = await output("ps", ["-o", "stat=", "-p", pid]).catch(() => "");
  return state !== "" && !state.trim().startsWith("Z");
}

test.each([
  ["is killed", "plan", "kill -KILL $$", /plan was killed by SIGKILL/],
  ["panics, which also exits with 2", "plan", "echo 'panic: boom' >&2; exit 2", /panic: boom/],
  ["exits with 0 and has planned nothing", "plan", "exit 0", /plan exited with code 0/],
  ["fails without a word", "init", "exit 9", /init exited with code 9/],
  ["shows nothing", "show", "exit 0", /show printed nothing/],
])("an engine that %s fails the target", async (_, command, action, message) => {
  const run = await (await rigWith()).plan({}, { prelude: `[ $command = ${command} ] && { ${action}; }` });
  expect([run.kind, run.diagnostics[0].summary]).toEqual(["failed", expect.stringMatching(message)]);
});

test("a cancel is passed on, and leaves no process, plan or lock file", async () => {
  const { plan } = await rigWith(pet);
  const folder = scratchFolder();
  const [pids, heard] = [join(folder, "pids"), join(folder, "heard")];
  // A background job ignores SIGINT, as a provider does.
  const prelude = `[ $command = show ] && { trap 'touch ${heard}; exit 1' INT; sleep 90 & echo $$ $! >${pids}; wait; }`;
  const controller = new AbortController();
  const running = plan({}, { prelude, signal: controller.signal });
  await vi.waitUntil(() => existsSync(pids) && readFileSync(pids, "utf8"), 120_000);
  controller.abort();
  expect((await running).diagnostics[0].summary).toMatch(/show was cancelled/);
  expect(existsSync(heard)).toBe(true);
  for (const pid of readFileSync(pids, "utf8").trim().split(" ")) expect(await isRunning(pid)).toBe(false);
});

test("nothing starts after a cancel", async () => {
  const run = await (await rigWith()).plan({}, { signal: AbortSignal.abort() });
  expect([run.kind, run.calls]).toEqual(["failed", []]);
});

test("an engine that ignores the end of its time is killed", async () => {
  const prelude = "[ $command = init ] && { trap '' INT; exec sleep 90; }";
  const { diagnostics } = await (await rigWith()).plan({}, { prelude, timeoutMinutes: 0.01 });
  expect(diagnostics).toMatchObject([
    { summary: expect.stringContaining("init ran out of time"), detail: expect.stringContaining("0.01 minutes") },
  ]);
});

test("the engine gets the job's credentials, but not our tokens, inputs or command files", async () => {
  const kept = { AWS_SECRET_ACCESS_KEY: "theirs", ACTIONS_ID_TOKEN_REQUEST_TOKEN: "oidc" };
  const withheld = { INPUT_X: "1", GH: "Bearer ours-1234", GITHUB_ENV: "/x", ACTIONS_RUNTIME_TOKEN: "cache" };
  Object.assign(withheld, { TF_CLI_ARGS_plan: "-var a=ours-1234", TF_WORKSPACE: "ours-1234" });
  const { envOf } = await (await rigWith()).plan({}, { env: { ...kept, ...withheld }, tokens: ["ours-1234", ""] });
  for (const command of ["version", "init", "plan", "show"]) {
    for (const name of Object.keys(kept)) expect(envOf(command)).toContain(`${name}=`);
    for (const name of Object.keys(withheld)) expect(envOf(command)).not.toMatch(new RegExp(`^${name}=`, "m"));
    expect(envOf(command)).not.toContain("ours-1234");
  }
});
