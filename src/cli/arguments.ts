// The command line's options: their help, their parsing, and what they mean for a review.
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type ParseArgsConfig, parseArgs } from "node:util";
import * as z from "zod";
import { FAIL_ON } from "../gate/verdict.ts";
import { findCheckout } from "../git/git.ts";
import type { ReviewOptions } from "../review/options.ts";
import { errorMessage, UserError } from "../support/errors.ts";
import { progress } from "./terminal.ts";

const oneOf = <const Values extends readonly string[]>(values: Values): z.ZodEnum<{ [V in Values[number]]: V }> =>
  z.enum(values, `must be one of ${values.join(", ")}`);
const positive = z.coerce.number("must be a number").positive("must be above 0");
const list = z.array(z.string()).default([]);
const toggle = z.boolean().default(false);

const flagsSchema = z.object({
  base: z.string().optional(),
  format: oneOf(["text", "markdown", "json"]).default("text"),
  "fail-on": oneOf(FAIL_ON).default("error"),
  "working-directory": z.string().optional(),
  "config-file": z.string().optional(),
  engine: oneOf(["auto", "terraform", "tofu"]).default("auto"),
  "engine-version": z.string().optional(),
  "engine-download-url": z.url("must be a URL").optional(),
  "var-file": list,
  "backend-config": list,
  workspace: z.string().optional(),
  "plan-file": list,
  "no-plan": toggle,
  "no-values": toggle,
  parallel: positive.int("must be a whole number").optional(),
  timeout: positive.default(60),
  help: toggle,
});

export type Flags = z.infer<typeof flagsSchema>;

export interface Command {
  readonly name: "review" | "targets" | "init";
  readonly flags: Flags;
  /** The files that `targets` is asked about. */
  readonly files: readonly string[];
}

export function parseCommand(args: readonly string[]): Command {
  const { values, positionals } = split(args);
  const [name = "review", ...files] = positionals;
  if (name !== "review" && name !== "targets" && name !== "init") {
    throw new UserError(`There is no command ${name}. See plansight --help.`);
  }
  if (name !== "targets" && files.length > 0)
    throw new UserError(`Unexpected argument ${files[0]}. See plansight --help.`);
  const { data: flags, error } = flagsSchema.safeParse(values);
  if (flags) return { name, flags, files };
  throw new UserError(error.issues.map(({ path, message }) => `--${String(path[0])} ${message}.`).join("\n"));
}

function split(args: readonly string[]): { values: object; positionals: string[] } {
  const options: ParseArgsConfig["options"] = { help: { type: "boolean", short: "h" } };
  for (const [name, schema] of Object.entries(flagsSchema.shape)) {
    options[name] ??= { type: schema === toggle ? "boolean" : "string", multiple: schema === list };
  }
  try {
    return parseArgs({ args: [...args], options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${errorMessage(error).split(". ", 1)[0]}. See plansight --help.`);
  }
}

export const HELP = `Reviews Terraform and OpenTofu changes before you push them.

Usage:
  plansight [options]             Review the working tree, uncommitted edits included.
  plansight targets [FILE...]     List the targets, or those that each FILE affects and why.
  plansight init                  Write the workflow and the config.

Options:
  --base REF                  Compare with where HEAD left REF. Default: the default branch.
  --format FORMAT             text (default), markdown or json.
  --fail-on LEVEL             error (default), warning or never.
  --working-directory DIR     Look for roots only here.
  --config-file FILE          Default: .github/plansight.yml.
  --engine ENGINE             auto (default), terraform or tofu.
  --engine-version VERSION    Exact, or a constraint.
  --engine-download-url URL   A mirror of the official releases.
  --var-file FILE             For targets that the config does not name. Relative to the root. Repeatable.
  --backend-config SETTING    Likewise: a file, or KEY=VALUE. Repeatable.
  --workspace NAME            Likewise. It is never created.
  --plan-file [NAME=]PATH     Use saved plans or their JSON, and plan nothing. Takes globs. Repeatable.
  --no-plan                   Run only the checks that need no engine and no credentials.
  --no-values                 Show addresses and attribute names, and no value.
  --parallel COUNT            Targets planned at once. Default: by cores and memory.
  --timeout MINUTES           For each target. Default: 60.
  -h, --help                  Show this help.

Exit codes: 0 the review passes, 1 it blocks, 2 it could not run.
`;

/** Paths on the command line are relative to the current folder, which may lie anywhere in the repository. */
export async function reviewOptions(flags: Flags, signal: AbortSignal): Promise<ReviewOptions> {
  const { env } = process;
  const checkout = await findCheckout(process.cwd(), env);
  return {
    checkout,
    revisions: { kind: "working-tree", baseRef: flags.base },
    workingDirectory: resolve(flags["working-directory"] ?? checkout),
    configFile: flags["config-file"] && resolve(flags["config-file"]),
    engine: flags.engine,
    varFiles: flags["var-file"],
    backendConfig: flags["backend-config"],
    workspace: flags.workspace,
    plan: flags["no-plan"] ? "never" : "always",
    planFiles: flags["plan-file"],
    planFilesFrom: process.cwd(),
    values: !flags["no-values"],
    parallel: flags.parallel,
    progress,
    temp: tmpdir(),
    planner: {
      engineVersion: flags["engine-version"],
      downloadUrl: flags["engine-download-url"],
      timeoutMinutes: flags.timeout,
      env,
      tokens: [],
      cache: join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "plansight"),
      signal,
    },
  };
}
