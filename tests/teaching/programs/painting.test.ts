import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { annotate } from '../../../src/teaching/programs/annotate';
import { variablesAt } from '../../../src/teaching/programs/variables';
import { programOf, useRunners } from './running';

const { traceOf } = useRunners();

const paintedAt = (reader, position) => {
  reader.trace.seek(position);
  const variables = variablesAt(reader, 1);
  const valueOf = (wanted) => variables.find(({ name }) => name === wanted)?.value ?? null;
  return { valueOf, ...annotate(reader, variables, ({ paints }) => paints[0] ?? 'hidden') };
};

test.each([
  ['[cost, previous, cell]', '[0, maze.start, maze.start]', '[cost + 1, cell, near]', 2],
  ['[cost, previous, cell]', '[0, null, maze.start]', '[cost + 1, cell, near]', 2],
  ['[cost, cell, previous]', '[0, maze.start, null]', '[cost + 1, near, cell]', 1],
])('a queue of %s that begins with %s rings each record’s own cell', async (record, first, next, slot) => {
  const source = `function solve(maze) {
    const heap = [${first}], from = new Map();
    while (heap.length > 0) {
      const ${record} = heap.shift();
      from.set(cell, previous);
      for (const near of maze.neighbours(cell)) if (!from.has(near)) heap.push(${next});
    }
  }`;
  const { trace, reader } = await traceOf(programOf('bfs', source));
  expect(trace.length).toBeGreaterThan(100);
  for (const position of range(2, trace.length)) {
    const { valueOf, rings } = paintedAt(reader, position);
    const cells = trace.containerOf(valueOf('heap')).items.map((each) => trace.containerOf(each).items[slot]);
    expect(rings).toEqual(new Set(cells.map((name) => reader.grid.cellNamed(name))));
  }
});

test('a table of nodes is drawn as a tree of arrows, and is written briefly', async () => {
  const source = `class Node { constructor(parent, state) { this.parent = parent; this.state = state; } }
  function solve(maze) {
    const nodes = new Map([[maze.start, new Node(null, maze.start)]]);
    for (const [cell, node] of nodes)
      for (const near of maze.neighbours(cell)) if (!nodes.has(near)) nodes.set(near, new Node(node, near));
    return [];
  }`;
  const { trace, reader } = await traceOf(programOf('bfs', source));
  const { valueOf, arrows } = paintedAt(reader, trace.length);
  expect(arrows).toHaveLength(reader.grid.size - 1);
  for (const [cell, parent] of arrows) expect(reader.grid.touches(cell, parent)).toBe(true);
  expect(reader.text(valueOf('nodes'))).toMatch(/^\{a1: Node\(a1, …\), \w+: Node\(\w+, …\), /);
});
