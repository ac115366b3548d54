import type { Scene } from '../algorithms/explanation';
import { counted, numeral } from '../algorithms/words';
import { Goals } from '../maze/goals';
import type { Measures } from '../maze/measures';
import { SquareGrid } from '../maze/square-grid';
import { NO_CELL, type Cell } from '../maze/topology';
import type { Frame } from './cursor';
import { ownerOf } from './phases';

const NO_GOALS = new Goals(new SquareGrid(1, 1), []);

function sceneOf({ timeline, position, board, span }: Frame): Scene {
  const { grid, goals, aim, estimate } = timeline.plan;
  const context = timeline.contextAt(position);
  const { cell, other } = context.step;
  const name = (each: Cell): string => (each === NO_CELL ? '' : grid.nameOf(each));
  return {
    ...context,
    board,
    grid,
    name,
    findings: timeline.findings,
    cell: name(cell),
    other: name(other),
    heading: other === NO_CELL ? undefined : grid.headingOf(grid.sideTowards(other, cell)),
    origin: span.origin,
    aim,
    estimate,
    goals: span.subject === 'route' ? goals : NO_GOALS,
  };
}

/** What the last step did, and why. */
export function narrate(frame: Frame): string {
  const { step, span, timeline } = frame;
  if (step) return ownerOf(span, step.line).sentences[step.line](sceneOf(frame));
  if (timeline.setup.drawn) return introduce(timeline.findings.measures);
  return `A grid of ${counted(timeline.plan.grid.size, 'cell')} with no passages yet, ready for ${span.algorithm.name} to carve.`;
}

function introduce(measures?: Measures): string {
  if (!measures) return 'This is a large maze, and its cells are being counted.';
  const cells = counted(measures.cells, 'cell');
  const loops = measures.loops > 0 ? counted(measures.loops, 'loop') : 'no loops';
  return measures.components > 1
    ? `A maze of ${cells}, in ${numeral(measures.components)} separate pieces, with ${loops}, ready to be searched.`
    : `A maze of ${cells}, with ${loops}, ready to be searched.`;
}

/** The cells that tied with the one that the last step chose. */
export function tiedCells(frame: Frame): Cell[] {
  const { step, span } = frame;
  return (step && ownerOf(span, step.line).ties?.(sceneOf(frame))) ?? [];
}
