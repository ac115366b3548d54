// The change from the picture, through rooms, to the graph.

import type { Layout } from '../geometry/layout';
import { isDrawnAsGraph, VERTEX_IN_A_CELL } from '../graph/sizes';
import { drawLabels } from '../labels';
import type { Palette } from '../pens/palette';
import type { Pen } from '../pens/pen';
import { AT_REST, type Picture } from '../picture';
import { floorColours } from './floors';
import { drawRooms, hasRooms, OF_ROOMS, routesOf, type Proportions } from './rooms';

const STAGES: readonly Proportions[] = [
  { room: 0.92, corridor: 0.92, rounding: 0.01 },
  OF_ROOMS,
  { room: 2 * VERTEX_IN_A_CELL, corridor: 0.001, rounding: 0.5 },
];

/** How far a picture is unfolded, as `Motion` counts it. */
export function stageOf(picture: Picture, layout: Layout): number {
  return isDrawnAsGraph(picture, layout) ? 2 : Number(hasRooms(picture, layout));
}

export function drawUnfolding(
  pen: Pen,
  picture: Picture,
  layout: Layout,
  palette: Palette,
  unfolding: number,
): void {
  const [from, to] = [STAGES[Math.floor(unfolding)], STAGES[Math.ceil(unfolding)]];
  const blend = (key: keyof Proportions): number => from[key] + (to[key] - from[key]) * (unfolding % 1);
  const sizes = { room: blend('room'), corridor: blend('corridor'), rounding: blend('rounding') };
  const floorOf = floorColours(picture, palette, palette.waiting);
  drawRooms(pen, picture, layout, palette, floorOf, routesOf(picture, palette), sizes);
  drawLabels(
    pen,
    { ...picture, wantsGraph: false, wantsRooms: true },
    layout,
    palette,
    new Map(),
    floorOf,
    AT_REST,
  );
}
