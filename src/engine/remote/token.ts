// The token for a host, from where the engines look for one.
import type { Expression, HclFile } from "../../terraform/hcl/syntax.ts";
import { findBlocks, literalString, stringAt } from "../../terraform/hcl/walk.ts";
import { cliConfigFiles } from "../cli-config.ts";
import { failure } from "../failure.ts";
import type { Session } from "../session.ts";
import { normalHost } from "./backend.ts";

const PREFIX = "TF_TOKEN_";

export function tokenFor({ env, engine }: Session, host: string): string {
  const inEnvironment = Object.entries(env)
    .filter(([name]) => name.startsWith(PREFIX))
    .map(([name, token]) => [name.slice(PREFIX.length).replaceAll("__", "-").replaceAll("_", "."), token] as const);
  const files = cliConfigFiles(env, engine.name);
  const known = [...files.flatMap(credentialsIn), ...inEnvironment];
  const [, token] = known.findLast(([name = ""]) => normalHost(name) === host) ?? [];
  if (token) return token;
  const variable = tokenVariable(host);
  const hasHelper = files.some((file) => findBlocks(file, "credentials_helper").length > 0);
  const detail = [
    token === "" ? `${variable} is empty, as a secret is in a run of Dependabot or a fork.` : `Set ${variable}.`,
    hasHelper ? "plansight does not ask a credentials helper." : [],
  ];
  throw failure(
    `There is no token for ${host}`,
    detail.flat().join(" "),
    `env:\n  ${variable}: \${{ secrets.TF_API_TOKEN }}`,
  );
}

function tokenVariable(host: string): string {
  return PREFIX + host.replaceAll("-", "__").replaceAll(".", "_");
}

function credentialsIn(file: HclFile): (readonly [host: string | undefined, token: string | undefined])[] {
  const entriesOf = (value: Expression | undefined): (readonly [string | undefined, Expression])[] =>
    value?.kind === "object" ? value.entries.map((entry) => [literalString(entry.key), entry.value]) : [];
  return [
    ...findBlocks(file, "credentials").map((block) => [block.labels[0], stringAt(block, "token")] as const),
    ...entriesOf(file.attributes.get("credentials")?.value).map(
      ([host, settings]) => [host, literalString(new Map(entriesOf(settings)).get("token"))] as const,
    ),
  ];
}
