import { formatNumber } from '../../algorithms/words';
import { InputError } from '../input-error';
import { parseDot, type DotEdges, type DotNodes, type DotStatement } from './dot-syntax';
import { isNumber } from './fields';
import type { GraphBuilder } from './graph-builder';

const OPENING = /^[ \t]*(strict\s+)?(di)?graph\b[^{=\n]{0,200}(\n\s{0,200})?\{/im;

const COST_ATTRIBUTES = ['weight', 'cost', 'distance', 'length', 'len'];
/** An edge between two subgraphs expands to many. This allows the largest graph, with each edge repeated. */
const MAX_EDGES = 200_000;

export const isDot = (text: string): boolean => OPENING.test(text);

/** An edge's cost is its label if that is a number, or else its weight. A vertex may have `pos` and an estimate, `h`. */
export function readDot(text: string, graph: GraphBuilder): void {
  const { isDirected, statements } = parseDot(text.replace(/^```.*/gm, ''));
  let edgeCount = 0;

  function readNodes({ names, attributes, line }: DotNodes): string[] {
    const [x, y] = attributes?.get('pos')?.split(',').map(parseFloat) ?? [];
    const estimate = attributes?.get('h');
    for (const name of names) {
      const cell = graph.vertex(name, line);
      // In DOT, y counts upwards.
      if (Number.isFinite(x + y)) graph.place(cell, { x, y: -y });
      if (estimate !== undefined) graph.estimate(name, estimate, line);
    }
    return [...new Set(names)];
  }

  function readEdges({ ends, attributes, line }: DotEdges): string[] {
    const label = attributes.get('label')?.trim();
    const cost = isNumber(label) ? label : COST_ATTRIBUTES.map((name) => attributes.get(name)).find(Boolean);
    const names = ends.map(read);
    for (let index = 1; index < names.length; index++) {
      edgeCount += names[index - 1].length * names[index].length;
      if (edgeCount > MAX_EDGES)
        throw new InputError(`DOT can list at most ${formatNumber(MAX_EDGES)} edges.`, line);
      for (const from of names[index - 1])
        for (const to of names[index]) graph.edge({ from, to, cost, line, isOneWay: isDirected });
    }
    return names.flat();
  }

  /** Returns the names of the vertices in the statement. */
  function read(statement: DotStatement): string[] {
    if (statement.kind === 'nodes') return readNodes(statement);
    if (statement.kind === 'edges') return readEdges(statement);
    return [...new Set(statement.statements.flatMap(read))];
  }

  statements.forEach(read);
}
