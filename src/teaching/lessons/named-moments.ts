import type { StepInContext } from '../../algorithms/explanation';
import { capitalised, counted, listed } from '../../algorithms/words';
import { quoted } from '../../formats/fields';
import { inPieces, PIECE, type Job } from '../../graph/job';
import type { Frame } from '../../run/cursor';
import type { Span, Timeline } from '../../run/timeline';
import { asTruth, FigureError, type Value } from './values';

const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];
const EXAMPLES = '"the beginning", "the end of Carve" or "the first dead end"';

type Test = (context: StepInContext) => boolean;

/** What a lesson file calls each phase. Any solver's verb names its search, so one moment can serve two solvers. */
const PHASES: Record<string, string | undefined> = {
  carve: 'carve',
  'add loops': 'braid',
  'add costs': 'costs',
  flood: 'solve',
  search: 'solve',
  fill: 'solve',
  follow: 'solve',
  'walk back': 'walk-back',
  'find a': 'find-a',
  'find b': 'find-b',
  'longest path': 'longest',
};

/** A name for a frame's position. */
export function momentOf({ position, span }: Frame): string {
  if (position === 0) return 'the beginning';
  const phase = span.id === 'solve' ? 'search' : Object.keys(PHASES).find((name) => PHASES[name] === span.id);
  const title = capitalised(phase ?? '').replace(/ [ab]$/, (letter) => letter.toUpperCase());
  return position === span.end ? `the end of ${title}` : `step ${position - span.start} of ${title}`;
}

function spanCalled({ spans }: Timeline, words: string): Span {
  const span = spans.find(({ id }) => id === PHASES[words.toLowerCase().replace(/^the /, '')]);
  if (span) return span;
  throw new FigureError(
    `this run has no phase ${quoted(words)}, only ${listed(spans.map(({ title }) => title))}`,
  );
}

/** The kinds of step that a phase can name: its algorithm's notable moments, and its labels. */
function testsOf({ algorithm }: Span): Map<string, Test> {
  const tests = new Map<string, Test>();
  for (const label of Object.keys(algorithm.sentences)) tests.set(label, ({ step }) => step.name === label);
  for (const [id, test] of Object.entries(algorithm.moments ?? {})) tests.set(id.replaceAll('-', ' '), test);
  return tests;
}

function* firstWhere(
  timeline: Timeline,
  { start, end }: Span,
  conditionAt: (position: number) => Job<Value>,
): Job<number> {
  // A condition may look at every cell.
  const piece = Math.ceil((4 * PIECE) / timeline.plan.grid.size);
  for (let position = start + 1; position <= end; position++) {
    if (asTruth(yield* conditionAt(position))) return position;
    if ((position - start) % piece === 0) yield (position - start) / (end - start);
  }
  throw new FigureError('that never comes true');
}

function* nthMoment(timeline: Timeline, ordinal: string, name: string, phase?: string): Job<number> {
  const spans = phase ? [spanCalled(timeline, phase)] : timeline.spans;
  const span = spans.find((candidate) => testsOf(candidate).has(name));
  const test = span && testsOf(span).get(name);
  if (!span || !test) {
    const names = new Set(spans.flatMap((candidate) => [...testsOf(candidate).keys()]));
    throw new FigureError(`there is no step called ${quoted(name)}, only ${listed([...names])}`);
  }
  const positions: number[] = [];
  yield* inPieces(span.end - span.start, (from, to) => {
    for (let position = span.start + from + 1; position <= span.start + to; position++)
      if (test(timeline.contextAt(position))) positions.push(position);
  });
  const position = positions.at(ordinal === 'last' ? -1 : ORDINALS.indexOf(ordinal));
  if (position === undefined) throw new FigureError(`${span.title} has ${positions.length} of those`);
  return position;
}

/**
 * The position that a moment's name means. `condition` turns the text of a "when" moment into a test
 * of a position.
 */
export function* findingNamedMoment(
  timeline: Timeline,
  name: string,
  condition: (text: string) => (position: number) => Job<Value>,
): Job<number> {
  const words = name.trim().replace(/\s+/g, ' ');
  const [, side, rest] = /^(?:(before|after) )?(?:the )?(.*)$/i.exec(words) ?? [];
  const shift = side === undefined ? 0 : side.toLowerCase() === 'before' ? -1 : 1;
  return Math.max(0, Math.min(timeline.length, (yield* plainMoment(rest)) + shift));

  function* plainMoment(text: string): Job<number> {
    if (/^beginning$/i.test(text)) return 0;
    const edge = /^(start|end) of (.+)$/i.exec(text);
    if (edge) {
      const span = spanCalled(timeline, edge[2]);
      return edge[1].toLowerCase() === 'end' ? span.end : span.start + 1;
    }
    const numbered = /^step (\d+) of (.+)$/i.exec(text);
    if (numbered) {
      const { start, end, title } = spanCalled(timeline, numbered[2]);
      if (Number(numbered[1]) > end - start)
        throw new FigureError(`${title} has only ${counted(end - start, 'step')}`);
      return start + Number(numbered[1]);
    }
    const when = /^when (.+) during (.+)$/i.exec(text);
    if (when) return yield* firstWhere(timeline, spanCalled(timeline, when[2]), condition(when[1]));
    const nth = /^(\w+) (.+?)(?: during (.+))?$/.exec(text.toLowerCase());
    if (nth && [...ORDINALS, 'last'].includes(nth[1]))
      return yield* nthMoment(timeline, nth[1], nth[2], nth[3]);
    throw new FigureError(`a moment is named as in ${EXAMPLES}`);
  }
}
