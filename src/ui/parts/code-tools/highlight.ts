import { typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import type { View } from '../../../drawing/view';

export interface Token {
  text: string;
  /** A CSS class, or empty. */
  kind: string;
}

export const HIGHLIGHTER = tagHighlighter([
  { tag: [tags.keyword, tags.bool], class: 'keyword' },
  { tag: tags.string, class: 'string' },
  { tag: tags.comment, class: 'comment' },
]);

/** Splits each line of TypeScript or Python into tokens. */
export function highlight(lines: readonly string[], form: View['code']): Token[][] {
  const code = lines.join('\n');
  const tokens: Token[][] = [[]];
  const tree = (form === 'python' ? pythonLanguage : typescriptLanguage).parser.parse(code);
  highlightCode(
    code,
    tree,
    HIGHLIGHTER,
    (text, kind) => tokens[tokens.length - 1].push({ text, kind }),
    () => tokens.push([]),
  );
  return tokens;
}
