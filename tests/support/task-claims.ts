// What each lesson's task asks for and what its replies claim, worked out by brute force.
// A reply is matched whole, so that one which is reworded must be checked again.
import { diameterOf, distancesFrom, greatest, passagesOf } from './brute-force';
import { costsToGoals, movesOnGround } from './terrain';

const exitsOf = (maze, cell) =>
  passagesOf(maze).flatMap((passage) =>
    passage.includes(cell) ? passage.filter((end) => end !== cell) : [],
  );
const moves = (maze, from, to) => distancesFrom(maze, from)[to];
const cellsOf = (maze) => [...Array(maze.size).keys()];
const cutOff = (maze, from) => distancesFrom(maze, from).filter((distance) => distance === Infinity).length;
const unwalled = ({ grid: { cols } }, one, other) =>
  Math.abs((one % cols) - (other % cols)) + Math.abs(Math.floor(one / cols) - Math.floor(other / cols));
const hasLoop = (maze, cells = cellsOf(maze)) =>
  passagesOf(maze).some(
    (ends) =>
      ends.every((end) => cells.includes(end)) && moves(maze.withPassage(...ends, false), ...ends) < Infinity,
  );
const tollsOf = (maze, route) => route.slice(1).map((cell, index) => maze.cost(route[index], cell));
const costOf = (maze, route) => tollsOf(maze, route).reduce((sum, toll) => sum + toll, 0);

function shortestRoutes(maze, start, goal) {
  const distance = distancesFrom(maze, start);
  const routesTo = (cell) =>
    cell === start
      ? [[start]]
      : exitsOf(maze, cell)
          .filter((next) => distance[next] === distance[cell] - 1)
          .flatMap((next) => routesTo(next).map((route) => [...route, cell]));
  return routesTo(goal);
}

function twoFloods(maze, root) {
  const fromRoot = distancesFrom(maze, root);
  const a = fromRoot.indexOf(greatest(fromRoot));
  return { a, length: greatest(distancesFrom(maze, a)) };
}

/** North, east, south, then west. */
function depthFirstMoves({ maze, start, goal }) {
  const { cols } = maze.grid;
  const depth = new Map();
  const visit = (cell, soFar) => {
    depth.set(cell, soFar);
    const exits = exitsOf(maze, cell);
    for (const next of [cell - cols, cell + 1, cell + cols, cell - 1])
      if (exits.includes(next) && !depth.has(next)) visit(next, soFar + 1);
  };
  visit(start, 0);
  return depth.get(goal);
}

/** With a weight of 3: the g of each cell that it finds, and of each that it takes. */
function boldSearch({ maze, start, goal }, retakes = false) {
  const found = new Map([[start, 0]]);
  const taken = new Map();
  const h = (cell) => 3 * unwalled(maze, cell, goal);
  while (!taken.has(goal)) {
    const [cell] = [...found.keys()]
      .filter((each) => !taken.has(each))
      .sort(
        (one, other) =>
          found.get(one) + h(one) - found.get(other) - h(other) || h(one) - h(other) || one - other,
      );
    taken.set(cell, found.get(cell));
    for (const next of exitsOf(maze, cell)) {
      if (retakes && found.get(cell) + 1 < taken.get(next)) taken.delete(next);
      if (!taken.has(next)) found.set(next, Math.min(found.get(next) ?? Infinity, found.get(cell) + 1));
    }
  }
  return { found, taken, h };
}

/** Whether that cell is the ringed one, and lies on a dotted route that is a shortest one. */
function isLostAt({ maze, start, goal, dotted, ringed }, cell) {
  return (
    `${ringed}` === `${cell}` &&
    shortestRoutes(maze, start, goal).some((route) => `${route}` === `${dotted}`) &&
    dotted.includes(cell)
  );
}

/** How much more than the least a route costs, on grass with clear diagonals. */
function excessOf({ maze, start, goal }, route) {
  const { rows, cols } = maze.grid;
  const ground = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (maze.isBlocked(row * cols + col) ? null : 1)),
  );
  const steps = movesOnGround(ground, 'clear');
  const taken = route
    .slice(1)
    .map((to, index) => steps.find((step) => step[0] === route[index] && step[1] === to));
  return taken.reduce((sum, [, , cost]) => sum + cost, 0) - costsToGoals(maze.size, steps, [goal])[start];
}

const hasSharpEdge = ({ maze, start }) => {
  const distance = distancesFrom(maze, start);
  return cellsOf(maze).some((cell) =>
    maze.grid.neighbours(cell).some((next) => distance[next] > distance[cell] + 1),
  );
};

const changedWalls = ({ maze, opening }) => {
  const [now, before] = [maze, opening.maze].map((each) => passagesOf(each).map(String));
  return {
    opened: now.filter((wall) => !before.includes(wall)),
    closed: before.filter((wall) => !now.includes(wall)),
  };
};

const isOnLongestPath = ({ maze, root, c, d }) =>
  moves(maze, c, d) === diameterOf(maze) && moves(maze, c, root) + moves(maze, root, d) === moves(maze, c, d);

/**
 * By stop: `isMet`, and a check for each reply. In a reply, # stands for a number and @ for a cell, which the
 * check is given after what is shown. `shown.ways` holds what every other single change would show.
 */
export const TASK_CLAIMS = {
  'maze-is-a-tree/5': {
    isMet: ({ maze }) => hasLoop(maze),
    'The cells outlined in blue now form a loop. Removing any wall makes a loop, because a route already joined the cells on its two sides.':
      ({ maze, ringed, opening }) => hasLoop(maze, ringed) && cutOff(opening.maze, 0) === 0,
    'You have closed a passage, and there is no loop. Open it again, then choose a wall that is standing.': (
      shown,
    ) => changedWalls(shown).closed.length > 0,
  },
  'maze-is-a-tree/6': {
    isMet: ({ maze, start }) => cutOff(maze, start) > 0,
    'The part with no colour, # cells?, can no longer be reached. In a maze with no loops, this happens whichever passage you close.':
      ({ maze, start, opening }, count) => count === cutOff(maze, start) && !hasLoop(opening.maze),
    'Every cell can still be reached. Start again, and close a gap.': ({ maze, start }) =>
      cutOff(maze, start) === 0,
  },
  'flood/8': {
    isMet: ({ maze, start, goal }) => moves(maze, start, goal) >= 15,
    'One flood measured the distance to the goal, and to all # other cells as well.': (
      { maze, start, numbers },
      count,
    ) => count === maze.size - 2 && `${numbers}` === `${distancesFrom(maze, start)}`,
    'From there, the goal’s distance is #. Another dead end is farther from the goal.': (
      { maze, start, goal },
      distance,
    ) =>
      distance === moves(maze, start, goal) &&
      exitsOf(maze, start).length === 1 &&
      cellsOf(maze).some((cell) => exitsOf(maze, cell).length === 1 && moves(maze, cell, goal) > distance),
    'From there, the goal’s distance is #. Try the far end of a branch that leads away from the goal.': (
      { maze, start, goal },
      distance,
    ) => distance === moves(maze, start, goal) && exitsOf(maze, start).length > 1,
  },
  'walk-back/6': {
    isMet: ({ maze, start, goal }) => moves(maze, start, goal) === 6,
    'None of the numbers changed. Only the walk back had to be done again.': ({ numbers, opening }) =>
      `${numbers}` === `${opening.numbers}`,
    'That route takes # moves?. A cell’s number tells you how many moves its route takes.': (
      { maze, start, goal, opening },
      length,
    ) => length === moves(maze, start, goal) && length === opening.numbers[goal],
  },
  'loops/2': {
    isMet: ({ maze, cell }) => maze.isLinked(cell('d2'), cell('d3')) && hasLoop(maze),
    'Now the distance of @ is only #. The maze has a loop. The flood still works, because it never numbers a cell twice.':
      ({ maze, start, opening }, cell, distance) =>
        distance === moves(maze, start, cell) && distance < opening.numbers[cell],
    'You have changed the maze somewhere else. Choose that place again to undo it, and open only the thick blue wall.':
      (shown) =>
        Object.values(changedWalls(shown))
          .flat()
          .some((wall) => wall !== `${['d2', 'd3'].map(shown.cell)}`),
  },
  'loops/6': {
    isMet: ({ maze, start, goal }) => shortestRoutes(maze, start, goal).length > 1,
    'The number of shortest routes is now #, and each takes # moves. The walk back draws just one of them.': (
      { maze, start, goal, path },
      ways,
      length,
    ) => {
      const routes = shortestRoutes(maze, start, goal);
      return ways === routes.length && length === path.length - 1 && routes.map(String).includes(`${path}`);
    },
    'There is still only one. Start again, and see which neighbours of the goal are numbered one less than it.':
      ({ maze, start, goal, opening }) =>
        shortestRoutes(maze, start, goal).length === 1 &&
        maze.grid.neighbours(goal).filter((next) => opening.numbers[next] === opening.numbers[goal] - 1)
          .length > 1,
  },
  'queue-or-stack/6': {
    isMet: (shown) => depthFirstMoves(shown) > moves(shown.maze, shown.start, shown.goal),
    'There is a route of # moves. But DFS found a longer one first, and stopped searching.': (
      { maze, start, goal, path },
      length,
    ) => length === moves(maze, start, goal) && length < path.length - 1,
    'It still finds a shortest route. DFS goes north first, so open a wall that lets the northern branch lead to the goal.':
      ({ maze, start, goal, path }) => path.length - 1 === moves(maze, start, goal),
  },
  'dijkstra/7': {
    isMet: ({ maze, start, goal }) => {
      const least = distancesFrom(maze, start, (one, other) => maze.cost(one, other))[goal];
      return shortestRoutes(maze, start, goal).every((route) => costOf(maze, route) > least);
    },
    'This route has more moves, but it costs less, because it avoids an expensive passage.': ({
      maze,
      start,
      goal,
      path,
    }) =>
      shortestRoutes(maze, start, goal).every(
        (route) => Math.max(...tollsOf(maze, route)) > Math.max(...tollsOf(maze, path)),
      ),
    'That route is a shortest one too. Look just beyond an expensive passage.': ({
      maze,
      start,
      goal,
      path,
    }) => path.length - 1 === moves(maze, start, goal),
  },
  'break-a-star/7': {
    isMet: (shown) => boldSearch(shown).taken.get(shown.goal) > moves(shown.maze, shown.start, shown.goal),
    'A\\* examined @, outlined in blue, too early, after reaching it in # moves. The dotted route gets there in #, but our A\\* never examines a cell twice.':
      (shown, cell, dear, least) =>
        isLostAt(shown, cell) &&
        dear === boldSearch(shown).taken.get(cell) &&
        least === shown.dotted.indexOf(cell) &&
        least < dear &&
        cell === shown.dotted.find((each, index) => boldSearch(shown).taken.get(each) !== index) &&
        // It is the cause: a search that does take cells twice finds a shorter route.
        boldSearch(shown, true).taken.get(shown.goal) < boldSearch(shown).taken.get(shown.goal),
    'The dotted route goes through @, outlined in blue. That cell’s estimate was too high, so it stayed in the frontier, and A\\* never examined it.':
      (shown, cell) => {
        const { found, taken, h } = boldSearch(shown);
        return (
          isLostAt(shown, cell) &&
          found.has(cell) &&
          !taken.has(cell) &&
          h(cell) > moves(shown.maze, cell, shown.goal) &&
          shown.dotted.indexOf(cell) + h(cell) >= taken.get(shown.goal)
        );
      },
    'That one is a shortest route. Try a distant goal that can be reached by two routes.': ({
      maze,
      start,
      goal,
      path,
      ringed,
    }) => path.length - 1 === moves(maze, start, goal) && ringed.length === 0,
  },
  'terrain/8': {
    isMet: (shown) => excessOf(shown, shown.path) > 1e-6,
    'A\\* went below the wall. The dotted route goes above it, and is cheaper.': (shown) =>
      ['c4', 'c5'].some((name) => shown.path.includes(shown.cell(name))) &&
      shown.dotted.includes(shown.cell('c1')) &&
      Math.abs(excessOf(shown, shown.dotted)) < 1e-6,
    'That one is a cheapest route. Try a distant goal near the bottom, to the right of the wall.': (shown) =>
      Math.abs(excessOf(shown, shown.path)) < 1e-6 && shown.dotted.length === 0,
  },
  'maze-is-a-graph/6': {
    isMet: ({ maze, cell }) => exitsOf(maze, cell('b2')).length === 3,
    'Column @ has three 1s as well, in rows @, @ and @, because each edge is written from both of its ends.':
      ({ maze }, column, ...rows) => `${exitsOf(maze, column)}` === `${rows}`,
    'So far, the entries in row @ add up to #. Each passage from b2 adds one.': ({ maze }, row, count) =>
      count === exitsOf(maze, row).length,
  },
  'longest-path/6': {
    isMet: ({ maze, root, opening }) => twoFloods(maze, root).a !== twoFloods(maze, opening.root).a,
    'A has moved, but the length is still #. Try as many roots as you like.': (
      { maze, root, opening },
      length,
    ) => [root, opening.root].every((each) => twoFloods(maze, each).length === length),
    'A is still @, as it was at first. Try a root that is only a move or two from A.': ({ maze, root }, a) =>
      a === twoFloods(maze, root).a &&
      cellsOf(maze).every((cell) => moves(maze, a, cell) > 2 || twoFloods(maze, cell).a !== a),
  },
  'why-two-floods/9': {
    isMet: isOnLongestPath,
    'The picture changes with every root, but the four steps never do. That is what makes them a proof.': ({
      maze,
      root,
      d,
    }) => moves(maze, twoFloods(maze, root).a, d) === diameterOf(maze),
    'The swap works here too. For M to be on top, choose a bead on the wide orange band.': ({
      maze,
      root,
      c,
      d,
      ways,
    }) =>
      moves(maze, twoFloods(maze, root).a, d) === diameterOf(maze) &&
      shortestRoutes(maze, c, d)[0].every((bead) => isOnLongestPath(ways.find((way) => way.root === bead))),
  },
  'when-two-floods-fail/3': {
    isMet: ({ maze, start, goal }) => moves(maze, start, goal) === diameterOf(maze),
    '@ and @ share a wall, but the shortest route between them takes # moves. Two floods gave the wrong diameter.':
      ({ maze, start, goal }, one, other, length) =>
        `${[one, other]}` === `${[start, goal]}` &&
        unwalled(maze, one, other) === 1 &&
        length === moves(maze, one, other) &&
        length > twoFloods(maze, 0).length,
    'The route from @ to @ takes # moves?. Choose another cell to measure from @.': (
      { maze, start, goal },
      one,
      other,
      length,
      next,
    ) => `${[one, other, next]}` === `${[start, goal, goal]}` && length === moves(maze, one, other),
  },
  'when-two-floods-fail/6': {
    isMet: ({ maze, root }) => twoFloods(maze, root).length === diameterOf(maze),
    'In a tree, every root works. With a loop, some roots may not.': ({ maze }) =>
      hasLoop(maze) && cellsOf(maze).some((root) => twoFloods(maze, root).length < diameterOf(maze)),
    'That root gives # too. Which two cells were the farthest apart\\?': ({ maze, root, opening }, length) =>
      [root, opening.root].every((each) => twoFloods(maze, each).length === length),
  },
  'seeing-bias/5': {
    isMet: (shown) => !hasSharpEdge(shown),
    'Every cell except the top right one carves north or east, so every route to that corner is as short as it would be with no walls. Remember that the picture is turned.':
      ({ maze, start }) =>
        distancesFrom(maze, start).every((distance, cell) => distance === unwalled(maze, start, cell)),
    'There are still sudden changes. Which way does every Binary Tree cell carve\\?': hasSharpEdge,
  },
};
