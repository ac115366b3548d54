import { wholeNumber } from '../../../formats/fields';
import type { Parameters } from '../../../links/parameters';
import { Exercise } from '../../../teaching/practice/exercise';
import { MISTAKES, type MistakeKind } from '../../../teaching/practice/mistakes';
import {
  MOVES,
  SLIPS,
  writePracticeLink,
  writeSlips,
  type Assignment,
  type Slip,
} from '../../../teaching/practice/practice-link';
import type { Task } from '../../../teaching/practice/task';

function isPossible({ turn, frame }: Exercise, move: number): boolean {
  if (!turn) return false;
  return (
    turn.wants === 'number' || move < (turn.wants === 'cell' ? frame.board.flags.length : turn.wants.length)
  );
}

interface WrongMove {
  move: number;
  name: string;
  why: string;
}

function explained(move: number, [kind, why]: readonly [MistakeKind, string]): WrongMove {
  return { move, name: MISTAKES[kind].name, why };
}

/** A learner's go at a task. Undo takes back a move, but not the slips that came before it. */
export class Attempt {
  exercise: Exercise;
  slips: readonly Slip[];
  /** The last wrong move of this turn. */
  wrong = $state.raw<WrongMove>();
  /** The last move, if it was shown rather than made. */
  shown = $state<string>();
  readonly problems: string[];

  constructor(
    private readonly assignment: Assignment,
    task: Task,
    parameters: Parameters,
  ) {
    const moves = parameters.read('moves', MOVES, []);
    this.slips = $state.raw(parameters.read('slips', SLIPS, []));
    const wrongMove = parameters.read('wrong', wholeNumber(0, 9999), null);
    this.problems = parameters.problems();

    let exercise = Exercise.begin(task, assignment.level, assignment.seed);
    for (const move of moves) {
      const next = isPossible(exercise, move) && exercise.attempt(move);
      if (!(next instanceof Exercise)) break;
      exercise = next;
    }
    if (exercise.moves.length < moves.length)
      this.problems.push('In the link, moves has one that is not legal, so the task goes on from before it.');
    this.exercise = $state.raw(exercise);
    if (wrongMove === null || !isPossible(exercise, wrongMove)) return;
    const outcome = exercise.attempt(wrongMove);
    if (!(outcome instanceof Exercise)) this.wrong = explained(wrongMove, outcome);
  }

  get hash(): string {
    return writePracticeLink(this.assignment, {
      moves: this.exercise.moves.join(','),
      slips: writeSlips(this.slips),
      wrong: `${this.wrong?.move ?? ''}`,
    });
  }

  get isHinted(): boolean {
    return this.slips.some(({ turn, kind }) => kind === 'hint' && turn === this.exercise.moves.length);
  }

  play(move: number): void {
    const outcome = this.exercise.attempt(move);
    if (outcome instanceof Exercise) return this.moveTo(outcome);
    this.note(outcome[0]);
    this.wrong = explained(move, outcome);
  }

  /** First a hint, and then the move itself. */
  help(): void {
    const { turn } = this.exercise;
    if (!turn) return;
    if (!this.isHinted) return this.note('hint');
    this.note('shown');
    const { grid } = this.exercise.frame.timeline.plan;
    this.play(turn.answer);
    this.shown =
      turn.wants === 'cell'
        ? grid.nameOf(turn.answer)
        : turn.wants === 'number'
          ? `${turn.answer}`
          : turn.wants[turn.answer];
  }

  undo(): void {
    this.moveTo(this.exercise.previous ?? this.exercise);
  }

  private note(kind: Slip['kind']): void {
    this.slips = [...this.slips, { turn: this.exercise.moves.length, kind }];
  }

  private moveTo(exercise: Exercise): void {
    this.exercise = exercise;
    this.wrong = this.shown = undefined;
  }
}
