import type { EngineName } from "../../terraform/module.ts";
import { compareNumbers, parseVersion } from "../../terraform/version.ts";

/** An engine that can be started. */
export interface Engine {
  readonly name: EngineName;
  readonly path: string;
  readonly version: string;
  /** Such as "linux_amd64". Its providers have to match, whatever this machine is. */
  readonly platform: string;
}

/** The first release of each engine with a feature. */
const SINCE = {
  "init -json": { terraform: "1.9.0", tofu: "1.7.0" },
  "init -var-file": { terraform: "1.15.0", tofu: "1.8.0" },
  "show -var-file": { terraform: "1.15.0", tofu: "1.8.0" },
  "workspace list -var-file": { terraform: undefined, tofu: "1.8.0" },
} as const;

export function supports(engine: Engine, feature: keyof typeof SINCE): boolean {
  const [version, since] = [parseVersion(engine.version), parseVersion(SINCE[feature][engine.name] ?? "")];
  return version !== undefined && since !== undefined && compareNumbers(version, since) >= 0;
}

export function programName(name: string): string {
  return process.platform === "win32" ? `${name}.exe` : name;
}
