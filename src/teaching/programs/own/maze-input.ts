// A maze or a graph as the text that students' programs read.
import { range } from 'd3-array';
import { writeMaze } from '../../../formats/writers/write-maze';
import { isBlocked, isGraph, type GridOrGraph } from '../../../maze/maze-or-graph';
import type { Problem } from '../problem';

export const INPUT_FORMS = {
  tiles: '# and . with S and E',
  sized: '“n m”, then # and .',
  letters: '# and spaces with A and B',
  bits: '1 for a wall, 0 for floor',
  edges: '“n m”, then edges',
};
export type InputForm = keyof typeof INPUT_FORMS;

/** What each form has for the writer's own tiles. */
const TILES: Record<Exclude<InputForm, 'edges'>, Record<string, string>> = {
  tiles: { '#': '#', '.': '.', ' ': '.', S: 'S', G: 'E' },
  sized: { '#': '#', '.': '.', ' ': '.', S: 'S', G: 'E' },
  letters: { '#': '#', '.': ' ', ' ': ' ', S: 'A', G: 'B' },
  bits: { '#': '1', '.': '0', ' ': '0', S: '0', G: '0' },
};

/** The usual one is first. Only squares make tiles. */
export function formsFor(grid: GridOrGraph): InputForm[] {
  return isGraph(grid) || grid.shape !== 'square' ? ['edges'] : (Object.keys(INPUT_FORMS) as InputForm[]);
}

export interface MazeInput {
  text: string;
  /** What the text does not say for itself, or has left out. */
  note: string;
}

/** Vertices count from 1, as in contests. */
function edgeList({ maze, start, goal }: Problem): MazeInput {
  const cells = range(maze.size).filter((cell) => !isBlocked(maze, cell));
  const numbers = new Map(cells.map((cell, index) => [cell, index + 1]));
  const moves = cells.flatMap((cell) => maze.neighbours(cell).map((next) => [cell, next] as const));
  const hasCosts = moves.some(([from, to]) => maze.cost(from, to) !== 1);
  const isOneWay = maze.isDirected || moves.some(([from, to]) => maze.cost(from, to) !== maze.cost(to, from));
  const edges = isOneWay ? moves : moves.filter(([from, to]) => from < to);
  const lines = edges.map(([from, to]) =>
    [numbers.get(from), numbers.get(to), ...(hasCosts ? [maze.cost(from, to)] : [])].join(' '),
  );
  return {
    text: `${[`${cells.length} ${edges.length}`, ...lines].join('\n')}\n`,
    note: `Each edge goes ${isOneWay ? 'one way' : 'both ways'}${hasCosts ? ', and ends with its cost' : ''}. Vertices count from 1. The start is ${numbers.get(start)}, and the goal is ${numbers.get(goal)}.`,
  };
}

export function mazeInput(problem: Problem, form: InputForm): MazeInput {
  if (form === 'edges') return edgeList(problem);
  const { maze, start, goal } = problem;
  const written = writeMaze('tiles', { maze, start, goals: [goal] });
  const rows = written.trimEnd().split('\n');
  const placeOf = (mark: string): string => {
    const row = rows.findIndex((each) => each.includes(mark));
    return `(${row}, ${rows[row].indexOf(mark)})`;
  };
  const ends =
    start === goal
      ? `The start is also the goal, at ${placeOf('S')}.`
      : `As (row, column), the start is ${placeOf('S')} and the goal is ${placeOf('G')}.`;
  const hasMore = !isGraph(maze) && (maze.hasCosts || maze.diagonals !== 'none');
  const lines = rows.map((row) => [...row].map((tile) => TILES[form][tile]).join(form === 'bits' ? ' ' : ''));
  if (form === 'sized') lines.unshift(`${rows.length} ${rows[0].length}`);
  return {
    text: `${lines.join('\n')}\n`,
    note: hasMore ? `${ends} This form cannot show costs or diagonal moves.` : ends,
  };
}
