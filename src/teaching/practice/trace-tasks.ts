// Searches on a small named graph, with their trace table to fill in.
import { addCosts } from '../../graph/costs';
import { finish } from '../../graph/job';
import { inColumns, makeTraceTable } from '../../run/trace-table';
import { smallGraphSetup } from '../small-graph';
import { diagnoseTake, dijkstraTask } from './cost-tasks';
import { bfsTask } from './search-tasks';
import type { TurnContext, Task, Turn } from './task';

const VERTICES = { 1: 5, 2: 6, 3: 8 };

export const bfsTableTask: Task = {
  ...bfsTask,
  id: 'bfs-table',
  title: 'Fill in BFS’s trace table',
  about: 'Search a graph from A, a row for each vertex that leaves the queue.',
  key: 'A number is a distance, in edges, and the small letter is where it came from. New vertices may join the queue in any order.',
  sheet: 'trace',
  setupOf: (level, seed) => smallGraphSetup(VERTICES[level], seed, 'bfs'),
  isSuitable: ({ spans }) => spans[0].farthest >= 2 && spans[0].counts.peak >= 2,
  closing: () => 'The queue is empty, so the table is complete. Each number is the fewest edges from A.',
};

/** Asks for the table's entry under each neighbour that is not taken yet, whether or not its label changes. */
function labelTurns({ frame, current, name }: TurnContext): Turn[] {
  const { maze, distance } = frame.board;
  const here = distance[current];
  const table = finish(makeTraceTable(frame.timeline, frame.span));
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
    const sum = `${name(current)} has ${here}, and the edge to ${name(next)} weighs ${weight}`;
    return {
      wants: 'number',
      prompt: `In the row for ${name(current)}, what is the label of ${name(next)}?`,
      hint: `${sum}.${old === undefined ? '' : ' Keep the smaller of that sum and the label in the row above.'}`,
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

export const dijkstraTableTask: Task = {
  ...dijkstraTask,
  id: 'dijkstra-table',
  title: 'Fill in Dijkstra’s trace table',
  about: 'Search a weighted graph from A, as an exam sets it.',
  key: 'A number in the table is a label, and the small letter is where it came from. A boxed label is final. Where labels tie, take either.',
  sheet: 'trace',
  setupOf: (level, seed) => smallGraphSetup(VERTICES[level], seed, 'dijkstra'),
  closing: () => 'Every vertex has been taken, so every label is final: it is the least cost from A.',
  turns(context) {
    const { frame, step } = context;
    const labels = frame.step?.name === 'take' ? labelTurns(context) : [];
    if (step.name !== 'take') return labels;
    const take: Turn = {
      wants: 'cell',
      prompt: 'Which vertex is taken next?',
      hint: 'Of those that are not boxed yet, one with the lowest label in the last row.',
      answer: step.cell,
      diagnose: (cell) => diagnoseTake(context, cell),
    };
    return [...labels, take];
  },
};
