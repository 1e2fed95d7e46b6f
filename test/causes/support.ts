// Traces a plan, and writes each change's causes as the lines of a diff.
import { Tracer } from "../../src/causes/tracer.ts";
import { parsePlan } from "../../src/plan/parse.ts";
import { planOf } from "../rules/plan/support.ts";
import { scratchFolder, writeFiles } from "../support/files.ts";
import { output } from "../support/process.ts";
import { subjectOf } from "../support/subject.ts";
import { defaultEngine, toolEnv } from "../support/toolchain.ts";

/** In `head`, a pair of texts stands for the file with the first replaced by the second, and so on for more pairs. */
function edited(base, head) {
  const apply = (text, [from, to, ...rest]) => {
    if (from === undefined) return text;
    if (!text.includes(from)) throw new Error(`There is no ${from} to edit.`);
    return apply(
      text.replace(from, () => to),
      rest,
    );
  };
  const entries = Object.entries(head).map(([path, edit]) => [
    path,
    Array.isArray(edit) ? apply(base[path], edit) : edit,
  ]);
  return Object.fromEntries(entries);
}

/**
 * `plan` is a list of made-up changes, or a plan's JSON. For each address the result lists the causes,
 * then `follows ADDRESS`, then why an instance comes or goes, and `?` if the causes are a guess.
 */
export function traced(plan, { base, head, target, untracked, providerLines = new Map() }) {
  const files = { base, head: { ...base, ...edited(base, head) } };
  const parsed = parsePlan("plan.json", Buffer.from(typeof plan === "string" ? plan : planOf(plan)));
  const traces = new Tracer(subjectOf({ ...files, untracked }, target), parsed).traceAll(providerLines);
  const shown = ({ file, line, side }) =>
    `${side === "head" ? "+" : "-"} ${files[side][file].split("\n")[line - 1].trim()}`;
  const rows = Array.from(traces, ([{ address }, { causes, follows, why, isGuess }]) => [
    address.text.replaceAll("terraform_data.", ""),
    [
      ...causes.map(shown),
      ...follows.map((followed) => `follows ${followed.replaceAll("terraform_data.", "")}`),
      ...(why ? [why] : []),
      ...(isGuess ? ["?"] : []),
    ],
  ]);
  return Object.fromEntries(rows);
}

/** The same with the engine's own plan. The state is that of `applied`, laid over the base. */
export async function planned(scenario) {
  const {
    base,
    head,
    applied = {},
    target,
    untracked,
    providers = [],
    args = [],
    env,
    engine = defaultEngine,
  } = scenario;
  const cwd = scratchFolder({ ...base, ...edited(base, applied), ...untracked });
  const options = { cwd, env: { ...(await toolEnv({ engines: [engine], providers })), ...env } };
  const run = (...words) => output(engine, words, options);
  const flags = ["-input=false", "-no-color", ...(target?.varFiles ?? []).map((file) => `-var-file=${file}`), ...args];
  await run("init");
  await run("apply", "-auto-approve", ...flags);
  await scenario.meanwhile?.(run);
  writeFiles(cwd, { ...base, ...edited(base, head) });
  await run("init");
  await run("plan", "-out=plan", ...flags);
  return traced(await run("show", "-json", "plan"), scenario);
}

export const block = (header, ...lines) => `${header} {\n${lines.map((line) => `${line.trimEnd()}\n`).join("")}}\n`;
export const data = (name, ...lines) => block(`resource "terraform_data" "${name}"`, ...lines);
export const variables = (...names) => names.map((name) => block(`variable "${name}"`)).join("");
export const call = (name, source, ...lines) => block(`module "${name}"`, `source = "${source}"`, ...lines);
export const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
