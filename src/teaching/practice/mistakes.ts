/** The kinds of wrong move, each with the slug of the lesson that teaches the point. */
export const MISTAKES = {
  'took-newest': { name: 'Took the newest cell, as a stack would', lesson: 'flood' },
  'took-oldest': { name: 'Went to an older branch, as a queue would', lesson: 'queue-or-stack' },
  'out-of-turn': { name: 'Took a cell that is not at the front of the queue', lesson: 'flood' },
  'not-waiting': { name: 'Took a cell that is not in the frontier', lesson: 'flood' },
  'through-wall': { name: 'Went through a wall', lesson: 'flood' },
  relabelled: { name: 'Gave a cell a second distance', lesson: 'break-bfs' },
  jumped: { name: 'Jumped to a cell that is not a neighbour', lesson: 'flood' },
  stayed: { name: 'Stayed on the current cell', lesson: 'flood' },
  miscounted: { name: 'Miscounted a distance', lesson: 'flood' },
  'counted-up': { name: 'Stepped to a number that is not smaller', lesson: 'walk-back' },
  'fewest-moves': { name: 'Took the fewest moves rather than the lowest cost', lesson: 'dijkstra' },
  'not-cheapest': { name: 'Took a cell that is not the cheapest in the frontier', lesson: 'dijkstra' },
  'kept-label': { name: 'Kept the old distance when a cheaper route was found', lesson: 'dijkstra' },
  'raised-label': { name: 'Replaced a label by a higher one', lesson: 'trace-table' },
  'ignored-cost': { name: 'Counted 1 for a passage that costs more', lesson: 'dijkstra' },
  'wrong-sum': { name: 'Added up a cost wrongly', lesson: 'dijkstra' },
  'only-h': { name: 'Used only the estimate, as greedy search would', lesson: 'a-star' },
  'only-g': { name: 'Used only the cost so far, as Dijkstra would', lesson: 'a-star' },
  'not-lowest-f': { name: 'Took a cell whose f is not the lowest', lesson: 'a-star' },
  'looks-farthest': { name: 'Picked the cell that looks farthest', lesson: 'longest-path' },
  'not-farthest': { name: 'Picked a cell that is not a farthest one', lesson: 'longest-path' },
  'one-flood': { name: 'Stopped after one flood', lesson: 'longest-path' },
  'same-flood': { name: 'Flooded again from the wrong cell', lesson: 'longest-path' },
  'missed-edge': { name: 'Left an edge out', lesson: 'maze-is-a-graph' },
  'one-way': { name: 'Wrote an edge from one end only', lesson: 'maze-is-a-graph' },
  'extra-edge': { name: 'Wrote an edge that is not there', lesson: 'maze-is-a-graph' },
  'wrong-weight': { name: 'Wrote the wrong weight', lesson: 'maze-is-a-graph' },
  revisited: { name: 'Went into a visited cell', lesson: 'maze-is-a-tree' },
  'made-loop': { name: 'Joined two cells of one set', lesson: 'joining-sets' },
  'skipped-join': { name: 'Skipped a wall between two sets', lesson: 'joining-sets' },
  'backed-early': { name: 'Backed up while a neighbour was still unvisited', lesson: 'backtracker' },
  'left-stack': { name: 'Did not back up along the stack', lesson: 'backtracker' },
  'hunted-early': { name: 'Left the walk before it was stuck', lesson: 'hunt-and-kill' },
  'hunted-anywhere': { name: 'Restarted somewhere other than where the scan stops', lesson: 'hunt-and-kill' },
  'against-arrow': { name: 'Went against an arrow', lesson: 'one-way' },
  'edge-again': { name: 'Picked an edge that was tried already', lesson: 'cheapest-tree' },
  'closed-cycle': { name: 'Closed a cycle', lesson: 'cheapest-tree' },
  'rejected-join': { name: 'Rejected an edge that closes no cycle', lesson: 'cheapest-tree' },
  'left-tree': { name: 'Picked an edge away from the tree, as Kruskal might', lesson: 'cheapest-tree' },
  'from-newest': { name: 'Grew the tree only from its newest cell', lesson: 'cheapest-tree' },
  'by-distance': { name: 'Used the cost from the start, as Dijkstra would', lesson: 'cheapest-tree' },
  'kept-to-tree': { name: 'Kept next to the accepted edges, as Prim would', lesson: 'cheapest-tree' },
  'dearer-edge': { name: 'Missed a cheaper edge', lesson: 'cheapest-tree' },
  'wrong-total': { name: 'Added up the tree’s total wrongly', lesson: 'cheapest-tree' },
};
export type MistakeKind = keyof typeof MISTAKES;

/** A wrong move: its kind, and why it is wrong in this maze. */
export type Diagnosis = readonly [kind: MistakeKind, why: string];

/** What decides a mistake's name and its lesson. */
export interface Subject {
  isOnGraph?: boolean;
  carves?: boolean;
}

export function mistakeName(kind: MistakeKind, { isOnGraph }: Subject): string {
  const { name } = MISTAKES[kind];
  return isOnGraph ? name.replace('cell', 'vertex').replace('a passage', 'an edge') : name;
}

/** These two mistakes occur in both carving and searching, which have different lessons. */
export function lessonFor(kind: MistakeKind, { carves }: Subject): string {
  return carves && (kind === 'stayed' || kind === 'jumped') ? 'maze-is-a-tree' : MISTAKES[kind].lesson;
}
