import { withEdge } from '../../src/graph/graph-edits';
import { edgesOf, NamedGraph } from '../../src/graph/named-graph';
import { fc } from './runs';

/** The road map and straight-line distances of Russell and Norvig, Artificial Intelligence: A Modern Approach. */
export const ROMANIA = `Arad Zerind 75
Arad Sibiu 140
Arad Timisoara 118
Zerind Oradea 71
Oradea Sibiu 151
Timisoara Lugoj 111
Lugoj Mehadia 70
Mehadia Drobeta 75
Drobeta Craiova 120
Sibiu Fagaras 99
Sibiu Rimnicu Vilcea 80
Rimnicu Vilcea Craiova 146
Rimnicu Vilcea Pitesti 97
Craiova Pitesti 138
Fagaras Bucharest 211
Pitesti Bucharest 101
Bucharest Giurgiu 90
Bucharest Urziceni 85
Urziceni Hirsova 98
Hirsova Eforie 86
Urziceni Vaslui 142
Vaslui Iasi 92
Iasi Neamt 87
Estimates:
Arad 366, Bucharest 0, Craiova 160, Drobeta 242, Eforie 161, Fagaras 176, Giurgiu 77, Hirsova 151, Iasi 226, Lugoj 244
Mehadia 241, Neamt 234, Oradea 380, Pitesti 100, Rimnicu Vilcea 193, Sibiu 253, Timisoara 329, Urziceni 80, Vaslui 199, Zerind 374
`;

/** Its edges as sorted texts, whatever the order of its vertices. */
export function edgeTexts(maze) {
  const name = (cell) => maze.nameOf(cell);
  return edgesOf(maze)
    .map(([one, other, cost]) => `${[name(one), name(other)].sort().join('|')}|${cost}`)
    .sort();
}

const NAMES = [
  'A',
  'B',
  'C',
  'x1',
  '7',
  'New York',
  'Timișoara',
  'Cluj-Napoca',
  'a,b',
  '"q"',
  '<b>&',
  '=1+1',
  'centre',
  "d'Or",
  '*_[',
];

/** A graph with awkward names, which may be in pieces. */
export const anyGraphData = fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 9 }).chain((names) =>
  fc
    .array(
      fc.tuple(
        fc.nat(names.length - 1),
        fc.nat(names.length - 1),
        fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 99_999 })),
      ),
      { maxLength: 16 },
    )
    .map((edges) =>
      edges
        .filter(([one, other]) => one !== other)
        .reduce((data, edge) => withEdge(data, ...edge), {
          vertices: names.map((name, cell) => ({
            name,
            x: 2 * (cell % 3),
            y: 2 * Math.floor(cell / 3),
            estimate: cell % 2,
          })),
          edges: [],
        }),
    ),
);

export const graphDataOf = ({ vertices, edges }) => ({ vertices, edges });

/** From edges such as 's t 10', with the vertices in the order given. */
export function graphOf(names, edges, isDirected = false) {
  const order = names.split(' ');
  return new NamedGraph({
    vertices: order.map((name, cell) => ({
      name,
      x: 2 * (cell % 3),
      y: 2 * Math.floor(cell / 3),
      estimate: 0,
    })),
    edges: edges.split(/,\s*/).map((edge) => {
      const [from, to, cost = 1] = edge.split(' ');
      return [order.indexOf(from), order.indexOf(to), Number(cost)];
    }),
    isDirected,
  });
}

/** Figures 24.6 and 23.1 of Cormen, Leiserson, Rivest and Stein, Introduction to Algorithms, third edition. */
export const CLRS_DIJKSTRA = graphOf(
  's t x y z',
  's t 10, s y 5, t x 1, t y 2, y t 3, y x 9, y z 2, x z 4, z s 7, z x 6',
  true,
);
export const CLRS_TREE = graphOf(
  'a b c d e f g h i',
  'a b 4, a h 8, b c 8, b h 11, c d 7, c f 4, c i 2, d e 9, d f 14, e f 10, f g 2, g h 1, g i 6, h i 7',
);

/** A graph's edges in its own order, as in "A-B:3" or, if they are one-way, "A>B:3". */
export const edgesInWords = ({ names, edges, isDirected }) =>
  edges.map(([from, to, cost]) => `${names[from]}${isDirected ? '>' : '-'}${names[to]}:${cost}`).join(' ');
