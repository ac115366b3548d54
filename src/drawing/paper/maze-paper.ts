import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { forEachPassage } from '../../graph/measures';
import { wholeOf } from '../geometry/boxes';
import type { GridGeometry } from '../geometry/geometry';
import { geometryOf } from '../geometry/tilings';
import { scaled, traceCell, traceMaze, traceWalls, wayThrough, type Surface } from '../geometry/walls';
import { drawCoordinates } from '../grid/coordinates';
import { through } from '../pens/outlines';
import type { Style } from '../pens/pen';
import { BLACK, Paper, type Lettering } from './paper';

/** The parts of a printed maze, which worksheets and SVG files share. */
export class MazePaper extends Paper<GridGeometry> {
  private readonly surface: Surface;

  constructor(
    private readonly maze: Maze,
    scale: number,
  ) {
    super(geometryOf(maze.grid), scale);
    this.surface = scaled(this.geometry, scale);
  }

  drawWalls(width: number): void {
    this.pen.shape(traceMaze(this.surface, this.maze), { stroke: BLACK, width });
  }

  drawBorder(width: number): void {
    this.pen.shape(traceWalls(this.surface, this.geometry.outerWalls()), { stroke: BLACK, width });
  }

  /** A line between every two cells, whether or not a wall stands there. */
  drawGrid(style: Style): void {
    this.pen.shape(traceWalls(this.surface, this.geometry.innerWalls(wholeOf(this.geometry))), style);
  }

  fillCells(cells: readonly Cell[]): void {
    this.pen.shape(cells.map((cell) => traceCell(this.surface, cell)).join(''), { fill: BLACK });
  }

  drawRoute(route: readonly Cell[], style: Style): void {
    this.pen.shape(through(wayThrough(this.geometry, route).map((point) => this.place(point))), style);
  }

  writeCoordinates(labelSize: number): void {
    const { geometry, scale: size } = this;
    const room = { x: 0, y: 0, width: geometry.width * size, height: geometry.height * size };
    drawCoordinates(this.pen, { geometry, size, left: 0, top: 0, room, labelSize, leastText: 0 }, BLACK);
  }

  /** A cost of 1 goes without saying. */
  writeCosts(lettering: Lettering): void {
    forEachPassage(this.maze, (cell, next) => {
      const cost = this.maze.cost(cell, next);
      if (cost !== 1) this.write(cost, this.midway(cell, next), lettering);
    });
  }
}
