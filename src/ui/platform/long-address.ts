// A maze that is too big for a link is kept in this tab's storage, and the address holds only its id.
import { shortFingerprint } from '../../links/fingerprint';
import { readStorage, writeStorage } from './host';

/** Mail programs, course sites and servers commonly cut longer addresses. */
const MAX_LINK_LENGTH = 8000;
/** Browsers store about so many characters for a site. */
const MAX_STORED = 5_000_000;
const BULKY = /^(maze|aside|goal|program|input|text|items)=/;
const KEPT = /\bkept=([^&]*)/;

/** An address in two parts, so that each step of a huge maze does not make another huge text. */
export interface SplitAddress {
  /** As the browser shows it. */
  short: string;
  /** The large parameters that `short` omits, if any. */
  bulk: string;
}

let last = { bulk: '', id: '' };

export function splitAddress(hash: string): SplitAddress {
  const [path, query = ''] = hash.length > MAX_LINK_LENGTH ? hash.split('?') : [];
  const parameters = query.split('&');
  const bulk = parameters.filter((each) => BULKY.test(each)).join('&');
  if (bulk === '') return { short: hash, bulk };
  if (bulk !== last.bulk) last = { bulk, id: shortFingerprint(bulk) };
  const rest = parameters.filter((each) => each !== '' && !BULKY.test(each));
  return { short: `${path}?${[...rest, `kept=${last.id}`].join('&')}`, bulk: last.bulk };
}

export function joinAddress({ short, bulk }: SplitAddress): string {
  return bulk === '' ? short : short.replace(KEPT, () => bulk);
}

export function isTooBigForLink(hash: string): boolean {
  return splitAddress(hash).bulk !== '';
}

/** Returns a function that finds an address's stored bulk. If the tab no longer has it, the bulk is empty. */
export function loadLongParameters(): (short: string) => SplitAddress {
  const bulks = readStorage('sessionStorage', 'maze')?.split('\n') ?? [];
  let byId: Map<string, string> | undefined;
  return (short) => {
    const id = KEPT.exec(short)?.[1];
    if (id === undefined) return splitAddress(short);
    byId ??= new Map(bulks.map((bulk) => [shortFingerprint(bulk), bulk]));
    return { short, bulk: byId.get(id) ?? '' };
  };
}

/** Stores the bulks of as many of the newest addresses as fit. False if even the newest does not. */
export function storeLongParameters(addresses: readonly SplitAddress[]): boolean {
  let room = MAX_STORED;
  const newestFirst = new Set(addresses.flatMap(({ bulk }) => bulk || []).reverse());
  const bulks = [...newestFirst].filter(({ length }) => (room -= length + 1) >= 0);
  while (bulks.length > 0 && !writeStorage('sessionStorage', 'maze', bulks.join('\n'))) bulks.pop();
  return bulks.length > 0;
}
