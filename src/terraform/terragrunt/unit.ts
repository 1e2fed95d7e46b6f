// A Terragrunt unit on one side: the module, the backend and the values that Terragrunt would hand to the engine.

import { createHash } from "node:crypto";
import { posix } from "node:path";
import { remember } from "../../support/collections.ts";
import type { Backend } from "../backend.ts";
import { flattenSettings } from "../backend.ts";
import type { Environment } from "../cli-args.ts";
import type { Code } from "../code.ts";
import type { ModuleRequest } from "../downloaded.ts";
import { completed } from "../evaluator/evaluate.ts";
import { Files } from "../evaluator/functions/files.ts";
import { LazyValues } from "../evaluator/lazy-values.ts";
import { COMPUTED, partialText } from "../evaluator/partial-text.ts";
import type { Provenance } from "../evaluator/provenance.ts";
import { NONE } from "../evaluator/provenance.ts";
import type { Both, Either } from "../evaluator/sides.ts";
import { fillMissingSide, onBoth, SIDES } from "../evaluator/sides.ts";
import { explain } from "../evaluator/values/compare.ts";
import { listItems, mapEntries } from "../evaluator/values/elements.ts";
import {
  asBool,
  asScalar,
  asString,
  childValues,
  sortedEntries,
  valueKey,
  walkValues,
} from "../evaluator/values/inspect.ts";
import type { Shape, Traced } from "../evaluator/values/traced.ts";
import { ERROR, map, scalar } from "../evaluator/values/traced.ts";
import { configurationFiles } from "../file-names.ts";
import type { Attribute, Block, Expression, ExpressionShape, HclFile } from "../hcl/syntax.ts";
import { findBlocks, literalString } from "../hcl/walk.ts";
import type { InputValue } from "../input-values.ts";
import type { EngineName, Module } from "../module.ts";
import { assembleModule } from "../module.ts";
import { BigNumber } from "../value.ts";
import type { ConfigContext, Trail } from "./config.ts";
import { ConfigFile, DEPENDENCY_OUTPUTS, take, UNIT_FILE } from "./config.ts";
import { PRIVATE_FUNCTIONS } from "./functions.ts";

/** Where a unit's configuration is. */
export interface UnitLocation {
  /** Its `terragrunt.hcl`. Absent for a unit that a stack takes from outside the repository. */
  readonly config?: string;
  /** For a unit that a stack generates: each block on the way to it, the outermost first. */
  readonly stacks?: readonly StackEntry[];
}

export interface StackEntry {
  readonly file: string;
  /** The folder that this stack file runs in. */
  readonly dir: string;
  readonly type: "unit" | "stack";
  readonly name: string;
}

export interface UnitSide extends UnitLocation {
  readonly dir: string;
}

interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Dependency extends Place {
  readonly name: string;
  /** The other unit's folder, if it is known. */
  readonly dir?: string;
  /** The block's settings, such as `mock_outputs`. */
  readonly settings: Traced;
}

/** The unit's own file, with the values that its stacks pass down. */
export function openUnit(context: ConfigContext, sides: Either<UnitSide>): { file: ConfigFile; stack?: ConfigFile } {
  const both = fillMissingSide(sides);
  let stack: ConfigFile | undefined;
  let values: Both<Traced> | undefined;
  for (const [index, entry] of (both.head.stacks ?? []).entries()) {
    const entries = { head: entry, base: both.base.stacks?.[index] ?? entry };
    stack = new ConfigFile(
      context,
      onBoth((side) => entries[side].file),
      { dir: onBoth((side) => entries[side].dir), values },
    );
    values = completed(take(take(take(stack.own, entry.type), entry.name), "values"), map(new Map()));
  }
  const paths = onBoth((side) => both[side].config ?? posix.join(both[side].dir, UNIT_FILE));
  return { file: new ConfigFile(context, paths, { dir: onBoth((side) => both[side].dir), values }), stack };
}

/** A unit's inputs on both sides, and the edits behind its source and behind a line of a file that it generates. */
export function compareUnits(
  context: ConfigContext,
  sides: Either<UnitSide>,
): { inputs(): Either<Traced>; sourceEdits(): Provenance; generatedEdits(place: Place): Provenance | undefined } {
  const { file } = openUnit(context, sides);
  const generatedEdits = (place: Place): Provenance | undefined => {
    for (const one of [file, ...file.includes.map((include) => include.file)]) {
      const blocks = SIDES.flatMap((side) =>
        one.body[side]?.file === place.file ? findBlocks(one.body[side], "generate") : [],
      );
      const label = blocks.find(({ line, endLine }) => line <= place.line && place.line <= endLine)?.labels[0];
      if (label === undefined) continue;
      const edits = explain(["generate", label, "contents"].reduce(take, one.own));
      const own = edits.lines.filter((cause) => cause.file === place.file && cause.line === place.line);
      return own.length > 0 ? { ...edits, lines: own } : edits;
    }
    return undefined;
  };
  const sourceEdits = (): Provenance => explain(take(file.field("terraform"), "source"));
  return { inputs: () => file.field("inputs"), sourceEdits, generatedEdits };
}

type StaticContext = ConfigContext & { readonly trail: Trail };

/** A context for one side, which notes all that is looked at. */
export function createStaticContext(code: Code, checkout: string | undefined): StaticContext {
  const side = { code, checkout, root: { dir: ".", dialect: "terraform" as const } };
  const trail = { files: new Set<string>(), calls: [], diagnostics: [], doubts: new Set<string>() };
  const files = new Files({ head: side, base: side }, []);
  return { code: { head: code, base: code }, files, lazyValues: new LazyValues(), locate: () => NONE, trail };
}

/** The folder that a `source` names, if it lies in the repository. `//` marks how much Terragrunt copies. */
export function locateSource(file: ConfigFile, source: string): string | undefined {
  const isRemote = /::|:\/\/|^[\w.-]+@|^[\w-]+(\.[\w-]+)+\//.test(source);
  return isRemote || source.includes(COMPUTED) ? undefined : file.locate("head", source.split("?")[0]);
}

export class Unit {
  readonly file: ConfigFile;
  readonly #stack?: ConfigFile;
  readonly #context: StaticContext;
  readonly #known = new Map<string, unknown>();

  constructor(
    private readonly code: Code,
    readonly side: UnitSide,
    checkout?: string,
  ) {
    this.#context = createStaticContext(code, checkout);
    ({ file: this.file, stack: this.#stack } = openUnit(this.#context, { head: side }));
  }

  /** The value at a path of the merged configuration. */
  at(name: string, ...keys: string[]): Traced | undefined {
    return this.#run(
      () =>
        keys.reduce(
          take,
          this.#once(name, () => this.file.field(name)),
        ).head,
    );
  }

  /** Where it is declared. */
  get place(): Place {
    const { type = "", name = "" } = this.side.stacks?.at(-1) ?? {};
    return this.#stack ? this.#find([type, name], this.#stack) : { file: this.side.config ?? "", line: 1 };
  }

  /** The files that it includes. */
  get includes(): string[] {
    return this.#run(() => this.file.includes.flatMap(({ file }) => file.paths.head ?? [])) ?? [];
  }

  /** `terraform.source`, or the stack's `source` for a unit from outside. `folder` is set where it is in the repository. */
  get source(): (Place & { readonly text: string; readonly folder?: string }) | undefined {
    const entry = this.side.config === undefined ? this.side.stacks?.at(-1) : undefined;
    const value = entry
      ? this.#run(() => [entry.type, entry.name, "source"].reduce(take, this.#stack?.own ?? {}).head)
      : this.at("terraform", "source");
    if (!value || asScalar(value) === null) return undefined;
    const text = this.#run(() => partialText(value)) ?? COMPUTED;
    const place = entry
      ? this.#find([entry.type, entry.name, "source"], this.#stack)
      : this.#find(["terraform", "source"]);
    return { ...place, text, folder: entry ? undefined : locateSource(this.file, text) };
  }

  /** A source outside the repository, as the call of a module, so that the rules about pins and bumps read it. */
  get outsideCall(): { block: Block; request?: ModuleRequest } | undefined {
    const { source } = this;
    if (!source || source.folder !== undefined) return undefined;
    const { file, line, text } = source;
    const [, host, address, version] = /^tfr:\/\/([^/]*)\/([^?]+)(?:\?version=(.*))?$/.exec(text) ?? [];
    const request = address ? { source: [host, address].filter(Boolean).join("/"), version } : { source: text };
    const span = { line, endLine: line, start: 0, end: 0 };
    const attributes = new Map<string, Attribute>();
    for (const [name, value] of Object.entries(request)) {
      if (value === undefined) continue;
      // As a call, it is never repeated whole in a fix, which would lose what the unit computes.
      const args = [{ ...toExpression(scalar(value)), ...span }];
      attributes.set(name, {
        ...span,
        file,
        name,
        value: { ...span, kind: "call", name: "tostring", args, expands: false },
      });
    }
    const block = { ...span, file, type: "module", labels: ["source"], attributes, blocks: [] };
    // What a stack takes from outside is a unit, and no module.
    return { block, request: this.side.config === undefined || text.includes(COMPUTED) ? undefined : request };
  }

  /** The folder in the repository whose files Terragrunt copies over the module's. */
  get folder(): string {
    return this.file.folder("head");
  }

  /** The source's files, with the unit's own and the generated ones laid over them. */
  rootModule(code: Code, dialect: EngineName, downloaded?: Module): Module {
    const folder = this.source?.folder ?? this.folder;
    const paths = [...(downloaded ? [] : code.filesIn(folder)), ...code.filesIn(this.folder)];
    const files = new Map<string, () => HclFile | undefined>([
      ...(downloaded?.files ?? []).map((file) => [posix.basename(file.path), () => file] as const),
      ...paths.map((path) => [posix.basename(path), () => code.file(path)] as const),
    ]);
    for (const [label, block] of this.#entries("generate")) {
      const name = asString(entry(block, "path"));
      const isOff =
        asBool(entry(block, "disable")) || (asString(entry(block, "if_exists")) === "skip" && files.has(name ?? ""));
      if (name !== undefined && !isOff)
        files.set(posix.normalize(name), () => this.#generate(code, label, name, entry(block, "contents")));
    }
    const names = configurationFiles([...files.keys()].filter((name) => !name.includes("/")).sort(), dialect);
    const named = names.flatMap((name) => {
      const file = files.get(name)?.();
      return file ? { name, file } : [];
    });
    return { ...assembleModule(downloaded?.dir ?? folder, dialect, named), download: downloaded?.download };
  }

  /** The backend that `remote_state` sets. */
  get remoteState(): (Pick<Backend, "type" | "settings"> & Place) | undefined {
    const [type, config] = [this.at("remote_state", "backend"), this.at("remote_state", "config")];
    if (!type) return undefined;
    const place = this.#find(["remote_state"]);
    const flat = (config && this.#run(() => flattenSettings("", config, config))) ?? [];
    const settings = flat.map(
      ([name, setting]) => [name, { ...setting, ...this.#find(["remote_state", "config", name]) }] as const,
    );
    return { ...place, type: partialText(type), settings: new Map(settings) };
  }

  /**
   * What `inputs` gives to the module's variables. `isSensitiveOutput` is asked about each output of a dependency that
   * goes into one, since Terragrunt passes it on without its mark.
   */
  inputValues(
    names: Iterable<string>,
    isSensitiveOutput: (dir: string | undefined, name: string | undefined) => boolean,
  ): InputValue[] {
    const inputs = this.at("inputs");
    const keys = inputs?.shape.kind === "map" ? inputs.shape.entries.keys() : inputs ? names : [];
    const isPublic = [...this.#context.trail.files].every(
      (path) => !this.code.file(path) || this.code.snapshot.isPublic(this.code.snapshot.resolve(path).path ?? path),
    );
    return [...keys].flatMap((name) => {
      const value = this.at("inputs", name) ?? ERROR;
      if (asScalar(value) === null) return [];
      const expression = this.#run(() => toExpression(value)) ?? toExpression(ERROR);
      const isComputed = isPublic && this.#run(() => usesPrivateValue(value, isSensitiveOutput)) === false;
      return { name, origin: "unit" as const, expression, ...this.#find(["inputs", name]), isPublic, isComputed };
    });
  }

  /** What the `extra_arguments` blocks give to a plan: flags, var files and variables of the environment. */
  get extraArguments(): { flags: string[]; varFiles: string[]; env: Environment; envNames: string[] } {
    return this.#once("extra arguments", () => {
      const texts = (value: Traced | undefined): string[] =>
        (listItems(value) ?? []).flatMap((item) => asString(item) ?? []);
      const blocks = this.#entries("terraform", "extra_arguments").map(([, block]) => block);
      const forPlan = blocks.filter(
        (block) => !listItems(entry(block, "commands")) || texts(entry(block, "commands")).includes("plan"),
      );
      const variables = forPlan.flatMap((block) => mapEntries(entry(block, "env_vars")) ?? []);
      return {
        flags: forPlan.flatMap((block) => texts(entry(block, "arguments"))),
        varFiles: forPlan.flatMap((block) =>
          ["required_var_files", "optional_var_files"].flatMap((name) => texts(entry(block, name))),
        ),
        envNames: variables.map(([name]) => name),
        env: Object.fromEntries(
          variables.flatMap(([name, value]) =>
            asString(value) === undefined ? [] : [[name, asString(value) as string]],
          ),
        ),
      };
    });
  }

  /** The `dependency` blocks that are enabled. */
  get dependencies(): Dependency[] {
    return this.#entries("dependency").flatMap(([name, settings]) => {
      if (asBool(entry(settings, "enabled")) === false) return [];
      const path = this.file.locate("head", asString(entry(settings, "config_path")));
      return {
        name,
        settings,
        dir: path?.endsWith(".hcl") ? posix.dirname(path) : path,
        ...this.#find(["dependency", name]),
      };
    });
  }

  /** The folders in `dependencies`, which are applied first although their outputs are not read. */
  get orderedAfter(): string[] {
    return (listItems(this.at("dependencies", "paths")) ?? []).flatMap(
      (path) => this.file.locate("head", asString(path)) ?? [],
    );
  }

  /** Evaluates all of it. Returns each value that may hold a path, and what was looked at on the way. */
  evaluateAll(): Trail & { readonly values: readonly Traced[] } {
    return this.#once("all", () => {
      const files = [this.file, ...(this.#run(() => this.file.includes) ?? []).map(({ file }) => file)];
      for (const { own } of files) this.#run(() => walkValues(own.head, childValues));
      const values = [
        this.at("inputs"),
        ...["extra_arguments", "before_hook"].map((name) => this.at("terraform", name)),
      ];
      if (this.#context.lazyValues.hasGivenUp) this.file.fail("it is too deep or too large to be evaluated");
      return { ...this.#context.trail, values: values.flatMap((value) => value ?? []) };
    });
  }

  #entries(name: string, ...keys: string[]): [string, Traced][] {
    const value = this.at(name, ...keys);
    return (
      this.#run(() =>
        mapEntries(value)?.map(([key, child]): [string, Traced] => [
          key,
          mapEntries(child) ? map(new Map(mapEntries(child))) : child,
        ]),
      ) ?? []
    );
  }

  /** A generated file, with the lines of the heredoc that holds it. Undefined where too little of its text is known. */
  #generate(code: Code, label: string, name: string, contents: Traced | undefined): HclFile | undefined {
    const { shape } = contents ?? ERROR;
    const parts = shape.kind === "opaque" && shape.call?.name === "template" ? shape.call.args : [contents ?? ERROR];
    // An unknown part becomes a reference, whose name is the same as long as the part is computed alike.
    const reference = (part: Traced): string =>
      `terragrunt.x${createHash("sha256").update(valueKey(part)).digest("hex").slice(0, 12)}`;
    const { file, line } =
      shape.kind === "scalar" && shape.file
        ? { file: shape.file, line: 0 }
        : this.#find(["generate", label, "contents"]);
    let text = "\n".repeat(line);
    for (const part of parts) {
      const isQuoted = text.slice(text.lastIndexOf("\n") + 1).split('"').length % 2 === 0;
      text += asString(part) ?? (isQuoted ? `\${${reference(part)}}` : reference(part));
    }
    const parsed = code.parseGenerated(file, text, name);
    return parsed?.diagnostic ? undefined : parsed;
  }

  /** The deepest line on a path of blocks, attributes and keys, in the file that wins. */
  #find(path: readonly string[], top: ConfigFile = this.file): Place {
    const files = [top, ...(this.#run(() => top.includes) ?? []).map(({ file }) => file).reverse()];
    const found = files.flatMap(({ body: { head } }) => (head ? descend(head, path) : []));
    const { file = this.side.stacks?.at(-1)?.file ?? posix.join(this.folder, UNIT_FILE), line = 1 } =
      found.sort((a, b) => a.missing - b.missing)[0] ?? {};
    return { file, line };
  }

  #run<Result>(work: () => Result): Result | undefined {
    return this.#context.lazyValues.run(work);
  }

  #once<Result>(name: string, make: () => Result): Result {
    return remember(this.#known, name, make) as Result;
  }
}

/** The entry of a map that has been worked out. */
export function entry(value: Traced | undefined, key: string): Traced | undefined {
  return take({ head: value }, key).head;
}

/** `missing` counts the steps of the path that were not found. */
function descend(block: Block, [name = "", ...rest]: readonly string[]): Place & { missing: number } {
  const inner = findBlocks(block, name).find(({ labels }) => labels.length === 0 || labels[0] === rest[0]);
  const ahead = rest.slice(inner?.labels.length);
  if (inner) return ahead.length > 0 ? descend(inner, ahead) : { file: inner.file, line: inner.line, missing: 0 };
  const attribute = block.attributes.get(name);
  if (!attribute) return { file: block.file, line: block.line, missing: rest.length + 1 };
  const keys = attribute.value.kind === "object" ? attribute.value.entries.map(({ key }) => key) : [];
  const key = keys.find((one) => literalString(one) === rest[0]);
  return { file: attribute.file, line: (key ?? attribute).line, missing: rest.length - Number(key !== undefined) };
}

/** The known parts as constants, and a call in place of each part that is not known. */
function toExpression(value: Traced): Expression {
  const at = (shape: ExpressionShape): Expression => ({ ...shape, line: 1, endLine: 1, start: 0, end: 0 });
  const { shape } = value;
  if (shape.kind === "list") return at({ kind: "tuple", items: shape.items.map(toExpression) });
  if (shape.kind === "map") {
    return at({
      kind: "object",
      entries: sortedEntries(shape.entries).map(([key, child]) => ({
        key: toExpression(scalar(key)),
        value: toExpression(child),
      })),
    });
  }
  if (shape.kind !== "scalar") return at({ kind: "call", name: "unknown", args: [], expands: false });
  const { value: held } = shape;
  return at(
    typeof held === "number" || held instanceof BigNumber
      ? { kind: "number", digits: asString(value) ?? "" }
      : { kind: "literal", value: held },
  );
}

/** Whether anything went into a value that stands in no commit, apart from a dependency's outputs that are not sensitive. */
function usesPrivateValue(
  value: Traced,
  isSensitiveOutput: (dir: string | undefined, name: string | undefined) => boolean,
): boolean {
  const seen = new Set<Shape>();
  const visit = (one: Traced, key?: Traced): boolean => {
    const { shape } = one;
    if (shape.kind === "error") return true;
    const { name = "", args = [] } = (shape.kind === "opaque" && shape.call) || {};
    if (name === DEPENDENCY_OUTPUTS) return isSensitiveOutput(asString(args[0]), asString(key));
    if (seen.has(shape)) return false;
    seen.add(shape);
    // What is opaque for a reason that we do not know may be anything.
    if (PRIVATE_FUNCTIONS.has(name) || (shape.kind === "opaque" && !shape.call)) return true;
    return [...args, ...childValues(one)].some((inner, index) =>
      visit(inner, name === "get" && index === 0 ? args[1] : undefined),
    );
  };
  return visit(value);
}
