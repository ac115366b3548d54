import { range } from 'd3-array';
import PREBUILT from 'virtual:lessons';
import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { cellsOf, isBlocked, isGraph } from '../../../src/maze/maze-or-graph';
import { BUILT_IN } from '../../../src/teaching/lessons/built-in';
import { pictureOfCover } from '../../../src/teaching/lessons/preview';
import { deserialise } from '../../../src/teaching/lessons/serialised';
import { StopRun } from '../../../src/teaching/lessons/stop-run';
import { stopPicture } from '../../../src/teaching/lessons/stop-picture';
import { graphDataOf } from '../../support/graphs';

const shown = ({ frame: { position, step, board }, ramp, ...rest }) => ({
  ...rest,
  position,
  step,
  ramp: ramp.name,
  distances: range(board.maze.size).map((cell) => board.distanceOf(cell)),
  maze: isGraph(board.maze) ? board.maze.edges : board.maze.copyData(),
});

test.each(BUILT_IN.map(({ slug }, index) => [slug, index]))(
  'the build gives the title and cover of %s',
  (_, index) => {
    const { title, stops, cover } = BUILT_IN[index].lesson;
    expect(PREBUILT[index].preview).toMatchObject({ title, stopCount: stops.length });
    const stop = stops[cover];
    const frame = finish(StopRun.record(stop)).frame(stop.play ?? stop.at);
    expect(shown(finish(pictureOfCover(PREBUILT[index])).picture)).toEqual(shown(stopPicture(stop, frame)));
  },
);

/** A maze counts by what can be asked of it, since a grid holds functions and caches. */
const plain = (lesson) =>
  JSON.stringify(lesson, (key, value) =>
    key === 'drawn' && value
      ? [
          graphDataOf(value),
          range(value.size).map((cell) => [
            value.nameOf(cell),
            isBlocked(value, cell),
            cellsOf(value)
              .neighbours(cell)
              .map((other) => value.isLinked(cell, other) && value.cost(cell, other)),
          ]),
          value.hasCosts,
        ]
      : value,
  );

test.each(BUILT_IN.map(({ slug }, index) => [slug, index]))('the build gives all of %s', (_, index) => {
  expect(JSON.parse(plain(deserialise(PREBUILT[index].serialised)))).toEqual(
    JSON.parse(plain(BUILT_IN[index].lesson)),
  );
});
