import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser } from '@lezer/javascript';

export interface Token {
  text: string;
  /** The name of its colour, if it has one. */
  kind: string;
}

const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.string, class: 'label' },
  { tag: tags.comment, class: 'comment' },
]);

/** Lines of TypeScript, each in pieces. */
export function highlight(lines: readonly string[]): Token[][] {
  const code = lines.join('\n');
  const tokens: Token[][] = [[]];
  const tree = parser.configure({ dialect: 'ts' }).parse(code);
  highlightCode(
    code,
    tree,
    COLOURS,
    (text, kind) => tokens[tokens.length - 1].push({ text, kind }),
    () => tokens.push([]),
  );
  return tokens;
}
