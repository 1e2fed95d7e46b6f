import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  buildOutline,
  unzipPlan
} from "./chunk-YSV3MCIB.mjs";
import {
  tryParseJson
} from "./chunk-HYTG6TLD.mjs";
import "./chunk-M2R5C2AG.mjs";
import "./chunk-US6DRXT2.mjs";
import "./chunk-6FEEGJOS.mjs";
import "./chunk-QDTVHOYB.mjs";
import {
  require_commonjs
} from "./chunk-6Q7Y3OYH.mjs";
import "./chunk-BAYUT3BL.mjs";
import {
  groupBy
} from "./chunk-PWUONXGM.mjs";
import "./chunk-CFSN6UCB.mjs";
import {
  __toESM
} from "./chunk-SSILSYJ7.mjs";

// src/engine/preview.ts
var import_runtime = __toESM(require_commonjs(), 1);
import { createHash } from "node:crypto";
var FORMAT = 3;
var FIELDS = { format: 1, resourceChange: 3, address: 13 };
var Preview = class {
  constructor(messages, savedPlan) {
    this.messages = messages;
    this.savedPlan = savedPlan;
  }
  messages;
  savedPlan;
  #saved;
  /** Plan JSON with addresses and actions, and without values. */
  get outline() {
    return buildOutline(void 0, this.messages)?.json ?? new Uint8Array();
  }
  /** Undefined for an encrypted plan, and for a format that we do not know. */
  get saved() {
    this.#saved ??= readSavedChanges(this.savedPlan);
    return this.#saved;
  }
};
function readSavedChanges(savedPlan) {
  const { tfplan, tfstate } = unzipPlan(savedPlan, ["tfplan", "tfstate"]);
  if (!tfplan || !tfstate) return void 0;
  const header = new import_runtime.BinaryReader(tfplan);
  if (header.tag()[0] !== FIELDS.format || header.uint32() !== FORMAT) return void 0;
  const byAddress = groupBy(
    readField(tfplan, FIELDS.resourceChange),
    (change) => Buffer.concat(readField(change, FIELDS.address)).toString()
  );
  const hash = (change) => createHash("sha256").update(change).digest("hex");
  const state = tryParseJson(Buffer.from(tfstate));
  return {
    // Deposed objects share the address of the current one.
    fingerprints: new Map(Array.from(byAddress, ([address, changes]) => [address, changes.map(hash).sort().join()])),
    hasState: state?.resources?.some(({ mode }) => mode === "managed") === true
  };
}
function readField(message, wanted) {
  const values = [];
  for (const reader = new import_runtime.BinaryReader(message); reader.pos < reader.len; ) {
    const [field, type] = reader.tag();
    if (field === wanted && type === import_runtime.WireType.LengthDelimited) values.push(reader.bytes());
    else reader.skip(type);
  }
  return values;
}
export {
  Preview
};
