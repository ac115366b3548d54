import { asPart, inPieces, type Job } from '../../maze/job';
import { forEachPassage } from '../../maze/measures';
import type { Cell } from '../../maze/topology';
import { JSON_VERSION } from '../readers/json';
import type { Writing } from '../writing';
import type { MarkedMaze } from './marked-maze';
import { blockedCells } from './tiles';

/** One line, so that several mazes make a file of JSON lines. */
export function mazeJson({ maze, start, goals }: MarkedMaze): Writing {
  const { rows, cols, size } = maze.grid;

  function passagesIn(from: number, to: number): number[][] {
    const passages: number[][] = [];
    const add = (cell: Cell, neighbour: Cell): void => {
      const cost = maze.cost(cell, neighbour);
      passages.push(cost > 1 ? [cell, neighbour, cost] : [cell, neighbour]);
    };
    forEachPassage(maze, add, from, to);
    return passages;
  }

  return function* (write) {
    function list(count: number, itemsIn: (from: number, to: number) => readonly unknown[]): Job {
      let comma = '';
      return inPieces(count, (from, to) => {
        const items = JSON.stringify(itemsIn(from, to)).slice(1, -1);
        if (items === '') return;
        write(comma + items);
        comma = ',';
      });
    }

    write(`{"version":${JSON_VERSION},"rows":${rows},"cols":${cols},"passages":[`);
    yield* asPart(list(size, passagesIn), 0, 2);
    write('],"blocked":[');
    yield* asPart(
      list(size, (from, to) => blockedCells(maze, from, to)),
      1,
      2,
    );
    write(`],"start":${start},"goals":[`);
    yield* list(goals.length, (from, to) => goals.slice(from, to));
    write(']}\n');
  };
}
