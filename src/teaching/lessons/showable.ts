// Whether a stop can be shown, as it was written or after a learner's change.
import { MOST_BEADS } from '../../drawing/view';
import { InputError } from '../../formats/input-error';
import type { Job } from '../../graph/job';
import { isTree, measure } from '../../graph/measures';
import type { Setup } from '../../run/setup';
import { judging } from './judge';
import type { Stop } from './lesson';
import { censusOf } from './cached-facts';
import { Staging } from './staging';
import { asCells } from './values';

/** Throws an InputError if the stop cannot be shown with the run's maze. */
export function* checkingPicture(run: Staging): Job {
  const { at, play, mazes, mark, prose, afterwards, aside, view, proof, title } = run.stop;
  for (const [index, { caption }] of mazes.entries()) {
    const opening = yield* run.finding(at, index);
    if (play && (yield* run.finding(play, index)) <= opening) {
      throw new InputError(
        'The moment to play to must come after the one that the stop opens at.',
        play.line,
      );
    }
    if (caption) yield* run.filling(caption);
  }
  if (mark) yield* run.evaluating(mark, asCells);
  yield* run.filling(prose);
  if (afterwards) yield* run.filling(afterwards, undefined, play);
  if (aside) yield* run.filling(aside.text);

  const { maze } = run.frame(at).board;
  if (view.form === 'beads' && maze.size > MOST_BEADS) {
    throw new InputError(`Beads are shown for up to ${MOST_BEADS} cells.`, title.line);
  }
  if (proof && (view.form !== 'beads' || !isTree(measure(maze)))) {
    throw new InputError('The proof needs "view: beads", and a finished maze with no loops.', title.line);
  }
}

/** Records the stop and warms its caches. Null if its moments or figures do not exist with that setup. */
export function* stagingWith(stop: Stop, setup: Setup): Job<Staging | null> {
  const run = yield* Staging.recording(stop, setup);
  try {
    yield* checkingPicture(run);
    const { question } = stop;
    if (question && setup !== stop.mazes[0].setup) yield* judging(run, question);
    return run;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Warms the caches, so that an answer or a reveal gets its feedback at once. */
export function* preparingAnswer(run: Staging): Job {
  const { question, census, at } = run.stop;
  if (census) yield* censusOf(run.frame(at), census);
  if (!question || question.kind === 'task') return;
  try {
    yield* judging(run, question);
    yield* run.filling(question.because);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
