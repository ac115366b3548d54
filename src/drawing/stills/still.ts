// One moment as an image, by the same painting as on the screen. It is light in either theme.
import { max, sum } from 'd3-array';
import type { Point } from '../../graph/plane';
import type { Size } from '../geometry/boxes';
import type { Layout } from '../geometry/layout';
import { kindAt } from '../kinds';
import { legendOf } from '../legend';
import { PALETTES } from '../pens/palette';
import type { Pen } from '../pens/pen';
import type { Picture } from '../picture';
import { listStrip, sentenceStrip } from './captions';
import { legendStrip } from './legend-strip';
import { MARGINS, MAX_PIXELS, pictureSize } from './picture-size';
import type { Strip } from './strip';

/** Of the names of rows and columns, in pixels. They grow with the cells, since a sentence refers to them. */
const LABEL = { least: 30, most: 48, shareOfCell: 0.32 };
/** In pixels. A narrower picture would leave a sentence a few words to a line. */
const MIN_CAPTIONED_WIDTH = 1300;

/** What goes under the picture. */
export interface Captions {
  list?: boolean;
  sentence?: boolean;
  legend?: boolean;
}

/** As a canvas and SVG both take it. */
type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** Where a picture and its captions lie in their image. */
export interface Still extends Size {
  picture: Picture;
  layout: Layout;
  /** Turns the picture, and moves it into place. */
  placing: Matrix;
  /** False where captions were wanted, and the image would be too large with them. */
  hasRoom: boolean;
  /** `penAt` gives a pen whose origin is that point of the image. */
  drawCaptions(penAt: (origin: Point) => Pen): void;
}

function placingOf(turns: number, { width, height }: Size, left: number): Matrix {
  const byTurns: Matrix[] = [
    [1, 0, 0, 1, left, 0],
    [0, 1, -1, 0, left + width, 0],
    [-1, 0, 0, -1, left + width, height],
    [0, -1, 1, 0, left, height],
  ];
  return byTurns[turns];
}

function stripsOf(
  picture: Picture,
  layout: Layout,
  { list, sentence, legend }: Captions,
  room: number,
): Strip[] {
  const palette = PALETTES.light;
  const width = list || sentence ? Math.max(room, MIN_CAPTIONED_WIDTH) : room;
  return [
    ...(list ? [listStrip(picture.frame, width, palette)] : []),
    ...(sentence ? [sentenceStrip(picture.frame, width, palette)] : []),
    ...(legend ? [legendStrip(legendOf(picture, palette, layout), width, palette.ink)] : []),
  ];
}

/** The images of a series are given a `least` size, so that all have the same. */
export function stillOf(
  picture: Picture,
  captions: Captions = {},
  least: Size = { width: 0, height: 0 },
): Still {
  const { plan, setup } = picture.frame.timeline;
  const kind = kindAt(picture.frame);
  const turns = kind.turnsOf(picture);
  const upright = pictureSize(plan.grid);
  const size = turns % 2 ? { width: upright.height, height: upright.width } : upright;
  const cell = kind.hasWalls ? (upright.width - MARGINS.across) / kind.geometry.width : 0;
  const labelSize = Math.max(LABEL.least, Math.min(LABEL.most, LABEL.shareOfCell * cell));
  const layout = kind.layOut({ ...size, ratio: 1.5, labelSize, axes: setup.axes, turns });

  const sizeWith = (strips: Strip[]): Size => ({
    width: Math.max(least.width, size.width, max(strips, ({ width }) => width) ?? 0),
    height: Math.max(least.height, size.height + sum(strips, ({ height }) => height)),
  });
  const wanted = stripsOf(picture, layout, captions, size.width);
  const hasRoom = sizeWith(wanted).width * sizeWith(wanted).height <= MAX_PIXELS;
  const strips = hasRoom ? wanted : [];
  const { width, height } = sizeWith(strips);
  return {
    picture,
    layout,
    width,
    height,
    hasRoom,
    placing: placingOf(turns, size, Math.floor((width - size.width) / 2)),
    drawCaptions(penAt) {
      let top = size.height;
      for (const strip of strips) {
        // The legend keeps to the bottom, however long the sentence is.
        if (captions.legend && strip === strips.at(-1)) top = height - strip.height;
        strip.draw(({ x, y }) => penAt({ x, y: top + y }));
        top += strip.height;
      }
    },
  };
}
