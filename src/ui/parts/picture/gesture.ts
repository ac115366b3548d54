import { apart, between, type Point } from '../../../graph/plane';
import type { Camera } from './camera.svelte';

/** In pixels of the canvas. Less than this is a click that slipped. */
const SLIP = 6;

/** Turns the pointers that are down into panning, with one, and pinching, with two. */
export class Gesture {
  /** Whether the view has moved since the first pointer went down. */
  hasMoved = false;
  private readonly points = new Map<number, Point>();

  constructor(private readonly camera: Camera) {}

  get isPinch(): boolean {
    return this.points.size > 1;
  }

  press(id: number, point: Point): void {
    if (this.points.size === 0) this.hasMoved = false;
    this.points.set(id, point);
  }

  /** `mayPan` is false while one pointer is doing something else, such as drawing. */
  move(id: number, to: Point, mayPan: boolean): void {
    const from = this.points.get(id);
    const other = [...this.points].find(([each]) => each !== id)?.[1];
    if (!from || (!other && mayPan && !this.hasMoved && apart(from, to) < SLIP)) return;
    this.points.set(id, to);
    if (!other && !mayPan) return;
    this.hasMoved = true;
    if (other && apart(from, other) > SLIP)
      this.camera.zoomBy(apart(to, other) / apart(from, other), between(to, other, 0.5));
    else if (!other) this.camera.panBy({ x: to.x - from.x, y: to.y - from.y });
  }

  /** The wheel zooms about the pointer, and a sideways scroll pans. */
  wheel({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent, about: Point): void {
    const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    if (Math.abs(deltaX) > Math.abs(deltaY)) return this.camera.nudge({ x: (deltaX * unit) / 150, y: 0 });
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    const pixels = deltaY * unit * (ctrlKey ? 4 : 1);
    this.camera.zoomBy(2 ** (-Math.max(-300, Math.min(300, pixels)) / 300), about);
  }

  release(id: number): void {
    this.points.delete(id);
  }
}
