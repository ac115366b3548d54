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

/** Reads a whole program's values, and shows them as the program has them. */
export abstract class ScriptReader extends ValueReader {
  protected readonly clues: Clues;

  constructor({ trace, script, clues }: Setting, grid: GridOrGraph, axes: Axes = 'numbers') {
    super(trace, grid, script.language, axes);
    this.clues = clues;
  }

  protected override cellText(): undefined {
    return undefined;
  }
}

/** For a program with no picture, in which nothing is a cell. */
export class PlainReader extends ScriptReader {
  constructor(setting: Setting) {
    super(setting, new SquareGrid(1, 1));
  }

  override cellNamed(): Cell {
    return NO_CELL;
  }
}

export function areSame(trace: Trace, one: TraceValue, other: TraceValue): boolean {
  if (one === other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  const container = trace.containerOf(one);
  if (container ?? trace.containerOf(other)) return container === trace.containerOf(other);
  return keyOf(one as Scalar) === keyOf(other as Scalar);
}

const GAP = { text: 'undefined' };

/** What a list was first filled with at an index, in one go or by adding the same value again and again. */
function fillerOf({ history }: Container, trace: Trace): (index: number) => TraceValue {
  const [first = [], second = []] = history as TraceValue[][];
  if (first.length > 1 && !first.some((item) => areSame(trace, item, GAP)))
    return (index) => (index < first.length ? first[index] : GAP);
  const isRepeated = second.length === 1 && areSame(trace, first[0], second[0]);
  return () => (isRepeated ? first[0] : GAP);
}

/** The items of a list that are no longer what it was first filled with, each with its index. */
export function changedItems(list: Container, trace: Trace, limit = Infinity): [number, TraceValue][] {
  const fillerAt = fillerOf(list, trace);
  return [...membersOf(list).slice(0, limit).entries()].filter(
    ([index, value]) => !areSame(trace, value, fillerAt(index)),
  );
}
