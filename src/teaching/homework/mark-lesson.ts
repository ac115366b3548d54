import { listed, numeral } from '../../algorithms/words';
import type { Picture } from '../../drawing/picture';
import type { Job } from '../../maze/job';
import { Memo, patiently } from '../../maze/memo';
import { Cursor, type Frame } from '../../run/cursor';
import type { Setup } from '../../run/setup';
import type { Span } from '../../run/timeline';
import { obstacleToTable, searchAt } from '../../run/trace-table';
import { changesBetween } from '../lessons/changes';
import { judge } from '../lessons/judge';
import type { Lesson, Question, Stop } from '../lessons/lesson';
import { readStopLink } from '../lessons/lesson-link';
import { plainText } from '../lessons/markdown';
import { stagingWith } from '../lessons/showable';
import { Staging } from '../lessons/staging';
import { stopPicture } from '../lessons/stop-picture';
import { NOT_BEGUN, type Mark, type Replayed } from './mark';
import type { Notes } from './work';

/** A whole class gives its answers on the same mazes. */
const stagings = new Memo<Stop, Staging>(new WeakMap());

/** Null where the maze has a change that the stop does not allow. */
function* stagingOf(stop: Stop, setup: Setup): Job<Staging | null> {
  const written = stop.mazes[0].setup;
  if (setup === written) return yield* patiently(() => stagings.get(stop, () => Staging.recording(stop)));
  const changes = yield* patiently(() => changesBetween(written, setup));
  const isAllowed = changes.every(({ controls }) => controls.some((control) => stop.allow.includes(control)));
  return isAllowed ? yield* stagingWith(stop, setup) : null;
}

function answerInWords(staging: Staging, question: Question, answer: number): string {
  if (question.kind === 'task')
    return (
      listed(changesBetween(staging.stop.mazes[0].setup, staging.setup).map(({ words }) => words)) ||
      'no change'
    );
  if (question.kind === 'choice') return plainText(staging.fill(question.options[answer].text));
  return question.kind === 'cell' ? staging.timelines[0].plan.grid.nameOf(answer) : numeral(answer);
}

function frameOf(stop: Stop, staging: Staging): Frame {
  return new Cursor(staging.timelines[0]).seek(staging.position(stop.at));
}

/** A replay makes its table in one go, so only a small one. */
const MOST_CELLS_TRACED = 100;

function tracedAt(stop: Stop, staging: Staging): Span | undefined {
  const { grid } = staging.timelines[0].plan;
  if (!stop.show.includes('trace') || grid.size > MOST_CELLS_TRACED) return undefined;
  const search = searchAt(frameOf(stop, staging));
  return search && !obstacleToTable(grid, search.algorithm) ? search : undefined;
}

/** One note on a stop's question. A reveal is neither right nor wrong. */
function* replaying(stop: Stop, question: Question, query: string): Job<Replayed | undefined> {
  const { state, problems } = readStopLink(stop, query);
  const staging = state && problems.length === 0 && (yield* stagingOf(stop, state.setup));
  if (!staging || (state.beat === 0 && state.answer === null && question.kind !== 'task')) return undefined;
  return yield* patiently(() => {
    const [asked, answer] = [staging.fill(question.prompt), state.answer ?? 0];
    const plain = (): Picture => stopPicture(stop, frameOf(stop, staging));
    const traced = tracedAt(stop, staging);
    if (state.beat > 0) return { asked, did: 'Revealed it, or played on', said: '', picture: plain, traced };
    const { isRight, feedback } = judge(staging, question, answer);
    const rings: Picture['rings'] =
      question.kind === 'cell' ? [{ cell: answer, symbol: isRight ? 'right' : 'wrong' }] : [];
    return {
      asked,
      did: answerInWords(staging, question, answer),
      said: feedback,
      isRight,
      picture: () => ({ ...plain(), rings }),
      traced,
    };
  });
}

/** A lesson is done once every stop has been seen, and every question has had an answer of the pupil's own. */
export function* markingLesson({ stops }: Lesson, slug: string, notes: Notes): Job<Mark> {
  const mark: Mark = { ...NOT_BEGUN, mistakes: [], replay: [] };
  const openStops: number[] = [];
  let answered = 0;
  for (const [index, stop] of stops.entries()) {
    const [{ question }, number] = [stop, index + 1];
    const tries: Replayed[] = [];
    for (const note of notes.filter((each) => each.startsWith(`${number}?`))) {
      const tried = question && (yield* replaying(stop, question, note.slice(note.indexOf('?') + 1)));
      if (tried) tries.push(tried);
    }
    const isAnswered = tries.some(({ isRight }) =>
      question?.kind === 'task' ? isRight : isRight !== undefined,
    );
    if (question ? !isAnswered : !notes.includes(`${number}`)) openStops.push(number);
    answered += Number(isAnswered);
    mark.of += Number(question !== undefined);
    mark.right += Number(tries[0]?.isRight === true);
    mark.replay.push(...tries.map((tried) => ({ ...tried, asked: `Stop ${number}: ${tried.asked}` })));
    if (tries[0]?.isRight === false)
      mark.mistakes.push({ name: `Missed: ${plainText(tries[0].asked)}`, slug, stop: number });
    yield;
  }
  const isDone = openStops.length === 0;
  // A task allows any number of tries.
  const hasTask = stops.some(({ question }) => question?.kind === 'task');
  const seen = isDone ? 'Read to the end' : 'Not read to the end';
  return {
    ...mark,
    openStops,
    status: isDone ? 'done' : 'begun',
    share: mark.of > 0 ? mark.right / mark.of : Number(isDone),
    summary:
      mark.of === 0
        ? seen
        : answered === mark.of
          ? `${mark.right} of ${mark.of} right first time${hasTask ? ', or done unaided' : ''}`
          : `${answered} of ${mark.of} answered`,
  };
}
