// What a program's source shows of how it names its cells.
import { pairs, sum } from 'd3-array';
import type { PlaceOrder } from '../../../../formats/read-options';
import { NAMES } from '../../names';
import type { Script } from '../../protocol';
import { withoutComments } from '../recognise';

export interface Clues {
  /** Whether it steps to the cells beside a cell, as no search of a graph does. */
  walksGrid: boolean;
  /** The names in each double subscript, as in `grid[y][x]`. */
  subscripts: [row: string, col: string][];
  /** Whether `x` is the row, as in `grid[x][y]`. Undefined where no subscript shows it. */
  isXRow?: boolean;
  order?: PlaceOrder;
  /** Whether it numbers cells as `row * width + col`. */
  hasFlatIndexes: boolean;
  /** The names that each record is unpacked into. */
  unpackings: string[][];
  /** The names that get what is taken from a queue. */
  taken: Set<string>;
  /** The names that loop over anything. */
  looped: Set<string>;
  /** The names that loop over steps such as `(0, -1)`. */
  offsets: Set<string>;
  /** The names that are used as subscripts or keys, without plain counters. */
  keys: Set<string>;
  /** Whether it adds an entry of some grid to something, and the tables whose entries it adds. */
  addsTiles: boolean;
  added: Set<string>;
  /** The index by which a list is read as a queue, as in `queue[head++]`, by the list's name. */
  heads: Map<string, string>;
  /** Whether it relaxes each of a list of edges in one direction only. */
  relaxesOneWay: boolean;
}

const GRID_STEP =
  /\bd_?(r|c|x|y|i|j|row|col)\b|\(-1, ?0\)|\[-1, ?0\]|\b0, ?-1[)\]]|\b1j\b|\w ?[+-] ?1 ?, ?[a-z][\w.[\]]*[,)\]]|\b[xy]: [\w.]+ ?[+-] ?1|\]\[\w+ ?[+-] ?1\]|\b(row|col) ?[+-] ?1/i;
const OFFSETS = /= ?[[(](?=[^\])]*-1)(-?[012], ?){3,8}-?[012][\])]/;
const TAKES =
  /\b(pop\w*|shift|heappop|dequeue|get|poll|remove|extract\w*|min)\(|\[\w+\+\+\]|\[(head|front)\]/i;
export const ROW_AND_COLUMN = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['y', 'x'],
  ['i', 'j'],
];

/** The names that a column may have, where this is the name of its row: `nc` for `nr`, or `curX` for `curY`. */
export function columnNamesFor(name: string): string[] {
  return ROW_AND_COLUMN.flatMap(([row, col]) => {
    const inCaseOf = (found: string): string =>
      found === row
        ? col
        : found === row.toUpperCase()
          ? col.toUpperCase()
          : col[0].toUpperCase() + col.slice(1);
    const pattern = new RegExp(row, 'gi');
    const oneReplaced = [...name.matchAll(pattern)].map(
      ({ 0: found, index }) => name.slice(0, index) + inCaseOf(found) + name.slice(index + found.length),
    );
    return oneReplaced.length > 0 ? [...oneReplaced, name.replace(pattern, inCaseOf)] : [];
  });
}

/** Whether two names differ as `x` and `y` do. */
export const areXAndY = (one: string, other: string): boolean =>
  one.replace(/[xy]/gi, '') === other.replace(/[xy]/gi, '');

/** 1 for names such as `r` and `c` or `y` and `x`, -1 for the same the other way round, and otherwise 0. */
export const senseOf = (one: string, other: string): number =>
  Number(columnNamesFor(one).includes(other)) - Number(columnNamesFor(other).includes(one));

/** The variable or field that an expression begins with. */
const leadingName = (expression: string): string =>
  /[a-z_][\w.]*/i.exec(expression.replace(/int\(/, ''))?.[0].split('.').at(-1) ?? '';

const namesIn = (pattern: string): string[] =>
  pattern
    .replace(/\([^()]*\)/g, 'pair')
    .split(',')
    .map((part) => /(\w+)\W*$/.exec(part)?.[1] ?? '');

function orderIn(code: string, isXRow = false): PlaceOrder | undefined {
  if (/\[\w+\[1\]\]\[\w+\[0\]\]|\.imag\)\]\[/.test(code)) return 'x-y';
  if (/\[\w+\[0\]\]\[\w+\[1\]\]|\.real\)\]\[/.test(code)) return 'row-column';
  const listed = code
    .replace(/\b(\w+) ?\+ ?(?:1j ?\* ?(\w+)|(\w+) ?\* ?1j)/g, '$1, $2$3')
    .split('\n')
    .flatMap((line) => pairs(line.split(',')))
    .map(([before, after]) => [/(\w+)(?: ?[+-] ?\w+)?\}?$/.exec(before)?.[1] ?? '', leadingName(after)]);
  const votes = sum(
    listed,
    ([one, other]) => senseOf(one, other) * (isXRow && areXAndY(one, other) ? -1 : 1),
  );
  return votes > 0 ? 'row-column' : votes < 0 ? 'x-y' : undefined;
}

export function cluesIn(script: Script): Clues {
  const code = withoutComments(script);
  const all = (pattern: RegExp): RegExpExecArray[] => [...code.matchAll(pattern)];
  const flatIndexes = all(/\b([a-z][\w.]*) ?\* ?[a-z][\w.]* ?\+ ?([a-z][\w.]*)/gi)
    .map(([, row, col]): [string, string] => [leadingName(row), leadingName(col)])
    .filter(([row, col]) => senseOf(row, col) !== 0);
  const subscripts = [
    ...all(/\w\[([^[\]\n]+)\](?:\?\.)?\[([^[\]\n]+)\]/g).map(([, row, col]): [string, string] => [
      leadingName(row),
      leadingName(col),
    ]),
    ...flatIndexes,
  ];
  const xVotes = sum(subscripts, ([row, col]) => (areXAndY(row, col) ? senseOf(col, row) : 0));
  const isXRow = xVotes === 0 ? undefined : xVotes > 0;
  const assignments = all(/^[ \t]*(?:const|let|var)?([\w ,()[\]{}:]+)=(?!=)(.*)/gm).filter(([, , value]) =>
    TAKES.test(value),
  );
  const unpackings = assignments.map(([, names]) => namesIn(names.trim().replace(/^\(([^()]*)\)$/, '$1')));
  const loops = all(/\bfor \(?(?:const|let|var)?([\w ,()[\]]+) (?:in|of) (.*)/g);
  const counters = ['i', 'j', 'k', 'n', 'm', '_', 'head', 'idx', 'index'].filter(
    (name) => !loops.some(([, names, over]) => names.trim() === name && /^[\w.]+\[/.test(over)),
  );
  return {
    walksGrid:
      GRID_STEP.test(code) ||
      OFFSETS.test(code) ||
      unpackings.some((names) => pairs(names).some((pair) => senseOf(...pair) !== 0)),
    subscripts,
    isXRow,
    order: orderIn(code, isXRow),
    hasFlatIndexes: flatIndexes.length > 0,
    unpackings,
    taken: new Set(
      [...assignments, ...loops.filter(([, , over]) => NAMES.waiting.test(leadingName(over)))].flatMap(
        ([, names]) => names.match(/\w+/g) ?? [],
      ),
    ),
    looped: new Set(loops.flatMap(([, names]) => names.match(/\w+/g) ?? [])),
    offsets: new Set(
      loops
        .filter(
          ([, , over]) => /^[[(\s]*-?[01], ?-?[01][)\]]/.test(over) || NAMES.moves.test(leadingName(over)),
        )
        .map(([, names]) => names.trim()),
    ),
    keys: new Set(
      all(/[\w\]]\[(\w+)\]|\.(?:get|has|add)\((\w+)\)/g)
        .map(([, index, key]) => index ?? key)
        .filter((name) => !counters.includes(name)),
    ),
    addsTiles:
      /\+=? ?(\w+\()?(self\.|this\.)?(?!dist|step|vis|dp)\w+\[[^\]]+\]\[|(cost|weight|risk)\w* = (\w+\()?[\w.]+\[[^\]]+\]\[/i.test(
        code,
      ),
    added: new Set(all(/\+=? ?(?:\w+\()?(?:\w+\.)?(\w+)(?:\[|\.get\()/g).map(([, table]) => table)),
    heads: new Map(
      all(/= ?(?:\w+\.)?(\w+)\[([a-z]\w*)(?:\+\+)?\];?\s*$/gim).map(([, list, index]) => [list, index]),
    ),
    relaxesOneWay:
      new Set(all(/\w\[(\w+)\] ?\+ ?[a-z]/gi).map(([, from]) => from)).size === 1 &&
      !/\bundirected|\bunion/i.test(script.source),
  };
}
