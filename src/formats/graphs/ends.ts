import { range } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { GraphData, NamedGraph } from '../../graph/named-graph';
import { quoted } from '../fields';
import { InputError } from '../input-error';
import type { ReadMaze } from '../mazes/read-maze';
import { unquoted } from '../text/table';

const STATED = /^[ \t]*(start|goal|end)[ \t]*[:=][ \t]*([^,:=[({\n]*\S)[ \t]*$/gim;

/** Blanks lines such as `start: A`, so that the other lines keep their numbers. */
export const withoutEnds = (text: string): string =>
  endsIn(text).size > 0 ? text.replace(STATED, '') : text;

/** The stated start and goal. In an adjacency list "Start" may be a vertex, but then it occurs again. */
function endsIn(text: string): Map<string, string> {
  const ends = new Map<string, string>();
  if (/\b(start|goal|end)\b/i.test(text.replace(STATED, ''))) return ends;
  for (const [, role, name] of text.matchAll(STATED))
    ends.set(role.toLowerCase().replace('end', 'goal'), unquoted(name.replace(/[,;]+$/, '')));
  return ends;
}

/** The one vertex whose estimate is 0, if there is just one. */
function goalOfEstimates({ vertices }: GraphData): Cell | undefined {
  const zeros = range(vertices.length).filter((cell) => vertices[cell].estimate === 0);
  return zeros.length === 1 && vertices.length > 1 ? zeros[0] : undefined;
}

/** The ends for a new table of estimates, if it has one 0. The start moves only if it is that vertex. */
export function endsOfEstimates(
  graph: GraphData,
  start: Cell,
): Pick<ReadMaze, 'start' | 'goals'> | undefined {
  const goal = goalOfEstimates(graph);
  if (goal === undefined) return undefined;
  return { start: start === goal ? Number(goal === 0) : start, goals: [goal] };
}

/** Chooses a graph's start and goal, with a sentence that explains the choice. A form may have found a `source`. */
export function endsOf(
  graph: NamedGraph,
  text: string,
  source?: string,
): Pick<ReadMaze, 'start' | 'goals' | 'rule'> {
  const stated = endsIn(text);
  if (source !== undefined && !stated.has('start')) stated.set('start', source);
  const statedAs = (role: string): Cell | undefined => {
    const name = stated.get(role);
    if (name === undefined) return undefined;
    if (graph.cellNamed(name) === NO_CELL)
      throw new InputError(`The ${role} is given as ${quoted(name)}, which is no vertex of this graph.`);
    return graph.cellNamed(name);
  };
  const cells = range(graph.size);
  // In a run of letters from A, S and G are vertices like any other.
  const [s, g, r] = ['S', 'G', 'R'].map((name) => graph.cellNamed(name));
  const isLettered = s !== NO_CELL && g !== NO_CELL && r === NO_CELL;
  const called = (role: string): Cell | undefined =>
    cells.find((cell) => graph.nameOf(cell).toLowerCase() === role);
  const choose = (...ways: [Cell | undefined | false, string][]): [Cell, string] =>
    ways.find((way): way is [Cell, string] => typeof way[0] === 'number') ?? [0, 'the only vertex'];
  const [goal, whyGoal] = choose(
    [statedAs('goal'), 'as the text says'],
    [goalOfEstimates(graph), 'the vertex whose estimate is 0'],
    [called('goal'), 'the vertex of that name'],
    [isLettered && g, 'the vertex called G'],
    [cells.findLast((cell) => cell !== statedAs('start')), 'the last vertex'],
  );
  const [start, whyStart] = choose(
    [statedAs('start'), 'as the text says'],
    [called('start'), 'the vertex of that name'],
    [isLettered && s, 'the vertex called S'],
    [cells.find((cell) => cell !== goal), `the ${goal === 0 ? 'second' : 'first'} vertex`],
  );
  const rule =
    stated.has('start') && stated.has('goal')
      ? 'The text names the start and the goal.'
      : `The goal is ${whyGoal}, and the start is ${whyStart}.`;
  return { start, goals: [goal], rule };
}
