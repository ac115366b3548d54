// The ways in which a program writes a route.
import { least } from 'd3-array';
import { NO_CELL, type Cell } from '../../../../graph/graph';
import type { Data } from '../../protocol';
import { isList, isScalar, isTable, keyOf, partsOf } from '../data';
import type { Notation, Puzzle } from './form';

/** The cells of a route, with what the program wrote for the first that is none of the puzzle's. */
export interface Route {
  cells: Cell[];
  stray?: Data;
}

const PARENT = /^_?(parent|prev|previous|came_?from|pred|predecessor|back)/i;
const MAX_MOVES = 10_000;

function listed(items: Data[], notation: Notation): Route | undefined {
  const cells = items.map((item) => notation.cellIn(item));
  if (!cells.every((cell) => cell !== undefined)) return undefined;
  return { cells, stray: items[cells.indexOf(NO_CELL)] };
}

function walked(moves: Data[], start: Cell, notation: Notation): Route | undefined {
  const isMove = (move: Data): boolean =>
    typeof move === 'string' && /^([udlrnsew^v<>←→↑↓]|up|down|left|right|north|south|east|west)$/i.test(move);
  if (!notation.after || !moves.every(isMove)) return undefined;
  const cells = [start];
  for (const move of moves) cells.push(notation.after(cells[cells.length - 1], keyOf(move)));
  return { cells, stray: moves[cells.indexOf(NO_CELL) - 1] };
}

/** A node with a link to its parent, from the first of the chain. */
function chained(node: Data, notation: Notation): Route | undefined {
  const nodes = [];
  for (let each: Data | undefined = node; each && isTable(each) && nodes.length < MAX_MOVES;) {
    const parent: [Data, Data] | undefined = each.entries.find(([key]) => PARENT.test(keyOf(key)));
    if (!parent) return undefined;
    nodes.unshift(each);
    each = parent[1];
  }
  return nodes.length > 0 ? listed(nodes, notation) : undefined;
}

/** Cells, moves such as "DDR", a text such as "A -> B", or a chain of nodes. Of several routes, the shortest. */
export function routeIn(data: Data, { start }: Puzzle, notation: Notation): Route | undefined {
  if (typeof data === 'string') {
    const runs = notation.runsIn(data).filter((run) => run.length > 0);
    return (
      (data ? walked([...data.replace(/[\s,]/g, '')], start, notation) : undefined) ??
      (runs.length === 1 ? listed(runs[0], notation) : undefined)
    );
  }
  if (!isList(data)) return isScalar(data) ? undefined : chained(data, notation);
  const one = listed(data.items, notation) ?? walked(data.items, start, notation);
  if (one) return one;
  const several = data.items.map((item) =>
    partsOf(item).length > 0 || typeof item === 'string'
      ? routeIn(item, { start, goal: NO_CELL }, notation)
      : undefined,
  );
  return several.every((route) => route !== undefined)
    ? least(several, ({ cells }) => cells.length)
    : undefined;
}

/** The walk back from the goal through a table of parents. It is empty if the goal has none. */
export function routeByParents(table: Map<Cell, Data>, { start, goal }: Puzzle, notation: Notation): Route {
  const cells = [goal];
  while (cells[0] !== start && cells.length <= table.size + 1) {
    const parent = notation.cellIn(table.get(cells[0]) ?? null) ?? NO_CELL;
    if (parent === NO_CELL) return { cells: cells.length > 1 ? cells : [] };
    cells.unshift(parent);
  }
  return { cells };
}
