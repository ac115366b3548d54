// Right programs for a cheapest route. Each is a Dijkstra without what stands between « and », and an A* with it.

const WALK_BACK = `
def walk_back(parent, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]
`;

const WALK_BACK_JS = `
function walkBack(parent, cell) {
  const path = [];
  while (cell !== null) {
    path.push(cell);
    cell = parent.get(cell);
  }
  return path.reverse();
}
`;

export const CHEAPEST = {
  'heapq and a closed set': `
import heapq
def solve(maze):
    best = {maze.start: 0}
    parent = {maze.start: None}
    heap = [(0, maze.start)]
    closed = set()
    while heap:
        rank, cell = heapq.heappop(heap)
        if cell in closed:
            continue
        closed.add(cell)
        if cell == maze.goal:
            return walk_back(parent, cell)
        for near in maze.neighbours(cell):
            total = best[cell] + maze.cost(cell, near)
            if near not in best or total < best[near]:
                best[near] = total
                parent[near] = cell
                heapq.heappush(heap, (total« + maze.estimate(near)», near))
    return None
${WALK_BACK}`,
  'heapq, skipping stale entries': `
import heapq
def solve(maze):
    best = {cell: float('inf') for cell in maze.cells}
    best[maze.start] = 0
    parent = {maze.start: None}
    heap = [(«0, »0, maze.start)]
    while heap:
        «rank, »spent, cell = heapq.heappop(heap)
        if spent > best[cell]:
            continue
        if cell == maze.goal:
            return walk_back(parent, cell)
        for near in maze.neighbours(cell):
            total = spent + maze.cost(cell, near)
            if total < best[near]:
                best[near] = total
                parent[near] = cell
                heapq.heappush(heap, («total + maze.estimate(near), »total, near))
${WALK_BACK}`,
  'heapq with whole paths': `
from heapq import heappush, heappop
def solve(maze):
    heap = [(«0, »0, [maze.start])]
    closed = set()
    while len(heap) > 0:
        «rank, »spent, path = heappop(heap)
        cell = path[-1]
        if cell == maze.goal:
            return path
        if cell not in closed:
            closed.add(cell)
            for near in maze.neighbours(cell):
                total = spent + maze.cost(cell, near)
                heappush(heap, («total + maze.estimate(near), »total, path + [near]))
    return []
`,
  'nodes that are lowered in their heap': `
import heapq
class Node:
    def __init__(self, cell, spent, before«, guess»):
        self.cell, self.spent, self.before«, self.guess» = cell, spent, before«, guess»
    def __lt__(self, other):
        return self.spent« + self.guess» < other.spent« + other.guess»
def solve(maze):
    nodes = {maze.start: Node(maze.start, 0, None«, 0»)}
    heap = [nodes[maze.start]]
    closed = set()
    while heap:
        node = heapq.heappop(heap)
        cell = node.cell
        if cell == maze.goal:
            path = []
            while node:
                path.insert(0, node.cell)
                node = node.before
            return path
        closed.add(cell)
        for near in maze.neighbours(cell):
            total = node.spent + maze.cost(cell, near)
            if near not in nodes:
                nodes[near] = Node(near, total, node«, maze.estimate(near)»)
                heapq.heappush(heap, nodes[near])
            elif near not in closed and total < nodes[near].spent:
                nodes[near].spent = total
                nodes[near].before = node
                heapq.heapify(heap)
`,
  'the least of a list': `
def solve(maze):
    best = {maze.start: 0}
    ranks = {maze.start: 0}
    parent = {maze.start: None}
    waiting = [maze.start]
    while waiting:
        cell = min(waiting, key=ranks.get)
        if cell == maze.goal:
            return walk_back(parent, cell)
        waiting.remove(cell)
        for near in maze.neighbours(cell):
            total = best[cell] + maze.cost(cell, near)
            if total < best.get(near, 10 ** 9):
                parent[near] = cell
                best[near] = total
                ranks[near] = total« + maze.estimate(near)»
                if near not in waiting:
                    waiting.append(near)
${WALK_BACK}`,
  'a heap with a counter, entered once': `
import heapq
def solve(maze):
    «def guess(cell):
        (row, col), (goal_row, goal_col) = maze.position(cell), maze.position(maze.goal)
        return abs(row - goal_row) + abs(col - goal_col)
    »count = 0
    best = {maze.start: 0}
    parent = {maze.start: None}
    heap = [(0, count, maze.start)]
    while heap:
        cell = heapq.heappop(heap)[2]
        if cell == maze.goal:
            return walk_back(parent, cell)
        for near in maze.neighbours(cell):
            total = best[cell] + maze.cost(cell, near)
            if near in best and total >= best[near]:
                continue
            best[near] = total
            parent[near] = cell
            count += 1
            if all(entry[2] != near for entry in heap):
                heapq.heappush(heap, (total« + guess(near)», count, near))
            else:
                heap = [(total« + guess(near)», count, near) if entry[2] == near else entry for entry in heap]
                heapq.heapify(heap)
${WALK_BACK}`,
  'a sorted array': `
function solve(maze) {
  const best = new Map([[maze.start, 0]]);
  const parent = new Map([[maze.start, null]]);
  const closed = new Set();
  const waiting = [{ cell: maze.start, rank: 0 }];
  while (waiting.length > 0) {
    waiting.sort((a, b) => a.rank - b.rank);
    const { cell } = waiting.shift();
    if (cell === maze.goal) return walkBack(parent, cell);
    closed.add(cell);
    for (const near of maze.neighbours(cell)) {
      if (closed.has(near)) continue;
      const total = best.get(cell) + maze.cost(cell, near);
      if (!best.has(near) || total < best.get(near)) {
        best.set(near, total);
        parent.set(near, cell);
        waiting.push({ cell: near, rank: total« + maze.estimate(near)» });
      }
    }
  }
  return null;
}
${WALK_BACK_JS}`,
  'a binary heap of its own': `
function put(heap, entry) {
  let at = heap.length;
  while (at > 0) {
    const above = Math.floor((at - 1) / 2);
    if (heap[above][0] <= entry[0]) break;
    heap[at] = heap[above];
    at = above;
  }
  heap[at] = entry;
}
function take(heap) {
  const top = heap[0];
  const last = heap.pop();
  let at = 0;
  while (2 * at + 1 < heap.length) {
    let below = 2 * at + 1;
    if (below + 1 < heap.length && heap[below + 1][0] < heap[below][0]) below += 1;
    if (last[0] <= heap[below][0]) break;
    heap[at] = heap[below];
    at = below;
  }
  if (heap.length > 0) heap[at] = last;
  return top;
}
function solve(maze) {
  const best = new Map([[maze.start, 0]]);
  const parent = new Map([[maze.start, null]]);
  const heap = [[0, maze.start]];
  while (heap.length > 0) {
    const cell = take(heap)[1];
    if (cell === maze.goal) return walkBack(parent, cell);
    for (const near of maze.neighbours(cell)) {
      const total = best.get(cell) + maze.cost(cell, near);
      if (total < (best.get(near) ?? Infinity)) {
        best.set(near, total);
        parent.set(near, cell);
        put(heap, [total« + maze.estimate(near)», near]);
      }
    }
  }
  return [];
}
${WALK_BACK_JS}`,
  'a scan of the open set': `
function solve(maze) {
  «const [goalRow, goalCol] = maze.position(maze.goal);
  const guess = ([row, col]) => Math.hypot(row - goalRow, col - goalCol);
  »const best = { [maze.start]: 0 };
  const rankOf = (cell) => best[cell]« + guess(maze.position(cell))»;
  const parent = new Map([[maze.start, null]]);
  const waiting = new Set([maze.start]);
  while (waiting.size > 0) {
    let cell = null;
    for (const near of waiting) {
      if (cell === null || rankOf(near) < rankOf(cell)) cell = near;
    }
    waiting.delete(cell);
    if (cell === maze.goal) break;
    for (const near of maze.neighbours(cell)) {
      const total = best[cell] + maze.cost(cell, near);
      if (near in best && best[near] <= total) continue;
      best[near] = total;
      parent.set(near, cell);
      waiting.add(near);
    }
  }
  return parent.has(maze.goal) ? walkBack(parent, maze.goal) : null;
}
${WALK_BACK_JS}`,
  'a list that is kept in order': `
function solve(maze) {
  const parent = new Map();
  const waiting = [{ cell: maze.start, before: null, spent: 0, rank: 0 }];
  while (waiting.length > 0) {
    const { cell, before, spent } = waiting.pop();
    if (parent.has(cell)) continue;
    parent.set(cell, before);
    if (cell === maze.goal) return walkBack(parent, cell);
    for (const near of maze.neighbours(cell)) {
      const total = spent + maze.cost(cell, near);
      const rank = total« + maze.estimate(near)»;
      let at = 0;
      while (at < waiting.length && waiting[at].rank > rank) at += 1;
      waiting.splice(at, 0, { cell: near, before: cell, spent: total, rank });
    }
  }
}
${WALK_BACK_JS}`,
};
