import { byId, GENERATORS } from '../../algorithms/catalogue';
import { capitalised, counted } from '../../algorithms/words';
import { pictureOf, type Picture } from '../../drawing/picture';
import { DEFAULT_VIEW } from '../../drawing/view';
import { Parameters } from '../../links/parameters';
import type { Job } from '../../maze/job';
import { patiently } from '../../maze/memo';
import { Timeline } from '../../run/timeline';
import { TASKS } from '../practice/activities';
import {
  challengeFrame,
  CHALLENGES,
  HELP_IN_WORDS,
  openingSetup,
  outcomeOf,
  readChallengeWork,
  type Challenge,
} from '../practice/challenges';
import { Exercise } from '../practice/exercise';
import { deedsIn, goneOn, moveInWords, type Deed, type Go } from '../practice/go';
import { lineUp, suspectPicture, SUSPECTS } from '../practice/line-up';
import { MOVES, type PracticeChoice } from '../practice/practice-link';
import { scoreOf } from '../practice/score';
import { pictureShown } from '../practice/shown';
import type { Task } from '../practice/task';
import type { Mark, Replayed } from './mark';
import type { Notes } from './work';

function replayedDeed(before: Go, deed: Deed, after: Go): Replayed {
  const { exercise } = before;
  const { turn } = exercise;
  const isRight = typeof deed === 'number' ? after.exercise !== exercise : undefined;
  const help = after.exercise === exercise ? 'Asked for a hint' : `Was shown the move, ${after.shown}`;
  const rings: Picture['rings'] =
    typeof deed === 'number' && turn?.wants === 'cell'
      ? [{ cell: deed, symbol: isRight ? 'right' : 'wrong' }]
      : [];
  return {
    asked: turn?.prompt ?? '',
    did: typeof deed === 'number' ? moveInWords(exercise, deed) : deed === 'undo' ? 'Took a move back' : help,
    said: isRight === false && after.wrong ? `${after.wrong.name}. ${after.wrong.why}` : '',
    isRight,
    picture: () => pictureShown(exercise, rings),
    exercise,
  };
}

function* markingTask(task: Task, { level, seed }: PracticeChoice, notes: Notes): Job<Mark> {
  let go: Go = { exercise: Exercise.begin(task, level, seed), slips: [] };
  const replay: Replayed[] = [];
  for (const deed of deedsIn(notes)) {
    const next = goneOn(go, deed);
    if (next !== go) replay.push(replayedDeed(go, deed, next));
    go = next;
    yield;
  }
  const [of, isDone] = [go.exercise.moves.length, !go.exercise.turn];
  const { right, shown, mistakes } = scoreOf(of, go.slips, task);
  return {
    status: isDone ? 'done' : 'begun',
    right,
    of: isDone ? of : 0,
    share: isDone ? right / of : 0,
    summary: isDone
      ? `${right} of ${of} right first time${shown > 0 ? `, ${shown} shown` : ''}`
      : `${counted(of, 'move')} so far`,
    mistakes: mistakes.map(({ name, lesson }) => ({ name, slug: lesson })),
    replay,
  };
}

function markChallenge(challenge: Challenge, { level, seed }: PracticeChoice, parameters: Parameters): Mark {
  const { setup, help } = readChallengeWork(openingSetup(challenge, level, seed), parameters);
  const timeline = new Timeline(setup).record();
  const { isMet, says } = outcomeOf(challenge, timeline);
  const right = Number(isMet && help !== 'shown');
  const summary = isMet ? HELP_IN_WORDS[help].replace(/^Done |\.$/g, '') : 'not met yet';
  const verdict =
    isMet && help === 'shown' ? { did: 'Was shown an answer' } : { did: 'This maze', isRight: isMet };
  const picture = (): Picture => pictureOf(challengeFrame(challenge, timeline), DEFAULT_VIEW);
  return {
    status: isMet ? 'done' : 'begun',
    right,
    of: 1,
    share: right,
    summary: capitalised(summary),
    mistakes: [],
    replay: [{ asked: challenge.about, said: says, picture, ...verdict }],
  };
}

function markLineUp({ level, seed }: PracticeChoice, parameters: Parameters): Mark {
  const rounds = lineUp(level, seed);
  const nameOf = (id: string): string => byId(GENERATORS, id).name;
  const replay = parameters
    .read('moves', MOVES, [])
    .slice(0, rounds.length)
    .map((answer, round): Replayed => ({
      asked: 'Which generator made it?',
      did: answer < SUSPECTS.length ? nameOf(SUSPECTS[answer]) : 'none of them',
      said: `This is ${nameOf(rounds[round].generator)}.`,
      isRight: SUSPECTS[answer] === rounds[round].generator,
      picture: () => suspectPicture(rounds[round], level),
    }));
  const [right, of] = [replay.filter(({ isRight }) => isRight).length, rounds.length];
  return {
    status: replay.length === of ? 'done' : 'begun',
    right,
    of,
    share: right / of,
    summary: replay.length === of ? `${right} of ${of} named` : `${replay.length} of ${of} answered`,
    mistakes: right < replay.length ? [{ name: 'Took one generator for another', slug: 'seeing-bias' }] : [],
    replay,
  };
}

export function* markingPractice(choice: PracticeChoice, notes: Notes): Job<Mark> {
  const task = TASKS.find((each) => each === choice.activity);
  const challenge = CHALLENGES.find((each) => each === choice.activity);
  if (task) return yield* markingTask(task, choice, notes);
  const parameters = new Parameters(notes[0]);
  return yield* patiently(() =>
    challenge ? markChallenge(challenge, choice, parameters) : markLineUp(choice, parameters),
  );
}
