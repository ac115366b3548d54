// A program's input as variables: a block of lines that is the maze or the graph, and the numbers round it.
import { greatest, range } from 'd3-array';
import type { Data } from '../../protocol';
import { keyOf, listOf, partsOf } from '../data';
import type { Change, Slot } from './slots';

export interface InputLayout {
  /** Their paths begin with an empty name. */
  slots: Slot[];
  write(changes: readonly Change[]): string;
}

const SEPARATOR = /([\s,]+)/;
const tokensOf = (line: string): string[] =>
  line
    .trim()
    .split(SEPARATOR)
    .filter((_, at) => at % 2 === 0);
const valueOf = (token: string): Data => (/^-?\d+(\.\d+)?$/.test(token) ? Number(token) : token);

/** The longest run of lines that are alike, as its first index and the one after its last. */
function blockIn(lines: readonly string[], shapeOf: (line: string) => number): [number, number] {
  const runs = lines.map((line, from): [number, number] => {
    const shape = shapeOf(line);
    if (shape === 0 || (from > 0 && shapeOf(lines[from - 1]) === shape)) return [from, from];
    const length = lines.slice(from).findIndex((other) => shapeOf(other) !== shape);
    return [from, length < 0 ? lines.length : from + length];
  });
  return greatest(runs, ([from, to]) => to - from) ?? [0, 0];
}

/** Names the values round a block in the order in which contests give them. Undefined if they do not fit it. */
type Namer = (values: Data[], rows: number, cols: number) => string[] | undefined;

const forGrid: Namer = (values, rows, cols) => {
  const [first, second] = values;
  const isPair = [`${rows} ${cols}`, `${cols} ${rows}`].includes(`${first} ${second}`);
  const sizes = isPair
    ? ['n', 'm']
    : first === rows && (rows === cols || values.length % 2 === 1)
      ? [rows === cols ? 'n' : 'rows']
      : [];
  const left = values.length - sizes.length;
  return [0, 2, 4].includes(left) ? [...sizes, ...['x1', 'y1', 'x2', 'y2'].slice(0, left)] : undefined;
};

const forGraph: Namer = (values, rows, cols) => {
  const counts = values[1] === rows ? ['n', 'm'] : values[0] === rows ? [rows === cols ? 'n' : 'm'] : [];
  const left = values.length - counts.length;
  return left <= 2 ? [...counts, ...['start', 'goal'].slice(0, left)] : undefined;
};

function layoutOf(
  lines: readonly string[],
  [from, to]: [number, number],
  isCut: boolean,
  nameAll: Namer,
): InputLayout[] {
  const rows = lines.slice(from, to);
  if (rows.length < 2) return [];
  const pieces = lines.map((line) => line.split(SEPARATOR));
  const places = range(lines.length)
    // A lone 1 at the top is the number of test cases.
    .filter((line) => (line < from || line >= to) && !(line === 0 && lines[0].trim() === '1'))
    .flatMap((line) =>
      pieces[line].flatMap((piece, at) =>
        at % 2 === 0 && piece ? [{ line, at, value: valueOf(piece) }] : [],
      ),
    );
  const names = nameAll(
    places.map(({ value }) => value),
    rows.length,
    isCut ? tokensOf(rows[0]).length : rows[0].length,
  );
  if (!names) return [];

  const block: Slot = {
    path: ['', -1],
    label: 'input',
    value: listOf(rows.map((row) => (isCut ? listOf(tokensOf(row).map(valueOf)) : row))),
    isParameter: false,
  };
  const slots = places.map(({ value }, index): Slot => ({
    path: ['', index],
    label: names[index],
    value,
    isParameter: true,
  }));
  const separator = SEPARATOR.exec(rows[0].trim())?.[0] ?? ' ';
  function write(changes: readonly Change[]): string {
    const valueFor = (slot: Slot): Data =>
      changes.find((change) => change.slot === slot)?.value ?? slot.value;
    const changed = pieces.map((line) => [...line]);
    places.forEach(({ line, at }, index) => (changed[line][at] = keyOf(valueFor(slots[index]))));
    const texts = changed.map((line) => line.join(''));
    const newRows = partsOf(valueFor(block)).map((row) =>
      isCut ? partsOf(row).map(keyOf).join(separator) : keyOf(row),
    );
    return [...texts.slice(0, from), ...newRows, ...texts.slice(to)].join('\n');
  }
  return [{ slots: [block, ...slots], write }];
}

/** A line of counts, or of a start and a goal, can look like one more row, so the block is also tried without those. */
export function layoutsOf(text: string): InputLayout[] {
  const lines = text.split(/\r?\n/);
  const widthOf = (line: string): number => (/\d[ ,]+\d/.test(line) ? 0 : line.length);
  // Rows with walls may have lost their last spaces, and so differ in width.
  const blocks = [blockIn(lines, widthOf), blockIn(lines, (line) => Number(line.includes('#')))];
  const isTable = (line: string): boolean => tokensOf(line).length > 1 && !/^\W\W/.test(tokensOf(line)[0]);
  const [from, to] = blockIn(lines, (line) => (isTable(line) ? tokensOf(line).length : 0));
  const tables = [1, 0].flatMap((front) =>
    [0, 1, 2].map((back): [number, number] => [from + front, to - back]),
  );
  const layouts = [
    ...tables.flatMap((block) => [forGrid, forGraph].flatMap((namer) => layoutOf(lines, block, true, namer))),
    ...layoutOf(lines, greatest(blocks, ([first, end]) => end - first) ?? [0, 0], false, forGrid),
  ];
  const hasCounts = ({ slots }: InputLayout): boolean =>
    slots.some(({ label }) => /^(n|m|rows)$/.test(label));
  const isWhole = ({ slots }: InputLayout): boolean => slots.length === 1;
  return [
    ...layouts.filter(hasCounts),
    ...layouts.filter(isWhole),
    ...layouts.filter((each) => !hasCounts(each) && !isWhole(each)),
  ];
}
