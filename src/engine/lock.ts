/** Makes work wait for as long as other work holds a claim that conflicts with one of its own. */
export class Lock<Claim> {
  readonly #holders = new Set<{ claims: readonly Claim[]; released: Promise<void> }>();

  constructor(private readonly conflicts: (a: Claim, b: Claim) => boolean) {}

  /** Takes all claims at once, which rules out a deadlock. `work` may `narrow` them to those that it still needs. */
  async hold<Result>(
    claims: readonly Claim[],
    work: (narrow: (kept: readonly Claim[]) => void) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      const rival = [...this.#holders].find((held) =>
        held.claims.some((a) => claims.some((b) => this.conflicts(a, b))),
      );
      if (!rival) break;
      await rival.released;
    }
    let release = this.#add(claims);
    try {
      return await work((kept) => {
        release();
        release = this.#add(kept);
      });
    } finally {
      release();
    }
  }

  #add(claims: readonly Claim[]): () => void {
    let wake = (): void => {};
    const released = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const holder = { claims, released };
    this.#holders.add(holder);
    return () => {
      this.#holders.delete(holder);
      wake();
    };
  }
}
