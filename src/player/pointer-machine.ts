import { assign, emit, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { apart, between, type Point } from '../graph/plane';

/** In pixels. A hand that means to click still moves this much. */
const SLIP = 6;

/** What one pointer does from press to release, such as drawing walls or moving a marker. */
export interface Drag {
  /** True once it has gone so far that the release is no click. */
  readonly hasMoved?: boolean;
  moveTo(point: Point): void;
  end(): void;
  /** Called in place of `end` when a second finger or the browser takes over. */
  cancel?(): void;
}

interface PointerContext {
  /** Where each pointer that is down was last followed to. */
  points: ReadonlyMap<number, Point>;
  /** Kept until the next press, since the click comes after the release. */
  drag?: Drag;
  hasMovedView: boolean;
}

interface Pointer {
  id: number;
  point: Point;
}

export type PointerMachineEvent =
  | ({ type: 'PRESS' } & Pointer)
  /** The pointer that has just been pressed is on something to drag. */
  | { type: 'GRAB'; drag: Drag }
  | ({ type: 'MOVE'; canPan: boolean } & Pointer)
  | { type: 'RELEASE'; id: number }
  | { type: 'CANCEL'; id: number };

export type ViewChange = { type: 'pan'; by: Point } | { type: 'zoom'; factor: number; about: Point };

function withPoint({ points }: PointerContext, { id, point }: Pointer): Pick<PointerContext, 'points'> {
  return { points: new Map(points).set(id, point) };
}

function otherPoint({ points }: PointerContext, id: number): Point | undefined {
  return [...points].find(([each]) => each !== id)?.[1];
}

function panOf({ points }: PointerContext, { id, point }: Pointer): ViewChange {
  const from = points.get(id) ?? point;
  return { type: 'pan', by: { x: point.x - from.x, y: point.y - from.y } };
}

/** Two fingers that touch give no scale to go by. */
function zoomOf(context: PointerContext, { id, point }: Pointer): ViewChange | undefined {
  const from = context.points.get(id);
  const other = otherPoint(context, id);
  if (!from || !other || apart(from, other) <= SLIP) return undefined;
  return {
    type: 'zoom',
    factor: apart(point, other) / apart(from, other),
    about: between(point, other, 0.5),
  };
}

/** Tells a click from a drag, a pan and a pinch. It drives the drag, and emits the changes of view. */
export const pointerMachine = setup({
  types: { context: {} as PointerContext, events: {} as PointerMachineEvent, emitted: {} as ViewChange },
  guards: {
    isDown: ({ context, event }) => 'id' in event && context.points.has(event.id),
    hasOther: ({ context, event }) => 'id' in event && otherPoint(context, event.id) !== undefined,
  },
  actions: {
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
      {
        guard: 'hasOther',
        target: '.pinching',
        actions: assign(({ context, event }) => withPoint(context, event)),
      },
      {
        target: '.pressed',
        actions: assign(({ context, event }) => ({
          ...withPoint(context, event),
          drag: undefined,
          hasMovedView: false,
        })),
      },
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
            event.canPan && apart(context.points.get(event.id) ?? event.point, event.point) >= SLIP,
          target: 'panning',
          actions: [
            emit(({ context, event }) => panOf(context, event)),
            assign(({ context, event }) => ({ ...withPoint(context, event), hasMovedView: true })),
          ],
        },
      },
    },
    panning: {
      on: {
        MOVE: {
          guard: 'isDown',
          actions: [
            emit(({ context, event }) => panOf(context, event)),
            assign(({ context, event }) => withPoint(context, event)),
          ],
        },
      },
    },
    dragging: {
      on: {
        MOVE: {
          guard: 'isDown',
          actions: [
            assign(({ context, event }) => withPoint(context, event)),
            ({ context, event }) => context.drag?.moveTo(event.point),
          ],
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
        MOVE: {
          guard: 'isDown',
          actions: enqueueActions(({ context, event, enqueue }) => {
            const zoom = zoomOf(context, event);
            if (zoom) enqueue.emit(zoom);
            enqueue.assign(withPoint(context, event));
          }),
        },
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
