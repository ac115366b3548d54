import { LINK_VERSION } from '../../links/explore-link';

const ASSIGNMENTS = [
  {
    title: 'One lecture: BFS, Dijkstra and A*',
    about: 'Three lessons for the hour, with a task on each for afterwards.',
    keys: 'lesson.flood lesson.dijkstra lesson.a-star practice.bfs.1 practice.dijkstra.1 practice.astar.1',
  },
  {
    title: 'Exam unit: graphs',
    about: 'From a maze to lists, matrices and trace tables, as exams set them.',
    keys: 'lesson.maze-is-a-graph practice.adjacency-list.1 practice.adjacency-matrix.1 lesson.flood practice.bfs-table.1 lesson.queue-or-stack lesson.dijkstra lesson.trace-table practice.dijkstra-table.2',
  },
  {
    title: 'The making of mazes',
    about: 'Many ways to carve, and how to tell them apart. It ends with a program.',
    keys: 'lesson.maze-is-a-tree lesson.coin-flips lesson.random-walk lesson.backtracker practice.backtracker.1 lesson.joining-sets practice.kruskal.1 lesson.flood lesson.growing-tree lesson.seeing-bias lesson.wilson practice.name-the-generator.1 code.generate',
  },
];

export const READY_MADE = ASSIGNMENTS.map(({ title, about, keys }) => ({
  title,
  about,
  query: `v=${LINK_VERSION}&title=${encodeURIComponent(title)}&items=${keys.replaceAll(' ', ',')}`,
}));
