import { code } from "../report/message.ts";
import { listed } from "../support/text.ts";
import { differences, type Setting, stateOf } from "../targets/state.ts";
import { COMPUTED } from "../terraform/constants.ts";
import type { CodeContext, Concern, Rule } from "./rule.ts";

/** These may hold a password. */
const NEVER_SHOWN = new Set(["conn_str", "address"]);

export const backendChanged: Rule = {
  name: "backend-changed",
  levels: { default: "error" },
  check: { code: compareStates },
};

function compareStates({ subject: { head, base, isNew }, showsValues }: CodeContext): Concern[] {
  if (!base || isNew || (!base.root.backend && !head.root.backend && base.target.dir !== head.target.dir)) return [];
  // A backend that could not be read is reported as such, and not as gone.
  if ([base, head].some(({ root }) => !root.backend && root.diagnostics.length > 0)) return [];
  const [before, after] = [stateOf(base), stateOf(head)];
  const names = differences(before, after);
  if (names.length === 0) return [];

  const shown = (setting?: Setting): string => (setting ? code(setting.text.replaceAll(COMPUTED, "*")) : "unset");
  const moves = names.map((name) =>
    showsValues && !NEVER_SHOWN.has(name)
      ? `${code(name)} goes from ${shown(before.get(name))} to ${shown(after.get(name))}`
      : `${code(name)} changes`,
  );
  const place = [...names.map((name) => after.get(name)), after.get("backend")].find((setting) => setting?.file);
  // Another backend has other settings, and all of them say where the state goes.
  const destination = names[0] === "backend" ? [...after.keys()] : names;
  return [
    {
      risk: destination.map((name) => `${name}=${after.get(name)?.text}`),
      file: place?.file,
      line: place?.line,
      message:
        `This target now points at another state: ${listed(moves)}. Unless the state is moved there first, ` +
        "the apply creates everything again and leaves the old resources behind.",
      fix: `# Move the state before this is merged:\n${head.target.engine ?? "terraform"} init -migrate-state`,
    },
  ];
}
