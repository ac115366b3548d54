// Searches on a small named graph, with their trace table to fill in.
import { addCosts } from '../../graph/costs';
import { finish } from '../../graph/job';
import type { Timeline } from '../../run/timeline';
import { inColumns, makeTraceTable, type TraceTable } from '../../run/trace-table';
import { A_GRAPH, A_WAY_OUT, SMALL } from '../own-maze/needs';
import { smallGraphSetup } from '../small-graph';
import { bfsTableClosing, dijkstraTableClosing } from './closings';
import { costsKey, diagnoseTake, dijkstraTask } from './cost-tasks';
import { bfsTask } from './search-tasks';
import type { TurnContext, Task, Turn } from './task';

const VERTICES = { 1: 5, 2: 6, 3: 8 };

const BFS_KEY = 'A number is a distance, in edges. New vertices may join the queue in any order.';
const DIJKSTRA_KEY =
  'A number in the table is a label: the least cost found so far. A boxed label is final. Where labels tie, take either.';
const NEEDS = [A_GRAPH, SMALL, A_WAY_OUT];

export const bfsTableTask: Task = {
  ...bfsTask,
  id: 'bfs-table',
  title: 'BFS: fill in a trace table',
  about: 'Search a graph, and write a row for each vertex that leaves the queue.',
  key: BFS_KEY,
  own: { solver: 'bfs', ends: 'either', needs: NEEDS },
  sheet: 'trace',
  setupOf: (level, seed) => smallGraphSetup(VERTICES[level], seed, 'bfs'),
  isSuitable: ({ spans }) => spans[0].farthest >= 2 && spans[0].counts.peak >= 2,
  closing: bfsTableClosing,
};

/** Cached, since every turn of a run reads it. */
const tables = new WeakMap<Timeline, TraceTable>();

export function traceTableOf(timeline: Timeline): TraceTable {
  const table = tables.get(timeline) ?? finish(makeTraceTable(timeline, timeline.spans[0]));
  tables.set(timeline, table);
  return table;
}

/** The words in which a table and boxes at the vertices differ. */
interface Wording {
  take: { prompt: string; hint: string };
  askLabel(from: string, to: string): string;
  /** Where the learner finds the label that a vertex has so far. */
  oldLabel: string;
}

/** Asks for the table's entry under each neighbour that is not taken yet, whether or not its label changes. */
function labelTurns({ frame, current, name }: TurnContext, words: Wording): Turn[] {
  const { maze, distance } = frame.board;
  const here = distance[current];
  const table = traceTableOf(frame.timeline);
  const row = table.rows.findIndex(({ from }) => from === frame.position);
  const entries = inColumns(table, maze.neighbours(current))[row].filter((entry) => 'change' in entry);
  const cells = entries.map(({ change }) => change.cell);
  // Each label that changes is one more step.
  let shownAt = frame.position;
  return entries.map(({ state, change }, index) => {
    const next = change.cell;
    const isLower = state === 'changed';
    const old = isLower ? change.was : change.label;
    const weight = maze.cost(current, next);
    const sum = `${name(current)} has ${here}, and the edge to ${name(next)} has weight ${weight}`;
    return {
      wants: 'number',
      prompt: words.askLabel(name(current), name(next)),
      hint: `${sum}.${old === undefined ? '' : ` Keep the smaller of that sum and ${words.oldLabel}.`}`,
      answer: change.label,
      shownAt: isLower ? shownAt++ : shownAt,
      asked: cells.slice(index),
      wall: [current, next],
      diagnose(number) {
        if (isLower && number === old)
          return ['kept-label', `It had ${old}, but there is a cheaper way now: ${sum}.`];
        if (number === addCosts(here, weight))
          return [
            'raised-label',
            `That way costs ${number}, but ${name(next)} already has ${old}. A label never rises.`,
          ];
        if (number === weight && here > 0)
          return [
            'wrong-sum',
            `That is the edge alone. A label counts the whole way from the start: ${sum}.`,
          ];
        return [
          'wrong-sum',
          `Look again: ${sum}.${old === undefined ? '' : ` So far ${name(next)} has ${old}.`}`,
        ];
      },
    };
  });
}

function dijkstraTurns(words: Wording): Task['turns'] {
  return (context) => {
    const { frame, step } = context;
    // The search stops at a goal without looking at its neighbours.
    const labels = frame.step?.name === 'take' && step.name !== 'arrive' ? labelTurns(context, words) : [];
    if (step.name !== 'take') return labels;
    const take: Turn = {
      ...words.take,
      wants: 'cell',
      answer: step.cell,
      diagnose: (cell) => diagnoseTake(context, cell),
    };
    return [...labels, take];
  };
}

export const dijkstraTableTask: Task = {
  ...dijkstraTask,
  id: 'dijkstra-table',
  title: 'Dijkstra: fill in a trace table',
  about: 'Find the least costs in a weighted graph, and write them in a table, as in an exam.',
  key: DIJKSTRA_KEY,
  own: { solver: 'dijkstra', ends: 'either', needs: NEEDS, key: (own) => `${costsKey(own)} ${DIJKSTRA_KEY}` },
  sheet: 'trace',
  setupOf: (level, seed) => smallGraphSetup(VERTICES[level], seed, 'dijkstra'),
  closing: dijkstraTableClosing,
  turns: dijkstraTurns({
    take: {
      prompt: 'Which vertex is taken next?',
      hint: 'Of those that are not boxed yet, choose one whose latest label is the lowest.',
    },
    askLabel: (from, to) => `In the row for ${from}, what is the label of ${to}?`,
    oldLabel: 'the label that it has so far',
  }),
};

const BOXES_KEY =
  'A working value is the least cost found so far, so a box gets a new one only if it is lower. Where they tie, take either.';

export const dijkstraBoxesTask: Task = {
  ...dijkstraTableTask,
  id: 'dijkstra-boxes',
  title: 'Dijkstra: fill in working values',
  about: 'Write the costs in a box at each vertex of a graph, as in a Decision Maths exam.',
  key: `The start is A. ${BOXES_KEY}`,
  own: { solver: 'dijkstra', ends: 'either', needs: NEEDS, key: (own) => `${costsKey(own)} ${BOXES_KEY}` },
  sheet: 'boxes',
  turns: dijkstraTurns({
    take: {
      prompt: 'Which vertex gets its final value next?',
      hint: 'The start comes first. After that, of those with no final value, choose one with the lowest working value.',
    },
    askLabel: (from, to) => `From ${from} we look at ${to}. What is its lowest working value now?`,
    oldLabel: 'its last working value',
  }),
};
