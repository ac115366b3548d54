// Whether a stop can be shown, as it was written or after a learner's change.
import { MOST_BEADS } from '../../drawing/view';
import { InputError } from '../../formats/input-error';
import type { Job } from '../../graph/job';
import { isTree, measure } from '../../graph/measures';
import type { Setup } from '../../run/setup';
import { judging } from './judge';
import type { Stop } from './lesson';
import { censusOf } from './slow-facts';
import { Staging } from './staging';
import { asCells } from './values';

/** Throws an InputError where the stop cannot be shown with the staging's maze. */
export function* checkingPicture(staging: Staging): Job {
  const { at, play, mazes, mark, prose, afterwards, aside, view, proof, title } = staging.stop;
  for (const [index, { caption }] of mazes.entries()) {
    const opening = yield* staging.finding(at, index);
    if (play && (yield* staging.finding(play, index)) <= opening) {
      throw new InputError(
        'The moment to play to must come after the one that the stop opens at.',
        play.line,
      );
    }
    if (caption) yield* staging.filling(caption);
  }
  if (mark) yield* staging.evaluating(mark, asCells);
  yield* staging.filling(prose);
  if (afterwards) yield* staging.filling(afterwards, undefined, play);
  if (aside) yield* staging.filling(aside.text);

  const { maze } = staging.frame(at).board;
  if (view.form === 'beads' && maze.size > MOST_BEADS) {
    throw new InputError(`Beads are shown for up to ${MOST_BEADS} cells.`, title.line);
  }
  if (proof && (view.form !== 'beads' || !isTree(measure(maze)))) {
    throw new InputError('The proof needs "view: beads", and a finished maze with no loops.', title.line);
  }
}

/** The stop, ready to show at once. Null where its moments or figures would not exist with that setup. */
export function* stagingWith(stop: Stop, setup: Setup): Job<Staging | null> {
  const staging = yield* Staging.recording(stop, setup);
  try {
    yield* checkingPicture(staging);
    const { question } = stop;
    if (question && setup !== stop.mazes[0].setup) yield* judging(staging, question);
    return staging;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Works out ahead of time whatever an answer or the reveal would otherwise wait for. */
export function* preparingAnswer(staging: Staging): Job {
  const { question, census, at } = staging.stop;
  if (census) yield* censusOf(staging.frame(at), census);
  if (!question || question.kind === 'task') return;
  try {
    yield* judging(staging, question);
    yield* staging.filling(question.because);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
