// A step's sentence and its queue, as strips under a picture.
import { max } from 'd3-array';
import { NO_CELL } from '../../graph/graph';
import type { Frame } from '../../run/cursor';
import { titledList, type ListEntry } from '../../run/list-entries';
import { narrate } from '../../run/narration';
import { textWidth } from '../pens/font';
import type { Palette } from '../pens/palette';
import type { Strip } from './strip';

/** In pixels, of a picture that is about 1,800 across. */
const TEXT_SIZE = 44;
const LINE_HEIGHT = 58;
const TITLE_SIZE = 30;
const CHIP = { text: 36, height: 60, padding: 16, gap: 10, top: 56 };
const MARGIN = 40;
const MAX_SLOTS = 20;

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, TEXT_SIZE) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export function sentenceStrip(frame: Frame, width: number, { ink }: Palette): Strip {
  const lines = wrapped(narrate(frame), width - 2 * MARGIN);
  return {
    width,
    height: (lines.length + 0.5) * LINE_HEIGHT,
    draw(penAt) {
      const pen = penAt({ x: MARGIN, y: 0 });
      const style = { size: TEXT_SIZE, colour: ink, weight: 500, align: 'left' } as const;
      lines.forEach((line, index) => pen.text(line, { x: 0, y: (index + 0.75) * LINE_HEIGHT }, style));
    },
  };
}

const textOf = ({ name, label }: ListEntry): string => (label ? `${name}: ${label}` : name);
const chipWidth = (entry: ListEntry): number => textWidth(textOf(entry), CHIP.text) + 2 * CHIP.padding;

/** It has no height in a phase that keeps no list. */
export function listStrip(frame: Frame, width: number, palette: Palette): Strip {
  const widest = max(titledList(frame, MAX_SLOTS)?.entries ?? [], chipWidth) ?? width;
  const slots = Math.floor((width - 2 * MARGIN) / (widest + CHIP.gap));
  const list = titledList(frame, Math.max(2, Math.min(MAX_SLOTS, slots)));
  return {
    width,
    height: list ? CHIP.top + CHIP.height + CHIP.gap : 0,
    draw(penAt) {
      if (!list) return;
      const pen = penAt({ x: MARGIN, y: 0 });
      pen.text(
        list.title,
        { x: 0, y: CHIP.top / 2 },
        { size: TITLE_SIZE, colour: palette.muted, align: 'left' },
      );
      let x = 0;
      for (const entry of list.entries) {
        const across = chipWidth(entry);
        const box = `M${x} ${CHIP.top}h${across}v${CHIP.height}h${-across}z`;
        if (entry.cell !== NO_CELL)
          pen.shape(box, { fill: palette.waiting, stroke: palette['waiting-edge'], width: 3 });
        const middle = { x: x + across / 2, y: CHIP.top + CHIP.height / 2 };
        pen.text(textOf(entry), middle, { size: CHIP.text, colour: palette.ink });
        x += across + CHIP.gap;
      }
    },
  };
}
