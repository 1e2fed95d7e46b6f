// A dependency lock file, as far as installing providers goes.
import { LOCK_FILE } from "../../terraform/file-names.ts";
import { parseFile } from "../../terraform/hcl/parse.ts";
import { findBlocks, literalString, stringAt, subexpressions } from "../../terraform/hcl/walk.ts";
import { REGISTRIES } from "../../terraform/providers.ts";
import type { Engine } from "../program/engine.ts";

export interface Locked {
  /** With its registry. */
  readonly address: string;
  readonly version: string;
  /** `h1:` is of the unpacked package for one platform, and `zh:` of a release's archive. */
  readonly hashes: readonly string[];
  /** Where in the text the list of hashes opens. */
  readonly hashesAt: number;
}

export function lockedIn(text = ""): Locked[] {
  return findBlocks(parseFile(LOCK_FILE, text), "provider").map((block) => {
    const list = block.attributes.get("hashes")?.value;
    return {
      address: block.labels[0]?.toLowerCase() ?? "",
      version: stringAt(block, "version") ?? "",
      hashes: (list ? subexpressions(list) : []).flatMap((hash) => literalString(hash) ?? []),
      hashesAt: list?.start ?? 0,
    };
  });
}

/** The text with one more hash in some of its entries, which come in the order of the text. */
export function withHashes(text: string, additions: readonly { entry: Locked; hash: string }[]): string {
  return additions.reduceRight(
    (edited, { entry: { hashesAt }, hash }) =>
      `${edited.slice(0, hashesAt + 1)}"${hash}",${edited.slice(hashesAt + 1)}`,
    text,
  );
}

/** The full address that an engine gives to a source as the report writes it. */
export function providerAddress(source: string, engine: Engine): string {
  return source.split("/").length === 2 ? `${REGISTRIES[engine.name]}/${source}` : source;
}
