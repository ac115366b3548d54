import type { Language } from '../protocol';

const PYTHON = `from collections import deque

def bfs(grid, start, end):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if (r, c) == end:
            return dist[end]
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            inside = 0 <= nr < len(grid) and 0 <= nc < len(grid[0])
            if inside and grid[nr][nc] != "#" and (nr, nc) not in dist:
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

const JAVASCRIPT = `function bfs(grid, start, end) {
  const dist = new Map([[start.join(), 0]]);
  const queue = [start];
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    const moves = dist.get(\`\${r},\${c}\`);
    if (r === end[0] && c === end[1]) return moves;
    for (const [dr, dc] of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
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
console.log('Fewest moves:', bfs(grid, [0, 0], [4, 7]));
`;

/** An ordinary program with its own example, until the user brings theirs. */
export const OWN_STARTERS: Record<Language, string> = { python: PYTHON, javascript: JAVASCRIPT };
