import * as v from 'valibot';
import { GENERATORS, SOLVERS } from '../algorithms/catalogue';
import { oneOf, type Field } from '../formats/fields';
import { MAX_RACE_SIDE, type RaceKind } from '../run/race';
import { changed, DEFAULT_SETUP, type Setup } from '../run/setup';
import { LINK_VERSION, SPEED, STEP, VERSION } from './explore-link';
import { Parameters, writeQuery } from './parameters';
import { readSetup, writeSetup } from './setup-parameters';

export const FEWEST_RUNNERS = 2;
export const MOST_RUNNERS = 4;
export const ENTRANTS = { generators: GENERATORS, solvers: SOLVERS };

const DEFAULT_SPEED = 50;
const DEFAULT_RACE_SETUP: Setup = { ...DEFAULT_SETUP, generator: 'kruskal', rows: 12, cols: 14, braid: 50 };
export const DEFAULT_RUNNERS: Record<RaceKind, string[]> = {
  generators: ['backtracker', 'prim', 'wilson'],
  solvers: ['bfs', 'dfs', 'astar'],
};

/** The whole state of the Compare screen. */
export interface CompareLink {
  kind: RaceKind;
  runners: readonly string[];
  setup: Setup;
  speed: number;
  step: number | 'end';
}

function runnersOf(kind: RaceKind): Field<string[]> {
  const rule = `${FEWEST_RUNNERS} to ${MOST_RUNNERS} different ${kind}, with commas between`;
  return v.pipe(
    v.string(),
    v.transform((text) => text.split(/\s*,\s*/)),
    v.array(oneOf(ENTRANTS[kind].map(({ id }) => id))),
    v.check(
      (ids) => ids.length >= FEWEST_RUNNERS && ids.length <= MOST_RUNNERS && new Set(ids).size === ids.length,
      rule,
    ),
  );
}

export function readCompareLink(query: string): CompareLink & { problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const kind = parameters.read('race', oneOf(['solvers', 'generators']), 'solvers' as const);
  const runners = parameters.read('with', runnersOf(kind), DEFAULT_RUNNERS[kind]);
  const speed = parameters.read('speed', SPEED, DEFAULT_SPEED);
  const step = parameters.read('step', STEP, 0);
  let setup = readSetup(parameters, DEFAULT_RACE_SETUP);
  const problems = parameters.problems();
  if (Math.max(setup.rows, setup.cols) > MAX_RACE_SIDE) {
    problems.push(`In the link, rows and cols can be at most ${MAX_RACE_SIDE} for a race.`);
    setup = changed(setup, { drawn: null, rows: DEFAULT_RACE_SETUP.rows, cols: DEFAULT_RACE_SETUP.cols });
  }
  return { kind, runners, setup, speed, step, problems };
}

export function writeCompareLink({ kind, runners, setup, speed, step }: CompareLink): string {
  const texts = {
    v: LINK_VERSION,
    race: kind,
    with: runners.join(','),
    ...writeSetup(setup),
    speed: `${speed}`,
    step: `${step}`,
  };
  const defaults = { ...writeSetup(DEFAULT_RACE_SETUP), speed: `${DEFAULT_SPEED}` };
  return `#/compare${writeQuery(texts, defaults, ['rows', 'cols', 'seed'])}`;
}
