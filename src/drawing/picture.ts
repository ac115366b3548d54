import { treeSolverOf } from '../algorithms/catalogue';
import type { Explanation } from '../algorithms/explanation';
import { Mark } from '../algorithms/step';
import { routeCost } from '../graph/costs';
import { NO_CELL, type Cell } from '../graph/graph';
import type { Goals } from '../maze/goals';
import { isGraph } from '../maze/maze-or-graph';
import type { Frame } from '../run/cursor';
import { tiedCells } from '../run/narration';
import type { Plan } from '../run/plan';
import { hasPassageCosts } from '../run/setup';
import { loweringOf, type Lowering } from '../run/ratings';
import type { Annotations } from './annotations';
import type { Box } from './geometry/boxes';
import { isWarm, rampOf, type Ramp } from './pens/ramps';
import type { View } from './view';

export type MarkerRole = 'start' | 'goal' | 'root' | 'a' | 'b';

export interface Marker {
  role: MarkerRole;
  cell: Cell;
}

/** What to show of a frame. It says nothing of sizes or pixels. */
export interface Picture extends Pick<View, 'numbers' | 'arrows' | 'walls' | 'turned'> {
  frame: Frame;
  ramp: Ramp;
  /** Whether cells are drawn as rooms with corridors between, if they are large enough. */
  wantsRooms: boolean;
  /** Whether cells are drawn as vertices and passages as edges, if they are large enough. */
  wantsGraph: boolean;
  /** Whether a lesson or a task may speak of the numbers on a route, so that a plain line must not replace them. */
  keepsRouteNumbers?: boolean;
  /** The part of the plane to show while a graph is edited. */
  sheet?: Box;
  lowering?: Lowering;
  annotations?: Annotations;
  markers: readonly Marker[];
  /** Whether the outer wall has no doorway at the start and the goal, as a program's own grid has none. */
  isWalledIn?: boolean;
  /** The goals, where there are too many for each to be one of the markers. */
  manyGoals?: Goals;
  ties: readonly Cell[];
  /** The distance that gets the darkest colour. It is an examined cell's, since one in the frontier may be far dearer. */
  scale: number;
  /** A better route than the one that the solver found, once it has finished. */
  best: readonly Cell[];
  /** The cells that a person has walked through, in order. */
  walked?: readonly Cell[];
  /** The cell being pointed at, or NO_CELL, and its route back to where the search began. */
  pointed: Cell;
  route: readonly Cell[];
  /** Cells that a lesson highlights, or marks right or wrong. */
  rings: readonly { cell: Cell; symbol: 'pointed' | 'right' | 'wrong' }[];
  /** The wall that the step refers to, and the one under the pointer. */
  wall?: readonly [Cell, Cell];
  pointedWall?: readonly [Cell, Cell];
}

/** The state of the animation of the last step. */
export interface Motion {
  /** From 0 to 1. */
  progress: number;
  /** The cell that was current before the step. */
  from: Cell;
  /** While one form changes into another: from 0 for the picture, through 1 for rooms, to 2 for the graph. */
  morph?: number;
}

export const AT_REST: Motion = { progress: 1, from: NO_CELL };

const MAX_GOAL_MARKERS = 1000;
const MAX_TIES_SHOWN = 1000;

function endsOf({ start, goals }: Plan): Marker[] {
  const marked = goals.cells.length > MAX_GOAL_MARKERS ? [] : goals.cells;
  return [{ role: 'start', cell: start }, ...marked.map((cell): Marker => ({ role: 'goal', cell }))];
}

function manyGoalsOf({ goals }: Plan): Goals | undefined {
  return goals.cells.length > MAX_GOAL_MARKERS ? goals : undefined;
}

function markersOf({ timeline, span, board }: Frame): Marker[] {
  const { start, root } = timeline.plan;
  const treeSolver = treeSolverOf(timeline.setup.solver);
  if (treeSolver) return treeSolver.growsFromStart ? [{ role: 'start', cell: start }] : [];
  const markers: Marker[] =
    span.subject === 'diameter'
      ? [
          { role: 'root', cell: root },
          { role: 'a', cell: board.marks.a },
          { role: 'b', cell: board.marks.b },
        ]
      : [{ role: 'root', cell: root === start ? NO_CELL : root }, ...endsOf(timeline.plan)];
  return markers.filter(({ cell }) => cell !== NO_CELL);
}

/** The dotted route, from the start. There is none until the search is over, nor if it found a best one. */
export function betterRoute({ timeline, span, position, board }: Frame): readonly Cell[] {
  const { best, route } = timeline.findings;
  const isOver = position === span.end && span.id === (route ? 'walk-back' : 'solve');
  if (!best || route === undefined || !isOver) return [];
  return !route || routeCost(board.maze, best) < routeCost(board.maze, route) ? best : [];
}

export function pictureOf(frame: Frame, view: View, pointed = NO_CELL): Picture {
  const hasEnds = frame.span.subject !== 'diameter' && !treeSolverOf(frame.timeline.setup.solver);
  return {
    frame,
    ramp: rampOf(view),
    numbers: view.numbers,
    arrows: view.arrows,
    walls: view.walls,
    wantsRooms:
      view.walls && view.form !== 'graph' && (view.form === 'rooms' || hasPassageCosts(frame.timeline.setup)),
    wantsGraph: view.form === 'graph',
    lowering: loweringOf(frame),
    markers: markersOf(frame),
    manyGoals: hasEnds ? manyGoalsOf(frame.timeline.plan) : undefined,
    ties: tiedCells(frame).slice(0, MAX_TIES_SHOWN),
    rings: [],
    scale: frame.span.counts.farthestExamined,
    best: betterRoute(frame),
    wall: frame.step?.does(Mark.wall) ? [frame.step.cell, frame.step.other] : undefined,
    turned: view.turned,
    pointed,
    route: pointed === NO_CELL ? [] : frame.board.routeTo(pointed),
  };
}

/** The run's solver, whose labels stay on the board while the route is walked back. */
export function searchOf({ timeline }: Frame): Explanation | undefined {
  return timeline.spans.find(({ id }) => id === 'solve')?.algorithm;
}

/** The two floods count moves, whatever the costs. */
export function showsCosts({ board, span }: Frame): boolean {
  return board.maze.hasCosts && span.subject !== 'diameter';
}

export function showsPassageCosts(frame: Frame): boolean {
  const { maze } = frame.board;
  return showsCosts(frame) && (isGraph(maze) || maze.hasPassageCosts);
}

export function withMarkers(picture: Picture, isKept: (marker: Marker) => boolean): Picture {
  return {
    ...picture,
    markers: picture.markers.filter(isKept),
    manyGoals: isKept({ role: 'goal', cell: NO_CELL }) ? picture.manyGoals : undefined,
  };
}

/** The picture with the start and the goals, which the two floods leave out. They take the place of other markers. */
export function withEnds(picture: Picture): Picture {
  if (picture.frame.span.subject !== 'diameter') return picture;
  const { plan } = picture.frame.timeline;
  const others = picture.markers.filter(({ cell }) => cell !== plan.start && !plan.goals.has(cell));
  return { ...picture, markers: [...others, ...endsOf(plan)], manyGoals: manyGoalsOf(plan) };
}

/** Red for a route and purple for the longest path, unless the ramp holds that colour too. */
export function pathColour({ frame, ramp }: Picture): 'far' | 'goal' | 'start' {
  if (isWarm(ramp)) return 'start';
  const holdsPurple = ['viridis', 'purple', 'hue'].includes(ramp.name);
  return frame.span.subject === 'diameter' && !holdsPurple ? 'far' : 'goal';
}
