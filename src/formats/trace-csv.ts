import { NO_CELL, type Cell } from '../maze/grid';
import { cellName } from '../maze/places';
import { Cursor } from '../run/cursor';
import { narrate } from '../run/narration';
import type { Timeline } from '../run/timeline';
import { writeCsv } from './csv';

/** A spreadsheet holds little more than a million rows. */
export const MOST_TRACE_ROWS = 1_000_000;
/** Beyond this the sentences would take seconds to write, and most of the file. */
export const MOST_SENTENCES = 100_000;

const HEADINGS = [
  'step',
  'phase',
  'kind',
  'label',
  'cell',
  'other',
  'value',
  'examined',
  'waiting',
  'sentence',
];

/** A row for each step of the run, up to `most`. */
export function writeTrace(timeline: Timeline, most = MOST_TRACE_ROWS): string {
  const cursor = new Cursor(timeline);
  const name = (cell: Cell): string => (cell === NO_CELL ? '' : cellName(timeline.plan.grid, cell));
  const lines = [writeCsv([HEADINGS])];
  for (let position = 1; position <= Math.min(most, timeline.length); position++) {
    const frame = cursor.seek(position);
    const { kind, line, cell, other, value } = timeline.log.at(position - 1);
    const { examined, waiting } = frame.board.counts;
    const sentence = position <= MOST_SENTENCES ? narrate(frame) : '';
    lines.push(
      writeCsv([
        [position, frame.span.title, kind, line, name(cell), name(other), value, examined, waiting, sentence],
      ]),
    );
  }
  return lines.join('');
}
