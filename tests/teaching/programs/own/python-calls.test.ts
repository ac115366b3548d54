import { describe, expect, test } from 'vitest';
import { LIMITS, PRINTED } from '../../../../src/teaching/programs/protocol';
import { entriesOf, Trace } from '../../../../src/teaching/programs/trace';
import { useRunners } from '../running';

const { runScript } = useRunners();

const run = (source, request, trace?, limits = {}) =>
  runScript({ language: 'python', source }, { input: { text: '', args: [] }, ...request }, trace, {
    ...LIMITS,
    ...limits,
  });
const watch = async (source) => (await run(source, { isWatched: true })).seen;

/** A patch's path is written with dots. */
function trial(name, values = {}, occurrence = 0) {
  const patches = Object.entries(values).map(([path, value]) => ({
    path: path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
    value,
  }));
  return { trial: { name, occurrence, patches } };
}

const list = (...items) => ({ kind: 'list', type: 'list', items });
const tuple = (...items) => ({ kind: 'list', type: 'tuple', items });
const named = (pairs) => Object.fromEntries(pairs);

const NESTED = `MOVES = [(0, 1), (1, 0)]
unused = 5
class Solution:
    WALL = "#"
    def count(self, grid):
        rows = len(grid)
        seen = set()
        def free(r, c):
            "A docstring."
            return r < rows and c < len(grid[0]) and grid[r][c] not in (self.WALL, "X", -1)
        def walk(r, c):
            seen.add((r, c))
            for dr, dc in MOVES:
                if free(r + dr, c + dc):
                    walk(r + dr, c + dc)
        walk(0, 0)
        print("cells", len(seen))
        grid = None
        return len(seen)
print("before")
print(Solution().count(["..", "#."]))`;

describe('watching', { timeout: 60_000 }, () => {
  test('notes the first calls of each function, with what they can reach', async () => {
    const seen = await watch(NESTED);
    expect(seen.map(({ name, occurrence, line }) => `${name} ${occurrence} ${line}`)).toEqual([
      ' 0 0',
      'count 0 21',
      'walk 0 16',
      'free 0 14',
      'free 1 14',
      'free 2 14',
    ]);
    const [script, count, walk] = seen;
    expect(count.parameters).toEqual(['self', 'grid']);
    expect(count.outcome).toMatchObject({ returned: 3, printed: 'cells 3\n' });
    expect(named(count.outcome.after).grid).toEqual(list('..', '#.'));
    expect(Object.keys(named(walk.variables)).sort().join(' ')).toBe('MOVES c grid r rows seen self');
    expect(named(walk.variables).seen.items).toEqual([]);
    expect(named(walk.outcome.after).seen.items).toHaveLength(3);
    expect(new Set(walk.constants)).toEqual(new Set([0, 'X', -1, '#']));
    expect(script.lines).toBeGreaterThan(count.lines);
    expect(count.lines - walk.lines).toBe(8);
    expect(script.outcome.printed).toBe('before\ncells 3\n3\n');
  });

  test('leaves out generators, lambdas and constructors, and the outcome of an error', async () => {
    const seen = await watch(`class A:
  def __init__(self): pass
def g(): yield 1
def f(): raise ValueError
A(), list(g()), (lambda: 1)()
f()`);
    expect(seen.map(({ name, outcome }) => [name, outcome])).toEqual([
      ['', undefined],
      ['f', undefined],
    ]);
  });

  test('takes the first assignments of literals as the variables of the script', async () => {
    const [script] = await watch(`R, C = 4, 5
n = len("ab")
n = 3
R = 9
def main():
  start: tuple = (0, -1)
  found = R + 70
if __name__ == "__main__":
  rows = ["a"]
  main()`);
    expect(named(script.variables)).toEqual({ R: 4, C: 5, rows: list('a'), start: tuple(0, -1) });
    expect(new Set(script.constants)).toEqual(new Set(['ab', 3, 9, 70, '__main__']));
    expect(named(script.outcome.after)).toMatchObject({ R: 9, n: 3, found: 79 });
  });

  test('copies a long chain, a large grid, and objects that all point to one another', async () => {
    const [, call] = await watch(`class Node:
  def __init__(self, parent): self.parent = parent
node = None
for _ in range(200): node = Node(node)
web = [Node(None) for _ in range(40)]
for each in web: each.parent = list(web)
def f(node, grid, web): pass
f(node, [[0] * 150 for _ in range(150)], web)`);
    const { node, grid, web } = named(call.variables);
    const length = (each) => (each === null ? 0 : 1 + length(each.entries[0][1]));
    expect(length(node)).toBe(200);
    expect(grid.items.flatMap((row) => row.items)).toHaveLength(22_500);
    expect(web.items.map(({ type }) => type)).toEqual(Array(40).fill('Node'));
  });
});

describe('a trial', { timeout: 60_000 }, () => {
  test('changes a parameter, and ends with the call', async () => {
    const { outcome } = await run(`${NESTED}\n1 / 0`, trial('count', { grid: list('...', '...') }));
    expect(outcome).toMatchObject({ returned: 6, printed: 'cells 6\n' });
  });

  test('changes globals, and the closure variables of a helper', async () => {
    const values = { grid: list('..', '..', '..'), rows: 3, MOVES: list(tuple(1, 0)) };
    const { outcome } = await run(NESTED, trial('walk', values));
    expect(named(outcome.after).seen.items).toHaveLength(3);
  });

  test('changes a global that is the same as the parameter of its name', async () => {
    const source = 'goal = (1, 1)\ndef h(): return goal\ndef f(goal): return goal, h()\nf(goal)';
    const { outcome } = await run(source, trial('f', { goal: tuple(2, 3) }));
    expect(outcome.returned).toEqual(tuple(tuple(2, 3), tuple(2, 3)));
  });

  test('follows paths, and refills a container that is there', async () => {
    const source = `from collections import defaultdict
class Graph:
  def __init__(self):
    self.edges = self.alias = defaultdict(list, a=["b"])
    self.ends = {"from": ("a", 1)}
  def show(self): print(self.alias["x"], self.alias["a"], self.ends)
def search(show): show()
search(Graph().show)`;
    const edges = { kind: 'dict', type: 'dict', entries: [['x', list('y')]] };
    const expected = "['y'] [] {'from': ('x', 1)}\n";
    for (const [name, self] of [
      ['show', 'self'],
      ['search', 'show.__self__'],
    ]) {
      const { outcome } = await run(
        source,
        trial(name, { [`${self}.edges`]: edges, [`${self}.ends.from.0`]: 'x' }),
      );
      expect(outcome.printed).toBe(expected);
    }
  });

  test('makes values that equal those that were copied', async () => {
    const source = `from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass
from enum import Enum, IntEnum
from types import SimpleNamespace
P = namedtuple("P", "r c")
@dataclass(frozen=True, slots=True)
class Frozen:
  x: int
class Plain:
  def __init__(self, x): self.x = x
  def __repr__(self): return f"Plain({self.x})"
class Tile(str, Enum):
  WALL = "#"
  FLOOR = " "
Level = IntEnum("Level", "LOW HIGH")
def f(value, copy):
  print(repr(copy) == repr(value) or copy)
f([(1,), P(1, 2), {Frozen(1)}, Plain(2.0), frozenset([3]), float("inf"), -float("inf"), 10**20, 1j, None, True, Tile.WALL,
   Level.HIGH, deque([1]), {(0, 1): defaultdict(list, a=[])}, Counter("aab"), SimpleNamespace(a=1), "x" * 9999], None)`;
    const [, call] = await watch(source);
    const { outcome } = await run(source, trial('f', { copy: named(call.variables).value }));
    expect(outcome.printed).toBe('True\n');
    const other = await run(source, trial('f', { copy: { text: 'FLOOR' } }));
    expect(other.outcome.printed).toBe('Tile.FLOOR\n');
  });

  test('of the script replaces its literals', async () => {
    const source = `R, C = 1, 2
size = R * C
def main():
  ends = {"start": (0, 0)}
  print(size, ends)
  exit(1)
main()`;
    const request = trial('', { R: 7, 'ends.start': tuple(3, 4) });
    for (const trace of [undefined, new Trace()]) {
      const { outcome, failure } = await run(source, request, trace);
      expect(failure).toBeUndefined();
      expect(outcome.printed).toBe("14 {'start': (3, 4)}\n");
      expect(Object.keys(named(outcome.after))).toEqual(['R', 'C', 'size', 'ends']);
    }
    expect((await watch(source))[0].outcome.printed).toBe("2 {'start': (0, 0)}\n");
  });

  const GUARDED = `def f(n):
  while n == 1: pass
  if n == 2: exit("No route")
  if n == 3: f(3)
  return 8 // n
for _ in range(300): pass
while True:
  try:
    f(8), f(4)
  except:
    pass`;
  test.each([
    [{}, { outcome: { returned: 2 } }],
    [{ n: 0 }, { failure: { kind: 'error', line: 5, message: expect.stringContaining('ZeroDivision') } }],
    [{ n: 1 }, { failure: { kind: 'lines', line: 2 } }],
    [{ n: 2 }, { outcome: { returned: null } }],
    [{ n: 3 }, { failure: { kind: 'depth', line: 4 } }],
    [{ other: 1 }, { failure: { kind: 'missing' } }],
    [{ 'n.x': 1 }, { failure: { kind: 'missing' } }],
  ])('with %j ends, though its caller catches everything', async (values, expected) => {
    for (const trace of [undefined, new Trace()])
      expect(await run(GUARDED, trial('f', values, 1), trace, { lines: 20_000 })).toMatchObject(expected);
  });

  test('is missing if the call is never made', async () => {
    expect((await run('def f(): pass\nf()', trial('f', {}, 1))).failure.kind).toBe('missing');
  });

  test('counts its lines from the start of its call', async () => {
    const source = 'def f():\n  for _ in range(40): pass\nf()\nf()\nf()';
    const request = trial('f', {}, 1);
    expect((await run(source, request, undefined, { lines: 60 })).outcome).toBeDefined();
  });

  test('is traced from its call, with the new values', async () => {
    const trace = new Trace();
    const { outcome } = await run(NESTED, trial('count', { grid: list('.#') }), trace);
    expect(outcome.returned).toBe(1);
    expect([trace.lines[0], trace.lines.at(-1)]).toEqual([6, 19]);
    trace.seek(1);
    expect(trace.containerOf(named(entriesOf(trace.calls[1])).grid).items).toEqual(['.#']);
    trace.seek(trace.length);
    expect(named(entriesOf(trace.calls[1])).return).toBe(1);
    expect(trace.texts(PRINTED).join('')).toBe('cells 1\n');
  });
});
