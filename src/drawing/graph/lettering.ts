// The sizes of a graph's vertices, labels and weights, which all follow from the size of its text.
import { least, max, mean, range } from 'd3-array';
import type { NamedGraph } from '../../graph/named-graph';
import type { Size } from '../geometry/boxes';
import { textWidth } from '../pens/font';
import { drawnEdges } from './edge-geometry';

/** From one line of text to the next, as a share of the font's size. */
export const LINE_HEIGHT = 1.08;
/** A longer name is broken at a space. */
const MAX_LINE_LENGTH = 10;
/** Names up to this wide, as a share of the font's size, stand in circles. */
const MAX_WIDTH_IN_CIRCLE = 2;
/** A graph with more edges has no weights written, and its texts take no notice of its edges. */
const MAX_EDGES_IN_DETAIL = 400;

export const isDense = (graph: NamedGraph): boolean => drawnEdges(graph).length > MAX_EDGES_IN_DETAIL;

export interface Lettering {
  /** The font's size. */
  size: number;
  /** `full` has room beside each vertex for an old label and for g+h. With `dots`, the names stand there too. */
  form: 'full' | 'brief' | 'dots';
  /** By vertex: the lines of its name, its own size, and the room beside it. */
  names: string[][];
  vertices: Size[];
  labels: Size[];
  /** By drawn edge. Empty where no weights are written. */
  weights: Size[];
}

function wrapped(name: string): string[] {
  const breaks = range(1, name.length - 1).filter((index) => ' -_'.includes(name[index - 1]));
  const at = least(breaks, (index) => Math.abs(index - name.length / 2));
  if (name.length <= MAX_LINE_LENGTH || at === undefined) return [name];
  const lines = [name.slice(0, at).trimEnd(), name.slice(at)];
  return name.length > 3 * MAX_LINE_LENGTH ? lines.flatMap(wrapped) : lines;
}

/** The widths of a graph's texts at a font size of 1. */
interface Widths {
  names: string[][];
  ofNames: number[];
  ofWeights: number[];
  ofLabel: number;
  ofEstimate: number;
}

/** The labels of a run are not known yet, so this takes the cost of a route across the graph. */
function typicalLabel({ edges, size }: NamedGraph): string {
  const total = 1.5 * Math.sqrt(size) * (mean(edges, ([, , cost]) => cost) ?? 1);
  const decimals = max(edges, ([, , cost]) => (cost % 1 ? String(cost).split('.')[1].length : 0));
  return total.toFixed(decimals);
}

const measured = new WeakMap<NamedGraph, Widths>();

function measure(graph: NamedGraph): Widths {
  const names = graph.names.map(wrapped);
  const weighted = graph.hasCosts && !isDense(graph) ? drawnEdges(graph) : [];
  return {
    names,
    ofNames: names.map((lines) => max(lines, (line) => textWidth(line, 1)) ?? 0),
    ofWeights: weighted.map(({ cost }) => textWidth(String(cost), 1)),
    ofLabel: Math.max(textWidth(typicalLabel(graph), 1), textWidth('∞', 1)),
    ofEstimate: max(graph.vertices, ({ estimate }) => textWidth(`+${estimate}`, 1)) ?? 0,
  };
}

/** The height of so many lines of digits or capitals. */
export const heightOf = (lines: number): number => 0.9 + LINE_HEIGHT * (lines - 1);

export function letteringOf(graph: NamedGraph, size: number, form: Lettering['form']): Lettering {
  const widths = measured.get(graph) ?? measure(graph);
  measured.set(graph, widths);
  const { names, ofNames, ofWeights, ofLabel, ofEstimate } = widths;
  const scaled = (width: number, height = width): Size => ({ width: width * size, height: height * size });
  const widest = Math.max(...ofNames);

  const vertexOf = (width: number, cell: number): Size => {
    if (form === 'dots') return scaled(1);
    if (widest <= MAX_WIDTH_IN_CIRCLE) return scaled(Math.max(form === 'full' ? 2.2 : 1.7, widest + 0.6));
    const height = heightOf(names[cell].length) + 0.7;
    return scaled(Math.max(height, width + 0.8), height);
  };
  const labelOf = (width: number, cell: number): Size => {
    if (form === 'dots') return scaled(Math.max(width, ofLabel), heightOf(names[cell].length + 1));
    if (form === 'brief') return scaled(ofLabel, heightOf(1));
    const lowered = 2 * ofLabel + 0.3;
    return graph.hasEstimates
      ? scaled(Math.max(lowered, ofLabel + ofEstimate), heightOf(2))
      : scaled(lowered, heightOf(1));
  };
  return {
    size,
    form,
    names,
    vertices: ofNames.map(vertexOf),
    labels: ofNames.map(labelOf),
    weights: ofWeights.map((width) => scaled(width, heightOf(1))),
  };
}
