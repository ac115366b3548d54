import { bfsTree } from '../../algorithms/bfs-tree';
import { addCosts } from '../../graph/costs';
import type { Cell } from '../../graph/graph';
import type { MazeOrGraph } from '../../maze/maze-or-graph';
import { planOf } from '../../run/plan';
import type { Setup } from '../../run/setup';
import { tableOfSearch, type Labelled, type TraceRow, type TraceTable } from '../../run/trace-table';
import { names, type Diagram } from './sheet-kind';

/** The answers for the BFS and Dijkstra sheets, read from a search's trace table. */
export class WorkedSearch {
  readonly table: TraceTable;
  readonly maze: MazeOrGraph;
  /** Every best route from the start to the goal. */
  readonly routes: Cell[][];
  private readonly start: Cell;
  private readonly goal: Cell;
  /** Each cell's labels, oldest first. */
  private readonly labels: number[][];

  constructor(setup: Setup) {
    const { start, goals } = planOf(setup);
    this.start = start;
    this.goal = goals.cells[0];
    this.table = tableOfSearch(setup);
    this.maze = this.table.maze;
    this.labels = Array.from({ length: this.maze.size }, () => []);
    for (const { cell, label } of this.table.rows.flatMap(({ changes }) => changes))
      this.labels[cell].push(label);
    this.routes = this.bestRoutesEnding([this.goal]);
  }

  /** All but the first row, which takes no cell. */
  get takingRows(): (TraceRow & { taken: Labelled; index: number })[] {
    return this.table.rows.flatMap(({ taken, ...row }, index) => (taken ? [{ ...row, taken, index }] : []));
  }

  get leastCost(): number {
    return this.finalLabel(this.goal);
  }

  /** One route a line. */
  get routesText(): string {
    return this.routes.map((route) => names(this.maze, route).join(' ')).join('\nor ');
  }

  /** Whether some route has fewer moves than every cheapest one. */
  get hasShorterRoute(): boolean {
    const fewestMoves = bfsTree(this.maze, this.start).depth[this.goal];
    return this.routes.every((route) => route.length - 1 > fewestMoves);
  }

  /** A maze with its labels written in its cells. */
  get labelledMaze(): Diagram {
    const { maze, labels, routes, start, goal } = this;
    return { maze, marks: { [start]: 'S', [goal]: 'G' }, numbers: labels, routes };
  }

  namesOf(cells: readonly Labelled[]): string[] {
    return cells.map(({ cell }) => this.maze.nameOf(cell));
  }

  private finalLabel(cell: Cell): number {
    return Math.min(...this.labels[cell]);
  }

  /** A search keeps one parent for each cell, but a key must accept every route that ties. */
  private bestRoutesEnding(ending: Cell[]): Cell[][] {
    const [cell] = ending;
    if (cell === this.start) return [ending];
    return this.maze
      .predecessors(cell)
      .filter((before) => !ending.includes(before))
      .filter(
        (before) => addCosts(this.finalLabel(before), this.maze.cost(before, cell)) === this.finalLabel(cell),
      )
      .flatMap((before) => this.bestRoutesEnding([before, ...ending]));
  }
}
