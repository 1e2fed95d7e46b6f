import type { Snapshot } from "../git/snapshot.ts";
import { joinInside } from "../support/paths.ts";
import type { BackendSetting } from "./target.ts";

export type Complain = (problem: string) => void;

/** Turns paths that are relative to a root into repository paths. */
export class RootPaths {
  constructor(
    private readonly dir: string,
    private readonly snapshot: Snapshot,
    private readonly complain: Complain,
  ) {}

  file(path: string): string[] {
    const inside = joinInside(this.dir, path);
    if (inside !== undefined && this.snapshot.resolve(inside).path !== undefined) return [inside];
    this.complain(`${path} must be relative to the root, and stay inside the checkout`);
    return [];
  }

  /** The engine, too, takes a setting with `=` in it for a key and a value. */
  setting(text: string): BackendSetting[] {
    const at = text.indexOf("=");
    return at < 0
      ? this.file(text).map((file) => ({ file }))
      : [{ key: text.slice(0, at).trim(), value: text.slice(at + 1) }];
  }
}
