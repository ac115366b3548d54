import { expect, test } from 'vitest';
import { readMaze } from '../../src/formats/mazes/read-maze';
import { wallArt } from '../../src/formats/writers/wall-art';
import { writeToString } from '../../src/formats/writers/text-writer';
import { NamedGraph } from '../../src/graph/named-graph';
import { readExploreLink, writeExploreLink } from '../../src/links/explore-link';
import { packMaze } from '../../src/links/packed-maze';
import { passagesOf } from '../support/brute-force';
import { anyMaze, fc, mazeOf, timelineOf } from '../support/runs';

test('wall art reads back the same', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const art = writeToString(wallArt(maze, { label: (cell) => (cell === 0 ? 'S' : String(cell)) }));
      const drawing = readMaze(art);
      expect([passagesOf(drawing.maze), drawing.start]).toEqual([passagesOf(maze), 0]);
    }),
  );
});

test('a drawn maze travels in a link, with its blocked cells and costs', () => {
  fc.assert(
    fc.property(anyMaze, fc.integer({ min: 2, max: 99 }), fc.boolean(), (plain, cost, hasCosts) => {
      const draft = plain.draft();
      if (hasCosts) for (const passage of passagesOf(plain).slice(0, 3)) draft.setCost(...passage, cost);
      const link = readExploreLink(`maze=${packMaze(draft)}`);
      expect([link.problems, link.setup.drawn]).toEqual([[], draft.finish()]);
      expect(readExploreLink(writeExploreLink(link).split('?')[1])).toEqual(link);
      expect(timelineOf(link.setup).status).toBe('complete');
    }),
  );
});

test('a link that is cut short is refused, not read as another maze', () => {
  const packed = packMaze(mazeOf({}));
  for (let length = 0; length < packed.length - 1; length++) {
    const { setup, problems } = readExploreLink(`maze=${packed.slice(0, length)}`);
    expect([setup.drawn, problems]).toEqual([null, [expect.stringContaining('cut short or damaged')]]);
  }
});

test('a dense graph that has just been packed is not unpacked or packed again', () => {
  const vertices = Array.from({ length: 60 }, (_, x) => ({ name: `v${x}`, x, y: 0, estimate: 0 }));
  const edges = vertices.flatMap((_, one) => vertices.slice(0, one).map((_, other) => [other, one, 1]));
  const graph = new NamedGraph({ vertices, edges });
  expect(readExploreLink(`maze=${packMaze(graph)}`).setup.drawn).toBe(graph);
});
