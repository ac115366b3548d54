// Right programs, as learners write them: [the task, a name, the source].

export const RIGHT = [
  [
    'distances',
    'an alias, a defaultdict and infinity',
    `
from collections import defaultdict
def distances(maze):
    dist = defaultdict(lambda: float('inf'))
    dist[maze.start] = 0
    todo = [maze.start]
    push = todo.append
    for cell in todo:
        for n in maze.neighbors(cell):
            seen = dist[n]
            if seen == float('inf'):
                dist[n] = dist[cell] + 1.0
                push(n)
    return dist
`,
  ],
  [
    'distances',
    'layers, comprehensions and shadowed names',
    `
def distances(maze):
    dict = {cell: None for cell in maze.cells}
    list, len = {maze.start}, 0
    while list:
        dict.update((cell, len) for cell in list)
        list = {n for cell in list for n in maze.neighbours(cell) if dict[n] is None}
        len += 1
    return dict
`,
  ],
  [
    'bfs',
    'queue.Queue and a dataclass',
    `
import queue
from dataclasses import dataclass
from typing import Optional

@dataclass
class Node:
    cell: str
    parent: Optional["Node"] = None

def solve(maze):
    waiting = queue.Queue()
    waiting.put(Node(maze.start))
    seen = {maze.start}
    while not waiting.empty():
        node = waiting.get()
        if node.cell == maze.goal:
            path = []
            while node:
                path.insert(0, node.cell)
                node = node.parent
            return tuple(path)
        for n in sorted(maze.neighbours(node.cell), reverse=True):
            if n not in seen:
                seen |= {n}
                waiting.put(Node(n, node))
    return []

if __name__ == "__main__":
    solve(input())
`,
  ],
  [
    'bfs',
    'a queue of whole paths',
    `
from collections import deque
def solve(maze):
    paths = deque([[maze.start]])
    seen = []
    while paths:
        path = paths.popleft()
        if path[-1] == maze.goal:
            return path
        if path[-1] not in seen:
            seen += [path[-1]]
            paths.extend(path + [n] for n in maze.neighbours(path[-1]))
`,
  ],
  [
    'dfs',
    'recursion, a global and nonlocal',
    `
import random
visited = set()
calls = 0
def solve(maze):
    path = []
    found = False
    def visit(cell):
        global calls
        nonlocal found
        calls += 1
        visited.add(cell)
        path.append(cell)
        found = cell == maze.goal
        options = maze.neighbours(cell)
        random.shuffle(options)
        for n in options:
            if not found and n not in visited:
                visit(n)
        if not found:
            del path[-1]
    visit(maze.start)
    return path
`,
  ],
  [
    'dijkstra',
    'heapq, inside classes',
    `
import heapq
class Entry:
    __slots__ = ("cost", "cell")
    def __init__(self, cost, cell):
        self.cost = cost
        self.cell = cell
    def __lt__(self, other):
        return self.cost < other.cost

class Base:
    def __init__(self):
        self.items = []

class Frontier(Base):
    def __init__(self):
        super().__init__()
        self.pushes = 0
    def push(self, entry):
        heapq.heappush(self.items, entry)
        self.pushes += 1
    def pop(self):
        entry = heapq.heappop(self.items)
        return entry

def edges(maze, cell):
    for n in maze.neighbours(cell):
        yield n, maze.cost(cell, n)

def solve(maze):
    best = {maze.start: (0, None)}
    frontier = Frontier()
    frontier.push(Entry(0, maze.start))
    while frontier.items:
        entry = frontier.pop()
        for n, cost in edges(maze, entry.cell):
            try:
                old = best[n][0]
            except KeyError:
                old = 10 ** 9
            if entry.cost + cost < old:
                best[n] = entry.cost + cost, entry.cell
                frontier.push(Entry(entry.cost + cost, n))
    path = [maze.goal] if maze.goal in best else []
    while path and best[path[-1]][1]:
        path.append(best[path[-1]][1])
    path.reverse()
    return path
`,
  ],
  [
    'astar',
    'queue.PriorityQueue',
    `
from queue import PriorityQueue
def solve(maze):
    open_list = PriorityQueue()
    open_list.put((0, 0, maze.start, [maze.start]))
    closed = {}
    while not open_list.empty():
        f, g, cell, path = open_list.get()
        if cell == maze.goal:
            return path
        if closed.setdefault(cell, g) == g:
            for n in set(maze.neighbours(cell)) - closed.keys():
                total = g + maze.cost(cell, n)
                open_list.put((total + maze.estimate(n), total, n, path + [n]))
`,
  ],
  [
    'diameter',
    'one pass over the tree',
    `
def diameter(maze):
    best = [0]
    def height(cell, parent):
        arms = [height(n, cell) + 1 for n in maze.neighbours(cell) if n != parent] + [0, 0]
        arms.sort(key=lambda arm: -arm)
        best[0] = max(best[0], arms[0] + arms[1])
        return arms[0]
    height(maze.cells[-1], None)
    return best[0]
`,
  ],
  [
    'generate',
    'Kruskal, with sets that merge',
    `
from random import shuffle
def generate(grid):
    groups = {cell: [cell] for cell in grid.cells}
    walls = [(a, b) for a in grid.cells for b in grid.neighbours(a)]
    shuffle(walls)
    while walls:
        a, b = walls.pop()
        if groups[a] is not groups[b]:
            grid.link(a, b)
            groups[a] += groups[b]
            for cell in groups[b]:
                groups[cell] = groups[a]
`,
  ],
  [
    'distances',
    'var, an object and no semicolons',
    `
function distances(maze) {
  var dist = {}
  var queue = [maze.start];
  dist[maze.start] = 0;
  for (var i = 0; i < queue.length; i++) {
    var around = maze.neighbors(queue[i]);
    for (var k in around)
      if (!(around[k] in dist)) queue.push(around[k]), dist[around[k]] = dist[queue[i]] + 1
    around.length = 0;
  }
  return dist
}
module.exports = { distances }
`,
  ],
  [
    'bfs',
    'a module, callbacks and shadowed names',
    `
const parents = new Map();
export const solve = (maze) => {
  const queue = [maze.start];
  const push = queue.push.bind(queue);
  parents.set(maze.start, null);
  search: do {
    const cell = queue.shift();
    if (cell === maze.goal) break search;
    maze.neighbours(cell).filter((cell) => !parents.has(cell)).forEach((next) => {
      const queue = cell;
      parents.set(next, queue);
      push(next);
    });
    {
      let cell = 5;
      cell++;
    }
  } while (queue.length);
  const back = (cell) => (cell ? [...back(parents.get(cell)), cell] : []);
  return parents.has(maze.goal) ? back(maze.goal) : null;
};
`,
  ],
  [
    'dfs',
    'recursion and a generator',
    `
function* around(maze, cell) {
  for (const next of maze.neighbours(cell)) yield next;
}
export default function (maze) {
  const seen = new Set();
  let path = [];
  let depth = 0;
  function visit(cell) {
    seen.add(cell);
    depth += 1;
    switch (cell) {
      case maze.goal:
        path = [cell];
        return true;
      default:
        for (const next of around(maze, cell)) {
          if (!seen.has(next) && visit(next)) {
            path.unshift(cell);
            return true;
          }
        }
    }
  }
  visit(maze.start);
  return path;
}
`,
  ],
  [
    'astar',
    'a class with a binary heap',
    `
'use strict';
class Heap {
  items = [];
  get size() { return this.items.length; }
  push(item) {
    const { items } = this;
    let at = items.push(item) - 1;
    while (at > 0 && items[(at - 1) >> 1].f > item.f) {
      [items[at], items[(at - 1) >> 1]] = [items[(at - 1) >> 1], items[at]];
      at = (at - 1) >> 1;
    }
  }
  pop() {
    this.items.sort((a, b) => a.f - b.f);
    return this.items.shift();
  }
}
function solve(maze) {
  const open = new Heap();
  const g = Object.fromEntries(maze.cells.map((cell) => [cell, Infinity]));
  const from = {};
  Object.assign(g, { [maze.start]: 0 });
  open.push({ cell: maze.start, f: 0 });
  for (;;) {
    if (open.size === 0) return;
    const { cell } = open.pop();
    if (cell === maze.goal) break;
    for (const next of maze.neighbours(cell)) {
      const total = g[cell] + maze.cost(cell, next);
      if (total >= g[next]) continue;
      else if (from[next]) delete from[next];
      g[next] = total;
      from[next] ??= cell;
      open.push({ cell: next, f: total + maze.estimate(next) });
    }
  }
  const path = [maze.goal];
  while (path[0] !== maze.start) path.splice(0, 0, from[path[0]]);
  return path;
}
`,
  ],
  [
    'generate',
    'Prim, by Math.random',
    `
function generate(grid) {
  const inMaze = new Set([grid.cells[0]]);
  const frontier = new Set(grid.neighbours(grid.cells[0]));
  const pick = (cells) => cells[Math.floor(Math.random() * cells.length)];
  while (frontier.size > 0) {
    const cell = pick([...frontier]);
    frontier.delete(cell);
    grid.link(cell, pick(grid.neighbours(cell).filter((near) => inMaze.has(near))));
    inMaze.add(cell);
    grid.neighbours(cell).filter((near) => !inMaze.has(near)).forEach(frontier.add, frontier);
  }
}
`,
  ],
];
