// A mask as it travels in a link: ROWSxCOLS.DATA, where DATA is a deflated byte for each cell, in base64url.

import * as v from 'valibot';
import type { Field } from '../formats/fields';
import type { Job } from '../graph/job';
import { Memo, Newest } from '../graph/memo';
import type { Mask } from '../maze/mask';
import { whyMaskUnsupported } from '../maze/shapes';
import type { Shape } from '../maze/tiling';
import { MAX_SIDE } from '../run/setup';
import { deflating, inflating } from './deflating';

const packed = new Memo<Mask, string>(new WeakMap());
const unpacked = new Memo<string, Mask | null>(new Newest(2));

export function packMask(mask: Mask): string {
  return `${mask.rows}x${mask.cols}.${packed.get(mask, () => deflating(mask.isOut))}`;
}

/** Null where the data is damaged. */
export function* unpackingMask(rows: number, cols: number, data: string): Job<Mask | null> {
  const isOut = Math.max(rows, cols) <= MAX_SIDE ? yield* inflating(data, rows * cols) : null;
  return isOut?.length === rows * cols && isOut.every((byte) => byte <= 1) ? { rows, cols, isOut } : null;
}

/** One that can be carved on the shape. */
export function packedMaskFor(shape: Shape): Field<Mask> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const [, rows, cols, data] = /^([1-9]\d*)x([1-9]\d*)\.([\w-]+)$/.exec(value) ?? [];
      const mask = data ? unpacked.get(value, () => unpackingMask(Number(rows), Number(cols), data)) : null;
      const obstacle = mask ? whyMaskUnsupported(shape, mask) : 'This one is cut short or damaged.';
      if (obstacle) addIssue({ message: `a mask in one piece. ${obstacle.slice(0, -1)}` });
      return mask ?? NEVER;
    }),
  );
}
