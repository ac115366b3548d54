import { expect, test } from 'vitest';
import { bfs } from '../../src/algorithms/solvers/bfs';
import { dijkstra } from '../../src/algorithms/solvers/dijkstra';
import { generate, read, record, step } from '../../src/library';
import { publicMaze } from '../../src/library/maze';
import { anyGraph, anyMaze, anySeed, fc } from '../support/runs';

const anyMarked = fc
  .oneof(anyMaze, anyGraph)
  .map((maze) =>
    publicMaze({ maze, start: 0, goals: [maze.isBlocked?.(maze.size - 1) ? 0 : maze.size - 1] }),
  );
const line = read('A B 1\nB C 1\nC D 1');
const searching = (steps, result) => () =>
  record({
    maze: line,
    *solver() {
      yield* steps;
      return result;
    },
  });
const carving = (steps) => () => record({ gen: () => steps.values() });
const begin = () => step('begin', 0).label(0).addToList();

test.each([
  ['bfs', bfs],
  ['dijkstra', dijkstra],
])('our %s, given as one’s own, passes through the same states', (solver, search) => {
  fc.assert(
    fc.property(anyMarked, (maze) => {
      const ours = record({ maze, solver });
      const own = record({
        maze,
        *solver(graph, asked) {
          yield* search(graph, asked);
        },
      });
      expect(own.phases[0].to).toBe(ours.phases[0].to + (ours.route ? 0 : 1));
      expect(own.route?.length === undefined).toBe(ours.route === null);
      if (solver === 'dijkstra') expect(own.cost).toBe(ours.cost);
      for (let n = 0; n <= ours.phases[0].to; n++) expect(own.at(n).state).toEqual(ours.at(n).state);
    }),
    { numRuns: 40 },
  );
});

test('whatever steps are yielded, the run either throws their cause or can be drawn and saved', () => {
  const cell = fc.integer({ min: -1, max: 4 });
  const verb = fc.tuple(
    fc.constantFrom(
      'makeCurrent',
      'label',
      'addToList',
      'takeFromList',
      'popList',
      'link',
      'unlink',
      'note',
      'mark',
    ),
    fc.constantFrom(undefined, 0, 1, 2),
    fc.constantFrom('wall', 'carved', 'merged', 'filled', 'goal'),
  );
  const anyStep = fc
    .tuple(cell, cell, fc.array(verb, { maxLength: 2 }))
    .filter(([, , verbs]) => verbs.filter(([name]) => /label|popList|unlink|note/.test(name)).length < 2)
    .map(([one, other, verbs]) =>
      verbs.reduce(
        (made, [name, n, mark]) => made[name](name === 'mark' ? mark : n),
        step('any', one, other),
      ),
    );
  let kept = 0;
  fc.assert(
    fc.property(
      fc.array(anyStep, { minLength: 60, maxLength: 60 }),
      fc.constantFrom('gen', 'solver'),
      (steps, role) => {
        const runOf = (some) => record({ rows: 2, cols: 2, braid: 100, [role]: () => some.values() });
        const sound = [step('first')];
        for (const next of steps) {
          try {
            runOf([...sound, next]);
            sound.push(next);
          } catch (error) {
            expect(error.message).toMatch(/^Step \d+ of your algorithm, “any”: |^A search from both ends/);
          }
        }
        kept += sound.length;
        const run = runOf(sound);
        const again = record(JSON.parse(JSON.stringify(run)));
        for (let n = 0; n <= run.length; n++) {
          expect(run.at(n).svg({ sentence: true, list: true, legend: true })).not.toMatch(/NaN|undefined/);
          expect(again.at(n).state).toEqual(run.at(n).state);
        }
      },
    ),
    { numRuns: 40 },
  );
  expect(kept).toBeGreaterThan(400);
});

test('a route that is not the cheapest is said to be so, and sentences go by the step’s name', () => {
  const run = record({
    maze: read('A B 1\nB C 1\nA C 9'),
    *solver() {
      yield step('begin', 0).label(0);
      yield step('leap', 2, 0).label(9);
    },
    sentences: { leap: ({ cell, other, value }) => `${other} to ${cell} for ${value}.` },
  });
  expect([run.route, run.cost, run.link]).toEqual([['A', 'C'], 9, null]);
  expect([1, 2].map((n) => run.at(n).sentence)).toEqual(['begin: A gets 0.', 'A to C for 9.']);
  expect(run.at(run.length).sentence).toMatch(/costs 9, but a cheapest one.* only 2/);
  expect(run.at(2).svg()).not.toContain('<metadata>');
});

test('the walk back says where a cell was reached from only if its label does', () => {
  const run = record({
    maze: read('A B\nB C\nC D', { start: 'A', goal: 'D' }),
    *solver() {
      yield step('begin', 0).label(0);
      yield step('begin', 3).label(0).mark('goal');
      yield step('find', 1, 0).label(1);
      yield step('find', 2, 3).label(1);
      return [0, 1, 2, 3];
    },
  });
  expect([6, 7, 8].map((n) => run.at(n).sentence)).toEqual([
    'On the route, C comes before D, so the walk goes back to C.',
    'On the route, B comes before C, so the walk goes back to B.',
    'The search reached B from A, so the route goes back to A.',
  ]);
});

test('a search may return its route, or null, or work back from the goal', () => {
  expect(searching([step('look')], [0, 1, 2, 3])().route).toEqual([...'ABCD']);
  const backwards = [3, 2, 1, 0].map((cell) =>
    step('back', cell, cell === 3 ? undefined : cell + 1).label(3 - cell),
  );
  expect(searching(backwards)().route).toEqual([...'ABCD']);
  expect(searching(backwards, null)().route).toBeNull();
});

test.each([
  [[step('a', 0).addToList(), step('a', 1).addToList(), step('t', 0).takeFromList()], 'Queue'],
  [[step('a', 0).addToList(), step('a', 1).addToList(), step('t', 1).takeFromList()], 'Stack'],
  [[step('a', 0).addToList(), step('a', 1).addToList(0)], 'List'],
  [[step('a', 0).addToList(), step('a', 1).addToList()], 'List'],
])('the list is named by how it is used: %#', (steps, name) => {
  expect(searching(steps)().at(1).svg({ list: true })).toContain(`>${name} (`);
});

test('iterative deepening, which labels a cell again from another parent, finds a shortest route', () => {
  function* solver(graph, { start, isGoal }) {
    function* deepen(path, limit) {
      const [cell, parent] = path;
      yield step('enter', cell, parent)
        .label(path.length - 1)
        .addToList();
      if (isGoal(cell)) return true;
      for (const next of path.length > limit ? [] : graph.neighbours(cell))
        if (!path.includes(next) && (yield* deepen([next, ...path], limit))) return true;
      yield step('leave', cell).popList();
      return false;
    }
    for (let limit = 0; limit < graph.size; limit++) if (yield* deepen([start], limit)) return true;
  }
  fc.assert(
    fc.property(anySeed, (seed) => {
      const maze = generate({ rows: 4, cols: 5, braid: 100, seed });
      const run = record({ maze, solver });
      expect(run.cost).toBe(record({ maze }).cost);
      expect(run.route).toEqual(run.at(run.phases[0].to).state.list);
    }),
    { numRuns: 20 },
  );
});

test('a search that misses a route says so, and a list with copies shows no labels', () => {
  const run = searching([
    begin(),
    step('x', 1, 0).label(5).addToList(),
    step('x', 1, 0).label(1).addToList(),
  ])();
  expect(run.at(4).sentence).toBe(
    'The search has ended with no route, although there is one, which is dotted.',
  );
  expect(run.at(3).svg({ list: true })).not.toContain('B: ');
});

test('a generator follows its seed, and its maze is the same with or without a run', () => {
  function* gen(grid, random) {
    for (let cell = 1; cell < grid.size; cell++) {
      const earlier = grid.neighbours(cell).filter((each) => each < cell);
      yield step('open', cell, earlier[Math.floor(random() * earlier.length)]).link();
    }
  }
  fc.assert(
    fc.property(anySeed, fc.constantFrom('square', 'hex', 'polar'), (seed, shape) => {
      const options = { gen, seed, shape, rows: 4, cols: 5, braid: 40, costs: true };
      const run = record({ ...options, solver: 'dijkstra' });
      expect(record({ maze: generate(options) })).toMatchObject({ route: run.route, cost: run.cost });
    }),
    { numRuns: 15 },
  );
  expect(generate({ gen, seed: 1 }).write()).not.toBe(generate({ gen, seed: 2 }).write());
});

test('a maze of one’s own is not said to be a tree', () => {
  const run = record({ rows: 2, cols: 2, gen: () => [step('open').link()].values() });
  expect(run.at(2).sentence).toBe('The maze is carved: 4 cells and 4 passages.');
});

test.each([
  [carving([step('x', 0, 50).link()]), 'Step 1 of your algorithm, “x”: a1 and g5 are not neighbours.'],
  [carving([step('x', 0).link()]), 'two cells'],
  [carving([step('x', 0).label(0)]), 'A generator of your own cannot use label'],
  [searching([step('x', 0, 2).link()]), 'A and C are not neighbours'],
  [searching([step('x', 0, 1).link()]), 'A search of your own cannot use link'],
  [searching([begin(), step('x', 2, 0).label(1)]), 'No move leads from A to C'],
  [searching([begin(), step('x', 2, 1).label(1)]), 'which has no label'],
  [searching([begin(), step('x', 1).label(1)]), 'the cell that B was reached from'],
  [searching([begin(), step('x', 1, 0).label(1), step('x', 0, 1).label(2)]), 'A cannot be reached from it'],
  [searching([step('x', 0).label(NaN)]), 'must be finite'],
  [searching([step('x', 0).label(-1)]), 'below 0'],
  [searching([begin(), step('x', 1).takeFromList()]), 'B is not on the list'],
  [searching([step('x').popList()]), 'from a list of 0'],
  [searching([step('x', 0).addToList(3)]), 'from 0 to 0'],
  [searching([step('x', 4)]), 'from 0 to 3'],
  [searching([step('x', 'A')]), 'this is the text “A”'],
  [searching([step('x').makeCurrent()]), 'It needs a cell'],
  [searching([step(0)]), 'begins with its name'],
  [searching([{ cell: 0 }]), 'is an object'],
  [searching(Array.from({ length: 101 }, (_, n) => step(`Round ${n}`))), '100 kinds'],
  [searching([]), 'No step'],
  [searching([begin()], [0, 3]), 'No move leads from A to D'],
  [searching([begin()], [3, 2, 1, 0]), 'the start is A'],
  [searching([begin()], [0, 1]), 'not a goal'],
  [searching([begin()], 3), 'no labels lead there'],
  [searching([begin()], 'D'), 'Return the route'],
  [searching([begin(), step('x', 3).label(0).mark('goal')]), 'from both ends must return its route'],
  [() => step('x', 0).label(1).note(2), 'two numbers'],
  [() => step('x', undefined, undefined).link(), 'is undefined'],
  [() => step('x', 0).mark('visited'), 'cannot have the mark “visited”'],
  [() => record({ maze: line, solver: async function* () {} }), 'not async'],
  [
    () => record({ maze: line, solver: () => [begin()].values(), sentences: { begin: () => 1 } }),
    'must be a text',
  ],
  [
    () =>
      record({
        maze: line,
        *solver() {
          for (;;) yield step('again');
        },
      }),
    'The limit is 1,000,000 steps',
  ],
])('nonsense throws: %#', (call, cause) => expect(call).toThrow(cause));

const SAVED = `{"format":"mazewalk-run","version":1,"link":"v=1&gen=backtracker&rows=1&cols=2&seed=7&step=0",
"gen":{"name":"Open","steps":[{"name":"open","does":["link"],"cell":1,"other":0}]},
"solver":{"name":"Peek","route":[0,1],"steps":[{"name":"begin","does":["label","addToList"],"cell":0},
{"name":"see","does":["label"],"cell":1,"other":0,"value":1,"sentence":"It sees b1."}]}}`;

test('a saved run of version 1 opens', () => {
  const run = record(JSON.parse(SAVED));
  expect([run.route, run.at(4).sentence, run.at(4).state.list]).toEqual([
    ['a1', 'b1'],
    'It sees b1.',
    ['a1'],
  ]);
});

test.each([
  ['"version":1', '"version":2', 'has version 2'],
  ['"does":["link"]', '"does":["fly"]', 'damaged at gen.steps.0.does.0'],
  ['"does":["link"]', '"does":[]', 'No move leads from a1 to b1'],
])('a saved run that is changed from %s to %s is refused', (from, to, cause) => {
  expect(() => record(JSON.parse(SAVED.replace(from, to)))).toThrow(cause);
});
