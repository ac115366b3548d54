// Rewrites adjacency lists as books and programs print them into lines such as `A: B=7, C=3`.
import { range } from 'd3-array';
import type { Line } from '../text/lines';

const HEADED = /^\s*([^:]+?)\s*(:|-+>|→)(.*)$/;

/** Leaves out the words round each name, as in "Vertex 0: 1, 2", where the neighbours are written without them. */
export function withoutHeadWords(lines: readonly Line[]): readonly Line[] {
  const parts = lines
    .map(({ text }) => HEADED.exec(text))
    .map((part) => (part?.[3] || /\d/.test(part?.[1] ?? '') ? part : null));
  const heads = parts.flatMap((part) => (part ? [part[1].split(/\s+/)] : []));
  if (heads.length < 2 || heads[0].length < 2 || heads.some(({ length }) => length !== heads[0].length))
    return lines;
  const [column, second] = range(heads[0].length).filter((index) =>
    heads.some((words) => words[index] !== heads[0][index]),
  );
  if (column === undefined || second !== undefined) return lines;
  const names = new Set(heads.map((words) => words[column]));
  const words = heads[0].filter((_, index) => index !== column).join(' ');
  const firsts = parts.flatMap((part) => /[\p{L}\p{N}]+/u.exec(part?.[3] ?? '')?.[0] ?? []);
  // In "A 1: 2", A is a vertex and 2 is a cost.
  const isPlain = /\p{L}{4}/u.test(words) && !lines.some(({ text }) => text.split(words).length > 2);
  if (!isPlain || 2 * firsts.filter((name) => names.has(name)).length <= firsts.length) return lines;
  return lines.map((line, index) => {
    const [, head, sign, rest] = parts[index] ?? [];
    return head ? { ...line, text: `${head.split(/\s+/)[column]} ${sign}${rest}` } : line;
  });
}

type Entry = [name: string, cost: string];

/** Each gives a line's entries, if it is in that style. */
const STYLES: ((head: string, rest: string) => Entry[] | undefined)[] = [
  // Stanford's algorithms course: 1  2,13  3,17
  (_, rest) => entriesOf(rest, /\s+(\w+),(\d+)/g),
  // A linked list: A -> B(13) -> C(17)
  (_, rest) =>
    entriesOf(
      rest.replace(/\s*(-+>|→)\s*(null|none|nil|\/)?$/i, ''),
      /\s*(?:-+>|→)\s*(\w+)(?: ?\(| )([\d.]+)\)?/g,
    ),
  // Sedgewick and Wayne: 0: 0->1 0.5  0->2 0.25
  (head, rest) =>
    entriesOf(
      rest
        .replace(/^:/, '')
        .replace(/(\w+)->?(\w+)/g, (edge, from, to) =>
          from === head ? `@${to}` : to === head ? `@${from}` : edge,
        ),
      /\s+@(\w+) +([\d.]+)/g,
    ),
];

/** Undefined unless the text is nothing but such entries. */
function entriesOf(text: string, entry: RegExp): Entry[] | undefined {
  if (text.replace(entry, '').trim() === '')
    return Array.from(text.matchAll(entry), ([, name, cost]) => [name, cost]);
}

/** The lines stay as they are unless all, below any line of counts, are in one style. */
export function withPlainLists(lines: readonly Line[]): readonly Line[] {
  const body =
    /^\s*\d+( \d+)?$/.test(lines[0]?.text ?? '') && lines[1]?.text.includes(':') ? lines.slice(1) : lines;
  const parts = body.map(({ text }) => /^\s*(\w*)(.*)/.exec(text)?.slice(1) ?? ['', text]);
  const heads = new Set(parts.map(([head]) => head));
  if (heads.size < Math.max(2, body.length)) return lines;
  for (const style of STYLES) {
    const lists = parts.map(([head, rest]) => style(head, rest));
    if (!lists.every((list) => list !== undefined) || !lists.some(({ length }) => length > 1)) continue;
    const names = lists.flat().map(([name]) => name);
    if (2 * names.filter((name) => heads.has(name)).length < names.length) continue;
    return body.map(({ number }, row) => ({
      text: `${parts[row][0]}: ${lists[row].map((entry) => entry.join('=')).join(', ')}`,
      number,
    }));
  }
  return lines;
}
