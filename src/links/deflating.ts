import { Deflate, Inflate } from 'fflate';
import { inPieces, PIECE, type Job } from '../graph/job';
import { fromBase64, toBase64 } from './base64';

/** In base64url. */
export function* deflating(bytes: Uint8Array): Job<string> {
  const pieces: Uint8Array[] = [];
  const deflate = new Deflate((chunk) => pieces.push(chunk));
  yield* inPieces(bytes.length, (from, to) => deflate.push(bytes.subarray(from, to), to === bytes.length));
  return toBase64(pieces);
}

/** Null where the data is damaged, or would unpack into more than `most` bytes. */
export function* inflating(data: string, most: number): Job<Uint8Array | null> {
  const bytes = new Uint8Array(most);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const deflated = fromBase64(data);
    const push = (from: number, to: number): void =>
      inflate.push(deflated.subarray(from, to), to === deflated.length);
    // A piece can grow a thousandfold.
    yield* inPieces(deflated.length, push, PIECE / 4);
    return bytes.subarray(0, length);
  } catch {
    return null;
  }
}
