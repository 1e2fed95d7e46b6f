#!/usr/bin/env node
import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  setV8Flags
} from "./chunk-M4RFQ6TX.mjs";
import "./chunk-SSILSYJ7.mjs";

// src/cli/main.ts
setV8Flags();
await import("./run-6UKV5S4M.mjs");
