import type { GraphData } from '../../graph/named-graph';
import { refuse, type Line } from '../text/lines';
import { literalsIn } from '../text/literal';
import { Source } from '../text/source';
import { linesOf, unquoted } from '../text/table';
import { NUMBER } from './fields';
import { GraphBuilder } from './graph-builder';
import { readEstimateDict } from './literal-graph';

const HEADING = /^\W*(h|h\(n\)|heuristics?|estimates?)\W*$/i;
const ENTRY = new RegExp(String.raw`^(.*?\S)(?:\s*[:=,;|]\s*|\s+)"?(${NUMBER})"?[,;|\s]*$`);

export interface GraphLines {
  body: Line[];
  /** The lines under a heading such as "Estimates:", or else those like `h(A) = 6`. */
  estimates: Line[];
}

export function splitOffEstimates(lines: readonly Line[]): GraphLines {
  const at = lines.findIndex(
    ({ text }, index) =>
      HEADING.test(text) && !/^H:?$/.test(text.trim()) && index > 0 && index < lines.length - 1,
  );
  if (at >= 0) return { body: lines.slice(0, at), estimates: lines.slice(at + 1) };
  const isEstimate = ({ text }: Line): boolean => /^\s*h\([^()]+\)\s*[=:]/.test(text);
  return { body: lines.filter((line) => !isEstimate(line)), estimates: lines.filter(isEstimate) };
}

/** One line per vertex, as in `Arad 366`, with or without headings. */
export function readEstimateLines(lines: readonly Line[], graph: GraphBuilder): void {
  const entries = lines.flatMap(({ text, number }) =>
    text
      .replace(/(\d)[,;]\s+(?=\S.*\d)/g, '$1\n')
      .split('\n')
      .map((entry) => ({ text: entry.trim(), number })),
  );
  entries.forEach((line, index) => {
    const [, name, estimate] = ENTRY.exec(line.text) ?? [];
    if (name !== undefined)
      graph.estimate(unquoted(name.replace(/^\||^h\((.*)\)$/, '$1')), estimate, line.number);
    else if (index > 0 || entries.length === 1)
      refuse(line, 'An estimate is a name and a number, as in A 7.');
  });
}

/** Replaces the graph's estimates with those in the text. Throws an InputError. */
export function withEstimates(data: GraphData, input: string): { data: GraphData; warnings: string[] } {
  const graph = new GraphBuilder();
  for (const { name } of data.vertices) graph.vertex(name, 1);
  const source = new Source(input);
  const { text } = source;
  const dict = text.includes('{') ? literalsIn(source.code).find((node) => node.kind === 'dict') : undefined;
  if (dict) readEstimateDict(dict.entries, graph);
  else readEstimateLines(linesOf(text), graph);
  const estimates = graph.finishEstimates();
  const vertices = data.vertices.map((vertex, cell) => ({ ...vertex, estimate: estimates[cell] }));
  return { data: { ...data, vertices }, warnings: graph.warnings };
}
