import { encode } from 'fast-png';
import { strFromU8 } from 'fflate';
import type { Job } from '../../graph/job';
import { narrate } from '../../run/narration';
import { paintPicture } from '../paint';
import { PALETTES } from '../pens/palette';
import type { Bitmap } from '../pens/pen';
import { svgDocument, SvgPen } from '../pens/svg-pen';
import type { Still } from './still';

export const pngAddress = (png: Uint8Array): string => `data:image/png;base64,${btoa(strFromU8(png, true))}`;

function toDataUrl({ width, height, pixels }: Bitmap): string {
  return pngAddress(encode({ width, height, data: new Uint8Array(pixels.buffer) }));
}

/** Its title is the step's sentence. */
export function* svgOf(still: Still): Job<string> {
  const { picture, layout, placing } = still;
  const pens = new Map<SvgPen, string>();
  const penFor = (turns: number, transform: string): SvgPen => {
    const pen = new SvgPen(turns, toDataUrl);
    pens.set(pen, transform);
    return pen;
  };
  yield* paintPicture(penFor(layout.turns, `matrix(${placing.join(' ')})`), picture, layout, PALETTES.light);
  still.drawCaptions(({ x, y }) => penFor(0, `translate(${x} ${y})`));
  const groups = [...pens].map(([pen, transform]) => pen.group(transform));
  return svgDocument(narrate(picture.frame), still, groups);
}
