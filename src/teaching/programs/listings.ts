// Our own algorithms in Python. A comment that begins with "#:" names the steps that highlight its line, and is not shown.
import { byId, SOLVERS } from '../../algorithms/catalogue';
import { DEFAULT_HEURISTIC } from '../../algorithms/heuristic';
import type { Frame } from '../../run/cursor';
import { CODE_TASKS, signatureOf, type CodeTask } from './tasks';

const FILES = import.meta.glob<string>('../../algorithms/python/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface PythonListing {
  /** The task that it solves. Code has none for a spanning tree. */
  task?: CodeTask;
  lines: { text: string; labels: string[] }[];
  source: string;
}

export const PYTHON_LISTINGS = new Map(
  Object.entries(FILES).map(([path, file]): [string, PythonListing] => {
    const name = path.replace(/.*\/|\.py$/g, '');
    const lines = file
      .trimEnd()
      .split(/\r?\n/)
      .map((line) => {
        const [text, labels = ''] = line.split('  #: ');
        return { text, labels: labels.split(' ').filter(Boolean) };
      });
    const fitting = CODE_TASKS.filter((task) => file.includes(`def ${signatureOf(task)}`));
    const task = fitting.find(({ id }) => id === name) ?? fitting.find(({ least }) => !least);
    return [name, { task, lines, source: lines.map(({ text }) => `${text}\n`).join('') }];
  }),
);

/** The Python for a frame's phase, where there is one that does just what the frame shows. */
export function pythonAt({ span, timeline: { setup, plan } }: Frame): PythonListing | undefined {
  if (span.subject === 'diameter') return PYTHON_LISTINGS.get('diameter');
  if (span.subject === 'maze')
    return span.id === 'carve' ? PYTHON_LISTINGS.get(span.algorithm.id) : undefined;
  if (span.id === 'solve' && !setup.stopAtGoal && byId(SOLVERS, setup.solver).pseudocodeWithoutStop)
    return setup.solver === 'bfs' ? PYTHON_LISTINGS.get('distances') : undefined;
  const isUsual = plan.heuristic.estimate === DEFAULT_HEURISTIC.estimate && plan.heuristic.weight === 1;
  return isUsual ? PYTHON_LISTINGS.get(setup.solver) : undefined;
}
