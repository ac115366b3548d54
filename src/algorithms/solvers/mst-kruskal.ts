import { DisjointSets } from '../../graph/collections/disjoint-sets';
import { EdgeQueue } from '../../graph/collections/edge-queue';
import type { Graph } from '../../graph/graph';
import { edgesOf, type WeightedEdge } from '../../graph/named-graph';
import type { TreeSearch } from '../algorithm';
import { step, type Steps } from '../step';

export function* kruskal(
  graph: Graph,
  { breakTie }: TreeSearch,
): Steps<WeightedEdge[]> {
  const tree: WeightedEdge[] = [];
  const sets = new DisjointSets(graph.size);
  const queue = new EdgeQueue(edgesOf(graph), breakTie);
  yield step('sort').remember(queue.size);

  while (!queue.isEmpty && tree.length < graph.size - 1) {
    const [from, to, cost] = queue.takeCheapest();

    if (sets.together(from, to)) {
      yield step('reject', to, from).mark('rejected').note(cost);
    } else {
      sets.merge(from, to);
      tree.push([from, to, cost]);
      yield step('accept', to, from).mark('accepted').mark('merged').note(cost);
    }
  }

  yield step('done');
  return tree;
}
