// A failing maze as text to paste into the program.
import type { Data, Language } from '../../protocol';
import { numberIn, scalarText } from '../../values';
import { isCollection, isScalar, keyOf, numberOf, partsOf, patternFor } from '../data';
import type { Example } from './example';
import type { Change } from './slots';

function scalarLiteral(data: Data & Parameters<typeof scalarText>[0], language: Language): string {
  if (typeof data === 'string') return JSON.stringify(data);
  return language === 'python' &&
    numberIn(data) === undefined &&
    numberOf(data) === Infinity &&
    !/^\d/.test(keyOf(data))
    ? 'float("inf")'
    : scalarText(data, language);
}

/** The text before and after a container's parts. */
function bracketsOf(
  data: Exclude<Data, Parameters<typeof scalarText>[0]>,
  language: Language,
): [string, string] {
  const { kind, type } = data;
  if (language === 'javascript') {
    if (type === 'Array' || type === 'Object') return kind === 'list' ? ['[', ']'] : ['{', '}'];
    return kind === 'object' ? [`new ${type}(`, ')'] : [`new ${type}([`, '])'];
  }
  const count = partsOf(data).length;
  if (type === 'tuple') return ['(', count === 1 ? ',)' : ')'];
  if (kind === 'dict' || (kind === 'set' && count > 0)) return ['{', '}'];
  return type === 'list' ? ['[', ']'] : type === 'deque' ? ['deque([', '])'] : [`${type}(`, ')'];
}

/** With `isTall`, each row of a grid or a graph has a line of its own. */
export function literalOf(data: Data, language: Language, isTall = false): string {
  if (isTall && typeof data === 'string' && data.includes('\n'))
    return language === 'python' ? `"""${data}"""` : `\`${data}\``;
  if (isScalar(data)) return scalarLiteral(data, language);
  const text = (part: Data): string => literalOf(part, language);
  const parts =
    isCollection(data) || data.kind === 'object'
      ? partsOf(data).map(text)
      : data.entries.map(([key, value]) =>
          data.type === 'Map' ? `[${text(key)}, ${text(value)}]` : `${text(key)}: ${text(value)}`,
        );
  const [open, close] = bracketsOf(data, language);
  const hasRows =
    isTall &&
    parts.length > 1 &&
    partsOf(data).every((part) => !isScalar(part) || (typeof part === 'string' && part.length > 1));
  return hasRows
    ? `${open}\n${parts.map((part) => `    ${part},\n`).join('')}${close}`
    : open + parts.join(', ') + close;
}

/** An assignment for each variable that changes, and then the call, where it can be written. */
export function pasteFor(
  { script, name, line, parameters, variables }: Example,
  changes: readonly Change[],
): string {
  const { source, language } = script;
  const isPython = language === 'python';
  const escaped = patternFor(name);
  const receiver = new RegExp(`((?:new )?[\\w.]{1,80}(?:\\(\\))?)\\.${escaped}\\(`).exec(
    source.split('\n')[line - 1] ?? '',
  )?.[1];
  const isMethod = variables.some(([each]) => each === 'self' || each === 'this');
  const hasPattern =
    !isPython &&
    new RegExp(`\\b${escaped}\\b[^(\\n]{0,80}\\([^)=]{0,80}[[{][^)]{0,80}\\) ?(=>|{)`).test(source);
  const hasCall =
    name !== '' && !hasPattern && (!isMethod || (receiver !== undefined && !/^(self|this)\b/.test(receiver)));

  const assigned = changes.filter(({ slot }) => !hasCall || !slot.isParameter);
  const lines = assigned.map(({ slot: { label }, value }) => {
    const keyword =
      isPython || label.includes('.')
        ? ''
        : `${new RegExp(`\\b(let|var) ${patternFor(label)}\\b`).exec(source)?.[1] ?? 'const'} `;
    const target = receiver ? label.replace(/^(self|this)\b/, receiver) : label;
    return `${keyword}${target} = ${literalOf(value, language, true)}${isPython ? '' : ';'}`;
  });
  // A constant cannot be declared twice, and a script has run before its end is reached.
  if (lines.length > 0 && (!hasCall || !isPython))
    lines.unshift(`${isPython ? '#' : '//'} In place of your own:`);
  if (!hasCall) return lines.join('\n');

  const values = new Map([
    ...variables,
    ...changes.map(({ slot, value }): [string, Data] => [slot.label, value]),
  ]);
  const given = parameters.filter((each) => each !== 'self' && each !== 'this');
  const list = given.map((each) =>
    changes.some(({ slot }) => slot.path[0] === each && slot.path.length > 1)
      ? each
      : literalOf(values.get(each) ?? null, language, true),
  );
  const call = `${isMethod ? `${receiver}.` : ''}${name}(${list.join(', ')})`;
  return [...lines, isPython ? `print(${call})` : `console.log(${call});`].join('\n');
}
