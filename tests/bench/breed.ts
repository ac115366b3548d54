// Breeds the mazes of traps.json, by small changes that are kept when more of the subtle mutants go wrong.
import { readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../../src/graph/random';
import { generatedProblems } from '../../src/teaching/programs/suite';
import { pairsIn, trapProblem } from '../../src/teaching/programs/traps';
import { taskOf } from '../teaching/programs/programs';
import { mutantsOf } from '../teaching/programs/strength/mutants';
import { KNOWN } from '../teaching/programs/strength/originals';
import { caseOf, casesFor } from '../teaching/programs/strength/truth';
import { standIns } from './stand-ins';

const FILE = 'src/teaching/programs/traps.json';
const SHAPES = [
  [5, 6],
  [6, 5],
  [6, 6],
  [4, 9],
  [9, 4],
  [6, 7],
  [7, 6],
  [6, 8],
  [3, 12],
  [12, 3],
];
const TRAPS = 40;
const ROUNDS = Number(process.env.ROUNDS ?? 200);
const DEAREST = 20;
/** So that a right program which tries every path still finishes. */
const MOST_PATHS = 5000;

function hasFewPaths({ maze, start }) {
  const onPath = new Set();
  let paths = 0;
  (function extend(cell) {
    if (onPath.has(cell) || ++paths > MOST_PATHS) return;
    onPath.add(cell);
    maze.neighbours(cell).forEach(extend);
    onPath.delete(cell);
  })(start);
  return paths <= MOST_PATHS;
}

function withFewPaths(makeTrap) {
  for (;;) {
    const trap = makeTrap();
    if (hasFewPaths(trapProblem(trap))) return trap;
  }
}

/** The indexes of the wrong answers. */
const wrongAmong = (results, cases) =>
  results.flatMap((result, index) => (result.failure || cases[index].isRight(result) ? [] : [index]));
const textOf = (costs) => costs.map((cost) => cost.toString(36)).join('');
const anyCost = (random) => random.pick([0, 1, 1, 2, 1 + random.below(9), 1 + random.below(DEAREST)]);

function anyTrap(random, [rows, cols]) {
  // An estimate that is a little too high shows only where most moves are cheap.
  const isCheap = random.coin();
  const costOf = () => (isCheap ? random.pick([0, 0, 1, 1, 1, 1, 1, 2]) : anyCost(random));
  const costs = Array.from({ length: 2 * rows * cols - rows - cols }, costOf);
  return {
    rows,
    cols,
    start: random.below(rows * cols),
    goal: random.below(rows * cols),
    costs: textOf(costs),
  };
}

function childOf(random, trap) {
  const costs = [...trap.costs].map((digit) => parseInt(digit, 36));
  for (let changes = 1 + random.below(6); changes > 0; changes--) {
    const at = random.below(costs.length);
    const nudged = Math.max(0, Math.min(DEAREST, costs[at] + random.pick([-1, 1])));
    costs[at] = random.coin() ? nudged : anyCost(random);
  }
  const end = random.below(10) === 0 && {
    [random.pick(['start', 'goal'])]: random.below(trap.rows * trap.cols),
  };
  return { ...trap, ...end, costs: textOf(costs) };
}

/** Those that at most one of the planned mazes catches, each also with its neighbours in the other order. */
async function subtleAmong(mutants, task, run, bred) {
  const planned = generatedProblems(task).map((problem) => caseOf(task, problem));
  const many = [...planned, ...bred.map((trap) => caseOf(task, trapProblem(trap))), ...casesFor(task, 2000)];
  const subtle = [];
  for (const mutant of mutants) {
    const results = await run(mutant, planned);
    if (!results || results.at(-1).failure) continue;
    if (results.filter((result, index) => !planned[index].isRight(result)).length > 1) continue;
    const witness = many[wrongAmong(await run(mutant, many), many)[0]];
    if (!witness) continue;
    const reversal = mutant.language === 'python' ? '$&[::-1]' : '$&.reverse()';
    const reversed = { ...mutant, source: mutant.source.replace('maze.neighbours(cell)', reversal) };
    subtle.push({ ...mutant, witness }, reversed);
  }
  return subtle;
}

/** A trap from the random maze that a mutant got wrong, with every passage closed that it can do without. */
async function trapFrom(mutant, run) {
  const { maze, start, goal } = mutant.witness;
  const { rows, cols } = maze.grid;
  const costs = pairsIn(maze.grid).map((pair) => (maze.isLinked(...pair) ? maze.cost(...pair) : 0));
  const trapOf = (costs) => ({ rows, cols, start, goal, costs: textOf(costs) });
  for (const at of costs.keys()) {
    const closed = [caseOf(mutant.task, trapProblem(trapOf(costs.with(at, 0))))];
    if (wrongAmong(await run(mutant, closed), closed).length > 0) costs[at] = 0;
  }
  return trapOf(costs);
}

/** What one more catch of a mutant is worth, after so many. */
const worth = (catches) => 1 / (catches + 1) ** 2;

export async function breed(task, allMutants, earlier) {
  const random = new Random(1);
  const { run, forget, end } = standIns();
  const mutants = await subtleAmong(allMutants, task, run, earlier);

  /** Each with the mutants that it catches. */
  async function tried(traps) {
    const cases = traps.map((trap) => caseOf(task, trapProblem(trap)));
    const brood = traps.map((trap) => ({ trap, caught: [] }));
    for (const [index, mutant] of mutants.entries())
      for (const at of wrongAmong(await run(mutant, cases), cases)) brood[at].caught.push(index);
    forget();
    return brood;
  }

  const fresh = () => anyTrap(random, random.pick(SHAPES));
  const kept = await tried(
    Array.from({ length: TRAPS }, (_, index) => earlier[index] ?? withFewPaths(fresh)),
  );
  const catches = mutants.map((_, index) => kept.filter(({ caught }) => caught.includes(index)).length);
  const count = ({ caught }, change) => caught.forEach((index) => (catches[index] += change));
  const valueOf = ({ caught }) => caught.reduce((sum, index) => sum + worth(catches[index]), 0);
  function offer(child, place) {
    count(kept[place], -1);
    if (valueOf(child) >= valueOf(kept[place])) kept[place] = child;
    count(kept[place], 1);
  }

  for (const [index, mutant] of mutants.entries()) {
    if (catches[index] > 0 || !mutant.witness) continue;
    const [child] = await tried([await trapFrom(mutant, run)]);
    const values = kept.map(valueOf);
    offer(child, values.indexOf(Math.min(...values)));
  }
  for (let round = 1; round <= ROUNDS; round++) {
    // A child can replace only its own parent, so that the traps stay unlike each other.
    const children = [...kept, ...kept].map(({ trap, caught }) =>
      withFewPaths(caught.length > 0 ? () => childOf(random, trap) : fresh),
    );
    (await tried(children)).forEach((child, index) => offer(child, index % TRAPS));
    const fewest = catches.toSorted((one, other) => one - other).slice(0, 12);
    if (round % 25 === 0)
      console.log(`  ${task.id}: the rarest of ${mutants.length} mutants are caught ${fewest} times`);
  }
  end();
  return kept.map(({ trap }) => trap);
}

/** It goes on from the traps that there are. */
export async function breedTraps() {
  const traps = JSON.parse(readFileSync(FILE, 'utf8'));
  for (const task of ['dijkstra', 'astar'].map(taskOf)) {
    const mutants = KNOWN.filter((program) => program.task === task).flatMap(mutantsOf);
    traps[task.id] = await breed(task, mutants, traps[task.id] ?? []);
  }
  writeFileSync(FILE, JSON.stringify(traps));
}
