// The values that a program's brackets stand for.
import { quoted } from '../fields';
import { InputError } from '../input-error';
import { MALFORMED, STRING, type Bracket, type Code, type Item } from './brackets';

/** A tuple is a list, and a set is a dict whose values are empty. A number stays as it was written. */
export type Literal = { line: number } & (
  { kind: 'text'; text: string } | { kind: 'list'; items: Literal[] } | { kind: 'dict'; entries: Dict }
);

/** Each value has the line of its key. */
export type Dict = ReadonlyMap<string, { value: Literal; line: number }>;

const ONE_STRING = new RegExp(`^(?:${STRING})$`);
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(["'/\\])|[nrt])/gi;

function scalarOf(written: string, line: number): string {
  const text = written.trim();
  if (ONE_STRING.test(text))
    return text
      .slice(1, -1)
      .replace(ESCAPE, (_, wide, narrow, sign = ' ') =>
        (wide ?? narrow) ? String.fromCharCode(parseInt(wide ?? narrow, 16)) : sign,
      );
  // A comma or a closing quote is missing.
  if (/^["']|^[^=]*[:,]/.test(text)) throw new InputError(MALFORMED, line);
  return text.replace(/\s+/g, ' ');
}

/** Python's set(), set([...]) and float('inf'). */
function callOf(name: string, bracket: Bracket): Literal {
  const { line } = bracket;
  const list = literalOf(bracket);
  const [argument, extra] = bracket.sign === '(' && list.kind === 'list' ? list.items : [undefined, list];
  if (name === 'set' && !extra && argument?.kind !== 'text') return argument ?? list;
  if (name === 'float' && !extra && argument?.kind === 'text' && argument.text === 'inf') return argument;
  throw new InputError(MALFORMED, line);
}

function valueOf({ text, bracket, line }: Item): Literal {
  if (!bracket) return { kind: 'text', text: scalarOf(text, line), line };
  return text === '' ? literalOf(bracket) : callOf(text.trim(), bracket);
}

function dictOf(items: readonly Item[], line: number): Literal {
  const entries = new Map<string, { value: Literal; line: number }>();
  for (const item of items) {
    const { key, text, bracket, line } = item;
    if (key === undefined && bracket) throw new InputError('A name is needed here.', bracket.line);
    const name = scalarOf(key ?? text, line);
    if (entries.has(name)) throw new InputError(`${quoted(name)} is given twice.`, line);
    entries.set(name, { line, value: valueOf(key === undefined ? { line, text: '' } : item) });
  }
  return { kind: 'dict', entries, line };
}

function literalOf({ sign, items: all, line }: Bracket): Literal {
  const isEmpty = ({ key, text, bracket }: Item): boolean => key === undefined && text === '' && !bracket;
  const items = isEmpty(all[all.length - 1]) ? all.slice(0, -1) : all;
  const gap = items.find(isEmpty);
  if (gap) throw new InputError(MALFORMED, gap.line);
  if (sign === '{') return dictOf(items, line);
  // A named argument, as in (a, b, weight: 7), is a dict of its own.
  const values = items.map((item) => (item.key === undefined ? valueOf(item) : dictOf([item], item.line)));
  return { kind: 'list', items: values, line };
}

const isSetOfList = ({ before, items }: Bracket): boolean =>
  /\bset$/.test(before) && items.length === 1 && items[0].bracket?.sign === '[';

/** One literal for each outermost bracket, ignoring the code between them. Throws an InputError. */
export function literalsIn({ brackets, error }: Code): Literal[] {
  if (error) throw error;
  return brackets
    .filter(({ parent }) => !parent)
    .map((bracket) => (isSetOfList(bracket) ? callOf('set', bracket) : literalOf(bracket)));
}
