// A backend's settings and the variables in them, gathered from all the places where `init` looks.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "../../support/text.ts";
import { varFilesOf } from "../../targets/var-files.ts";
import { inheritedFlags, variableFlags } from "../../terraform/cli-args.ts";
import { knownText, type Lookup, namesOf } from "../../terraform/constants.ts";
import { parseFile } from "../../terraform/hcl/parse.ts";
import type { Body, Expression } from "../../terraform/hcl/syntax.ts";
import { findBlocks } from "../../terraform/hcl/walk.ts";
import { failure } from "../diagnostics.ts";
import { initFlags } from "../init.ts";
import type { Session } from "../session.ts";

/** Later ones win, and a `workspaces` block replaces the earlier one whole. A `cloud` block takes no backend config. */
export function settingsOf(session: Session): Map<string, Expression> {
  const { root, target } = session.job.side;
  const settings = new Map<string, Expression>();
  const add = (body: Body | undefined): void => {
    for (const [name, { value }] of body?.attributes ?? []) settings.set(name, value);
    const block = body && findBlocks(body, "workspaces").at(-1);
    // A backend file in JSON has an object in place of the block.
    const object = body?.attributes.get("workspaces")?.value;
    if (!block && object?.kind !== "object") return;
    for (const name of [...settings.keys()]) if (name.startsWith("workspaces.")) settings.delete(name);
    for (const [name, { value }] of block?.attributes ?? []) settings.set(`workspaces.${name}`, value);
    for (const { key, value } of object?.kind === "object" ? object.entries : []) {
      settings.set(`workspaces.${knownText(key, () => undefined)}`, value);
    }
  };
  add(root.backend);
  if (root.backend?.type === "cloud") return settings;
  for (const { name, value = "" } of inheritedFlags(session.inherited, "init")) {
    if (name !== "backend-config") continue;
    if (value.includes("=")) settings.set(...assignmentIn(value));
    else add(fileNamed(session, value));
  }
  for (const setting of target.backendConfig) {
    if ("key" in setting) settings.set(setting.key, literal(setting.value));
    else add(fileNamed(session, session.fromRoot(setting.file)));
  }
  return settings;
}

/** The root's variables as `init` gets them, for OpenTofu, which allows them in a backend. */
export function lookupOf(session: Session): Lookup {
  const { side } = session.job;
  const valuesIn = (body: Body): [string, Expression][] =>
    [...body.attributes].map(([name, { value }]) => [name, value]);
  const files = varFilesOf(side);
  const automatic = files.filter(({ path }) => !side.target.varFiles.includes(path));
  const values = [
    ...Object.entries(session.inherited).flatMap(([name, text]): [string, Expression][] =>
      name.startsWith("TF_VAR_") ? [[name.slice("TF_VAR_".length), literal(text)]] : [],
    ),
    ...automatic.flatMap(valuesIn),
    ...variableFlags(initFlags(session)).flatMap(({ name, value = "" }) =>
      name === "var" ? [assignmentIn(value)] : valuesIn(fileNamed(session, value)),
    ),
    ...files.filter((file) => !automatic.includes(file)).flatMap(valuesIn),
  ];
  return namesOf(side.root, new Map(values));
}

/** The file of a `-backend-config` or `-var-file`. Half of one could name another workspace than the whole. */
function fileNamed({ folder }: Session, path: string): Body {
  const file = parseFile(path, decodeText(path, readFileSync(resolve(folder, path))));
  if (file.diagnostic) throw failure(`${path} cannot be read: ${file.diagnostic.message}`);
  return file;
}

function assignmentIn(text: string): [string, Expression] {
  const [name = "", ...value] = text.split("=");
  return [name, literal(value.join("="))];
}

function literal(value: string): Expression {
  return { kind: "literal", value, line: 1, endLine: 1, start: 0, end: 0 };
}
