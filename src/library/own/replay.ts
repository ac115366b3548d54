// A script as an algorithm like ours, which a timeline can record.
import { pairs } from 'd3-array';
import type { MazeGenerator, Solver, Trail } from '../../algorithms/algorithm';
import type { Explanation, ListStyle, SentenceContext } from '../../algorithms/explanation';
import { ANY_GRAPH } from '../../algorithms/needs';
import { walkByParents } from '../../algorithms/solvers/retrace.explain';
import { Action } from '../../algorithms/step';
import { counted, formatNumber } from '../../algorithms/words';
import { CellList } from '../../graph/collections/cell-list';
import { CellMap } from '../../graph/collections/cell-map';
import { NO_CELL } from '../../graph/graph';
import { measure } from '../../graph/measures';
import { asMaze } from '../../maze/maze-or-graph';
import { fromScriptStep, type Script, type ScriptStep } from './script';

/** For a step that brought no sentence. */
function plainSentence({ step, cell, other }: SentenceContext): string {
  if (!cell) return `${step.name}.`;
  if (!step.does(Action.label))
    return other ? `${step.name}: ${cell} and ${other}.` : `${step.name}: ${cell}.`;
  const label = formatNumber(step.value);
  return other
    ? `${step.name}: ${cell} gets ${label}, from ${other}.`
    : `${step.name}: ${cell} gets ${label}.`;
}

/** It is a queue or a stack only if every step treats it as one. */
function listStyleOf(steps: readonly ScriptStep[], member: string): ListStyle | undefined {
  if (!steps.some(({ does }) => does.includes('addToList'))) return undefined;
  const list = new CellList();
  let isQueue = true;
  let isStack = true;
  for (const { does, cell = NO_CELL, value = 1, place } of steps) {
    if (does.includes('addToList')) {
      list.push(cell);
      if (place !== undefined) isQueue = isStack = false;
    } else if (does.includes('popList')) {
      isQueue = false;
      for (let count = 0; count < value; count++) list.pop();
    } else if (does.includes('takeFromList')) {
      isQueue &&= list.first === cell;
      isStack &&= list.last === cell;
      if (isQueue) list.shift();
      else list.pop();
    }
    if (!isQueue && !isStack) return { name: 'List', ends: 'first → last', member };
  }
  return isQueue
    ? { name: 'Queue', ends: 'front → back', member }
    : { name: 'Stack', ends: 'bottom → top', member, isStack };
}

function explanationOf(
  { name, steps }: Script,
  member: string,
  closing: Explanation['sentences'] = {},
): Explanation {
  const sentence = (context: SentenceContext): string => {
    const own = steps.at(context.index);
    return own ? (own.sentence ?? plainSentence(context)) : closing[context.step.name](context);
  };
  const names = [...new Set(steps.map((step) => step.name)), ...Object.keys(closing)];
  return {
    id: 'own',
    name,
    about: '',
    pseudocode: [],
    sentences: Object.fromEntries(names.map((each) => [each, sentence])),
    list: listStyleOf(steps, member),
  };
}

/** Ours says that the maze is a tree, which this one need not be. */
function carved({ board }: SentenceContext): string {
  const { cells, passages } = measure(asMaze(board.maze).withDiagonals('none'));
  return `The maze is carved: ${counted(cells, 'cell')} and ${counted(passages, 'passage')}.`;
}

export function generatorFrom(script: Script): MazeGenerator {
  return {
    ...explanationOf(script, 'on the list', { carved }),
    needs: ANY_GRAPH,
    *carve(maze) {
      for (const step of script.steps.map(fromScriptStep)) {
        if (step.does(Action.unlink)) maze.unlink(step.cell, step.other);
        else if (step.does(Action.link) && step.cell === NO_CELL) maze.openAll();
        else if (step.does(Action.link)) maze.link(step.cell, step.other);
        yield step;
      }
    },
  };
}

export function solverFrom(script: Script): Solver<Trail> {
  const { name, steps, route = [] } = script;
  const searches = steps.filter(({ does, other }) => does.includes('label') && other === undefined);
  const explanation = explanationOf(script, 'frontier');
  return {
    ...explanation,
    shortName: name,
    verb: 'Search',
    needs: ANY_GRAPH,
    // Nothing is known of what its labels mean.
    numbers: 'label',
    hasTraceTable: searches.length === 1 && explanation.list !== undefined,
    fills: steps.some(({ does }) => does.includes('filled')) ? 'filled in' : undefined,
    wayBack: { ...walkByParents, pseudocode: [] },
    *search(graph) {
      for (const step of steps) yield fromScriptStep(step);
      const cameFrom = new CellMap(graph.size);
      for (const [from, to] of pairs(route)) cameFrom.set(to, from);
      return { goal: route.at(-1) ?? NO_CELL, cameFrom };
    },
  };
}
