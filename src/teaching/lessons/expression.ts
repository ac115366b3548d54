// The small language of figures: `distance(goal) + 1`, `current[the first hunt]`, `loops > 0 and A = c3`.
import { quoted } from '../../formats/fields';
import { NO_CELL } from '../../graph/graph';
import type { Job } from '../../graph/job';
import { locate } from '../../maze/places';
import type { Frame } from '../../run/cursor';
import { effortOf, QUICK_SETS, type QuickSet } from './effort';
import { asCells, asNumber, asTruth, FigureError, type Value } from './values';
import { FACTS, FUNCTIONS } from './vocabulary';

/** Where and when a figure is worked out. */
export interface Scope {
  /** A job, since its moment may take long to find. */
  frame(): Job<Frame>;
  at(moment: string): Scope;
  /** The same moment in another of the stop's mazes, counting from 0. */
  maze(index: number): Scope;
  answer?: Value;
}

export interface Expression {
  (scope: Scope): Job<Value>;
  /** Where it names cells that can be counted, or looked in, without being listed. */
  set?: QuickSet;
}

/** Told how many cells a figure is about to look at. */
type Spend = (cells: number) => void;

function areEqual(one: Value, other: Value): boolean {
  if (typeof one !== typeof other) throw new FigureError('the two sides of = are different kinds of thing');
  return typeof one === 'object' ? isWithin(one, other) && isWithin(other, one) : one === other;
}

function isWithin(some: Value, all: Value): boolean {
  return asCells(some).every(Set.prototype.has, new Set(asCells(all)));
}

type Operator = (left: Value, right: Value) => Value;

function numeric(combine: (left: number, right: number) => Value): Operator {
  return (left, right) => combine(asNumber(left), asNumber(right));
}

/** From the loosest binding to the tightest. */
const OPERATORS: Record<string, Operator>[] = [
  { or: (left, right) => asTruth(left) || asTruth(right) },
  { and: (left, right) => asTruth(left) && asTruth(right) },
  {
    '=': areEqual,
    '!=': (left, right) => !areEqual(left, right),
    in: isWithin,
    '<': numeric((left, right) => left < right),
    '>': numeric((left, right) => left > right),
    '<=': numeric((left, right) => left <= right),
    '>=': numeric((left, right) => left >= right),
  },
  { '+': numeric((left, right) => left + right), '-': numeric((left, right) => left - right) },
  { '*': numeric((left, right) => left * right), '/': numeric((left, right) => left / right) },
];

const OTHER_MAZES = ['second', 'third', 'fourth'];
const TOKEN = /"[^"]*"|\[[^\]]{0,999}\]|\d+(?:\.\d+)?|[A-Za-z]\w*(?:-[a-z]+)*|[!<>]=|\S/g;
const MOST_TOKENS = 200;
const MOST_CELLS_A_CONDITION = 200e6;

/* eslint-disable require-yield -- Every expression is a job, though these two have nothing to wait for. */
function constant(value: Value): Expression {
  return function* () {
    return value;
  };
}

function* givenAnswer({ answer }: Scope): Job<Value> {
  if (answer === undefined) throw new FigureError('"answer" can be used only in the feedback on a wrong one');
  return answer;
}
/* eslint-enable */

function* resultOf(figure: Value | Job<Value>): Job<Value> {
  return typeof figure === 'object' && 'next' in figure ? yield* figure : figure;
}

function named(name: string, spend: Spend): Expression {
  if (name === 'answer') return givenAnswer;
  if (!Object.hasOwn(FACTS, name)) return cellCalled(name);
  function* fact(scope: Scope): Job<Value> {
    const frame = yield* scope.frame();
    // A graph's own A, B, C, D and M come first.
    const vertex = /^[A-Z]/.test(name) ? frame.timeline.plan.grid.cellNamed(name) : NO_CELL;
    if (vertex !== NO_CELL) return [vertex];
    spend(effortOf(name, frame));
    return yield* resultOf(FACTS[name](frame));
  }
  return Object.assign(fact, { set: QUICK_SETS[name] });
}

/** Those of some cells that are in a set, or those that are not. */
function filtered(some: Expression, has: NonNullable<QuickSet['has']>, isIn: boolean): Expression {
  return function* (scope) {
    const cells = asCells(yield* some(scope));
    const frame = yield* scope.frame();
    return cells.filter((cell) => has(frame, cell) === isIn);
  };
}

function binary(sign: string, operator: Operator, left: Expression, right: Expression): Expression {
  const outside = sign === 'in' && right.set?.has && filtered(left, right.set.has, false);
  return function* (scope) {
    if (outside) return asCells(yield* outside(scope)).length === 0;
    const first = yield* left(scope);
    // The right side is worked out only if it is needed, so that `and` and `or` can guard it.
    if (sign === 'and' && !asTruth(first)) return false;
    if (sign === 'or' && asTruth(first)) return true;
    return operator(first, yield* right(scope));
  };
}

function cellCalled(name: string): Expression {
  return function* (scope) {
    const cell = locate((yield* scope.frame()).timeline.plan.grid, name);
    if (cell === NO_CELL)
      throw new FigureError(`${quoted(name)} is neither a figure nor a cell of this maze`);
    return [cell];
  };
}

function called(name: string, parts: Expression[], spend: Spend): Expression {
  const isOtherMaze = OTHER_MAZES.includes(name);
  if (!isOtherMaze && !Object.hasOwn(FUNCTIONS, name))
    throw new FigureError(`there is no function ${quoted(name)}`);
  const wanted = isOtherMaze ? 1 : FUNCTIONS[name].length - 1;
  if (parts.length !== wanted)
    throw new FigureError(`${name} takes ${wanted} in its brackets, not ${parts.length}`);
  if (isOtherMaze) return (scope) => parts[0](scope.maze(OTHER_MAZES.indexOf(name) + 1));
  const { has, count } = parts[wanted - 1].set ?? {};
  if ((name === 'both' || name === 'without') && has) return filtered(parts[0], has, name === 'both');
  return function* (scope) {
    if (name === 'count' && count)
      return count(yield* scope.frame()) ?? asCells(yield* parts[0](scope)).length;
    const values = [];
    for (const part of parts) values.push(yield* part(scope));
    // The parts may move the board to other moments, so the frame is fetched after them.
    const frame = yield* scope.frame();
    spend(effortOf(name, frame, values));
    return yield* resultOf(FUNCTIONS[name](frame, ...values));
  };
}

export function parseExpression(text: string, spend: Spend = () => {}): Expression {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) throw new FigureError('it is too long');
  const accept = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  function bracketed(): Expression[] {
    const parts = [operation(0)];
    while (accept(',')) parts.push(operation(0));
    if (!accept(')')) throw new FigureError('a closing bracket is missing');
    return parts;
  }

  function atom(): Expression {
    const token = tokens.shift();
    if (token === undefined) throw new FigureError('it ends too soon');
    if (/^\d/.test(token)) return constant(Number(token));
    if (/^".+"$/.test(token)) return cellCalled(token.slice(1, -1));
    if (/^[A-Za-z]/.test(token)) return accept('(') ? called(token, bracketed(), spend) : named(token, spend);
    const parts = token === '(' ? bracketed() : [];
    if (parts.length !== 1) throw new FigureError(`${quoted(token)} is out of place`);
    return parts[0];
  }

  function timed(): Expression {
    const inner = atom();
    if (!/^\[.*\]$/s.test(tokens[0] ?? '')) return inner;
    const moment = String(tokens.shift()).slice(1, -1);
    return (scope) => inner(scope.at(moment));
  }

  function operation(level: number): Expression {
    if (level === OPERATORS.length) return timed();
    let whole = operation(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[0])) {
      const sign = String(tokens.shift());
      whole = binary(sign, OPERATORS[level][sign], whole, operation(level + 1));
    }
    return whole;
  }

  const expression = operation(0);
  if (tokens.length > 0) throw new FigureError(`${quoted(tokens[0])} is out of place`);
  return function* (scope) {
    const value = yield* expression(scope);
    if (typeof value === 'number' && !Number.isFinite(value)) throw new FigureError('it divides by zero');
    return value;
  };
}

/** For one that is tried at step after step. To look at the whole maze each time would take too long in a large one. */
export function parseCondition(text: string): Expression {
  let spent = 0;
  return parseExpression(text, (cells) => {
    spent += cells;
    if (spent > MOST_CELLS_A_CONDITION)
      throw new FigureError(
        `the condition looks at too much of the maze at every step, and may look at only ${MOST_CELLS_A_CONDITION / 1e6} million cells in all. Use a smaller maze, or put a quick test first, as in "reached > 900 and …"`,
      );
  });
}
