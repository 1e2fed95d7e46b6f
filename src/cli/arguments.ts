import { parseArgs } from "node:util";
import * as z from "zod";
import { FAIL_ON } from "../gate/verdict.ts";
import { errorMessage, UserError } from "../support/errors.ts";

const text = { type: "string" } as const;
const texts = { type: "string", multiple: true } as const;
const toggle = { type: "boolean" } as const;

const OPTIONS = {
  base: text,
  format: text,
  "fail-on": text,
  "working-directory": text,
  "config-file": text,
  engine: text,
  "engine-version": text,
  "engine-download-url": text,
  "var-file": texts,
  "backend-config": texts,
  workspace: text,
  "plan-file": texts,
  "no-plan": toggle,
  "no-values": toggle,
  parallel: text,
  timeout: text,
  help: { ...toggle, short: "h" },
} as const;

const oneOf = <const Values extends readonly string[]>(values: Values): z.ZodEnum<{ [V in Values[number]]: V }> =>
  z.enum(values, `must be one of ${values.join(", ")}`);
const positive = z.coerce.number("must be a number").positive("must be above 0");
const list = z.array(z.string()).default([]);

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
  "no-plan": z.boolean().default(false),
  "no-values": z.boolean().default(false),
  parallel: positive.int("must be a whole number").optional(),
  timeout: positive.default(60),
  help: z.boolean().default(false),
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
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${errorMessage(error).split(". ", 1)[0]}. See plansight --help.`);
  }
}
