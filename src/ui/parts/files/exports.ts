import { numeral } from '../../../algorithms/words';
import { kindOf } from '../../../drawing/kinds';
import type { Picture } from '../../../drawing/picture';
import { markedBy } from '../../../formats/writers/marked-maze';
import { MOST_SENTENCES, MOST_TRACE_ROWS, traceWriting } from '../../../formats/writers/trace-csv';
import { lossesOf, mazeWriting, obstacleTo } from '../../../formats/writers/write-maze';
import { beginningOf, type Writing } from '../../../formats/writers/writing';
import { SHAPES } from '../../../maze/shapes';
import type { Operation } from '../../../player/operation';
import type { Frame } from '../../../run/cursor';
import { fieldsOf } from '../../../run/setup';
import type { Timeline } from '../../../run/timeline';
import { hasRoomForLegend, paintingCanvas, svgWriting, toPng, type Png } from './snapshot';

export const EXPORT_KINDS = {
  png: { name: 'PNG', ending: 'png', type: 'image/png' },
  svg: { name: 'SVG', ending: 'svg', type: 'image/svg+xml' },
  ascii: { name: '+---+ text', ending: 'txt', type: 'text/plain' },
  unicode: { name: 'Box drawing', ending: 'txt', type: 'text/plain' },
  tiles: { name: 'Tiles', ending: 'txt', type: 'text/plain' },
  json: { name: 'JSON', ending: 'json', type: 'application/json' },
  dot: { name: 'DOT', ending: 'dot', type: 'text/vnd.graphviz' },
  csv: { name: 'CSV', ending: 'csv', type: 'text/csv' },
};
export type ExportKind = keyof typeof EXPORT_KINDS;

export const isPicture = (kind: ExportKind): kind is 'png' | 'svg' => kind === 'png' || kind === 'svg';

const PREVIEW = { lines: 60, width: 400 };

/** What the Export dialog offers: a picture, a text, or the reason for neither. */
export interface Export {
  kind: ExportKind;
  obstacle?: string;
  png?: Png;
  writing?: Writing;
  preview?: string;
  notes?: string[];
}

export function fileOf({ timeline, position }: Frame, kind: ExportKind): { name: string; type: string } {
  const { drawn, generator, shape, rows, cols, seed } = fieldsOf(timeline.setup);
  const { ending, type } = EXPORT_KINDS[kind];
  const size = `${shape === 'square' ? '' : `${shape}-`}${rows}${SHAPES[shape].hasColumns ? `x${cols}` : ''}`;
  const maze =
    kindOf(timeline.plan.grid).words.fileName ??
    (drawn ? `maze-${size}` : `${generator}-${size}-seed-${seed}`);
  const part = isPicture(kind)
    ? `-step-${position}`
    : ending === 'txt'
      ? `-${kind}`
      : kind === 'csv'
        ? '-trace'
        : '';
  return { name: `${maze}${part}.${ending}`, type };
}

function previewed(kind: ExportKind, writing: Writing, notes: string[]): Export {
  const lines = beginningOf(writing).split('\n', PREVIEW.lines);
  return { kind, writing, notes, preview: lines.map((line) => line.slice(0, PREVIEW.width)).join('\n') };
}

function traceNotes({ length }: Timeline): string[] {
  return [
    length > MOST_TRACE_ROWS &&
      `The file holds the first ${numeral(MOST_TRACE_ROWS)} steps of ${numeral(length)}.`,
    length > MOST_SENTENCES && `Only the first ${numeral(MOST_SENTENCES)} have their sentence.`,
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
      kind,
      png: await operation.wait(toPng(await operation.run(paintingCanvas(picture, wantsLegend)))),
      notes:
        wantsLegend && !hasRoomForLegend(picture) ? ['This picture is too large to carry its legend.'] : [],
      writing: kind === 'svg' ? svgWriting(picture, wantsLegend) : undefined,
    };

  const maze = timeline.setup.drawn ?? timeline.findings.maze;
  if (isRecording && (kind === 'csv' || !maze)) return { kind, obstacle: 'The run is still being recorded.' };
  if (kind === 'csv') return previewed(kind, traceWriting(timeline), traceNotes(timeline));
  if (!maze) return { kind, obstacle: 'This run reached the step limit before its maze was finished.' };
  const obstacle = obstacleTo(kind, maze);
  return obstacle
    ? { kind, obstacle }
    : previewed(kind, mazeWriting(kind, markedBy(timeline.plan, maze)), lossesOf(kind, maze));
}
