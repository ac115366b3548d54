import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { pointerMachine, wasClick } from '../../src/player/pointer-machine';

/** A machine, with a log of all that it does to the view and to a drag. */
function pointers({ canPan = true } = {}) {
  const actor = createActor(pointerMachine).start();
  const log = [];
  actor.on('pan', ({ by }) => log.push(`pan ${by.x},${by.y}`));
  actor.on('zoom', ({ factor, about }) => log.push(`zoom ${factor} about ${about.x},${about.y}`));
  const drag = {
    moveTo: ({ x, y }) => log.push(`drag ${x},${y}`),
    end: () => log.push('end'),
    cancel: () => log.push('cancel'),
  };
  return {
    log,
    press: (id, x, y) => actor.send({ type: 'PRESS', id, point: { x, y } }),
    move: (id, x, y) => actor.send({ type: 'MOVE', id, point: { x, y }, canPan }),
    grab: (more = {}) => actor.send({ type: 'GRAB', drag: { ...drag, ...more } }),
    release: (id) => actor.send({ type: 'RELEASE', id }),
    cancel: (id) => actor.send({ type: 'CANCEL', id }),
    wasClick: () => wasClick(actor.getSnapshot()),
  };
}

test('a press that slips a little is a click, and a hovering pointer does nothing', () => {
  const hand = pointers();
  hand.move(1, 50, 50);
  hand.press(1, 0, 0);
  hand.move(1, 3, 4);
  hand.release(1);
  hand.move(1, 90, 90);
  expect(hand.log).toEqual([]);
  expect(hand.wasClick()).toBe(true);
});

test('a pan loses none of its way to the slip, and the next press is a click again', () => {
  const hand = pointers();
  hand.press(1, 0, 0);
  for (const x of [4, 8, 9]) hand.move(1, x, 0);
  hand.release(1);
  expect(hand.log).toEqual(['pan 8,0', 'pan 1,0']);
  expect(hand.wasClick()).toBe(false);
  hand.press(1, 0, 0);
  hand.release(1);
  expect(hand.wasClick()).toBe(true);
});

test('a picture that fits is not panned', () => {
  const hand = pointers({ canPan: false });
  hand.press(1, 0, 0);
  hand.move(1, 80, 0);
  hand.release(1);
  expect(hand.log).toEqual([]);
  expect(hand.wasClick()).toBe(true);
});

test('a drag follows its own pointer, pans nothing and ends once', () => {
  const hand = pointers();
  hand.press(1, 0, 0);
  hand.grab({ hasMoved: true });
  hand.move(1, 30, 0);
  hand.move(2, 70, 70);
  hand.cancel(2);
  hand.release(1);
  hand.cancel(1);
  hand.move(1, 40, 0);
  expect(hand.log).toEqual(['drag 30,0', 'end']);
  expect(hand.wasClick()).toBe(false);
});

test('a drag that the browser takes over is cancelled, not ended', () => {
  const hand = pointers();
  hand.press(1, 0, 0);
  hand.grab();
  hand.cancel(1);
  hand.release(1);
  expect(hand.log).toEqual(['cancel']);
});

test('a second finger turns a drag into a pinch, and the finger that is left pans', () => {
  const hand = pointers();
  hand.press(1, 0, 0);
  hand.grab();
  hand.move(1, 10, 0);
  hand.press(2, 30, 0);
  hand.grab();
  hand.move(2, 50, 0);
  hand.release(1);
  hand.move(2, 51, 2);
  hand.release(2);
  expect(hand.log).toEqual(['drag 10,0', 'cancel', 'zoom 2 about 30,0', 'pan 1,2']);
  expect(hand.wasClick()).toBe(false);
});

test('a pinch outlasts a third finger, and fingers on one spot do not zoom', () => {
  const hand = pointers();
  hand.press(1, 0, 0);
  hand.press(2, 0, 0);
  hand.move(2, 20, 0);
  hand.press(3, 90, 90);
  hand.release(3);
  hand.move(2, 10, 0);
  expect(hand.log).toEqual(['zoom 0.5 about 5,0']);
});

test('a pointer whose release was lost does not pinch with itself', () => {
  const hand = pointers();
  hand.press(1, 0, 0);
  hand.press(1, 40, 0);
  hand.release(1);
  expect(hand.wasClick()).toBe(true);
});
