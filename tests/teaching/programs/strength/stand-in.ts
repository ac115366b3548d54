// Runs a JavaScript program in this process, many times quicker than a worker does.
import { finish } from '../../../../src/graph/job';
import { Random } from '../../../../src/graph/random';
import { createMazeApi } from '../../../../src/teaching/programs/javascript/maze-api';
import { scalarOf } from '../../../../src/teaching/programs/javascript/heap';
import { listCells } from '../../../../src/teaching/programs/problem';

/** Of loops, and of calls to the maze. A right program takes a few thousand. */
const MOST_TURNS = 60_000;

const calls = new WeakMap();

/** What a worker would be told of a problem. */
export function callFor(problem, isGrid) {
  const { maze, start, goal, seed } = problem;
  if (!calls.has(problem)) {
    const ends = isGrid ? {} : { start: maze.nameOf(start), goal: maze.nameOf(goal) };
    calls.set(problem, { cells: finish(listCells(problem, isGrid)), ...ends, seed });
  }
  return calls.get(problem);
}

function answerOf(value) {
  if (Array.isArray(value)) return { type: 'list', items: Array.from(value, scalarOf) };
  if (typeof value !== 'object' || value === null) return { type: 'scalar', scalar: scalarOf(value ?? null) };
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return { type: 'table', entries: entries.map((entry) => entry.map(scalarOf)) };
}

function compiled({ task, source }) {
  const guarded = source
    .replace('export default', `const ${task.entry} =`)
    .replace('export ', '')
    .replace(/while \(/g, 'while (__turn(), ')
    .replace(/for \(;;/g, 'for (;__turn(), true;')
    .replace(/(for \([^;\n]*;)([^;\n]+;)/g, '$1 __turn(),$2');
  return new Function('__turn', 'Math', 'module', `${guarded}\nreturn ${task.entry};`);
}

/** Gives a way to run it on a problem, or nothing if it cannot be parsed. */
function standIn(program) {
  let load;
  try {
    load = compiled(program);
  } catch {
    return undefined;
  }
  return (problem) => {
    const random = new Random(problem.seed);
    let turns = 0;
    const turn = () => {
      if (++turns > MOST_TURNS) throw new Error('It has run too long.');
    };
    const given = createMazeApi(callFor(problem, program.task.entry === 'generate'), turn);
    const seeded = Object.create(Math, { random: { value: () => random.below(2 ** 30) / 2 ** 30 } });
    try {
      const answer = answerOf(load(turn, seeded, {})(given.object));
      return { answer, ...given.usage() };
    } catch {
      return {
        failure: { kind: turns > MOST_TURNS ? 'time' : 'error', line: null },
        asked: [],
        linked: [],
      };
    }
  };
}

/** Its results, up to the first failure. Null if it cannot be parsed. */
export function runInProcess(program, problems) {
  const [run, results] = [standIn(program), []];
  if (!run) return null;
  for (const problem of problems) if (!results.at(-1)?.failure) results.push(run(problem));
  return results;
}
