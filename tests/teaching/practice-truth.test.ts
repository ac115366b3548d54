import { beforeAll, expect, test } from 'vitest';
import { Random } from '../../src/graph/random';
import { TASKS } from '../../src/teaching/practice/activities';
import { Exercise } from '../../src/teaching/practice/exercise';
import { MISTAKES } from '../../src/teaching/practice/mistakes';
import { NAMES, SENTENCES, weigh } from '../support/practice-claims';
import { openBooks, range, REFEREES } from '../support/referees';

const SEEDS = Number(process.env.PRACTICE_SEEDS ?? 9);

/** Plays a task by random legal moves, tries every other move on the way, and weighs all that is said. */
function play(task, level, seed, record) {
  let exercise = Exercise.begin(task, level, seed);
  const { plan, setup } = exercise.frame.timeline;
  const books = openBooks(setup, plan);
  const chance = { firstCell: exercise.frame.board.marks.current, wall: () => exercise.turn.wall };
  const referee = REFEREES[task.id](books, chance);
  const random = new Random(seed);
  const blame = (words) =>
    record.faults.push(`level ${level}, seed ${seed}, after [${exercise.moves}]: ${words}`);
  const hear = (sentence) => {
    const { form, isTrue } = weigh(sentence, books);
    record.forms.add(form);
    if (!isTrue) blame(`${form ? 'False' : 'Unknown'}: ${sentence}`);
  };

  for (let legal = referee.next().value; legal; legal = referee.next(exercise.moves.at(-1)).value) {
    const { wants, prompt, hint } = exercise.turn;
    Object.assign(books, { legal, wants });
    [prompt, hint].forEach(hear);
    const moves =
      books.tries ??
      range(
        wants === 'cell'
          ? books.cells.length
          : wants === 'edge'
            ? books.passages.length
            : wants === 'number'
              ? Math.max(20, legal[0] + 20)
              : wants.length,
      );
    const outcomes = Object.fromEntries(moves.map((move) => [move, exercise.attempt(move)]));
    expect(moves.filter((move) => outcomes[move] instanceof Exercise)).toEqual(
      legal.toSorted((one, other) => one - other),
    );
    for (books.move of moves.filter((move) => !legal.includes(move))) {
      const [kind, why] = outcomes[books.move];
      record.kinds.add(kind);
      hear(why);
      if (!NAMES[MISTAKES[kind].name]?.(books)) blame(`Misnamed: ${MISTAKES[kind].name}. ${why}`);
    }
    if (legal.length > 1) record.choices++;
    exercise = outcomes[random.pick(legal)];
  }
  expect(exercise.turn).toBeUndefined();
  const { maze, path } = exercise.frame.board;
  Object.assign(books, { maze, line: [...path.view()] });
  hear(exercise.closing);
}

const EXPECTED = {
  backtracker: 'backed-early jumped left-stack revisited stayed',
  'hunt-and-kill': 'hunted-anywhere hunted-early revisited stayed',
  kruskal: 'made-loop skipped-join',
  bfs: 'jumped miscounted not-waiting out-of-turn relabelled stayed through-wall took-newest',
  dfs: 'backed-early jumped left-stack relabelled stayed through-wall took-oldest',
  'walk-back': 'counted-up jumped stayed through-wall',
  dijkstra: 'fewest-moves ignored-cost kept-label not-cheapest not-waiting wrong-sum',
  astar: 'fewest-moves ignored-cost kept-label not-lowest-f not-waiting only-g only-h wrong-sum',
  'adjacency-list': 'extra-edge missed-edge one-way',
  'adjacency-matrix': 'extra-edge missed-edge one-way wrong-weight',
  'bfs-table': 'jumped miscounted not-waiting out-of-turn relabelled stayed took-newest',
  'dijkstra-table': 'fewest-moves kept-label not-cheapest not-waiting raised-label wrong-sum',
  'dijkstra-boxes': 'fewest-moves kept-label not-cheapest not-waiting raised-label wrong-sum',
  'mst-prim': 'by-distance closed-cycle dearer-edge edge-again from-newest left-tree wrong-total',
  'mst-kruskal': 'closed-cycle dearer-edge edge-again kept-to-tree rejected-join wrong-total',
  diameter: 'looks-farthest miscounted not-farthest one-flood same-flood',
};

const records = {};
beforeAll(() => {
  for (const task of TASKS) {
    records[task.id] = { faults: [], forms: new Set(), kinds: new Set(), choices: 0 };
    for (const seed of range(SEEDS)) play(task, (seed % 3) + 1, seed, records[task.id]);
  }
}, SEEDS * 20_000);

test.each(TASKS)(
  '$id accepts just the legal moves, names each misconception, and says only what is true',
  ({ id }) => {
    const { faults, kinds, choices } = records[id];
    expect(faults.slice(0, 5)).toEqual([]);
    expect([...kinds].sort().join(' ')).toBe(EXPECTED[id]);
    if (!/^kruskal|adjacency/.test(id)) expect(choices).toBeGreaterThan(0);
  },
);

test('every kind of mistake is made, and every known sentence is said', () => {
  const all = (name) => new Set(Object.values(records).flatMap((record) => [...record[name]]));
  // Only the user's own graph has arrows, and own-practice.test.ts goes against them.
  expect(all('kinds').add('against-arrow')).toEqual(new Set(Object.keys(MISTAKES)));
  expect(all('forms')).toEqual(new Set(Object.keys(SENTENCES)));
});
