import type { Explanation } from '../../../algorithms/algorithm';
import { ownerOf, type Phase } from '../../../run/phases';

/** The functions at the top of each file, cut out by scripts/build/listings.ts. */
const SOURCES = import.meta.glob<string>(
  ['../../../algorithms/{generators,solvers}/*.ts', '../../../algorithms/{braid,costs,diameter}.ts'],
  { query: '?listing', import: 'default', eager: true },
);

export interface ListedLine {
  indent: number;
  text: string;
  /** The labels of the steps that light it. */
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

function codeIn(name: string): string {
  const [, code = ''] = Object.entries(SOURCES).find(([path]) => path.endsWith(`/${name}.ts`)) ?? [];
  return code;
}

export function sourceOf({ id, files = [id] }: Explanation): ListedLine[] {
  const code = files.map(codeIn).join('\n\n');
  return code.split(/\r?\n/).map((line) => {
    const label = /\bstep\.\w+\('([^']+)'/.exec(line)?.[1];
    return listedLine(line.replace(/^export /, ''), label ? [label] : []);
  });
}

export function shownAlgorithm(phase: Phase, label: string, asSource: boolean): Explanation {
  return asSource ? ownerOf(phase, label) : (phase.caller ?? phase.algorithm);
}

const TOKEN =
  /(?<comment>\/\/.*|\/\*.*)|(?<label>'[^']*')|(?<keyword>\b(?:function|const|let|for|of|while|if|else|return|yield|new|continue|break)\b\*?)|\w+|./g;

/** A line of TypeScript in pieces, each with the name of its colour. */
export function tokensOf(text: string): { text: string; kind?: string }[] {
  const tokens: { text: string; kind?: string }[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const kind = Object.entries(match.groups ?? {}).find(([, piece]) => piece)?.[0];
    const last = tokens.at(-1);
    if (last && last.kind === kind) last.text += match[0];
    else tokens.push({ text: match[0], kind });
  }
  return tokens;
}
