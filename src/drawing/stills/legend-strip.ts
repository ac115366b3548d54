// A legend as a strip under an exported picture.
import type { Point } from '../../graph/plane';
import { SAMPLE_HEIGHT, type LegendEntry } from '../legend-samples';
import type { Pen, TextStyle } from '../pens/pen';
import type { Strip } from './strip';

const TEXT_SIZE = SAMPLE_HEIGHT;
const LINE_HEIGHT = 1.7 * TEXT_SIZE;
const GAP = 0.4 * TEXT_SIZE;
const MARGIN = TEXT_SIZE;

/** A pen cannot measure text, so this overestimates. */
const widthOf = (text = ''): number => (text === '' ? 0 : 0.54 * TEXT_SIZE * text.length + GAP);

/** An entry, with the top left of its place. */
interface Place {
  entry: LegendEntry;
  at: Point;
}

/** Wraps the entries into lines no wider than `width`, unless one entry is wider. */
export function legendStrip(entries: readonly LegendEntry[], width: number, colour: string): Strip {
  let at = { x: MARGIN, y: GAP };
  const places = entries.map((entry) => {
    const length =
      widthOf(entry.before) + (entry.sample ? entry.sample.width + GAP : 0) + widthOf(entry.text);
    if (at.x > MARGIN && at.x + length > width) at = { x: MARGIN, y: at.y + LINE_HEIGHT };
    const place = { entry, at };
    width = Math.max(width, at.x + length);
    at = { x: at.x + length + MARGIN, y: at.y };
    return place;
  });
  return {
    width: Math.ceil(width),
    height: Math.ceil(at.y + LINE_HEIGHT),
    draw: (penAt) => drawEntries(places, colour, penAt),
  };
}

function drawEntries(places: readonly Place[], colour: string, penAt: (origin: Point) => Pen): void {
  const style: TextStyle = { size: TEXT_SIZE, colour, weight: 450, align: 'left' };
  const y = SAMPLE_HEIGHT / 2;
  for (const {
    entry: { before, sample, text },
    at,
  } of places) {
    const pen = penAt({ x: at.x + widthOf(before), y: at.y });
    if (before) pen.text(before, { x: -GAP, y }, { ...style, align: 'right' });
    for (const shape of sample?.shapes ?? []) pen.shape(shape.outline, shape.style);
    if (sample?.figure)
      pen.text(sample.figure.text, { x: sample.width / 2, y }, { ...sample.figure, size: TEXT_SIZE });
    pen.text(text, { x: sample ? sample.width + GAP : 0, y }, style);
  }
}
