// The engine commands of one job, which share its environment and its allowance of time.
import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { joinInside } from "../support/paths.ts";
import { counted } from "../support/text.ts";
import type { Flag } from "../terraform/cli-args.ts";
import { type Environment, engineEnvironment, inheritedEnvironment } from "./environment.ts";
import { EngineFailure, failure } from "./failure.ts";
import { collectDiagnostics, errorsInText } from "./output/diagnostics.ts";
import { type Message, parseMessages } from "./output/messages.ts";
import type { EngineDiagnostic, Job, Outcome, PlannerOptions } from "./planner.ts";
import { type ProcessOptions, runProcess } from "./process.ts";
import type { Engine } from "./program/engine.ts";

export interface Command {
  /** "plan", or "workspace list". */
  readonly name: string;
  readonly args: readonly string[];
  readonly dataDir: string;
  /** The root's folder, unless set. */
  readonly cwd?: string;
  /** The session's, unless set. */
  readonly env?: Environment;
  /** Handed on in the environment, where the values of `-var` are not on show to other users. */
  readonly flags?: readonly Flag[];
  readonly watch?: ProcessOptions["watch"];
}

export interface Reply {
  readonly code: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export type Streamed = Reply & { readonly messages: Message[]; readonly diagnostics: EngineDiagnostic[] };

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Session {
  readonly folder: string;
  /** What the job and the target set, before the engine's share is taken from it. */
  readonly inherited: Environment;
  readonly env: Environment;
  readonly diagnostics: EngineDiagnostic[] = [];
  readonly notes: string[] = [];
  readonly partial: string[] = [];
  readonly steps: Outcome["steps"][number][] = [];
  readonly secrets: string[] = [];
  runUrl?: string;
  installed: ReadonlyMap<string, string> = new Map();

  constructor(
    readonly job: Job,
    readonly engine: Engine,
    readonly options: PlannerOptions,
  ) {
    this.folder = join(job.checkout, job.side.target.dir);
    this.inherited = inheritedEnvironment(options, job.side.target.env);
    this.env = engineEnvironment(this.inherited);
  }

  /** Runs a command that prints one document, and returns that. */
  async output(command: Command): Promise<Buffer> {
    const reply = await this.run(command);
    if (reply.code !== 0) throw this.failureOf(command.name, reply, []);
    return reply.stdout;
  }

  /** Runs a command that prints JSON lines. Judging its exit code is left to the caller. */
  async stream(command: Command): Promise<Streamed> {
    const reply = await this.run(command);
    const messages = parseMessages(reply.stdout);
    return { ...reply, messages, diagnostics: collectDiagnostics(messages, (filename) => this.locate(filename)) };
  }

  /** @throws EngineFailure unless the command ends by itself. */
  async run({ name, args, dataDir, cwd = this.folder, env = this.env, flags = [], watch }: Command): Promise<Reply> {
    const handedOn = flags.length > 0 && { TF_CLI_ARGS: flags.map(({ written }) => written).join(" ") };
    const start = performance.now();
    const exit = await runProcess(this.engine.path, [...name.split(" "), ...args], {
      cwd,
      env: { ...env, ...handedOn, TF_DATA_DIR: dataDir },
      signal: this.options.signal,
      milliseconds: this.#millisecondsLeft(),
      journal: this.options.journal,
      watch,
    });
    this.steps.push({ command: name, seconds: (performance.now() - start) / 1000 });
    if (exit.code !== undefined) return { ...exit, code: exit.code };
    throw failure(`${this.engine.name} ${name} ${exit.interruption}`, exit.timedOut ? this.#limit() : "");
  }

  /** Does work of our own on the same allowance of time. All work of one `name` is one step. */
  async timed<Value>(name: string, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const deadline = AbortSignal.timeout(this.#millisecondsLeft());
    const start = performance.now();
    try {
      return await work(AbortSignal.any([this.options.signal, deadline]));
    } catch (error) {
      if (this.options.signal.aborted) throw failure(`The job was cancelled during ${name}`);
      throw deadline.aborted ? failure(`Time ran out during ${name}`, this.#limit()) : error;
    } finally {
      const earlier = this.steps.findIndex(({ command }) => command === name);
      const seconds = (this.steps[earlier]?.seconds ?? 0) + (performance.now() - start) / 1000;
      this.steps[earlier < 0 ? this.steps.length : earlier] = { command: name, seconds };
    }
  }

  /** Time spent waiting for other targets is free. */
  #millisecondsLeft(): number {
    const spent = this.steps.reduce((sum, { seconds }) => sum + seconds, 0);
    return Math.min(Math.max(Math.ceil((this.options.timeoutMinutes * 60 - spent) * 1000), 0), LONGEST_TIMER_MS);
  }

  #limit(): string {
    return `The timeout is ${counted(this.options.timeoutMinutes, "minute")} for each target.`;
  }

  /** What a command that failed has `said` in JSON, or else what it printed. */
  failureOf(name: string, { code, stderr }: Reply, said: readonly EngineDiagnostic[]): EngineFailure {
    if (said.some(({ severity }) => severity === "error")) return new EngineFailure(said);
    const silent = failure(`${this.engine.name} ${name} exited with code ${code}`).diagnostics;
    const printed = errorsInText(stderr);
    return new EngineFailure([...(printed.length > 0 ? printed : silent), ...said]);
  }

  /** The `-var-file` arguments of the target. */
  varFileArguments(): string[] {
    return this.job.side.target.varFiles.map((file) => `-var-file=${this.fromRoot(file)}`);
  }

  /** A repository path as the engine reaches it from the root. */
  fromRoot(path: string): string {
    return relative(this.folder, join(this.job.checkout, path));
  }

  locate(filename: string): string | undefined {
    const { checkout, side } = this.job;
    const onDisk = resolve(this.folder, filename);
    const isDownloaded = filename.replaceAll("\\", "/").startsWith(".terraform/");
    if (filename === "" || isDownloaded || !existsSync(onDisk)) return undefined;
    const inCheckout = relative(checkout, onDisk);
    const path = isAbsolute(inCheckout) ? undefined : joinInside(".", inCheckout);
    return path && side.code.snapshot.resolve(path).path;
  }
}
