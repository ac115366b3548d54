import { DisjointSets } from '../../../graph/collections/disjoint-sets';
import { MazeDraft } from '../../../maze/maze';
import { asGrid } from '../../../maze/maze-or-graph';
import type { Fault } from '../fault';
import { LINKED, type TraceValue, type Slot } from '../protocol';
import { numberIn, type ValueReader } from '../values';

/** The step at which a fault shows: where its cell gets its wrong number, or its loop is closed. Otherwise the last. */
export function stepOfFault(reader: ValueReader, { kind, cell }: Fault): number {
  const { trace, grid } = reader;
  let found: number | undefined;
  if (kind === 'wrong number') {
    const isAboutCell = (slot: TraceValue | Slot): boolean =>
      Array.isArray(slot) && reader.cellNamed(slot[0]) === cell && numberIn(slot[1]) !== undefined;
    for (const { position, container, added } of trace.replay())
      if (container.kind === 'dict' && added.some(isAboutCell)) found = position;
  } else if (kind === 'loop') {
    const sets = new DisjointSets(grid.size);
    const carved = new MazeDraft(asGrid(grid));
    for (const { position, id, added } of trace.replay()) {
      if (id !== LINKED) continue;
      const [one, other] = added.map((name) => reader.cellNamed(name as TraceValue));
      if (!carved.isLinked(one, other) && !sets.merge(one, other)) return position;
      carved.link(one, other);
    }
  }
  return found ?? trace.length;
}
