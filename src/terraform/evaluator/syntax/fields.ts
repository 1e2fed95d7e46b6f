// A block's attributes and nested blocks as expressions, so that one evaluator serves both.
import type { Attribute, Block, Body, Entry, Expression, ExpressionShape, Span } from "../../hcl/syntax.ts";
import { asTraversal, findBlocks, literalString } from "../../hcl/walk.ts";
import { isNone, lineAt, NONE, type Provenance, union } from "../provenance.ts";
import { type Either, onBoth, type Side } from "../sides.ts";
import { edited, type Merged, merge } from "./merged.ts";

export type Field = Pick<Attribute, "file" | "line" | "value">;

/** Gives the provenance of a changed line of a file. */
export type Locate = typeof lineAt;

/** Turns each element of a `dynamic` block's collection into its iterator. No function of an engine has this name. */
export const ITERATE = "dynamic iterator";

/** What steers the engine, and is no argument of the provider. */
const META = new Set(["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"]);

export function mergeFields({ head, base }: Either<Field>, locate: Locate = lineAt): Merged | undefined {
  if (head && base) {
    const files = { head: head.file, base: base.file };
    return merge({ head: head.value, base: base.value }, (side, line) => {
      const provenance = locate(side, { file: files[side], line });
      // The file is unchanged, and an override in another one came or went.
      return isNone(provenance) ? union(locate("head", head), locate("base", base)) : provenance;
    });
  }
  if (head) return edited({ head: head.value }, locate("head", head));
  return base && edited({ base: base.value }, locate("base", base));
}

/** The argument `name` of two versions of a body, be it an attribute or nested blocks. */
export function mergeArgument(bodies: Either<Body>, name: string, locate: Locate): Merged | undefined {
  const fields = onBoth((side) => bodies[side] && findField(bodies[side], name));
  const { file, value } = fields.head ?? fields.base ?? {};
  const isBlocks = !bodies.head?.attributes.has(name) && !bodies.base?.attributes.has(name);
  // Against an empty list, each block that comes or goes is an edit of its own.
  const none = isBlocks && file && value ? { file, line: value.line, value: blockList([], value) } : undefined;
  return mergeFields({ head: fields.head ?? none, base: fields.base ?? none }, locate);
}

/** The names of the provider's arguments that a body sets. */
export function argumentNames(body: Body | undefined): string[] {
  return body ? fieldNames(body).filter((name) => !META.has(name)) : [];
}

/** The first line of a block that only one side has. */
export function addedOrRemovedBlock({ head, base }: Either<Block>, locate: Locate): Provenance {
  const side: Side = head ? "head" : "base";
  const block = head ?? base;
  return block && !(head && base) ? locate(side, block) : NONE;
}

/** The names of its attributes and nested blocks. */
export function fieldNames(body: Body): string[] {
  return [...new Set([...body.attributes.keys(), ...body.blocks.map(blockName)])];
}

function blockName(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}

function findField(body: Body, name: string): Field | undefined {
  const blocks = body.blocks.filter((block) => blockName(block) === name);
  const [first] = blocks;
  if (!first) return body.attributes.get(name);
  return { file: first.file, line: first.line, value: blockList(blocks.map(blockExpression), first) };
}

function at({ line, start, end }: Span, shape: ExpressionShape): Expression {
  // A block never counts as a one-line expression, so that a removal from it is shown at the base's line.
  return { line, endLine: Number.POSITIVE_INFINITY, start, end, ...shape };
}

function blockList(items: readonly Expression[], span: Span): Expression {
  return at(span, { kind: "call", name: "flatten", args: [at(span, { kind: "tuple", items })], expands: false });
}

function blockExpression(block: Block): Expression {
  const collection = block.attributes.get("for_each")?.value;
  const [content] = findBlocks(block, "content");
  if (block.type !== "dynamic" || !collection || !content) return bodyExpression(block);
  const iterator = block.attributes.get("iterator")?.value;
  return at(block, {
    kind: "for",
    valueName: (iterator && (asTraversal(iterator)?.[0] ?? literalString(iterator))) ?? blockName(block),
    collection: at(collection, { kind: "call", name: ITERATE, args: [collection], expands: false }),
    value: bodyExpression(content),
    grouped: false,
  });
}

function bodyExpression(block: Block): Expression {
  const entries = fieldNames(block).flatMap((name): Entry[] => {
    const field = findField(block, name);
    if (!field) return [];
    return [{ key: at({ ...field.value, line: field.line }, { kind: "literal", value: name }), value: field.value }];
  });
  return at(block, { kind: "object", entries });
}
