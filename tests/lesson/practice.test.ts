import { describe, expect, test } from 'vitest';
import { TASKS } from '../../src/lesson/practice/activities';
import { CHALLENGES, openingSetup, solvedSetup } from '../../src/lesson/practice/challenges';
import { Exercise } from '../../src/lesson/practice/exercise';
import { MISTAKES } from '../../src/lesson/practice/mistakes';
import { summarise } from '../../src/lesson/practice/summary';
import { Random } from '../../src/maze/random';
import { Timeline } from '../../src/timeline/timeline';
import { diameterOf, distancesFrom, greatest } from '../support/brute-force';
import { LESSONS } from '../support/lessons';

const range = (count) => [...Array(count).keys()];
const least = (cells, measure) => cells.filter((cell) => measure(cell) === Math.min(...cells.map(measure)));

/**
 * Each rule, stated afresh. A referee keeps its own books: it yields the moves that are legal now, and is
 * sent the one that was made. It looks at the exercise only for what chance has settled.
 */
const REFEREES = {
  *backtracker({ grid }, look) {
    const stack = [look().frame.board.marks.current];
    for (const visited = new Set(stack); visited.size < grid.size;) {
      const fresh = grid.neighbours(stack.at(-1)).filter((cell) => !visited.has(cell));
      const cell = yield fresh.length > 0 ? fresh : [stack.at(-2)];
      if (fresh.length === 0) stack.pop();
      else stack.push(cell);
      visited.add(cell);
    }
  },
  *'hunt-and-kill'({ grid }, look) {
    let current = look().frame.board.marks.current;
    for (const visited = new Set([current]); visited.size < grid.size; visited.add(current)) {
      const fresh = grid.neighbours(current).filter((cell) => !visited.has(cell));
      const hunted = range(grid.size).find(
        (cell) => !visited.has(cell) && grid.neighbours(cell).some((next) => visited.has(next)),
      );
      current = yield fresh.length > 0 ? fresh : [hunted];
    }
  },
  *kruskal({ grid }, look) {
    for (let joins = 0; joins < grid.size - 1;) {
      const [one, other] = look().turn.wall;
      const isJoined = distancesFrom(look().frame.board.maze, one)[other] < Infinity;
      yield [isJoined ? 1 : 0];
      if (!isJoined) joins++;
    }
  },
  *bfs({ maze, start, goals }) {
    const [queue, seen] = [[start], new Set([start])];
    for (let current; !goals.includes((current = yield [queue.shift()]));) {
      for (let fresh; (fresh = maze.exits(current).filter((cell) => !seen.has(cell))).length > 0;) {
        const cell = yield fresh;
        yield [distancesFrom(maze, start)[cell]];
        seen.add(cell);
        queue.push(cell);
      }
    }
  },
  *dfs({ grid, maze, start }) {
    const stack = [start];
    for (const visited = new Set(stack); visited.size < grid.size;) {
      const fresh = maze.exits(stack.at(-1)).filter((cell) => !visited.has(cell));
      const cell = yield fresh.length > 0 ? fresh : [stack.at(-2)];
      if (fresh.length === 0) stack.pop();
      else stack.push(cell);
      visited.add(cell);
    }
  },
  *'walk-back'({ maze, start, goals: [goal] }) {
    const distance = distancesFrom(maze, start);
    for (let cell = goal; cell !== start;)
      cell = yield maze.exits(cell).filter((next) => distance[next] < distance[cell]);
  },
  dijkstra: (given) => cheapestFirst(given, () => 0),
  astar: (given) =>
    cheapestFirst(
      given,
      (cell) =>
        Math.abs(given.grid.row(cell) - given.grid.row(given.goals[0])) +
        Math.abs(given.grid.col(cell) - given.grid.col(given.goals[0])),
    ),
  *diameter({ maze, root }) {
    const farthest = (from) =>
      least(
        range(maze.grid.size),
        (cell) => greatest(distancesFrom(maze, from)) - distancesFrom(maze, from)[cell],
      );
    const a = yield farthest(root);
    yield [1];
    yield farthest(a);
    yield [diameterOf(maze)];
  },
};

function* cheapestFirst({ maze, start, goals }, estimate) {
  const [cost, taken] = [new Map([[start, 0]]), new Set()];
  for (;;) {
    const current = yield least(
      [...cost.keys()].filter((cell) => !taken.has(cell)),
      (cell) => cost.get(cell) + estimate(cell),
    );
    if (goals.includes(current)) return;
    taken.add(current);
    for (const next of maze.exits(current)) {
      const total = cost.get(current) + maze.cost(current, next);
      if (total < (cost.get(next) ?? Infinity)) cost.set(next, yield [total]);
    }
  }
}

/** Plays a task by random legal moves, and tries every other move on the way. */
function play(task, level, seed, onWrong) {
  let exercise = Exercise.begin(task, level, seed);
  const { plan, setup } = exercise.frame.timeline;
  const referee = REFEREES[task.id]({ ...plan, maze: setup.drawn }, () => exercise);
  const random = new Random(seed);
  let choices = 0;
  for (let legal = referee.next().value; legal; legal = referee.next(exercise.moves.at(-1)).value) {
    const { wants } = exercise.turn;
    const moves = range(
      wants === 'cell' ? plan.grid.size : wants === 'number' ? Math.max(20, legal[0] + 10) : wants.length,
    );
    const outcomes = moves.map((move) => exercise.attempt(move));
    expect(moves.filter((move) => outcomes[move] instanceof Exercise)).toEqual(
      legal.toSorted((one, other) => one - other),
    );
    for (const move of moves) if (!legal.includes(move)) onWrong(outcomes[move], move, exercise);
    if (legal.length > 1) choices++;
    exercise = outcomes[random.pick(legal)];
  }
  expect(exercise.turn).toBeUndefined();
  return { exercise, choices };
}

/** What must be true of a move for it to be given that name. */
const SIGNS = {
  'took-newest': (move, { board }) => move === board.list.last,
  'through-wall': (move, { board }) =>
    board.maze.grid.neighbours(board.marks.current).includes(move) &&
    !board.maze.exits(board.marks.current).includes(move),
  relabelled: (move, { board }) => board.distance[move] >= 0,
  'backed-early': (move, { board }) => move === board.list.at(board.list.length - 2),
  'counted-up': (move, { board }) => board.distance[move] > board.distance[board.marks.current],
  revisited: (move, { board }) => board.isCarved(move),
  'looks-farthest': (move, { board: { maze } }) => maze.grid.neighbours(move).length <= 2,
};

const EXPECTED = {
  backtracker: ['backed-early', 'jumped', 'left-stack', 'revisited'],
  'hunt-and-kill': ['hunted-anywhere', 'hunted-early', 'revisited'],
  kruskal: ['made-loop', 'skipped-join'],
  bfs: ['jumped', 'miscounted', 'not-waiting', 'out-of-turn', 'relabelled', 'through-wall', 'took-newest'],
  dfs: ['backed-early', 'jumped', 'left-stack', 'relabelled', 'through-wall', 'took-oldest'],
  'walk-back': ['counted-up', 'jumped', 'through-wall'],
  dijkstra: ['fewest-moves', 'kept-label', 'not-cheapest', 'not-waiting', 'wrong-sum'],
  astar: ['fewest-moves', 'kept-label', 'not-lowest-f', 'not-waiting', 'only-g', 'only-h', 'wrong-sum'],
  diameter: ['looks-farthest', 'miscounted', 'not-farthest', 'one-flood', 'same-flood'],
};

describe.each(TASKS)('$id', (task) => {
  test('accepts every legal move, refuses every other, and names each misconception', () => {
    const named = new Set();
    let choices = 0;
    for (let seed = 0; seed < 9; seed++) {
      choices += play(task, (seed % 3) + 1, seed, ([kind, why], move, { frame }) => {
        named.add(kind);
        expect(why).not.toMatch(/undefined|NaN|-1| {2}/);
        expect(SIGNS[kind]?.(move, frame) ?? true, why).toBe(true);
      }).choices;
    }
    expect([...named].sort()).toEqual(EXPECTED[task.id]);
    if (task.id !== 'kruskal') expect(choices).toBeGreaterThan(0);
  });
});

test('every kind of mistake can be made, and leads to a lesson that exists', () => {
  expect(new Set(Object.values(EXPECTED).flat())).toEqual(new Set(Object.keys(MISTAKES)));
  for (const { lesson } of Object.values(MISTAKES)) expect(LESSONS.map(({ slug }) => slug)).toContain(lesson);
});

test('DFS is told the truth about its route', () => {
  const task = TASKS.find(({ id }) => id === 'dfs');
  for (let seed = 0; seed < 4; seed++) {
    const { timeline } = play(task, 1, seed, () => {}).exercise.frame;
    const fewest = distancesFrom(timeline.setup.drawn, 0).at(-1);
    expect(task.closing(timeline)).toContain(
      timeline.findings.route.length - 1 === fewest ? 'the fewest' : `where ${fewest} would do`,
    );
  }
});

test('a homework link keeps its maze', () => {
  const shown = TASKS.map((task) => {
    let exercise = Exercise.begin(task, 2, 11);
    while (exercise.turn) exercise = exercise.attempt(exercise.turn.answer);
    return `${task.id}: ${exercise.moves}\n`;
  });
  return expect(shown.join('')).toMatchFileSnapshot('golden/practice.txt');
});

test('the summary counts each turn once, however many slips it had', () => {
  const slips = [
    [0, 'hint'],
    [0, 'jumped'],
    [3, 'took-newest'],
    [4, 'took-newest'],
  ].map(([turn, kind]) => ({ turn, kind }));
  expect(summarise(10, slips)).toMatchObject({
    headline: '7 of 10 moves right first time.',
    mistakes: [{ count: 2, lesson: 'flood' }, { count: 1 }],
  });
});

test.each(CHALLENGES)(
  '$id is not met at first, is met by what is shown, and not by a maze in pieces',
  (challenge) => {
    const isMet = (setup) => challenge.judge(new Timeline(setup).record()).isMet;
    for (let seed = 0; seed < 12; seed++) {
      const opening = openingSetup(challenge, (seed % 3) + 1, seed);
      const solved = solvedSetup(challenge, opening);
      const sealed = solved.drawn.withPassage(0, 1, false).withPassage(0, opening.cols, false);
      expect([opening, solved, { ...solved, drawn: sealed }].map(isMet)).toEqual([false, true, false]);
    }
  },
);
