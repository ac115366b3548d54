// Searches on a small named graph, with their trace table to fill in.

import { UNREACHED } from '../../graph/graph';
import { diagnoseTake, dijkstraTask } from './cost-tasks';
import { bfsTask } from './search-tasks';
import { countSteps, type Situation, type Task, type Turn } from './task';

const SIZES: Task['sizes'] = { 1: [1, 5], 2: [1, 6], 3: [1, 8] };

export const bfsTableTask: Task = {
  ...bfsTask,
  id: 'bfs-table',
  title: 'Fill in BFS’s trace table',
  about: 'Search a graph from A, a row for each vertex that leaves the queue.',
  key: 'A number is a distance, in edges, and the small letter is where it came from. New vertices may join the queue in any order.',
  sheet: 'trace',
  sizes: SIZES,
  setup: { solver: 'bfs', stopAtGoal: false },
  suits: ({ spans }) => spans[0].farthest >= 2 && spans[0].counts.peak >= 2,
  closing: () => 'The queue is empty, so the table is complete. Each number is the fewest edges from A.',
};

/** One for each neighbour that is not taken yet, whether or not its label changes. */
function labelTurns({ frame, current, name }: Situation): Turn[] {
  const { maze, distance } = frame.board;
  const here = distance[current];
  const open = maze
    .neighbours(current)
    .filter((next) => distance[next] === UNREACHED || frame.board.isFound(next));
  let shownAt = frame.position;
  return open.map((next, index) => {
    const [old, weight] = [distance[next], maze.cost(current, next)];
    const isLower = old === UNREACHED || here + weight < old;
    const sum = `${name(current)} has ${here}, and the edge to ${name(next)} weighs ${weight}`;
    return {
      wants: 'number',
      prompt: `In the row for ${name(current)}, what is the label of ${name(next)}?`,
      hint: `${sum}.${old === UNREACHED ? '' : ' Keep the smaller of that sum and the label in the row above.'}`,
      answer: isLower ? here + weight : old,
      shownAt: isLower ? shownAt++ : shownAt,
      asked: open.slice(index),
      wall: [current, next],
      diagnose(number) {
        if (isLower && number === old)
          return ['kept-label', `It had ${old}, but there is a cheaper way now: ${sum}.`];
        if (number === here + weight)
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
          `Look again: ${sum}.${old === UNREACHED ? '' : ` So far ${name(next)} has ${old}.`}`,
        ];
      },
    };
  });
}

export const dijkstraTableTask: Task = {
  id: 'dijkstra-table',
  title: 'Fill in Dijkstra’s trace table',
  about: 'Search a weighted graph from A, as an exam sets it.',
  key: 'A number in the table is a label, and the small letter is where it came from. A boxed label is final. Where labels tie, take either.',
  sheet: 'trace',
  sizes: SIZES,
  setup: { solver: 'dijkstra', costs: true, stopAtGoal: false },
  suits: (timeline) => countSteps(timeline, ({ name }) => name === 'lower') > 0,
  run: dijkstraTask.run,
  closing: () => 'Every vertex has been taken, so every label is final: it is the least cost from A.',
  turns(situation) {
    const { frame, step } = situation;
    const labels = frame.step?.name === 'take' ? labelTurns(situation) : [];
    if (step.name !== 'take') return labels;
    const take: Turn = {
      wants: 'cell',
      prompt: 'Which vertex is taken next?',
      hint: 'Of those that are not boxed yet, one with the lowest label in the last row.',
      answer: step.cell,
      diagnose: (cell) => diagnoseTake(situation, cell, false),
    };
    return [...labels, take];
  },
};
