import { strFromU8, strToU8 } from 'fflate';

/** In the form that an address can hold. */
export function toBase64(pieces: readonly Uint8Array[]): string {
  const binary = pieces.map((piece) => strFromU8(piece, true)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It throws for a damaged text. */
export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
}
