// Parses with tree-sitter, and copies its tree out of WebAssembly memory into plain nodes.
import grammar from "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import runtime from "web-tree-sitter/web-tree-sitter.wasm";
import { LIMITS } from "../../support/limits.ts";

export interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly children: readonly Node[];
}

interface Tree {
  readonly root: Node;
  /** Where the first thing stands that the grammar rejects. */
  readonly errorAt?: number;
}

await Parser.init({ wasmBinary: new Uint8Array(runtime).buffer });
const parser = new Parser().setLanguage(await Language.load(grammar));

/** The grammar spends up to four nodes on one level of nesting. */
const MOST_DEPTH = LIMITS.nesting * 4;
const NONE: readonly Node[] = [];
/** Nothing inside these is of use, and each look costs a call into WebAssembly. */
const LEAVES = new Set([
  ...["variable_expr", "string_lit", "template_literal", "numeric_lit", "bool_lit", "null_lit", "legacy_index"],
  ...["identifier", "comment", "=", ",", ".", "(", ")"],
  ...["block", "object", "tuple", "quoted_template", "template_interpolation"].flatMap((kind) => [
    `${kind}_start`,
    `${kind}_end`,
  ]),
]);

/** @throws RangeError past the nesting limit. */
function parseTree(text: string): Tree {
  const tree = parser.parse(text);
  if (!tree) throw new Error("The HCL parser gave no tree.");
  const cursor = tree.walk();
  try {
    let faulty = tree.rootNode.hasError ? tree.rootNode : undefined;
    for (let inner = faulty; inner; inner = inner.children.find((child) => child.hasError)) faulty = inner;
    return { root: copy(cursor, 0), errorAt: faulty?.startIndex };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, depth: number): Node {
  if (depth > MOST_DEPTH) throw new RangeError("nested too deeply");
  const { nodeType: type, startIndex: start, endIndex: end } = cursor;
  if (LEAVES.has(type) || !cursor.gotoFirstChild()) return { type, start, end, children: NONE };
  const children: Node[] = [];
  do {
    const child = copy(cursor, depth + 1);
    if (child.type !== "comment") children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return { type, start, end, children };
}

export function findChildren(node: Node | undefined, type: string): Node[] {
  return node?.children.filter((child) => child.type === type) ?? [];
}

export function findChild(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((child) => child.type === type);
}

/**
 * The grammar rejects or misreads four forms of valid HCL. Those are parsed again from a text of the same length in
 * which they are spelled the grammar's way. Names and values are still read from the real text.
 */
export function parseHcl(text: string): Tree {
  const tree = parseTree(text);
  const patches = collectPatches(tree.root, text, []);
  if (tree.errorAt === undefined && patches.length === 0) return tree;

  const letters = text.split("");
  for (const [index, letter] of patches) letters[index] = letter;
  const standIn = letters
    // A heredoc delimiter with letters beyond ASCII.
    .map((letter) => (letter > "\x7f" && /\p{Letter}/u.test(letter) ? "x" : letter))
    .join("")
    // `provider :: name :: function()`
    .replaceAll(" :: ", "_::_");
  return standIn === text ? tree : parseTree(standIn);
}

type Patch = readonly [index: number, letter: string];

function collectPatches(node: Node, text: string, patches: Patch[]): Patch[] {
  const { type, end, children } = node;
  if (type === "numeric_lit" && text[end]?.toLowerCase() === "e") {
    // `1e3` and `1e-3`: an exponent without a fraction.
    patches.push([end, "0"]);
    if (text[end + 1] === "-" || text[end + 1] === "+") patches.push([end + 1, "0"]);
  }
  for (const [index, child] of children.entries()) {
    // A name that ends a line, then `(key) = value` on the next, is taken for a call.
    const name = children[index - 1];
    if (child.type === "(" && name?.type === "identifier" && text.slice(name.end, child.start).includes("\n")) {
      patches.push([name.end, ","]);
    }
    collectPatches(child, text, patches);
  }
  return patches;
}
