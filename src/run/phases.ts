import type { Explanation, Scene } from '../algorithms/algorithm';
import { braiding } from '../algorithms/braid';
import { byId, GENERATORS, SOLVERS } from '../algorithms/catalogue';
import { scattering } from '../algorithms/costs';
import { diameter } from '../algorithms/diameter';
import { breadthFirst } from '../algorithms/solvers/bfs';
import { countingDown } from '../algorithms/solvers/walk-back';
import { counted } from '../algorithms/words';
import { forEachPassage } from '../maze/measures';
import type { Setup } from './setup';

export type PhaseId = 'carve' | 'braid' | 'costs' | 'solve' | 'walk-back' | 'find-a' | 'find-b' | 'longest';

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
  const twoFloods = { subject: 'diameter', caller: diameter } as const;

  const making = [phase('carve', 'Carve', 'maze', carving)];
  if (setup.braid > 0) making.push(phase('braid', 'Add loops', 'maze', braiding));

  if (setup.costs) making.push(phase('costs', 'Add costs', 'maze', scattering));
  const searching = setup.stopAtGoal || !solver.canGoOn ? solver : unstopped(solver, 'start');

  return [
    ...(setup.drawn ? [] : making),
    phase('solve', solver.verb, 'route', searching),
    phase('walk-back', 'Walk back', 'route', {
      ...solver.wayBack,
      numbers: solver.numbers,
    }),
    {
      id: 'find-a',
      title: 'Find A',
      about:
        'Flood from any cell, the root, and call a farthest cell A. Without loops, A is an end of a longest path.',
      algorithm: unstopped(breadthFirst, 'root'),
      origin: 'the root',
      ...twoFloods,
    },
    {
      id: 'find-b',
      title: 'Find B',
      about: 'Flood again, this time from A, and call a farthest cell B. Without loops, B is the other end.',
      algorithm: unstopped(breadthFirst, 'A'),
      origin: 'A',
      ...twoFloods,
    },
    {
      id: 'longest',
      title: 'Longest path',
      about: diameter.about,
      algorithm: countingDown,
      origin: 'A',
      ...twoFloods,
    },
  ];
}

function phase(id: PhaseId, title: string, subject: Phase['subject'], algorithm: Explanation): Phase {
  const { about } = algorithm;
  return { id, title, about, subject, algorithm, origin: 'the start' };
}

/** A search as it reads when it goes everywhere, from the named cell. */
function unstopped(search: Explanation, from: string): Explanation {
  const pseudocode = search.pseudocode
    .filter((line) => !line.includes('arrive'))
    .map(([text, ...labels]) => [text.replaceAll('start', from), ...labels] as const);
  return { ...search, pseudocode };
}

function carved({ board }: Scene): string {
  const cells = board.maze.grid.size;
  let passages = 0;
  forEachPassage(board.maze, () => passages++);
  return `The maze is carved: ${counted(cells, 'cell')} and ${counted(passages, 'passage')}, with exactly one route between any two cells.`;
}

/** Of a phase's algorithm and its caller, the one that yields steps with this label. */
export function ownerOf(phase: Phase, label: string): Explanation {
  const { caller, algorithm } = phase;
  return caller && label in caller.sentences ? caller : algorithm;
}
