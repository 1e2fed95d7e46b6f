// The parts of the engines' JSON plan format that we read. Values pass through unchecked.
import * as z from "zod";
import type { Value } from "../terraform/value.ts";

const value = z.custom<Value>().default(null) as z.ZodType<Value>;
const text = z.string().nullish();
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => z.preprocess((found) => found ?? [], z.array(item));
/** Not z.record, which drops a key named `__proto__`. */
const entriesOf = <Item>(item: z.ZodType<Item>): z.ZodType<[string, Item][]> =>
  z.preprocess((found) => Object.entries(found ?? {}), z.array(z.tuple([z.string(), item])));

const change = z.object({
  actions: z.array(z.string()),
  before: value,
  after: value,
  after_unknown: value,
  before_sensitive: value,
  after_sensitive: value,
  replace_paths: z.array(z.array(value)).nullish(),
  importing: value,
});

const resourceChange = z.object({
  address: z.string().min(1),
  previous_address: text,
  deposed: text,
  mode: text,
  type: z.string(),
  provider_name: text,
  action_reason: text,
  change,
});

const invocation = z.object({
  address: z.string().min(1),
  type: text,
  provider_name: text,
  config_values: value,
  config_unknown: value,
  config_sensitive: value,
});

export interface RawModule {
  resources: { address: string; type: string; values: Value; sensitive_values: Value }[];
  child_modules: RawModule[];
}

const stateModule: z.ZodType<RawModule> = z.object({
  resources: listOf(z.object({ address: z.string(), type: z.string(), values: value, sensitive_values: value })),
  child_modules: listOf(z.lazy(() => stateModule)),
});

const checkResult = { address: z.object({ to_display: z.string() }), status: z.string() };

export const SECTIONS = {
  errored: z.boolean().nullish(),
  complete: z.boolean().nullish(),
  variables: entriesOf(z.object({ value })),
  resource_changes: listOf(resourceChange),
  resource_drift: listOf(resourceChange),
  output_changes: entriesOf(change),
  deferred_changes: listOf(z.object({ reason: text, resource_change: resourceChange })),
  action_invocations: listOf(invocation),
  deferred_action_invocations: listOf(z.object({ action_invocation: invocation })),
  prior_state: z.object({ values: z.object({ root_module: stateModule.nullish() }).nullish() }).nullish(),
  configuration: value,
  checks: listOf(
    z.object({
      ...checkResult,
      instances: listOf(z.object({ ...checkResult, problems: listOf(z.object({ message: z.string() })) })),
    }),
  ),
};

export type Sections = { [Name in keyof typeof SECTIONS]: z.infer<(typeof SECTIONS)[Name]> };
export type RawChange = z.infer<typeof change>;
export type RawResourceChange = z.infer<typeof resourceChange>;
export type RawInvocation = z.infer<typeof invocation>;
