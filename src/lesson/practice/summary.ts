import { counted } from '../../algorithms/words';
import { MISTAKES, type MistakeKind } from './mistakes';
import type { Assignment, Slip } from './practice-link';

export interface Summary {
  headline: string;
  /** The most common first. */
  mistakes: { name: string; lesson: string; count: number }[];
  help: string;
}

export function summarise(moves: number, slips: readonly Slip[]): Summary {
  const countOf = (kind: Slip['kind']): number => slips.filter((slip) => slip.kind === kind).length;
  const missed = new Set(slips.map(({ turn }) => turn).filter((turn) => turn < moves)).size;
  const mistakes = (Object.keys(MISTAKES) as MistakeKind[]).map((kind) => ({
    ...MISTAKES[kind],
    count: countOf(kind),
  }));
  return {
    headline: `${moves - missed} of ${counted(moves, 'move')} right first time.`,
    mistakes: mistakes.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count),
    help: `Hints: ${countOf('hint')}. Moves shown: ${countOf('shown')}.`,
  };
}

/** For the learner to paste to a teacher. */
export function resultText({ activity, level, seed }: Assignment, lines: readonly string[]): string {
  return [
    `Mazewalk practice: ${activity.title}, level ${level}, seed ${seed}`,
    ...lines,
    'This is practice, not a secure grade.',
    '',
  ].join('\n');
}
