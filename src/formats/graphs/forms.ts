// The forms in which a graph can be given as rows, on lines or in a program's lists.
import type { Line } from '../text/lines';
import type { Row } from '../text/table';
import { isAdjacencyList, readAdjacencyList } from './adjacency-list';
import { edgeRowsOf, hasArrow } from './edge-lines';
import { arePlainlyEdges, readEdgeRows } from './edge-list';
import type { GraphBuilder } from './graph-builder';
import { headingAt } from './headings';
import type { LiteralGraph } from './literal-graph';
import { isMatrix, matrixRowsOf, readMatrix } from './matrix';

/** One form, for a text that has been cut in one way. Both functions may throw an InputError. */
export interface Form<Cut> {
  /** Whether the text is plainly in this form. */
  fits(cut: Cut): boolean;
  read(cut: Cut, graph: GraphBuilder): void;
}

/** In the order in which they are tried. */
export const ROW_FORMS = ['matrix', 'adjacency', 'edges'] as const;
export type RowForm = (typeof ROW_FORMS)[number];

const hasEdgeHeadings = (lines: readonly Line[]): boolean => lines.length > 1 && headingAt(lines) >= 0;

export const LINE_FORMS: Record<RowForm, Form<readonly Line[]>> = {
  matrix: {
    fits: (lines) => !hasEdgeHeadings(lines) && isMatrix(matrixRowsOf(lines)),
    read: (lines, graph) => readMatrix(matrixRowsOf(lines), graph),
  },
  adjacency: {
    fits: (lines) => !hasEdgeHeadings(lines) && isAdjacencyList(lines),
    read: readAdjacencyList,
  },
  edges: {
    fits: (lines) => hasEdgeHeadings(lines) || arePlainlyEdges(edgeRowsOf(lines)),
    read: (lines, graph) => readEdgeRows(edgeRowsOf(lines, graph.warnings), graph, lines.some(hasArrow)),
  },
};

/** A list of lists numbers its vertices from 0. */
function readIndexLists(rows: readonly Row[], graph: GraphBuilder): void {
  rows.forEach(({ line }, from) => graph.vertex(String(from), line));
  rows.forEach(({ fields, line }, from) =>
    fields.forEach((to) => graph.edge({ from: String(from), to, line, isOneWay: true })),
  );
}

export const LITERAL_FORMS: Record<RowForm, Form<LiteralGraph>> = {
  matrix: {
    fits: ({ rows }) => isMatrix(rows),
    read: ({ rows, names }, graph) => readMatrix(rows, graph, names),
  },
  adjacency: {
    fits: ({ dict }) => dict !== undefined,
    read: ({ rows }, graph) => readIndexLists(rows, graph),
  },
  edges: {
    fits: ({ rows }) => arePlainlyEdges(rows),
    read({ rows, names = [] }, graph) {
      for (const name of names) graph.vertex(name, 1);
      readEdgeRows(rows, graph);
    },
  },
};
