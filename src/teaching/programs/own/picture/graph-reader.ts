import { NO_CELL, type Cell } from '../../../../graph/graph';
import type { NamedGraph } from '../../../../graph/named-graph';
import { NAMES } from '../../names';
import type { Data, TraceValue } from '../../protocol';
import { asMade, type Container } from '../../trace';
import type { CellEntry } from '../../values';
import { isScalar, keyOf } from '../data';
import { copyOf } from './copy';
import { nodeObjectIn } from './node-objects';
import type { Setting } from './scene';
import { changedItems, ScriptReader } from './script-reader';

/** Reads a program whose cells are the keys of its graph. */
export class GraphReader extends ScriptReader {
  override readonly namesByNumber: boolean;
  private readonly cells: Map<string, Cell>;
  private readonly namesByPair: boolean;

  constructor(setting: Setting, graph: NamedGraph, names: readonly Data[]) {
    super(setting, graph);
    this.cells = new Map(graph.names.map((name, cell) => [name, cell]));
    this.namesByNumber = graph.names.every((name) => /^\d+$/.test(name));
    this.namesByPair = !names.every(isScalar);
  }

  override cellNamed(value: TraceValue): Cell {
    const container = this.trace.containerOf(value);
    if (!container) return typeof value === 'object' ? NO_CELL : this.cellWithKey(String(value));
    if (this.namesByPair && asMade(container).items.length === 2)
      return this.cellWithKey(keyOf(copyOf(this.trace, value)));
    const node = nodeObjectIn(this.trace, container);
    return node ? this.cellWithKey(keyOf(node.name)) : NO_CELL;
  }

  override isCellSlot(length: number, slot: number): boolean {
    return this.clues.unpackings.some(
      (names) => names.length === length && !NAMES.parent.test(names[slot]) && this.mayBeCell(names[slot], 0),
    );
  }

  override mayBeCell(name: string, value: TraceValue): boolean {
    return super.mayBeCell(name, value) || this.clues.keys.has(name);
  }

  /** Where vertices are numbers, a list that is written into by index is a table. */
  override tableIn(container: Container): CellEntry[] | undefined {
    if (container.kind !== 'list') return super.tableIn(container);
    const first = container.history[0] ?? [];
    const isFilled =
      first.length >= this.grid.size &&
      this.text(first[0] as TraceValue) === this.text(first[1] as TraceValue);
    const isWrittenInto =
      container.isOverwritten && container.history.slice(1).every(({ length }) => length === 1);
    const hasGaps = container.history.flat().some((item) => this.text(item as TraceValue, 0) === 'undefined');
    if (!this.namesByNumber || container.shrinks || !(isFilled || isWrittenInto || hasGaps)) return undefined;
    return changedItems(container, this.trace).map(([index, value]) => [this.cellNamed(index), value]);
  }

  private cellWithKey(key: string): Cell {
    return this.cells.get(key) ?? NO_CELL;
  }
}
