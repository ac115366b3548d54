// More programs for a cheapest route, written as those of cheapest.ts are. The traps must never be bred against these.

export const UNSEEN_CHEAPEST = {
  'entries that are lists': `
import heapq
def solve(maze):
    entries = {maze.start: [0, 0, maze.start]}
    came_from = {}
    queue = [entries[maze.start]]
    while queue:
        f, g, current = heapq.heappop(queue)
        if current == maze.goal:
            path = [current]
            while path[-1] in came_from:
                path.append(came_from[path[-1]])
            return path[::-1]
        for n in sorted(maze.neighbours(current)):
            total = g + maze.cost(current, n)
            if n not in entries:
                entries[n] = [total« + maze.estimate(n)», total, n]
                came_from[n] = current
                heapq.heappush(queue, entries[n])
            elif total < entries[n][1]:
                entries[n][:2] = total« + maze.estimate(n)», total
                came_from[n] = current
                heapq.heapify(queue)
`,
  'a table of ranks': `
def solve(maze):
    queue = {maze.start: 0}
    paths = {maze.start: (0, [maze.start])}
    seen = set()
    while queue:
        current = sorted(queue, key=queue.get)[0]
        del queue[current]
        seen.add(current)
        g, path = paths[current]
        if current == maze.goal:
            return path
        for n in reversed(maze.neighbours(current)):
            total = g + maze.cost(current, n)
            if n not in seen and (n not in paths or paths[n][0] > total):
                paths[n] = total, path + [n]
                queue[n] = total« + maze.estimate(n)»
`,
  'a heap from 1, with swaps': `
class Heap {
  items = [null];
  swap(a, b) {
    [this.items[a], this.items[b]] = [this.items[b], this.items[a]];
  }
  isLess(a, b) {
    return a < this.items.length && this.items[a].f < this.items[b].f;
  }
  add(item) {
    let at = this.items.push(item) - 1;
    while (at > 1 && this.isLess(at, Math.floor(at / 2))) {
      this.swap(at, Math.floor(at / 2));
      at = Math.floor(at / 2);
    }
  }
  take() {
    this.swap(1, this.items.length - 1);
    const top = this.items.pop();
    let at = 1;
    while (true) {
      let below = at;
      if (this.isLess(2 * at, below)) below = 2 * at;
      if (this.isLess(2 * at + 1, below)) below = 2 * at + 1;
      if (below === at) return top;
      this.swap(at, below);
      at = below;
    }
  }
}
function solve(maze) {
  «const [goalRow, goalCol] = maze.position(maze.goal);
  const h = ([row, col]) => Math.abs(goalRow - row) + Math.abs(goalCol - col);
  »const queue = new Heap();
  const seen = new Set();
  queue.add({ f: 0, g: 0, path: [maze.start] });
  while (queue.items.length > 1) {
    const { g, path } = queue.take();
    const current = path.at(-1);
    if (current === maze.goal) return path;
    if (seen.has(current)) continue;
    seen.add(current);
    for (const next of maze.neighbours(current)) {
      const total = g + maze.cost(current, next);
      if (!seen.has(next)) queue.add({ f: total« + h(maze.position(next))», g: total, path: [...path, next] });
    }
  }
  return null;
}
`,
};
