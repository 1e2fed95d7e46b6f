// The config file's shape. The descriptions reach editors through the JSON Schema.
import * as z from "zod";
import type { RuleInfo } from "../report/finding.ts";

/** The file is read with every scalar as text. The other types are here so that editors accept `port: 80`. */
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = z.string().min(1);
const texts = z.array(text);

const exclusion = text.refine(
  (pattern) => !pattern.startsWith("!") || pattern.startsWith("!("),
  "cannot begin with `!`. Write `!(name)` for all but one folder",
);

const login = text
  .refine((name) => !name.includes("/"), "must be a person's login, and cannot be a team")
  .transform((name) => name.replace(/^@/, ""));

const target = z.strictObject({
  dir: text.describe("A folder, or a glob of roots. A root named here has no default target."),
  name: text.optional().describe("The target's name. By default, its folder."),
  "var-files": texts.default([]).describe("Var files, relative to the root. Later ones win."),
  "backend-config": texts.default([]).describe("Backend files relative to the root, or KEY=VALUE."),
  workspace: text.optional().describe("A workspace that exists."),
  workspaces: z
    .union([z.literal("*"), texts.min(1)])
    .optional()
    .describe('One target for each workspace. "*" is all but the default.'),
  each: text.optional().describe("A glob of var files: one target for each. {stem} stands for the file's name."),
  engine: z.enum(["terraform", "tofu"]).optional(),
  environment: text.optional().describe("The GitHub environment that a matrix job takes its credentials from."),
  env: z.record(text, scalar).default({}).describe("Variables for this target's engine."),
});

const level = z.enum(["error", "warning", "notice", "off"]);
const alwaysError = z.literal("error", "cannot be lowered or turned off").optional();

/** All but `rules`, whose keys come from the list of rules. */
const settings = z.strictObject({
  $schema: z.string().optional(),
  exclude: z.array(exclusion).default([]).describe("Folders or globs in which no root is reviewed."),
  targets: z.array(target).default([]),
  stateful: texts.default([]).describe("More resource types whose loss destroys data."),
  versioned: z
    .array(z.strictObject({ type: text, attribute: text }))
    .default([])
    .describe("More resource types that publish a version when this attribute changes or turns unknown."),
  "accept-by": z
    .union([z.enum(["anyone", "others"]), z.array(login)])
    .default("anyone")
    .describe('Who may accept findings: "anyone", "others" (not the author), or a list of logins.'),
  "verify-ignore": texts
    .default([])
    .describe("Attributes that differ in every plan, as ADDRESS.PATH with * for any text."),
});

type Levels = z.ZodDefault<z.ZodObject<Record<string, z.ZodOptional<typeof level> | typeof alwaysError>>>;
export type ConfigSchema = z.ZodObject<typeof settings.shape & { rules: Levels }>;
export type Config = z.infer<ConfigSchema>;
export type TargetEntry = z.infer<typeof target>;

export function configSchema(rules: readonly RuleInfo[]): ConfigSchema {
  const levels = Object.fromEntries(rules.map(({ name, isFixed }) => [name, isFixed ? alwaysError : level.optional()]));
  const description = "A level for each rule that should not have its default.";
  return settings.extend({ rules: z.strictObject(levels).default({}).describe(description) });
}

export function configJsonSchema(rules: readonly RuleInfo[]): object {
  const schema = z.toJSONSchema(configSchema(rules), { io: "input", target: "draft-7" });
  return { title: "plansight configuration", ...schema };
}
