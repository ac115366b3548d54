<!-- Lies over a maze, and turns the mouse, touch and keys into cells: pointed at, chosen or dragged. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { EAST, NO_CELL, NORTH, SOUTH, WEST, type Cell, type Direction } from '../../maze/grid';
  import type { Camera } from './camera.svelte';
  import { Gesture } from './gesture';
  import { describeMaze, speakCell } from './describe';
  import type { Layout, Point } from './layout';
  import type { Marker, Picture } from './picture';

  interface Props {
    picture: Picture;
    layout: Layout;
    onpoint: (cell: Cell) => void;
    /** A click, a tap or Enter. */
    onchoose?: (cell: Cell, byKeyboard: boolean) => void;
    /** Another key, pressed with the cursor on a cell. */
    onkey?: (event: KeyboardEvent, cell: Cell) => void;
    /** With this, the pointer picks walls rather than cells, and so does Shift with an arrow. */
    onwall?: (wall: [Cell, Cell]) => void;
    onpointwall?: (wall?: [Cell, Cell]) => void;
    /** With this, every press begins a stroke, and `onchoose` and `onwall` are for the keys alone. */
    onstroke?: (point: Point) => { moveTo(point: Point): void; end(): void } | undefined;
    camera?: Camera;
    draggable?: readonly Marker[];
    ondrag?: (marker: Marker, to: Cell) => void;
  }
  const {
    picture,
    layout,
    onpoint,
    onchoose,
    onkey,
    onwall,
    onpointwall,
    onstroke,
    camera,
    draggable = [],
    ondrag,
  }: Props = $props();

  const ARROWS: Record<string, Direction> = {
    ArrowUp: NORTH,
    ArrowRight: EAST,
    ArrowDown: SOUTH,
    ArrowLeft: WEST,
  };
  /** Up to here a run is recorded within a frame, so it can follow a drag. Larger ones wait for the drop. */
  const MOST_CELLS_TO_FOLLOW = 2500;

  let surface: HTMLElement;
  const uid = $props.id();
  let cursor = NO_CELL;
  /** It changes only with a key, so a run that plays under the cursor says nothing. */
  let speech = $state('');
  let lastCursor = 0;
  let closesMenu = false;
  const gesture = $derived(camera && new Gesture(camera));
  let stroke: ReturnType<NonNullable<Props['onstroke']>>;
  let drag = $state.raw<{ marker: Marker; pressed: Cell; over: Cell; hasMoved: boolean }>();
  let isOverMarker = $state(false);

  function pointOf(event: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return layout.fromBox({ x: event.clientX - left, y: event.clientY - top });
  }

  function markerAt(point: Point): Marker | undefined {
    return draggable.findLast(({ cell }) => {
      const { x, y } = layout.centre(cell);
      return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= layout.markerSize / 2;
    });
  }

  /** A line of walls is often begun just outside the border. */
  function isNearMaze({ x, y }: Point): boolean {
    const { left, top, width, height } = layout;
    const reach = 12 * layout.ratio;
    return x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach;
  }

  function wheel(event: WheelEvent): void {
    if (!camera?.isUseful) return;
    event.preventDefault();
    gesture?.wheel(event, pointOf(event));
  }

  /** A swipe scrolls the page, unless it drags a marker or pinches. */
  function holdPage(event: TouchEvent): void {
    if (event.cancelable && (drag || (gesture?.isPinch && camera?.isUseful))) event.preventDefault();
  }

  function press(event: PointerEvent): void {
    gesture?.press(event.pointerId, pointOf(event));
    if (gesture?.isPinch) return void (drag = stroke = undefined);
    const marker = event.button === 0 ? markerAt(pointOf(event)) : undefined;
    const pressed = layout.cellAt(pointOf(event));
    closesMenu = document.querySelector('[aria-expanded="true"][data-menu]') !== null;
    drag = marker && { marker, pressed, over: marker.cell, hasMoved: false };
    if (event.button === 0 && event.isPrimary && !closesMenu && isNearMaze(pointOf(event)))
      stroke = onstroke?.(pointOf(event));
    if (marker || stroke || layout.isZoomed) surface.setPointerCapture(event.pointerId);
  }

  function release(event: PointerEvent): void {
    gesture?.release(event.pointerId);
    if (event.type === 'pointerup') stroke?.end();
    stroke = undefined;
    drop();
  }

  function move(event: PointerEvent): void {
    gesture?.move(event.pointerId, pointOf(event), layout.isZoomed && !drag && !stroke);
    // The browser reports one move a frame, and keeps the way that the pointer took between them.
    for (const each of stroke && event.isPrimary ? [...(event.getCoalescedEvents?.() ?? []), event] : [])
      stroke?.moveTo(pointOf(each));
    const cell = layout.cellAt(pointOf(event));
    isOverMarker = markerAt(pointOf(event)) !== undefined;
    if (onwall) onpointwall?.(layout.wallAt(pointOf(event)));
    else onpoint(cell);
    if (!drag || !surface.hasPointerCapture(event.pointerId)) return;
    if (cell === NO_CELL || cell === (drag.hasMoved ? drag.over : drag.pressed)) return;
    drag = { ...drag, over: cell, hasMoved: true };
    if (layout.grid.size <= MOST_CELLS_TO_FOLLOW) drop();
  }

  function drop(): void {
    if (!drag?.hasMoved || drag.over === drag.marker.cell) return;
    ondrag?.(drag.marker, drag.over);
    drag = { ...drag, marker: { ...drag.marker, cell: drag.over } };
  }

  function click(event: MouseEvent): void {
    const cell = layout.cellAt(pointOf(event));
    if (gesture?.hasMoved || onstroke || closesMenu || drag?.hasMoved || cell === NO_CELL) return;
    const wall = layout.wallAt(pointOf(event));
    if (onwall && wall) onwall(wall);
    else if (onchoose) onchoose(cell, false);
    // A finger cannot hover, so a tap points.
    else onpoint(cell);
  }

  function moveCursor(cell: Cell): void {
    cursor = cell;
    if (cell !== NO_CELL) {
      lastCursor = cell;
      camera?.reveal(cell);
    }
    onpoint(cell);
    void speak();
  }

  async function speak(): Promise<void> {
    await tick();
    // The key may have ended the screen, or put a smaller maze there.
    speech = surface && cursor !== NO_CELL && cursor < layout.grid.size ? speakCell(picture, cursor) : '';
  }

  function key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = Math.min(lastCursor, layout.grid.size - 1);
    if (event.key in ARROWS) {
      const next = layout.grid.neighbour(cell, ((ARROWS[event.key] + 4 - layout.turns) % 4) as Direction);
      if (event.shiftKey && onwall && next !== NO_CELL) onwall([cell, next]);
      else moveCursor(next === NO_CELL ? cell : next);
    } else if (event.key === 'Enter' || (event.key === ' ' && onstroke)) onchoose?.(cell, true);
    else if (event.key === 'Escape') return surface.blur();
    else return onkey?.(event, cell);
    event.preventDefault();
    void speak();
  }

  export function focus(): void {
    surface.focus();
  }
</script>

<!-- A press does not take the focus, so the arrow keys go on stepping until Tab brings them here. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={[
    'surface',
    { grabbable: isOverMarker, zoomable: camera?.isUseful, held: onstroke || layout.isZoomed },
  ]}
  role="application"
  tabindex="0"
  aria-label={describeMaze(picture.frame)}
  aria-describedby={uid}
  bind:this={surface}
  onmousedown={(event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }}
  {@attach (element) => on(element, 'wheel', wheel, { passive: false })}
  {@attach (element) => on(element, 'touchmove', holdPage, { passive: false })}
  onpointerdown={press}
  onpointermove={move}
  onpointerup={release}
  onpointercancel={release}
  onpointerleave={({ pointerId }) => {
    gesture?.release(pointerId);
    onpoint(cursor);
    onpointwall?.();
  }}
  onclick={click}
  onfocus={() => moveCursor(Math.min(lastCursor, layout.grid.size - 1))}
  onblur={() => moveCursor(NO_CELL)}
  onkeydown={key}
></div>
<p class="visually-hidden" aria-live="polite">
  {speech}
</p>
<p id={uid} hidden>
  The arrow keys move a cursor{onchoose ? ', Enter picks its cell' : ''}{onwall
    ? ', Shift with an arrow opens or closes a wall'
    : ''}, and Tab leaves.
</p>

<style>
  .surface {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    outline-offset: -3px;
    -webkit-tap-highlight-color: transparent;
  }
  .zoomable {
    touch-action: pan-y;
  }
  .held {
    touch-action: none;
  }
  .grabbable {
    cursor: grab;
  }
</style>
