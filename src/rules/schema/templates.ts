import { posix } from "node:path";
import { unlessUserError } from "../../support/errors.ts";
import { joinInside } from "../../support/paths.ts";
import { decodeText } from "../../support/text.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { knownText, localsOf } from "../../terraform/constants.ts";
import { parseTemplate } from "../../terraform/hcl/parse.ts";
import type { Expression } from "../../terraform/hcl/syntax.ts";
import type { Module } from "../../terraform/module.ts";

interface Template {
  readonly file: string;
  readonly content: Expression;
}

/** The file that `templatefile(path, ...)` reads, if the path is known before a plan and the file is committed. */
export function readTemplate(path: Expression, module: Module, { code, root }: ResolvedTarget): Template | undefined {
  const own = posix.relative(`/${root.dir}`, `/${module.dir}`) || ".";
  const paths = new Map(Object.entries({ "path.module": own, "path.root": ".", "path.cwd": "." }));
  const named = joinInside(root.dir, knownText(path, localsOf(module), paths));
  const file = named && code.snapshot.resolve(named).path;
  // The plan reports a template that cannot be read.
  return unlessUserError(() => {
    const bytes = file && code.snapshot.has(file) && code.snapshot.bytes(file);
    return bytes ? { file, content: parseTemplate(decodeText(file, bytes)) } : undefined;
  });
}
