import { formatNumber } from '../../../algorithms/words';
import { kindOf } from '../../../drawing/kinds';
import type { Picture } from '../../../drawing/picture';
import { markedBy } from '../../../formats/writers/marked-maze';
import { MAX_SENTENCES, MAX_TRACE_ROWS, traceWriter } from '../../../formats/writers/trace-csv';
import { lossesOf, mazeWriter, whyUnwritable } from '../../../formats/writers/write-maze';
import { previewOf, type TextWriter } from '../../../formats/writers/text-writer';
import { SHAPES } from '../../../maze/shapes';
import type { Operation } from '../../../player/operation';
import type { Frame } from '../../../run/cursor';
import { fieldsOf } from '../../../run/setup';
import type { Timeline } from '../../../run/timeline';
import { hasRoomForLegend, paintCanvas, svgWriter, toPng, type Png } from './snapshot';

export const EXPORT_KINDS = {
  png: { name: 'PNG', suffix: '', ending: 'png', type: 'image/png' },
  svg: { name: 'SVG', suffix: '', ending: 'svg', type: 'image/svg+xml' },
  ascii: { name: '+---+ text', suffix: '-ascii', ending: 'txt', type: 'text/plain' },
  unicode: { name: 'Box drawing', suffix: '-unicode', ending: 'txt', type: 'text/plain' },
  tiles: { name: 'Tiles', suffix: '-tiles', ending: 'txt', type: 'text/plain' },
  json: { name: 'JSON', suffix: '', ending: 'json', type: 'application/json' },
  dot: { name: 'DOT', suffix: '', ending: 'dot', type: 'text/vnd.graphviz' },
  csv: { name: 'CSV', suffix: '-trace', ending: 'csv', type: 'text/csv' },
};
export type ExportKind = keyof typeof EXPORT_KINDS;

export const isPicture = (kind: ExportKind): kind is 'png' | 'svg' => kind === 'png' || kind === 'svg';

const PREVIEW = { lines: 60, width: 400 };

/** What the Export dialog offers: a picture, a text, or the reason for neither. */
export interface Export {
  problem?: string;
  png?: Png;
  writing?: TextWriter;
  preview?: string;
  notes?: string[];
}

export function fileOf({ timeline, position }: Frame, kind: ExportKind): { name: string; type: string } {
  const { drawn, generator, shape, rows, cols, seed } = fieldsOf(timeline.setup);
  const { suffix, ending, type } = EXPORT_KINDS[kind];
  const size = `${shape === 'square' ? '' : `${shape}-`}${rows}${SHAPES[shape].hasColumns ? `x${cols}` : ''}`;
  const maze =
    kindOf(timeline.plan.grid).words.fileName ??
    (drawn ? `maze-${size}` : `${generator}-${size}-seed-${seed}`);
  return { name: `${maze}${isPicture(kind) ? `-step-${position}` : suffix}.${ending}`, type };
}

function previewed(writing: TextWriter, notes: string[]): Export {
  const lines = previewOf(writing).split('\n', PREVIEW.lines);
  return { writing, notes, preview: lines.map((line) => line.slice(0, PREVIEW.width)).join('\n') };
}

function traceNotes({ length }: Timeline): string[] {
  return [
    length > MAX_TRACE_ROWS &&
      `The file holds the first ${formatNumber(MAX_TRACE_ROWS)} steps of ${formatNumber(length)}.`,
    length > MAX_SENTENCES && `Only the first ${formatNumber(MAX_SENTENCES)} have their sentence.`,
  ].filter((note) => note !== false);
}

export async function prepareExport(
  operation: Operation,
  kind: ExportKind,
  picture: Picture,
  isRecording: boolean,
  wantsLegend: boolean,
): Promise<Export> {
  const { timeline } = picture.frame;
  if (isPicture(kind))
    return {
      png: await operation.wait(toPng(await operation.run(paintCanvas(picture, wantsLegend)))),
      notes:
        wantsLegend && !hasRoomForLegend(picture) ? ['This picture is too large to carry its legend.'] : [],
      writing: kind === 'svg' ? svgWriter(picture, wantsLegend) : undefined,
    };

  const maze = timeline.setup.drawn ?? timeline.findings.maze;
  if (isRecording && (kind === 'csv' || !maze)) return { problem: 'The run is still being recorded.' };
  if (kind === 'csv') return previewed(traceWriter(timeline), traceNotes(timeline));
  if (!maze) return { problem: 'This run reached the step limit before its maze was finished.' };
  const problem = whyUnwritable(kind, maze);
  if (problem) return { problem };
  return previewed(mazeWriter(kind, markedBy(timeline.plan, maze)), lossesOf(kind, maze));
}
