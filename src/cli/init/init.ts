// `plansight init`: writes the workflow and, where one is needed, the config. It never overwrites.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { discover } from "../../review/discovery.ts";
import type { DiscoveryOptions } from "../../review/options.ts";
import { joinInside } from "../../support/paths.ts";
import { counted } from "../../support/text.ts";
import type { Layout } from "../../targets/layout.ts";
import type { Command } from "../arguments.ts";
import { reviewOptions } from "../options.ts";
import { printable } from "../terminal.ts";
import { configText, GUESS_MARK } from "./config-text.ts";
import { findGaps } from "./gaps.ts";
import { workflowText } from "./workflow-text.ts";

const WORKFLOWS = ".github/workflows";

export async function runInit({ flags }: Command, signal: AbortSignal): Promise<number> {
  const options = await reviewOptions(flags, signal);
  const { head } = await discover(options, "head-only");
  const write = (path: string, make: () => string | undefined): string => {
    const file = join(options.checkout, path);
    if (existsSync(file)) return `Left ${path} as it is.`;
    const text = make();
    if (text === undefined) return "No config is needed.";
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    const marks = [GUESS_MARK, "TODO:"].filter((mark) => text.includes(mark)).map((mark) => mark.slice(0, -1));
    return `Wrote ${path}.${marks.length > 0 ? ` Check the lines marked ${marks.join(" and ")}.` : ""}`;
  };
  const lines = [
    `Found ${counted(new Set(head.list.targets.map(({ dir }) => dir)).size, "root module")}.`,
    write(existingWorkflow(head) ?? `${WORKFLOWS}/plansight.yml`, () => workflowText(head, inputsOf(options))),
    write(head.configFile.path, () => configText(head)),
  ];
  const { head: configured } = await discover(options, "head-only");
  lines.push(...findGaps(configured), "`plansight targets` lists what will be reviewed.");
  process.stdout.write(`${printable(lines.join("\n"))}\n`);
  return 0;
}

/** The options that chose the targets here have to choose them in the workflow too. */
function inputsOf(options: DiscoveryOptions): Record<string, string | undefined> {
  const path = (file: string): string | undefined => joinInside(".", relative(options.checkout, file));
  const workingDirectory = path(options.workingDirectory);
  return {
    "working-directory": workingDirectory === "." ? undefined : workingDirectory,
    "config-file": options.configFile && path(options.configFile),
    engine: options.engine === "auto" ? undefined : options.engine,
    "var-file": options.varFiles.join("\n") || undefined,
    // A single setting may be a credential.
    "backend-config": options.backendConfig.filter((setting) => !setting.includes("=")).join("\n") || undefined,
    workspace: options.workspace,
  };
}

function existingWorkflow({ code: { snapshot } }: Layout): string | undefined {
  return snapshot.filesIn(WORKFLOWS).find((path) => snapshot.bytes(path)?.includes("/plansight@"));
}
