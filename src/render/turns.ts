/** Numbers the items of each kind: 0 for its first, 1 for its second. */
export function turnCounter(): (kind: string) => number {
  const taken = new Map<string, number>();
  return (kind) => {
    const turn = taken.get(kind) ?? 0;
    taken.set(kind, turn + 1);
    return turn;
  };
}

/** The first item of each kind, then the second of each, so that a short list holds every kind. */
export function inTurns<Item>(items: readonly Item[], kindOf: (item: Item) => string): Item[] {
  const nextTurn = turnCounter();
  return items
    .map((item) => ({ item, turn: nextTurn(kindOf(item)) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}
