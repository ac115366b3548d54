import { pictureOf, type Picture } from '../../drawing/picture';
import { DEFAULT_VIEW } from '../../drawing/view';
import { Timeline } from '../../run/timeline';
import { TASKS } from './activities';
import { challengeFrame, CHALLENGES, initialSetup } from './challenges';
import { Exercise } from './exercise';
import { lineUp, lineUpPicture } from './line-up';
import { applyMove, type Progress } from './progress';
import { pictureShown } from './shown';
import type { Activity, Task } from './task';

/** Not the seed that a card opens, so that no picture gives an answer away. */
const SEED = 2;
const MOVES_SHOWN = 12;

function partlyDone(task: Task): Exercise {
  let progress: Progress = { exercise: Exercise.begin(task, 1, SEED), slips: [] };
  for (let moves = 0; moves < MOVES_SHOWN && progress.exercise.turn; moves++)
    progress = applyMove(progress, progress.exercise.turn.answer);
  return progress.exercise;
}

/** The picture on an activity's card. */
export function coverOf(activity: Activity): Picture {
  const task = TASKS.find((each) => each === activity);
  if (task) return { ...pictureShown(partlyDone(task), []), rings: [] };
  const challenge = CHALLENGES.find((each) => each === activity);
  if (!challenge) return lineUpPicture(lineUp(1, SEED)[0], 1);
  const timeline = new Timeline(initialSetup(challenge, 1, SEED)).record();
  return pictureOf(challengeFrame(challenge, timeline), DEFAULT_VIEW);
}
