// Values that are worked out once, on first use, however long or cyclic the chain of references between them.
import { isExpected, spareBug } from "../../support/errors.ts";

/** How many lazy values may wait for each other on the stack. */
const DEEPEST = 40;

/** Unwinds the stack, so that a value deep in a chain can be worked out first, with the whole stack to itself. */
class Postponed {
  constructor(readonly value: () => unknown) {}
}

export class LazyValues {
  /** A note for the report, if a bug of ours has left a value unknown. */
  bug?: string;
  /** Whether some work has failed, by a bug or on a value too deep for the stack. */
  hasGivenUp = false;
  readonly #running: (() => unknown)[] = [];
  readonly #postponed = new Set<() => unknown>();
  #resumed?: () => unknown;

  /** `otherwise` is the result if `make` fails, and for whoever asks while it is being worked out, as in a cycle. */
  lazy<Result>(make: () => Result, otherwise: Result): () => Result {
    let made: { result: Result } | undefined;
    const value = (): Result => {
      if (made) return made.result;
      if (this.#running.includes(value) || (this.#postponed.has(value) && value !== this.#resumed)) return otherwise;
      // Evaluate the middle of a long chain first. Postponing only the last would unwind once for each of its references.
      if (this.#running.length >= DEEPEST) throw new Postponed(this.#running[DEEPEST / 2] ?? value);
      const depth = this.#running.push(value) - 1;
      try {
        made = { result: make() };
      } catch (error) {
        if (error instanceof Postponed) throw error;
        this.#giveUp(error);
        made = { result: otherwise };
      } finally {
        this.#running.length = depth;
      }
      return made.result;
    };
    return value;
  }

  /** Does work that reads lazy values, perhaps more than once. Undefined if it fails. */
  run<Result>(work: () => Result): Result | undefined {
    const waiting: (() => unknown)[] = [];
    for (;;) {
      this.#resumed = waiting.at(-1);
      try {
        if (!this.#resumed) return work();
        this.#resumed();
        this.#postponed.delete(this.#resumed);
        waiting.pop();
      } catch (error) {
        if (!(error instanceof Postponed)) return this.#giveUp(error);
        waiting.push(error.value);
        this.#postponed.add(error.value);
      }
    }
  }

  /** A RangeError comes of a value that is too deep or too large, which is a limit and no bug. */
  #giveUp(error: unknown): undefined {
    this.hasGivenUp = true;
    if (!(error instanceof RangeError || isExpected(error)))
      this.bug ??= spareBug("evaluating the configuration", error);
  }
}
