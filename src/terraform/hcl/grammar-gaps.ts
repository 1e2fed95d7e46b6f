// The grammar rejects or misreads four forms of valid HCL. We hand it a stand-in text of the same length in which
// they are spelled its way. Names and values are still read from the real text, so nothing else can tell.
import { type Node, parseTree, type Tree } from "./grammar.ts";

export function parseAroundGaps(text: string): Tree {
  const tree = parseTree(text);
  const patches = patchesUnder(tree.root, text, []);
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

function patchesUnder(node: Node, text: string, patches: Patch[]): Patch[] {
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
    patchesUnder(child, text, patches);
  }
  return patches;
}
