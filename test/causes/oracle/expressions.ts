// Random expressions of a given type. Each is valid whichever of its edits are made:
// every list has an item, and every map has the keys `a` and `b`.
import type { Draft } from "./draft.ts";

export const TYPES = ["string", "number", "bool", "list", "map", "services"] as const;
export type Type = (typeof TYPES)[number];

/** What can be referred to, by type. */
export type Names = readonly (readonly [Type, string])[];

const WORDS = ["alpha", "bravo", "cedar", "delta", "ember", "fjord", "grove", "haven", "iris", "jade"];

export class Expressions {
  constructor(private readonly draft: Draft) {}

  /** What a var file can hold. `json` keeps to what is valid JSON too. */
  constant(type: Type, json = false): string {
    return this.#literal(type, (inner) => this.constant(inner, json), json);
  }

  any(type: Type, names: Names, depth = 2): string {
    const { draft } = this;
    const known = names.filter(([of]) => of === type).map(([, name]) => name);
    const inner = (of: Type, more: Names = []): string => this.any(of, [...names, ...more, ...more], depth - 1);
    if (depth > 0 && draft.chance(60)) return draft.pick(this.#forms(type, inner))();
    if (known.length === 0 || draft.chance(15)) return depth > 0 ? this.#literal(type, inner) : this.constant(type);
    const [name, other] = [draft.pick(known), draft.pick(known)];
    if (name !== other && draft.chance(30)) return draft.editable("reference", name, other);
    return draft.chance(10) ? draft.editable("constant for a reference", name, this.constant(type)) : name;
  }

  #word(): string {
    const word = this.draft.pick(WORDS);
    return this.draft.editable("text", word, this.draft.pick(WORDS.filter((other) => other !== word)));
  }

  #literal(type: Type, inner: (type: Type) => string, json = false): string {
    const { draft } = this;
    const entry = (key: string, value: string): string => (json ? `"${key}": ${value}` : `${key} = ${value}`);
    const entries = (value: () => string): string =>
      this.#collection(
        "{}",
        "entry",
        ["c", "d"].slice(draft.below(3)).map((key) => entry(key, value())),
        [entry("a", value()), entry("b", value())],
      );
    const number = 1 + draft.below(3);
    const truth = draft.chance(50);
    switch (type) {
      case "string":
        return `"${this.#word()}"`;
      case "number":
        return draft.editable("number", `${number}`, `${(number + 1 + draft.below(3)) % 4}`);
      case "bool":
        return draft.editable("bool", `${truth}`, `${!truth}`);
      case "list":
        return this.#collection(
          "[]",
          "item",
          draft.some(0, 3, () => inner("string")),
          [inner("string")],
        );
      case "map":
        return entries(() => inner("string"));
      case "services":
        return entries(() => {
          const fields = [entry("size", inner("string")), entry("port", inner("number")), entry("on", inner("bool"))];
          return this.#collection("{}", "field", [], fields);
        });
    }
  }

  #collection([open, close]: string, what: string, optional: string[], fixed: string[]): string {
    const gap = this.draft.chance(70) ? "\n" : " ";
    const items = fixed.slice(0, -1).map((item) => `${item},${gap}`);
    for (const item of optional)
      items.splice(this.draft.below(items.length + 1), 0, this.draft.optional(what, `${item},${gap}`));
    return `${open}${gap}${items.join("")}${fixed.at(-1)}${gap}${close}`;
  }

  #forms(type: Type, e: (type: Type, more?: Names) => string): (() => string)[] {
    const { draft } = this;
    const either = (kind: string, a: string, b: string): string => draft.editable(kind, a, b);
    const key = (): string => draft.pick(["a", "b"]);
    const [k, v] = [draft.name("k"), draft.name("v")];
    const item: Names = [["string", v]];
    const service: Names = [["string", k], ...fieldsOf(v)];
    const choice = (): string => `(${e("bool")} ? ${e(type)} : ${e(type)})`;
    const forms: Record<Type, (() => string)[]> = {
      string: [
        choice,
        () => `"\${${e("string")}}-${this.#word()}"`,
        () => `"\${${e("string")}}:\${${e("number")}}"`,
        () => `"x%{ if ${e("bool")} }${this.#word()}%{ endif }"`,
        () => `${either("function", "upper", draft.pick(["lower", "title"]))}(${e("string")})`,
        () => `${draft.pick(["md5", "strrev", "title", "trimspace", "base64encode"])}(${e("string")})`,
        () => `format("%s/%02d", ${e("string")}, ${e("number")})`,
        () => `substr(${e("string")}, 0, 1 + ${e("number")})`,
        () => `replace(${e("string")}, "${draft.pick(["a", "/[aeiou]/"])}", "_")`,
        () => `join("+", ${e("list")})`,
        () => `element(${e("list")}, ${e("number")})`,
        () => `(${e("list")})[0]`,
        () => `(${e("map")}).${either("key", "a", "b")}`,
        () => `(${e("services")})["${key()}"].size`,
        () => `lookup(${e("map")}, "c", ${e("string")})`,
        () => `try((${e("services")}).d.size, ${e("string")})`,
        () => `coalesce(${e("bool")} ? null : ${e("string")}, ${e("string")})`,
        () => `${draft.pick(["jsonencode", "yamlencode"])}(${e(draft.pick(TYPES))})`,
      ],
      number: [
        choice,
        () => `min(4, length(${e(draft.pick(["list", "map"]))}))`,
        () => `((${e("number")} ${either("operator", "+", "*")} ${e("number")}) % 4)`,
        () => `${either("function", "max", "min")}(${e("number")}, ${e("number")})`,
        () => `(${e("services")}).${key()}.port`,
      ],
      bool: [
        () => `(${e("number")} ${either("operator", ">", "<=")} ${e("number")})`,
        () => `(${e("string")} != ${e("string")})`,
        () => `(${e("bool")} ${either("operator", "&&", "||")} ${e("bool")})`,
        () => `!${e("bool")}`,
        () => `contains(keys(${e("map")}), "c")`,
        () => `contains(${e("list")}, ${e("string")})`,
        () => `can(regex("^[a-e]", ${e("string")}))`,
        () => `(${e("services")}).${key()}.on`,
      ],
      list: [
        choice,
        () => `concat(${e("list")}, ${e("list")})`,
        () => `${draft.pick(["sort", "distinct", "reverse", "compact"])}(${e("list")})`,
        () => `${either("function", "keys", "values")}(${e("map")})`,
        () => `flatten([${e("list")}, [${e("string")}]])`,
        () => `[for ${v} in ${e("list")} : ${e("string", item)}]`,
        () => `concat([for ${k}, ${v} in ${e("services")} : ${k} if ${e("bool", service)}], ["last"])`,
        () => `values(${e("services")})[*].size`,
        () => `formatlist("%s.internal", ${e("list")})`,
        () => `split("+", join("+", ${e("list")}))`,
        () => `tolist(setunion(${e("list")}, ${e("list")}))`,
        () => `chunklist(${e("list")}, 2)[0]`,
      ],
      map: [
        choice,
        () => `merge(${e("map")}, ${e("map")})`,
        () => `merge(${e("map")}, { ${draft.pick(["a", "c", "e"])} = ${e("string")} })`,
        () => `{ for ${k}, ${v} in ${e("map")} : ${k} => ${e("string", item)} }`,
        () => `{ for ${k}, ${v} in ${e("services")} : ${k} => ${e("string", service)} }`,
        () => `merge({ for ${v} in distinct(${e("list")}) : "k\${${v}}" => ${e("string", item)} }, ${e("map")})`,
        () => `zipmap(["a", "b"], [${e("string")}, ${e("string")}])`,
      ],
      services: [
        () => `merge(${e("services")}, ${e("services")})`,
        () => `{ for ${k}, ${v} in ${e("services")} : ${k} => merge(${v}, { size = ${e("string", service)} }) }`,
        () => `{ for ${k}, ${v} in ${e("services")} : ${k} => ${v} if ${v}.on || contains(["a", "b"], ${k}) }`,
      ],
    };
    return forms[type];
  }
}

export function fieldsOf(service: string): Names {
  return [
    ["string", `${service}.size`],
    ["number", `${service}.port`],
    ["bool", `${service}.on`],
  ];
}
