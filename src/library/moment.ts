import { range } from 'd3-array';
import { pictureOf } from '../drawing/picture';
import { stillOf, type Captions } from '../drawing/stills/still';
import { svgOf } from '../drawing/stills/still-svg';
import { NO_CELL, UNREACHED, type Cell } from '../graph/graph';
import { finish } from '../graph/job';
import { edgesOf } from '../graph/named-graph';
import { linkedSvg } from '../links/picture-link';
import { withoutDiagonals } from '../maze/maze-or-graph';
import type { Cursor, Frame } from '../run/cursor';
import { narrate } from '../run/narration';
import type { Arguments } from './arguments';
import type { Moment, State } from './mazewalk';
import { argumentsOf, checkOptions } from './object-arguments';
import { hasLink, type Recipe } from './recipe';

export const CAPTION_FLAGS = ['sentence', 'list', 'legend'];

export function readCaptions(given: Arguments): Captions {
  return Object.fromEntries(CAPTION_FLAGS.map((name) => [name, given.isOn(name)]));
}

function stateOf({ board, timeline }: Frame): State {
  const { nameOf } = timeline.plan;
  const labelled = range(board.maze.size).filter((cell) => board.distanceOf(cell) !== UNREACHED);
  const followers = labelled.filter((cell) => board.parentOf(cell) !== NO_CELL);
  const names = (cells: ArrayLike<Cell>): string[] => Array.from(cells, (cell) => nameOf(cell));
  const passages = edgesOf(withoutDiagonals(board.copyOfMaze()));
  const pair = ([one, other]: readonly number[]): [string, string] => [nameOf(one), nameOf(other)];
  return {
    current: board.marks.current === NO_CELL ? null : nameOf(board.marks.current),
    list: names(board.list.view()),
    distances: Object.fromEntries(labelled.map((cell) => [nameOf(cell), board.distanceOf(cell)])),
    parents: Object.fromEntries(followers.map((cell) => [nameOf(cell), nameOf(board.parentOf(cell))])),
    path: names(board.path.view()),
    passages: passages.map(pair),
    tree: passages.filter(([one, other]) => board.edges.of(one, other) === 'accepted').map(pair),
  };
}

/** It stays true wherever the cursor goes next, since it seeks again for whatever it is asked. */
export function momentAt(recipe: Recipe, cursor: Cursor, position: number): Moment {
  const frame = cursor.seek(position);
  let state: State | undefined;
  return {
    step: position,
    phase: frame.span.id as Moment['phase'],
    name: frame.step?.name ?? null,
    sentence: narrate(frame),
    get state() {
      return (state ??= stateOf(cursor.seek(position)));
    },
    svg(options = {}) {
      const given = argumentsOf(checkOptions(options, 'svg'));
      const captions = readCaptions(given);
      given.refuseUnknown('svg');
      const still = stillOf(pictureOf(cursor.seek(position), recipe.link.view), captions);
      return finish(hasLink(recipe) ? linkedSvg(still, recipe.link) : svgOf(still));
    },
  };
}
