import { Parameters } from '../../../links/parameters';
import { asKind } from '../../../teaching/homework/work';
import { Exercise } from '../../../teaching/practice/exercise';
import { goneOn, isPossible, type Deed, type Go } from '../../../teaching/practice/go';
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

/** A learner's go at a task. In an assignment it is kept with their work, and otherwise in the address. */
export class Attempt {
  go: Go;
  readonly problems: string[] = [];
  /** In an assignment, all that has been done. */
  private moves: Deed[];

  constructor(
    private readonly choice: PracticeChoice,
    task: Task,
    parameters: Parameters,
    private readonly page?: WorkPage,
  ) {
    this.moves = asKind('task', page?.part)?.moves ?? [];
    const first = { exercise: Exercise.begin(task, choice.level, choice.seed), slips: [] };
    this.go = $state.raw(page ? this.moves.reduce<Go>(goneOn, first) : this.linked(first, parameters));
  }

  get hash(): string {
    if (this.page) return writePracticeLink(this.choice);
    const { exercise, slips, wrong } = this.go;
    return writePracticeLink(this.choice, {
      moves: exercise.moves.join(','),
      slips: writeSlips(slips),
      wrong: `${wrong?.move ?? ''}`,
    });
  }

  do(deed: Deed): void {
    if (deed === 'undo' && !this.go.exercise.previous) return;
    this.go = goneOn(this.go, deed);
    this.moves = [...this.moves, deed];
    this.page?.update(() => ({ kind: 'task', at: 0, seed: this.choice.seed, moves: this.moves }));
  }

  private linked(first: Go, parameters: Parameters): Go {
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
      wrong: wrongMove === null ? undefined : goneOn({ exercise, slips }, wrongMove).wrong,
    };
  }
}
