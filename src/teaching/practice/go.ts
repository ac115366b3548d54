import { Exercise } from './exercise';
import { mistakeName } from './mistakes';
import type { Slip } from './practice-link';

/** What a learner did: tried a move, asked for help, or took a move back. */
export type Deed = number | 'help' | 'undo';

export interface WrongMove {
  move: number;
  name: string;
  why: string;
}

/** A learner's go at a task, so far. Undo takes back a move, but not the slips that came before it. */
export interface Go {
  exercise: Exercise;
  slips: readonly Slip[];
  /** The last wrong move of this turn. */
  wrong?: WrongMove;
  /** The last move, if it was shown rather than made. */
  shown?: string;
}

export function isPossible({ turn, frame }: Exercise, move: number): boolean {
  if (!turn) return false;
  return (
    turn.wants === 'number' || move < (turn.wants === 'cell' ? frame.board.flags.length : turn.wants.length)
  );
}

export function isHinted({ slips, exercise }: Go): boolean {
  return slips.some(({ turn, kind }) => kind === 'hint' && turn === exercise.moves.length);
}

export function moveInWords({ turn, frame }: Exercise, move: number): string {
  if (turn?.wants === 'cell') return frame.timeline.plan.grid.nameOf(move);
  if (turn && turn.wants !== 'number') return turn.wants[move];
  return turn?.row ? (move === turn.answer ? turn.row.text : 'another row') : `${move}`;
}

/** Help is first a hint, and then the move itself. */
export function goneOn(go: Go, deed: Deed): Go {
  const { exercise, slips } = go;
  const noting = (kind: Slip['kind']): Slip[] => [...slips, { turn: exercise.moves.length, kind }];
  if (deed === 'undo') return { exercise: exercise.previous ?? exercise, slips };
  if (!exercise.turn) return go;
  if (deed === 'help') {
    const { answer } = exercise.turn;
    if (!isHinted(go)) return { ...go, slips: noting('hint') };
    return { ...goneOn({ exercise, slips: noting('shown') }, answer), shown: moveInWords(exercise, answer) };
  }
  if (!isPossible(exercise, deed)) return go;
  const outcome = exercise.attempt(deed);
  if (outcome instanceof Exercise) return { exercise: outcome, slips };
  const [kind, why] = outcome;
  return { ...go, slips: noting(kind), wrong: { move: deed, name: mistakeName(kind, exercise.task), why } };
}
