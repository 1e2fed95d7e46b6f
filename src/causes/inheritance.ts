// Cascades: a change that follows another inherits its lines. However long the chain, it takes no stack.
import { type Follow, NONE, type Provenance, unionAll } from "../terraform/evaluator/provenance.ts";

/** A follower inherits only the causes of what it reads: the line that forces a replacement, not a tag beside it. */
export class Inheritance {
  /** Without `follows`. An entry is made on the way in, so that a cycle ends. */
  readonly #inherited = new Map<Follow, Provenance>();

  /** The lines of several ways to one change, inherited ones included. One certain way makes the result certain. */
  linesOf(ways: readonly Provenance[]): Provenance {
    for (const { follows } of ways) for (const follow of follows) this.#resolve(follow);
    return this.#joined(ways);
  }

  #resolve(first: Follow): void {
    const stack: { follow: Follow; ways?: readonly Provenance[] }[] = [{ follow: first }];
    for (let top = stack.pop(); top; top = stack.pop()) {
      if (top.ways) this.#inherited.set(top.follow, this.#joined(top.ways));
      else if (!this.#inherited.has(top.follow)) {
        this.#inherited.set(top.follow, NONE);
        const ways = top.follow.because();
        stack.push({ follow: top.follow, ways });
        for (const { follows } of ways) for (const follow of follows) stack.push({ follow });
      }
    }
  }

  #joined(ways: readonly Provenance[]): Provenance {
    const parts = ways.flatMap((way) => [
      way,
      ...way.follows.map((follow) => {
        const inherited = this.#inherited.get(follow) ?? NONE;
        return way.isGuess ? { ...inherited, isGuess: true } : inherited;
      }),
    ]);
    const { lines, variables } = unionAll(
      parts.map((part) => (part.follows.length > 0 ? { ...part, follows: [] } : part)),
    );
    const isCertain = parts.some((part) => part.lines.length > 0 && !part.isGuess);
    return { lines, variables, follows: [], isGuess: lines.length > 0 && !isCertain };
  }
}
