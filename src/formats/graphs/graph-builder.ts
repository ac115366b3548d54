import { formatNumber } from '../../algorithms/words';
import type { Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import { layOut, rescaled } from '../../graph/graph-layout';
import { MAX_VERTICES, type GraphData } from '../../graph/named-graph';
import { quoted, valueOf } from '../fields';
import { InputError } from '../input-error';
import { EDGE_COST, ESTIMATE, VERTEX_NAME } from './fields';

/** An edge as written, before it is validated. */
export interface ListedEdge {
  from: string;
  to: string;
  cost?: string;
  line: number;
  /** Whether the text lists only this direction. */
  isOneWay?: boolean;
}

interface KnownEdge {
  one: Cell;
  other: Cell;
  cost?: number;
  line: number;
  isOneWay: boolean;
}

/** Spreadsheets and NumPy write 7 as 7.0. With three zeros, that could as well be seven thousand. */
const withoutDecimals = (text: string): string => text.replace(/[.,](0{0,2}|0{4,})$/, '');

/** Collects and validates vertices and edges as a reader finds them. */
export class GraphBuilder {
  readonly warnings: string[] = [];
  private readonly cells = new Map<string, Cell>();
  private readonly edges = new Map<string, KnownEdge>();
  private readonly listed: KnownEdge[] = [];
  private readonly estimates = new Map<Cell, number>();
  private readonly places = new Map<Cell, Point>();

  vertex(text: string, line: number): Cell {
    const name = valueOf('A vertex', VERTEX_NAME, { text, line });
    const cell = this.cells.get(name) ?? this.cells.size;
    if (cell === MAX_VERTICES)
      throw new InputError(`A graph can have at most ${MAX_VERTICES} vertices.`, line);
    this.cells.set(name, cell);
    return cell;
  }

  edge({ from, to, cost: text, line, isOneWay = false }: ListedEdge): void {
    const one = this.vertex(from, line);
    const other = this.vertex(to, line);
    const named = `the edge from ${quoted(from)} to ${quoted(to)}`;
    if (one === other)
      return void this.warnings.push(`Line ${line}: No route needs ${named}, so it was left out.`);
    const cost = text
      ? valueOf(`The cost of ${named}`, EDGE_COST, { text: withoutDecimals(text), line })
      : undefined;
    this.listed.push({ one, other, cost, line, isOneWay });
  }

  /** Whether some edge is listed in one direction only, or with another cost for the way back. */
  private isAsymmetric(): boolean {
    const costs = new Map(this.listed.map(({ one, other, cost = 1 }) => [`${one} ${other}`, cost]));
    return this.listed.some(
      ({ one, other, cost = 1, isOneWay }) => isOneWay && costs.get(`${other} ${one}`) !== cost,
    );
  }

  private merge(edge: KnownEdge, isDirected: boolean): void {
    const { one, other, cost, line, isOneWay } = edge;
    const key = isDirected || one < other ? `${one} ${other}` : `${other} ${one}`;
    const known = this.edges.get(key);
    if (!known) return void this.edges.set(key, { ...edge, isOneWay: isOneWay && !isDirected });
    if (cost !== undefined && known.cost !== undefined && cost !== known.cost)
      throw new InputError(
        `Here this edge costs ${cost}, but on line ${known.line} it costs ${known.cost}.`,
        line,
      );
    known.cost ??= cost;
    known.isOneWay &&= isOneWay && one === known.one;
  }

  /** The vertex must have been added already. */
  estimate(text: string, estimate: string, line: number): void {
    const cell = this.cells.get(valueOf('A vertex', VERTEX_NAME, { text, line }));
    if (cell === undefined)
      throw new InputError(`${quoted(text)} has an estimate, but is no vertex of this graph.`, line);
    const value = valueOf(`The estimate of ${quoted(text)}`, ESTIMATE, {
      text: withoutDecimals(estimate),
      line,
    });
    if ((this.estimates.get(cell) ?? value) !== value)
      throw new InputError(`${quoted(text)} has two different estimates.`, line);
    this.estimates.set(cell, value);
  }

  /** Positions are used only if every vertex has one. */
  place(cell: Cell, point: Point): void {
    this.places.set(cell, point);
  }

  /** The estimates by cell, with 0 for any that is missing. */
  finishEstimates(): number[] {
    const missing = [...this.cells]
      .filter(([, cell]) => !this.estimates.has(cell))
      .map(([name]) => quoted(name));
    if (this.estimates.size > 0 && missing.length > 0)
      this.warnings.push(
        `${missing[0]}${missing.length > 1 ? ` and ${missing.length - 1} more have` : ' has'} no estimate, so 0 stands in.`,
      );
    return [...this.cells.values()].map((cell) => this.estimates.get(cell) ?? 0);
  }

  /** With `isToScale`, the positions are already in Mazewalk's units and are not rescaled. */
  finish(isToScale = false, isTwoWay = false): GraphData {
    const names = [...this.cells.keys()];
    if (names.length === 0) throw new InputError('This graph has no vertices.', 1);
    const isDirected = !isTwoWay && this.isAsymmetric();
    for (const edge of this.listed) this.merge(edge, isDirected);
    this.addWarnings(names);
    const edges = [...this.edges.values()].map(({ one, other, cost = 1 }) => [one, other, cost] as const);
    const positions = names.flatMap((_, cell) => this.places.get(cell) ?? []);
    const placed = positions.length < names.length ? undefined : isToScale ? positions : rescaled(positions);
    const points = placed ?? layOut(names.length, edges);
    const estimates = this.finishEstimates();
    return {
      vertices: names.map((name, cell) => ({ name, ...points[cell], estimate: estimates[cell] })),
      edges,
      isDirected,
    };
  }

  private addWarnings(names: readonly string[]): void {
    const edges = [...this.edges.values()];
    const warn = ([first, ...rest]: KnownEdge[], reason: string): void => {
      const more = rest.length > 0 ? ` The same goes for ${formatNumber(rest.length)} more.` : '';
      if (first)
        this.warnings.push(
          `Line ${first.line}: The edge from ${quoted(names[first.one])} to ${quoted(names[first.other])} ${reason}.${more}`,
        );
    };
    const oneWay = edges.filter(({ isOneWay }) => isOneWay);
    const costless = edges.filter(({ cost }) => cost === undefined);
    warn(oneWay, 'is listed in one direction only, and was read as two-way');
    if (costless.length < edges.length) warn(costless, 'has no cost, and was given 1');
    const plain = names.map((name) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase());
    const twin = plain.findIndex((name, cell) => plain.indexOf(name) < cell);
    if (twin >= 0)
      this.warnings.push(
        `${quoted(names[plain.indexOf(plain[twin])])} and ${quoted(names[twin])} were read as two vertices.`,
      );
  }
}
