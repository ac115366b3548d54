// An exported picture carries the query of its link, and so opens again as the same maze and moment.
import type { Still } from '../drawing/stills/still';
import { svgOf } from '../drawing/stills/still-svg';
import { textIn, withText } from '../formats/mazes/png-chunks';
import type { Job } from '../graph/job';
import { linkToStep, queryOf, type ExploreLink } from './explore-link';

const KEYWORD = 'Mazewalk link';
const IN_SVG = new RegExp(`<(?:svg:)?metadata[^<>]*>\\s*${KEYWORD}: ([^<\\s]*)\\s*<`);

export function svgWithLink(svg: string, link: string): string {
  // Drawing programs keep this element. A query holds no other sign that XML would have to escape.
  const metadata = `<metadata>${KEYWORD}: ${queryOf(link).replaceAll('&', '&amp;')}</metadata>`;
  return svg.replace('</title>', (end) => `${end}\n${metadata}`);
}

/** A still of a link's run. */
export function* linkedSvg(still: Still, link: ExploreLink): Job<string> {
  return svgWithLink(yield* svgOf(still), linkToStep(link, still.picture.frame.position));
}

export const pngWithLink = (png: Uint8Array, link: string): Uint8Array<ArrayBuffer> =>
  withText(png, KEYWORD, queryOf(link));

/** The query that an SVG's text or a PNG's bytes carry, if any. */
export function queryIn(picture: string | Uint8Array): string | undefined {
  if (typeof picture !== 'string') return textIn(picture, KEYWORD);
  return IN_SVG.exec(picture)?.[1].replace(/&(amp|#38|#x26);/g, '&');
}
