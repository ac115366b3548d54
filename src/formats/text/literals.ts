// Lists and dicts as they are pasted from a program. With its tuples made lists, such a literal is YAML.

import { InputError } from '../input-error';
import { readYaml, type YamlNode } from './yaml';

const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:#|\/\/).*|float\(['"]inf['"]\)|set\(\)|[[\]{}():\n]/g;
const MALFORMED = 'This list or dict cannot be read. Check its brackets, commas and quotes.';
const DEEPEST = 8;
const AS_YAML: Record<string, string | undefined> = {
  '(': '[',
  ')': ']',
  ':': ': ',
  'set()': '[]',
  '\n': '\n ',
};

/** Each outermost bracket of a text, with what it holds. The code between them is passed over. */
export function literalsIn(given: string): YamlNode[] {
  // A word processor curls the quotes, and Python may wrap a list in set().
  const text = given
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\bset\((\[[^[\]]*\])\)/g, '$1');
  const found: YamlNode[] = [];
  let [depth, line, end] = [0, 1, 0];
  let open = { text: '', line };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (depth === 0) open = { text: '', line };
    else open.text += text.slice(end, index).replaceAll('\t', ' ');
    end = index + token.length;
    if (token === '\n') line++;
    if (token.startsWith("'")) open.text += token.replaceAll("\\'", "''");
    else if (!/^[#/]/.test(token)) open.text += AS_YAML[token] ?? (token.startsWith('float') ? 'inf' : token);
    if (/^[[{(]$/.test(token) && ++depth > DEEPEST) throw new InputError(MALFORMED, line);
    if (!/^[\]})]$/.test(token)) continue;
    if (--depth < 0) throw new InputError(MALFORMED, line);
    const node = depth === 0 && readYaml(open, MALFORMED);
    if (node) found.push(node);
  }
  if (depth > 0) throw new InputError('A bracket is never closed. Is this cut short?', open.line);
  return found;
}
