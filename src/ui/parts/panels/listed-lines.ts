import { ownerOf, type Phase } from '../../../algorithms/algorithm';
import type { Explanation } from '../../../algorithms/explanation';
import type { View } from '../../../drawing/view';
import type { Frame } from '../../../run/cursor';
import { pythonAt } from '../../../teaching/programs/listings';

const SOURCES = import.meta.glob<string>(
  [
    '../../../algorithms/{generators,solvers}/*.ts',
    '../../../algorithms/{braid,costs,diameter}.ts',
    '!**/*.explain.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

export interface ListedLine {
  indent: number;
  text: string;
  /** The labels of the steps that highlight it. */
  labels: readonly string[];
}

function listedLine(line: string, labels: readonly string[], extraIndent = 0): ListedLine {
  const text = line.trimStart();
  return { indent: line.length - text.length + extraIndent, text, labels };
}

/** A phase's pseudocode. Where a caller runs the algorithm, it unfolds beneath the line that calls it. */
export function pseudocodeOf({ id, algorithm, caller }: Phase): ListedLine[] {
  const linesOf = ({ pseudocode }: Explanation, indent: number): ListedLine[] =>
    pseudocode.map(([text, ...labels]) => listedLine(text, labels, indent));
  if (!caller) return linesOf(algorithm, 0);
  return linesOf(caller, 0).flatMap((line) =>
    line.labels.includes(id) ? [{ ...line, text: `${line.text}:` }, ...linesOf(algorithm, 2)] : [line],
  );
}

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
