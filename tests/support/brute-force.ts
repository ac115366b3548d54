// Slow and plain answers that share no method with the product.

export function passagesOf(maze) {
  const { size, grid } = maze;
  const cols = grid?.cols;
  const passages = [];
  for (let cell = 0; cell < size; cell++) {
    if (grid?.constructor.name !== 'SquareGrid') {
      for (let other = cell + 1; other < size; other++)
        if (maze.isLinked(cell, other)) passages.push([cell, other]);
      continue;
    }
    if (maze.isOpen(cell, 1)) passages.push([cell, cell + 1]);
    if (maze.isOpen(cell, 2)) passages.push([cell, cell + cols]);
  }
  return passages;
}

/** Bellman-Ford. Infinity where there is no route. */
export function distancesFrom(maze, start, costOf = () => 1) {
  const distance = new Array(maze.size).fill(Infinity);
  const moves = passagesOf(maze).flatMap((passage) => [passage, passage.toReversed()]);
  distance[start] = 0;
  for (let changed = true; changed;) {
    changed = false;
    for (const [from, to] of moves) {
      if (distance[from] + costOf(from, to) >= distance[to]) continue;
      distance[to] = distance[from] + costOf(from, to);
      changed = true;
    }
  }
  return distance;
}

export const greatest = (distances) => Math.max(...distances.filter(Number.isFinite));

export function diameterOf(maze) {
  return greatest(Array.from({ length: maze.size }, (_, cell) => greatest(distancesFrom(maze, cell))));
}

export function isWalk(maze, cells) {
  const passages = new Set(passagesOf(maze).flatMap((passage) => [`${passage}`, `${passage.toReversed()}`]));
  return cells.slice(1).every((cell, index) => passages.has(`${cells[index]},${cell}`));
}
