#!/usr/bin/env node
import { setV8Flags } from "../support/v8-flags.ts";

setV8Flags();
await import("./run.ts");
