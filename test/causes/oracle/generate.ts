// A random root with var files, data files and nested modules, and a few edits to it.
import { Draft, type Edit } from "./draft.ts";
import { Expressions, fieldsOf, type Names, TYPES, type Type } from "./expressions.ts";

export const VAR_FILE = "env/prod.tfvars";

const VAR_FILES = ["terraform.tfvars", "a.auto.tfvars.json", "b.auto.tfvars", VAR_FILE];

const CONSTRAINTS: Record<Type, string> = {
  string: "string",
  number: "number",
  bool: "bool",
  list: "list(string)",
  map: "map(string)",
  services: "map(object({ size = string, port = number, on = bool }))",
};

interface Variable {
  readonly name: string;
  readonly type: Type;
  readonly hasDefault: boolean;
}

interface Module {
  readonly variables: readonly Variable[];
  readonly outputs: Names;
}

/** The `count` or `for_each` of a block, and the names that it brings. */
interface Repetition {
  readonly line: string;
  readonly names: Names;
}

export function generate(seed: number): { draft: Draft; edits: Edit[] } {
  const draft = new Draft(seed);
  new Writer(draft).root();
  return { draft, edits: draft.chooseEdits() };
}

class Writer {
  readonly #expressions: Expressions;

  constructor(private readonly draft: Draft) {
    this.#expressions = new Expressions(draft);
  }

  root(): void {
    const { draft } = this;
    const { variables } = this.#module(".", 2);
    const settings = new Map(VAR_FILES.map((file) => [file, ""]));
    for (const { name, type, hasDefault } of variables) {
      const needed = hasDefault ? undefined : draft.pick(VAR_FILES);
      for (const file of VAR_FILES.filter((other) => other === needed || draft.chance(15))) {
        const isJson = file.endsWith(".json");
        const value = this.#expressions.constant(type, isJson);
        const text = isJson ? `"${name}": ${value},\n` : `${name}${this.#equals()}${value}\n`;
        settings.set(file, settings.get(file) + (file === needed ? text : draft.optional("setting", text)));
      }
    }
    for (const [file, text] of settings) draft.files[file] = file.endsWith(".json") ? `{\n${text}"//": ""\n}\n` : text;
  }

  #equals(): string {
    return this.draft.editable("layout", " = ", "   =   ");
  }

  #block(header: string, ...lines: string[]): string {
    return `${header} {\n${this.draft.editable("comment", "", "# Note.\n")}${lines.join("")}}\n`;
  }

  #module(dir: string, depth: number): Module {
    const { draft } = this;
    const blocks: string[] = [];
    const variables = draft.some(2, dir === "." ? 5 : 3, () => ({
      name: draft.name("in"),
      type: draft.pick(TYPES),
      hasDefault: draft.chance(40),
    }));
    for (const { name, type, hasDefault } of variables) {
      const constraint = draft.chance(60) ? `type = ${CONSTRAINTS[type]}\n` : "";
      const fallback = hasDefault ? `default = ${this.#expressions.constant(type)}\n` : "";
      blocks.push(this.#block(`variable "${name}"`, constraint, fallback));
    }
    const known: [Type, string][] = variables.map(({ name, type }) => [type, `var.${name}`]);
    const locals = draft.some(1, 3, () => {
      const [name, type] = [draft.name("l"), draft.pick(TYPES)];
      const text = `${name}${this.#equals()}${this.#local(dir, type, known)}\n`;
      known.push([type, `local.${name}`]);
      return text;
    });
    blocks.push(this.#block("locals", ...locals));

    // What may be unknown until the apply, and so can decide no `count`.
    const late: [Type, string][] = [];
    const resources: string[] = [];
    draft.some(2, dir === "." ? 5 : 2, () => {
      const isCall = depth > 0 && draft.chance(30);
      blocks.push(isCall ? this.#call(dir, depth, known) : this.#resource(known, late, resources));
    });
    const outputs = draft.some(1, 2, () => {
      const [name, type] = [draft.name("out"), draft.pick(TYPES)];
      blocks.push(this.#block(`output "${name}"`, `value = ${this.#expressions.any(type, known, 1)}\n`));
      return [type, name] as const;
    });
    draft.files[pathIn(dir, "main.tf")] = blocks.join("\n");
    return { variables, outputs };
  }

  #local(dir: string, type: Type, known: Names): string {
    const { draft } = this;
    const word = (): string => this.#expressions.constant("string");
    const written = (ending: string, text: string): string => {
      const file = `${draft.name("files/f")}.${ending}`;
      draft.files[pathIn(dir, file)] = text;
      return `"\${path.module}/${file}"`;
    };
    if (draft.chance(70)) return this.#expressions.any(type, known);
    if (type === "map") {
      return `yamldecode(file(${written("yaml", `a: ${word()}\nb: ${word()}\n${draft.optional("line", `c: ${word()}\n`)}`)}))`;
    }
    if (type !== "string") return `jsondecode(file(${written("json", `${this.#expressions.constant(type, true)}\n`)}))`;
    const text = `start ${word()}\n${draft.optional("line", "one more step\n")}middle\nend ${word()}\n`;
    if (draft.chance(30)) return `${draft.pick(["file", "filemd5"])}(${written("txt", text)})`;
    if (draft.chance(40)) return `<<-EOT\n${text}\${${this.#expressions.any("string", known, 0)}}\nEOT`;
    const template = `${text}%{ if on ~}\n\${name} ${word()}\n%{ endif ~}\n`;
    const [name, on] = [this.#expressions.any("string", known, 1), this.#expressions.any("bool", known, 1)];
    return `templatefile(${written("tftpl", template)}, {\nname = ${name}\non = ${on}\n})`;
  }

  #repetition(known: Names): Repetition | undefined {
    const any = (type: Type): string => this.#expressions.any(type, known, 1);
    const key = ["string", "each.key"] as const;
    const counted = (list: string): Repetition => ({
      line: `count = length(${list})\n`,
      names: [["string", `${list}[count.index]`]],
    });
    const lists = known.filter(([type]) => type === "list");
    return this.draft.pick<() => Repetition | undefined>([
      () => undefined,
      () => undefined,
      () => undefined,
      () => ({ line: `count = ${any("number")}\n`, names: [["number", "count.index"]] }),
      () => ({ line: `count = ${any("bool")} ? 1 : 0\n`, names: [] }),
      () => (lists.length > 0 ? counted(this.draft.pick(lists)[1]) : undefined),
      () => ({ line: `for_each = toset(${any("list")})\n`, names: [key] }),
      () => ({ line: `for_each = ${any("map")}\n`, names: [key, ["string", "each.value"]] }),
      () => ({ line: `for_each = ${any("services")}\n`, names: [key, ...fieldsOf("each.value")] }),
    ])();
  }

  #resource(known: Names, late: [Type, string][], resources: string[]): string {
    const { draft } = this;
    const name = draft.name("r");
    const repetition = this.#repetition(known);
    const own = repetition?.names ?? [];
    const names = [...known, ...own, ...own, ...late];
    const value = (): string => this.#expressions.any(draft.pick(["string", "string", ...TYPES]), names, 1);
    const argument = (key: string, text: string): string => {
      const line = `${key}${this.#equals()}${text}\n`;
      return draft.chance(20) ? draft.optional("argument", line) : line;
    };
    const input = draft.chance(50) ? value() : `{\n${draft.some(1, 3, (n) => argument(`f${n}`, value())).join("")}}`;
    const trigger = resources.length > 0 && draft.chance(20) && `replace_triggered_by = [${draft.pick(resources)}]\n`;
    const block = this.#block(
      `resource "terraform_data" "${name}"`,
      repetition?.line ?? "",
      argument("input", input),
      draft.chance(45) ? argument("triggers_replace", value()) : "",
      trigger ? this.#block("lifecycle", draft.optional("trigger", trigger)) : "",
    );
    if (draft.chance(25)) return draft.optional("resource", block);
    const address = `terraform_data.${name}`;
    if (repetition) late.push(["string", `join(",", concat(["ids"], [for one in ${address} : one.id]))`]);
    else {
      late.push(["string", `${address}.id`], ["string", `jsonencode(${address}.${draft.pick(["input", "output"])})`]);
      resources.push(address);
    }
    return block;
  }

  #call(dir: string, depth: number, known: [Type, string][]): string {
    const { draft } = this;
    const name = draft.name("m");
    const { variables, outputs } = this.#module(pathIn(dir, name), depth - 1);
    const repetition = this.#repetition(known);
    const own = repetition?.names ?? [];
    const args = variables.map(({ name: variable, type, hasDefault }) => {
      const line = `${variable}${this.#equals()}${this.#expressions.any(type, [...known, ...own, ...own], 1)}\n`;
      return hasDefault ? draft.optional("argument", line) : line;
    });
    const block = this.#block(`module "${name}"`, `source = "./${name}"\n`, repetition?.line ?? "", ...args);
    if (draft.chance(20)) return draft.optional("module", block);
    for (const [type, output] of outputs) {
      if (!repetition) known.push([type, `module.${name}.${output}`]);
      else known.push(["string", `jsonencode([for one in module.${name} : one.${output}])`]);
    }
    return block;
  }
}

function pathIn(dir: string, name: string): string {
  return dir === "." ? name : `${dir}/${name}`;
}
