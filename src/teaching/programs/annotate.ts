// From variables to marks on the maze.
import { noAnnotations, type Annotations } from '../../drawing/annotations';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Held } from './protocol';
import { entriesOf, membersOf, type Container } from './trace';
import { numberIn, type ValueReader } from './values';
import type { Paint, Variable } from './variables';

/** The entries of a table that say something of their cell: not false, and not infinitely far. */
function cellEntries(container: Container, reader: ValueReader): [Cell, Held][] {
  const isBlank = (value: Held): boolean =>
    value === false ||
    /^(inf|undefined)/i.test(
      typeof value === 'object' && value !== null && 'text' in value ? value.text : '',
    );
  const entries =
    container.kind === 'list'
      ? membersOf(container).map((member): [Held, Held] => [member, true])
      : entriesOf(container);
  return entries
    .map(([key, value]): [Cell, Held] => [reader.cellIn(key), value])
    .filter(([cell, value]) => cell !== NO_CELL && !isBlank(value));
}

function addNumbers(marks: Annotations, entries: [Cell, Held][]): void {
  const numbers = entries.flatMap(([cell, value]) => {
    const number = numberIn(value);
    return number === undefined ? [] : [{ cell, number }];
  });
  // Stand-ins for "infinitely far", such as 999999, would flatten the colours.
  const greatest = numbers.reduce((most, { number }) => (number < 1e5 ? Math.max(most, number) : most), 1);
  for (const { cell, number } of numbers) {
    marks.labels.set(cell, number < 1e5 ? String(Math.round(number * 10) / 10) : '∞');
    if (number >= 0 && number < 1e5) marks.shades.set(cell, number / greatest);
  }
}

/** A walk as lines that make no move twice. One that goes round for ever would take minutes to draw in full. */
export function linesAlong(walk: readonly Cell[]): Cell[][] {
  const lines = [walk.slice(0, 1)];
  const made = new Map<Cell, Set<Cell>>();
  for (let index = 1; index < walk.length; index++) {
    const from = walk[index - 1];
    const to = walk[index];
    const ends = made.get(from) ?? new Set();
    if (ends.has(to)) continue;
    made.set(from, ends.add(to));
    const line = lines[lines.length - 1];
    if (line.at(-1) === from) line.push(to);
    else lines.push([from, to]);
  }
  return lines;
}

/** The cell that each open call of a recursive function was given, from the outermost. */
function recursionOf(reader: ValueReader): Cell[] {
  const { calls } = reader.trace;
  const recursing = calls.findLast(
    ({ type }, depth) => type === calls[depth - 1]?.type || type === calls[depth - 2]?.type,
  );
  const own = calls.filter(({ type }) => type === recursing?.type);
  return own.flatMap(
    (call) =>
      membersOf(call)
        .map((value) => reader.cellNamed(value))
        .find((cell) => cell !== NO_CELL) ?? [],
  );
}

export function annotate(
  reader: ValueReader,
  variables: readonly Variable[],
  paintOf: (variable: Variable) => Paint,
): Annotations {
  const marks = noAnnotations();
  marks.thread = recursionOf(reader);
  for (const variable of variables) {
    const paint = paintOf(variable);
    const container = reader.trace.containerOf(variable.value);
    if (paint === 'current' || paint === 'named') {
      const cell = reader.cellIn(variable.value);
      marks.names.set(cell, [...(marks.names.get(cell) ?? []), variable.name]);
      if (paint === 'current') marks.current = cell;
    } else if (container && paint !== 'hidden') {
      const entries = cellEntries(container, reader);
      if (paint === 'numbers') addNumbers(marks, entries);
      else if (paint === 'line') marks.lines = marks.lines.concat(linesAlong(entries.map(([cell]) => cell)));
      else
        for (const [cell, value] of entries) {
          if (paint === 'rings' || paint === 'circles') marks[paint].add(cell);
          else if (paint === 'arrows' && reader.cellIn(value) !== NO_CELL)
            marks.arrows.push([cell, reader.cellIn(value)]);
          const isShaded = paint === 'shading' || (paint === 'arrows' && value !== null);
          if (isShaded && !marks.shades.has(cell)) marks.shades.set(cell, 0.15);
        }
    }
  }
  return marks;
}
