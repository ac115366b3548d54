// Right programs for the tasks without costs: [the task, a name, the source].

export const OTHERS = [
  [
    'distances',
    'a deque',
    `
from collections import deque
def distances(maze):
    best = {maze.start: 0}
    waiting = deque([maze.start])
    while waiting:
        cell = waiting.popleft()
        for near in maze.neighbours(cell):
            if near not in best:
                best[near] = best[cell] + 1
                waiting.append(near)
    return best
`,
  ],
  [
    'distances',
    'pairs, marked when taken',
    `
function distances(maze) {
  const best = {};
  const waiting = [[maze.start, 0]];
  while (waiting.length > 0) {
    const [cell, spent] = waiting.shift();
    if (cell in best) continue;
    best[cell] = spent;
    for (const near of maze.neighbours(cell)) {
      waiting.push([near, spent + 1]);
    }
  }
  return best;
}
`,
  ],
  [
    'distances',
    'sweeps until nothing changes',
    `
function distances(maze) {
  const best = new Map(maze.cells.map((cell) => [cell, Infinity]));
  best.set(maze.start, 0);
  let changed = true;
  while (changed) {
    changed = false;
    for (const cell of maze.cells) {
      for (const near of maze.neighbours(cell)) {
        if (best.get(cell) + 1 < best.get(near)) {
          best.set(near, best.get(cell) + 1);
          changed = true;
        }
      }
    }
  }
  return best;
}
`,
  ],
  [
    'bfs',
    'a list and parents',
    `
def solve(maze):
    parent = {maze.start: None}
    waiting = [maze.start]
    while len(waiting) > 0 and maze.goal not in parent:
        cell = waiting.pop(0)
        for near in maze.neighbours(cell):
            if near not in parent:
                parent[near] = cell
                waiting.append(near)
    if maze.goal not in parent:
        return None
    path = [maze.goal]
    while path[0] != maze.start:
        path.insert(0, parent[path[0]])
    return path
`,
  ],
  [
    'bfs',
    'layers from the goal',
    `
function solve(maze) {
  const best = new Map([[maze.goal, 0]]);
  let layer = [maze.goal];
  while (layer.length > 0) {
    const following = [];
    for (const cell of layer) {
      for (const near of maze.neighbours(cell)) {
        if (best.has(near)) continue;
        best.set(near, best.get(cell) + 1);
        following.push(near);
      }
    }
    layer = following;
  }
  if (!best.has(maze.start)) return null;
  const path = [maze.start];
  while (path.at(-1) !== maze.goal) {
    const cell = path.at(-1);
    path.push(maze.neighbours(cell).find((near) => best.get(near) < best.get(cell)));
  }
  return path;
}
`,
  ],
  [
    'bfs',
    'from both ends',
    `
function solve(maze) {
  const sides = [maze.start, maze.goal].map((cell) => new Map([[cell, [cell]]]));
  const layers = [[maze.start], [maze.goal]];
  let turn = 0;
  while (layers[turn].length > 0) {
    const following = [];
    for (const cell of layers[turn]) {
      if (sides[1 - turn].has(cell)) return [...sides[0].get(cell), ...sides[1].get(cell).reverse().slice(1)];
      for (const near of maze.neighbours(cell)) {
        if (sides[turn].has(near)) continue;
        sides[turn].set(near, [...sides[turn].get(cell), near]);
        following.push(near);
      }
    }
    layers[turn] = following;
    turn = 1 - turn;
  }
  return null;
}
`,
  ],
  [
    'dfs',
    'recursion that returns the path',
    `
def solve(maze):
    closed = set()
    def visit(cell):
        if cell == maze.goal:
            return [cell]
        closed.add(cell)
        for near in maze.neighbours(cell):
            if near not in closed:
                path = visit(near)
                if path:
                    return [cell] + path
        return None
    return visit(maze.start)
`,
  ],
  [
    'dfs',
    'a stack that is the path',
    `
function solve(maze) {
  const path = [maze.start];
  const closed = new Set(path);
  while (path.length > 0 && path.at(-1) !== maze.goal) {
    const fresh = maze.neighbours(path.at(-1)).filter((near) => !closed.has(near));
    if (fresh.length === 0) {
      path.pop();
      continue;
    }
    closed.add(fresh[0]);
    path.push(fresh[0]);
  }
  return path;
}
`,
  ],
  [
    'diameter',
    'two floods',
    `
def farthest(maze, source):
    waiting = [(source, None, 0)]
    while waiting:
        cell, before, spent = waiting.pop(0)
        for near in maze.neighbours(cell):
            if near != before:
                waiting.append((near, cell, spent + 1))
    return cell, spent
def diameter(maze):
    cell, spent = farthest(maze, maze.start)
    cell, spent = farthest(maze, cell)
    return spent
`,
  ],
  [
    'diameter',
    'the two longest arms',
    `
function diameter(maze) {
  let longest = 0;
  function height(cell, before) {
    let first = 0;
    let second = 0;
    for (const near of maze.neighbours(cell)) {
      if (near === before) continue;
      const arm = height(near, cell) + 1;
      if (arm > first) {
        second = first;
        first = arm;
      } else if (arm > second) {
        second = arm;
      }
    }
    longest = Math.max(longest, first + second);
    return first;
  }
  height(maze.start, null);
  return longest;
}
`,
  ],
  [
    'generate',
    'a backtracker',
    `
import random
def generate(grid):
    path = [random.choice(grid.cells)]
    closed = set(path)
    while path:
        cell = path[-1]
        fresh = [near for near in grid.neighbours(cell) if near not in closed]
        if len(fresh) > 0:
            near = random.choice(fresh)
            grid.link(cell, near)
            closed.add(near)
            path.append(near)
        else:
            path.pop()
`,
  ],
  [
    'generate',
    'Kruskal, with roots',
    `
function generate(grid) {
  const parent = new Map();
  const rootOf = (cell) => (parent.has(cell) ? rootOf(parent.get(cell)) : cell);
  const walls = grid.cells.flatMap((cell) => grid.neighbours(cell).map((near) => [cell, near]));
  while (walls.length > 0) {
    const [[cell, near]] = walls.splice(Math.floor(Math.random() * walls.length), 1);
    if (rootOf(cell) !== rootOf(near)) {
      parent.set(rootOf(cell), rootOf(near));
      grid.link(cell, near);
    }
  }
}
`,
  ],
];
