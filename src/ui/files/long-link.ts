// A drawn maze that is too big for a link stays in this tab, and the address names it instead.
import { recall, store } from '../host';

/** Mail programs, course sites and servers commonly cut longer addresses. */
const LONGEST_LINK = 8000;
const BULKY = /\b(?:maze|goal)=[^&]*&/g;
const KEPT = /\bkept=([^&]*)/;

let kept = { id: '', parameters: '', outlastsReload: false };

/** FNV-1a. It tells a kept maze from the one before it. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function shortened(hash: string): string {
  if (hash.length <= LONGEST_LINK) return hash;
  const parameters = (hash.match(BULKY) ?? []).join('').slice(0, -1);
  if (parameters !== kept.parameters) {
    const id = fingerprint(parameters);
    kept = { id, parameters, outlastsReload: store('sessionStorage', 'maze', parameters) };
  }
  return `${hash.replace(BULKY, '')}&kept=${kept.id}`;
}

export function keptOutlastsReload(): boolean {
  return kept.outlastsReload;
}

/** The query as it was before it was shortened. `isLost` where this tab no longer has that maze. */
export function lengthened(query: string): { query: string; isLost: boolean } {
  const id = KEPT.exec(query)?.[1];
  if (id === undefined) return { query, isLost: false };
  const parameters = id === kept.id ? kept.parameters : (recall('sessionStorage', 'maze') ?? '');
  const isLost = fingerprint(parameters) !== id;
  return { query: query.replace(KEPT, isLost ? '' : parameters), isLost };
}
