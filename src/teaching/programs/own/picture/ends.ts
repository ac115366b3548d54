// A search's start and goal, where the program has them in variables.
import { NO_CELL, type Cell } from '../../../../graph/graph';
import { NAMES } from '../../names';
import type { ValueReader } from '../../values';
import { lastName } from '../../variables';
import { namedValues } from './candidates';
import type { CallSpan, Search } from './searches';

const SHORT_NAMES = {
  start: /^s(_?(r|c|x|y|i|j|row|col))?$/i,
  goal: /^([et]|[egt]_?(r|c|x|y|i|j|row|col))$/i,
};
const NO_PLACE = /time|index|\.(x|y|row|col)$/i;

/** In the order of the call's variables. A pair goes by its first name. */
function cellsIn({ container }: CallSpan, reader: ValueReader): [name: string, cell: Cell][] {
  const values = new Map(namedValues(reader.trace, container));
  const pairs = reader.pairsAmong?.(values) ?? [];
  return [...values]
    .map(([name, value]): [string, Cell] => {
      const pair = pairs.find(({ names }) => names.includes(name));
      if (pair) return [name, name === pair.names[0] ? pair.cell : NO_CELL];
      return [name, NO_PLACE.test(name) ? NO_CELL : reader.cellNamed(value)];
    })
    .filter(([, cell]) => cell !== NO_CELL);
}

function byName(role: 'start' | 'goal', home: CallSpan, reader: ValueReader): Cell | undefined {
  for (let call: CallSpan | undefined = home; call; call = call.caller) {
    const cells = cellsIn(call, reader);
    // `t` is the goal only beside an `s`.
    const isTerse = cells.some(([name]) => SHORT_NAMES.start.test(name));
    const found = cells.find(
      ([name]) => NAMES[role].test(lastName(name)) || (isTerse && SHORT_NAMES[role].test(name)),
    );
    if (found) return found[1];
  }
  return undefined;
}

/** Whatever their names, the argument that the queue begins with is the start, and the one after it is the goal. */
function byArguments({ home, queue }: Search, reader: ValueReader): Cell[] {
  const first = queue?.history[0]?.[0];
  if (!home.caller || first === undefined || Array.isArray(first)) return [];
  const given = cellsIn(home, reader).filter(
    ([name]) => home.assigned.get(name) === home.begin && name !== 'n',
  );
  const cells = given.map(([, cell]) => cell);
  const at = cells.indexOf(reader.cellIn(first, 0, queue));
  // A number after the start may as well be a count or a limit.
  return at < 0 ? [] : cells.slice(at, at + (reader.namesByNumber ? 1 : 2));
}

export function endsOf(search: Search, reader: ValueReader): { start: Cell; goal: Cell } {
  const [start = NO_CELL, goal = NO_CELL] = byArguments(search, reader);
  return {
    start: byName('start', search.home, reader) ?? start,
    goal: byName('goal', search.home, reader) ?? goal,
  };
}
