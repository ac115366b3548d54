import { NO_CELL } from '../../graph/graph';
import type { LabelChange, TraceRow, TraceTable, Waiting } from '../../run/trace-table';
import { csvWriter } from './csv';
import type { TextWriter } from './text-writer';

export function traceHeadings({ algorithm }: TraceTable): string[] {
  return ['Taken', 'Labels changed', algorithm.list?.name ?? 'Waiting'];
}

/** As in "b3 10 → 6 from b2". */
function changeInWords({ maze }: TraceTable, { cell, label, detail, was, parent }: LabelChange): string {
  const words = [maze.nameOf(cell), was === undefined ? `${label}` : `${was} → ${label}`];
  if (detail) words.push(`(${detail})`);
  if (parent !== NO_CELL) words.push(`from ${maze.nameOf(parent)}`);
  return words.join(' ');
}

/** Labels are given only where they decide the order. */
export function waitingInWords(
  { maze, algorithm }: TraceTable,
  { cells, omitted }: Waiting,
  hasLabels = true,
): string[] {
  const names = cells.map(
    ({ cell, label }) => maze.nameOf(cell) + (hasLabels && algorithm.rating ? ` ${label}` : ''),
  );
  if (omitted > 0) names.splice(algorithm.list?.isPath ? 0 : names.length, 0, `(${omitted} more)`);
  return names.length > 0 ? names : ['empty'];
}

function rowInWords(table: TraceTable, { taken, changes, waiting }: TraceRow): string[] {
  return [
    taken ? `${table.maze.nameOf(taken.cell)} ${taken.label}` : 'start',
    changes.map((change) => changeInWords(table, change)).join(', '),
    waitingInWords(table, waiting).join(', '),
  ];
}

/** With tabs, which spreadsheets and word processors turn into a table. */
export function traceTableWriter(table: TraceTable): TextWriter {
  return csvWriter(
    traceHeadings(table),
    table.rows.length,
    (index) => rowInWords(table, table.rows[index]),
    '\t',
  );
}

/** With its columns lined up by spaces. */
export function traceTableText(table: TraceTable): string {
  const lines = [traceHeadings(table), ...table.rows.map((row) => rowInWords(table, row))];
  const widths = [0, 1].map((column) => lines.reduce((most, line) => Math.max(most, line[column].length), 0));
  return lines
    .map((line) => `${line.map((text, column) => text.padEnd(widths[column] ?? 0)).join('   ')}\n`)
    .join('');
}
