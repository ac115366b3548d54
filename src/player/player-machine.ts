import { assign, not, setup } from 'xstate';
import type { Way } from '../run/moments';
import { frameClock } from './frame-clock';

/** The positions from one to another, both included. */
export type Stretch = readonly [first: number, last: number];

interface PlayerContext {
  position: number;
  /** The number of steps recorded so far. */
  length: number;
  /** The positions that may be shown, in order. It passes over those between them. */
  stretches: readonly Stretch[];
  /** While true, playing waits at the end for more. */
  recording: boolean;
  /** In steps a second. */
  speed: number;
  way: Way;
  /** Where playing forwards stops, if before the end. */
  until: number;
  /** The part of a step that earlier frames have paid for. */
  credit: number;
  /** Whether somebody is dragging the timeline. */
  isHeld: boolean;
}

interface Recorded {
  length: number;
  recording: boolean;
  /** Without these, all of it may be shown. */
  stretches?: readonly Stretch[];
}

export type PlayerEvent =
  | ({ type: 'LOAD' } & Recorded)
  | ({ type: 'RECORDED' } & Recorded)
  | { type: 'PLAY'; way: Way; until?: number }
  | { type: 'PAUSE' }
  | { type: 'STEP'; way: Way }
  | { type: 'SEEK'; position: number }
  | { type: 'GRAB' }
  | { type: 'RELEASE' }
  | { type: 'SPEED'; speed: number }
  | { type: 'TICK'; milliseconds: number };

const firstOf = ({ stretches }: PlayerContext): number => stretches[0][0];
const lastOf = ({ stretches }: PlayerContext): number => stretches[stretches.length - 1][1];

/** The position itself if it may be shown, or else the next that may, in the way that it was going. */
function within(context: PlayerContext, wanted: number): number {
  const { stretches } = context;
  const position = Math.max(firstOf(context), Math.min(Math.round(wanted), lastOf(context)));
  if (wanted < context.position)
    return Math.min(position, stretches.findLast(([first]) => first <= position)?.[1] ?? 0);
  return Math.max(position, stretches.find(([, last]) => last >= position)?.[0] ?? 0);
}

function onRecorded(
  context: PlayerContext,
  { length, recording, stretches = [[0, length]] }: Recorded,
  position: number,
): Partial<PlayerContext> {
  return { length, recording, stretches, position: within({ ...context, stretches, position }, position) };
}

function hasRunOut(context: PlayerContext): boolean {
  const { position, recording, way, until } = context;
  if (way === -1) return position === firstOf(context);
  return position >= until || (position === lastOf(context) && !recording);
}

function afterTick(context: PlayerContext, milliseconds: number): Partial<PlayerContext> {
  const credit = context.credit + (context.speed * milliseconds) / 1000;
  const steps = Math.floor(credit);
  const position = Math.min(context.until, context.position + context.way * steps);
  return { position: within(context, position), credit: credit - steps };
}

/** Playing from the far end starts over. Otherwise the first step is paid for, so it shows at once. */
function onPlay(context: PlayerContext, way: Way, until = Infinity): Partial<PlayerContext> {
  if (!hasRunOut({ ...context, way, until })) return { way, until, credit: 1 };
  return { way, until, credit: 0, position: way === 1 ? firstOf(context) : lastOf(context) };
}

/** Owns the position and the speed. The clock runs only while it plays and nobody holds the timeline. */
export const playerMachine = setup({
  types: { context: {} as PlayerContext, events: {} as PlayerEvent },
  actors: { frameClock },
  guards: { isHeld: ({ context }) => context.isHeld, hasRunOut: ({ context }) => hasRunOut(context) },
}).createMachine({
  id: 'player',
  context: {
    position: 0,
    length: 0,
    stretches: [[0, 0]],
    recording: false,
    speed: 5,
    way: 1,
    until: Infinity,
    credit: 0,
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
      actions: assign({ position: ({ context, event }) => within(context, context.position + event.way) }),
    },
    SEEK: {
      actions: assign({ position: ({ context, event }) => within(context, event.position), credit: 0 }),
    },
    GRAB: { actions: assign({ isHeld: true }) },
    RELEASE: { actions: assign({ isHeld: false }) },
    SPEED: { actions: assign({ speed: ({ event }) => event.speed }) },
  },
  states: {
    paused: {},
    playing: {
      initial: 'running',
      states: {
        running: {
          invoke: { src: 'frameClock' },
          always: [
            { guard: 'isHeld', target: 'waiting' },
            { guard: 'hasRunOut', target: '#player.paused' },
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
