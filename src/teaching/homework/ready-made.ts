import { LINK_VERSION } from '../../links/explore-link';

const ASSIGNMENTS = [
  {
    title: 'One lecture: BFS, Dijkstra and A*',
    about: 'Three lessons for one hour, and a practice task on each to do afterwards.',
    keys: 'lesson.flood lesson.dijkstra lesson.a-star practice.bfs.1 practice.dijkstra.1 practice.astar.1',
  },
  {
    title: 'Exam unit: graphs',
    about: 'Adjacency lists, adjacency matrices and trace tables, as they appear in exams.',
    keys: 'lesson.maze-is-a-graph practice.adjacency-list.1 practice.adjacency-matrix.1 lesson.flood practice.bfs-table.1 lesson.queue-or-stack lesson.dijkstra lesson.trace-table practice.dijkstra-table.2',
  },
  {
    title: 'The making of mazes',
    about:
      'Several maze generators, and how to tell their mazes apart. At the end, pupils write a generator.',
    keys: 'lesson.maze-is-a-tree lesson.coin-flips lesson.random-walk lesson.backtracker practice.backtracker.1 lesson.joining-sets practice.kruskal.1 lesson.flood lesson.growing-tree lesson.seeing-bias lesson.wilson practice.name-the-generator.1 code.generate',
  },
];

export const READY_MADE = ASSIGNMENTS.map(({ title, about, keys }) => ({
  title,
  about,
  query: `v=${LINK_VERSION}&title=${encodeURIComponent(title)}&items=${keys.replaceAll(' ', ',')}`,
}));
