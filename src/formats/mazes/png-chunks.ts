// The PNG decoder inflates without limit, so it gets a size-checked copy with only the essential chunks.
import { sum } from 'd3-array';
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { formatNumber } from '../../algorithms/words';
import { InputError } from '../input-error';

const MAX_PIXELS = 17_000_000;
const MAX_CHUNKS = 100_000;
const SIGNATURE_BYTES = 8;
/** The header, the palette and its transparency. Each occurs at most once. */
const SMALL_CHUNKS = ['IHDR', 'PLTE', 'tRNS'];
const MAX_SMALL_CHUNK = 768;
/** By the header's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Small, since inflating can grow a piece a thousandfold. */
const PIECE = 16_384;
/** Input that yields no output for this long is past the stream's end: no stored block is so large. */
const MAX_IDLE_BYTES = 8 * PIECE;

interface Chunk {
  type: string;
  data: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(parts, (part) => part.length));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A chunk is its length, its type, its data and a checksum. */
function chunksOf(bytes: Uint8Array): Chunk[] {
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND'; at += 12 + view.getUint32(at)) {
    if (chunks.length === MAX_CHUNKS)
      throw new InputError(`A PNG can have at most ${formatNumber(MAX_CHUNKS)} chunks.`);
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    chunks.push({ type: strFromU8(bytes.subarray(at + 4, at + 8), true), data });
  }
  return chunks;
}

/** The decoder does not read the checksum. */
function encodeChunk({ type, data }: Chunk): Uint8Array[] {
  const length = new Uint8Array(4);
  viewOf(length).setUint32(0, data.length);
  return [length, strToU8(type), data, new Uint8Array(4)];
}

function inflated(packed: Uint8Array, header: Uint8Array): Uint8Array {
  const width = viewOf(header).getUint32(0);
  const height = viewOf(header).getUint32(4);
  const size = `${formatNumber(width)} by ${formatNumber(height)}`;
  if (width * height === 0) throw new InputError(`This picture is empty: it is ${size} pixels.`);
  if (width * height > MAX_PIXELS)
    throw new InputError(`A picture can have at most ${MAX_PIXELS / 1e6} million pixels.`);
  const rowBytes = Math.ceil((width * Math.min(16, header[8]) * (CHANNELS[header[9]] ?? 0)) / 8);
  // Interlacing adds a few bytes a row, and some programs leave a little over.
  const maxLength = (rowBytes + 8) * height + PIECE;

  const parts: Uint8Array[] = [];
  let length = 0;
  let idleBytes = 0;
  const stream = new Unzlib((part) => {
    if (part.length > 0) idleBytes = 0;
    parts.push(part);
    length += part.length;
  });
  for (let at = 0; at < packed.length && idleBytes < MAX_IDLE_BYTES; at += PIECE) {
    idleBytes += PIECE;
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    if (length > maxLength)
      throw new InputError(`This PNG holds more data than its ${size} pixels can have.`);
  }
  if (length < (rowBytes + 1) * height) throw new RangeError('Pixels are missing.');
  return concat(parts);
}

/** Throws an InputError past a limit, and any other error for a damaged file. */
export function essentialPng(bytes: Uint8Array): Uint8Array {
  const chunks = chunksOf(bytes);
  const small = SMALL_CHUNKS.flatMap((name) => chunks.find(({ type }) => type === name) ?? []);
  if (small[0].type !== 'IHDR' || small.some(({ data }) => data.length > MAX_SMALL_CHUNK))
    throw new RangeError('The header or the palette is wrong.');
  const packed = concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  const pixels = { type: 'IDAT', data: zlibSync(inflated(packed, small[0].data), { level: 0 }) };
  const end = { type: 'IEND', data: new Uint8Array() };
  return concat([bytes.subarray(0, SIGNATURE_BYTES), ...[...small, pixels, end].flatMap(encodeChunk)]);
}
