import type { Path } from "../../terraform/value.ts";

/** Some of an object's values, if people may see them. */
export type Reveal = (path: Path, text: string) => string | undefined;

/** Access that a change gives and that was not there before. */
export interface Gain {
  /** What the resource now does, to follow its address in a sentence: "allows `s3:*`". */
  readonly phrase: string;
  /** The attribute that gives it. */
  readonly path: Path;
  /** All that says how wide it is. It may hold secrets. */
  readonly extent: string;
  /** How wide it is, roughly, without any value. */
  readonly kind: string;
}
