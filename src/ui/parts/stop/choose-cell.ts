import type { Cell } from '../../../graph/graph';
import { placeName } from '../../../maze/places';
import type { Visit } from './visit.svelte';

/** What choosing a cell does at this stop, if anything. */
export function chooseCell(visit: Visit): ((cell: Cell) => void) | undefined {
  const { question, allow } = visit.stop;
  const { grid } = visit.playback.timeline.plan;
  if (question?.kind === 'cell' && !visit.hasPassed('reveal')) return (cell) => visit.give(cell);
  if (allow.includes('root')) return (cell) => visit.change({ root: grid.nameOf(cell) });
  if (allow.includes('goal')) return (cell) => visit.change({ goals: [grid.nameOf(cell)] });
  if (allow.includes('start')) return (cell) => visit.change({ start: grid.nameOf(cell) });
  // The pair is always the last two cells that were chosen.
  if (allow.includes('pair'))
    return (cell) =>
      visit.change({ start: placeName(grid, visit.staging.setup.goals[0]), goals: [grid.nameOf(cell)] });
}
