<!-- Lies over a maze, and turns the mouse, touch and keys into cells: pointed at, chosen or dragged. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { on } from 'svelte/events';
  import type { Layout } from '../../../drawing/geometry/layout';
  import type { Marker, Picture } from '../../../drawing/picture';
  import { NO_CELL, type Cell } from '../../../graph/graph';
  import type { Point } from '../../../graph/plane';
  import type { Camera } from './camera.svelte';
  import { CellCursor } from './cell-cursor.svelte';
  import { describeMaze } from './describe';
  import { Gesture } from './gesture';
  import { markerAt, MarkerDrag } from './marker-drag';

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
    /** With this, the pointer points at a wall or an edge when it is on one. */
    onpointedge?: (edge?: [Cell, Cell]) => void;
    /** With this, Shift with an arrow moves the cursor's vertex. */
    onshift?: (cell: Cell, way: Point) => void;
    /** With this, every press begins a stroke, and `onchoose` and `onwall` are for the keys alone. */
    onstroke?: (point: Point) => { moveTo(point: Point): void; end(): void } | undefined;
    /** Whether the cursor begins on the current cell, where the next move is, rather than where it was left. */
    goesToCurrent?: boolean;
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
    onpointedge,
    onshift,
    onstroke,
    goesToCurrent = false,
    camera,
    draggable = [],
    ondrag,
  }: Props = $props();

  const uid = $props.id();
  const gesture = $derived(camera && new Gesture(camera));
  const cursor = new CellCursor(
    () => ({ picture, layout }),
    (cell) => {
      if (cell !== NO_CELL) camera?.reveal(cell);
      onpoint(cell);
    },
  );
  onDestroy(() => cursor.silence());
  // An edit, an undo or a new maze changes what is under the cursor. Playing is no reason to speak.
  const timeline = $derived(picture.frame.timeline);
  $effect(() => void (timeline && cursor.speak()));

  let surface: HTMLElement;
  let closesMenu = false;
  let stroke: ReturnType<NonNullable<Props['onstroke']>>;
  let drag: MarkerDrag | undefined;
  let isOverMarker = $state(false);

  function pointOf(event: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return layout.fromBox({ x: event.clientX - left, y: event.clientY - top });
  }

  /** A line of walls is often begun just outside the border. */
  function isNearMaze({ x, y }: Point): boolean {
    const { left, top, width, height } = layout;
    const reach = 12 * layout.ratio;
    return (
      !layout.grid.isPlane ||
      (x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach)
    );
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

  /** A field applies its text as it loses the focus, and the press that follows must find it applied. */
  function leaveField(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  function press(event: PointerEvent): void {
    gesture?.press(event.pointerId, pointOf(event));
    if (gesture?.isPinch) return void (drag = stroke = undefined);
    const marker = event.button === 0 ? markerAt(draggable, layout, pointOf(event)) : undefined;

    closesMenu = document.querySelector('[data-open-menu]') !== null;
    drag = marker && ondrag && new MarkerDrag(marker, layout.cellAt(pointOf(event)), ondrag);
    if (onstroke && event.button === 0 && event.isPrimary && !closesMenu && isNearMaze(pointOf(event))) {
      leaveField();
      stroke = onstroke(pointOf(event));
    }
    if (marker || stroke || layout.isZoomed) surface.setPointerCapture(event.pointerId);
  }

  function release(event: PointerEvent): void {
    gesture?.release(event.pointerId);
    if (event.type === 'pointerup') stroke?.end();
    stroke = undefined;
    drag?.drop();
  }

  function pointAtEdge(event: MouseEvent): boolean {
    const edge = onpointedge && layout.edgeAt(pointOf(event));
    onpointedge?.(edge);
    return edge !== undefined;
  }

  function move(event: PointerEvent): void {
    gesture?.move(event.pointerId, pointOf(event), layout.isZoomed && !drag && !stroke);
    // The browser reports one move a frame, and keeps the way that the pointer took between them.
    for (const each of stroke && event.isPrimary ? [...(event.getCoalescedEvents?.() ?? []), event] : [])
      stroke?.moveTo(pointOf(each));
    const cell = layout.cellAt(pointOf(event));
    isOverMarker = markerAt(draggable, layout, pointOf(event)) !== undefined;
    if (onwall) onpointwall?.(layout.wallAt(pointOf(event)));
    else onpoint(pointAtEdge(event) ? NO_CELL : cell);
    if (surface.hasPointerCapture(event.pointerId)) drag?.moveOver(cell, picture);
  }

  function click(event: MouseEvent): void {
    const cell = layout.cellAt(pointOf(event));
    if (!onstroke && pointAtEdge(event) && cell === NO_CELL) return;
    if (gesture?.hasMoved || onstroke || closesMenu || drag?.hasMoved || cell === NO_CELL) return;
    const wall = layout.wallAt(pointOf(event));
    if (onwall && wall) onwall(wall);
    else if (onchoose) onchoose(cell, false);
    // A finger cannot hover, so a tap points.
    else onpoint(cell);
  }

  function key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { cell } = cursor;
    const [next, way] = [cursor.towards(event), cursor.wayOf(event.key)];
    if (way && event.shiftKey && onshift) onshift(cell, way);
    else if (next !== undefined) {
      if (next !== NO_CELL && event.shiftKey && onwall && layout.grid.touches(cell, next))
        onwall([cell, next]);
      else if (next !== NO_CELL) cursor.moveTo(next);
    } else if (event.key === 'Enter' || (event.key === ' ' && onstroke)) onchoose?.(cell, true);
    else if (event.key === 'Escape') return surface.blur();
    else return onkey?.(event, cell);
    event.preventDefault();
    void cursor.speak();
  }

  const keyHints = $derived([
    'Arrows move',
    !layout.grid.headingOf(0) && '1 to 9 go to a neighbour',
    onchoose && 'Enter picks',
    onwall && `Shift with ${layout.grid.headingOf(0) ? 'an arrow' : 'either'} opens or closes a wall`,
    onshift && 'Shift with an arrow moves the vertex',
    'Tab leaves',
  ]);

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
  data-heir={onstroke || goesToCurrent ? '' : undefined}
  aria-label={describeMaze(picture.frame)}
  aria-describedby={uid}
  bind:this={surface}
  onmousedown={(event) => {
    event.preventDefault();
    leaveField();
  }}
  {@attach (element) => on(element, 'wheel', wheel, { passive: false })}
  {@attach (element) => on(element, 'touchmove', holdPage, { passive: false })}
  onpointerdown={press}
  onpointermove={move}
  onpointerup={release}
  onpointercancel={release}
  onpointerleave={({ pointerId, pointerType }) => {
    gesture?.release(pointerId);
    onpoint(cursor.cell);
    onpointwall?.();
    if (pointerType === 'mouse') onpointedge?.();
  }}
  onclick={click}
  onfocus={() => (goesToCurrent ? cursor.showAtCurrent() : cursor.show(true))}
  onblur={() => cursor.show(false)}
  onkeydown={key}
></div>
<p class="visually-hidden" aria-live="polite">
  {cursor.speech}
</p>
<p id={uid} class="keys">
  {keyHints.filter(Boolean).join(' · ')}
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
  .keys {
    position: absolute;
    top: 100%;
    left: 50%;
    z-index: 4;
    display: none;
    width: max-content;
    max-width: 100%;
    padding: 0.1rem 0.5rem;
    border-radius: var(--radius);
    background: var(--focus);
    color: var(--card);
    font-size: var(--text-caption);
    transform: translate(-50%, -70%);
    pointer-events: none;
  }
  .surface:focus-visible ~ .keys {
    display: block;
  }
</style>
