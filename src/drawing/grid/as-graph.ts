// A maze drawn as a graph: a vertex for each cell, and an edge for each passage.
import { between } from '../../graph/plane';
import type { Layout } from '../geometry/layout';
import { cornerCaption } from '../graph/captions';
import { GraphPainter } from '../graph/painter';
import type { Picture } from '../picture';
import { drawActivity } from './activity';
import { passagesInView } from './costs';
import type { GridDrawing } from './layout';

/** In CSS pixels. */
const SMALLEST_CELL = 14;
/** In CSS pixels. Below this, the names of the rows and columns must do. */
const SMALLEST_NAMED_CELL = 80;

export function showsAsGraph({ wantsGraph }: Picture, { size, ratio }: Layout): boolean {
  return wantsGraph && size >= SMALLEST_CELL * ratio;
}

export function drawAsGraph(drawing: GridDrawing): void {
  const { layout } = drawing;
  const maze = drawing.picture.frame.board.walls;
  drawActivity(drawing);
  new GraphPainter(drawing, {
    vertices: layout.cellsInView().filter((cell) => !maze.isBlocked(cell)),
    edges: passagesInView(maze, layout),
    hasRoomForWeights: layout.captionSize > 0,
    names: layout.size >= SMALLEST_NAMED_CELL * layout.ratio ? 'faint' : 'none',
    captionOf: (cell) => cornerCaption(layout, cell, layout.grid.nameOf(cell)),
    weightAt: ([one, other]) => between(layout.centre(one), layout.centre(other), 0.5),
    showsEdgeTo: (cell) => layout.shows(cell, 1),
  }).draw();
}
