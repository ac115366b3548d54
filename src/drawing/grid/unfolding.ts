// The change from the picture, through rooms, to the graph.

import type { Drawing } from '../drawing';
import { floorColours } from '../marks/floor-colours';
import { drawLabels } from './labels';
import { VERTEX_IN_A_CELL, type GridLayout } from './layout';
import { drawRooms, hasRooms, OF_ROOMS, type Proportions } from './rooms';

const STAGES: readonly Proportions[] = [
  { room: 0.92, corridor: 0.92, rounding: 0.01 },
  OF_ROOMS,
  { room: 2 * VERTEX_IN_A_CELL, corridor: 0.001, rounding: 0.5 },
];

export function drawUnfolding(drawing: Drawing<GridLayout>, unfolding: number): void {
  const { picture, layout, palette } = drawing;
  const from = STAGES[Math.floor(unfolding)];
  const to = STAGES[Math.ceil(unfolding)];
  const blend = (key: keyof Proportions): number => from[key] + (to[key] - from[key]) * (unfolding % 1);
  const sizes = { room: blend('room'), corridor: blend('corridor'), rounding: blend('rounding') };
  const floorOf = floorColours(picture, palette, palette.waiting);
  drawRooms(drawing, floorOf, sizes);
  drawLabels(drawing, new Map(), floorOf, hasRooms({ ...picture, wantsRooms: true }, layout));
}
