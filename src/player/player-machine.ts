import { assertEvent, assign, not, setup } from 'xstate';
import type { Direction } from '../run/moments';
import type { PositionRange } from '../run/ranges';
import { frameClock } from './frame-clock';

interface PlayerContext {
  position: number;
  /** The number of steps recorded so far. */
  length: number;
  /** The positions that may be shown, in order. Playing skips those between the ranges. */
  ranges: readonly PositionRange[];
  /** While true, playing waits at the end for more. */
  recording: boolean;
  /** In steps a second. */
  speed: number;
  way: Direction;
  /** Where playing forwards stops, if before the end. */
  until: number;
  /** The fraction of a step carried over from earlier frames. */
  carry: number;
  /** Whether somebody is dragging the timeline. */
  isHeld: boolean;
}

interface Recorded {
  length: number;
  recording: boolean;
  /** By default, the whole run. */
  ranges?: readonly PositionRange[];
}

export type PlayerEvent =
  | ({ type: 'LOAD' } & Recorded)
  | ({ type: 'RECORDED' } & Recorded)
  | { type: 'PLAY'; way: Direction; until?: number }
  | { type: 'PAUSE' }
  | { type: 'STEP'; way: Direction }
  | { type: 'SEEK'; position: number }
  | { type: 'GRAB' }
  | { type: 'RELEASE' }
  | { type: 'SPEED'; speed: number }
  | { type: 'TICK'; milliseconds: number };

const firstOf = ({ ranges }: PlayerContext): number => ranges[0][0];
const lastOf = ({ ranges }: PlayerContext): number => ranges[ranges.length - 1][1];

/** The wanted position if it may be shown, or else the next one that may, in the direction of travel. */
function nearestShown(context: PlayerContext, wanted: number): number {
  const { ranges } = context;
  const position = Math.max(firstOf(context), Math.min(Math.round(wanted), lastOf(context)));
  if (wanted < context.position)
    return Math.min(position, ranges.findLast(([first]) => first <= position)?.[1] ?? 0);
  return Math.max(position, ranges.find(([, last]) => last >= position)?.[0] ?? 0);
}

function onRecorded(
  context: PlayerContext,
  { length, recording, ranges = [[0, length]] }: Recorded,
  position: number,
): Partial<PlayerContext> {
  return { length, recording, ranges, position: nearestShown({ ...context, ranges, position }, position) };
}

function isAtEnd(context: PlayerContext): boolean {
  const { position, recording, way, until } = context;
  if (way === -1) return position === firstOf(context);
  return position >= until || (position === lastOf(context) && !recording);
}

function afterTick(context: PlayerContext, milliseconds: number): Partial<PlayerContext> {
  const carry = context.carry + (context.speed * milliseconds) / 1000;
  const steps = Math.floor(carry);
  const position = Math.min(context.until, context.position + context.way * steps);
  return { position: nearestShown(context, position), carry: carry - steps };
}

/** Playing from the far end starts over. Otherwise a whole step is carried, so that the first shows at once. */
function onPlay(context: PlayerContext, way: Direction, until = Infinity): Partial<PlayerContext> {
  if (!isAtEnd({ ...context, way, until })) return { way, until, carry: 1 };
  return { way, until, carry: 0, position: way === 1 ? firstOf(context) : lastOf(context) };
}

/** Owns the position and the speed. The clock runs only while it plays and nobody holds the timeline. */
export const playerMachine = setup({
  types: { context: {} as PlayerContext, events: {} as PlayerEvent },
  actors: { frameClock },
  actions: {
    seek: assign(({ context, event }) => {
      assertEvent(event, 'SEEK');
      return { position: nearestShown(context, event.position), carry: 0 };
    }),
  },
  guards: { isHeld: ({ context }) => context.isHeld, isAtEnd: ({ context }) => isAtEnd(context) },
}).createMachine({
  id: 'player',
  context: {
    position: 0,
    length: 0,
    ranges: [[0, 0]],
    recording: false,
    speed: 5,
    way: 1,
    until: Infinity,
    carry: 0,
    isHeld: false,
  },
  initial: 'paused',
  on: {
    LOAD: {
      target: '.paused',
      actions: assign(({ context, event }) => onRecorded(context, event, 0)),
    },
    RECORDED: { actions: assign(({ context, event }) => onRecorded(context, event, context.position)) },
    PLAY: {
      target: '.playing',
      actions: assign(({ context, event }) => onPlay(context, event.way, event.until)),
    },
    PAUSE: { target: '.paused' },
    STEP: {
      target: '.paused',
      actions: assign({
        position: ({ context, event }) => nearestShown(context, context.position + event.way),
      }),
    },
    SEEK: { actions: 'seek' },
    GRAB: { actions: assign({ isHeld: true }) },
    RELEASE: { actions: assign({ isHeld: false }) },
    SPEED: { actions: assign({ speed: ({ event }) => event.speed }) },
  },
  states: {
    paused: {},
    /** Paused because playing reached its end, and nobody has moved since. */
    ended: { on: { SEEK: { target: 'paused', actions: 'seek' } } },
    playing: {
      initial: 'running',
      states: {
        running: {
          invoke: { src: 'frameClock' },
          always: [
            { guard: 'isHeld', target: 'waiting' },
            { guard: 'isAtEnd', target: '#player.ended' },
          ],
          on: {
            TICK: { actions: assign(({ context, event }) => afterTick(context, event.milliseconds)) },
          },
        },
        waiting: { always: { guard: not('isHeld'), target: 'running' } },
      },
    },
  },
});
