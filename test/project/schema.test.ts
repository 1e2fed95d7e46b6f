import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { configJsonSchema } from "../../src/config/schema.ts";
import { RULES } from "../../src/rules/index.ts";

test("the schema for editors is the config's own (if not: npm run schema)", () => {
  expect(JSON.parse(readFileSync("schema/plansight.schema.json", "utf8"))).toEqual(configJsonSchema(RULES));
});
