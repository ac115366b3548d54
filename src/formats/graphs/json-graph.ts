import { MAX_EDGE_COST } from '../../graph/costs';
import { MAX_COORDINATE, NamedGraph } from '../../graph/named-graph';
import { checkVersion, JSON_KEYS } from '../mazes/json';
import { JsonFile, jsonStart } from '../mazes/json-file';
import type { ReadMaze } from '../mazes/read-maze';
import { GraphBuilder } from './graph-builder';
import { sizeError } from './limits';

export const isJsonGraph = (text: string): boolean =>
  /"shape"\s*:\s*"graph"/.test(text) && jsonStart(text) >= 0;

const isPlace = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;

/** Maze JSON with `names`, and perhaps `points` and `estimates`. */
export function readJsonGraph(text: string): ReadMaze {
  const tooLarge = sizeError(text);
  if (tooLarge) throw tooLarge;
  const file = new JsonFile(text);
  const graph = new GraphBuilder();
  checkVersion(file);
  const namesLine = file.lineOf('names');
  const edgesLine = file.lineOf('passages');
  const estimatesLine = file.lineOf('estimates');
  const names = file
    .list('names')
    .map((name, cell) =>
      typeof name === 'string' && graph.vertex(name, namesLine) === cell
        ? name
        : file.reject('names', name, 'each vertex has a text of its own'),
    );
  const oneEach = (key: string): unknown[] => {
    const list = file.list(key, []);
    return list.length === 0 || list.length === names.length
      ? list
      : file.reject(key, list, `it must have one for each of the ${names.length} names`);
  };
  for (const passage of file.list('passages')) {
    const [one, other, cost] = file.passage(passage, names.length, MAX_EDGE_COST);
    graph.edge({ from: names[one], to: names[other], cost: String(cost), line: edgesLine });
  }
  oneEach('points').forEach((point, cell) => {
    const [x, y]: unknown[] = Array.isArray(point) ? point : [];
    if (isPlace(x) && isPlace(y)) graph.place(cell, { x, y });
    else file.reject('points', point, `a point is x and y, each within ${MAX_COORDINATE} of 0`);
  });
  oneEach('estimates').forEach((estimate, cell) =>
    graph.estimate(names[cell], String(estimate), estimatesLine),
  );
  const maze = new NamedGraph(graph.finish(true));
  const goals = file.list('goals', []).map((goal) => file.cell('goals', goal, names.length));
  return {
    family: 'JSON',
    maze,
    start: file.cell('start', file.data.start ?? 0, names.length),
    goals: goals.length > 0 ? [...new Set(goals)] : [names.length - 1],
    rule: 'The start and the goal are the file’s own, or else the first vertex and the last.',
    warnings: [...graph.warnings, ...file.warningsBeyond([...JSON_KEYS, 'names', 'points', 'estimates'])],
  };
}
