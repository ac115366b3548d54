// Where the editor may put a vertex.
import { NO_CELL, type Cell } from '../../../graph/graph';
import { MAX_COORDINATE, type GraphData } from '../../../graph/named-graph';
import { distanceBetween, distanceToSegment, type Point } from '../../../graph/plane';

/** Vertices that are nearer than this would hide one another. */
const MIN_GAP = 0.8;

export function isFreePlace({ vertices }: GraphData, place: Point, except = NO_CELL): boolean {
  const isInReach = Math.max(Math.abs(place.x), Math.abs(place.y)) <= MAX_COORDINATE;
  return (
    isInReach &&
    vertices.every((vertex, cell) => cell === except || distanceBetween(vertex, place) >= MIN_GAP)
  );
}

/** The first clear place on widening rings round a vertex. */
export function freePlaceNear({ vertices, edges }: GraphData, cell: Cell): Point {
  const { x, y } = vertices[cell];
  for (let turn = 0; ; turn++) {
    const reach = 2 + Math.floor(turn / 6);
    const angle = (Math.PI / 3) * (turn + 1);
    const place = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    const isOffEdges =
      turn > 30 ||
      edges.every(([one, other]) => distanceToSegment(place, [vertices[one], vertices[other]]) > 0.6);
    if (isOffEdges && vertices.every((vertex) => distanceBetween(vertex, place) > 1.5)) return place;
  }
}
