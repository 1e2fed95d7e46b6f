// The files, folders and modules that a target's code names: in `file()` and its kin, and in any other string.
import { posix } from "node:path";
import { code } from "../report/message.ts";
import { remember } from "../support/collections.ts";
import { isWithin, joinInside, relativeTo } from "../support/paths.ts";
import { isLocalSource } from "../terraform/code.ts";
import { CHECKOUT } from "../terraform/evaluator/functions/files.ts";
import { isFileFunction } from "../terraform/evaluator/functions/reading.ts";
import type { BlockInstance, ModuleInstance } from "../terraform/evaluator/instance.ts";
import { COMPUTED, possibleTexts } from "../terraform/evaluator/partial-text.ts";
import { NONE } from "../terraform/evaluator/provenance.ts";
import { StaticEvaluator } from "../terraform/evaluator/static.ts";
import { fieldNames } from "../terraform/evaluator/syntax/fields.ts";
import { BlockPair } from "../terraform/evaluator/syntax/pairs.ts";
import {
  asString,
  ERROR,
  opaque,
  type Shape,
  sortedEntries,
  type Traced,
  valueKey,
} from "../terraform/evaluator/values/traced.ts";
import { isConfiguration } from "../terraform/file-names.ts";
import type { Block } from "../terraform/hcl/syntax.ts";
import type { Module } from "../terraform/module.ts";
import type { Read } from "./changed-files.ts";
import {
  computedRead,
  doubtfulRead,
  endingRead,
  filesetRead,
  isReadme,
  mayNameFiles,
  pathsInText,
  stringRead,
} from "./path-reads.ts";
import type { ResolvedTarget } from "./resolved.ts";

/** Their text becomes a value, which may itself be a path or a template. */
const QUOTING_FUNCTIONS = new Set(["file", "filebase64", "templatefile"]);

/** Their strings are for people, and never paths. */
const PROSE = new Set(["description", "error_message"]);

/** A block with more instances than this is evaluated once, for any one of them. */
const MOST_KEYS = 256;
/** Past this many block instances, the rest is known only as any caller might use it. */
const MOST_INSTANCES = 5000;

export interface NamedPaths {
  readonly reads: Read[];
  /** The modules that it may load, also as the sources name them, which may be through a symlink. */
  readonly moduleFolders: Set<string>;
}

/**
 * Evaluates the code twice. First each module as any caller might use it, since another job may pass other variables
 * than ours. Then with the target's own values, which follows a path through variables, module inputs and data files.
 *
 * A prefiltered side lacks most of its files, and gets the first pass alone. It errs only by naming too much.
 */
export function findNamedPaths(side: ResolvedTarget): NamedPaths {
  const finder = new PathFinder(side);
  finder.searchEachModule();
  finder.searchGivenValues();
  if (!side.code.isPrefiltered) finder.searchInstances();
  return finder;
}

class PathFinder implements NamedPaths {
  readonly reads: Read[] = [];
  readonly moduleFolders = new Set<string>();
  readonly #modules: Set<Module>;
  readonly #seen = new Set<string>();
  #searched = new WeakSet<Shape>();
  #lazyEvaluator?: StaticEvaluator;
  /** Whether the values are the target's own, so that what is still unknown could be anything. */
  #isResolved = false;
  #instancesLeft = MOST_INSTANCES;
  /** Why a path that is found now is read. */
  #why = "";

  constructor(private readonly side: ResolvedTarget) {
    this.#modules = new Set([side.root]);
    this.moduleFolders.add(side.root.dir);
  }

  get #evaluator(): StaticEvaluator {
    this.#lazyEvaluator ??= new StaticEvaluator(this.side, { onFileCall: (...call) => this.#noteFileCall(...call) });
    return this.#lazyEvaluator;
  }

  searchEachModule(): void {
    for (const module of this.#modules) {
      for (const { file } of module.diagnostics)
        this.#readAnything(`${code(file)} could not be read, so it may use it`);
      if (module.files.length > 0) this.#searchModule(this.#evaluator.forAnyCaller(module), module);
    }
  }

  searchGivenValues(): void {
    const { target, root, varFiles, code: files } = this.side;
    for (const { file, line, value } of varFiles.flatMap(({ attributes }) => [...attributes.values()])) {
      this.#why = `${code(`${file}:${line}`)} names it`;
      this.#searchValue(this.#evaluator.value(value), [root.dir]);
    }
    // Without the declarations, any of the job's variables may be meant for this root.
    const fromJob = Object.entries(files.isPrefiltered ? this.side.env : {}).filter(([name]) =>
      /^TF_(VAR_|CLI_ARGS)/.test(name),
    );
    for (const [name, text] of [...fromJob, ...Object.entries(target.env)]) {
      this.#why = `${code(name)} in its entry names it`;
      this.#searchText(text, [root.dir]);
    }
  }

  searchInstances(): void {
    this.#isResolved = true;
    this.#searched = new WeakSet();
    const instances = [this.#evaluator.root];
    for (const instance of instances) {
      const module = instance.code.modules.head;
      if (!module || this.#instancesLeft <= 0) continue;
      instances.push(...this.#searchModule(instance, module));
    }
    if (this.#evaluator.context.lazyValues.hasGivenUp)
      this.#readAnything("its code could not be evaluated, so it may use it");
  }

  /** Returns the instances of the modules that it calls. */
  #searchModule(instance: ModuleInstance, module: Module): ModuleInstance[] {
    const evaluator = this.#evaluator;
    const called: ModuleInstance[] = [];
    for (const block of module.files.flatMap(({ blocks }) => blocks)) {
      const pair = blockPair(block);
      const keys =
        this.#isResolved && block.type !== "locals"
          ? evaluator.run(() => instance.repetition(pair)?.keysOn("head"))
          : undefined;
      for (const key of keys && keys.length <= MOST_KEYS ? keys : [undefined]) {
        if (this.#isResolved) this.#instancesLeft--;
        const own = evaluator.run(() => instance.instance(pair, { head: key, base: key }));
        if (!own) continue;
        const folders = block.type === "module" ? this.#searchCall(own, module) : [];
        this.#searchBlock(own, module, folders);
        if (!this.#isResolved || block.type !== "module") continue;
        const next = evaluator.run(() => instance.called({ name: block.labels[0] ?? "", key })?.module);
        if (next) called.push(next);
      }
    }
    return called;
  }

  /** A module may put its own folder before an argument, so `calledFolders` are more places that a path may start from. */
  #searchBlock(instance: BlockInstance, module: Module, calledFolders: readonly string[]): void {
    const block = instance.pair.blocks.head;
    const folders = this.#isResolved ? [this.side.root.dir] : [this.side.root.dir, module.dir, ...calledFolders];
    for (const name of fieldNames(block)) {
      const { file, line } = block.attributes.get(name) ?? block;
      this.#why = `${code(`${file}:${line}`)} names it`;
      // A backend's key is often the root's own folder. These are still evaluated, for their calls of `file()`.
      const holdsPaths =
        block.type === "locals" ||
        !(block.type === "terraform" || PROSE.has(name) || (block.type === "module" && name === "source"));
      this.#evaluator.run(() => {
        const { head } = instance.argument(name);
        if (head && holdsPaths) this.#searchValue(head, folders);
      });
    }
  }

  /** Notes each module that a call may load, and returns their folders. */
  #searchCall(call: BlockInstance, caller: Module): string[] {
    const { code: files, root } = this.side;
    const sources = this.#evaluator.run(() => possibleTexts(call.argument("source").head ?? ERROR)) ?? [COMPUTED];
    if (sources.some((source) => source.startsWith(COMPUTED)) && (this.#isResolved || files.isPrefiltered)) {
      this.reads.push({ path: ".", only: isConfiguration, why: "the source of one of its modules is not known" });
    }
    const folders = sources.filter(isLocalSource).flatMap((source) => {
      if (!source.includes(COMPUTED)) return joinInside(caller.dir, source) ?? [];
      const [{ path = "", only = () => true } = {}] = computedRead(caller.dir, source, "");
      const under = path ? files.snapshot.filesUnder(path) : [];
      return under.filter((file) => isConfiguration(file) && only(relativeTo(path, file))).map(posix.dirname);
    });
    for (const folder of new Set(folders)) {
      const real = files.snapshot.resolve(folder).path;
      this.moduleFolders.add(folder).add(real ?? folder);
      if (real !== undefined) this.#modules.add(files.module(real, root.dialect));
    }
    return folders;
  }

  /** Every string in a value may be a path, and so may one that went into a function that we cannot compute. */
  #searchValue(value: Traced, folders: readonly string[]): void {
    const { shape } = value;
    if (this.#searched.has(shape)) return;
    if (shape.kind === "map") {
      for (const [key, child] of sortedEntries(shape.entries)) {
        if (key.includes("/")) this.#searchText(key, folders);
        if (!PROSE.has(key)) this.#searchValue(child, folders);
      }
    } else if (shape.kind === "list") for (const item of shape.items) this.#searchValue(item, folders);
    else for (const text of possibleTexts(value)) this.#searchText(text, folders);

    const { name = "", args = [] } = (shape.kind === "opaque" && shape.call) || {};
    // The pieces of a text count only as the whole, and `basename(abspath(path.root))` asks for a name.
    if (!["template", "basename", "format", "dirname"].includes(name) && !isFileFunction(name)) {
      // The dot in `split(".", name)` is no folder.
      for (const arg of args) if (asString(arg) !== "." || name === "conditional") this.#searchValue(arg, folders);
    }
    if (shape.kind !== "scalar") this.#searched.add(shape);
  }

  /** The first of `folders` is the root. */
  #searchText(text: string, folders: readonly string[]): void {
    const [root = ".", ...others] = folders;
    for (const path of pathsInText(text).map((found) => this.#relative(found))) {
      const isRelative = path.includes("..");
      for (const folder of new Set([root, ...others.slice(0, isRelative ? undefined : 1)])) {
        const id = `${folder} ${path}`;
        if (this.#seen.has(id)) continue;
        this.#seen.add(id);
        this.reads.push(...stringRead(folder, path, this.#why, folders.slice(0, 2)));
        if (this.side.code.isPrefiltered) this.reads.push(...doubtfulRead(folder, path));
      }
    }
  }

  #noteFileCall(name: string, [path = ERROR, pattern = ERROR]: readonly Traced[], module: Module): Traced | undefined {
    const { root, code: files } = this.side;
    const why = this.#why;
    const globs = name === "fileset" ? possibleTexts(pattern) : [];
    for (const text of possibleTexts(path).map((found) => this.#relative(found))) {
      const reads = text.startsWith(COMPUTED)
        ? this.#unanchoredReads(globs.length > 0 ? `${text}/${COMPUTED}` : text, module)
        : name === "fileset"
          ? globs.flatMap((glob) => filesetRead(root.dir, text, glob, why))
          : text.includes(COMPUTED)
            ? computedRead(root.dir, text, why)
            : stringRead(root.dir, text, why, [root.dir, module.dir]);
      const isQuoted = QUOTING_FUNCTIONS.has(name) && !text.startsWith(COMPUTED);
      this.reads.push(...reads.map((read): Read => (isQuoted ? { ...read, isQuoted } : read)));
      if (!files.isPrefiltered) continue;
      this.reads.push(...doubtfulRead(root.dir, text));
      if (isQuoted && reads.some((read) => mayNameFiles(files.snapshot, read, name))) this.#readAnything(why);
    }
    // A hash is no path, and the quick pass reads no file.
    const isNeeded = !files.isPrefiltered && ["file", "templatefile", "fileset", "fileexists"].includes(name);
    return isNeeded && (name !== "fileexists" || this.#isResolved) ? undefined : opaque(`${name}(${valueKey(path)})`);
  }

  /** A path whose beginning is not known most likely lies in the module, or ends like it in the root. */
  #unanchoredReads(text: string, module: Module): Read[] {
    const { root, code: files } = this.side;
    if (files.isPrefiltered) return [{ path: ".", why: "" }];
    const inModule = computedRead(module.dir, text, this.#why);
    if (!this.#isResolved) return [...inModule, ...endingRead(root.dir, text, this.#why)];
    // A whole name of a file or a folder is telling enough to be looked for everywhere. A mere extension is not.
    const holdsAName = /\/[^/\0]+(?:\/|$)/.test(text);
    const byEnding = endingRead(holdsAName ? "." : root.dir, text, this.#why);
    return [...inModule, ...(byEnding.length > 0 ? byEnding : computedRead(root.dir, text, this.#why))];
  }

  /** An absolute path into the checkout, as seen from the root. */
  #relative(path: string): string {
    const top = this.side.checkout ?? CHECKOUT;
    return isWithin(top, path) ? `${relativeTo(this.side.root.dir, ".") || "."}${path.slice(top.length)}` : path;
  }

  #readAnything(why: string): void {
    this.reads.push({ path: ".", only: (path) => !isReadme(path), why });
  }
}

/** All instances of a module share the merged syntax of its blocks. */
const pairs = new WeakMap<Block, BlockPair>();

function blockPair(block: Block): BlockPair {
  return remember(pairs, block, () => new BlockPair({ head: block, base: block }, () => NONE));
}
