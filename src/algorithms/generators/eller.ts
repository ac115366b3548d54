import { DisjointSets } from '../../graph/collections/disjoint-sets';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import type { SquareGrid } from '../../maze/square-grid';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft<SquareGrid>, random: Random): Steps {
  const { grid } = maze;
  // Only one row is ever remembered: which of its columns are joined.
  let sets = new DisjointSets(grid.cols);

  for (let row = 0; row < grid.rows; row++) {
    const isLastRow = row === grid.rows - 1;
    yield step('row', grid.cellAt(row, 0)).remember(grid.cols);

    for (let col = 0; col < grid.cols - 1; col++) {
      const left = grid.cellAt(row, col);
      const right = grid.cellAt(row, col + 1);
      if (sets.together(col, col + 1)) {
        yield step('same', left, right).mark('wall').makeCurrent();
      } else if (isLastRow || random.coin()) {
        maze.link(left, right);
        sets.merge(col, col + 1);
        yield step('join', right, left).link().mark('merged').makeCurrent();
      } else {
        yield step('keep', left, right).mark('wall').makeCurrent();
      }
    }
    if (isLastRow) return;

    const setsBelow = new DisjointSets(grid.cols);
    for (const set of sets.groups()) {
      // One column is sure to go down. The others flip for it.
      const sure = random.pick(set);
      for (const col of set) {
        if (col !== sure && random.coin()) continue;
        const above = grid.cellAt(row, col);
        const below = grid.cellAt(row + 1, col);
        maze.link(above, below);
        setsBelow.merge(sure, col);
        yield step('down', below, above).link().mark('merged').makeCurrent();
      }
    }
    sets = setsBelow;
  }
}
