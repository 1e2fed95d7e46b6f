// Writes the JSON Schema that editors check the config file against.

import { writeFileSync } from "node:fs";
import { configJsonSchema } from "../src/config/schema.ts";
import { RULES } from "../src/rules/index.ts";

writeFileSync("schema/plansight.schema.json", `${JSON.stringify(configJsonSchema(RULES), null, 2)}\n`);
