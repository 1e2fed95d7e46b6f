import { type ChildProcess, spawn } from "node:child_process";
import { text } from "node:stream/consumers";

export type Env = Record<string, string | undefined>;

export interface RunOptions {
  cwd?: string;
  env?: Env;
  input?: string;
  onStart?: (child: ChildProcess) => void;
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end, whatever its exit code. Never synchronously: the servers it calls live in this process. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<Outcome> {
  const child = spawn(program, args, { cwd: options.cwd, env: options.env });
  const closed = new Promise<number | null>((resolve, reject) => child.on("close", resolve).on("error", reject));
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(options.input);
  options.onStart?.(child);
  const [code, stdout, stderr] = await Promise.all([closed, text(child.stdout), text(child.stderr)]);
  if (stderr.includes("PlansightBug")) throw new Error(`${program} spared a bug:\n${stderr}`);
  return { code, stdout, stderr };
}

/** The standard output of a program that has to succeed. */
export async function output(program: string, args: string[], options?: RunOptions): Promise<string> {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${code}\n${stdout}${stderr}`);
  return stdout;
}
