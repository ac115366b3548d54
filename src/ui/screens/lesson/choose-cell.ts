import type { Cell } from '../../../maze/grid';
import { cellName } from '../../../maze/places';
import type { Visit } from './visit.svelte';

/** What choosing a cell does at this stop, if anything. */
export function chooseCell(visit: Visit): ((cell: Cell) => void) | undefined {
  const { question, allow } = visit.stop;
  const { grid } = visit.playback.timeline.plan;
  if (question?.kind === 'cell' && !visit.hasPassed('reveal')) return (cell) => visit.give(cell);
  if (allow.includes('root')) return (cell) => visit.change({ root: cellName(grid, cell) });
  if (allow.includes('goal')) return (cell) => visit.change({ goals: [cellName(grid, cell)] });
  if (allow.includes('start')) return (cell) => visit.change({ start: cellName(grid, cell) });
  // The pair is always the last two cells that were chosen.
  if (allow.includes('pair'))
    return (cell) => visit.change({ start: visit.staging.setup.goals[0], goals: [cellName(grid, cell)] });
}
