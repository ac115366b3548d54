// What must be so for each thing that practice says to be true, judged from a referee's books (`b`).
// In a sentence, @ stands for a cell, % for a list of cells, # for a number, #s for a sum and #m for so many moves.
// The books also hold the `legal` moves, what the turn `wants`, and the wrong `move`.
import { passagesOf } from './brute-force';
import { areJoined, cheapestForests } from './own-mazes';
import { least } from './referees';

const same = (one, other) => `${one.toSorted()}` === `${other.toSorted()}`;
const isStuck = (b) => b.fresh().length === 0;
const isNear = (b) => b.apart(b.current, b.move) === 1;
const isOpen = (b) => b.exits(b.current).includes(b.move);
const isJoined = (b) => b.distances(b.wall[0])[b.wall[1]] < Infinity;
const isLeast = (b, measure) => least(b.waiting, measure).includes(b.move);
const isOutranked = (b) => b.waiting.includes(b.move) && !isLeast(b, b.rank);
const depthOf = (b) => (cell) => b.distances(b.start)[cell];
const estimateOf = (b) => (cell) => b.apart(cell, b.goal);
const labelOf = (b) => (cell) => b.labels.get(cell);
const isSum = (b, cell, cost, toll) =>
  cell === b.current && cost === b.labels.get(cell) && toll === b.toll(cell, b.asked);
const isOnePast = (b, cell, distance) =>
  cell === b.current && distance === depthOf(b)(cell) && depthOf(b)(b.asked) === distance + 1;
const isFreeChoice = (b, cell) => cell === b.current && same(b.legal, b.fresh());
const mustBackUp = (b, cell) => cell === b.current && isStuck(b) && same(b.legal, [b.stack.at(-2)]);
const isOn = (b, cell) => cell === b.current;
const looksFarthest = (b) => least(b.cells, (cell) => -b.apart(cell, b.from)).includes(b.move);
const isShortOfFarthest = (b) => b.distances(b.from)[b.move] < b.farthestFrom(b.from);

const slipOf = (b) => ({ ...b.slips.get(b.move), toll: b.toll(b.current, b.slips.get(b.move).cell) });
const isLeftOut = (b, cell = slipOf(b).cell) =>
  cell === slipOf(b).cell && slipOf(b).wrong === 0 && slipOf(b).toll > 0;

/** The edge that was picked, or that is waiting for its verdict. */
const edgeOf = (b) => (b.wants === 'edge' ? b.passages[b.move] : b.edge);
const isEdge = (b, ...ends) => same(ends, edgeOf(b).slice(0, 2));
const closesCycle = (b, edge = edgeOf(b)) => areJoined(b.tree, ...edge);
const endsInTree = (b, edge = edgeOf(b)) => edge.slice(0, 2).filter((end) => b.labels.has(end));
const costOf = (edge) => edge[2];
const sumOf = (edges) => edges.reduce((sum, edge) => sum + costOf(edge), 0);
const cheapestNow = (b) => costOf(b.passages[b.legal[0]]);
const isDearer = (b, cost, lower) => cost === costOf(edgeOf(b)) && lower === cheapestNow(b) && lower < cost;
const isCheapestFromNewest = (b) =>
  least(
    b.leadingOut().filter((edge) => endsInTree(b, edge)[0] === b.current),
    costOf,
  ).includes(edgeOf(b));
const isDijkstrasEdge = (b) =>
  least(b.leadingOut(), (edge) => b.labels.get(endsInTree(b, edge)[0]) + costOf(edge)).includes(edgeOf(b));
const touchesTree = (b, edge) =>
  b.tree.some((other) => other.slice(0, 2).some((end) => edge.slice(0, 2).includes(end)));
const cheaperUntried = (b) => b.untried().filter((edge) => costOf(edge) < costOf(edgeOf(b)));
const isPrimsEdge = (b) =>
  touchesTree(b, edgeOf(b)) &&
  cheaperUntried(b).every((edge) => closesCycle(b, edge) || !touchesTree(b, edge));

/** By the mistake's name, as the learner reads it. */
export const NAMES = {
  'Took the newest cell, as a stack would': (b) => b.move === b.waiting.at(-1),
  'Went to an older branch, as a queue would': (b) =>
    !b.labels.has(b.move) && b.stack.slice(0, -1).some((cell) => b.exits(cell).includes(b.move)),
  'Took a cell that is not at the front of the queue': (b) => b.waiting.indexOf(b.move) > 0,
  'Took a cell that is not in the frontier': (b) => !b.waiting.includes(b.move),
  'Went through a wall': (b) => isNear(b) && !isOpen(b),
  'Gave a cell a second distance': (b) => b.labels.has(b.move),
  'Jumped to a cell that is not a neighbour': (b) => b.apart(b.current, b.move) > 1,
  'Stayed on the current cell': (b) => b.move === b.current,
  'Miscounted a distance': (b) => b.wants === 'number',
  'Stepped to a number that is not smaller': (b) => b.labels.get(b.move) >= b.labels.get(b.current),
  'Took the fewest moves rather than the lowest cost': (b) =>
    b.wants === 'cell' && isLeast(b, depthOf(b)) && !isLeast(b, labelOf(b)),
  'Took a cell that is not the cheapest in the frontier': (b) =>
    b.waiting.includes(b.move) && !isLeast(b, labelOf(b)),
  'Kept the old distance when a cheaper route was found': (b) =>
    b.move === b.labels.get(b.asked) && b.legal[0] < b.move,
  'Counted 1 for a passage that costs more': (b) =>
    b.move === b.labels.get(b.current) + 1 && b.toll(b.current, b.asked) > 1,
  'Added up a cost wrongly': (b) => b.move !== b.labels.get(b.current) + b.toll(b.current, b.asked),
  'Used only the estimate, as greedy search would': (b) => isLeast(b, estimateOf(b)),
  'Used only the cost so far, as Dijkstra would': (b) => isLeast(b, labelOf(b)),
  'Took a cell whose f is not the lowest': isOutranked,
  'Picked the cell that looks farthest': looksFarthest,
  'Picked a cell that is not a farthest one': isShortOfFarthest,
  'Stopped after one flood': (b) => b.move === (b.wants === 'number' ? b.farthestFrom(b.root) : 0),
  'Flooded again from the wrong cell': (b) => b.wants[b.move] === 'Flood from the root again',
  'Replaced a label by a higher one': (b) => b.move > b.labels.get(b.asked),
  'Left an edge out': isLeftOut,
  'Wrote an edge from one end only': (b) => isLeftOut(b) && slipOf(b).cell < b.current,
  'Wrote an edge that is not there': (b) => slipOf(b).wrong > 0 && !slipOf(b).toll,
  'Wrote the wrong weight': (b) => slipOf(b).wrong > 0 && slipOf(b).toll > 0,
  'Picked an edge that was tried already': (b) => [...b.tree, ...b.tried].includes(edgeOf(b)),
  'Closed a cycle': (b) => closesCycle(b) && !b.tree.includes(edgeOf(b)),
  'Rejected an edge that closes no cycle': (b) => b.wants[b.move] === 'Reject' && !closesCycle(b),
  'Picked an edge away from the tree, as Kruskal might': (b) => endsInTree(b).length === 0,
  'Grew the tree only from its newest cell': (b) => b.tree.length > 0 && isCheapestFromNewest(b),
  'Used the cost from the start, as Dijkstra would': isDijkstrasEdge,
  'Kept next to the accepted edges, as Prim would': (b) => isPrimsEdge(b) && !closesCycle(b),
  'Missed a cheaper edge': (b) => cheapestNow(b) < costOf(edgeOf(b)),
  'Added up the tree’s total wrongly': (b) => b.move !== sumOf(b.tree),
  'Went into a visited cell': (b) => b.labels.has(b.move),
  'Joined two cells of one set': (b) => b.wants[b.move] === 'Join' && isJoined(b),
  'Skipped a wall between two sets': (b) => b.wants[b.move] === 'Skip' && !isJoined(b),
  'Backed up while a neighbour was still unvisited': (b) => b.move === b.stack.at(-2) && !isStuck(b),
  'Did not back up along the stack': (b) =>
    b.move !== b.stack.at(-2) && (isStuck(b) || b.stack.includes(b.move)),
  'Left the walk before it was stuck': (b) => !isStuck(b) && !isNear(b),
  'Restarted somewhere other than where the scan stops': (b) => isStuck(b) && b.move !== b.joinable()[0],
};

const about =
  (claim) =>
  (b, cell, ...rest) =>
    cell === b.move && claim(b, ...rest);
const canGoOn = (b, cell, cells) => cell === b.current && same(cells, b.fresh());
const ranks = (claim) =>
  about((b, own, lower) => claim(b) && own === b.rank(b.move) && lower < own && lower === b.rank(b.legal[0]));
const isFewestMoves = (b) => isLeast(b, depthOf(b));

const DIAGNOSES = {
  'We are on @ already.': about((b) => b.move === b.current),
  'Cell @ is not next to @.': about((b, from) => from === b.current && !isNear(b)),
  'A wall stands between @ and @.': (b, from, to) =>
    from === b.current && to === b.move && isNear(b) && !isOpen(b),

  'Cell @ is stuck, so it comes off the stack. We back up one cell at a time, and @ is not the one just before it.':
    (b, top, cell) => mustBackUp(b, top) && cell === b.move && cell !== b.stack.at(-2),
  'Cell @ can still carve into %, so it is too soon to back up.': canGoOn,
  'Cell @ is visited, so carving into it would make a loop.': about(
    (b) => isNear(b) && !isOpen(b) && b.distances(b.current)[b.move] < Infinity,
  ),
  'We have backed out of @ already, so nothing is left to carve that way.': about(
    (b) => !b.stack.includes(b.move) && [b.move, ...b.around(b.move)].every((cell) => b.labels.has(cell)),
  ),
  'Only the top of the stack, @, can carve, and @ is not a neighbour of it.': (b, top, cell) =>
    top === b.stack.at(-1) && cell === b.move && !isNear(b),
  'Cell @ is visited, and Hunt-and-Kill never goes back to one.': about((b) => b.labels.has(b.move)),
  'Cell @ can still carve into %, so the walk must go on from there.': canGoOn,
  'Cell @ has no visited neighbour, so there is nothing to join it to.': about(
    (b) => !b.around(b.move).some((cell) => b.labels.has(cell)),
  ),
  'Cell @ could be joined, but a scan from the top left meets another such cell first.': about(
    (b) => b.joinable().indexOf(b.move) > 0,
  ),
  'No route joins @ and @ yet. They are in different sets, so removing this wall cannot make a loop.': (
    b,
    ...ends
  ) => same(ends, b.wall) && !isJoined(b),
  'A route already joins @ and @, so opening this wall would make a loop.': (b, ...ends) =>
    same(ends, b.wall) && isJoined(b),

  'Cell @ has its number already, #, and a cell is numbered only once.': about(
    (b, number) => b.labels.get(b.move) === number,
  ),
  'Cell @ is not in the queue.': about((b) => !b.waiting.includes(b.move)),
  'Cell @ joined last, so every other cell in the queue leaves before it.': about(
    (b) => b.move === b.waiting.at(-1),
  ),
  'Cell @ is in the queue, but it is not at the front.': about((b) => b.waiting.indexOf(b.move) > 0),
  'That counts the cells found so far. A distance counts moves, and @ is one past @, whose distance is #.': (
    b,
    cell,
    ...from
  ) => b.move === b.labels.size && cell === b.asked && isOnePast(b, ...from),
  'Cell @ is one move past @, whose distance is #.': (b, cell, ...from) =>
    cell === b.asked && isOnePast(b, ...from),
  'Cell @ branches off @, lower on the stack. DFS goes on only from the top, which is @.': about(
    (b, older, top) =>
      b.stack.slice(0, -1).includes(older) && b.exits(older).includes(b.move) && top === b.stack.at(-1),
  ),
  'Cell @ can still go on to %, so it is too soon to back up.': canGoOn,
  'We back up one cell at a time, and @ is not the one just before @ on the stack.': about(
    (b, top) => mustBackUp(b, top) && b.move !== b.stack.at(-2),
  ),
  'Cell @ is at #, which is farther from the start than @, at #.': about(
    (b, there, from, here) =>
      from === b.current && there === depthOf(b)(b.move) && here === depthOf(b)(from) && there > here,
  ),

  'Cell @ has not been found yet, so it is not in the frontier.': about((b) => !b.labels.has(b.move)),
  'Cell @ has been examined already, so it is not in the frontier.': about(
    (b) => b.labels.has(b.move) && !b.waiting.includes(b.move),
  ),
  'No frontier cell has a lower estimate than @, but its f is #, and another frontier cell has only #.':
    ranks((b) => isLeast(b, estimateOf(b))),
  'No frontier cell has a lower g than @, but its f is #, and another frontier cell has only #.': ranks((b) =>
    isLeast(b, labelOf(b)),
  ),
  'No frontier cell is fewer moves from the start than @, but its f is #, and another frontier cell has only #.':
    ranks(isFewestMoves),
  'No frontier cell is fewer moves from the start than @, but its distance is #, and another frontier cell has only #.':
    ranks(isFewestMoves),
  'Cell @ is in the frontier, but its f is #, and another frontier cell has only #.': ranks(isOutranked),
  'Cell @ is in the frontier, but its distance is #, and another frontier cell has only #.':
    ranks(isOutranked),
  'It had #, but there is a cheaper way now: reaching @ cost #, and the passage adds #.': (
    b,
    old,
    cell,
    cost,
    toll,
  ) => old === b.labels.get(b.asked) && isSum(b, cell, cost, toll) && cost + toll < old,
  'That adds 1 for the passage, but its cost is #.': (b, toll) =>
    b.move === b.labels.get(b.current) + 1 && toll === b.toll(b.current, b.asked),
  'Look again: reaching @ cost #, and the passage adds #.': isSum,

  'Cell @ looks far away, but it is only #m along the passages.': about(
    (b, moves) => looksFarthest(b) && isShortOfFarthest(b) && moves === b.distances(b.from)[b.move],
  ),
  'Cell @ is #m from @, and at least one cell is farther.': about(
    (b, moves, from) => from === b.from && moves === b.distances(from)[b.move] && isShortOfFarthest(b),
  ),
  'That is only the longest route from the root. A longer one can begin at another cell.': (b) =>
    b.farthestFrom(b.root) < b.diameter(),
  'The same flood would only give the same numbers again.': (b) =>
    b.wants[b.move] === 'Flood from the root again',
  'That counts the cells on the route. Count the moves between them.': (b) => b.move === b.diameter() + 1,
  'The second flood has measured it, from A to B.': (b) => b.distances(b.a)[b.b] === b.diameter(),
};

const looksAt = (b, from, cell) => from === b.current && cell === b.asked;
const takesLowest = (b) => same(b.legal, least(b.waiting, b.rank));

const PROMPTS = {
  'You are on @. Choose the cell to carve into, or to back up to.': isOn,
  'You are on @. Choose the cell to carve into, or if you are stuck, the one that the hunt finds.': isOn,
  'The hunt joined @ to @; any visited neighbour would do. Choose the cell to carve into, or if you are stuck, the one that the hunt finds.':
    (b, cell, to) => b.hasHunted && isOn(b, cell) && b.labels.has(to) && b.apart(cell, to) === 1,
  'The next wall is the thick blue one, between @ and @. Do you join these cells, or skip the wall?': (
    b,
    ...ends
  ) => same(ends, b.wall) && b.apart(...ends) === 1 && !b.toll(...ends),
  'Which cell leaves the queue?': (b) => b.waiting.includes(b.legal[0]),
  'Choose a cell that is one move from @ and has no distance yet.': isFreeChoice,
  'What distance does @ get?': (b, cell) => cell === b.asked,
  'You are on @. Choose the cell to go on to, or to back up to.': isOn,
  'You are on @. Choose the next cell on the way back.': isOn,
  'The orange squares are the frontier. Which cell is examined next?': takesLowest,
  'From @ we look at @. What is its distance now?': looksAt,
  'From @ we look at @. What is its cost so far, g, now?': looksAt,
  'Count moves from the root, @. Choose a cell that is the most moves away. We will call it A.': (b, cell) =>
    cell === b.root,
  'Count moves from A, @. Choose a cell that is the most moves away. We will call it B.': (b, cell) =>
    cell === b.a,
  'A is #m from the root. What next?': (b, moves) => moves === b.distances(b.root)[b.a],
  'What is the diameter, in moves?': (b) => b.legal[0] === b.diameter(),
};

const HINTS = {
  'No neighbour of @ is grey. Go back one cell along the orange line.': mustBackUp,
  'Any grey cell next to @ will do.': isFreeChoice,
  'You are stuck. Read the rows from the top left, for a grey cell with a visited neighbour.': (b) =>
    isStuck(b) && b.legal[0] === b.joinable()[0],
  'Can you already walk from one side to the other? A grey cell is a set by itself.': (b) =>
    b.wants[b.legal[0]] === (isJoined(b) ? 'Skip' : 'Join'),
  'Choose the one at the front, which joined the queue first.': (b) => same(b.legal, [b.waiting[0]]),
  'Look along the passages of @ for a cell with no number. Any order will do.': isFreeChoice,
  'It is one move past @, whose distance is #.': isOnePast,
  'Every way out of @ has a number. Back up one cell.': mustBackUp,
  'Any cell with no number that is one move from @ will do.': isFreeChoice,
  'Look through the passages for a #. If there are several, any will do.': (b, number) =>
    same(
      b.legal,
      b.exits(b.current).filter((cell) => b.labels.get(cell) === number),
    ),
  'Choose the orange square with the lowest distance. If several tie, any will do.': takesLowest,
  'Choose the orange square with the lowest f, the large number. If several tie, any will do.': takesLowest,
  'So far, reaching @ cost #, and the passage adds #.': (b, ...sum) =>
    isSum(b, ...sum) && !b.labels.has(b.asked),
  'So far, reaching @ cost #, and the passage adds #. Keep the smaller of that sum and what it had.': (
    b,
    cell,
    cost,
    toll,
  ) => isSum(b, cell, cost, toll) && b.legal[0] === Math.min(cost + toll, b.labels.get(b.asked)),
  'Count moves along the passages. A farthest cell is a dead end, #m away.': (b, moves) =>
    moves === b.farthestFrom(b.from) && b.legal.every((cell) => b.exits(cell).length === 1),
  'A is an end of a longest path. Where is the other end?': (b) => b.farthestFrom(b.a) === b.diameter(),
  'It is the distance from A to B: one more than the number on the cell that leads to B.': (b) =>
    same(
      b.legal,
      b.exits(b.b).map((cell) => b.distances(b.a)[cell] + 1),
    ),
};

const isInRow = (b, from, to) => from === b.current && to === slipOf(b).cell;
const isEdgeSum = (b, cell, cost, next, toll) => next === b.asked && isSum(b, cell, cost, toll);

const keepsSmaller = (b, ...sum) =>
  isEdgeSum(b, ...sum) && b.legal[0] === Math.min(sum[1] + sum[3], b.labels.get(b.asked));

/** What only the tasks on a graph say. */
const ON_GRAPHS = {
  'No edge joins @ to @.': (b, from, to) => from === b.current && to === b.move && !b.toll(from, to),
  'No edge joins @ to itself.': (b, cell) => isInRow(b, cell, cell),
  'No edge joins @ straight to @.': (b, ...ends) => isInRow(b, ...ends) && !b.toll(...ends),
  'The edge to @ is in the row of @ already, but it is two-way, so it belongs in this row too.': (
    b,
    cell,
    row,
  ) => isLeftOut(b, cell) && row === cell && row < b.current,
  'One of the edges at @ is missing: look at @.': (b, from, to) => from === b.current && isLeftOut(b, to),
  'The edge from @ to @ does not have weight #.': (b, from, to, weight) =>
    isInRow(b, from, to) && weight === slipOf(b).wrong && weight !== b.toll(from, to),
  'Which vertices are in the list of @?': isOn,
  'Follow each edge from @ to its other end. It has #m.': (b, cell, edges) =>
    isOn(b, cell) && edges === b.exits(cell).length,
  'What is the row of @? Give its columns from A to @.': (b, cell, last) =>
    isOn(b, cell) && last === b.cells.at(-1),
  'It has a weight under %, and 0 everywhere else.': (b, cells) => same(cells, b.exits(b.current)),
  'The list has # entries: two for each of the #m.': (b, entries, edges) =>
    edges === b.passages.length && entries === b.cells.flatMap(b.exits).length,
  'Every edge is two-way, so the matrix is symmetric: each row is the same as its column.': (b) =>
    b.cells.every((cell) =>
      b.exits(cell).every((next) => b.maze.cost(cell, next) === b.maze.cost(next, cell)),
    ),
  'The queue is empty, so the table is complete. Each number is the fewest edges from A.': (b) =>
    b.cells.every((cell) => b.labels.get(cell) === b.distances(0)[cell]),
  'Which cell is taken next?': takesLowest,
  'Of those that are not boxed yet, choose one whose latest label is the lowest.': takesLowest,
  'Which cell gets its final value next?': takesLowest,
  'The start comes first. After that, of those with no final value, choose one with the lowest working value.':
    takesLowest,
  'From @ we look at @. What is its lowest working value now?': looksAt,
  '@ has #, and the edge to @ has weight #. Keep the smaller of that sum and its last working value.':
    keepsSmaller,
  'In the row for @, what is the label of @?': looksAt,
  '@ has #, and the edge to @ has weight #.': (b, ...sum) => isEdgeSum(b, ...sum) && !b.labels.has(b.asked),
  '@ has #, and the edge to @ has weight #. Keep the smaller of that sum and the label that it has so far.':
    keepsSmaller,
  'It had #, but there is a cheaper way now: @ has #, and the edge to @ has weight #.': (b, old, ...sum) =>
    old === b.labels.get(b.asked) && isEdgeSum(b, ...sum) && sum[1] + sum[3] < old,
  'That way costs #, but @ already has #. A label never rises.': (b, cost, cell, old) =>
    cost === b.labels.get(b.current) + b.toll(b.current, cell) && old === b.labels.get(cell) && old < cost,
  'That is the edge alone. A label counts the whole way from the start: @ has #, and the edge to @ has weight #.':
    (b, ...sum) => isEdgeSum(b, ...sum) && b.move === sum[3],
  'Look again: @ has #, and the edge to @ has weight #.': isEdgeSum,
  'Look again: @ has #, and the edge to @ has weight #. So far @ has #.': (b, ...sum) =>
    isEdgeSum(b, ...sum) && sum[4] === b.asked && sum[5] === b.labels.get(b.asked),
  'Every cell has been taken, so every label is final: it is the least cost from A.': (b) =>
    b.cells.every((cell) => b.labels.get(cell) === b.distances(0, true)[cell]),
};

const picked =
  (claim) =>
  (b, one, other, ...rest) =>
    isEdge(b, one, other) && claim(b, ...rest);
const areLegal = (b, edges) =>
  same(
    b.legal,
    least(edges, costOf).map((edge) => b.passages.indexOf(edge)),
  );

const ON_TREES = {
  'The tree begins at @. Which edge joins the tree next?': (b, cell) =>
    cell === b.start && b.tree.length === 0,
  'Which edge joins the tree next?': (b) => b.tree.length > 0,
  'Of all the edges with just one end in the tree, choose a cheapest one. If several tie, any will do.': (
    b,
  ) => areLegal(b, b.leadingOut()),
  '@–@ has been accepted already.': picked((b) => b.tree.includes(edgeOf(b))),
  '@–@ has been rejected already.': picked((b) => b.tried.includes(edgeOf(b)) && !b.tree.includes(edgeOf(b))),
  'The tree joins @ to @ already, so @–@ would close a cycle.': picked(
    (b, ...ends) => isEdge(b, ...ends) && closesCycle(b),
  ),
  'Neither end of @–@ is in the tree. Prim adds only what touches the tree.': picked(
    (b) => endsInTree(b).length === 0,
  ),
  'No edge out of the tree from @ is cheaper than @–@, but its weight is #, and another edge out of the tree has only #. Look from every cell of the tree.':
    (b, cell, one, other, ...costs) =>
      isOn(b, cell) && isEdge(b, one, other) && isCheapestFromNewest(b) && isDearer(b, ...costs),
  'Counted from @ along the tree, no way out costs less than by @–@, but its weight is #, and another edge out of the tree has only #. Prim compares single edges, not whole routes.':
    (b, cell, one, other, ...costs) =>
      cell === b.start && isEdge(b, one, other) && isDijkstrasEdge(b) && isDearer(b, ...costs),
  '@–@ leads out of the tree, but its weight is #, and another edge out of the tree has only #.': picked(
    (b, ...costs) => endsInTree(b).length === 1 && isDearer(b, ...costs),
  ),

  'Which edge is tried next?': (b) => b.untried().length > 0,
  'Of all the edges that have not been tried, choose a cheapest one. If several tie, any will do.': (b) =>
    areLegal(b, b.untried()),
  '@–@ has weight #, and an edge that has not been tried has only #.': picked(isDearer),
  '@–@ has weight #, and an edge that has not been tried has only #. One that would close a cycle is still tried in order, and is then rejected.':
    picked((b, ...costs) => isDearer(b, ...costs) && cheaperUntried(b).every((edge) => closesCycle(b, edge))),
  '@–@ has weight #, and an edge that has not been tried has only #. Kruskal’s next edge need not touch any that is accepted.':
    picked((b, ...costs) => isDearer(b, ...costs) && isPrimsEdge(b)),
  'Edge @–@ has weight #. Accept it, or reject it?': picked((b, cost) => cost === costOf(b.edge)),
  'Can you already go from one end to the other along accepted edges?': (b) =>
    b.wants[b.legal[0]] === (closesCycle(b) ? 'Reject' : 'Accept'),
  'No accepted edges join @ and @ yet, so @–@ closes no cycle.': picked(
    (b, ...ends) => isEdge(b, ...ends) && !closesCycle(b),
  ),
  'Accepted edges join @ and @ already, so @–@ would close a cycle.': picked(
    (b, ...ends) => isEdge(b, ...ends) && closesCycle(b),
  ),

  'No more edges are needed. What is the total weight of those that were accepted?': (b) =>
    b.legal[0] === sumOf(b.tree),
  'Work out #s.': (b, costs) => same(costs, b.tree.map(costOf)),
  'That counts the rejected edges too.': (b) =>
    b.move > sumOf(b.tree) && (b.tried.length === 0 || b.move === sumOf(b.tried)),
  'Look again: add up the weights of the # accepted edges.': (b, count) => count === b.tree.length,
  'Every cell is joined. You have made a minimum spanning tree: #m, with a total weight of #.': (
    b,
    edges,
    total,
  ) => edges === b.cells.length - 1 && total === sumOf(b.tree) && total === cheapestForests(b.drawn).total,
};

/** What the drawn route adds up to. NaN unless it runs from the start to the goal through passages. */
function lineTotal({ line, start, goal, toll }, measure) {
  if (!same([line[0], line.at(-1)], [start, goal])) return NaN;
  return line.slice(1).reduce((sum, cell, index) => sum + measure(toll(line[index], cell) ?? NaN), 0);
}
const isShortest = (b, moves) => moves === depthOf(b)(b.goal) && moves === lineTotal(b, Math.sign);
const isDfsRoute = (b, moves, fewest) =>
  b.labels.size === b.cells.length && moves === b.labels.get(b.goal) && fewest === depthOf(b)(b.goal);

// At the end the books also hold the `maze` and the `line` that are drawn.
const CLOSINGS = {
  'The maze is carved: # cells and # passages, with exactly one route between any two cells.': (
    b,
    cells,
    passages,
  ) => {
    b.passages.splice(0, Infinity, ...passagesOf(b.maze));
    return (
      cells === b.cells.length &&
      passages === b.passages.length &&
      passages === cells - 1 &&
      b.farthestFrom(0) < Infinity
    );
  },
  'The goal has left the queue, so the search stops. The red line is a shortest route, of #m.': isShortest,
  'The distance is now 0. Read forwards, this is a shortest route from @ to @, of #m.': (
    b,
    from,
    to,
    moves,
  ) => from === b.start && to === b.goal && isShortest(b, moves),
  'Every cell is visited. When you reached the goal, the stack was a route of #m, and no route has fewer. DFS does not always find a shortest route.':
    (b, moves) => isDfsRoute(b, moves, moves),
  'Every cell is visited. When you reached the goal, the stack was a route of #m, but the shortest has only #. DFS does not always find a shortest route.':
    (b, moves, fewest) => isDfsRoute(b, moves, fewest) && fewest < moves,
  'The goal has been examined, so its distance, #, is final. The red line is a cheapest route.': (b, cost) =>
    cost === b.distances(b.start, true)[b.goal] && cost === lineTotal(b, Number),
  'From A (@) to B (@) is #m: with no loops, that is the diameter, and no route is longer.': (
    b,
    from,
    to,
    moves,
  ) =>
    from === b.a &&
    to === b.b &&
    moves === b.distances(from)[to] &&
    moves === b.diameter() &&
    b.passages.length === b.cells.length - 1,
};

export const SENTENCES = { ...DIAGNOSES, ...PROMPTS, ...HINTS, ...ON_GRAPHS, ...ON_TREES, ...CLOSINGS };

const CELL = '(?:[a-z]\\d+|[A-H])';
const BLANKS = {
  '@': [CELL, (text, b) => b.cellNamed(text)],
  '%': [`${CELL}(?:(?:, | or | and )${CELL})*`, (text, b) => text.split(/, | or | and /).map(b.cellNamed)],
  '#': ['\\d+', (text) => Number(text)],
  '#s': ['\\d+(?: \\+ \\d+)*', (text) => text.split(' + ').map(Number)],
  '#m': ['1 (?:move|edge)|(?!1 )\\d+ (?:move|edge)s', (text) => parseInt(text)],
};
const BLANK = /#[ms]|[@%#]/g;
const PATTERNS = Object.keys(SENTENCES).map((form) => ({
  form,
  pattern: RegExp(`^${form.replace(/[.?()]/g, '\\$&').replace(BLANK, (blank) => `(${BLANKS[blank][0]})`)}$`),
}));

/** The form of a sentence, and whether it is true. One of no known form is not. */
export function weigh(said, books) {
  const sentence = books.isGraph
    ? said
        .replace('along the edges', 'along the passages')
        .replace(/Vertex/g, 'Cell')
        .replace(/vertex/g, 'cell')
        .replace('vertices found', 'cells found')
        .replace(/(counts|fewer|one) edge/g, '$1 move')
    : said;
  const { form, pattern } = PATTERNS.find((each) => each.pattern.test(sentence)) ?? {};
  if (!form) return { isTrue: false };
  const texts = sentence.match(pattern).slice(1);
  const values = (form.match(BLANK) ?? []).map((blank, index) => BLANKS[blank][1](texts[index], books));
  return { form, isTrue: SENTENCES[form](books, ...values) };
}
