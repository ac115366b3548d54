import { sizeInWords, termsOf } from '../../../algorithms/terms';
import { counted, formatList, formatNumber } from '../../../algorithms/words';
import { kindAt, kindOf } from '../../../drawing/kinds';
import { showsCosts, type Picture } from '../../../drawing/picture';
import { NO_CELL, UNREACHED, type Cell } from '../../../graph/graph';
import { cellsOf, isBlocked, isGraph, type GridOrGraph } from '../../../maze/maze-or-graph';
import { CARVED, FILLED, FOUND, IN_TREE, LISTED, ON_PATH } from '../../../run/board';
import type { Frame } from '../../../run/cursor';
import { ratingOf } from '../../../run/ratings';
import type { Span } from '../../../run/timeline';

/** `owner` names the algorithm, where mazes stand side by side. */
export function describeMaze(grid: GridOrGraph, span: Span, owner?: string): string {
  return `${kindOf(grid).words.title} of ${sizeInWords(grid)}, ${owner ? `for ${owner}` : `in the phase ${span.title}`}`;
}

function exitsOf(frame: Frame, cell: Cell): string {
  const { maze, edges } = frame.board;
  const { words } = kindAt(frame);
  const directions = maze.neighbours(cell).map((next) => {
    const way = words.directionTo(cell, next);
    const cost = maze.cost(cell, next);
    const state = edges.of(cell, next);
    const saysCost = cost !== 1 || (isGraph(maze) && maze.hasCosts);
    return `${way}${saysCost ? ` at cost ${cost}` : ''}${state === 'untried' ? '' : ` (${state})`}`;
  });
  const sources = maze.isDirected ? maze.predecessors(cell).map((from) => maze.nameOf(from)) : [];
  return `${words.exits(directions)}${sources.length > 0 ? `; edges in from ${formatList(sources)}` : ''}`;
}

function distanceOf({ board, span }: Frame, cell: Cell): string | undefined {
  if (!board.hasDistances) return undefined;
  const distance = board.distanceOf(cell);
  const { numbers } = span.algorithm;
  if (distance === UNREACHED) return 'not reached';
  if (numbers) return `reached at ${numbers} ${formatNumber(distance)}`;
  return `${counted(distance, 'move')} from ${board.isFromGoal(cell) ? 'the goal' : span.origin}`;
}

/** For a tooltip: a cell's name and distance, and its exits while there are no distances or they have costs. */
export function describeCell(frame: Frame, cell: Cell): string {
  const { maze } = frame.board;
  const facts = [
    distanceOf(frame, cell),
    (!frame.board.hasDistances || showsCosts(frame)) && exitsOf(frame, cell),
  ];
  const fact = isBlocked(maze, cell) ? 'blocked' : facts.filter(Boolean).join('; ');
  return `${maze.nameOf(cell)}: ${fact}`;
}

const RING_NAMES = { pointed: 'ringed', right: 'right answer', wrong: 'wrong answer' };

function statesOf(
  { frame, markers, manyGoals, rings, ties, best, wall, arrows }: Picture,
  cell: Cell,
): string[] {
  const { board, span } = frame;
  const grid = cellsOf(board.maze);
  const terms = termsOf(grid);
  const { hasCompass, words } = kindOf(grid);
  const has = (flag: number): boolean => (board.flags[cell] & flag) !== 0;
  const rating = board.distanceOf(cell) === UNREACHED ? undefined : ratingOf(frame, cell);
  return [
    ...markers
      .filter((marker) => marker.cell === cell)
      .map(({ role }) => (role === 'a' || role === 'b' ? `${terms.cell} ${terms[role]}` : role)),
    ...rings.filter((ring) => ring.cell === cell).map(({ symbol }) => RING_NAMES[symbol]),
    manyGoals?.has(cell) && 'goal',
    cell === board.marks.current && 'current',
    has(LISTED) && (span.algorithm.list?.member ?? 'waiting'),
    has(FOUND) && !has(LISTED) && 'never examined',
    has(IN_TREE) && !board.sets && 'in the tree',
    has(ON_PATH) && 'on the path',
    best.includes(cell) && 'on a best route',
    has(FILLED) && 'filled in',
    ties.includes(cell) && 'tied',
    span.id === 'carve' && (has(CARVED) ? 'carved' : 'not carved yet'),
    arrows && board.parentOf(cell) !== NO_CELL && `came from ${grid.nameOf(board.parentOf(cell))}`,
    board.sets && has(CARVED) && `set ${board.sets.root(cell) + 1}`,
    rating && rating.label !== board.distance[cell] && `rated ${rating.label}`,
    wall?.includes(cell) &&
      `marked ${board.maze.isLinked(...wall) ? terms.passage : 'wall'} to ${hasCompass ? 'the ' : ''}${words.directionTo(cell, wall[1 - wall.indexOf(cell)])}`,
  ].filter((state) => typeof state === 'string');
}

/** For a screen reader: a cell's name, exits, states and distance. */
export function speakCell(picture: Picture, cell: Cell): string {
  const { frame } = picture;
  const { maze } = frame.board;
  if (isBlocked(maze, cell)) return describeCell(frame, cell);
  const facts = [exitsOf(frame, cell), statesOf(picture, cell).join(', '), distanceOf(frame, cell)];
  return `${maze.nameOf(cell)}: ${facts.filter(Boolean).join('; ')}`;
}
