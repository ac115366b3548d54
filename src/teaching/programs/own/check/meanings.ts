// What an answer may mean, and what is wrong with it if it means that.
import { max } from 'd3-array';
import { bfsTree, pathToRoot } from '../../../../algorithms/bfs-tree';
import { counted, formatNumber } from '../../../../algorithms/words';
import { withoutCells, UNREACHED, type Cell } from '../../../../graph/graph';
import { inBold } from '../../../bold';
import { inlineCode } from '../../failure-text';
import type { Fault } from '../../judge';
import type { Data, Language } from '../../protocol';
import { routeFault, type RouteQuestion } from '../../route-fault';
import { routeText } from '../../route-text';
import { isCollection, isScalar, keyOf, numberOf, partsOf } from '../data';
import type { Form, Notation } from './form';
import { literalOf } from './literal';
import type { Aim } from './result';
import { routeByParents, routeIn, type Route } from './routes';

/** One puzzle under one rule, with its right answers. */
export interface Question extends RouteQuestion {
  notation: Notation;
  language: Language;
  /** The least cost or the fewest moves to each cell, or Infinity. */
  distances: number[];
}

export interface Meaning {
  /** Completes "It took the answer as ...". */
  words: string;
  kind: 'route' | 'number' | 'table' | 'reach';
  /** Whether it has no convention of its own, such as counting cells. */
  isPlain: boolean;
  /** Whether it tells of every cell, and not of one goal. */
  isForAll?: boolean;
  faultIn(data: Data, question: Question): Fault | undefined;
}

/** No route of Check's is as long as 999, which programs use for infinity. */
const MIN_INFINITY = 999;
/** A program may take √2 as 1.4. */
const DIAGONAL_ERROR = 0.011;

/** Whether it is one of the ways to say that there is no route. */
export function isNone(data: Data): boolean {
  const number = numberOf(data);
  if (number !== undefined) return number < 0 || number >= MIN_INFINITY;
  return data !== true && partsOf(data).length === 0;
}

const quoted = (data: Data, { language }: Question): string =>
  inlineCode(literalOf(data, language).replace(/^(.{60}).+/, '$1…'));
const name = ({ nameOf }: Question, cell: Cell): string => inBold(nameOf(cell));

function noRouteFault(data: Data, question: Question): Fault {
  const { start, goal } = question;
  return {
    kind: 'no route',
    message: `No route leads from ${name(question, start)} to ${name(question, goal)}, but its answer is ${quoted(data, question)}.`,
  };
}

function missedFault(data: Data, question: Question, best: Cell[]): Fault {
  return question.start === question.goal
    ? {
        kind: 'start is goal',
        message: `The start is also the goal, so the route takes no moves. Its answer is ${quoted(data, question)}.`,
      }
    : {
        kind: 'missed',
        best,
        message: `Its answer is ${quoted(data, question)}, but ${routeText(question, best)} is a route.`,
      };
}

function faultInRoute(route: Route | undefined, data: Data, question: Question): Fault | undefined {
  const { best } = question;
  if (route?.stray !== undefined)
    return {
      kind: 'outside',
      best: best ?? undefined,
      message: `Its route has ${quoted(route.stray, question)}, which leads outside.`,
    };
  if (route?.cells.length) return routeFault(question, route.cells);
  if (best) return missedFault(data, question, best);
  return route || isNone(data) || data === 0 ? undefined : noRouteFault(data, question);
}

interface Convention {
  words: string;
  isBackwards?: boolean;
  lacksStart?: boolean;
  lacksGoal?: boolean;
}

const CONVENTIONS: Convention[] = [
  { words: '' },
  { words: ' that leaves out the start', lacksStart: true },
  { words: ' from the goal back to the start', isBackwards: true },
  { words: ' from the goal back, without the start', isBackwards: true, lacksStart: true },
  { words: ' that leaves out the goal', lacksGoal: true },
  { words: ' that leaves out both ends', lacksStart: true, lacksGoal: true },
];

function routeMeaning({ words, isBackwards, lacksStart, lacksGoal }: Convention): Meaning {
  return {
    words: `a route${words}`,
    kind: 'route',
    isPlain: words === '',
    faultIn(data, question) {
      const { start, goal, best, notation } = question;
      const route = routeIn(data, question, notation);
      const isEmpty = data === '' || route?.cells.length === 0;
      if (start === goal && (isEmpty || route?.cells.every((cell) => cell === start))) return undefined;
      if (!route || (isEmpty && !(lacksStart && lacksGoal && best?.length === 2)))
        return faultInRoute(route, data, question);
      const cells = [
        ...(lacksStart ? [start] : []),
        ...(isBackwards ? [...route.cells].reverse() : route.cells),
        ...(lacksGoal ? [goal] : []),
      ];
      return faultInRoute({ ...route, cells }, data, question);
    },
  };
}

/** How a number is counted. `extra` is what it has beyond the moves, or beyond the costs of the cells entered. */
interface Count {
  words: string;
  unit: 'move' | 'cell' | 'cost';
  extra(question: Question, cell: Cell): number;
}

function countsFor({ hasCosts, noun }: Form, aim: Aim): Count[] {
  const moves: Count = { words: 'a number of moves', unit: 'move', extra: () => 0 };
  if (aim === 'moves' || !hasCosts)
    return [
      moves,
      {
        words: `a number of ${noun === 'maze' ? 'cells' : 'vertices'}, with both ends`,
        unit: 'cell',
        extra: () => 1,
      },
    ];
  const cost = ({ notation }: Question, cell: Cell): number => notation.costOf?.(cell) ?? 0;
  const counts: Count[] = [
    { words: 'a cost', unit: 'cost', extra: () => 0 },
    {
      words: 'a cost that counts the start’s cell too',
      unit: 'cost',
      extra: (question) => cost(question, question.start),
    },
    {
      words: 'a cost that counts each cell that is left',
      unit: 'cost',
      extra: (question, cell) => cost(question, question.start) - cost(question, cell),
    },
    {
      words: 'a cost that counts neither end',
      unit: 'cost',
      extra: (question, cell) => (cell === question.start ? 0 : -cost(question, cell)),
    },
  ];
  return noun === 'maze' ? counts : counts.slice(0, 1);
}

function isCount(data: Data, count: Count, question: Question, cell: Cell): boolean {
  const distance = question.distances[cell];
  const given = numberOf(data);
  if (!Number.isFinite(distance)) return isNone(data) || given === 0;
  if (given === undefined) return false;
  if (given === 0 && cell === question.start) return true;
  if (!question.least) return given >= (cell === question.start ? 0 : 1) && !isNone(data);
  return (
    Math.abs(given - distance - count.extra(question, cell)) <=
    (Number.isInteger(distance) ? 1e-6 : DIAGONAL_ERROR * distance)
  );
}

function amountOf(count: Count, question: Question, cell: Cell): string {
  const amount = question.distances[cell] + count.extra(question, cell);
  if (count.unit === 'cost' || !Number.isInteger(amount)) return `costs ${formatNumber(amount)}`;
  return `${count.unit === 'move' ? 'takes' : 'has'} ${counted(amount, count.unit === 'cell' && !question.notation.after ? 'vertex' : count.unit)}`;
}

function numberFault(data: Data, count: Count, question: Question): Fault | undefined {
  const { best, goal, start, distances } = question;
  if (isCount(data, count, question, goal)) return undefined;
  if (!best) return noRouteFault(data, question);
  const given = numberOf(data);
  if (given === undefined || isNone(data) || start === goal) return missedFault(data, question, best);
  const isLow = given < distances[goal] + count.extra(question, goal);
  const route = `${isLow ? 'even the best route, ' : ''}${routeText(question, best)}${isLow ? ',' : ''}`;
  return {
    kind: isLow ? 'too low' : 'too high',
    best,
    message: `Its answer is ${formatNumber(given)}, but ${route} ${amountOf(count, question, goal)}.`,
  };
}

function tableFault(data: Data, count: Count, question: Question): Fault | undefined {
  const { notation, distances, graph, start } = question;
  const table = notation.tableIn(data);
  if (!table)
    return {
      kind: 'type',
      message: `Its answer is ${quoted(data, question)}, which is no table of distances.`,
    };
  const isWall = (cell: Cell): boolean =>
    !!notation.after && graph.neighbours(cell).length + graph.predecessors(cell).length === 0;
  const nearestFirst = [...distances.keys()]
    .filter((cell) => cell !== start && !isWall(cell))
    .sort((one, other) => distances[one] - distances[other]);
  const cell = nearestFirst.find((each) => !isCount(table.get(each) ?? null, count, question, each));
  if (cell === undefined) return undefined;
  const given = `${name(question, cell)} gets ${table.has(cell) ? quoted(table.get(cell) ?? null, question) : 'nothing'}`;
  return Number.isFinite(distances[cell])
    ? {
        kind: 'wrong number',
        cell,
        message: `${given}, but the best route from ${name(question, start)} to it ${amountOf(count, question, cell)}.`,
      }
    : {
        kind: 'unreachable',
        cell,
        message: `${given}, but no route reaches it from ${name(question, start)}.`,
      };
}

function farthestFault(data: Data, question: Question): Fault | undefined {
  const farthest = max(question.distances) ?? 0;
  if (Number.isFinite(farthest) ? numberOf(data) === farthest : isNone(data)) return undefined;
  const cell = question.distances.indexOf(farthest);
  const truth = Number.isFinite(farthest)
    ? `is the farthest from the start, at ${formatNumber(farthest)}`
    : 'cannot be reached';
  return {
    kind: `farthest ${Number.isFinite(farthest)}`,
    cell,
    message: `Its answer is ${quoted(data, question)}, but ${name(question, cell)} ${truth}.`,
  };
}

/** The route is the cells that have this value in a grid. */
function markedMeaning(mark: string): Meaning {
  return {
    words: `a grid with ${inlineCode(mark)} along the route`,
    kind: 'route',
    isPlain: true,
    faultIn(data, question) {
      const { graph, start, goal, best, least } = question;
      const table = question.notation.tableIn(data) ?? new Map<Cell, Data>();
      const marked = new Set([
        start,
        goal,
        ...[...table].flatMap(([cell, value]) => (keyOf(value) === mark ? [cell] : [])),
      ]);
      if (!best) return undefined;
      const tree = bfsTree(
        withoutCells(graph, (cell) => !marked.has(cell)),
        start,
      );
      if (tree.depth[goal] === UNREACHED)
        return {
          kind: 'missed',
          best,
          message: `The cells that it marks make no route, but ${routeText(question, best)} is one.`,
        };
      const route = pathToRoot(tree, goal).reverse();
      if (least && marked.size > route.length)
        return {
          kind: 'longer',
          best,
          message: `It marks ${counted(marked.size, 'cell')}, but ${routeText(question, best)} has only ${best.length}.`,
        };
      return routeFault(question, route);
    },
  };
}

function reachedFault(data: Data, question: Question): Fault | undefined {
  const cells = new Set(partsOf(data).map((item) => question.notation.cellIn(item)));
  const cell = question.distances.findIndex(
    (distance, each) => Number.isFinite(distance) !== cells.has(each),
  );
  if (cell < 0) return undefined;
  const wrong = cells.has(cell)
    ? 'is in its answer, but no route leads to it'
    : 'is not in its answer, but a route leads to it';
  return {
    kind: `reached ${cells.has(cell)}`,
    cell,
    message: `${name(question, cell)} ${wrong} from ${name(question, question.start)}.`,
  };
}

function yesOrNoFault(data: Data, question: Question): Fault | undefined {
  if (question.best) return data === true ? undefined : missedFault(data, question, question.best);
  return isNone(data) ? undefined : noRouteFault(data, question);
}

/** Every meaning that an answer like `sample` could have. `question` is the one that it answers. */
export function meaningsOf(
  sample: Data,
  question: Question,
  form: Form,
  aim: Aim,
  isWorld: boolean,
): Meaning[] {
  const { notation } = question;
  const counts = countsFor(form, aim).slice(0, aim === 'route' ? 1 : undefined);
  const meanings: Meaning[] = [];
  const add = (
    words: string,
    kind: Meaning['kind'],
    faultIn: Meaning['faultIn'],
    more: Partial<Meaning> = {},
  ): void => void meanings.push({ words, kind, faultIn, isPlain: true, ...more });
  const atGoal = (data: Data, { goal, notation }: Question): Data =>
    notation.tableIn(data)?.get(goal) ?? null;

  if (sample === true && aim === 'route') add('whether there is a route', 'reach', yesOrNoFault);
  if (numberOf(sample) !== undefined) {
    for (const count of counts)
      add(count.words, 'number', (data, asked) => numberFault(data, count, asked), {
        isPlain: count === counts[0],
      });
    if (!form.hasGoal && form.noun === 'graph' && aim !== 'route')
      add('the distance to the farthest vertex', 'number', farthestFault, { isPlain: false, isForAll: true });
  }
  if (routeIn(sample, question, notation)?.cells.length) {
    meanings.push(...CONVENTIONS.map(routeMeaning));
  }
  if (
    isCollection(sample) &&
    aim === 'route' &&
    !form.hasGoal &&
    sample.items.length > 1 &&
    sample.items.every((item) => notation.cellIn(item) !== undefined)
  )
    add('all that can be reached', 'reach', reachedFault, { isForAll: true });

  const values = [...(notation.tableIn(sample)?.values() ?? [])];
  const marks = new Set(
    values
      .filter(isScalar)
      .map(keyOf)
      .filter((mark) => !isWorld || !form.symbols.includes(mark)),
  );
  if (values.some((value) => numberOf(value) !== undefined) && marks.size > 1)
    for (const count of counts) {
      if (!form.hasGoal)
        add(
          `a table with ${count.words} for each ${form.noun === 'maze' ? 'cell' : 'vertex'}`,
          'table',
          (data, asked) => tableFault(data, count, asked),
          { isPlain: count === counts[0], isForAll: true },
        );
      if (form.hasGoal || form.noun === 'maze')
        add(
          `a table with ${count.words} for the goal`,
          'table',
          (data, asked) => numberFault(atGoal(data, asked), count, asked),
          { isPlain: count === counts[0] && form.hasGoal },
        );
    }
  if (values.some((value) => notation.cellIn(value) !== undefined))
    add('a table of parents', 'route', (data, asked) =>
      faultInRoute(
        routeByParents(asked.notation.tableIn(data) ?? new Map(), asked, asked.notation),
        data,
        asked,
      ),
    );
  if (values.some((value) => !isScalar(value) && routeIn(value, question, notation)?.cells.length))
    add('a table of routes', 'route', (data, asked) =>
      routeMeaning(CONVENTIONS[0]).faultIn(atGoal(data, asked), asked),
    );
  if (notation.after && marks.size <= 3)
    meanings.push(...[...marks].filter((mark) => !/^(0|false|null|[. #])$/.test(mark)).map(markedMeaning));
  return meanings;
}
