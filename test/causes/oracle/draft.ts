// Text with places where it could be edited, and the dice that write it.

export interface Edit {
  readonly kind: string;
  readonly before: string;
  readonly after: string;
}

export interface Rendering {
  readonly files: Record<string, string>;
  /** For each possible edit, the `FILE:LINE` of the lines that it takes up. */
  readonly lines: Map<Edit, string[]>;
}

export class Draft {
  readonly files: Record<string, string> = {};
  readonly #edits: Edit[] = [];
  #state: number;
  #names = 0;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  /** From 0 to just under `limit`. */
  below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(this.#state ^ (this.#state >>> 15), 0x2c1b3c6d);
    return Math.floor(((mixed >>> 0) / 2 ** 32) * limit);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  some<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }

  name(stem: string): string {
    return `${stem}${++this.#names}`;
  }

  /** Stands in a text for `before`, or for `after` once the edit is made. */
  editable(kind: string, before: string, after: string): string {
    return `⟦${this.#edits.push({ kind, before, after }) - 1}⟧`;
  }

  /** Text that an edit adds, or that is there and an edit removes. */
  optional(what: string, text: string): string {
    return this.chance(50) ? this.editable(`add ${what}`, "", text) : this.editable(`remove ${what}`, text, "");
  }

  render(made: readonly Edit[]): Rendering {
    const lines = new Map<Edit, string[]>();
    const files = Object.entries(this.files).map(([file, draft]) => {
      let line = 1;
      const expand = (text: string): string =>
        text.replace(/⟦(\d+)⟧|\n/g, (_, id) => {
          if (id === undefined) {
            line++;
            return "\n";
          }
          const edit = this.#edits[Number(id)] as Edit;
          const first = line;
          const result = expand(made.includes(edit) ? edit.after : edit.before);
          const isWholeLines = (edit.before || edit.after).endsWith("\n");
          const own = Array.from({ length: line - first + (isWholeLines ? 0 : 1) }, (_, n) => `${file}:${first + n}`);
          lines.set(edit, [...(lines.get(edit) ?? []), ...own]);
          return result;
        });
      return [file, expand(draft)];
    });
    return { files: Object.fromEntries(files), lines };
  }

  /** Two to four edits that share no line. Every kind is as likely as any other. */
  chooseEdits(): Edit[] {
    const base = this.render([]);
    const possible = [...base.lines.keys()];
    const kinds = [...new Set(possible.map(({ kind }) => kind))];
    const areApart = (edits: Edit[], { lines }: Rendering): boolean => {
      const taken = edits.flatMap((edit) => [...new Set(lines.get(edit))]);
      return edits.every((edit) => lines.has(edit)) && new Set(taken).size === taken.length;
    };
    const chosen: Edit[] = [];
    for (const wanted = 2 + this.below(3); chosen.length < wanted; ) {
      const kind = this.pick(kinds);
      const edit = this.pick(possible.filter((candidate) => candidate.kind === kind));
      const edits = [...chosen, edit];
      if (!chosen.includes(edit) && areApart(edits, base) && areApart(edits, this.render(edits))) chosen.push(edit);
    }
    return chosen;
  }
}
