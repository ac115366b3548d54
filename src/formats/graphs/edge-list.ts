import { DisjointSets } from '../../graph/collections/disjoint-sets';
import { InputError } from '../input-error';
import type { Row } from '../text/table';
import { isNumber } from './fields';
import type { GraphBuilder } from './graph-builder';
import { COST_HEADING, END_HEADING } from './headings';

/** Whether rows are more likely edges than prose, or than a damaged maze. */
export function areClearlyEdges(rows: readonly Row[]): boolean {
  const edges = rows.filter(({ fields }) => fields.length > 1).map(({ fields }) => fields);
  const names = edges.flatMap((fields) => fields.slice(0, 2));
  const distinct = new Set(names).size;
  const isWeighted = (fields: string[]): boolean => fields.length > 2 && isNumber(fields.at(-1));
  if (2 * edges.length <= rows.length || !names.every((name) => /[\p{L}\p{N}]/u.test(name))) return false;
  const loops = edges.filter(([one, other]) => one === other).length;
  if (names.every(isNumber)) return loops === 0 && distinct > 2 && edges.every(({ length }) => length <= 3);
  if (4 * loops > edges.length + 1) return false;
  return (
    2 * edges.filter(isWeighted).length >= edges.length ||
    (distinct < names.length && edges.every(({ length }) => length === 2)) ||
    (distinct === 2 && names.every(({ length }) => length === 1))
  );
}

/** A grid of costs three wide looks like numbered edges, but usually skips numbers or is disconnected. */
function mayBeGridOfCosts(rows: readonly Row[]): boolean {
  if (rows.length < 2 || !rows.every(({ fields }) => fields.length === 3 && fields.every(isNumber)))
    return false;
  const edges = rows.map(({ fields }) => fields.slice(0, 2).map(Number));
  const vertices = [...new Set(edges.flat())];
  const pieces = new DisjointSets(vertices.length);
  for (const [one, other] of edges) pieces.merge(vertices.indexOf(one), vertices.indexOf(other));
  return pieces.count > 1 || Math.max(...vertices) - Math.min(...vertices) >= vertices.length;
}

/** Rows of two names and perhaps a cost, with or without headings. A row of one name is a vertex. */
export function readEdgeRows(rows: readonly Row[], graph: GraphBuilder, isOneWay = false): void {
  const [first, ...rest] = rows;
  const hasCost = ({ fields }: Row): boolean => isNumber(fields.at(-1));
  const isNamedBelow = (name: string): boolean => rest.some(({ fields }) => fields.includes(name));
  const heads = first.fields;
  const isAboveCosts = heads.length > 2 && !hasCost(first) && rest.length > 0 && rest.every(hasCost);
  const isHeader =
    heads.filter((head) => END_HEADING.test(head) && !isNamedBelow(head)).length >= 2 ||
    ((heads.join() === 'u,v' || isAboveCosts) && !heads.some(isNamedBelow));
  const costAt = isHeader ? heads.findIndex((head) => COST_HEADING.test(head)) : -1;
  const ends = isHeader ? [...heads.keys()].filter((index) => END_HEADING.test(heads[index])) : [];
  const [fromAt, toAt] = ends.length === 2 ? ends : costAt === 0 ? [1, 2] : [0, 1];
  for (const { fields, line } of isHeader ? rest : rows) {
    if (fields.length > Math.max(3, isHeader ? heads.length : 0))
      throw new InputError(
        `An edge is two names and perhaps a cost, and this has ${fields.length} values.`,
        line,
      );
    const cost = fields[costAt >= 0 ? costAt : toAt + 1];
    if (fields.length === 1) graph.vertex(fields[0], line);
    else graph.edge({ from: fields[fromAt] ?? '', to: fields[toAt] ?? '', cost, line, isOneWay });
  }
  if (!isOneWay && mayBeGridOfCosts(rows))
    graph.warnings.push(
      'Each row was read as an edge: two vertices and a cost. If this is a grid with a cost in each cell, Mazewalk cannot read it.',
    );
}
