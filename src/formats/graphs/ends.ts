import { range } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { NamedGraph } from '../../graph/named-graph';
import { quoted } from '../fields';
import { InputError } from '../input-error';
import type { ReadMaze } from '../mazes/read-maze';
import { Source } from '../text/source';
import { unquoted } from '../text/table';

const STATED = /^[ \t]*(start|goal|end)[ \t]*[:=][ \t]*([^,:=[({\n]*\S)[ \t]*$/gim;

/** Blanks lines such as `start: A`, so that the other lines keep their numbers. */
export const withoutEnds = (source: Source): Source =>
  endsIn(source.text).size > 0 ? new Source(source.text.replace(STATED, '')) : source;

/** The stated start and goal. In an adjacency list "Start" may be a vertex, but then it occurs again. */
function endsIn(text: string): Map<string, string> {
  const ends = new Map<string, string>();
  if (/\b(start|goal|end)\b/i.test(text.replace(STATED, ''))) return ends;
  for (const [, role, name] of text.matchAll(STATED))
    ends.set(role.toLowerCase().replace('end', 'goal'), unquoted(name));
  return ends;
}

/** Chooses a graph's start and goal, with a sentence that explains the choice. */
export function endsOf(graph: NamedGraph, text: string): Pick<ReadMaze, 'start' | 'goals' | 'rule'> {
  const stated = endsIn(text);
  const statedAs = (role: string): Cell | undefined => {
    const name = stated.get(role);
    if (name === undefined) return undefined;
    if (graph.cellNamed(name) === NO_CELL)
      throw new InputError(`The ${role} is given as ${quoted(name)}, which is no vertex of this graph.`);
    return graph.cellNamed(name);
  };
  const cells = range(graph.size);
  const zeros = cells.filter((cell) => graph.vertices[cell].estimate === 0);
  // In a run of letters from A, S and G are vertices like any other.
  const [s, g, r] = ['S', 'G', 'R'].map((name) => graph.cellNamed(name));
  const isLettered = s !== NO_CELL && g !== NO_CELL && r === NO_CELL;
  const called = (role: string): Cell | undefined =>
    cells.find((cell) => graph.nameOf(cell).toLowerCase() === role);
  const choose = (...ways: [Cell | undefined | false, string][]): [Cell, string] =>
    ways.find((way): way is [Cell, string] => typeof way[0] === 'number') ?? [0, 'the only vertex'];
  const [goal, whyGoal] = choose(
    [statedAs('goal'), 'as the text says'],
    [zeros.length === 1 && graph.size > 1 && zeros[0], 'the vertex whose estimate is 0'],
    [called('goal'), 'the vertex of that name'],
    [isLettered && g, 'the vertex called G'],
    [cells.findLast((cell) => cell !== statedAs('start')), 'the last vertex that is named'],
  );
  const [start, whyStart] = choose(
    [statedAs('start'), 'as the text says'],
    [called('start'), 'the vertex of that name'],
    [isLettered && s, 'the vertex called S'],
    [cells.find((cell) => cell !== goal), `the ${goal === 0 ? 'second' : 'first'} vertex that is named`],
  );
  const rule =
    stated.has('start') && stated.has('goal')
      ? 'The text names the start and the goal.'
      : `The goal is ${whyGoal}, and the start is ${whyStart}.`;
  return { start, goals: [goal], rule };
}
