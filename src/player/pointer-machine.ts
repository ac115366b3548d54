import { assertEvent, assign, emit, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { distanceBetween, interpolate, type Point } from '../graph/plane';

/** In pixels: how far a pointer may move during a click. */
const CLICK_TOLERANCE = 6;

/** What one pointer does from press to release, such as drawing walls or moving a marker. */
export interface Drag {
  /** True once the pointer has moved too far for the release to be a click. */
  readonly hasMoved?: boolean;
  moveTo(point: Point): void;
  end(): void;
  /** Called in place of `end` when a second finger or the browser takes over. */
  cancel?(): void;
}

interface PointerContext {
  /** The last position of each pointer that is down. */
  points: ReadonlyMap<number, Point>;
  /** Kept until the next press, since the click event comes after the release. */
  drag?: Drag;
  hasMovedView: boolean;
}

type PointerMachineEvent =
  | { type: 'PRESS'; id: number; point: Point }
  /** The pointer that has just been pressed is on something to drag. */
  | { type: 'GRAB'; drag: Drag }
  | { type: 'MOVE'; id: number; point: Point; canPan: boolean }
  | { type: 'RELEASE'; id: number }
  | { type: 'CANCEL'; id: number };

type ViewChange = { type: 'pan'; by: Point } | { type: 'zoom'; factor: number; about: Point };

function otherPoint({ points }: PointerContext, id: number): Point | undefined {
  return [...points].find(([each]) => each !== id)?.[1];
}

/** Tells a click from a drag, a pan and a pinch. It drives the drag, and emits the changes of view. */
export const pointerMachine = setup({
  types: { context: {} as PointerContext, events: {} as PointerMachineEvent, emitted: {} as ViewChange },
  guards: {
    isDown: ({ context, event }) => 'id' in event && context.points.has(event.id),
    hasOther: ({ context, event }) => 'id' in event && otherPoint(context, event.id) !== undefined,
  },
  actions: {
    track: assign(({ context, event }) => {
      assertEvent(event, ['PRESS', 'MOVE']);
      return { points: new Map(context.points).set(event.id, event.point) };
    }),
    pan: emit(({ context, event }) => {
      assertEvent(event, 'MOVE');
      const from = context.points.get(event.id) ?? event.point;
      return { type: 'pan' as const, by: { x: event.point.x - from.x, y: event.point.y - from.y } };
    }),
    zoom: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'MOVE');
      const from = context.points.get(event.id);
      const other = otherPoint(context, event.id);
      // Two fingers on the same spot give no scale.
      if (!from || !other || distanceBetween(from, other) <= CLICK_TOLERANCE) return;
      const factor = distanceBetween(event.point, other) / distanceBetween(from, other);
      enqueue.emit({ type: 'zoom', factor, about: interpolate(event.point, other, 0.5) });
    }),
    lift: assign({
      points: ({ context, event }) =>
        new Map([...context.points].filter(([id]) => !('id' in event) || id !== event.id)),
    }),
    cancelDrag: ({ context }) => context.drag?.cancel?.(),
  },
}).createMachine({
  id: 'pointer',
  context: { points: new Map(), hasMovedView: false },
  initial: 'idle',
  on: {
    PRESS: [
      { guard: 'hasOther', target: '.pinching', actions: 'track' },
      { target: '.pressed', actions: ['track', assign({ drag: undefined, hasMovedView: false })] },
    ],
    RELEASE: { guard: 'isDown', target: '.idle', actions: 'lift' },
    CANCEL: { guard: 'isDown', target: '.idle', actions: 'lift' },
  },
  states: {
    idle: {},
    pressed: {
      on: {
        GRAB: { target: 'dragging', actions: assign({ drag: ({ event }) => event.drag }) },
        MOVE: {
          guard: ({ context, event }) =>
            event.canPan &&
            distanceBetween(context.points.get(event.id) ?? event.point, event.point) >= CLICK_TOLERANCE,
          target: 'panning',
          actions: ['pan', 'track', assign({ hasMovedView: true })],
        },
      },
    },
    panning: {
      on: { MOVE: { guard: 'isDown', actions: ['pan', 'track'] } },
    },
    dragging: {
      on: {
        MOVE: {
          guard: 'isDown',
          actions: ['track', ({ context, event }) => context.drag?.moveTo(event.point)],
        },
        RELEASE: { guard: 'isDown', target: 'idle', actions: ['lift', ({ context }) => context.drag?.end()] },
        CANCEL: { guard: 'isDown', target: 'idle', actions: ['lift', 'cancelDrag'] },
      },
    },
    pinching: {
      entry: ['cancelDrag', assign({ drag: undefined, hasMovedView: true })],
      // The finger that is left goes on to pan.
      always: { guard: ({ context }) => context.points.size < 2, target: 'panning' },
      on: {
        MOVE: { guard: 'isDown', actions: ['zoom', 'track'] },
        RELEASE: { actions: 'lift' },
        CANCEL: { actions: 'lift' },
      },
    },
  },
});

/** Whether the last press and release count as a click. */
export function wasClick({ context }: SnapshotFrom<typeof pointerMachine>): boolean {
  return !context.hasMovedView && !context.drag?.hasMoved;
}
