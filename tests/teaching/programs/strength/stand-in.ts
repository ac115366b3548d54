// Runs a JavaScript program in this process, many times quicker than a worker does.
import { Random } from '../../../../src/maze/random';
import { scalarOf } from '../../../../src/teaching/programs/javascript/heap';

/** Of loops and of calls for neighbours. A right program takes a few thousand. */
const MOST_TURNS = 60_000;

const tables = new WeakMap();

/** By cell: its position, its estimate, and the cost to each neighbour. */
export function tableOf(problem, isGrid) {
  const { maze, goal } = problem;
  const { grid } = maze;
  const entryOf = (cell) => {
    const around = isGrid ? grid.neighbours(cell) : maze.neighbours(cell);
    const costs = Object.fromEntries(around.map((near) => [grid.nameOf(near), maze.cost(cell, near)]));
    return [grid.nameOf(cell), [[grid.row(cell), grid.col(cell)], grid.movesApart(cell, goal), costs]];
  };
  if (!tables.has(problem)) tables.set(problem, Object.fromEntries(Array.from(grid.cells(), entryOf)));
  return tables.get(problem);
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
    const table = tableOf(problem, program.task.entry === 'generate');
    const [asked, linked, random] = [new Set(), [], new Random(problem.seed)];
    let [turns, hasAimed] = [0, false];
    const turn = () => {
      if (++turns > MOST_TURNS) throw new Error('It has run too long.');
    };
    const neighbours = (cell) => (turn(), asked.add(cell), Object.keys(table[cell][2]));
    const cost = (cell, near) => table[cell][2][near].valueOf();
    const given = {
      start: problem.maze.grid.nameOf(problem.start),
      goal: problem.maze.grid.nameOf(problem.goal),
      cells: Object.keys(table),
      neighbours,
      neighbors: neighbours,
      cost,
      position: (cell) => ((hasAimed = true), [...table[cell][0]]),
      estimate: (cell) => ((hasAimed = true), table[cell][1]),
      link: (cell, near) => void (cost(cell, near), linked.push(cell, near)),
    };
    const seeded = Object.create(Math, { random: { value: () => random.below(2 ** 30) / 2 ** 30 } });
    try {
      const answer = answerOf(load(turn, seeded, {})(given));
      return { answer, asked: [...asked], linked, hasAimed };
    } catch {
      return {
        breakdown: { kind: turns > MOST_TURNS ? 'time' : 'error', line: null },
        asked: [],
        linked: [],
      };
    }
  };
}

/** Its results, up to the first breakdown. Null if it cannot be parsed. */
export function runInProcess(program, problems) {
  const [run, results] = [standIn(program), []];
  if (!run) return null;
  for (const problem of problems) if (!results.at(-1)?.breakdown) results.push(run(problem));
  return results;
}
