import { Exercise } from '../../src/teaching/practice/exercise';

/** Every move of a task, with one wrong move before the first if the pupil slips. */
export function taskMoves({ activity, level }, seed, slips = false) {
  let exercise = Exercise.begin(activity, level, seed);
  const wrong = [...Array(9).keys()].find((move) => !(exercise.attempt(move) instanceof Exercise));
  const moves = slips ? [wrong] : [];
  for (; exercise.turn; exercise = exercise.attempt(exercise.turn.answer)) moves.push(exercise.turn.answer);
  return moves;
}
