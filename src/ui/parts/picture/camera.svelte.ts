import type { Layout } from '../../../drawing/geometry/layout';
import { kindAt } from '../../../drawing/kinds';
import { MAX_CELL_SIZE, type Zoom } from '../../../drawing/view';
import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Point } from '../../../graph/plane';
import { roundZoom } from '../../../links/zoom-parameters';
import type { Frame } from '../../../run/cursor';

const CLOSE_CELL_CSS_PX = 24;
/** The followed cell may stray this far, in CSS pixels, before the view moves, since constant motion is tiring. */
const FOLLOWING_STRIDE = 240;

/** The current cell, or where there is none the last that a step named. */
function followedCell({ board, timeline, position }: Frame): Cell {
  let cell = board.marks.current;
  while (cell === NO_CELL && position > 0) cell = timeline.log.at(--position).cell;
  return cell;
}

/** The zoom and pan of a maze too large to see in detail at once. */
export class Camera {
  /** Undefined while the whole maze fits. */
  zoom: Zoom | undefined;
  isFollowing: boolean;
  /** Set by the canvas, so that the camera can move from where the maze lies. */
  layout = $state.raw<Layout>();
  /** Shorter on a small canvas, or the cell would leave the view. */
  private readonly followingStride = $derived.by(() => {
    if (!this.layout) return FOLLOWING_STRIDE;
    const { room, ratio } = this.layout;
    return Math.max(1, Math.min(FOLLOWING_STRIDE, (0.6 * Math.min(room.width, room.height)) / ratio));
  });

  constructor(zoom?: Zoom, isFollowing = false) {
    this.zoom = $state.raw(zoom);
    this.isFollowing = $state(isFollowing);
  }

  get canZoom(): boolean {
    const { layout } = this;
    return layout !== undefined && (layout.isZoomed || layout.fitted < layout.comfortableSize * layout.ratio);
  }

  zoomFor(frame: Frame): Zoom | undefined {
    const { zoom } = this;
    if (!zoom || !this.isFollowing) return zoom;
    const cell = followedCell(frame);
    if (cell === NO_CELL) return zoom;
    const stride = this.followingStride / zoom.size;
    const near = (index: number): number => (Math.floor(index / stride) + 0.5) * stride;
    const { x, y } = kindAt(frame).geometry.centre(cell);
    return { size: zoom.size, row: near(y), col: near(x) };
  }

  centreOn(cell: Cell, size = CLOSE_CELL_CSS_PX): void {
    if (!this.layout) return;
    const { x, y } = this.layout.geometry.centre(cell);
    this.isFollowing = false;
    this.zoom = { size, row: y, col: x };
  }

  fit(): void {
    this.zoom = undefined;
    this.isFollowing = false;
  }

  toggleFollowing(): void {
    // Following stops where it is, and begins close enough to see a cell.
    this.zoom = this.isFollowing ? this.currentZoom() : (this.zoom ?? this.currentZoom(CLOSE_CELL_CSS_PX));
    this.isFollowing = !this.isFollowing;
  }

  /** Zooms about a point of the canvas, which stays where it is. Without one, about the middle. */
  zoomBy(factor: number, about?: Point): void {
    const { layout } = this;
    const now = this.currentZoom();
    if (!layout || !now || !this.canZoom) return;
    const { room, ratio, fitted } = layout;
    const size = Math.min(MAX_CELL_SIZE, Math.max(now.size, fitted / ratio) * factor);
    if (size * ratio <= fitted) return this.fit();
    const shift = 1 / layout.size - 1 / layout.snapped(size * ratio);
    const x = about ? about.x - room.x - room.width / 2 : 0;
    const y = about ? about.y - room.y - room.height / 2 : 0;
    this.zoom = roundZoom({ size, row: now.row + y * shift, col: now.col + x * shift });
  }

  /** The wheel zooms about the pointer, and a sideways scroll pans. */
  turnWheel({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent, about: Point): void {
    const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    if (Math.abs(deltaX) > Math.abs(deltaY)) return this.nudge({ x: (deltaX * unit) / 150, y: 0 });
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    const pixels = deltaY * unit * (ctrlKey ? 4 : 1);
    this.zoomBy(2 ** (-Math.max(-300, Math.min(300, pixels)) / 300), about);
  }

  /** Drags the maze by so many pixels of the canvas. */
  panBy({ x, y }: Point): void {
    const now = this.currentZoom();
    if (!this.layout?.isZoomed || !now) return;
    this.isFollowing = false;
    this.zoom = roundZoom({
      ...now,
      row: now.row - y / this.layout.size,
      col: now.col - x / this.layout.size,
    });
  }

  /** Moves the view a quarter of its size, in a direction on the screen. */
  nudge(direction: Point): void {
    const { layout } = this;
    if (!layout) return;
    const reach = Math.min(layout.room.width, layout.room.height) / 4 / layout.ratio;
    this.panBy(layout.directionFromBox({ x: -direction.x * reach, y: -direction.y * reach }));
  }

  /** Brings a cell into view, if it is at the edge or past it. */
  reveal(cell: Cell): void {
    if (!this.zoom || !this.layout || this.layout.shows(cell, -1)) return;
    this.centreOn(cell, this.zoom.size);
  }

  /** The actual middle of the view, which near an edge of the maze differs from the requested one. */
  private currentZoom(size = this.zoom?.size ?? 0): Zoom | undefined {
    if (!this.layout) return undefined;
    const { room, left, top } = this.layout;
    return roundZoom({
      size,
      row: (room.y + room.height / 2 - top) / this.layout.size,
      col: (room.x + room.width / 2 - left) / this.layout.size,
    });
  }
}
