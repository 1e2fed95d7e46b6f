// Lets one `init` at a time download a provider, while those that need other providers go ahead.

export interface Claim {
  /** A provider's address, or a remote module that may bring providers of its own. */
  readonly subject: string;
  /** Absent where the engine has yet to choose, so that it may be any. */
  readonly version?: string;
}

export class Claims {
  readonly #held = new Set<{ claims: readonly Claim[]; released: Promise<void> }>();

  /** Waits until nobody holds any of these. Taking all at once rules out a deadlock. */
  async take(claims: readonly Claim[]): Promise<() => void> {
    for (;;) {
      const rival = [...this.#held].find((held) => held.claims.some((a) => claims.some((b) => overlap(a, b))));
      if (!rival) return this.hold(claims);
      await rival.released;
    }
  }

  /** Holds claims that the caller has taken already, so that it can release the rest. */
  hold(claims: readonly Claim[]): () => void {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const held = { claims, released };
    this.#held.add(held);
    return () => {
      this.#held.delete(held);
      release();
    };
  }
}

function overlap(a: Claim, b: Claim): boolean {
  return a.subject === b.subject && (!a.version || !b.version || a.version === b.version);
}
