import { ownerOf } from '../../../algorithms/algorithm';
import type { Explanation } from '../../../algorithms/explanation';
import type { View } from '../../../drawing/view';
import type { Frame } from '../../../run/cursor';
import { pythonAt } from '../../../teaching/programs/listings';
import { listedLine, pseudocodeOf, type ListedLine } from './pseudocode';

const SOURCES = import.meta.glob<string>(
  [
    '../../../algorithms/{generators,solvers}/*.ts',
    '../../../algorithms/{braid,costs,diameter}.ts',
    '!**/*.explain.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

/** An algorithm's whole file, but for its imports. */
export function sourceOf({ id, file = id }: Explanation): ListedLine[] {
  const [, source = ''] = Object.entries(SOURCES).find(([path]) => path.endsWith(`/${file}.ts`)) ?? [];
  const code = source
    .replace(/^import[^;]*;/gm, '')
    .replace(/^export /gm, '')
    .trim();
  return code.split(/\r?\n/).map((line) => {
    const label = /\b(?:step|phase)\('([^']+)'/.exec(line)?.[1];
    return listedLine(line, label ? [label] : []);
  });
}

/** Where there is no Python for a phase, its pseudocode stands in. */
export function listingAt(frame: Frame, code: View['code']): { form: View['code']; lines: ListedLine[] } {
  const { span, step } = frame;
  if (code === 'typescript') return { form: code, lines: sourceOf(ownerOf(span, step?.name ?? '')) };
  const python = code === 'python' && pythonAt(frame);
  if (python) return { form: code, lines: python.lines.map(({ text, labels }) => listedLine(text, labels)) };
  return { form: 'pseudocode', lines: pseudocodeOf(span) };
}
