// The toolkit loads Node's network modules, which is quicker before V8's flags are set.
import "@actions/core";
import { setV8Flags } from "../support/v8-flags.ts";

setV8Flags();
await import("./run.ts");
