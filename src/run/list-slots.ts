/** An entry's place in the list, or how many entries are left out here. */
export type Slot = { place: number } | { omitted: number };

const places = (from: number, count: number): Slot[] =>
  Array.from({ length: count }, (_, index) => ({ place: from + index }));

/** What a list shows in this many slots: `head` entries, its tail, and the entry at `newest` if there is room. */
export function slotsOf(length: number, slots: number, head: number, newest: number): Slot[] {
  if (length <= slots) return places(0, length);
  const tail = slots - head - 1;
  const tailAt = length - tail;
  if (newest < head || newest >= tailAt || tail < 1)
    return [...places(0, head), { omitted: tailAt - head }, ...places(tailAt, tail)];
  return [
    ...places(0, head - 1),
    { omitted: newest - head + 1 },
    { place: newest },
    { omitted: tailAt - newest },
    ...places(tailAt + 1, tail - 1),
  ];
}
