import { NO_CELL, type Cell } from '../../../../graph/graph';
import type { Axes } from '../../../../maze/axes';
import type { GridOrGraph } from '../../../../maze/maze-or-graph';
import { SquareGrid } from '../../../../maze/square-grid';
import type { Scalar, TraceValue } from '../../protocol';
import { membersOf, type Container, type Trace } from '../../trace';
import { ValueReader } from '../../values';
import { keyOf } from '../data';
import type { Clues } from './clues';
import type { Setting } from './scene';

/** Reads a whole program's values, and shows them as the program has them. By itself it knows of no cells. */
export class ScriptReader extends ValueReader {
  protected readonly clues: Clues;

  constructor(
    { trace, script, clues }: Pick<Setting, 'trace' | 'script' | 'clues'>,
    grid: GridOrGraph = new SquareGrid(1, 1),
    axes: Axes = 'numbers',
  ) {
    super(trace, grid, script.language, axes);
    this.clues = clues;
  }

  override cellNamed(_value: TraceValue): Cell {
    return NO_CELL;
  }

  protected override cellText(): undefined {
    return undefined;
  }
}

export function areSame(trace: Trace, one: TraceValue, other: TraceValue): boolean {
  if (one === other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  const container = trace.containerOf(one);
  if (container ?? trace.containerOf(other)) return container === trace.containerOf(other);
  return keyOf(one as Scalar) === keyOf(other as Scalar);
}

/** The items of a list that are no longer what it was first filled with, each with its index. */
export function changedItems(list: Container, trace: Trace, limit = Infinity): [number, TraceValue][] {
  const first = (list.history[0] ?? []) as TraceValue[];
  const filler =
    list.isOverwritten &&
    first.length === 1 &&
    list.history[1]?.length === 1 &&
    areSame(trace, first[0], list.history[1][0] as TraceValue)
      ? first[0]
      : { text: 'undefined' };
  const changed: [number, TraceValue][] = [];
  membersOf(list).forEach((value, index) => {
    const born = first.length > 1 && index < first.length ? first[index] : filler;
    if (index < limit && !areSame(trace, value, born)) changed.push([index, value]);
  });
  return changed;
}
