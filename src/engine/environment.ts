// Which variables an engine gets.
import type { Environment } from "../terraform/cli-args.ts";
import type { PlannerOptions } from "./planner.ts";

export type { Environment };

/** Through these, code in a pull request could act as this step or steer later ones. */
const RUNNER_ONLY = /^(?:INPUT_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$|ACTIONS_(?:RUNTIME|RESULTS|CACHE)_)/i;
/** The engine's logs hold secrets, and would land in our diagnostics or in a file that outlives the run. */
const LOGGING = /^TF_(?:TEMP_)?LOG(?:_|$)/i;
/** Each command gets its own. */
const PER_COMMAND = /^TF_(?:CLI_ARGS(?:_.*)?|WORKSPACE|DATA_DIR)$/i;

/** What it takes to find, download and start a provider. */
const WITHOUT_CREDENTIALS = new RegExp(
  `^(?:${[
    "PATH|HOME|TMPDIR|TEMP|TMP|USERPROFILE|APPDATA|SYSTEMROOT|XDG_.*",
    "(?:HTTPS?|NO)_PROXY|SSL_CERT_(?:FILE|DIR)|NETRC",
    "TF_CLI_CONFIG_FILE|TERRAFORM_CONFIG|TF_REGISTRY_.*|TF_IN_AUTOMATION|TF_INPUT|CHECKPOINT_DISABLE",
    "(?:TFENV|TOFUENV|TENV|ASDF|MISE)_(?!.*TOKEN).*",
  ].join("|")})$`,
  "i",
);

/** The job's variables with a target's own laid over them, less those that hold one of our tokens. */
export function inheritedEnvironment(options: PlannerOptions, own: Environment = {}): Environment {
  const entries = [...Object.entries(options.env), ...Object.entries(own)].flatMap(([name, value]) => {
    if (value === undefined || holdsOurToken(options, value)) return [];
    // Windows ignores the case of names and spells one "Path", but a copy of its environment is a plain object.
    return [[name.toUpperCase() === "PATH" && process.platform === "win32" ? "PATH" : name, value] as const];
  });
  return Object.fromEntries(entries);
}

/** The names of the variables that the user may have meant for the engine, and that hold one of our tokens. */
export function withheldVariables(options: PlannerOptions, own: Environment): string[] {
  return Object.entries({ ...options.env, ...own }).flatMap(([name, value = ""]) =>
    holdsOurToken(options, value) && !RUNNER_ONLY.test(name) ? name : [],
  );
}

function holdsOurToken({ tokens, moduleToken }: PlannerOptions, value: string): boolean {
  return [...tokens, moduleToken?.token].some((token) => token && value.includes(token));
}

export function engineEnvironment(inherited: Environment): Environment {
  return {
    ...filterByName(inherited, (name) => ![RUNNER_ONLY, LOGGING, PER_COMMAND].some((pattern) => pattern.test(name))),
    TF_IN_AUTOMATION: "1",
    TF_INPUT: "0",
    CHECKPOINT_DISABLE: "1",
    GIT_TERMINAL_PROMPT: "0",
  };
}

export function withoutCredentials(env: Environment): Environment {
  return filterByName(env, (name) => WITHOUT_CREDENTIALS.test(name));
}

export function registryTokens(env: Environment): Environment {
  return filterByName(env, (name) => name.startsWith("TF_TOKEN_"));
}

/**
 * Lets git clone from this GitHub server, also where a module's source names SSH. The token travels as a header
 * that is set in the environment, so it is in no URL, no argument and no clone's config.
 */
export function moduleAccess(env: Environment, access: PlannerOptions["moduleToken"]): Environment {
  if (!access?.token) return {};
  const { origin, hostname } = new URL(access.serverUrl);
  const credentials = Buffer.from(`x-access-token:${access.token}`).toString("base64");
  const settings = [
    // An empty value drops the headers set so far. GitHub refuses a request with two.
    [`http.${origin}/.extraheader`, ""],
    [`http.${origin}/.extraheader`, `Authorization: Basic ${credentials}`],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
    [`url.${origin}/.insteadOf`, `ssh://git@${hostname}/`],
  ];
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(first + settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]),
  ]);
}

function filterByName(env: Environment, keeps: (name: string) => boolean): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => keeps(name)));
}
