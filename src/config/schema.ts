// The config file's shape. The descriptions reach editors through the JSON Schema.
import * as z from "zod";
import { RULES, type Rule } from "../report/rules.ts";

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
const levels = Object.fromEntries(Object.keys(RULES).map((rule) => [rule, level.optional()])) as Record<
  Rule,
  z.ZodOptional<typeof level>
>;
const alwaysError = z.literal("error", "cannot be lowered or turned off").optional();

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  exclude: z.array(exclusion).default([]).describe("Folders or globs in which no root is reviewed."),
  targets: z.array(target).default([]),
  rules: z
    .strictObject({ ...levels, "plan-failed": alwaysError, "plan-differs": alwaysError })
    .default({})
    .describe("A level for each rule that should not have its default."),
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

export type Config = z.infer<typeof configSchema>;
export type TargetEntry = z.infer<typeof target>;

export function configJsonSchema(): object {
  return { title: "plansight configuration", ...z.toJSONSchema(configSchema, { io: "input", target: "draft-7" }) };
}
