// A whole program's variables at one step. Unlike a task's, they include its picture, its other examples and its results.
import { sort } from 'd3-array';
import { NO_CELL } from '../../../../graph/graph';
import { NAMES } from '../../names';
import { guessFirst } from '../../paints';
import type { Scalar } from '../../protocol';
import { entriesOf, membersOf, type Container } from '../../trace';
import type { CellEntry } from '../../values';
import {
  argumentOf,
  lastName,
  variablesIn,
  visibleVariables,
  withGuess,
  withoutClashes,
  type Variable,
} from '../../variables';
import { keyOf } from '../data';
import { endedVariables } from './ended-variables';
import { fieldVariables } from './field-variables';
import type { Act, Setting } from './scene';
import { areSame } from './script-reader';

const GIVEN = /edges|wall|obstac|block/i;
/** A search outside any function sets up its variables in the few steps before it fills its queue. */
const SETTING_UP = 6;

class Step {
  /** The innermost open call of the searching function. */
  private readonly searching?: Container;
  /** The chosen call, if it is of another function. */
  private readonly helper?: Container;

  constructor(
    private readonly act: Act,
    private readonly setting: Setting,
    private readonly position: number,
    private readonly depth: number,
  ) {
    const { home } = act.search;
    if (position >= home.begin && position <= home.end)
      this.searching = setting.trace.calls.findLast(
        ({ type }, at) => type === home.container.type && at <= depth,
      );
    const chosen = setting.trace.calls[depth];
    if (depth > 0 && chosen !== this.searching) this.helper = chosen;
  }

  variables(): Variable[] {
    const { act, position, searching } = this;
    const { reader, world, rivals } = act.scene;
    const open = visibleVariables(reader, this.depth, searching);
    const current =
      position >= act.search.begin
        ? this.currentAmong(open.filter(({ call }) => call === searching))
        : undefined;
    const holds = ({ text, value }: Variable, other: { value: Variable['value'] }): boolean =>
      text === undefined && areSame(reader.trace, value, other.value);
    const guess = (variable: Variable): Variable => {
      if (world && holds(variable, world)) return this.asPicture(variable);
      const guessed = variable === current ? withGuess(variable, 'current') : this.guessed(variable);
      if (!rivals.some((rival) => holds(variable, rival))) return guessed;
      return { ...guessed, paints: [...new Set([...guessed.paints, 'hidden', 'picture'] as const)] };
    };
    const guessed = open.map(guess);
    const ended = endedVariables(act, position, guessed).map(guess);
    const all = withoutClashes([...guessed, ...ended, ...fieldVariables(act)], reader);
    return sort(all, (variable) => this.rankOf(variable));
  }

  /** What is painted comes first, since the panel shows only a few rows. A helper's own variables stay on top. */
  private rankOf({ call, value, cell, text, table, paints: [paint] }: Variable): number {
    const { trace } = this.setting;
    if (call === this.helper) return 0;
    if (paint === 'picture') return 1;
    const container = trace.containerOf(value);
    const isEmpty = container && container.kind !== 'object' && membersOf(container).length === 0;
    if (cell === undefined && (paint ? paint !== 'hidden' : isEmpty)) return 2;
    return paint === 'current' ||
      paint === 'named' ||
      (text !== undefined && !table && call === this.searching)
      ? 3
      : 4;
  }

  private guessedPlace(variable: Variable): Variable {
    const { name, cell, call, paints } = variable;
    const { home } = this.act.search;
    const [first] = name.split(', ');
    const isArgument = call === home.container && home.caller && home.assigned.get(first) === home.begin;
    const role = (['start', 'goal'] as const).find(
      (each) =>
        cell !== NO_CELL && cell === this.act[each] && (isArgument || NAMES[each].test(lastName(first))),
    );
    const guess = role ?? (paints[0] !== 'hidden' && this.isWorkedOn(variable) ? 'named' : 'hidden');
    return { ...variable, paints: guessFirst(guess, ['current', 'named', 'start', 'goal']) };
  }

  private guessed(variable: Variable): Variable {
    if (variable.cell !== undefined) return this.guessedPlace(variable);
    const [paint] = variable.paints;
    if (!paint || paint === 'hidden') return variable;
    if (this.isStale(variable)) return withGuess(variable, 'hidden');
    return paint === 'rings' ? this.withoutServed(variable) : variable;
  }

  /** Whether a variable that holds one cell is one that the search moves about. */
  private isWorkedOn({ name, call, text }: Variable): boolean {
    const { home, begin, moment } = this.act.search;
    if (call !== this.searching || text !== undefined || this.position < begin) return false;
    const assigned = home.assigned.get(name) ?? 0;
    return assigned > (this.act.search.sign === 'queue' ? moment : begin) && !NAMES.answer.test(name);
  }

  /** Whether a collection is what the search was given, or what an earlier one left. */
  private isStale({ name, value, call }: Variable): boolean {
    const { survey, examples, trace } = this.setting;
    const { home, begin } = this.act.search;
    const container = trace.containerOf(value);
    if (GIVEN.test(name) || (container && examples.has(container))) return true;
    const isLocal = home.caller && call === home.container && (survey.bornAt(value) ?? 0) > home.begin;
    return !isLocal && survey.lastStep(value, 'changed') < begin - (home.caller ? 0 : SETTING_UP);
  }

  /** A global may be left over from reading the input. */
  private isRecent({ name }: Variable): boolean {
    const { search } = this.act;
    const assigned = search.home.assigned.get(name.split(', ')[0]) ?? 0;
    return search.home.caller !== undefined || assigned > search.begin;
  }

  private currentAmong(variables: readonly Variable[]): Variable | undefined {
    const { search, scene } = this.act;
    const places = variables.filter(({ cell }) => cell !== undefined);
    const argument =
      this.searching && search.sign === 'recursion' ? argumentOf(scene.reader, this.searching) : undefined;
    const isTaken = ({ name }: Variable): boolean =>
      name.split(', ').every((each) => this.setting.clues.taken.has(each));
    const isLikely = ({ name, paints }: Variable): boolean =>
      paints[0] === 'current' || /^(r|c|x|y|i|j|row|col), /.test(name);
    return (
      places.find(({ name }) => name === argument?.name) ??
      places.find((variable) => isTaken(variable) && isLikely(variable)) ??
      places.find((variable) => isTaken(variable) && !NAMES.parent.test(variable.name)) ??
      places.find((variable) => isLikely(variable) && this.isRecent(variable)) ??
      places.find((variable) => this.isWorkedOn(variable) && !this.setting.clues.looped.has(variable.name))
    );
  }

  /** A queue that is read by an index, or by a loop, keeps the cells that have had their turn. */
  private withoutServed(variable: Variable): Variable {
    const { reader } = this.act.scene;
    const queue = reader.trace.containerOf(variable.value);
    if (queue?.kind !== 'list' || queue.shrinks || variable.table || this.act.search.sign !== 'layer')
      return variable;
    const cells = reader.cellsIn(queue);
    const headName = this.setting.clues.heads.get(lastName(variable.name));
    const head = entriesOf(variable.call).find(([name]) => name === headName)?.[1];
    const current = this.currentAmong(
      variablesIn(reader, variable.call, (_, value) => value === variable.value),
    )?.cell;
    const isOver = head === undefined && current === undefined && this.position >= this.act.search.end;
    const served = isOver
      ? cells.length
      : Math.max(typeof head === 'number' ? head : 0, current === undefined ? 0 : cells.indexOf(current) + 1);
    return { ...variable, table: cells.slice(served).map((cell) => [cell, true]) };
  }

  private asPicture(variable: Variable): Variable {
    const { position } = this;
    const { survey } = this.setting;
    const { drawing, readAt, summary, marks } = this.act.scene;
    const isWritten = position > readAt && survey.lastStep(variable.value, 'changed') > readAt;
    // To write a wall over a cell is only a way to mark it as visited.
    const table = ((isWritten && marks?.()) || []).map(([cell, tile]): CellEntry => [
      cell,
      drawing?.guesses.walls?.includes(keyOf(tile as Scalar)) || tile,
    ]);
    const isUnfinished = position < readAt && survey.lastStep(variable.value, 'grown') > position;
    return {
      ...variable,
      text: isUnfinished ? undefined : summary,
      cell: undefined,
      table,
      paints: ['picture'],
    };
  }
}

/** The trace must be at `position`. */
export function variablesOfAct(act: Act, setting: Setting, position: number, depth: number): Variable[] {
  return new Step(act, setting, position, depth).variables();
}
