// Turns what an engine says into diagnostics. Quoted source lines never pass, since var files hold secrets.
import { uniqueBy } from "../../support/collections.ts";
import { says } from "../failure.ts";
import type { EngineDiagnostic } from "../planner.ts";
import type { Message, RawDiagnostic } from "./messages.ts";

/** The repository path of a file as the engine names it, if it is one of the repository's. */
export type Locate = (filename: string) => string | undefined;

const PREAMBLES = ["encountered problems during initiali", "There are some problems with the configuration"];
const MOST_LINES = 30;

export function collectDiagnostics(messages: readonly Message[], locate: Locate): EngineDiagnostic[] {
  return messages.flatMap((message) => {
    if (message.diagnostic) return [toDiagnostic(message.diagnostic, locate)];
    // OpenTofu's init reports some errors as plain messages.
    return message["@level"] === "error" ? errorsInText(message["@message"] ?? "") : [];
  });
}

export function toDiagnostic(raw: RawDiagnostic, locate: Locate): EngineDiagnostic {
  const { filename = "", start } = raw.range ?? {};
  const file = locate(filename);
  const [, inModule] = filename.replaceAll("\\", "/").split("/modules/");
  const elsewhere = !file && inModule ? `In the downloaded module ${inModule}, line ${start?.line}.` : "";
  const [summary = "", ...more] = unsigned(raw.summary).split("\n\n");
  return {
    severity: raw.severity === "warning" ? "warning" : "error",
    summary,
    detail: [...more, unsigned(raw.detail), elsewhere].filter(Boolean).join("\n\n"),
    address: raw.address,
    ...(file && { file, line: start?.line }),
  };
}

/** For commands that have no JSON, and for crashes: the text as one error, less the paragraphs that quote source. */
export function errorsInText(text: string): EngineDiagnostic[] {
  // An engine draws a bar beside what it prints before it has read -no-color.
  const lines = unsigned(text)
    .split(/\r?\n/)
    .map((line) => line.replace(/^[╷│╵] ?/, "").trimEnd());
  const paragraphs = lines.join("\n").split(/\n{2,}/);
  const [summary, ...detail] = paragraphs
    .filter((paragraph) => !paragraph.startsWith("  on ") && !paragraph.startsWith("  with "))
    .join("\n\n")
    .trim()
    .split("\n")
    .slice(0, MOST_LINES);
  if (!summary) return [];
  return [{ severity: "error", summary: summary.replace(/^Error: /, ""), detail: detail.join("\n").trim() }];
}

/** The errors in a remote run's log, where that is text. What stands before the first may be a plan, with its values. */
export function diagnosticsInText(log: string): EngineDiagnostic[] {
  const [, ...errors] = log.split(/^(?:│ )?Error: /m);
  return errors.flatMap((text) => errorsInText(text.split(/^╵/m, 1).join()));
}

/** HCP Terraform hands out states and logs at addresses that are their own credential, and a failed request names one. */
function unsigned(text: string = ""): string {
  return text.replace(/(\/v1\/object\/)[^\s"]+/g, "$1...");
}

/** Each once, errors first, and without the engine's remark that errors follow. */
export function tidied(diagnostics: readonly EngineDiagnostic[]): EngineDiagnostic[] {
  const isPreamble = (diagnostic: EngineDiagnostic): boolean => says(diagnostic, PREAMBLES);
  const hasCause = diagnostics.some((diagnostic) => diagnostic.severity === "error" && !isPreamble(diagnostic));
  const rank = ({ severity, file }: EngineDiagnostic): number => (severity === "warning" ? 2 : Number(!file));
  return uniqueBy(diagnostics, (d) => JSON.stringify([d.summary, d.detail, d.address, d.file, d.line]))
    .filter((diagnostic) => !hasCause || !isPreamble(diagnostic))
    .sort((a, b) => rank(a) - rank(b));
}
