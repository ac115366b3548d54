import { InputError } from '../input-error';
import type { Row } from '../text/table';
import type { Dict, Literal } from '../text/literal';
import { isNumber } from './fields';
import type { GraphBuilder, ListedEdge } from './graph-builder';

const BEGINS_A_LITERAL = /^[ \t]*(([\w.:<>[\] ]{1,80}=[ \t]*[\w.]*)?[[{(]|[\w.]+\(['"[(])/m;
const COST_KEYS = ['weight', 'cost', 'distance', 'length', 'w'];
const NEIGHBOUR_KEYS = ['to', 'node', 'target', 'name', 'vertex'];
const EDGE_KEYS = ['edges', 'links', 'graph'];
const ESTIMATE_KEYS = ['h', 'heuristic', 'heuristics', 'estimates'];

export const hasLiteral = (text: string): boolean => BEGINS_A_LITERAL.test(text);

const under = (node: Literal, keys: readonly string[]): Literal | undefined =>
  node.kind === 'dict' ? keys.map((key) => node.entries.get(key)?.value).find(Boolean) : undefined;

/** NetworkX writes a cost as {'weight': 7}, or as weight=7. */
function textOf(node: Literal): string {
  if (node.kind === 'text') return node.text.replace(/^weight ?= ?/, '');
  const cost = under(node, COST_KEYS);
  if (cost) return textOf(cost);
  if (node.kind === 'dict' && node.entries.size === 0) return '';
  throw new InputError('A name or a number is needed here.', node.line);
}

const isFlat = (node: Literal): node is Literal & { kind: 'list' } =>
  node.kind === 'list' && node.items[0]?.kind === 'text';

const isTable = (node: Literal): node is Literal & { kind: 'dict' } =>
  node.kind === 'dict' &&
  [...node.entries.values()].every(({ value }) => value.kind === 'text' && isNumber(value.text));

/** A list of dicts is a table with their keys for headings. */
function rowsOf(items: readonly Literal[]): Row[] {
  const keys = items[0]?.kind === 'dict' ? [...items[0].entries.keys()] : undefined;
  const rows = items.map((item) => {
    const values =
      item.kind === 'list' ? item.items : keys ? keys.flatMap((key) => under(item, [key]) ?? []) : [item];
    return { fields: values.map(textOf), line: item.line };
  });
  return keys ? [{ fields: keys, line: items[0].line }, ...rows] : rows;
}

function neighboursOf(node: Literal): Omit<ListedEdge, 'from'>[] {
  if (node.kind === 'dict')
    return [...node.entries].map(([to, { value, line }]) => ({ to, cost: textOf(value), line }));
  if (node.kind !== 'list') throw new InputError('A list or a dict of neighbours is needed here.', node.line);
  return node.items.map((item) => {
    const [to, cost, extra] =
      item.kind === 'list'
        ? item.items
        : item.kind === 'dict'
          ? [under(item, NEIGHBOUR_KEYS), under(item, COST_KEYS)]
          : [item];
    if (!to || extra) throw new InputError('A neighbour is a name, or a name and a cost.', item.line);
    const texts = [textOf(to), cost && textOf(cost)];
    // Programs that use a heap often put the cost first.
    if (texts[1] && isNumber(texts[0]) && !isNumber(texts[1])) texts.reverse();
    return { to: texts[0] ?? '', cost: texts[1], line: item.line };
  });
}

/** A graph as a program holds it: a dict of neighbours, or else rows, which may be edges or a matrix. */
export interface LiteralGraph {
  dict?: Dict;
  rows: Row[];
  /** The vertices' names, if the program lists them separately. */
  names?: string[];
  estimates?: Dict;
}

export function literalGraphIn(literals: readonly Literal[]): LiteralGraph {
  const nodes = literals.flatMap((node) => {
    const inner = under(node, EDGE_KEYS);
    if (inner)
      return [inner, under(node, ESTIMATE_KEYS) ?? [], under(node, ['nodes', 'vertices']) ?? []].flat();
    // Unwraps the single argument of a call.
    const [argument] = node.kind === 'list' && node.items.length === 1 ? node.items : [];
    return argument && argument.kind !== 'text' && !isFlat(argument) ? [argument] : [node];
  });
  const main = nodes.find((node) =>
    node.kind === 'list' ? node.items.length > 0 && !isFlat(node) : !isTable(node),
  );
  const lists = nodes.filter(isFlat);
  const found = {
    estimates: nodes.find(isTable)?.entries,
    names: main && lists.find(({ items }) => items.length > 1)?.items.map(textOf),
  };
  if (main?.kind === 'dict') return { ...found, dict: main.entries, rows: [] };
  return { ...found, rows: rowsOf(main?.kind === 'list' ? main.items : lists) };
}

export function readDict(dict: Dict, graph: GraphBuilder): void {
  for (const [from, { value, line }] of dict) {
    graph.vertex(from, line);
    for (const edge of neighboursOf(value)) graph.edge({ ...edge, from, isOneWay: true });
  }
}

export function readEstimateDict(dict: Dict, graph: GraphBuilder): void {
  for (const [name, { value, line }] of dict) graph.estimate(name, textOf(value), line);
}
