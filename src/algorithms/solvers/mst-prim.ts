import { range } from 'd3-array';
import { CellSet } from '../../graph/collections/cell-set';
import { EdgeQueue } from '../../graph/collections/edge-queue';
import type { Cell, Graph } from '../../graph/graph';
import type { WeightedEdge } from '../../graph/named-graph';
import type { TreeSearch } from '../algorithm';
import { step, type Steps } from '../step';

export function* prim(
  graph: Graph,
  { start, breakTie }: TreeSearch,
): Steps<WeightedEdge[]> {
  const tree: WeightedEdge[] = [];
  const inTree = new CellSet(graph.size);
  const queue = new EdgeQueue([], breakTie);

  function* join(cell: Cell): Steps {
    inTree.add(cell);
    for (const next of graph.neighbours(cell)) {
      if (inTree.has(next)) continue;
      const cost = graph.cost(cell, next);
      queue.add([cell, next, cost]);
      yield step('offer', next, cell).mark('waiting').note(cost);
    }
  }

  // A graph in pieces needs a root in each.
  for (const root of [start, ...range(graph.size)]) {
    if (inTree.has(root)) continue;
    if (root === start) yield step('begin', root).mark('accepted');
    else if (graph.neighbours(root).length === 0) continue;
    else yield step('restart', root).mark('accepted');
    yield* join(root);

    while (!queue.isEmpty && tree.length < graph.size - 1) {
      const [from, to, cost] = queue.takeCheapest();
      if (inTree.has(to)) {
        yield step('reject', to, from).mark('rejected').note(cost);
        continue;
      }
      tree.push([from, to, cost]);
      yield step('accept', to, from).mark('accepted').note(cost);
      yield* join(to);
    }
  }

  yield step('done');
  return tree;
}
