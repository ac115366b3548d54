// A whole program's variables at one step. Unlike a task's, they include its picture, its other examples and its results.
import { NO_CELL } from '../../../../graph/graph';
import { NAMES } from '../../names';
import { paintsOfTable } from '../../paints';
import { entriesOf, type Container } from '../../trace';
import type { CellEntry } from '../../values';
import { argumentOf, lastName, variablesIn, visibleVariables, withGuess, withoutClashes, type Variable } from '../../variables';
import { keyOf } from '../data';
import type { Scalar, TraceValue } from '../../protocol';
import type { Act, Setting } from './scene';
import { areSame } from './script-reader';
import type { CallSpan } from './searches';

const GIVEN = /edges|wall|obstac|block/i;
const NODE_TABLE = /^_?(g|g_?(score|cost)|d|dist\w*|cost|depth)$/i;
/** A search sets up its variables in the few steps before it fills its queue. */
const SETTING_UP = 6;

/** The collections of a search that has returned, so that its picture stays. */
function endedVariables({ search, scene }: Act, position: number, shown: readonly Variable[]): Variable[] {
  const { reader } = scene;
  const seen = new Set(shown.map(({ value }) => reader.trace.containerOf(value)));
  const ended: Variable[] = [];
  for (let call: CallSpan | undefined = search.home; call && call.end < position; call = call.caller)
    for (const variable of variablesIn(reader, call.container)) {
      const container = reader.trace.containerOf(variable.value);
      const isWorld = container === reader.trace.containerOf(scene.world?.value ?? null);
      const isPainted = variable.cell === undefined && variable.paints.length > 0 && variable.paints[0] !== 'circles';
      const isNode = reader.parentOf(variable.value) !== undefined && variable.name === 'return';
      if (!container || seen.has(container) || !(isPainted || isWorld || isNode)) continue;
      seen.add(container);
      // A search with a queue of paths holds one whether or not it found the goal.
      const isLeftOver = variable.paints[0] === 'line' && !variable.name.startsWith('return') && !variable.name.includes('.') && entriesOf(call.container).some(([name, value]) => name === 'return' && reader.trace.containerOf(value) !== container && (value === null || value === false || value === -1 || reader.trace.containerOf(value)?.kind === 'list'));
      const owner = `${call.container.type}, which has returned`;
      ended.push({ ...(isLeftOver ? withGuess(variable, 'hidden') : variable), owner });
    }
  return ended;
}

/** Where the cells are objects, a field such as `distance` or `parent` is a table. */
function fieldVariables({ scene: { nodes, reader }, search }: Act): Variable[] {
  const sample = nodes?.find(Boolean);
  if (!nodes || !sample) return [];
  const fieldOf = (slots: unknown[], key: string): TraceValue => (slots.find((slot) => Array.isArray(slot) && slot[0] === key) as TraceValue[] | undefined)?.[1] ?? null;
  const keys = new Set(nodes.flatMap((node) => (node ? entriesOf(node) : []).map(([key]) => String(key))));
  return [...keys]
    .filter((key) => [NODE_TABLE, NAMES.visited, NAMES.parent].some((pattern) => pattern.test(key)))
    .map((key) => {
      const table = nodes.flatMap((node, cell): CellEntry[] => {
        const value = node ? fieldOf(node.items, key) : null;
        const isAsMade = areSame(reader.trace, value, fieldOf(sample.history.flat(), key));
        return value === null || isAsMade ? [] : [[cell, value]];
      });
      const text = `set on ${table.length} of ${nodes.length}`;
      return { name: `.${key}`, call: search.home.container, value: null, text, table, paints: paintsOfTable(key, table, reader) };
    });
}

function asPicture(variable: Variable, { scene }: Act, { survey }: Setting, position: number): Variable {
  const walls = scene.drawing?.guesses.walls ?? [];
  const isWritten = position > scene.readAt && survey.lastStep(variable.value, 'changed') > scene.readAt;
  const marks = (isWritten && scene.marks?.()) || [];
  // To write a wall over a cell is a way to mark it as visited.
  const isPlain = new Set(marks.map(([, tile]) => keyOf(tile as Scalar))).size === 1;
  const table = marks.map(([cell, tile]): CellEntry => [cell, (isPlain && walls.includes(keyOf(tile as Scalar))) || tile]);
  return { ...variable, text: position < scene.readAt && survey.lastStep(variable.value, 'grown') > position ? undefined : scene.summary, cell: undefined, table, paints: ['picture'] };
}

/** The name of the variable that holds the cell being worked on. */
function currentIn(variables: readonly Variable[], call: Container | undefined, { search, scene }: Act, { clues }: Setting): Variable | undefined {
  const own = variables.filter((variable) => variable.call === call && variable.cell !== undefined);
  const argument = call && search.sign === 'recursion' ? argumentOf(scene.reader, call) : undefined;
  const isTaken = ({ name }: Variable): boolean => name.split(', ').every((each) => clues.taken.has(each));
  const isLikely = (variable: Variable): boolean => variable.paints[0] === 'current' || /^(r|c|x|y|i|row|col), /.test(variable.name);
  return (
    own.find(({ name }) => name === argument?.name) ??
    own.find((variable) => isTaken(variable) && isLikely(variable)) ??
    own.find((variable) => isTaken(variable) && !NAMES.parent.test(variable.name)) ??
    own.find(isLikely)
  );
}

export function variablesOfAct(act: Act, setting: Setting, position: number, depth: number): Variable[] {
  const { trace, survey } = setting;
  const { scene, search } = act;
  const { reader, world, rivals } = scene;
  const { home } = search;
  const isOn = position >= home.begin && position <= home.end;
  const searching = isOn ? trace.calls.findLast(({ type }, at) => type === home.container.type && at <= depth) : undefined;
  const open = visibleVariables(reader, depth, searching);
  const variables = [...open, ...endedVariables(act, position, open)];
  const current = position >= search.begin ? currentIn(open, searching, act, setting) : undefined;
  const isSame = (one: TraceValue, other: TraceValue): boolean => areSame(trace, one, other);

  const isStale = ({ name, value, call }: Variable): boolean => {
    const isLocal = home.caller !== undefined && call === home.container && (survey.bornAt(value) ?? 0) > home.begin;
    return GIVEN.test(name) || (!isLocal && survey.lastStep(value, 'changed') < search.begin - SETTING_UP * Number(!home.caller));
  };
  const guessed = variables.map((variable): Variable => {
    if (world && variable.text === undefined && isSame(variable.value, world.value)) return asPicture(variable, act, setting, position);
    const isRival = variable.text === undefined && rivals.some(({ value }) => isSame(value, variable.value));
    let own = variable;
    if (variable === current) own = withGuess(variable, 'current');
    else if (variable.cell !== undefined) {
      const isNamed = variable.call === searching && variable.text === undefined && variable.paints[0] !== 'hidden' && position >= search.begin;
      own = withGuess(variable, isNamed && variable.cell !== NO_CELL && !NAMES.answer.test(lastName(variable.name)) ? 'named' : 'hidden');
    } else if (variable.paints.length > 0 && isStale(variable)) own = withGuess(variable, 'hidden');
    return isRival ? { ...own, paints: [...(own.paints.length > 0 ? own.paints : (['hidden'] as const)), 'picture'] } : own;
  });
  return withoutClashes([...guessed, ...fieldVariables(act)], reader);
}
