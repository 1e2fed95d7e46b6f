import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-SSILSYJ7.mjs";

// required:http
var require_http = __commonJS({
  "required:http"(exports, module) {
    module.exports = __require("node:http");
  }
});

export {
  require_http
};
