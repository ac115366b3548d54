import { describe, expect, test } from 'vitest';
import { likelyAim } from '../../../../src/teaching/programs/own/aim';
import { checkOwn } from '../../../../src/teaching/programs/own/check/check-own';
import { programInput } from '../../../../src/teaching/programs/own/input';
import { PRINTED } from '../../../../src/teaching/programs/protocol';
import { Trace } from '../../../../src/teaching/programs/trace';
import { useRunners } from '../running';
import { sampleAt, samplesIn } from './sample-programs';

const { runScript } = useRunners();
const TIMEOUT = 120_000;

const checkOf = (request) =>
  checkOwn(request, (each, limits) => runScript(request.script, each, undefined, limits));
const verdictOf = ({ total, failure }) => (total === 0 ? 'unsure' : failure ? 'wrong' : 'right');
const checkPython = (source, more = {}) =>
  checkOf({ script: { language: 'python', source }, input: programInput(''), aim: 'moves', ...more });

test.each([...samplesIn('samples'), ...samplesIn('conventions'), ...samplesIn('unseen')])(
  '$name',
  async (sample) => {
    const checked = await checkOf(sample);
    expect(verdictOf(checked), checked.failure?.fault.message ?? checked.needs).toBe(sample.verdict);
    expect(checked.total === 0 ? checked.needs : checked.call).toMatch(/Check/);
  },
  TIMEOUT,
);

test.each(
  [...samplesIn('samples'), ...samplesIn('unseen')].filter(
    ({ verdict, script, aim }) => verdict === 'right' && likelyAim(script) !== aim,
  ),
)(
  '$name is right with no aim given, too',
  async (sample) => {
    expect(verdictOf(await checkOf({ ...sample, aim: undefined }))).toBe('right');
  },
  TIMEOUT,
);

test(
  'a search on costs that names no aim is taken to want the least cost',
  async () => {
    const sample = sampleAt('unseen/dijkstra.wrong.contest-sorted-queue.js.txt');
    const source = sample.script.source.replace('sort()', 'sort((a, b) => a[0] - b[0])');
    expect(await checkOf({ script: { ...sample.script, source }, input: sample.input })).toMatchObject({
      aim: 'cost',
      passed: 40,
    });
  },
  TIMEOUT,
);

test.each([
  ['# Depth-first. BFS is next week.\nstack = deque()', 'route'],
  ['def greedy_best_first(): heappop(heap)', 'route'],
  ['# Better than DFS\ndef bfs(): pass', 'moves'],
  ['# Dijkstra\nqueue = []', 'cost'],
])('the words %j claim the aim %s', (source, aim) => {
  expect(likelyAim({ language: 'python', source })).toBe(aim);
});

const bfs = ({
  moves = '(1, 0), (0, 1), (-1, 0), (0, -1)',
  take = 'pop(0)',
  found = 'path',
  none = 'None',
  cols = 'len(grid[0])',
} = {}) => `
def bfs(grid, start, goal):
    waiting, seen = [[start]], {start}
    while waiting:
        path = waiting.${take}
        if path[-1] == goal:
            return ${found}
        for dr, dc in ${moves}:
            r, c = path[-1][0] + dr, path[-1][1] + dc
            if 0 <= r < len(grid) and 0 <= c < ${cols} and grid[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                waiting.append(path + [(r, c)])
    return ${none}

print(bfs([[0, 0, 1, 0], [1, 0, 1, 0], [0, 0, 0, 0], [0, 1, 1, 0]], (0, 0), (3, 3)))
`;

describe('a convention is told from a slip', { timeout: TIMEOUT }, () => {
  test.each([
    [{}, 'as a route.'],
    [{ found: 'path[1:]' }, 'leaves out the start'],
    [{ found: 'path[::-1]', none: '[]' }, 'from the goal back'],
    [{ found: 'len(path) - 1', none: '-1' }, 'a number of moves'],
    [{ found: 'len(path)', none: 'False' }, 'a number of cells'],
    [{ found: 'len(path) - 1', none: 'float("inf")' }, 'a number of moves'],
    [{ found: 'len(seen), path', none: 'len(seen), None' }, 'the second part of the answer as a route'],
    [{ found: '{"route": path, "moves": len(path) - 1}', none: '"No way"' }, '`moves` in the answer'],
    [{ moves: '[(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)]' }, 'diagonal'],
    [{ cols: '4' }, '4 by 4'],
  ])('%j is right, and a stack in place of its queue is wrong', async (style, words) => {
    expect(await checkPython(bfs(style))).toMatchObject({
      passed: 40,
      total: 40,
      call: expect.stringContaining(words),
    });
    expect(verdictOf(await checkPython(bfs({ ...style, take: 'pop()' })))).toBe('wrong');
  });

  test.each([
    { cols: 'len(grid)' },
    { none: 'path' },
    { found: 'path, len(path) - 1 if len(path) < 9 else 0' },
    { moves: '(1, 0), (0, 1), (-1, 0)' },
    { moves: '(1, 0), (0, 1), (-1, 0), (-1, -1)' },
  ])('%j is wrong', async (style) => {
    expect(verdictOf(await checkPython(bfs(style)))).toBe('wrong');
  });

  test('the aim is the learner’s to say', async () => {
    expect(verdictOf(await checkPython(bfs({ take: 'pop()' }), { aim: 'route' }))).toBe('right');
  });

  test('only the learner can say that moves go right and down alone', async () => {
    const source = bfs({ moves: '(1, 0), (0, 1)' });
    expect(await checkPython(source)).toMatchObject({
      total: 0,
      needs: expect.stringContaining('right and down'),
    });
    expect(verdictOf(await checkPython(source, { choices: { sure: 'yes' } }))).toBe('right');
    expect(verdictOf(await checkPython(source, { choices: { moves: 'moves to the four sides' } }))).toBe(
      'wrong',
    );
  });

  test('each guess can be changed to each of its options', async () => {
    const source = bfs({ found: 'len(path)', none: '-1' });
    const { guesses } = await checkPython(source);
    expect(guesses.map(({ id }) => id)).toEqual(expect.arrayContaining(['order', 'moves', 'meaning']));
    for (const { id, options } of guesses.filter((guess) => guess.id !== 'call'))
      for (const [value] of options) {
        const changed = await checkPython(source, { choices: { [id]: value } });
        expect(changed.guesses.find((guess) => guess.id === id).chosen).toBe(value);
      }
  });
});

test(
  'a floor of 0 between walls of 9 is not taken to cost nothing',
  async () => {
    const source = bfs({ found: '0', none: '-1' })
      .replace('grid[r][c] == 0', 'grid[r][c] != 9')
      .replace(/\[\[0, 0, 1.*\]\]/, '[[0, 0, 9, 0], [9, 0, 9, 0], [0, 0, 0, 0], [0, 9, 9, 0]]');
    expect(verdictOf(await checkPython(source))).not.toBe('right');
  },
  TIMEOUT,
);

test(
  'an input that the program never reads does not excuse a crash with no route',
  async () => {
    const sample = sampleAt('samples/bfs.wrong.crashes-with-no-route.py.txt');
    expect(await checkOf({ ...sample, input: programInput('S.E\n') })).toMatchObject({
      total: 40,
      failure: { fault: { message: expect.stringContaining('KeyError') } },
    });
  },
  TIMEOUT,
);

describe('a failure', { timeout: TIMEOUT }, () => {
  async function printedBy(script, request) {
    const trace = new Trace();
    const { failure } = await runScript(script, request, trace);
    trace.seek(trace.length);
    return failure?.message ?? trace.texts(PRINTED).join('').trimEnd().split('\n').at(-1);
  }

  test('is shrunk to a few cells', async () => {
    const { failure } = await checkPython(bfs({ cols: 'len(grid)' }));
    expect(failure.problem.maze.size).toBeLessThanOrEqual(4);
  });

  test.each([
    'bfs.wrong.negative-index-wraps.py',
    'bfs.wrong.never-goes-up.py',
    'bfs.wrong.crashes-with-no-route.py',
    'bfs.wrong.counts-every-dequeue.js',
    'dijkstra.wrong.heap-ordered-by-name.py',
    'dijkstra.wrong.script-only-right-and-down.py',
  ])('of %s happens again when its literal is pasted', async (name) => {
    const sample = sampleAt(`samples/${name}.txt`);
    const { literal, isInput, fault } = (await checkOf(sample)).failure;
    const script = isInput
      ? sample.script
      : { ...sample.script, source: `${sample.script.source}\n${literal}\n` };
    const last = await printedBy(script, { input: programInput(isInput ? literal : '') });
    expect(fault.message.replace(/`` | ``/g, '')).toContain(fault.line ? last : `Its answer is ${last},`);
  });
});

test.each([
  ['def bfs(grid, start, goal):\n    return None', /example/],
  ['import numpy\n' + bfs(), /numpy/],
  [bfs().replace('    waiting, seen', '    import numpy\n    waiting, seen'), /numpy/],
  ['grid = open("maze.txt").read()', /no input/],
  ['def bfs(:', /SyntaxError/],
  [bfs({ found: 'True', none: 'False' }), /only whether there is a route/],
  [`doors = {(1, 1): (3, 0)}\n${bfs({ found: 'path if doors else None' })}`, /what `` doors `` should/],
])(
  'program %# gets no verdict, and is told what is needed',
  async (source, needs) => {
    expect(await checkPython(source)).toMatchObject({
      passed: 0,
      total: 0,
      needs: expect.stringMatching(needs),
    });
  },
  TIMEOUT,
);
