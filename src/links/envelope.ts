// All packed data is written HEADER.DATA. The header says what it is and how large, and DATA is its bytes, deflated,
// in base64url. Its version is that of the link, hand-in or record that holds it.
import { Deflate, deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { inSlices, SLICE_SIZE, type Job } from '../graph/job';

function toBase64(pieces: readonly Uint8Array[]): string {
  const binary = pieces.map((piece) => strFromU8(piece, true)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
}

/** Collect identifies a hand-in by this output, so it must not change. */
export function pack(header: string, bytes: Uint8Array): string {
  return `${header}.${toBase64([deflateSync(bytes)])}`;
}

/** Like `pack`, but as a job, for data that may be megabytes. */
export function* packJob(header: string, bytes: Uint8Array): Job<string> {
  const pieces: Uint8Array[] = [];
  const deflate = new Deflate((chunk) => pieces.push(chunk));
  yield* inSlices(bytes.length, (from, to) => deflate.push(bytes.subarray(from, to), to === bytes.length));
  return `${header}.${toBase64(pieces)}`;
}

/** Takes the DATA alone. Null where it is damaged, or would unpack into more than `maxBytes`. */
export function* unpack(data: string, maxBytes: number): Job<Uint8Array | null> {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const deflated = fromBase64(data);
    const push = (from: number, to: number): void =>
      inflate.push(deflated.subarray(from, to), to === deflated.length);
    // Small pieces, since inflating can grow one a thousandfold.
    yield* inSlices(deflated.length, push, SLICE_SIZE / 4);
    return bytes.subarray(0, length);
  } catch {
    return null;
  }
}
