import type { Phase } from '../algorithms/algorithm';
import { DEFAULT_VIEW, type View } from '../drawing/view';
import { readGraph } from '../formats/graphs/read-graph';
import { readMazeOrGraph } from '../formats/read-any';
import type { GraphForm } from '../formats/read-options';
import type { Cell } from '../graph/graph';
import type { Job } from '../graph/job';
import { readCompareLink } from '../links/compare-link';
import { readExploreLink } from '../links/explore-link';
import { packGraph } from '../links/packed-graph';
import { packMask } from '../links/packed-mask';
import { packMaze } from '../links/packed-maze';
import { HexGrid } from '../maze/hex-grid';
import { maskWhere, type Mask } from '../maze/mask';
import { Cursor, type Frame } from '../run/cursor';
import { algorithmsOfRun, PHASE_IDS } from '../run/phases';
import { prepareRace } from '../run/race';
import { Timeline } from '../run/timeline';
import { CLRS_DIJKSTRA, ROMANIA, SEVEN_TOWNS } from './example-graphs';

export interface Example {
  title: string;
  sentence: string;
  /** An ordinary link. With `phases`, the step `end` is the end of the last phase named. */
  hash: string;
}

const SIDEWINDER = 'gen=sidewinder&rows=48&cols=48&seed=3';
const FLOODED = 'flood=all&numbers=off&arrows=off&phases=carve,solve&step=end';
const SOLVED = 'phases=solve,walk-back&step=end';
const explore = (query: string): string => `#/explore?v=1&${query}`;
const graph = (text: string, as: GraphForm): string => `maze=${packMaze(readGraph(text, { as }).maze)}`;

const drawn = (text: string, as: 'costs' | 'maze'): string =>
  `maze=${packMaze(readMazeOrGraph(text, { as }).maze)}`;

const FIELD = 'gen=terrain&rows=40&cols=60&seed=3&diagonals=clear&numbers=off&arrows=off';
const DIGITS = ['319784962', '128975381', '921164297', '876298173', '549311982', '967892118'].join('\n');
const SHORT_WALL = ['S.......', '..#.....', '..#.....', '........', '.......G'].join('\n');

/** A day's walk in made-up hills. The estimates are consistent, and aim at Summit. */
const HILL_PATHS = `graph {
  Gate [pos="0,0", h=68]; Mill [pos="2.2,1.8", h=52]; Ford [pos="2.6,-1.6", h=56]
  Farm [pos="0.4,3.4", h=62]; Wood [pos="5,0.2", h=36]; Quarry [pos="5,3.4", h=34]
  Marsh [pos="5.6,-2.6", h=42]; Tarn [pos="7.8,-1", h=18]; Ridge [pos="7.6,2.8", h=14]; Summit [pos="9.6,1.2", h=0]
  Gate -- Mill [label=18]; Gate -- Ford [label=16]; Gate -- Farm [label=20]; Farm -- Mill [label=14]
  Farm -- Quarry [label=30]; Mill -- Wood [label=20]; Mill -- Quarry [label=19]; Ford -- Wood [label=25]
  Ford -- Marsh [label=18]; Marsh -- Tarn [label=24]; Wood -- Tarn [label=21]; Wood -- Summit [label=48]
  Quarry -- Ridge [label=22]; Wood -- Ridge [label=26]; Tarn -- Summit [label=19]; Ridge -- Summit [label=15]
}`;

const SIX_VERTICES = 'A-B 4, A-C 9, B-C 3, B-D 11, C-D 2, C-E 7, D-E 1, D-F 8, E-F 4';

function ring(): Mask {
  const grid = new HexGrid(21, 21);
  const fromMiddle = (cell: Cell): number => grid.lineBetween(cell, grid.landmark(0.5, 0.5));
  return maskWhere(grid, (cell) => fromMiddle(cell) < 3.2 || fromMiddle(cell) > 9.3);
}

export const EXAMPLES: Record<string, Example[]> = {
  Routes: [
    {
      title: 'Breadth-first search (BFS)',
      sentence:
        'The search spreads out from the start, nearest cells first. Press Play to watch it reach the goal.',
      hash: explore('gen=prim&rows=9&cols=13&seed=2&start=centre&arrows=off&phases=solve,walk-back&step=330'),
    },
    {
      title: 'BFS: distances and a shortest path',
      sentence:
        'Each number counts the moves from the start. The route goes from the goal to ever smaller numbers, down to 0.',
      hash: explore(`gen=kruskal&rows=6&cols=8&seed=4&flood=all&${SOLVED}`),
    },
    {
      title: 'BFS: two shortest paths that tie',
      sentence:
        'This maze has loops. Walking back from the goal, two cells are equally near the start, so either will do.',
      hash: explore('gen=kruskal&rows=6&cols=8&seed=2&braid=100&flood=all&phases=solve,walk-back&step=181'),
    },
    {
      title: 'Shortest path in a Sidewinder maze',
      sentence:
        'The top row of a Sidewinder maze is one corridor. The route between the bottom corners goes all the way up to it.',
      hash: explore(`${SIDEWINDER}&start=bottom-left&numbers=off&arrows=off&ramp=green&flood=all&${SOLVED}`),
    },
    {
      title: 'Longest path in a Sidewinder maze',
      sentence: 'The longest path starts near the bottom, goes along the top row, and comes down again.',
      hash: explore(
        `${SIDEWINDER}&root=top-left&numbers=off&arrows=off&ramp=orange&phases=find-a,find-b,longest&step=end`,
      ),
    },
  ],
  'Costs, tables and text': [
    {
      title: 'Dijkstra: a distance is lowered',
      sentence:
        'Dijkstra has just found a cheaper route to a cell in the frontier. This is called relaxation.',
      hash: explore(
        'gen=kruskal&rows=4&cols=5&seed=10&braid=100&costs=on&solver=dijkstra&phases=solve,walk-back&step=63',
      ),
    },
    {
      title: 'Dijkstra: a trace table',
      sentence:
        'A search of six cells, written out as in an exam, with a row for each cell that is examined.',
      hash: explore(
        'gen=kruskal&rows=2&cols=3&seed=6&braid=100&costs=on&solver=dijkstra&panel=trace&phases=solve&step=end',
      ),
    },
    {
      title: 'A* compared with Dijkstra',
      sentence: 'Their routes are equally short, and A* examines fewer than half as many cells.',
      hash: '#/compare?v=1&race=solvers&with=dijkstra,astar&rows=14&cols=18&seed=2&braid=100&start=c7&goal=p7&step=end',
    },
    {
      title: 'A maze as text',
      sentence: 'The maze as a program would print it, with the distances along its route.',
      hash: explore(`gen=backtracker&rows=5&cols=7&seed=2&view=text&${SOLVED}`),
    },
  ],
  'Terrain and diagonals': [
    {
      title: 'Dijkstra on terrain',
      sentence:
        'Each line joins places that cost the same to reach from the centre. The lines are far apart on grass, and close in forest and water.',
      hash: explore(`${FIELD}&solver=dijkstra&start=centre&flood=all&${SOLVED}`),
    },
    {
      title: 'A* on a map of hexagons',
      sentence:
        'This map is like a strategy game’s. Grass costs the least, so the route stays mostly on grass.',
      hash: explore(`gen=terrain&shape=hex&rows=11&cols=19&seed=5&solver=astar&arrows=off&${SOLVED}`),
    },
    {
      title: 'Dijkstra on a grid of digits',
      sentence:
        'A move costs the digit in the cell that it enters. Cells are named by row and column from 0, as in a program.',
      hash: explore(`${drawn(DIGITS, 'costs')}&solver=dijkstra&axes=numbers&arrows=off&${SOLVED}`),
    },
    {
      title: 'A*: an estimate that is too high',
      sentence:
        'With diagonal moves, Manhattan distance can be too high. Here A* misses the cheapest route, which is dotted.',
      hash: explore(
        `${drawn(SHORT_WALL, 'maze')}&diagonals=clear&solver=astar&estimate=manhattan&arrows=off&${SOLVED}`,
      ),
    },
  ],
  Graphs: [
    {
      title: 'Adjacency list: a maze as a graph',
      sentence:
        'Each cell is a vertex, and each passage is an edge. BFS is reading the highlighted row of the adjacency list.',
      hash: explore(
        'gen=kruskal&rows=3&cols=4&seed=4&braid=50&view=graph&panel=list&phases=solve,walk-back&step=30',
      ),
    },
    {
      title: 'Dijkstra: an exam question',
      sentence: 'A weighted graph of six vertices, with the trace table of the search.',
      hash: explore(`${graph(SIX_VERTICES, 'edges')}&solver=dijkstra&panel=trace&${SOLVED}`),
    },
    {
      title: 'A* on a walking map',
      sentence:
        'Each place has an estimate of the minutes to the summit, so A* does not need to examine them all.',
      hash: explore(`${graph(HILL_PATHS, 'dot')}&solver=astar&${SOLVED}`),
    },
    {
      title: 'Dijkstra on a directed graph',
      sentence:
        'Figure 24.6 of the book Introduction to Algorithms. From s, the least cost is 8 to t, 9 to x, 5 to y and 7 to z.',
      hash: explore(`maze=${packGraph(CLRS_DIJKSTRA)}&solver=dijkstra&start=s&goal=x&panel=trace&${SOLVED}`),
    },
    {
      title: 'A* on the map of Romania',
      sentence:
        'The road map from Russell and Norvig’s textbook. A* finds the cheapest route from Arad to Bucharest, which costs 418.',
      hash: explore(`maze=${packGraph(ROMANIA)}&solver=astar&start=Arad&goal=Bucharest&${SOLVED}`),
    },
    {
      title: 'Minimum spanning tree: Kruskal',
      sentence:
        'Kruskal has joined seven vertices with a total weight of 36. It rejected each edge that would have closed a cycle.',
      hash: explore(`maze=${packGraph(SEVEN_TOWNS)}&solver=mst-kruskal&panel=trace&phases=solve&step=end`),
    },
  ],
  Shapes: [
    {
      title: 'A maze of hexagons',
      sentence: 'BFS works in the same way where a cell has up to six neighbours.',
      hash: explore(`gen=wilson&shape=hex&rows=4&cols=7&seed=3&flood=all&arrows=off&ramp=orange&${SOLVED}`),
    },
    {
      title: 'A circular maze',
      sentence: 'The colours show the distance from the centre. The route leads to the outer ring.',
      hash: explore(
        `gen=backtracker&shape=polar&rows=14&seed=6&start=centre&flood=all&numbers=off&arrows=off&ramp=viridis&${SOLVED}`,
      ),
    },
    {
      title: 'A maze of triangles',
      sentence: 'Kruskal carved these cells with three sides. The colours show the distance from the centre.',
      hash: explore(`gen=kruskal&shape=triangle&rows=16&cols=41&seed=2&start=centre&ramp=green&${FLOODED}`),
    },
    {
      title: 'A maze with a hole',
      sentence:
        'A mask leaves some cells out, which gives the maze its shape. The route goes round the hole.',
      hash: explore(
        `gen=wilson&shape=hex&mask=${packMask(ring())}&seed=4&flood=all&numbers=off&arrows=off&ramp=purple&${SOLVED}`,
      ),
    },
  ],
  'Patterns that generators make': [
    {
      title: 'Binary Tree: even colours',
      sentence:
        'The colours show the distance from the top right. Every route to that corner goes only north and east, so they change evenly.',
      hash: explore(
        `gen=binary-tree&rows=40&cols=56&seed=1&start=top-right&goal=bottom-left&ramp=purple&${FLOODED}`,
      ),
    },
    {
      title: 'Sidewinder: routes go down',
      sentence:
        'The colours show the distance from the top left. Once a route from there leaves the top row, it never goes up again.',
      hash: explore(`gen=sidewinder&rows=40&cols=56&seed=1&ramp=orange&${FLOODED}`),
    },
    {
      title: 'Hunt-and-Kill: sharp changes of colour',
      sentence:
        'The colours show the distance from the centre, with the walls hidden. Cells that are side by side can be far apart by any route.',
      hash: explore(
        `gen=hunt-and-kill&rows=120&cols=170&seed=1&start=centre&ramp=magma&walls=off&${FLOODED}`,
      ),
    },
    {
      title: 'Recursive Backtracker: patches of colour',
      sentence:
        'The colours show the distance from the centre. Long, winding passages fill one region after another.',
      hash: explore(
        `gen=backtracker&rows=120&cols=170&seed=1&start=centre&ramp=viridis&walls=off&${FLOODED}`,
      ),
    },
  ],
};

export interface ExampleFrames {
  /** One frame, or in a race one for each runner. */
  frames: Frame[];
  view: View;
}

/** Records an example up to the frame that its link opens at. */
export function* recordExample({ hash }: Example): Job<ExampleFrames> {
  const [path, query] = hash.split('?');
  if (path === '#/compare') {
    const { kind, runners, setup } = readCompareLink(query);
    const entered = yield* prepareRace(kind, runners, setup);
    return { frames: entered.map((runner) => runner.standingAt(runner.steps).frame), view: DEFAULT_VIEW };
  }
  const { setup, view, step, phases = PHASE_IDS } = readExploreLink(query);
  const isShown = ({ id }: Phase): boolean => phases.includes(id);
  const all = algorithmsOfRun(setup);
  const needed = all.slice(0, all.findLastIndex((algorithm) => algorithm.phases.some(isShown)) + 1);
  const timeline = yield* new Timeline(setup, needed).recordJob();
  const last = timeline.spans.findLast(isShown)?.end ?? 0;
  return { frames: [new Cursor(timeline).seek(step === 'end' ? last : step)], view };
}
