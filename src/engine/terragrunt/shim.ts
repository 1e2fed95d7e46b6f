// The program that Terragrunt runs in place of the engine. It runs the engine, and makes that safe and observable.
// This is an entry point of its own, and starts several times for each unit, so it imports little.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCK_FILE } from "../../terraform/file-names.ts";
import { PLAN_STARTS, type PlanCall, type ShimSettings } from "./protocol.ts";

const [folder = "", command = "", ...args] = process.argv.slice(2);
const settings: ShimSettings = JSON.parse(fs.readFileSync(join(folder, "settings.json"), "utf8"));
const { TF_WORKSPACE: workspace, ...withoutWorkspace } = process.env;
const dataDir = process.env.TF_DATA_DIR || ".terraform";
/** Terragrunt copies a lock file that it finds after `init` into the unit's folder, so until later it lies here. */
const hiddenLock = ".plansight.lock";

function runEngine(words: readonly string[], env: NodeJS.ProcessEnv = process.env): number {
  return spawnSync(settings.engine, words, { env, stdio: "inherit" }).status ?? 1;
}

function refuse(message: string): never {
  fs.writeFileSync(join(folder, "refusal"), message);
  process.exit(1);
}

/** A unit's dependencies are initialised side by side, which would corrupt the plugin cache that they share. */
async function init(): Promise<number> {
  const turn = join(folder, "init-turn");
  while (!fs.mkdirSync(turn, { recursive: true })) await sleep(50);
  const harmless = args.filter((arg) => !/^--?(upgrade|migrate-state|force-copy)\b/.test(arg));
  const code = runEngine(["init", ...harmless, "-lock=false"], withoutWorkspace);
  fs.rmdirSync(turn);
  if (fs.existsSync(LOCK_FILE)) fs.renameSync(LOCK_FILE, hiddenLock);
  return code;
}

/** Several backends create a workspace that is merely selected, and write a state for it. */
function requireWorkspace(): void {
  if (!workspace || workspace === "default") return;
  const { stdout } = spawnSync(settings.engine, ["workspace", "list", "-no-color"], {
    env: withoutWorkspace,
    encoding: "utf8",
  });
  if (!stdout.split(/[\s*]+/).includes(workspace)) refuse(`The workspace "${workspace}" does not exist`);
}

function readBackend(): { type?: string; config?: unknown } {
  const record = join(dataDir, "terraform.tfstate");
  return (fs.existsSync(record) && JSON.parse(fs.readFileSync(record, "utf8")).backend) || {};
}

function plan(): number {
  const { type } = readBackend();
  if (type === "cloud" || type === "remote")
    refuse(`This unit has a ${type} backend, where a saved plan could be applied`);
  const call: PlanCall = { cwd: process.cwd(), args, env: process.env as PlanCall["env"] };
  fs.writeFileSync(join(folder, "plan.json"), JSON.stringify(call), { mode: 0o600 });
  fs.writeSync(1, `${PLAN_STARTS}\n`);
  requireWorkspace();
  return runEngine(["plan", ...args]);
}

if (fs.existsSync(hiddenLock)) fs.renameSync(hiddenLock, LOCK_FILE);
if (command === "output") requireWorkspace();
process.exitCode = command === "init" ? await init() : command === "plan" ? plan() : runEngine([command, ...args]);
