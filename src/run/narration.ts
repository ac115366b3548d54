import type { Scene } from '../algorithms/algorithm';
import { counted, numeral } from '../algorithms/words';
import { DIRECTION_NAMES, NO_CELL, type Cell } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { measure } from '../maze/measures';
import { cellName } from '../maze/places';
import type { Frame } from './cursor';
import { ownerOf } from './phases';

function sceneOf({ timeline, position, board, span }: Frame): Scene {
  const { grid, goals } = timeline.plan;
  const context = timeline.contextAt(position);
  const name = (cell: Cell): string => (cell === NO_CELL ? '' : cellName(grid, cell));
  return {
    ...context,
    board,
    name,
    findings: timeline.findings,
    cell: name(context.step.cell),
    other: name(context.step.other),
    heading: (from, to) => DIRECTION_NAMES[grid.directionTo(from, to)],
    origin: span.origin,
    goals: span.subject === 'route' ? goals : [],
  };
}

/** What the last step did, and why. */
export function narrate(frame: Frame): string {
  const { step, span, timeline } = frame;
  if (step) return ownerOf(span, step.line).sentences[step.line](sceneOf(frame));
  if (timeline.setup.drawn) return introduce(timeline.setup.drawn);
  return `A grid of ${counted(timeline.plan.grid.size, 'cell')} with no passages yet, ready for ${span.algorithm.name} to carve.`;
}

function introduce(maze: Maze): string {
  const { cells, loops, components } = measure(maze);
  const pieces = components > 1 ? ` in ${numeral(components)} separate pieces,` : '';
  return `A maze of ${counted(cells, 'cell')},${pieces} with ${loops > 0 ? counted(loops, 'loop') : 'no loops'}, ready to be searched.`;
}

/** The cells that tied with the one that the last step chose. */
export function tiedCells(frame: Frame): Cell[] {
  const { step, span } = frame;
  return (step && ownerOf(span, step.line).ties?.(sceneOf(frame))) ?? [];
}
