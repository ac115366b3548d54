import { refuse, type Line } from '../text/lines';
import { unquoted, wordsOf } from '../text/table';
import { hasArrow } from './edge-lines';
import { isNumber, NUMBER } from './fields';
import type { GraphBuilder } from './graph-builder';

const HEAD = /^\s*("[^"]+"|[^:]+?)\s*(?::|-+>|→)\s*(.*)$/;
const WITH_COST = new RegExp(String.raw`^(.*?\S)(?:\s*[:=]\s*|\s*\(|\s+)(${NUMBER})\)?$`);
const NOTHING = /^(-|–|none|∅|)$/i;

/** Whether most lines are a name, a colon and neighbours. `A-B: 7` is an edge. */
export function isAdjacencyList(lines: readonly Line[]): boolean {
  const parts = lines.map(({ text }) => HEAD.exec(text)).filter((match) => match !== null);
  if (2 * parts.length <= lines.length) return false;
  // One such line with no comma is more likely a heading.
  const heads = lines.filter(({ text }) => /^\s*[^:]{1,40}(:|-+>|→)/.test(text));
  if (heads.length <= (lines[0].text.includes(',') ? 0 : 1)) return false;
  if (parts.every(([, head, rest]) => isNumber(rest) && /[-–—,\s]/.test(head))) return false;
  return parts.some(
    ([whole, head, rest]) =>
      whole.trim().slice(head.length).trim().startsWith(':') ||
      (/\S,\s*\S/.test(rest) && !hasArrow(rest) && !isNumber(rest.split(',')[1].trim())),
  );
}

/** Parses what stands between two commas, which may be several names separated by spaces. */
function neighboursIn(entry: string, known: ReadonlySet<string>): [name: string, cost?: string][] {
  const whole = unquoted(entry);
  const words = wordsOf(entry);
  if (known.has(whole)) return [[whole]];
  const isName = (word: string): boolean =>
    known.has(word) || /^\p{L}$/u.test(word) || (isNumber(word) && [...known].every(isNumber));
  if (words.every(isName)) return words.map((word) => [word]);
  const several = entry.match(/[^\s()]+\s*\([^()]*\)|[^\s:=]+[:=]\S+/g);
  if (several && several.length > 1) return several.flatMap((each) => neighboursIn(each, known));
  const alternatesWithCosts = words.every((word, index) => isNumber(word) === (index % 2 === 1));
  if (words.length > 2 && words.length % 2 === 0 && alternatesWithCosts && known.has(words[0]))
    return words.flatMap((word, index) => (index % 2 === 0 ? [[word, words[index + 1]]] : []));
  const [, name, cost] = WITH_COST.exec(entry.trim()) ?? [];
  return [name === undefined ? [whole] : [unquoted(name), cost]];
}

/** One line per vertex: `A: B, C`, or with costs `A: B 7, C 3`. */
export function readAdjacencyList(lines: readonly Line[], graph: GraphBuilder): void {
  const hasTitle =
    lines.length > 1 &&
    (!HEAD.test(lines[0].text) || /^\s*(graph|adjacency( list)?)\s*:$/i.test(lines[0].text));
  const lists = lines.slice(Number(hasTitle)).map((line) => {
    const [, head, rest] =
      HEAD.exec(line.text) ??
      refuse(line, 'A line of an adjacency list is a name, a colon and its neighbours, as in A: B, C.');
    // (B, 7) becomes B=7.
    const entries = rest
      .replace(/^[[{](.*)[\]}],?$/, '$1')
      .replace(new RegExp(String.raw`[([]([^(),[\]]+),\s*(${NUMBER})[)\]]`, 'g'), '$1=$2');
    return {
      from: unquoted(head),
      entries: entries.split(/[,;]|-+>|→/).filter((entry) => !NOTHING.test(entry.trim())),
      line: line.number,
    };
  });
  const known = new Set(lists.map(({ from }) => from));
  for (const { from, entries, line } of lists) {
    graph.vertex(from, line);
    for (const [to, cost] of entries.flatMap((entry) => neighboursIn(entry, known)))
      graph.edge({ from, to, cost, line, isOneWay: true });
  }
}
