// The files and folders that a target's code names: in `file()` and its kin, and in any other string.

import { code } from "../report/message.ts";
import { unlessUserError } from "../support/errors.ts";
import { joinInside, relativeTo } from "../support/paths.ts";
import { COMPUTED, knownText, localsOf } from "../terraform/constants.ts";
import { parseTemplate } from "../terraform/hcl/parse.ts";
import type { Attribute, Block, Body, Expression } from "../terraform/hcl/syntax.ts";
import { asTraversal, attributesWithin, literalString, subexpressions } from "../terraform/hcl/walk.ts";
import type { Module } from "../terraform/module.ts";
import { computedRead, doubtfulRead, endingRead, filesetRead, isReadme, stringRead } from "./path-reads.ts";
import type { Read } from "./read.ts";
import type { ResolvedTarget } from "./target.ts";
import { varFilesOf } from "./var-files.ts";

const QUOTING_FUNCTIONS = ["file", "filebase64", "templatefile"];
const FILE_FUNCTIONS = new Set([
  ...[...QUOTING_FUNCTIONS, "fileexists", "fileset"],
  ...["filemd5", "filesha1", "filesha256", "filesha512", "filebase64sha256", "filebase64sha512"],
]);

/** Their strings are for people or for the engine, and never paths. */
const NO_PATHS = new Set(["description", "error_message"]);

export function namedPaths(
  side: ResolvedTarget,
  modules: readonly Module[],
  isSkimmed?: "some files are left out",
): Read[] {
  const reads = pathsInEnvironment(side);
  for (const module of modules.filter((one) => one === side.root || one.files.length > 0)) {
    const finder = new PathFinder(side, module, reads, isSkimmed !== undefined);
    const bodies: Body[] = [...module.files, ...(module === side.root ? varFilesOf(side) : [])];
    for (const body of bodies) {
      for (const attribute of body.attributes.values()) finder.search(attribute, []);
      for (const block of body.blocks) finder.searchBlock(block);
    }
    for (const { file } of module.diagnostics) {
      reads.push({
        path: ".",
        only: (path) => !isReadme(path),
        why: `${code(file)} could not be read, so it may use it`,
      });
    }
  }
  return reads;
}

function pathsInEnvironment({ target: { dir, env } }: ResolvedTarget): Read[] {
  return Object.entries(env).flatMap(([name, text]) =>
    stringRead(dir, text, `${code(name)} in its entry names it`, [dir]),
  );
}

class PathFinder {
  readonly #paths: ReadonlyMap<string, string>;
  readonly #templates = new Set<string>();

  constructor(
    private readonly side: ResolvedTarget,
    private readonly module: Module,
    private readonly reads: Read[],
    private readonly isSkimmed: boolean,
  ) {
    // As in the engine, paths are relative to the root.
    const own = module === side.root ? "./" : `./${relativeTo(side.root.dir, module.dir)}`;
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
    const codeFolders = [this.side.root.dir, this.module.dir];
    const visit = (node: Expression, isWholeValue: boolean): void => {
      const why = (): string => `${code(`${file}:${node.line}`)} names it`;
      if (node.kind === "call" && isFileCall(node)) for (const part of this.#call(node, why())) visit(part, false);
      const text = mayBePath(node, isWholeValue) ? this.#text(node) : "";
      const isAnchored = node.kind !== "literal" && text.startsWith("./");
      const others = isAnchored ? [] : [this.module.dir, ...(text.includes("..") ? alsoFrom : [])];
      for (const folder of text === "" ? [] : new Set([this.side.root.dir, ...others])) {
        this.reads.push(...stringRead(folder, text, why(), codeFolders));
        if (this.isSkimmed) this.reads.push(...doubtfulRead(folder, text));
      }
      const holdsValues = node.kind === "object" || (node.kind === "conditional" && isWholeValue);
      for (const part of partsThatMayBePaths(node)) visit(part, holdsValues);
    };
    visit(value, true);
  }

  #text(node: Expression): string {
    return knownText(node, localsOf(this.module), this.#paths);
  }

  /** Notes what the call reads, and returns the expressions of a template that may read more. */
  #call({ name, args: [path, pattern] }: Call, why: string): Expression[] {
    if (!path) return [];
    const [root, own] = [this.side.root.dir, this.module.dir];
    const text = this.#text(path);
    if (text.startsWith(COMPUTED)) {
      this.reads.push(...computedRead(own, text, why), ...endingRead(own, text, why), ...endingRead(root, text, why));
    } else if (text.includes(COMPUTED)) this.reads.push(...computedRead(root, text, why));
    else if (name === "fileset" && pattern) this.reads.push(...filesetRead(root, text, this.#text(pattern), why));
    else this.reads.push(...stringRead(root, text, why, [root, own]));

    const file = joinInside(root, text);
    if (file === undefined || text.includes(COMPUTED) || !QUOTING_FUNCTIONS.includes(name)) return [];
    this.reads.push({ path: file, why, isQuoted: true });
    if (name !== "templatefile" || this.#templates.has(file)) return [];
    this.#templates.add(file);
    const content = this.#content(file);
    return content.includes("file")
      ? subexpressions(parseTemplate(content)).filter(({ kind }) => kind !== "literal")
      : [];
  }

  #content(path: string): string {
    return unlessUserError(() => this.side.code.snapshot.bytes(path))?.toString() ?? "";
  }
}

/** `source_dir = path.module` and `chart = "."` name the code's own folder. The dot in `split(".", name)` does not. */
function mayBePath(node: Expression, isWholeValue: boolean): boolean {
  if (node.kind === "get") return isWholeValue && asTraversal(node)?.[0] === "path";
  if (node.kind === "literal") return typeof node.value === "string" && (isWholeValue || node.value !== ".");
  return node.kind === "template" || node.kind === "call";
}

/** A plain key is no path, and the pieces of a text count only as the whole. */
function partsThatMayBePaths(node: Expression): readonly Expression[] {
  if (node.kind === "object") {
    return node.entries.flatMap(({ key, value }) =>
      literalString(key)?.includes("/") === false ? value : [key, value],
    );
  }
  // `basename(abspath(path.root))` asks for a name, and reads nothing.
  if (node.kind === "call" && node.name === "basename") return node.args.flatMap(fileCallsIn);
  const isPieces = node.kind === "get" || node.kind === "splat" || node.kind === "template";
  return subexpressions(node).filter((child) => !isPieces || child.kind !== "literal");
}

function fileCallsIn(node: Expression): Expression[] {
  return isFileCall(node) ? [node] : subexpressions(node).flatMap(fileCallsIn);
}

type Call = Extract<Expression, { kind: "call" }>;

function isFileCall(node: Expression): boolean {
  return node.kind === "call" && FILE_FUNCTIONS.has(node.name);
}
