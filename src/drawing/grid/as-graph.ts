// A maze drawn as a graph: a vertex for each cell, and an edge for each passage.
import { interpolate } from '../../graph/plane';
import type { Layout } from '../geometry/layout';
import { cornerCaption } from '../graph/captions';
import { GraphPainter } from '../graph/painter';
import type { Picture } from '../picture';
import { drawActivity } from './activity';
import { passagesInView } from './costs';
import type { GridDrawing } from './layout';

const MIN_CELL_CSS_PX = 14;
/** Smaller cells rely on the names of the rows and columns. */
const MIN_NAMED_CELL_CSS_PX = 80;

export function showsAsGraph({ wantsGraph }: Picture, { size, ratio }: Layout): boolean {
  return wantsGraph && size >= MIN_CELL_CSS_PX * ratio;
}

export function drawAsGraph(drawing: GridDrawing): void {
  const { layout } = drawing;
  const maze = drawing.picture.frame.board.walls;
  drawActivity(drawing);
  new GraphPainter(drawing, {
    vertices: layout.cellsInView().filter((cell) => !maze.isBlocked(cell)),
    edges: passagesInView(maze, layout),
    hasRoomForWeights: layout.captionSize > 0,
    names: layout.size >= MIN_NAMED_CELL_CSS_PX * layout.ratio ? 'faint' : 'none',
    captionOf: (cell) => cornerCaption(layout, cell, layout.grid.nameOf(cell)),
    weightAt: ([one, other]) => interpolate(layout.centre(one), layout.centre(other), 0.5),
    showsEdgeTo: (cell) => layout.shows(cell, 1),
  }).draw();
}
