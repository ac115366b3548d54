import { finish } from '../../src/maze/job';
import { isRightOption } from '../../src/teaching/lessons/judge';
import { openingState, writeStopQuery } from '../../src/teaching/lessons/lesson-link';
import { Staging } from '../../src/teaching/lessons/staging';
import { asCells, asNumber } from '../../src/teaching/lessons/values';
import { Exercise } from '../../src/teaching/practice/exercise';

/** Every move of a task, with one wrong move before the first if the pupil slips. */
export function taskNotes({ activity, level }, seed, slips = false) {
  let exercise = Exercise.begin(activity, level, seed);
  const wrong = [...Array(9).keys()].find((move) => !(exercise.attempt(move) instanceof Exercise));
  const notes = slips ? [`${wrong}`] : [];
  for (; exercise.turn; exercise = exercise.attempt(exercise.turn.answer))
    notes.push(`${exercise.turn.answer}`);
  return notes;
}

/** Every stop seen, and every question answered rightly. */
export function lessonNotes({ stops }) {
  return stops.flatMap((stop, index) => {
    const { question } = stop;
    if (!question) return [`${index + 1}`];
    const staging = finish(Staging.recording(stop));
    const answers = {
      task: () => null,
      cell: () => staging.value(question.right, asCells)[0],
      number: () => staging.value(question.right, asNumber),
      choice: () => question.options.findIndex((option) => isRightOption(staging, option)),
    };
    const state = {
      ...openingState(stop),
      answer: answers[question.kind](),
      setup: question.example ?? stop.mazes[0].setup,
    };
    return [`${index + 1}`, `${index + 1}?${writeStopQuery(stop, state)}`];
  });
}
