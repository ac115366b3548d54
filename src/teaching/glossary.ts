// The terms that courses and exams use, with Mazewalk's own as synonyms.

export interface GlossaryEntry {
  id: string;
  /** The standard word first, and then others for the same thing. */
  words: readonly string[];
  meaning: string;
  /** The slug of a lesson that shows it. */
  lesson: string;
}

const entry = (words: string[], lesson: string, meaning: string): GlossaryEntry => ({
  id: words[0].replaceAll(' ', '-').toLowerCase(),
  words,
  meaning,
  lesson,
});

export const GLOSSARY: readonly GlossaryEntry[] = [
  entry(
    ['A*'],
    'a-star',
    'A search that always examines the frontier vertex with the lowest f = g + h. Here g is the cost so far from the start, and h is an estimate of the cost to the goal. If the estimate is consistent, A* finds a cheapest route.',
  ),
  entry(
    ['adjacency list'],
    'maze-is-a-graph',
    'For each vertex, a list of its neighbours. A two-way edge appears twice, once from each end. A one-way edge appears only where it begins.',
  ),
  entry(
    ['adjacency matrix', 'matrix'],
    'maze-is-a-graph',
    'A table with a row and a column for each vertex. If an edge leads from the row’s vertex to the column’s vertex, the entry is 1, or the edge’s weight. Otherwise it is 0 or a dash.',
  ),
  entry(
    ['admissible'],
    'break-a-star',
    'An estimate is admissible if it is never more than the true cost to the goal.',
  ),
  entry(
    ['bias'],
    'seeing-bias',
    'A generator has a bias if it makes some mazes more often than others. This can show as a pattern that keeps appearing.',
  ),
  entry(
    ['breadth-first search', 'BFS', 'flood'],
    'flood',
    'A search that uses a queue, so it examines the vertices that are fewest moves from the start first. It finds a route with the fewest moves.',
  ),
  entry(
    ['Chebyshev distance'],
    'terrain',
    'The number of rows or the number of columns between two cells, whichever is greater. It is the number of moves that a chess king needs.',
  ),
  entry(
    ['consistent'],
    'a-star',
    'An estimate is consistent if, along any edge, it goes down by no more than that edge’s weight. Mazewalk’s A* never examines a vertex twice, so it needs a consistent estimate to be sure of a cheapest route.',
  ),
  entry(
    ['cycle', 'loop'],
    'loops',
    'A route that comes back to where it began, and uses no edge twice. Mazewalk’s count of loops is the number of edges that must be removed to leave no loop.',
  ),
  entry(['degree'], 'maze-is-a-graph', 'The number of edges at a vertex. A dead end has degree 1.'),
  entry(
    ['depth-first search', 'DFS'],
    'queue-or-stack',
    'A search that uses a stack. It follows one route as far as it can, and goes back when it finds nothing new. The route that it finds may not be a shortest one.',
  ),
  entry(
    ['diameter'],
    'longest-path',
    'The greatest distance between any two vertices, where each distance is measured along a shortest route. Only in a tree is it sure to be the length of the longest path.',
  ),
  entry(
    ['Dijkstra’s algorithm'],
    'dijkstra',
    'A search that always examines the frontier vertex with the lowest cost from the start. If no weight is negative, it finds a cheapest route.',
  ),
  entry(
    ['directed graph', 'digraph', 'one-way edge'],
    'one-way',
    'A graph in which each edge can be used only in the direction of its arrow. The route back may be longer than the route there, or may not exist.',
  ),
  entry(
    ['distance'],
    'flood',
    'The number that a search writes on a vertex. In BFS it is the fewest moves from the start. In Dijkstra’s algorithm it is the least cost found so far.',
  ),
  entry(
    ['edge', 'passage'],
    'maze-is-a-graph',
    'A link between two vertices. In a maze it is a passage. It is two-way, or undirected, unless it has an arrow.',
  ),
  entry(
    ['examine', 'examined'],
    'flood',
    'A search examines a vertex when it takes the vertex from its list and looks at its neighbours. Before that, the vertex is found: the search sees it for the first time.',
  ),
  entry(['frontier'], 'flood', 'The vertices that have been found, but have not yet been examined.'),
  entry(['generator'], 'maze-is-a-tree', 'An algorithm that makes a maze.'),
  entry(
    ['graph'],
    'maze-is-a-graph',
    'A set of vertices, and edges that join pairs of them. Drawing the vertices in other places does not change the graph.',
  ),
  entry(
    ['heuristic', 'estimate'],
    'a-star',
    'An estimate of the cost from a vertex to the goal. It is written h.',
  ),
  entry(
    ['Kruskal’s algorithm'],
    'cheapest-tree',
    'An algorithm that finds a minimum spanning tree. It tries the edges in order, cheapest first, and accepts each edge that does not make a cycle.',
  ),
  entry(
    ['label'],
    'trace-table',
    'The word that exams use for a vertex’s distance in Dijkstra’s algorithm: the least cost found so far from the start. It can go down while the vertex is in the frontier, and is final once the vertex is examined.',
  ),
  entry(
    ['Manhattan distance'],
    'a-star',
    'The number of rows plus the number of columns between two cells of a square grid. It is the number of moves needed if there are no walls and no diagonal moves.',
  ),
  entry(
    ['minimum spanning tree', 'MST'],
    'cheapest-tree',
    'A spanning tree with the least total weight. It may not contain the cheapest route between two vertices. A graph in several pieces has one tree for each piece, and together they are called a forest.',
  ),
  entry(
    ['neighbour', 'adjacent'],
    'maze-is-a-graph',
    'Two vertices are neighbours, or adjacent, if an edge joins them. In a directed graph, a search follows only the edges out of a vertex. For a generator, cells are neighbours if they share a side.',
  ),
  entry(
    ['octile distance'],
    'terrain',
    'The cost of a cheapest route between two cells of a grid with no walls, if a straight move costs 1 and a diagonal move costs √2.',
  ),
  entry(
    ['Prim’s algorithm'],
    'cheapest-tree',
    'An algorithm that finds a minimum spanning tree. It grows one tree, and always adds the cheapest edge that joins the tree to a new vertex.',
  ),
  entry(
    ['priority queue'],
    'dijkstra',
    'A list from which the item with the lowest number always leaves first, no matter when it joined.',
  ),
  entry(['queue'], 'flood', 'A list from which the oldest item always leaves first: first in, first out.'),
  entry(
    ['relaxation', 'lowered'],
    'dijkstra',
    'Checking whether an edge gives a cheaper route to the vertex that it leads to, and lowering that vertex’s distance if it does.',
  ),
  entry(
    ['spanning tree'],
    'maze-is-a-tree',
    'A tree that includes every vertex of a graph, and uses only that graph’s edges. A perfect maze is a spanning tree of its grid.',
  ),
  entry(
    ['stack'],
    'backtracker',
    'A list from which the newest item always leaves first: last in, first out. To push is to add an item, and to pop is to remove one.',
  ),
  entry(
    ['terrain'],
    'terrain',
    'A map on which each cell has a cost, which you pay when you enter the cell.',
  ),
  entry(
    ['trace table'],
    'trace-table',
    'A table that records the steps of a search, with a row for each vertex that is examined.',
  ),
  entry(
    ['tree', 'perfect maze'],
    'maze-is-a-tree',
    'A graph in one piece, with no cycles. Exactly one route joins any two of its vertices.',
  ),
  entry(
    ['uniform', 'fair'],
    'what-is-fair',
    'A generator is uniform, or fair, if it is equally likely to make each of the perfect mazes of a grid.',
  ),
  entry(
    ['union-find', 'disjoint sets'],
    'joining-sets',
    'A way to store sets that do not overlap. “Find” tells you which set an item is in, and “union” joins two sets into one.',
  ),
  entry(
    ['vertex', 'vertices', 'node', 'cell'],
    'maze-is-a-graph',
    'One of the points of a graph, which edges join. In a maze it is a cell.',
  ),
  entry(
    ['weight', 'cost'],
    'dijkstra',
    'What it costs to move along an edge. It is called a weight in a graph, and a cost in a maze. In A*, the number that multiplies the estimate is also called a weight.',
  ),
];

/** The entry for a word, in the singular or the plural. */
export function termFor(text: string): GlossaryEntry | undefined {
  const word = text.toLowerCase();
  return GLOSSARY.find(({ words }) =>
    words.some((each) => [word, word.replace(/s$/, '')].includes(each.toLowerCase())),
  );
}
