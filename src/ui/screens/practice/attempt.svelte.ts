import { Parameters } from '../../../links/parameters';
import { asKind } from '../../../teaching/homework/work';
import { Exercise } from '../../../teaching/practice/exercise';
import { applyMove, isPossible, type Move, type Progress } from '../../../teaching/practice/progress';
import {
  MOVE,
  MOVES,
  SLIPS,
  writePracticeLink,
  writeSlips,
  type PracticeChoice,
} from '../../../teaching/practice/practice-link';
import type { Task } from '../../../teaching/practice/task';
import type { WorkPage } from '../../parts/homework/homework.svelte';

/** A learner's attempt at a task. In an assignment it is kept with their work, and otherwise in the address. */
export class Attempt {
  progress: Progress;
  readonly problems: string[] = [];
  /** Every move, wrong ones too. An assignment stores these. */
  private moves: Move[];

  constructor(
    private readonly choice: PracticeChoice,
    task: Task,
    parameters: Parameters,
    private readonly page?: WorkPage,
  ) {
    this.moves = asKind('task', page?.part)?.moves ?? [];
    const first = { exercise: Exercise.begin(task, choice.level, choice.seed), slips: [] };
    this.progress = $state.raw(
      page ? this.moves.reduce<Progress>(applyMove, first) : this.linked(first, parameters),
    );
  }

  get hash(): string {
    if (this.page) return writePracticeLink(this.choice);
    const { exercise, slips, wrong } = this.progress;
    return writePracticeLink(this.choice, {
      moves: exercise.moves.join(','),
      slips: writeSlips(slips),
      wrong: `${wrong?.move ?? ''}`,
    });
  }

  do(move: Move): void {
    if (move === 'undo' && !this.progress.exercise.previous) return;
    this.progress = applyMove(this.progress, move);
    this.moves = [...this.moves, move];
    this.page?.update(() => ({ kind: 'task', at: 0, seed: this.choice.seed, moves: this.moves }));
  }

  private linked(first: Progress, parameters: Parameters): Progress {
    const moves = parameters.read('moves', MOVES, []);
    const slips = parameters.read('slips', SLIPS, []);
    const wrongMove = parameters.read('wrong', MOVE, null);
    this.problems.push(...parameters.problems());
    let { exercise } = first;
    for (const move of moves) {
      const next = isPossible(exercise, move) && exercise.attempt(move);
      if (!(next instanceof Exercise)) break;
      exercise = next;
    }
    if (exercise.moves.length < moves.length)
      this.problems.push('In the link, moves has one that is not legal, so the task goes on from before it.');
    return {
      exercise,
      slips,
      wrong: wrongMove === null ? undefined : applyMove({ exercise, slips }, wrongMove).wrong,
    };
  }
}
