// What the editor says of a maze or a graph, from its finished run.
import { byId, SOLVERS } from '../../../algorithms/catalogue';
import { termsOf } from '../../../algorithms/terms';
import { counted, formatNumber } from '../../../algorithms/words';
import { addCosts, routeCost } from '../../../graph/costs';
import { isTree, type Measures } from '../../../graph/measures';
import { isGraph, type MazeOrGraph } from '../../../maze/maze-or-graph';
import type { Timeline } from '../../../run/timeline';

export interface Fact {
  name: string;
  value: string;
  isNotable?: boolean;
}

function resultFact({ findings, setup, plan }: Timeline, maze: MazeOrGraph, { components }: Measures): Fact {
  const { route, best, tree } = findings;
  const { shortName } = byId(SOLVERS, setup.solver);
  if (tree) {
    const total = tree.reduce((sum, [, , cost]) => addCosts(sum, cost), 0);
    return {
      name: `${shortName} ${components > 1 ? 'forest' : 'tree'}`,
      value: `${counted(tree.length, termsOf(plan.grid).passage)}, total ${formatNumber(total)}`,
    };
  }
  const name = `${shortName} route`;
  if (!route) return { name, value: best ? 'misses the route' : 'no route', isNotable: true };
  const cost = maze.hasCosts ? `, cost ${formatNumber(routeCost(maze, route))}` : '';
  return { name, value: `${counted(route.length - 1, 'move')}${cost}` };
}

/** There is none where the run has no two floods. */
function diameterFacts({ spans, findings: { exactDiameter } }: Timeline, measures: Measures): Fact[] {
  const floods = spans.findLast(({ subject }) => subject === 'diameter');
  if (!floods) return [];
  const found = counted(floods.farthest, 'move');
  const fact = (value: string): Fact[] => [{ name: 'Diameter', value }];
  if (isTree(measures) || exactDiameter === floods.farthest) return fact(found);
  if (typeof exactDiameter !== 'number') return fact(`at least ${found}`);
  return fact(`${counted(exactDiameter, 'move')}, but two floods find only ${found}`);
}

export function factsOf(timeline: Timeline): Fact[] {
  const { maze, measures } = timeline.findings;
  if (!maze || !measures) return [];
  const { loops, components } = measures;
  const result = resultFact(timeline, maze, measures);
  const islands = {
    name: 'Islands',
    value: components > 1 ? `${formatNumber(components)} separate pieces` : 'none',
    isNotable: components > 1,
  };
  // The count of loops takes no notice of arrows, so it would mislead.
  if (maze.isDirected)
    return [
      result,
      islands,
      {
        name: 'Directed',
        value: 'the two floods, the diameter, spanning trees and beads need two-way edges',
      },
    ];
  return [
    result,
    {
      name: isGraph(maze) ? 'Independent cycles' : 'Loops',
      value: loops > 0 ? formatNumber(loops) : 'none',
      isNotable: loops > 0 && !isGraph(maze),
    },
    islands,
    ...diameterFacts(timeline, measures),
  ];
}
