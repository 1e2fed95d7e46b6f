import type { Follow, Provenance } from "../terraform/evaluator/provenance.ts";
import { asGuess, NONE, unionAll } from "../terraform/evaluator/provenance.ts";
/** A change that follows another inherits its lines. The chain is walked without recursion, since it can be long. */
export class Inheritance {
  /** The lines behind each followed value. An entry is made before it is resolved, so that a cycle ends. */
  readonly #inherited = new Map<Follow, Provenance>();

  /** The lines of several cause paths of one change, inherited ones included. It is a guess only if all of them are. */
  resolveLines(causePaths: readonly Provenance[]): Provenance {
    for (const { follows } of causePaths) for (const follow of follows) this.#resolve(follow);
    return this.#joined(causePaths);
  }

  #resolve(first: Follow): void {
    const stack: { follow: Follow; causePaths?: readonly Provenance[] }[] = [{ follow: first }];
    for (let top = stack.pop(); top; top = stack.pop()) {
      if (top.causePaths) this.#inherited.set(top.follow, this.#joined(top.causePaths));
      else if (!this.#inherited.has(top.follow)) {
        this.#inherited.set(top.follow, NONE);
        const causePaths = top.follow.because();
        stack.push({ follow: top.follow, causePaths });
        for (const { follows } of causePaths) for (const follow of follows) stack.push({ follow });
      }
    }
  }

  #joined(causePaths: readonly Provenance[]): Provenance {
    const parts = causePaths.flatMap((path) => {
      const inherited = path.follows.map((follow) => this.#inherited.get(follow) ?? NONE);
      return [path, ...(path.isGuess ? inherited.map(asGuess) : inherited)];
    });
    const { lines, variables } = unionAll(
      parts.map((part) => (part.follows.length > 0 ? { ...part, follows: [] } : part)),
    );
    const isCertain = parts.some((part) => part.lines.length > 0 && !part.isGuess);
    return { lines, variables, follows: [], isGuess: lines.length > 0 && !isCertain };
  }
}
