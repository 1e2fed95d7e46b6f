// The inputs of action.yml. An empty one, as an unset expression gives, means its default.
import { getInput } from "@actions/core";
import { FAIL_ON } from "../gate/verdict.ts";
import { UserError } from "../support/errors.ts";

const MODES = ["review", "discover", "plan", "report", "verify"] as const;
type Mode = (typeof MODES)[number];

const DEFAULT_TIMEOUT_MINUTES = 60;
/** Five days, the longest that any runner lets a job take. */
const MOST_TIMEOUT_MINUTES = 7_200;
const COMMENT_ID_LENGTH = 100;

export interface Inputs {
  readonly mode: Mode;
  readonly token: string;
  readonly workingDirectory: string;
  readonly configFile?: string;
  readonly engine: "auto" | "terraform" | "tofu";
  readonly engineVersion?: string;
  readonly downloadUrl?: string;
  readonly varFiles: string[];
  readonly backendConfig: string[];
  readonly workspace?: string;
  readonly plan: "auto" | "always" | "never";
  readonly planFiles: string[];
  readonly failOn: (typeof FAIL_ON)[number];
  readonly values: boolean;
  readonly moduleToken?: string;
  readonly parallel?: number;
  readonly timeoutMinutes: number;
  readonly targets: string[];
  readonly reports: string;
}

/** Where a run publishes. These never throw, so that a run with a bad input can still take back an earlier pass. */
export function readOutlet(): { token: string; commentId: string; comments: boolean; givesVerdict: boolean } {
  return {
    token: getInput("github-token"),
    commentId: getInput("comment-id"),
    comments: word("comment") !== "false",
    givesVerdict: !["discover", "plan", "verify"].includes(word("mode")),
  };
}

export function readInputs(): Inputs {
  checkOutlet();
  const inputs: Inputs = {
    mode: choice("mode", MODES),
    token: getInput("github-token"),
    workingDirectory: text("working-directory") ?? ".",
    configFile: text("config-file"),
    engine: choice("engine", ["auto", "terraform", "tofu"]),
    engineVersion: text("engine-version"),
    downloadUrl: url("engine-download-url"),
    varFiles: lines("var-file"),
    backendConfig: lines("backend-config"),
    workspace: text("workspace"),
    plan: choice("plan", ["auto", "always", "never"]),
    planFiles: lines("plan-file"),
    failOn: choice("fail-on", FAIL_ON),
    values: choice("values", ["true", "false"]) === "true",
    moduleToken: text("module-token"),
    parallel: number("parallel", "a whole number from 1 up", Number.isSafeInteger),
    timeoutMinutes:
      number("timeout", `minutes, above 0 and up to ${MOST_TIMEOUT_MINUTES}`, (n) => n <= MOST_TIMEOUT_MINUTES) ??
      DEFAULT_TIMEOUT_MINUTES,
    targets: lines("target"),
    reports: getInput("reports"),
  };
  checkAgainstMode(inputs.mode);
  return inputs;
}

function checkOutlet(): void {
  const { token, commentId } = readOutlet();
  choice("comment", ["true", "false"]);
  if (!token) throw new UserError("The input github-token is empty. Leave it out to use the job's token.");
  if (commentId.length > COMMENT_ID_LENGTH || /\p{Cc}/u.test(commentId)) {
    throw invalid("comment-id", `one line of at most ${COMMENT_ID_LENGTH} characters`);
  }
}

function checkAgainstMode(mode: Mode): void {
  const needed = { review: undefined, discover: undefined, plan: "target", report: "reports", verify: "plan-file" }[
    mode
  ];
  if (needed && !text(needed)) throw new UserError(`mode: ${mode} needs the input ${needed}.`);
  for (const [name, modes] of Object.entries({ target: ["plan", "verify"], reports: ["report"] })) {
    if (text(name) && !modes.includes(mode)) {
      throw new UserError(`The input ${name} is for mode: ${modes.join(" or ")}, and the mode is ${mode}.`);
    }
  }
}

function text(name: string): string | undefined {
  return getInput(name) || undefined;
}

function word(name: string): string {
  return getInput(name).toLowerCase();
}

function lines(name: string): string[] {
  return getInput(name)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The first choice is the default. */
function choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice {
  const chosen = word(name) ? choices.find((candidate) => candidate === word(name)) : choices[0];
  if (chosen === undefined) throw invalid(name, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`);
  return chosen;
}

function number(name: string, expected: string, fits: (value: number) => boolean): number | undefined {
  if (!text(name)) return undefined;
  const value = Number(text(name));
  if (!(value > 0 && fits(value))) throw invalid(name, expected);
  return value;
}

function url(name: string): string | undefined {
  const value = text(name);
  // The value is not quoted, since a mirror's URL may hold a password.
  if (value && !(URL.canParse(value) && /^https?:$/.test(new URL(value).protocol))) {
    throw new UserError(`The input ${name} must be an https:// or http:// URL.`);
  }
  return value;
}

function invalid(name: string, expected: string): UserError {
  return new UserError(`The input ${name} is ${JSON.stringify(getInput(name))}, and must be ${expected}.`);
}
