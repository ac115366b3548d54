// Work that cannot be sliced, or that deserves a processor of its own, and so is done in a worker.
// Each task imports its own code, so that the page does not start it.
import { strToU8, zipSync } from 'fflate';
import { asRefusal } from '../../formats/input-error';
import type { FamilyId } from '../../formats/mazes/families';
import type { ReadMaze } from '../../formats/mazes/read-maze';
import type { TileLegend } from '../../formats/mazes/tiles/legend';
import { maskOf } from '../../maze/masked-grid';
import type { MazeData } from '../../maze/maze';
import type { Plot } from '../../maze/shapes';
import { shapeOf } from '../../maze/tiling';
import type { Sampled, Sampling } from '../../teaching/lab/sampling';

/** A maze that was read, as plain data. */
export type SentMaze = Omit<ReadMaze, 'maze' | 'goals'> & { plot: Plot; data: MazeData; goals: Int32Array };

function sendable({ maze, goals, ...rest }: ReadMaze): SentMaze {
  const { grid } = maze;
  const plot = { shape: shapeOf(grid) ?? 'square', rows: grid.rows, cols: grid.cols, mask: maskOf(grid) };
  return { ...rest, plot, data: maze.copyData(), goals: Int32Array.from(goals) };
}

export const WORKER_TASKS = {
  async sample(order: Sampling, report: (share: number) => unknown): Promise<Sampled> {
    const { sampling } = await import('../../teaching/lab/sampling');
    const job = sampling(order);
    let reported = 0;
    for (;;) {
      const next = job.next();
      if (next.done) return next.value;
      if (next.value === undefined || next.value < reported + 0.01) continue;
      reported = next.value;
      await report(reported);
    }
  },

  /** A refusal is returned, since an error loses its class on the way to the page. */
  async readMaze(
    source: Blob | string,
    as?: FamilyId,
    legend?: TileLegend,
  ): Promise<SentMaze | { refusal: string }> {
    const { readMaze, readMazeFile } = await import('../../formats/mazes/read-maze');
    try {
      if (typeof source === 'string') return sendable(readMaze(source, as, legend));
      return sendable(readMazeFile(new Uint8Array(await source.arrayBuffer()), as, legend));
    } catch (error) {
      return { refusal: asRefusal(error).message };
    }
  },

  zip(texts: Record<string, string>): Blob {
    const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
    return new Blob([zipSync(files, { level: 1 })], { type: 'application/zip' });
  },
};
