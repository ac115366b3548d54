import type { Language } from '../protocol';

const PYTHON = `from collections import deque

def bfs(grid, start, end):
    rows, cols = len(grid), len(grid[0])
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if (r, c) == end:
            return dist[end]
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if grid[nr][nc] == "#" or (nr, nc) in dist:
                continue
            dist[nr, nc] = dist[r, c] + 1
            queue.append((nr, nc))
    return -1

grid = [
    "...#....",
    ".#.#.##.",
    ".#...#..",
    ".####..#",
    "......#.",
    ".##.#...",
]
print("Fewest moves:", bfs(grid, (0, 0), (4, 7)))
`;

const JAVASCRIPT = `const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function bfs(grid, start, end) {
  const dist = new Map([[start.join(), 0]]);
  const queue = [start];
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    const moves = dist.get(\`\${r},\${c}\`);
    if (r === end[0] && c === end[1]) return moves;
    for (const [dr, dc] of STEPS) {
      const next = [r + dr, c + dc];
      const tile = grid[next[0]]?.[next[1]] ?? '#';
      if (tile === '#' || dist.has(next.join())) continue;
      dist.set(next.join(), moves + 1);
      queue.push(next);
    }
  }
  return -1;
}

const grid = [
  '...#....',
  '.#.#.##.',
  '.#...#..',
  '.####..#',
  '......#.',
  '.##.#...',
];
const fewest = bfs(grid, [0, 0], [4, 7]);
console.log('Fewest moves:', fewest);
`;

/** An ordinary program with its own example, until the user brings theirs. */
export const OWN_STARTERS: Record<Language, string> = { python: PYTHON, javascript: JAVASCRIPT };
