import { expect, test } from 'vitest';
import { createActor, fromCallback } from 'xstate';
import { playerMachine } from '../../src/player/player-machine';

function startPlayer({ length = 100, recording = false, speed = 10 } = {}) {
  let sendTick;
  const frameClock = fromCallback(({ sendBack }) => {
    sendTick = sendBack;
    return () => (sendTick = undefined);
  });
  const actor = createActor(playerMachine.provide({ actors: { frameClock } })).start();
  const player = {
    send: (type, details) => (actor.send({ type, ...details }), player),
    wait: (milliseconds) => (sendTick?.({ type: 'TICK', milliseconds }), player),
    state: () => [
      actor.getSnapshot().matches('playing') ? 'playing' : 'paused',
      actor.getSnapshot().context.position,
    ],
    hasClock: () => sendTick !== undefined,
  };
  return player.send('LOAD', { length, recording }).send('SPEED', { speed });
}

const forwards = { way: 1 };
const backwards = { way: -1 };

test('the clock runs only while playing', () => {
  const player = startPlayer();
  expect(player.hasClock()).toBe(false);
  expect(player.send('PLAY', forwards).hasClock()).toBe(true);
  expect(player.send('PAUSE').hasClock()).toBe(false);
});

test('playing takes a step at once, then goes at its speed whatever the frame rate', () => {
  const player = startPlayer({ speed: 0.5 }).send('PLAY', forwards).wait(0);
  expect(player.state()).toEqual(['playing', 1]);
  for (let frame = 0; frame < 15; frame++) player.wait(125);
  expect(player.state()).toEqual(['playing', 1]);
  expect(player.wait(125).state()).toEqual(['playing', 2]);
  expect(player.send('SPEED', { speed: 1000 }).wait(50).state()).toEqual(['playing', 52]);
});

test('it pauses at either end, and playing from there starts over', () => {
  const player = startPlayer();
  expect(player.send('PLAY', forwards).wait(60_000).state()).toEqual(['paused', 100]);
  expect(player.send('PLAY', forwards).state()).toEqual(['playing', 0]);
  expect(player.wait(1000).send('PLAY', backwards).wait(200).state()).toEqual(['playing', 7]);
  expect(player.wait(5000).state()).toEqual(['paused', 0]);
  expect(player.send('PLAY', backwards).state()).toEqual(['playing', 100]);
});

test('a step pauses, and steps and seeks stay on the timeline', () => {
  const player = startPlayer();
  expect(player.send('STEP', backwards).state()).toEqual(['paused', 0]);
  expect(player.send('PLAY', forwards).send('STEP', forwards).state()).toEqual(['paused', 1]);
  expect(player.send('SEEK', { position: 1e9 }).send('STEP', forwards).state()).toEqual(['paused', 100]);
});

test('dragging holds the clock, and playing goes on from the drop', () => {
  const player = startPlayer().send('PLAY', forwards).send('GRAB');
  expect(player.send('SEEK', { position: 100 }).wait(1000).state()).toEqual(['playing', 100]);
  expect(player.send('SEEK', { position: 40 }).send('RELEASE').wait(1000).state()).toEqual(['playing', 50]);
  expect(player.send('PAUSE').send('GRAB').send('RELEASE').state()).toEqual(['paused', 50]);
});

test('playing waits at the end of what is recorded', () => {
  const player = startPlayer({ length: 10, recording: true }).send('PLAY', forwards);
  expect(player.wait(9000).state()).toEqual(['playing', 10]);
  expect(player.send('RECORDED', { length: 30, recording: false }).wait(500).state()).toEqual([
    'playing',
    15,
  ]);
  expect(player.wait(9000).state()).toEqual(['paused', 30]);
});

test('a new run stops the old one', () => {
  const player = startPlayer()
    .send('PLAY', forwards)
    .wait(1000)
    .send('LOAD', { length: 5, recording: false });
  expect([player.state(), player.hasClock()]).toEqual([['paused', 0], false]);
});

test('it passes over what lies between its ranges, in either direction', () => {
  const player = startPlayer().send('LOAD', {
    length: 100,
    recording: false,
    ranges: [
      [11, 20],
      [61, 70],
    ],
  });
  expect(player.send('STEP', backwards).state()).toEqual(['paused', 11]);
  expect(player.send('SEEK', { position: 20 }).send('STEP', forwards).state()).toEqual(['paused', 61]);
  expect(player.send('STEP', backwards).state()).toEqual(['paused', 20]);
  expect(player.send('PLAY', forwards).wait(9000).state()).toEqual(['paused', 70]);
  expect(player.send('PLAY', forwards).state()).toEqual(['playing', 11]);
});
