// A graph as it travels in a link: graph.DATA, where DATA is deflated JSON in base64url. The JSON is a list of
// vertices, each [name, x, y, estimate], and a list of edges, each [from, to, cost]. A directed graph has `true` after them.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { VERTEX_NAME } from '../formats/graphs/fields';
import { isExact } from '../graph/costs';
import { finish } from '../graph/job';
import { MAX_COORDINATE, MAX_ESTIMATE, MAX_VERTICES, NamedGraph, type GraphData } from '../graph/named-graph';
import type { MazeOrGraph } from '../maze/maze-or-graph';
import { pack, unpack } from './envelope';

const HEADER = 'graph';
export const GRAPH_PREFIX = `${HEADER}.`;
/** Above the largest graph. */
const MAX_BYTES = 1_000_000;

const PLACE = v.pipe(v.number(), v.minValue(-MAX_COORDINATE), v.maxValue(MAX_COORDINATE));
const CELL = v.pipe(v.number(), v.integer(), v.minValue(0));
const ESTIMATE = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_ESTIMATE), v.check(isExact));
const PACKED = v.strictTuple([
  v.pipe(
    v.array(v.strictTuple([VERTEX_NAME, PLACE, PLACE, ESTIMATE])),
    v.nonEmpty(),
    v.maxLength(MAX_VERTICES),
    v.check((vertices) => new Set(vertices.map(([name]) => name)).size === vertices.length),
  ),
  v.array(v.strictTuple([CELL, CELL, v.number()])),
  v.optional(v.literal(true)),
]);

export function packGraph({ vertices, edges, isDirected }: GraphData): string {
  const packed = [vertices.map(({ name, x, y, estimate }) => [name, x, y, estimate]), edges];
  return pack(HEADER, strToU8(JSON.stringify(isDirected ? [...packed, true] : packed)));
}

/** Null where the text is damaged. */
export function unpackGraph(text: string): MazeOrGraph | null {
  const bytes = finish(unpack(text.slice(GRAPH_PREFIX.length), MAX_BYTES));
  if (!bytes) return null;
  try {
    const [vertices, edges, isDirected] = v.parse(PACKED, JSON.parse(strFromU8(bytes)));
    return new NamedGraph({
      vertices: vertices.map(([name, x, y, estimate]) => ({ name, x, y, estimate })),
      edges,
      isDirected,
    });
  } catch {
    return null;
  }
}
