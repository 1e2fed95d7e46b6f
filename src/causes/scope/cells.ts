// Values that are worked out once, on first use, however long or cyclic the chain of references between them.

/** How many cells may wait for each other on the stack. */
const DEEPEST = 40;

/** Unwinds the stack, so that a cell deep in a chain can be worked out first, from the top. */
class Postponed {
  constructor(readonly lazy: () => unknown) {}
}

export class LazyValues {
  readonly #running: (() => unknown)[] = [];
  readonly #postponed = new Set<() => unknown>();
  #resumed?: () => unknown;

  /** `otherwise` is what the cell gives if it fails, and to whoever asks for it while it is being worked out. */
  lazy<Result>(make: () => Result, otherwise: Result): () => Result {
    let made: { result: Result } | undefined;
    const lazy = (): Result => {
      if (made) return made.result;
      if (this.#running.includes(lazy) || (this.#postponed.has(lazy) && lazy !== this.#resumed)) return otherwise;
      // The one halfway down gets room for all that it needs. The last alone might be one of thousands.
      if (this.#running.length >= DEEPEST) throw new Postponed(this.#running[DEEPEST / 2] ?? lazy);
      const depth = this.#running.push(lazy) - 1;
      try {
        made = { result: make() };
      } catch (error) {
        if (error instanceof Postponed) throw error;
        made = { result: otherwise };
      } finally {
        this.#running.length = depth;
      }
      return made.result;
    };
    return lazy;
  }

  /**
   * Does work that reads cells, perhaps more than once.
   * Undefined if it fails, as on a value too deep for the stack: a change without a cause is left to the plan of the base.
   */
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
        if (!(error instanceof Postponed)) return undefined;
        waiting.push(error.lazy);
        this.#postponed.add(error.lazy);
      }
    }
  }
}
