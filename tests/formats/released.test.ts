// What users may have stored, as version 1 wrote it. These texts are never rewritten: later code must read them.
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { readMaze } from '../../src/formats/mazes/read-maze';
import { PREFERENCES_FORMAT } from '../../src/formats/preferences';
import { finish } from '../../src/graph/job';
import { readCompareLink } from '../../src/links/compare-link';
import { readExploreLink } from '../../src/links/explore-link';
import { Parameters } from '../../src/links/parameters';
import { readLabLink } from '../../src/teaching/lab/lab-link';
import { checkLesson } from '../../src/teaching/lessons/check-lesson';
import { judge } from '../../src/teaching/lessons/judge';
import { readStopLink } from '../../src/teaching/lessons/lesson-link';
import { PROGRESS_FORMAT } from '../../src/teaching/lessons/progress';
import { readLesson } from '../../src/teaching/lessons/read-lesson';
import { StopRun } from '../../src/teaching/lessons/stop-run';
import { asCells } from '../../src/teaching/lessons/values';
import { initialSetup } from '../../src/teaching/practice/challenges';
import { Exercise } from '../../src/teaching/practice/exercise';
import { lineUp } from '../../src/teaching/practice/line-up';
import { MOVES, readPracticeChoice, SLIPS } from '../../src/teaching/practice/practice-link';
import { readCodeLink } from '../../src/teaching/programs/code-link';
import { CODE } from '../../src/teaching/worksheets/code';
import { makeSheets } from '../../src/teaching/worksheets/sheets';
import { readWorksheetLink } from '../../src/teaching/worksheets/worksheet-link';
import { passagesOf } from '../support/brute-force';
import { LESSONS } from '../support/lessons';
import { RELEASED_LESSON, RELEASED_LINKS } from '../support/released';

const queryOf = (name) => RELEASED_LINKS[name].split('?')[1];

function expectStoredMaze(maze) {
  expect(passagesOf(maze).map(String).sort()).toEqual(['0,1', '1,2', '1,4', '4,5']);
  expect([maze.cost(1, 4), maze.cost(0, 1), maze.isBlocked(3)]).toEqual([7, 1, true]);
}

test('a link with a drawn maze', () => {
  const link = readExploreLink(
    'v=1&maze=2x3.Y2RmYGFkAEJ2BiBgBGIA&solver=dijkstra&goal=c1,c2&zoom=30&at=b1&shift=0.25,0&step=4',
  );
  expectStoredMaze(link.setup.drawn);
  expect(link).toMatchObject({
    problems: [],
    setup: { solver: 'dijkstra', goals: ['c1', 'c2'] },
    zoom: { size: 30, row: 0.5, col: 1.75 },
    step: 4,
  });
});

test('a maze as JSON', () => {
  const { maze, start, goals } = readMaze(
    '{"version":1,"rows":2,"cols":3,"passages":[[0,1],[1,2],[1,4,7],[4,5]],"blocked":[3],"start":0,"goals":[2,5]}',
  );
  expectStoredMaze(maze);
  expect([start, goals]).toEqual([0, [2, 5]]);
});

test('progress and preferences', () => {
  expect(PROGRESS_FORMAT.read('{"version":1,"lessons":{"flood":{"stop":3,"done":true}}}').lessons).toEqual({
    flood: { stop: 3, done: true },
  });
  expect(PREFERENCES_FORMAT.read('{"version":1,"theme":"dark","singleKeys":false}')).toEqual({
    theme: 'dark',
    singleKeys: false,
  });
});

describe('a lesson file', () => {
  const lesson = checkLesson(RELEASED_LESSON);
  const [drawn, priced, task, beside, beads, census] = lesson.stops;
  const said = (stop, text) => finish(StopRun.record(stop)).fill(text).trim();
  function reply(stop, answer, setup?) {
    const { isRight, feedback } = judge(finish(StopRun.record(stop, setup)), stop.question, answer);
    return [isRight, feedback.trim()];
  }

  test('its front matter', () => {
    expect(lesson).toMatchObject({
      title: 'Everything: one of each',
      summary: 'A lesson with every kind of block and setting.',
      class: 'longest-path',
      minutes: 12,
      practice: 'diameter',
      cover: 1,
      notes: {
        aim: 'Learners read distances.',
        misconception: 'Near on the page is near in the maze.',
        discuss: 'Why does the flood go round?',
        exit: 'How far is c1?',
        answer: 'Four moves.',
      },
    });
  });

  test('its figures', () => {
    expect(lesson.stops.map((stop) => said(stop, stop.prose))).toEqual([
      'From **a1** to **b1** is *5 moves*, in \\{braces} and `{code}`. See [Explore](#/explore).',
      'The route costs 11.',
      'The route takes 3 moves.',
      'So far 10 of 20, or 50%. The peaks are 6,\n19 and 5, and then 5 are examined.',
      'From **a2** to **e4** is 10 moves; **a2** and **e4** hang from **c2**.',
      'There are 192 mazes.',
    ]);
    expect(said(drawn, drawn.aside.text)).toBe('It has 6 cells to fill.');
    expect(finish(StopRun.record(drawn)).value(drawn.mark, asCells).toSorted()).toEqual([1, 3]);
  });

  test('its moments', () => {
    const positions = lesson.stops.map((stop) =>
      [stop.at, stop.play].filter(Boolean).map((moment) => finish(StopRun.record(stop)).position(moment)),
    );
    expect(positions).toEqual([[1, 5], [20], [15], [22, 56], [171], [0]]);
  });

  test('its settings', () => {
    expect(drawn).toMatchObject({
      view: { form: 'picture', ramp: 'viridis', numbers: false, turned: true, code: 'typescript' },
      speed: 2,
      show: ['narration', 'code', 'list', 'counters'],
      hide: ['root', 'legend'],
      wall: [0, 1],
      checks: [{ text: 'moves(start, goal) = 5' }, { text: 'loops = 0 and pieces = 1' }],
    });
    expect(passagesOf(task.mazes[0].setup.drawn).map(String).sort()).toEqual([
      '0,3',
      '1,2',
      '1,4',
      '3,4',
      '4,5',
    ]);
    const shared = {
      rows: 4,
      cols: 5,
      braid: 50,
      costs: true,
      solver: 'dfs',
      start: 'centre',
      goals: ['a1', 'e4'],
      root: 'top-right',
      stopAtGoal: false,
      order: 'wsen',
      drawn: null,
    };
    expect(beside).toMatchObject({
      allow: ['pair', 'root', 'corners', 'new-maze'],
      mazes: [
        { caption: { text: 'Prim' }, setup: { ...shared, generator: 'prim', seed: 11 } },
        { caption: { text: 'Backtracker' }, setup: { ...shared, generator: 'backtracker', seed: 11 } },
        { caption: { text: 'Wilson' }, setup: { ...shared, generator: 'wilson', seed: 12 } },
      ],
    });
    expect([task.allow, beads.view.form, beads.proof, census.census]).toEqual([
      ['walls', 'start', 'goal'],
      'beads',
      'swap',
      500,
    ]);
  });

  test('its questions and its task', () => {
    expect([3, 1, 5].map((cell) => reply(drawn, cell))).toEqual([
      [true, 'It is the only way out.'],
      [false, 'A wall stands before **b1**.'],
      [false, 'Look beside **a1**.'],
    ]);
    expect([11, 12, 5, 13].map((number) => reply(priced, number))).toEqual([
      [true, 'It costs 11.'],
      [true, expect.stringContaining('It costs 11.')],
      [false, 'That counts moves.'],
      [false, 'Add the costs.'],
    ]);
    expect([0, 1].map((option) => reply(census, option))).toEqual([
      [false, 'Look again.'],
      [true, 'Four cells choose between two ways.'],
    ]);
    expect([reply(task, 0), reply(task, 0, task.question.example)]).toEqual([
      [false, 'Nothing is shorter yet.'],
      [true, 'They are side by side.'],
    ]);
  });
});

test('links to lessons', () => {
  const stopOf = (name) => {
    const [, slug, number] = /lesson\/(.+)\/(\d+)/.exec(RELEASED_LINKS[name]);
    return readLesson(LESSONS.find((lesson) => lesson.slug === slug).source).stops[number - 1];
  };
  expect(readStopLink(stopOf('answered'), queryOf('answered'))).toMatchObject({
    problems: [],
    display: { isPresenting: true },
    state: { beat: 1, answer: 0 },
  });
  const { state, problems } = readStopLink(stopOf('edited'), queryOf('edited'));
  // The learner has opened the wall between d2 and d3.
  expect([problems, state.beat, state.speed, state.setup.drawn.isLinked(9, 15)]).toEqual([[], 1, 5, true]);

  const slugs = `maze-is-a-tree coin-flips random-walk hunt-and-kill backtracker flood walk-back loops longest-path
    why-two-floods when-two-floods-fail seeing-bias what-is-fair queue-or-stack break-bfs dijkstra a-star`;
  expect(LESSONS.map(({ slug }) => slug)).toEqual(expect.arrayContaining(slugs.split(/\s+/)));
});

// The work in a challenge or a line-up is read by its screen, and so pinned in tests/browser/released.spec.ts.
describe('links to practice', () => {
  const assignmentOf = (name) => readPracticeChoice(new Parameters(queryOf(name)));

  test.each([
    ['task', 'diameter', 2, 3, [8], '0 hint, 0 shown, 1 one-flood'],
    ['search', 'bfs', 1, 11, [4, 1, 1], '0 hint, 0 shown, 1 hint, 1 shown, 2 hint, 2 shown'],
  ])('%s', (name, id, level, seed, moves, slips) => {
    const choice = assignmentOf(name);
    expect(choice).toMatchObject({ activity: { id }, level, seed });
    const parameters = new Parameters(queryOf(name));
    const exercise = parameters
      .read('moves', MOVES, [])
      .reduce((sofar, move) => sofar.attempt(move), Exercise.begin(choice.activity, level, seed));
    expect(exercise.moves).toEqual(moves);
    expect(
      parameters
        .read('slips', SLIPS, [])
        .map(({ turn, kind }) => `${turn} ${kind}`)
        .join(', '),
    ).toBe(slips);
  });

  test('a challenge', () => {
    const { activity, level, seed } = assignmentOf('challenge');
    expect(activity.id).toBe('fool-greedy');
    expect(initialSetup(activity, level, seed)).toMatchObject({
      generator: 'wilson',
      rows: 4,
      cols: 4,
      seed: 4,
      solver: 'greedy',
    });
  });

  test('a line-up', () => {
    const { activity, level, seed } = assignmentOf('line-up');
    expect(activity.id).toBe('name-the-generator');
    expect(lineUp(level, seed).map(({ generator, rows, seed }) => `${generator} ${rows} ${seed}`)).toEqual([
      'sidewinder 20 485768',
      'binary-tree 20 623636',
      'division 20 455888',
      'backtracker 20 897915',
      'prim 20 714942',
      'division 20 972543',
      'backtracker 20 58911',
    ]);
  });
});

test('a link to Code, and saved drafts', () => {
  expect(
    readCodeLink('v=1&task=bfs&lang=javascript&rows=3&program=29.SyvNSy7JzM9TKM7PKUvVyE2sStVUqK5V0NdXOLwSAA'),
  ).toMatchObject({
    problems: [],
    task: { id: 'bfs' },
    language: 'javascript',
    setup: { rows: 3, cols: 5, seed: 10 },
    source: 'function solve(maze) {} // é',
  });
});

test('links to Compare', () => {
  expect(readCompareLink(queryOf('solvers'))).toMatchObject({
    problems: [],
    kind: 'solvers',
    runners: ['dijkstra', 'astar', 'greedy'].map((id) => ({ id, estimate: 'moves', weight: 1 })),
    speed: 10,
    step: 25,
    setup: {
      generator: 'wilson',
      rows: 6,
      cols: 7,
      seed: 9,
      braid: 30,
      costs: true,
      start: 'b2',
      goals: ['g5'],
    },
  });
  // What a link leaves out is pinned too: Compare has defaults of its own.
  expect(readCompareLink(queryOf('generators'))).toMatchObject({
    problems: [],
    kind: 'generators',
    runners: ['eller', 'division'].map((id) => ({ id, estimate: 'moves', weight: 1 })),
    speed: 50,
    step: 12,
    setup: { generator: 'kruskal', rows: 5, cols: 5, seed: 2, braid: 50, costs: false },
  });
});

test('a link to the lab', () => {
  expect(readLabLink(queryOf('lab'))).toMatchObject({
    problems: [],
    link: {
      generators: ['sidewinder', 'wilson'],
      rows: 6,
      cols: 9,
      count: 40,
      censusCount: 300,
      seed: 8,
      view: 'routes',
      trait: 'diameter',
      shown: 'wilson',
      asTable: true,
    },
  });
});

test.each([
  ['bfs', 'B3F-HTF', 'B5F-7MC', { generator: 'kruskal', rows: 4, cols: 5, seed: 18305, braid: 50 }],
  ['diameter', 'D93-GNX', 'DXW-5F2', { generator: 'wilson', rows: 6, cols: 6, seed: 85991, start: 'centre' }],
  ['backtracker', 'CJG-5F4', 'CDM-XWN', { generator: 'backtracker', rows: 5, cols: 5, seed: 176766 }],
  [
    'dijkstra',
    'K6P-WR5',
    'KMJ-RH2',
    { generator: 'kruskal', rows: 4, cols: 4, seed: 58692, braid: 100, costs: true },
  ],
  [
    'puzzle',
    'P57-36N',
    'PW8-PDM',
    { generator: 'wilson', rows: 17, cols: 17, seed: 39173, start: 'a16', goals: ['q17'] },
  ],
])('a link to %s worksheets, and the code on a printed one', (id, first, second, setup) => {
  const { task, variants, seed, hasKeys, problems } = readWorksheetLink(
    queryOf('worksheet').replace('bfs', id),
  );
  expect([task.id, hasKeys, problems]).toEqual([id, false, []]);
  expect(finish(makeSheets(task, variants, seed)).map(({ code }) => code)).toEqual([first, second]);
  expect(v.parse(CODE, first)).toMatchObject(setup);
});
