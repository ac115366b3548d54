// Work that cannot rest, or that deserves a processor of its own, and so is done in a worker.
import { strToU8, zipSync } from 'fflate';
import type { FamilyId } from '../../formats/mazes/families';
import { readMaze, readMazeFile, type ReadMaze } from '../../formats/mazes/read-maze';
import type { TileLegend } from '../../formats/mazes/tiles/legend';
import { maskOf } from '../../maze/masked-grid';
import type { MazeData } from '../../maze/maze';
import type { Plot } from '../../maze/shapes';
import { shapeOf } from '../../maze/tiling';
import { sampling, type Sampled, type Sampling } from '../../teaching/lab/sampling';

/** A maze that was read, as plain data. */
export type SentMaze = Omit<ReadMaze, 'maze' | 'goals'> & {
  plot: Plot;
  data: MazeData;
  goals: Int32Array;
};

function sendable({ maze, goals, ...rest }: ReadMaze): SentMaze {
  return {
    ...rest,
    plot: {
      shape: shapeOf(maze.grid) ?? 'square',
      rows: maze.grid.rows,
      cols: maze.grid.cols,
      mask: maskOf(maze.grid),
    },
    data: maze.copyData(),
    goals: Int32Array.from(goals),
  };
}

export const ERRANDS = {
  sample: async (order: Sampling, report: (share: number) => void): Promise<Sampled> => {
    const job = sampling(order);
    for (let reported = 0; ;) {
      const { done, value } = job.next();
      if (done) return value;
      if (typeof value === 'number' && value >= reported + 0.01) report((reported = value));
    }
  },
  readMaze: async ({
    source,
    as,
    legend,
  }: {
    source: Blob | string;
    as?: FamilyId;
    legend?: TileLegend;
  }): Promise<SentMaze> =>
    sendable(
      typeof source === 'string'
        ? readMaze(source, as, legend)
        : readMazeFile(new Uint8Array(await source.arrayBuffer()), as, legend),
    ),
  zip: async (texts: Record<string, string>): Promise<Blob> => {
    const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
    return new Blob([zipSync(files, { level: 1 })], { type: 'application/zip' });
  },
};

export type ErrandName = keyof typeof ERRANDS;
export type InputOf<Name extends ErrandName> = globalThis.Parameters<(typeof ERRANDS)[Name]>[0];
export type ResultOf<Name extends ErrandName> = Awaited<ReturnType<(typeof ERRANDS)[Name]>>;

/** What the worker says. A refusal is the user's to mend, and any other failure is not. */
export type Reply<Result> = { share: number } | { result: Result } | { failure: string; isRefusal: boolean };
