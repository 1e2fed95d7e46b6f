// AWS's managed policies and actions. The build packs them into a file of their own, which is read on first use.
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import location from "packed:aws-data";
import type { Value } from "../../terraform/value.ts";

interface AwsData {
  /** The statements of each managed policy, by the part of its ARN after `policy/`. */
  readonly policies: Readonly<Record<string, Value>>;
  /** The actions that AWS files under "Permissions management", in lower case like the next. */
  readonly permissionActions: readonly string[];
  /** The actions that can be allowed on `*` only. */
  readonly globalActions: readonly string[];
}

let data: AwsData | undefined;

export function loadAwsData(): AwsData {
  data ??= JSON.parse(inflateRawSync(readFileSync(new URL(location, import.meta.url))).toString()) as AwsData;
  return data;
}
