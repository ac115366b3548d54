// Each practice task's rule, stated afresh. A referee keeps its own books: it yields the moves that are legal
// now, and is sent the one that was made. It is told only what chance has settled.
import { range } from 'd3-array';
import { passagesOf } from './brute-force';
import { areJoined, cheapestForests } from './own-mazes';

export const range = (count) => [...Array(count).keys()];
export const least = (cells, measure) =>
  cells.filter((cell) => cells.every((other) => measure(cell) <= measure(other)));

/** The books at the beginning of a task. A carving task has no maze, and adds its own passages. */
export function openBooks(
  { drawn },
  {
    grid,
    start,
    goals: {
      cells: [goal],
    },
    root,
  },
) {
  const { size, cols } = grid;
  const cells = range(size);
  const passages = drawn ? passagesOf(drawn).map((ends) => [...ends, drawn.cost(...ends)]) : [];
  const names = drawn?.vertices?.map(({ name }) => name);
  const apartOnGrid = (one, other) =>
    Math.abs((one % cols) - (other % cols)) + Math.abs(Math.floor(one / cols) - Math.floor(other / cols));
  const apart = names ? (one, other) => (one === other ? 0 : toll(one, other) ? 1 : 2) : apartOnGrid;
  const toll = (one, other) =>
    passages.find(([a, b]) => (a === one && b === other) || (a === other && b === one))?.[2];
  const around = (cell) => cells.filter((other) => apart(cell, other) === 1);
  const exits = (cell) => around(cell).filter((other) => toll(cell, other));

  /** Bellman-Ford. Infinity where there is no route. */
  function distances(from, byCost = false) {
    const distance = cells.map((cell) => (cell === from ? 0 : Infinity));
    for (let round = 0; round < cells.length; round++) {
      for (const [a, b, cost] of passages) {
        distance[a] = Math.min(distance[a], distance[b] + (byCost ? cost : 1));
        distance[b] = Math.min(distance[b], distance[a] + (byCost ? cost : 1));
      }
    }
    return distance;
  }

  const books = {
    ...{ drawn, cells, passages, start, goal, root, apart, toll, around, exits, distances },
    /** Each visited or found cell, with its number. */
    labels: new Map(),
    isGraph: Boolean(names),
    stack: [],
    waiting: [],
    cellNamed: (name) =>
      names?.indexOf(name) ?? (name.slice(1) - 1) * cols + name.charCodeAt(0) - 'a'.charCodeAt(0),
    /** The unvisited cells that one move from the current cell reaches. */
    fresh: () => (drawn ? exits : around)(books.current).filter((cell) => !books.labels.has(cell)),
    farthestFrom: (from) => Math.max(...distances(from)),
    diameter: () => Math.max(...cells.map(books.farthestFrom)),
  };
  return books;
}

function* depthFirst(books, first, onDeeper) {
  const { stack, labels, cells } = books;
  stack.push((books.current = first));
  labels.set(first, 0);
  while (labels.size < cells.length) {
    const fresh = books.fresh();
    const cell = yield fresh.length > 0 ? fresh : [stack.at(-2)];
    if (fresh.length === 0) stack.pop();
    else {
      labels.set(cell, stack.push(cell) - 1);
      onDeeper(cell);
    }
    books.current = cell;
  }
}

function* cheapestFirst(books, estimate) {
  const { labels, start, goal } = books;
  books.rank = (cell) => labels.get(cell) + estimate(cell);
  books.waiting.push(start);
  labels.set(start, 0);
  for (;;) {
    const current = (books.current = yield least(books.waiting, books.rank));
    if (current === goal) return;
    books.waiting = books.waiting.filter((cell) => cell !== current);
    const total = (next) => labels.get(current) + books.toll(current, next);
    const better = () => books.exits(current).filter((next) => total(next) < (labels.get(next) ?? Infinity));
    while (better().length > 0) {
      // North, east, south, west.
      const clockwise = (next) =>
        next < current - 1 ? 0 : next === current + 1 ? 1 : next > current ? 2 : 3;
      const [next] = least(better(), clockwise);
      books.asked = next;
      const label = yield [total(next)];
      if (!labels.has(next)) books.waiting.push(next);
      labels.set(next, label);
    }
  }
}

function* breadthFirst(books, goal) {
  const { waiting, labels, start } = books;
  waiting.push(start);
  labels.set(start, 0);
  while (waiting.length > 0 && (books.current = yield [waiting[0]]) !== goal) {
    waiting.shift();
    while (books.fresh().length > 0) {
      books.asked = yield books.fresh();
      labels.set(books.asked, yield [books.distances(start)[books.asked]]);
      waiting.push(books.asked);
    }
  }
}

function* everyLabel(books) {
  const { labels, start } = books;
  books.rank = (cell) => labels.get(cell);
  books.waiting.push(start);
  labels.set(start, 0);
  while (books.waiting.length > 0) {
    const current = (books.current = yield least(books.waiting, books.rank));
    books.waiting = books.waiting.filter((cell) => cell !== current);
    for (books.asked of books.exits(current)) {
      if (!labels.has(books.asked)) books.waiting.push(books.asked);
      if (!books.waiting.includes(books.asked)) continue;
      const total = labels.get(current) + books.toll(current, books.asked);
      labels.set(books.asked, yield [Math.min(total, labels.get(books.asked) ?? Infinity)]);
    }
  }
}

/** A typed row counts as one number. `tries` has the rows that differ from the right one in one entry. */
function* rowByRow(books, entryOf, mistakenFor, numberOf) {
  for (books.current of books.cells) {
    const row = books.cells.map((cell) => entryOf(books.toll(books.current, cell) ?? 0));
    const slips = row.flatMap((entry, cell) =>
      mistakenFor(entry).map((wrong) => [numberOf(row.with(cell, wrong)), { cell, wrong }]),
    );
    books.slips = new Map(slips);
    books.tries = [numberOf(row), ...books.slips.keys()];
    yield [numberOf(row)];
  }
}

export const REFEREES = {
  backtracker: (books, chance) =>
    depthFirst(books, chance.firstCell, (cell) => books.passages.push([books.current, cell, 1])),
  dfs: (books) => depthFirst(books, books.start, () => {}),
  *'hunt-and-kill'(books, chance) {
    const { labels, cells, around } = books;
    books.joinable = () =>
      cells.filter((cell) => !labels.has(cell) && around(cell).some((next) => labels.has(next)));
    for (books.current = chance.firstCell; labels.set(books.current, 0).size < cells.length;) {
      const isStuck = books.fresh().length === 0;
      books.current = yield isStuck ? [books.joinable()[0]] : books.fresh();
      books.hasHunted = isStuck;
    }
  },
  *kruskal(books, chance) {
    while (books.passages.length < books.cells.length - 1) {
      const [one, other] = (books.wall = chance.wall());
      const isJoined = books.distances(one)[other] < Infinity;
      yield [isJoined ? 1 : 0];
      if (!isJoined) books.passages.push([one, other, 1]);
    }
  },
  bfs: (books) => breadthFirst(books, books.goal),

  'bfs-table': (books) => breadthFirst(books),

  'dijkstra-table': everyLabel,
  'dijkstra-boxes': everyLabel,

  *'mst-prim'(books) {
    const { passages, labels, start, cells } = books;
    Object.assign(books, { tree: [], tried: [], current: start });
    labels.set(start, 0);
    books.leadingOut = () => passages.filter(([a, b]) => labels.has(a) !== labels.has(b));
    while (labels.size < cells.length) {
      const edge =
        passages[yield least(books.leadingOut(), (each) => each[2]).map((each) => passages.indexOf(each))];
      const [from, to] = labels.has(edge[0]) ? edge : [edge[1], edge[0]];
      labels.set((books.current = to), labels.get(from) + edge[2]);
      books.tree.push(edge);
    }
    yield [cheapestForests(books.drawn).total];
  },

  *'mst-kruskal'(books) {
    const { passages, cells } = books;
    const { tree, tried } = Object.assign(books, { tree: [], tried: [] });
    books.untried = () => passages.filter((edge) => !tried.includes(edge));
    while (tree.length < cells.length - 1) {
      books.edge =
        passages[yield least(books.untried(), (each) => each[2]).map((each) => passages.indexOf(each))];
      const closesCycle = areJoined(tree, ...books.edge);
      yield [Number(closesCycle)];
      tried.push(books.edge);
      if (!closesCycle) tree.push(books.edge);
    }
    yield [cheapestForests(books.drawn).total];
  },

  'adjacency-list': (books) =>
    rowByRow(
      books,
      Math.sign,
      (bit) => [1 - bit],
      (row) => parseInt(row.toReversed().join(''), 2),
    ),

  'adjacency-matrix': (books) =>
    rowByRow(
      books,
      Number,
      (weight) => [0, 1, 9].filter((wrong) => wrong !== weight),
      (row) => Number(row.join('')),
    ),

  *'walk-back'(books) {
    const distance = books.distances(books.start);
    distance.forEach((moves, cell) => books.labels.set(cell, moves));
    for (books.current = books.goal; books.current !== books.start;)
      books.current = yield books
        .exits(books.current)
        .filter((next) => distance[next] < distance[books.current]);
  },
  dijkstra: (books) => cheapestFirst(books, () => 0),
  astar: (books) => cheapestFirst(books, (cell) => books.apart(cell, books.goal)),
  *diameter(books) {
    const farthest = (from) => {
      const distance = books.distances((books.from = from));
      return least(books.cells, (cell) => -distance[cell]);
    };
    books.a = yield farthest(books.root);
    yield [1];
    books.b = yield farthest(books.a);
    yield [books.diameter()];
  },
};
