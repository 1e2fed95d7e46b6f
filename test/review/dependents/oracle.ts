// Generates estates, previews an edit to the first root of each, and then really applies the roots one by one.
// The estates of one call share their folders and nothing else, so that the engine starts once for all of them.
import fc from "fast-check";
import { reportOf } from "../../support/cli.ts";
import { applied, block, data, from, output, reader } from "./support.ts";

const ROOTS = ["r0", "r1", "r2", "r3"];

interface Output {
  root: string;
  name: string;
  kind: "text" | "object" | "set" | "number";
}

/** The text of each root, with `edited` as the first one's in the pull request. */
function generate(seed: number): { texts: string[]; edited: string } {
  const numbers = fc.sample(fc.nat(), { seed, numRuns: 200, unbiased: true });
  const pick = <Item>(items: Item[]): Item => items[numbers.pop() % items.length];
  const id = `e${seed}`;
  const edits = ["zone", "range", "size", "names", "count"];
  const chosen = new Set([pick(edits), pick(edits)]);
  const names = pick(['"a", "b", "c"', '"b"', '"a", "c"']);
  const count = pick([1, 3]);
  const first = (edit: Set<string>): string =>
    [
      data(`${id}_vpc`, `triggers_replace = ${edit.has("range") ? 2 : 1}`),
      data(`${id}_disk`, `input = { size = ${edit.has("size") ? 2 : 1}, tier = "cold" }`),
      output(`${id}_zone`, edit.has("zone") ? '"south"' : '"north"'),
      output(`${id}_id`, `terraform_data.${id}_vpc.id`),
      // Unknown while the disk changes, and then the same as before.
      output(`${id}_tier`, `terraform_data.${id}_disk.output.tier`),
      output(
        `${id}_net`,
        `{ id = terraform_data.${id}_vpc.id, name = "${edit.has("zone") ? "new" : "old"}", port = 80 }`,
      ),
      output(`${id}_names`, `toset([${edit.has("names") ? names : '"a", "b"'}])`),
      output(`${id}_count`, String(edit.has("count") ? count : 2)),
    ].join("");
  const kinds = { zone: "text", id: "text", tier: "text", net: "object", names: "set", count: "number" } as const;
  const outputs: Output[] = Object.entries(kinds).map(([name, kind]) => ({ root: "r0", name: `${id}_${name}`, kind }));

  const later = ROOTS.slice(1).map((root) => {
    const available = [...outputs];
    return [0, 1, 2].map((index) => {
      const name = `${id}_${root}_${index}`;
      const source = pick(available);
      const whole = pick([from(source.root, source.name), `local.${source.root}.${source.name}`]);
      const value = source.kind === "object" ? `${whole}.${pick(["id", "name", "port"])}` : whole;
      if (source.kind === "set") return data(name, `for_each = ${value}`, "input = each.key");
      if (source.kind === "number") return data(name, `count = ${value}`);
      const used = pick([value, `"at-\${${value}}"`, `upper(${value})`, `length(tostring(${value})) > 0`]);
      const form = pick(["input", "triggers_replace", "module"]);
      const made = form === "module" ? `module.${name}.id` : `terraform_data.${name}.id`;
      outputs.push({ root, name, kind: "text" });
      const resource =
        form === "module"
          ? block(`module "${name}"`, 'source = "../part"', `key = ${used}`)
          : data(name, `${form} = ${used}`);
      return resource + output(name, pick([made, `"via-\${${value}}"`]));
    });
  });
  return { texts: [first(new Set()), ...later.map((parts) => parts.join(""))], edited: first(chosen) };
}

export interface Judgement {
  /** Changes that the applies made and that were previewed. */
  found: string[];
  missed: string[];
  /** Previewed as certain, and not made. */
  wrong: string[];
  /** Previewed as certain. */
  certain: number;
  /** Previewed as "may", and how many of those were made. */
  uncertain: { all: number; made: number };
  /** Previewed without a cause in the edited file. */
  untraced: string[];
}

/** With `hasPending`, each reader also has a resource that is still to be applied, which no preview may list. */
export async function judge(seeds: number[], hasPending: boolean): Promise<Judgement> {
  const estates = seeds.map(generate);
  const opening = (index: number): string =>
    ROOTS.slice(0, index)
      .map((root) => reader(root) + block("locals", `${root} = data.terraform_remote_state.${root}.outputs`))
      .join("");
  const repository = await applied(ROOTS, {
    "part/main.tf": `variable "key" {}\n${data("part", "triggers_replace = var.key")}${output("id", "terraform_data.part.id")}`,
    ...Object.fromEntries(
      ROOTS.map((root, index) => [
        `${root}/main.tf`,
        opening(index) + estates.map(({ texts }) => texts[index]).join(""),
      ]),
    ),
  });
  if (hasPending)
    await repository.commit(Object.fromEntries(ROOTS.slice(1).map((root) => [`${root}/pending.tf`, data("pending")])));
  repository.write({ "r0/main.tf": estates.map(({ edited }) => edited).join("") });
  const [target] = (await reportOf(repository)).targets;
  const previewed = target.dependents.flatMap(({ name, changes }) =>
    changes.map((change) => ({ ...change, line: `${name} ${change.address} ${change.action}` })),
  );

  const made: string[] = [];
  for (const dir of ROOTS) {
    const engine = await repository.init({ dir });
    const log = (await engine("apply", "-auto-approve", "-json")).trim().split("\n");
    for (const { type, change } of log.map((line) => JSON.parse(line))) {
      if (type === "planned_change" && dir !== "r0" && change.resource.resource_name !== "pending")
        made.push(`${dir} ${change.resource.addr} ${change.action}`);
    }
  }
  const lines = new Set(previewed.map(({ line }) => line));
  const [certain, uncertain] = [undefined, true].map((is) => previewed.filter((change) => change.uncertain === is));
  return {
    found: made.filter((line) => lines.has(line)),
    missed: made.filter((line) => !lines.has(line)),
    wrong: certain.map(({ line }) => line).filter((line) => !made.includes(line)),
    certain: certain.length,
    uncertain: { all: uncertain.length, made: uncertain.filter(({ line }) => made.includes(line)).length },
    untraced: previewed
      .filter(({ causes }) => !causes.some(({ file }) => file === "r0/main.tf"))
      .map(({ line }) => line),
  };
}
