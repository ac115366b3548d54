// Whether a stop can be shown, as it was written or after a learner's change.
import { MOST_BEADS } from '../../algorithms/hanging';
import { InputError } from '../../formats/input-error';
import type { Job } from '../../graph/job';
import { patiently } from '../../graph/memo';
import { isTree, measure } from '../../maze/measures';
import type { Setup } from '../../run/setup';
import { judge } from './judge';
import type { Stop } from './lesson';
import { censusOf } from './slow-facts';
import { Staging } from './staging';
import { asCells } from './values';

/** Throws an InputError where the stop cannot be shown with the staging's maze. */
export function checkPicture(staging: Staging): void {
  const { at, play, mazes, mark, prose, aside, view, proof, title } = staging.stop;
  mazes.forEach(({ caption }, index) => {
    const opening = staging.position(at, index);
    if (play && staging.position(play, index) <= opening) {
      throw new InputError(
        'The moment to play to must come after the one that the stop opens at.',
        play.line,
      );
    }
    if (caption) staging.fill(caption);
  });
  if (mark) staging.value(mark, asCells);
  staging.fill(prose);
  staging.afterwards();
  if (aside) staging.fill(aside.text);

  const { maze } = staging.frame(at).board;
  if (view.form === 'beads' && maze.grid.size > MOST_BEADS) {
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
    yield* patiently(() => checkPicture(staging));
    const { question } = stop;
    if (question && setup !== stop.mazes[0].setup) yield* patiently(() => judge(staging, question));
    return staging;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Works out ahead of time whatever an answer or the reveal would otherwise wait for. */
export function* rehearsing(staging: Staging): Job {
  const { question, census, at } = staging.stop;
  if (census) yield* patiently(() => censusOf(staging.frame(at), census));
  if (!question || question.kind === 'task') return;
  try {
    yield* patiently(() => [judge(staging, question), staging.fill(question.because)]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
