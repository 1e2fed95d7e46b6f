import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/engine/terragrunt/protocol.ts
var PLAN_STARTS = "plansight: the plan starts";

export {
  PLAN_STARTS
};
