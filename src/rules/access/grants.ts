// Settings that give wide access without a policy document.
import { embeddedJson } from "../../plan/json.ts";
import { GOOGLE_EVERYONE, GOOGLE_IAM } from "../../providers/google.ts";
import { GRANTS } from "../../providers/index.ts";
import type { Grant } from "../../providers/provider.ts";
import { code } from "../../report/message.ts";
import { childAt, isEmpty, itemsAt, type Path, textAt, textsAt, type Value } from "../../terraform/value.ts";

export function grantGains(type: string, before: Value, after: Value, reveal: Reveal): Gain[] {
  const grant = GRANTS.get(type);
  if (!grant && !GOOGLE_IAM.test(type)) return [];
  const read = (values: Value): Gain[] => (grant ? readGrant(grant, values, reveal) : googleMembers(values, reveal));
  const earlier = new Set(read(before).map(({ extent }) => extent));
  return read(after).filter(({ extent }) => !earlier.has(extent));
}

function readGrant(grant: Grant, values: Value, reveal: Reveal): Gain[] {
  const { attribute } = grant;
  const path = [attribute];
  return textsAt(values, attribute).flatMap((setting): Gain | [] => {
    if (grant.kind === "administrator") {
      if (!setting.endsWith(":iam::aws:policy/AdministratorAccess")) return [];
      const extent = ["roles", "users", "groups"].map((holders) => textsAt(values, holders).sort()).join();
      return { phrase: "allows every action on every resource, as an administrator", path, extent, kind: grant.kind };
    }
    if (grant.kind === "public-function") {
      if (setting !== "*" || grant.unless.some((name) => !isEmpty(childAt(values, name)))) return [];
      return { phrase: "lets anyone call the function", path, extent: textAt(values, "action") ?? "", kind: "public" };
    }
    if (!grant.values.includes(setting)) return [];
    const shown = reveal(path, setting);
    const phrase = `is open to anyone (${code(shown === undefined ? attribute : `${attribute} = "${shown}"`)})`;
    return { phrase, path, extent: [setting, textAt(values, "role")].join(), kind: "public" };
  });
}

function googleMembers(values: Value, reveal: Reveal): Gain[] {
  const bindings: Value[] = [values, ...itemsAt(embeddedJson(childAt(values, "policy_data")), "bindings")];
  return bindings.flatMap((binding) => {
    const role = textAt(binding, "role") ?? "";
    const path: Path = [binding === values ? "role" : "policy_data"];
    return [...textsAt(binding, "member"), ...textsAt(binding, "members")]
      .filter((member) => GOOGLE_EVERYONE.includes(member))
      .map((member) => {
        const shown = role && reveal(path, role);
        const whom = member === "allUsers" ? "anyone" : "anyone with a Google account";
        const phrase = `gives ${shown ? code(shown) : "a role"} to ${whom}${shown ? ` (${code(member)})` : ""}`;
        return { phrase, path, extent: `${member} ${role}`, kind: member };
      });
  });
}

/** Some of an object's values, if people may see them. */
export type Reveal = (path: Path, text: string) => string | undefined;

/** Access that a change gives and that was not there before. */
export interface Gain {
  /** What the resource now does, to follow its address in a sentence: "allows `s3:*`". */
  readonly phrase: string;
  /** The attribute that gives it. */
  readonly path: Path;
  /** All that says how wide it is. It may hold secrets. */
  readonly extent: string;
  /** How wide it is, roughly, without any value. */
  readonly kind: string;
}
