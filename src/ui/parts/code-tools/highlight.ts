import { StreamLanguage } from '@codemirror/language';
import { typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';

import type { View } from '../../../drawing/view';

export interface Token {
  text: string;
  /** The name of its colour, if it has one. */
  kind: string;
}

// Three colours and indenting need no full grammar, and these modes are a sixth of the size.
export const PYTHON = StreamLanguage.define(python);
export const SCRIPT = StreamLanguage.define(typescript);

export const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.string, class: 'string' },
  { tag: tags.comment, class: 'comment' },
]);

/** Lines of TypeScript or Python, each in pieces. */
export function highlight(lines: readonly string[], form: View['code']): Token[][] {
  const code = lines.join('\n');
  const tokens: Token[][] = [[]];
  const tree = (form === 'python' ? PYTHON : SCRIPT).parser.parse(code);
  highlightCode(
    code,
    tree,
    COLOURS,
    (text, kind) => tokens[tokens.length - 1].push({ text, kind }),
    () => tokens.push([]),
  );
  return tokens;
}
