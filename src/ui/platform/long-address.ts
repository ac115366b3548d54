// A maze that is too big for a link stays in this tab, and the address names it instead.
import { recall, store } from './host';

/** Mail programs, course sites and servers commonly cut longer addresses. */
const LONGEST_LINK = 8000;
const BULKY = /\b(?:maze|goal)=[^&]*/g;
const KEPT = /\bkept=([^&]*)/;

/** FNV-1a. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The parameters that an address must leave behind. Empty where it is short enough. */
export function bulkOf(hash: string): string {
  return hash.length > LONGEST_LINK ? (hash.match(BULKY) ?? []).join('&') : '';
}

export function isTooBigForLink(hash: string): boolean {
  return bulkOf(hash) !== '';
}

export function shortened(hash: string): string {
  const bulk = bulkOf(hash);
  if (bulk === '') return hash;
  const [path, query] = hash.replace(BULKY, '').split('?');
  return `${path}?${[...query.split('&').filter(Boolean), `kept=${fingerprint(bulk)}`].join('&')}`;
}

/** The address as it was before it was shortened. Where this tab no longer has its maze, it stays as it is. */
export function lengthened(hash: string): string {
  const id = KEPT.exec(hash)?.[1];
  if (id === undefined) return hash;
  const bulk = recall('sessionStorage', 'maze')
    ?.split('\n')
    .find((each) => fingerprint(each) === id);
  return bulk ? hash.replace(KEPT, bulk) : hash;
}

/** Stores the mazes of these addresses, or of as many of the last ones as fit. False where none does. */
export function storeBulk(hashes: readonly string[]): boolean {
  const bulks = [...new Set(hashes.map(bulkOf).filter(Boolean).reverse())];
  while (bulks.length > 0 && !store('sessionStorage', 'maze', bulks.join('\n'))) bulks.pop();
  return bulks.length > 0;
}
