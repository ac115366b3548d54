import { DisjointSets } from '../../../graph/collections/disjoint-sets';
import { MazeDraft } from '../../../maze/maze';
import { asMaze } from '../../../maze/maze-or-graph';
import type { Fault } from '../judge';
import type { Problem } from '../problem';
import { LINKED, type Held, type Slot } from '../protocol';
import { numberIn, type ValueReader } from '../values';
import { replay } from './evidence';

/** The step at which a fault first shows: where its cell gets its wrong number, or its loop is closed. Otherwise the last. */
export function stepOfFault(reader: ValueReader, { maze }: Problem, { kind, cell }: Fault): number {
  const { trace } = reader;
  const sets = new DisjointSets(maze.size);
  const carved = new MazeDraft(asMaze(maze).grid);
  let found: number | undefined;
  if (kind !== 'wrong number' && kind !== 'loop') return trace.length;
  replay(trace, (position, container, _at, _removed, added) => {
    if (kind === 'wrong number') {
      const isAboutCell = (slot: Held | Slot): boolean =>
        Array.isArray(slot) && reader.cellNamed(slot[0]) === cell && numberIn(slot[1]) !== undefined;
      if (container.kind === 'dict' && added.some(isAboutCell)) found = position;
    } else if (container === trace.containers[LINKED]) {
      const [one, other] = added.map((name) => reader.cellNamed(name as Held));
      if (!carved.isLinked(one, other) && !sets.merge(one, other)) found ??= position;
      carved.link(one, other);
    }
  });
  return found ?? trace.length;
}
