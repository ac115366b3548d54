// Moves vertices until nothing in an arrangement clashes, by simulated annealing.
import { range } from 'd3-array';
import type { Cell } from '../../graph/graph';
import { distanceBetween, type Point } from '../../graph/plane';
import { Random } from '../../graph/random';
import { SIDES, type Arrangement } from './arrangement';

/** The work that one graph may take, in pairs of things compared. It is counted, not timed, so the result is repeatable. */
const MAX_WORK = 4_000_000;
const MAX_MOVES_PER_VERTEX = 400;
const MOVES_IN_A_TURN = 6;
/** Beside a clash of one pixel: what a pixel from a vertex's own place costs. */
const STRAYING_COST = 0.01;
/** These are in font sizes. */
const CROSSING_COST = 6;
const LONGEST_MOVE = 5;
const TEMPERATURE = 0.4;

export class Untangler {
  private readonly random = new Random(1);
  private work = 0;

  /** Each vertex is drawn back to its home. */
  constructor(readonly homes: readonly Point[]) {}

  /** Returns whether it succeeded. */
  clear(arrangement: Arrangement): boolean {
    const cells = range(this.homes.length);
    for (let moves = 0; moves < MAX_MOVES_PER_VERTEX && this.work < MAX_WORK; moves += MOVES_IN_A_TURN) {
      let isClear = true;
      for (const cell of cells) {
        this.work += arrangement.workAround(cell);
        if (arrangement.clashAround(cell) === 0) continue;
        isClear = false;
        arrangement.placeTextsAround(cell);
        this.takeTurn(arrangement, cell);
      }
      if (isClear) return true;
    }
    return false;
  }

  private takeTurn(arrangement: Arrangement, cell: Cell): void {
    const { size } = arrangement.lettering;
    let clash = arrangement.clashAround(cell);
    let crossings = arrangement.crossingsAt(cell);
    for (let move = 0; move < MOVES_IN_A_TURN && clash > 0; move++) {
      const from = arrangement.vertices[cell];
      const side = arrangement.sides[cell];
      const reach = 2 * LONGEST_MOVE * size * this.fraction() ** 2;
      const to = { x: from.x + reach * (this.fraction() - 0.5), y: from.y + reach * (this.fraction() - 0.5) };
      arrangement.moveVertex(cell, to);
      if (this.fraction() < 0.2) arrangement.putLabel(cell, this.random.below(SIDES.length));
      this.work += arrangement.workAround(cell);

      const home = this.homes[cell];
      const straying = STRAYING_COST * (distanceBetween(to, home) - distanceBetween(from, home));
      const allowed = clash + TEMPERATURE * size * this.fraction() - straying;
      const nextClash = arrangement.clashAround(cell);
      const nextCrossings = nextClash < allowed ? arrangement.crossingsAt(cell) : crossings;
      if (nextClash + CROSSING_COST * size * (nextCrossings - crossings) < allowed) {
        clash = nextClash;
        crossings = nextCrossings;
      } else {
        arrangement.putLabel(cell, side);
        arrangement.moveVertex(cell, from);
      }
    }
  }

  private fraction(): number {
    return this.random.below(2 ** 30) / 2 ** 30;
  }
}
