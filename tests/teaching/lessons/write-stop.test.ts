import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_VIEW } from '../../../src/drawing/view';
import { finish } from '../../../src/graph/job';
import { NamedGraph } from '../../../src/graph/named-graph';
import { Cursor } from '../../../src/run/cursor';
import { narrate } from '../../../src/run/narration';
import { applyChanges, DEFAULT_SETUP } from '../../../src/run/setup';
import { checkLesson } from '../../../src/teaching/lessons/check-lesson';
import { readSharedLink, writeSharedLink } from '../../../src/teaching/lessons/lesson-link';
import { StopRun } from '../../../src/teaching/lessons/stop-run';
import { addStop } from '../../../src/teaching/lessons/write-stop';
import { passagesOf } from '../../support/brute-force';
import { anyGraphData } from '../../support/graphs';
import { anyMaze, anySetup, fc, timelineOf } from '../../support/runs';
import { anyShapedSetup } from '../../support/shapes';

const anyRun = fc.oneof(
  anySetup.filter(({ solver }) => solver !== 'bfs-late-no-skip'),
  anyShapedSetup,
  anyMaze.map((drawn) => applyChanges(DEFAULT_SETUP, { drawn })),
  anyGraphData.map((data) =>
    applyChanges(DEFAULT_SETUP, { drawn: new NamedGraph(data), solver: 'dijkstra' }),
  ),
);

test('a moment that is added as a stop shows that moment, whatever stop comes before it', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anyRun, fc.nat()), { minLength: 2, maxLength: 2 }), (moments) => {
      const frames = moments.map(([setup, pick]) => {
        const timeline = timelineOf(setup);
        return new Cursor(timeline).seek(pick % (timeline.length + 1));
      });
      const source = frames.reduce((text, frame) => finish(addStop(text, frame, DEFAULT_VIEW)), undefined);
      const shown = checkLesson(source).stops.map((stop) => finish(StopRun.record(stop)).frame(stop.at));
      const essence = (frame) => [
        frame.position,
        narrate(frame),
        passagesOf(frame.board.maze),
        frame.timeline.length,
      ];
      expect(shown.map(essence), source).toEqual(frames.map(essence));
    }),
  );
});

test('the template has no fault, and comes back from a link', () => {
  const template = readFileSync('src/teaching/lessons/template.md', 'utf8');
  expect(checkLesson(readSharedLink(writeSharedLink(template).split('?')[1])).stops).toHaveLength(3);
});
