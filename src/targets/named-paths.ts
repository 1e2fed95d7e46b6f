// The files and folders that a target's code names: in `file()` and its kin, and in any other string.
import { posix } from "node:path";
import picomatch from "picomatch";
import { COMPUTED, knownText, localsOf } from "../code/constants.ts";
import type { Module } from "../code/module.ts";
import { parseTemplate } from "../hcl/parse.ts";
import type { Attribute, Block, Body, Expression } from "../hcl/syntax.ts";
import { attributesWithin, childrenOf, stringOf, traversalOf } from "../hcl/walk.ts";
import { code } from "../report/message.ts";
import { UserError } from "../support/errors.ts";
import { isWithin, joinInside, relativeTo } from "../support/paths.ts";
import type { Read } from "./read.ts";
import type { TargetSide } from "./target.ts";
import { varFilesOf } from "./var-files.ts";

const QUOTING_FUNCTIONS = ["file", "filebase64", "templatefile"];
const FILE_FUNCTIONS = new Set([
  ...[...QUOTING_FUNCTIONS, "fileexists", "fileset"],
  ...["filemd5", "filesha1", "filesha256", "filesha512", "filebase64sha256", "filebase64sha512"],
]);

/** Their strings are for people or for the engine, and never paths. */
const NO_PATHS = new Set(["description", "error_message"]);
const LONGEST_PATH = 1024;
const GLOB_SIGN = new RegExp(`[*?[{${COMPUTED}]`);

export function namedPaths(
  side: TargetSide,
  modules: readonly Module[],
  isSkimmed?: "some files are left out",
): Read[] {
  const reads = pathsInEnvironment(side);
  for (const module of modules) {
    const finder = new PathFinder(side, module, reads, isSkimmed !== undefined);
    const bodies: Body[] = [...module.files, ...(module === side.root ? varFilesOf(side) : [])];
    for (const body of bodies) {
      for (const attribute of body.attributes.values()) finder.search(attribute, []);
      for (const block of body.blocks) finder.searchBlock(block);
    }
    for (const { file } of module.faults) {
      reads.push({
        path: ".",
        only: (path) => !isReadme(path),
        why: `${code(file)} could not be read, so it may use it`,
      });
    }
  }
  return reads;
}

function pathsInEnvironment({ target }: TargetSide): Read[] {
  return Object.entries(target.env).flatMap(([name, value]) => {
    const path = value === "" ? undefined : joinInside(target.dir, value);
    return path === undefined ? [] : { path, why: `${code(name)} in its entry names it` };
  });
}

function isReadme(path: string): boolean {
  return posix.parse(path).name.toLowerCase() === "readme";
}

class PathFinder {
  readonly #paths: ReadonlyMap<string, string>;
  readonly #templates = new Set<string>();

  constructor(
    private readonly side: TargetSide,
    private readonly module: Module,
    private readonly reads: Read[],
    private readonly isSkimmed: boolean,
  ) {
    // As in the engine, paths are relative to the root.
    const own = `./${relativeTo(side.root.dir, module.dir)}`;
    this.#paths = new Map(Object.entries({ "path.module": own, "path.root": ".", "path.cwd": "." }));
  }

  searchBlock(block: Block): void {
    // A backend's key is often the root's own folder.
    if (block.type === "terraform") return;
    const called = block.type === "module" ? this.side.code.called(this.module, block) : undefined;
    const source = block.type === "module" ? block.attributes.get("source") : undefined;
    for (const attribute of attributesWithin(block)) {
      if (attribute !== source && !NO_PATHS.has(attribute.name)) this.search(attribute, called ? [called.dir] : []);
    }
  }

  /** `alsoFrom` are more folders that a path may be relative to: a module may put its own in front of an argument. */
  search({ file, value }: Attribute, alsoFrom: readonly string[]): void {
    const visit = (node: Expression): void => {
      const why = `${code(`${file}:${node.line}`)} names it`;
      if (node.kind === "call" && FILE_FUNCTIONS.has(node.name)) this.#call(node.name, node.args, why, visit);
      const text = mayBePath(node, node === value) ? this.#text(node) : "";
      const isAnchored = node.kind !== "literal" && text.startsWith("./");
      const others = isAnchored ? [] : [this.module.dir, ...(text.includes("..") ? alsoFrom : [])];
      for (const folder of new Set([this.side.root.dir, ...others])) this.#string(folder, text, why);
      partsThatMayBePaths(node).forEach(visit);
    };
    visit(value);
  }

  #text(node: Expression): string {
    const text = knownText(node, localsOf(this.module), this.#paths);
    // In `${local.here}/../data`, a file that was left out may say where the path begins.
    if (this.isSkimmed && text.includes(COMPUTED) && text.includes("/..", text.indexOf(COMPUTED))) {
      this.reads.push({ path: ".", why: "" });
    }
    return text;
  }

  #call(name: string, [path, pattern]: readonly Expression[], why: string, visit: (node: Expression) => void): void {
    if (!path) return;
    const { root } = this.side;
    const text = this.#text(path);
    if (text.startsWith(COMPUTED)) this.#withoutBeginning(text, why);
    else if (text.includes(COMPUTED)) this.#computed(root.dir, text, why);
    else if (name === "fileset" && pattern) this.#fileset(text, this.#text(pattern), why);
    else this.#string(root.dir, text, why);

    const file = joinInside(root.dir, text);
    if (file === undefined || text.includes(COMPUTED) || !QUOTING_FUNCTIONS.includes(name)) return;
    this.reads.push({ path: file, why, isQuoted: true });
    if (name !== "templatefile" || this.#templates.has(file)) return;
    this.#templates.add(file);
    const content = this.#content(file);
    if (content.includes("file"))
      childrenOf(parseTemplate(content))
        .filter((part) => part.kind !== "literal")
        .forEach(visit);
  }

  /** All under the module counts. The path may also be relative to the root, where what ends like it counts. */
  #withoutBeginning(text: string, why: string): void {
    this.#computed(this.module.dir, text, why);
    const end = text.slice(text.lastIndexOf(COMPUTED) + 1);
    if (end !== "") this.reads.push({ path: this.side.root.dir, only: (inner) => `/${inner}`.endsWith(end), why });
  }

  #content(path: string): string {
    try {
      return this.side.code.snapshot.bytes(path)?.toString() ?? "";
    } catch (error) {
      if (error instanceof UserError) return "";
      throw error;
    }
  }

  #fileset(folder: string, pattern: string, why: string): void {
    const fixed = pattern.slice(0, `${pattern}*`.search(GLOB_SIGN));
    const cut = fixed.lastIndexOf("/") + 1;
    const path = joinInside(this.side.root.dir, `${folder || "."}/${pattern.slice(0, cut)}`);
    const glob = pattern.slice(cut);
    // Parentheses and bars mean nothing to the engines.
    const matches =
      glob && !glob.includes(COMPUTED) && picomatch(glob.replace(/[()|]/g, "\\$&"), { dot: true, nonegate: true });
    if (path !== undefined) this.reads.push({ path, only: matches ? (inner) => matches(inner) : undefined, why });
  }

  #string(folder: string, text: string, why: string): void {
    if (text === "" || text.length > LONGEST_PATH || text.includes("\n")) return;
    const [known = ""] = text.split(COMPUTED);
    if (known !== text) {
      if (known.includes("/")) this.#computed(folder, text, why);
      return;
    }
    const path = joinInside(folder, text);
    if (path === undefined) return;
    const holdsTheCode = isWithin(path, this.module.dir) || isWithin(path, this.side.root.dir);
    this.reads.push({ path, why, only: holdsTheCode ? (inner) => !isReadme(inner) : undefined });
  }

  /** All under the known beginning counts, but a README only where the known end asks for one. */
  #computed(folder: string, text: string, why: string): void {
    const known = text.slice(0, text.indexOf(COMPUTED));
    const end = text.slice(text.lastIndexOf(COMPUTED) + 1);
    const cut = known.lastIndexOf("/") + 1;
    const path = joinInside(folder, known.slice(0, cut));
    const only = (inner: string): boolean =>
      inner.startsWith(known.slice(cut)) && (!isReadme(inner) || (end !== "" && `/${inner}`.endsWith(end)));
    if (path !== undefined) this.reads.push({ path, only, why: `${why}, in a path that is partly computed` });
  }
}

/** `source_dir = path.module` and `chart = "."` name the code's own folder. The dot in `split(".", name)` does not. */
function mayBePath(node: Expression, isWholeValue: boolean): boolean {
  if (node.kind === "get") return isWholeValue && traversalOf(node)?.[0] === "path";
  if (node.kind === "literal") return typeof node.value === "string" && (isWholeValue || node.value !== ".");
  return node.kind === "template" || node.kind === "call";
}

/** A plain key is no path, and the pieces of a text count only as the whole. */
function partsThatMayBePaths(node: Expression): readonly Expression[] {
  if (node.kind === "object") {
    return node.entries.flatMap(({ key, value }) => (stringOf(key)?.includes("/") === false ? value : [key, value]));
  }
  const isPieces = node.kind === "get" || node.kind === "splat" || node.kind === "template";
  return childrenOf(node).filter((child) => !isPieces || child.kind !== "literal");
}
