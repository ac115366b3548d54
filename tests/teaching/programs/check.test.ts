import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { Random } from '../../../src/graph/random';
import { expandedByReference, check } from '../../../src/teaching/programs/check';
import { readCodeLink, writeCodeLink } from '../../../src/teaching/programs/code-link';
import { judgeResult } from '../../../src/teaching/programs/judge';
import { PYTHON_LISTINGS, pythonAt } from '../../../src/teaching/programs/listings';
import { makeProblem, problemSetup } from '../../../src/teaching/programs/problem';
import { failedRun, LANGUAGES } from '../../../src/teaching/programs/protocol';
import { suiteFor } from '../../../src/teaching/programs/suite';
import { CODE_TASKS, isCarving, starterOf } from '../../../src/teaching/programs/tasks';
import { distancesFrom, isWalk } from '../../support/brute-force';
import { anySeed, fc, framesOf, timelineOf } from '../../support/runs';
import { programOf, taskOf, useRunners } from './running';
import { KNOWN } from './strength/originals';
import { RIGHT } from './styles';

const { checkOf, tracedFailureOf } = useRunners();
const listing = (name) => PYTHON_LISTINGS.get(name).source;
const style = (name) => RIGHT.find(([, each]) => each.startsWith(name))[2];
const known = (id, name) => KNOWN.find((each) => each.task.id === id && each.name.startsWith(name)).source;

test.each(RIGHT)('%s is right with %s', async (task, _, source) => {
  const { passed, total, failure } = await checkOf(programOf(task, source));
  expect(failure?.fault).toBeUndefined();
  expect([passed, total]).toEqual(taskOf(task).least === 'cost' ? [80, 80] : [40, 40]);
});

test.each([...PYTHON_LISTINGS].filter(([, { task }]) => task))(
  'the listing %s passes its check, and has a line for every step',
  async (name, { task, source, lines }) => {
    expect((await checkOf({ task, language: 'python', source })).failure?.fault).toBeUndefined();
    const setup = isCarving(task)
      ? { generator: name }
      : { solver: name === 'dfs-stack' ? name : (task.solver ?? 'bfs'), stopAtGoal: name !== 'distances' };
    const frames = [...framesOf(timelineOf({ ...setup, braid: 100, costs: true }))].filter(
      (frame) => frame.step && pythonAt(frame)?.source === source,
    );
    const unlit = frames
      .map(({ step }) => step.name)
      .filter((label) => label !== 'carved' && !lines.some(({ labels }) => labels.includes(label)));
    expect(frames.length).toBeGreaterThan(20);
    expect([...new Set(unlit)]).toEqual([]);
  },
);

test.each(CODE_TASKS.flatMap((task) => Object.keys(LANGUAGES).map((language) => [task.id, language, task])))(
  'the starter of %s in %s runs, and is not yet right',
  async (_, language, task) => {
    const { passed, failure } = await checkOf({ task, language, source: starterOf(task, language) });
    expect(passed).toBeLessThan(10);
    expect(failure.fault.line).toBeUndefined();
  },
);

const swap = (source, from, to) => (expect(source).toContain(from), source.replace(from, to));

/** The task, the program, what the fault says, and the lesson of the slip if the trace shows one. */
const WRONG = {
  'pop() for pop(0)': [
    'distances',
    swap(listing('distances'), 'pop(0)', 'pop()'),
    /gets \d, but is \d moves? from the start/,
    'queue-or-stack',
  ],
  'pop() for shift()': [
    'bfs',
    swap(style('a module'), 'shift()', 'pop()'),
    /takes \d moves. But/,
    'queue-or-stack',
  ],
  'a depth-first search for a shortest route': ['bfs', listing('dfs'), /takes \d moves. But/],
  'no lowering': [
    'dijkstra',
    swap(listing('dijkstra'), ' or total < cost[near]', ''),
    /costs \d+. But/,
    'dijkstra',
  ],
  'no lowering, in JavaScript': [
    'astar',
    swap(style('a class'), 'total >= g[next]', 'g[next] < Infinity'),
    /costs \d+. But/,
    'dijkstra',
  ],
  'costs for moves': ['bfs', listing('dijkstra'), /takes \d moves?. But/],
  'costs for distances': [
    'distances',
    swap(listing('distances'), '+ 1', '+ maze.cost(current, near)'),
    /gets \d+, but.*counts moves, not costs/,
  ],
  'a cost that is not added up': [
    'dijkstra',
    swap(swap(listing('dijkstra'), ' or total < cost[near]', ''), 'cost[current] + ', ''),
    /costs \d+. But/,
  ],
  'a miscount in a search that pops each level harmlessly': [
    'distances',
    `def distances(maze):
    distance, level, count = {maze.start: 0}, [maze.start], 0
    while level:
        following = []
        while level:
            cell = level.pop()
            count += 1
            for near in maze.neighbours(cell):
                if near not in distance:
                    distance[near] = count
                    following.append(near)
        level = following
    return distance`,
    /gets \d, but/,
  ],
  'an estimate that is added to the cost so far': [
    'astar',
    swap(
      known('astar', 'the least of a list'),
      'maze.cost(cell, near)',
      'maze.cost(cell, near) + maze.estimate(near)',
    ),
    /costs \d+. But/,
  ],
  'a list that is sorted the wrong way': [
    'dijkstra',
    swap(known('dijkstra', 'a list that is kept'), '.rank > rank', '.rank < rank'),
    /costs \d+. But/,
  ],
  'pop() for the least': [
    'dijkstra',
    swap(
      swap(known('dijkstra', 'a sorted array'), 'shift()', 'pop()'),
      'waiting.sort((a, b) => a.rank - b.rank);',
      '',
    ),
    /costs \d+. But/,
    'dijkstra',
  ],
  'a label that is lowered only by 2 or more': [
    'dijkstra',
    swap(listing('dijkstra'), 'total < cost[near]', 'total + 1 < cost[near]'),
    /costs \d+. But/,
  ],
  'a miscount in a search whose stack does no harm': [
    'distances',
    `def distances(maze):
    distance, stack = {maze.start: 0}, [maze.start]
    while stack:
        cell = stack.pop()
        for near in maze.neighbours(cell):
            if near not in distance or distance[cell] + 1 < distance[near]:
                distance[near] = distance[cell] + 1
                stack.append(near)
    return {cell: min(moves, 4) for cell, moves in distance.items()}`,
    /gets 4, but/,
  ],
  'moves for costs': ['dijkstra', listing('bfs'), /costs \d+. But/],
  'too high an estimate': [
    'astar',
    swap(listing('astar'), 'g[n] + h(n)', 'g[n] + 5 * h(n)'),
    /costs \d+. But/,
  ],
  'stopping when the goal is found': [
    'dijkstra',
    swap(listing('dijkstra'), 'if current == maze.goal', 'if maze.goal in cost'),
    /costs \d+. But/,
  ],
  'a route backwards': [
    'bfs',
    swap(listing('bfs'), 'path[::-1]', 'path'),
    /from the goal to the start/,
    'walk-back',
  ],
  'a route with no start': [
    'bfs',
    swap(listing('bfs'), 'path[::-1]', 'path[::-1][1:]'),
    /does not begin at the start/,
  ],
  'one flood': [
    'diameter',
    swap(listing('diameter'), 'distance = flood(maze, a)', 'distance = from_root'),
    /the longest path, from/,
    'longest-path',
  ],
  'a second arm that is lost in one pass over the tree': [
    'diameter',
    swap(known('diameter', 'the two longest'), 'second = arm;', ''),
    /the longest path, from/,
  ],
  'a jumbled route that is backwards on two cells': [
    'bfs',
    swap(known('bfs', 'a list and parents'), 'return path', 'return path[1:] + path[:1]'),
    /from the goal to the start/,
  ],
  'cells for moves': [
    'diameter',
    swap(listing('diameter'), 'return distance[b]', 'return distance[b] + 1'),
    /That route has \d cells?/,
  ],
  'no check for no route': [
    'dfs',
    swap(listing('dfs'), 'return None', 'return retrace(maze, came_from)'),
    /KeyError/,
  ],
  'a goal that is never the start': [
    'dfs',
    swap(listing('dfs'), 'current == maze.goal', 'current == maze.goal != maze.start'),
    /start is also the goal/,
  ],
  'an iterator for a list': [
    'bfs',
    swap(listing('bfs'), 'path[::-1]', 'reversed(path)'),
    /list_reverseiterator.*should return a list/,
  ],
  'a loop': ['generate', swap(listing('aldous-broder'), 'if near not in visited', 'if True'), /makes a loop/],
};

test.each(Object.entries(WRONG))(
  '%s is shown on a small maze, and named only if the trace shows it',
  async (_, [task, source, says, lesson]) => {
    const program = programOf(task, source);
    const { passed, total, failure } = await checkOf(program);
    expect(passed).toBeLessThan(total);
    expect(failure.fault.message).toMatch(says);
    expect(failure.problem.maze.size).toBeLessThanOrEqual(16);
    const { diagnosis, result } = await tracedFailureOf(program, failure);
    expect(diagnosis?.lesson).toBe(lesson);
    // The link to the failure poses the same problem again.
    const { setup } = readCodeLink(
      writeCodeLink({ ...program, setup: problemSetup(failure.problem, task === 'generate') }).split('?')[1],
    );
    expect(finish(judgeResult(program, finish(makeProblem(setup, task === 'generate')), result))).toEqual(
      failure.fault,
    );
  },
);

test('a program that hangs is given up once, and the next one still runs', async () => {
  let runs = 0;
  const hung = await check(
    programOf('bfs', ''),
    async () => (runs++, failedRun({ kind: 'time', line: null })),
  );
  expect([runs, hung.passed, hung.untried]).toEqual([1, 0, 'That left 39 mazes untried.']);
  expect(
    (await checkOf(programOf('bfs', 'function solve() { while (true); }'))).failure.fault.message,
  ).toContain('did not finish');
  expect((await checkOf(programOf('bfs', style('a module')))).passed).toBe(40);
});

test('a route is judged right exactly when brute force says so', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('bfs', 'dfs', 'dijkstra'),
      fc.nat(26),
      anySeed,
      fc.nat(6),
      (id, index, seed, moves) => {
        const problem = suiteFor(taskOf(id))[index];
        const { maze, start, goal } = problem;
        const random = new Random(seed);
        const route = moves === 6 ? [] : [start];
        while (route.length > 0 && route.length <= moves && route.at(-1) !== goal && maze.size > 1)
          route.push(random.neighbour(maze.grid, route.at(-1)));
        const costOf = (from, to) => (id === 'dijkstra' ? maze.cost(from, to) : 1);
        const least = distancesFrom(maze, start, costOf)[goal];
        const total = route.slice(1).reduce((sum, cell, at) => sum + costOf(route[at], cell), 0);
        const isRight =
          route.length === 0
            ? least === Infinity
            : route.at(-1) === goal && isWalk(maze, route) && (id === 'dfs' || total === least);
        const answer = { type: 'list', items: route.map((cell) => maze.nameOf(cell)) };
        expect(
          finish(judgeResult(programOf(id, ''), problem, { answer, linked: [], asked: [] })) === undefined,
        ).toBe(isRight);
      },
    ),
    { numRuns: 300 },
  );
});

test.each(['distances', 'bfs', 'dijkstra', 'astar'])(
  'our %s asks about the cells that its own listing does',
  async (id) => {
    const { comparison } = await checkOf(programOf(id, listing(id)));
    const walkedBack = id === 'bfs' ? [comparison.problem.goal] : [];
    expect(new Set([...expandedByReference(taskOf(id), comparison.problem), ...walkedBack])).toEqual(
      new Set(comparison.asked),
    );
  },
);
