// What the engine is given to reach its backend and the clouds, any of which a diagnostic may echo.

import { joinInside } from "../support/paths.ts";
import type { BackendSetting, ResolvedTarget } from "../targets/target.ts";
import type { Body } from "../terraform/hcl/syntax.ts";
import { attributesWithin } from "../terraform/hcl/walk.ts";
import type { Value } from "../terraform/value.ts";
import { constantOf } from "./assignments.ts";
import { optionValues } from "./cli-args.ts";

/** Settings by name. As with any value, the name or the text tells which are secret. */
export function settingsOf(side: ResolvedTarget | undefined, env: NodeJS.ProcessEnv): [string, Value][] {
  const environment = Object.entries(env)
    .filter(([name]) => !/^(?:TF_VAR_|TF_CLI_ARGS)/.test(name))
    .map(([name, text]): [string, Value] => [name.startsWith("TF_TOKEN_") ? "token" : name, text ?? null]);
  const passed = optionValues(env, "backend-config").flatMap((text): BackendSetting[] => {
    const [key = "", ...value] = text.split("=");
    if (value.length > 0) return [{ key, value: value.join("=") }];
    const file = side && joinInside(side.target.dir, text);
    return file ? [{ file }] : [];
  });
  const backend = [...(side?.target.backendConfig ?? []), ...passed].flatMap((setting): [string, Value][] =>
    "key" in setting ? [[setting.key, setting.value]] : settingsIn(side?.code.file(setting.file)),
  );
  return [...environment, ...backend, ...settingsIn(side?.root.backend)];
}

function settingsIn(body: Body | undefined): [string, Value][] {
  const attributes = body ? attributesWithin(body) : [];
  return attributes.flatMap(({ name, value }): [string, Value][] =>
    value.kind === "get" ? [] : [[name, constantOf(value)]],
  );
}
