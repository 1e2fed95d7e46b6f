// Settings that give wide access without a policy document.
import { embeddedJson } from "../../../plan/json.ts";
import { code } from "../../../report/message.ts";
import { childAt, isEmpty, type Path, type Value } from "../../../terraform/value.ts";
import { itemsAt, textAt, textsAt } from "../values.ts";
import type { Gain, Reveal } from "./gain.ts";

type Read = (values: Value, reveal: Reveal) => Gain[];

const GOOGLE_IAM = /^google_.+_iam_(member|binding|policy)$/;
const EVERYONE = ["allUsers", "allAuthenticatedUsers"];

export const GRANTS: ReadonlyMap<string, Read> = new Map(
  Object.entries({
    aws_iam_role_policy_attachment: administrator("policy_arn"),
    aws_iam_user_policy_attachment: administrator("policy_arn"),
    aws_iam_group_policy_attachment: administrator("policy_arn"),
    aws_iam_policy_attachment: administrator("policy_arn"),
    aws_iam_role: administrator("managed_policy_arns"),
    aws_lambda_permission: publicFunction,
    aws_s3_bucket: publicWhen("acl", "public-read", "public-read-write", "authenticated-read"),
    aws_s3_bucket_acl: publicWhen("acl", "public-read", "public-read-write", "authenticated-read"),
    azurerm_storage_container: publicWhen("container_access_type", "blob", "container"),
    google_storage_bucket_access_control: publicWhen("entity", ...EVERYONE),
  } satisfies Record<string, Read>),
);

export function grantGains(type: string, before: Value, after: Value, reveal: Reveal): Gain[] {
  const read = GRANTS.get(type) ?? (GOOGLE_IAM.test(type) ? googleMembers : undefined);
  if (!read) return [];
  const earlier = new Set(read(before, reveal).map(({ extent }) => extent));
  return read(after, reveal).filter(({ extent }) => !earlier.has(extent));
}

function administrator(attribute: string): Read {
  return (values) =>
    textsAt(values, attribute)
      .filter((arn) => arn.endsWith(":iam::aws:policy/AdministratorAccess"))
      .map(() => ({
        phrase: "allows every action on every resource, as an administrator",
        path: [attribute],
        extent: ["roles", "users", "groups"].map((holders) => textsAt(values, holders).sort()).join(),
        kind: "administrator",
      }));
}

function publicWhen(attribute: string, ...settings: string[]): Read {
  return (values, reveal) =>
    textsAt(values, attribute)
      .filter((setting) => settings.includes(setting))
      .map((setting) => {
        const shown = reveal([attribute], setting);
        const phrase = `is open to anyone (${code(shown === undefined ? attribute : `${attribute} = "${shown}"`)})`;
        return { phrase, path: [attribute], extent: [setting, textAt(values, "role")].join(), kind: "public" };
      });
}

function publicFunction(permission: Value): Gain[] {
  const narrowed = ["source_arn", "source_account", "principal_org_id"].some(
    (name) => !isEmpty(childAt(permission, name)),
  );
  if (textAt(permission, "principal") !== "*" || narrowed) return [];
  return [
    {
      phrase: "lets anyone call the function",
      path: ["principal"],
      extent: textAt(permission, "action") ?? "",
      kind: "public",
    },
  ];
}

function googleMembers(values: Value, reveal: Reveal): Gain[] {
  const bindings: Value[] = [values, ...itemsAt(embeddedJson(childAt(values, "policy_data")), "bindings")];
  return bindings.flatMap((binding) => {
    const role = textAt(binding, "role") ?? "";
    const path: Path = [binding === values ? "role" : "policy_data"];
    return [...textsAt(binding, "member"), ...textsAt(binding, "members")]
      .filter((member) => EVERYONE.includes(member))
      .map((member) => {
        const shown = role && reveal(path, role);
        const whom = member === "allUsers" ? "anyone" : "anyone with a Google account";
        const phrase = `gives ${shown ? code(shown) : "a role"} to ${whom}${shown ? ` (${code(member)})` : ""}`;
        return { phrase, path, extent: `${member} ${role}`, kind: member };
      });
  });
}
