/** Lets work of one kind share a thing, while work of another kind waits for its turn. */
export class Lock {
  #turn?: { readonly kind: unknown; holders: number; readonly over: Promise<void>; readonly end: () => void };

  /** `prepare` runs for the first holder of a turn, and what it returns runs after the last. */
  async share<Result>(kind: unknown, work: () => Promise<Result>, prepare?: () => () => void): Promise<Result> {
    while (this.#turn && this.#turn.kind !== kind) await this.#turn.over;
    this.#turn ??= this.#begin(kind, prepare?.());
    const turn = this.#turn;
    turn.holders++;
    try {
      return await work();
    } finally {
      if (--turn.holders === 0) turn.end();
    }
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.share(Symbol(), work);
  }

  #begin(kind: unknown, undo?: () => void): { kind: unknown; holders: number; over: Promise<void>; end: () => void } {
    let wake = (): void => {};
    const over = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const end = (): void => {
      this.#turn = undefined;
      wake();
      undo?.();
    };
    return { kind, holders: 0, over, end };
  }
}
