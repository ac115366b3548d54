import { braiding } from '../algorithms/braid.explain';
import { byId, GENERATORS, SOLVERS } from '../algorithms/catalogue';
import { scattering } from '../algorithms/costs.explain';
import { diameterIn } from '../algorithms/diameter.explain';
import type { Explanation, Scene } from '../algorithms/explanation';
import { nameWithHeuristic } from '../algorithms/heuristic';
import { floodingFrom } from '../algorithms/solvers/bfs.explain';
import { countingDown } from '../algorithms/solvers/walk-back.explain';
import { termsOf } from '../algorithms/terms';
import { counted } from '../algorithms/words';
import { heuristicOf } from './plan';
import type { Setup } from './setup';

export const PHASE_IDS = [
  'carve',
  'braid',
  'costs',
  'solve',
  'walk-back',
  'find-a',
  'find-b',
  'longest',
] as const;
export type PhaseId = (typeof PHASE_IDS)[number];

/** A part of the journey, as the views present it. */
export interface Phase {
  id: PhaseId;
  title: string;
  about: string;
  /** What the phase is working on, which decides the markers that are shown. */
  subject: 'maze' | 'route' | 'diameter';
  algorithm: Explanation;
  /** The algorithm that called it. Its pseudocode has a line labelled with this phase's id. */
  caller?: Explanation;
  /** What distances are measured from. */
  origin: string;
}

/** The phases that the setup's journey can pass through, in order. */
export function phasesOf(setup: Setup): Phase[] {
  const generator = byId(GENERATORS, setup.generator);
  const solver = byId(SOLVERS, setup.solver);
  const carving = {
    ...generator,
    sentences: { ...generator.sentences, carved },
  };
  const terms = termsOf(setup.drawn?.grid);
  const { a, b, cell } = terms;
  const diameter = diameterIn(terms);
  const twoFloods = { subject: 'diameter', caller: diameter } as const;

  const making = [described('carve', 'Carve', 'maze', carving)];
  if (setup.braid > 0) making.push(described('braid', 'Add loops', 'maze', braiding));

  if (setup.costs) making.push(described('costs', 'Add costs', 'maze', scattering));
  const heuristic = heuristicOf(setup);
  const searching = {
    ...solver,
    name: nameWithHeuristic(solver.name, heuristic),
    about: solver.heuristicOptions?.about(heuristic) ?? solver.about,
    pseudocode: (!setup.stopAtGoal && solver.goingOn) || solver.pseudocode,
  };

  return [
    ...(setup.drawn ? [] : making),
    described('solve', solver.verb, 'route', searching),
    described('walk-back', 'Walk back', 'route', {
      ...solver.wayBack,
      numbers: solver.numbers,
    }),
    {
      id: 'find-a',
      title: `Find ${a}`,
      about: `Flood from any ${cell}, the root, and call a farthest ${cell} ${a}. Without loops, ${a} is an end of a longest path.`,
      algorithm: floodingFrom('root'),
      origin: 'the root',
      ...twoFloods,
    },
    {
      id: 'find-b',
      title: `Find ${b}`,
      about: `Flood again, this time from ${a}, and call a farthest ${cell} ${b}. Without loops, ${b} is the other end.`,
      algorithm: floodingFrom(a),
      origin: a,
      ...twoFloods,
    },
    {
      id: 'longest',
      title: 'Longest path',
      about: diameter.about,
      algorithm: countingDown,
      origin: a,
      ...twoFloods,
    },
  ];
}

function described(id: PhaseId, title: string, subject: Phase['subject'], algorithm: Explanation): Phase {
  const { about } = algorithm;
  return { id, title, about, subject, algorithm, origin: 'the start' };
}

function carved({ grid }: Scene): string {
  return `The maze is carved: ${counted(grid.size, 'cell')} and ${counted(grid.size - 1, 'passage')}, with exactly one route between any two cells.`;
}

/** Of a phase's algorithm and its caller, the one that yields steps with this label. */
export function ownerOf(phase: Phase, label: string): Explanation {
  const { caller, algorithm } = phase;
  return caller && label in caller.sentences ? caller : algorithm;
}
