import PREVIEWS from 'virtual:lesson-previews';
import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { BUILT_IN } from '../../../src/teaching/lessons/built-in';
import { picturingCover } from '../../../src/teaching/lessons/preview';
import { Staging } from '../../../src/teaching/lessons/staging';
import { stopPicture } from '../../../src/teaching/lessons/stop-picture';

const shown = ({ frame: { position, step, board }, ramp, ...rest }) => ({
  ...rest,
  position,
  step,
  ramp: ramp.name,
  distances: [...board.maze.grid.cells()].map((cell) => board.distanceOf(cell)),
  maze: board.maze.copyData(),
});

test.each(BUILT_IN.map(({ slug }, index) => [slug, index]))(
  'the build gives the title and cover of %s',
  (_, index) => {
    const { title, stops, cover } = BUILT_IN[index].lesson;
    expect(PREVIEWS[index]).toMatchObject({ title, stopCount: stops.length });
    const stop = stops[cover];
    const frame = finish(Staging.recording(stop)).frame(stop.play ?? stop.at);
    expect(shown(finish(picturingCover(PREVIEWS[index].cover)).picture)).toEqual(
      shown(stopPicture(stop, frame)),
    );
  },
);
