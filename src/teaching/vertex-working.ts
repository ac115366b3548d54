// Dijkstra's working as Decision Maths papers set it, in a box at each vertex. Practice and worksheets share it.
import { range } from 'd3-array';
import type { VertexWorking } from '../drawing/paper/diagrams';
import { NO_CELL } from '../graph/graph';
import type { TraceTable } from '../run/trace-table';

/** By vertex, as far as the table goes. Nothing is offered to the start, so it has no working value. */
export function workingOf({ maze, rows }: TraceTable): VertexWorking[] {
  const boxes = range(maze.size).map((): VertexWorking => ({ values: [] }));
  rows.forEach(({ taken, changes }, order) => {
    if (taken) boxes[taken.cell].final = { order, value: taken.label };
    for (const { cell, label, parent } of changes) if (parent !== NO_CELL) boxes[cell].values.push(label);
  });
  return boxes;
}
