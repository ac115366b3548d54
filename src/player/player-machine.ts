import { assign, not, setup } from 'xstate';
import type { Way } from '../run/moments';
import { frameClock } from './frame-clock';

export interface PlayerContext {
  position: number;
  /** The number of steps recorded so far. */
  length: number;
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

export type PlayerEvent =
  | { type: 'LOAD'; length: number; recording: boolean }
  | { type: 'RECORDED'; length: number; recording: boolean }
  | { type: 'PLAY'; way: Way; until?: number }
  | { type: 'PAUSE' }
  | { type: 'STEP'; way: Way }
  | { type: 'SEEK'; position: number }
  | { type: 'GRAB' }
  | { type: 'RELEASE' }
  | { type: 'SPEED'; speed: number }
  | { type: 'TICK'; milliseconds: number };

function within({ length }: PlayerContext, position: number): number {
  return Math.max(0, Math.min(Math.round(position), length));
}

function hasRunOut({ position, length, recording, way, until }: PlayerContext): boolean {
  return way === 1 ? position >= until || (position === length && !recording) : position === 0;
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
  return { way, until, credit: 0, position: way === 1 ? 0 : context.length };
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
      actions: assign(({ event }) => ({ position: 0, length: event.length, recording: event.recording })),
    },
    RECORDED: { actions: assign(({ event }) => ({ length: event.length, recording: event.recording })) },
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
