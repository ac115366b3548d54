// The maze or graph that is written inside an element, as its author sees it.
import { min } from 'd3-array';

const LINE_TAGS = ['p', 'div', 'li'];
/** For readers who get no element. */
const SKIPPED_TAGS = ['noscript', 'figcaption'];

function textIn(node: Node): string {
  if (node instanceof Text) {
    const endsLine =
      node.previousSibling instanceof Element &&
      ['br', ...LINE_TAGS].includes(node.previousSibling.localName);
    // An editor writes a new line after such a tag, which has ended the line already.
    return endsLine ? node.data.replace(/^[ \t]*\n/, '') : node.data;
  }
  if (!(node instanceof Element) || SKIPPED_TAGS.includes(node.localName)) return '';
  const text = Array.from(node.childNodes, textIn).join('');
  return node.localName === 'br' || LINE_TAGS.includes(node.localName) ? `${text}\n` : text;
}

function unindented(lines: readonly string[]): string[] {
  const indent = min(
    lines.filter((line) => line.trim() !== ''),
    (line) => line.search(/\S/),
  );
  return lines.map((line) => line.slice(indent));
}

/** Without the blank lines around it, and the indentation that its lines share in the page. */
export function innerTextOf(element: Element): string {
  const text = textIn(element.querySelector('pre, script') ?? element);
  const [first, ...rest] = text
    .replace(/^\s*\n/, '')
    .replace(/\n\s*$/, '')
    .split('\n');
  // A grid's first row may stand on the line of its tag, and so lack the indentation of the others.
  const isGrid = unindented(rest).every((row) => row.length === first.length);
  return (isGrid && /^\S/.test(first) ? [first, ...unindented(rest)] : unindented([first, ...rest])).join(
    '\n',
  );
}
