import parse, { type Attr, type NodeId, type Stmt, type Subgraph } from 'dotparser';
import { quoted } from '../fields';
import { InputError } from '../input-error';
import { isNumber } from './fields';
import type { GraphBuilder } from './graph-builder';

const OPENING = /^[ \t]*(strict\s+)?(di)?graph\b[^{=\n]*\s*\{/im;

const COST_ATTRIBUTES = ['weight', 'cost', 'distance', 'length', 'len'];

export const isDot = (text: string): boolean => OPENING.test(text);

function attribute(attributes: readonly Attr[], name: string): string | undefined {
  const value = attributes.findLast(({ id }) => id === name)?.eq;
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** An edge's cost is its label if that is a number, or else its weight. A vertex may have `pos` and an estimate, `h`. */
export function readDot(text: string, graph: GraphBuilder): void {
  const lines = text.split('\n');
  // The parser keeps no lines, so this is the first that names them all.
  const lineOf = (...names: string[]): number =>
    1 +
    Math.max(
      0,
      lines.findIndex((line) => names.every((name) => line.includes(name))),
    );
  const namesIn = (end: NodeId | Subgraph): string[] =>
    end.type === 'node_id'
      ? [String(end.id)]
      : end.children.flatMap((child) => (child.type === 'node_stmt' ? [String(child.node_id.id)] : []));

  function read(statement: Stmt, isOneWay: boolean): void {
    if (statement.type === 'subgraph') for (const child of statement.children) read(child, isOneWay);
    if (statement.type === 'node_stmt') {
      const name = String(statement.node_id.id);
      const cell = graph.vertex(name, lineOf(name));
      const [x, y] = attribute(statement.attr_list, 'pos')?.split(',').map(parseFloat) ?? [];
      // In DOT, y counts upwards.
      if (Number.isFinite(x + y)) graph.place(cell, { x, y: -y });
      const estimate = attribute(statement.attr_list, 'h');
      if (estimate !== undefined) graph.estimate(name, estimate, lineOf(name, estimate));
    }
    if (statement.type !== 'edge_stmt') return;
    const label = attribute(statement.attr_list, 'label')?.trim();
    const cost = isNumber(label)
      ? label
      : COST_ATTRIBUTES.map((name) => attribute(statement.attr_list, name)).find(Boolean);
    const ends = statement.edge_list.map(namesIn);
    for (let index = 1; index < ends.length; index++)
      for (const from of ends[index - 1])
        for (const to of ends[index])
          graph.edge({ from, to, cost, line: lineOf(from, to, cost ?? ''), isOneWay });
  }

  const [first, second] = parsed(text);
  if (second) throw new InputError('There is more than one graph here. Give one at a time.');
  for (const statement of first.children) read(statement, first.type === 'digraph');
}

function parsed(text: string): ReturnType<typeof parse> {
  try {
    return parse(text.replace(/^```.*/gm, ''));
  } catch (error) {
    const { found, location } = error as { found?: string | null; location?: { start: { line: number } } };
    throw new InputError(
      found ? `In this DOT, ${quoted(found)} is out of place.` : 'This DOT is cut short.',
      location?.start.line,
    );
  }
}
